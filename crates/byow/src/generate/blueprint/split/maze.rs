//! Opening walls between rooms: a depth-first maze, then loops.

use crate::{
    grid::{Point, Size},
    groups::Groups,
    random::Random,
    world::{Hallway, Room},
};

/// Two rooms with floor on both sides of a shared wall. The first is left of or above the second.
type Border = [u32; 2];

/// The openings of the maze, one fewer than the rooms, and then up to `loops` more.
pub(super) fn open_walls(
    size: Size,
    rooms: &[Room],
    loops: usize,
    random: &mut Random,
) -> Vec<Hallway> {
    let mut borders = borders(size, rooms);
    let both_ways = borders.iter().flat_map(|&[a, b]| [(a as usize, b), (b as usize, a)]);
    let neighbours = Groups::new(rooms.len(), both_ways);
    let mut openings = Vec::with_capacity(borders.len().min(rooms.len() + loops));

    let bottom_left = |room: &Room| room.x == 0 && room.y + room.height == size.height;
    let start = rooms.iter().position(bottom_left).expect("rooms fill the grid") as u32;
    // The way back from each room is the search's stack.
    let mut entered_from = vec![UNVISITED; rooms.len()];
    entered_from[start as usize] = start;
    let (mut here, mut unvisited) = (start, Vec::with_capacity(16));
    while openings.len() + 1 < rooms.len() {
        unvisited.clear();
        let is_unvisited = |&&id: &&u32| entered_from[id as usize] == UNVISITED;
        unvisited.extend(neighbours.get(here as usize).iter().filter(is_unvisited));
        here = match random.pick(&unvisited) {
            Some(next) => {
                entered_from[next as usize] = here;
                openings.push(opening(rooms, here, next, random));
                next
            }
            None => entered_from[here as usize],
        };
    }

    borders.retain(|&[a, b]| entered_from[a as usize] != b && entered_from[b as usize] != a);
    for _ in 0..loops.min(borders.len()) {
        let [a, b] = borders.swap_remove(random.index(borders.len()));
        openings.push(opening(rooms, a, b, random));
    }
    openings
}

const UNVISITED: u32 = u32::MAX;

/// Rooms come in order, so the latest room in a row is the left neighbour of the next one there,
/// and likewise for columns.
fn borders(size: Size, rooms: &[Room]) -> Vec<Border> {
    let mut borders = Vec::with_capacity(rooms.len() * 3);
    let mut latest_in_row = vec![0; size.height as usize];
    let mut latest_in_column = vec![0; size.width as usize];
    for (id, room) in (0..).zip(rooms) {
        let mut along = |latest: &mut [u32], on_edge: bool, span: fn(&Room) -> (i32, i32)| {
            let (first_wall, last_wall) = span(room);
            let mut at = first_wall + 1;
            while !on_edge && at < last_wall {
                let other = latest[at as usize];
                let (other_first_wall, other_last_wall) = span(&rooms[other as usize]);
                if at.max(other_first_wall + 1) < last_wall.min(other_last_wall) {
                    borders.push([other, id]);
                }
                at = other_last_wall;
            }
            latest[first_wall as usize..last_wall as usize].fill(id);
        };
        along(&mut latest_in_row, room.x == 0, wall_rows);
        along(&mut latest_in_column, room.y == 0, wall_columns);
    }
    borders
}

fn wall_rows(room: &Room) -> (i32, i32) {
    (room.y, room.y + room.height - 1)
}

fn wall_columns(room: &Room) -> (i32, i32) {
    (room.x, room.x + room.width - 1)
}

/// A random tile of the wall between two neighbours.
fn opening(rooms: &[Room], source: u32, destination: u32, random: &mut Random) -> Hallway {
    let (a, b) = (&rooms[source as usize], &rooms[destination as usize]);
    let common = |a: (i32, i32), b: (i32, i32)| (a.0.max(b.0), a.1.min(b.1));
    let (left, right) = common(wall_columns(a), wall_columns(b));
    let (top, bottom) = common(wall_rows(a), wall_rows(b));
    let along = 1 + random.next_int(right - left + bottom - top - 1);
    let at =
        if left == right { Point::new(left, top + along) } else { Point::new(left + along, top) };
    Hallway::new(source, destination, [at; 3])
}
