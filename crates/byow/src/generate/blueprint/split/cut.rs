//! Cutting the grid into four, again and again.

use crate::{grid::Size, random::Random, world::Room};

/// A room whose floor is no wider than this is a hallway, and too narrow to cut.
const HALLWAY_WIDTH: i32 = 2;
/// The shortest floor that a wall can part without making a hallway.
const TWO_ROOMS: i32 = 2 * (HALLWAY_WIDTH + 1) + 1;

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
    let chances_in_eight = match (floor.width.min(floor.height), floor.width * floor.height) {
        (_, 320..) => return true,
        (..5, _) | (_, ..80) => return false,
        (..TWO_ROOMS, ..130) => 2,
        (_, ..130) => 4,
        _ => 6,
    };
    random.next_int(8) < chances_in_eight
}

/// In reading order.
fn quarters(room: Room, random: &mut Random) -> [Room; 4] {
    let left = floor_before_wall(room.width - 2, room.height - 2, random) + 2;
    let top = floor_before_wall(room.height - 2, room.width - 2, random) + 2;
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
///
/// Cutting both sides in the middle keeps a floor's shape, so a wide grid would give only wide
/// rooms. Cutting a hallway off the short side instead leaves squarer ones.
fn floor_before_wall(length: i32, other_side: i32, random: &mut Random) -> i32 {
    let shared = length - 1;
    let is_hallway = match length {
        ..TWO_ROOMS => true,
        TWO_ROOMS..20 => random.next_int(8) < if other_side > 2 * length { 4 } else { 1 },
        _ => false,
    };
    if is_hallway {
        let width = random.between(1, HALLWAY_WIDTH.min(shared / 2));
        if random.next_boolean() { width } else { shared - width }
    } else {
        let least = (shared / 3).max(HALLWAY_WIDTH + 1);
        random.between(least, shared - least)
    }
}
