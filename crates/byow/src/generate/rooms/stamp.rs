//! Drawing rooms and hallways as tiles.

use crate::{
    grid::{Grid, Size},
    world::{Hallway, Room, Tile, World},
};

pub(super) fn stamp(size: Size, rooms: Vec<Room>, hallways: Vec<Hallway>) -> World {
    let mut tiles = Grid::filled(size, Tile::Nothing);
    let floors = rooms.iter().flat_map(|room| {
        let inside = Size::new(room.width - 2, room.height - 2).points();
        inside.map(|at| crate::Point::new(room.x + 1 + at.x, room.y + 1 + at.y))
    });
    for at in floors.chain(hallways.iter().flat_map(|hallway| hallway.tiles())) {
        tiles[at] = Tile::Floor;
        for beside in at.surroundings() {
            if tiles[beside] == Tile::Nothing {
                tiles[beside] = Tile::Wall;
            }
        }
    }
    World::new(tiles, rooms, hallways)
}
