//! Cutting the grid into four, again and again.

use crate::{grid::Size, random::Random, world::Room};

/// A room whose floor is no wider than this is a hallway, and too narrow to cut.
const HALLWAY_WIDTH: i32 = 2;

/// Rooms that share their walls. Each comes after all that are to its left or above it.
pub(super) fn cut(size: Size, random: &mut Random) -> Vec<Room> {
    let mut rooms = Vec::with_capacity(size.area() / 32 + 4);
    let mut pending = Vec::with_capacity(32);
    pending.push(Room { x: 0, y: 0, width: size.width, height: size.height });
    let mut has_hallway = false;
    while let Some(room) = pending.pop() {
        let floor = Size::new(room.width - 2, room.height - 2);
        let is_hallway = floor.width.min(floor.height) <= HALLWAY_WIDTH;
        has_hallway |= is_hallway;
        let last_chance_of_hallway = pending.is_empty() && !has_hallway;
        if !is_hallway && (last_chance_of_hallway || wants_cut(floor, random)) {
            pending.extend(quarters(room, random).into_iter().rev());
        } else {
            rooms.push(room);
        }
    }
    rooms
}

/// Larger floors are more likely to be cut. Those that escape are the halls.
fn wants_cut(floor: Size, random: &mut Random) -> bool {
    let chances_in_eight = match floor.width * floor.height {
        ..60 => return false,
        60..120 => 3,
        120..300 => 6,
        300.. => return true,
    };
    random.next_int(8) < chances_in_eight
}

/// In reading order.
fn quarters(room: Room, random: &mut Random) -> [Room; 4] {
    let left = floor_before_wall(room.width - 2, random) + 2;
    let top = floor_before_wall(room.height - 2, random) + 2;
    let (right, bottom) = (room.width + 1 - left, room.height + 1 - top);
    let (wall_x, wall_y) = (room.x + left - 1, room.y + top - 1);
    [
        Room { x: room.x, y: room.y, width: left, height: top },
        Room { x: wall_x, y: room.y, width: right, height: top },
        Room { x: room.x, y: wall_y, width: left, height: bottom },
        Room { x: wall_x, y: wall_y, width: right, height: bottom },
    ]
}

/// How much of a floor `length` tiles long lies before the new wall.
fn floor_before_wall(length: i32, random: &mut Random) -> i32 {
    let shared = length - 1;
    let least = (shared / 4).max(3).min(shared / 2);
    random.between(least, shared - least)
}
