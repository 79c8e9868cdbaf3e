//! Choosing which rooms to join when any set of them fits in a word.
//!
//! It gives what `link` would, without the indexes that cost more than they save on a small world.

use crate::{generate::blueprint::bitmap::low_bits, grid::Point, random::Random, world::Room};

pub(super) const MOST_ROOMS: usize = 64;

/// Bit `n` stands for the room with id `n`.
type RoomSet = u64;

/// Pairs of ids: a spanning tree, and then up to `loops` more.
pub(super) fn link(rooms: &[Room], loops: usize, random: &mut Random) -> Vec<(u32, u32)> {
    let count = rooms.len();
    let everyone = low_bits(count as i32);
    let mut centres = [Point::default(); MOST_ROOMS];
    // Each room is in its own sets.
    let mut components: [RoomSet; MOST_ROOMS] = [0; MOST_ROOMS];
    for (id, room) in rooms.iter().enumerate() {
        (centres[id], components[id]) = (room.centre(), 1 << id);
    }
    let mut neighbours = components;

    let mut links = Vec::with_capacity(count + loops.min(count));
    for draw in 0..count - 1 + loops {
        let source = random.index(count);
        let is_spanning = draw < count - 1;
        let excluded = if is_spanning { components[source] } else { neighbours[source] };
        let Some(destination) = nearest(&centres, source, everyone & !excluded) else { continue };
        if is_spanning {
            let joined = components[source] | components[destination];
            for component in &mut components[..count] {
                *component = if *component & joined != 0 { joined } else { *component };
            }
        }
        neighbours[source] |= 1 << destination;
        neighbours[destination] |= 1 << source;
        links.push((source as u32, destination as u32));
    }
    links
}

/// Ties go to the lower id.
fn nearest(centres: &[Point; MOST_ROOMS], source: usize, mut others: RoomSet) -> Option<usize> {
    let (from, mut best) = (centres[source], u64::MAX);
    while others != 0 {
        let id = others.trailing_zeros() as usize;
        let (dx, dy) = (centres[id].x - from.x, centres[id].y - from.y);
        best = best.min(((dx * dx + dy * dy) as u64) << 8 | id as u64);
        others &= others - 1;
    }
    (best != u64::MAX).then_some(best as u8 as usize)
}
