//! A grid cut into rooms, with a maze through them.

mod cut;
mod maze;

use super::Recorder;
use crate::{
    grid::{Grid, Point, Size},
    random::Random,
    world::{Hallway, Room, Tile, World},
};

const ROOMS_PER_LOOP: usize = 4;

pub(super) fn generate(
    size: Size,
    loops: Option<u32>,
    random: &mut Random,
    recorder: &mut Recorder,
) -> World {
    let rooms = cut::cut(size, random);
    let loops = loops.map_or(rooms.len() / ROOMS_PER_LOOP, |loops| loops as usize);
    let openings = maze::open_walls(size, &rooms, loops, random);

    let maze = &openings[..rooms.len() - 1];
    recorder.record("cut into rooms", || draw(size, rooms.clone(), Vec::new()));
    recorder.record("open a maze", || draw(size, rooms.clone(), maze.to_vec()));
    recorder.record("add loops", || draw(size, rooms.clone(), openings.clone()));
    draw(size, rooms, openings)
}

/// Starts from open floor, since there is less wall to draw. Each room draws its top and left.
fn draw(size: Size, rooms: Vec<Room>, openings: Vec<Hallway>) -> World {
    let mut tiles = Grid::new(size, Tile::Floor);
    let (cells, stride) = (tiles.cells_mut(), size.width as usize);
    for room in &rooms {
        let corner = size.offset(Point::new(room.x, room.y));
        cells[corner..][..room.width as usize].fill(Tile::Wall);
        for row in 1..room.height as usize {
            cells[corner + row * stride] = Tile::Wall;
        }
    }
    for row in cells.chunks_exact_mut(stride) {
        row[stride - 1] = Tile::Wall;
    }
    cells[size.area() - stride..].fill(Tile::Wall);
    for opening in &openings {
        cells[size.offset(opening.corners()[0])] = Tile::Floor;
    }
    World::new(tiles, rooms, openings)
}
