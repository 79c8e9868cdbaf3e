//! Scattering rooms that do not overlap.

use super::Settings;
use crate::{
    generate::bitmap::{Bitmap, low_bits},
    random::Random,
    world::Room,
};

/// At least one room, since the first always fits.
pub(super) fn scatter(settings: &Settings, random: &mut Random) -> Vec<Room> {
    let wanted = random.between(settings.count.0, settings.count.1);
    let mut rooms = Vec::with_capacity(wanted as usize);
    let mut taken = Occupancy::new(settings);
    for _ in 0..wanted {
        let mut candidates = (0..settings.attempts).map(|_| candidate(settings, random));
        if let Some(room) = candidates.find(|&room| taken.is_free(room)) {
            taken.claim(room);
            rooms.push(room);
        }
    }
    rooms
}

#[inline]
fn candidate(Settings { columns, rows, margin, .. }: &Settings, random: &mut Random) -> Room {
    let wider = random.below(columns.lengths);
    let taller = random.below(rows.lengths);
    let x = margin + random.below(columns.places[wider as usize]);
    let y = margin + random.below(rows.places[taller as usize]);
    Room { x, y, width: columns.shortest + wider, height: rows.shortest + taller }
}

/// The tiles that a new room may not cover: every room so far, and the gap around it.
struct Occupancy {
    claimed: Bitmap,
    gap: i32,
    /// No claim is shorter, except at the grid's edge, so none can hide between rows this far apart.
    row_step: i32,
}

impl Occupancy {
    fn new(&Settings { size, gap, ref rows, .. }: &Settings) -> Occupancy {
        Occupancy { claimed: Bitmap::new(size), gap, row_step: rows.shortest + 2 * gap }
    }

    #[inline]
    fn is_free(&self, room: Room) -> bool {
        let (right, bottom) = (room.x + room.width, room.y + room.height - 1);
        let claimed = |x, y| self.claimed.bits_from(x, y) & low_bits(right - x);
        // Most candidates fail, and these two rows settle nearly all of them in one branch.
        if claimed(room.x, room.y) | claimed(room.x, bottom) != 0 {
            return false;
        }
        let mut rows = (room.y..bottom).step_by(self.row_step as usize).chain([bottom]);
        rows.all(|y| (room.x..right).step_by(64).all(|x| claimed(x, y) == 0))
    }

    fn claim(&mut self, room: Room) {
        let size = self.claimed.size();
        let span = |start: i32, length: i32, limit: i32| {
            (start - self.gap).max(0)..(start + length + self.gap).min(limit)
        };
        self.claimed
            .fill(span(room.x, room.width, size.width), span(room.y, room.height, size.height));
    }
}
