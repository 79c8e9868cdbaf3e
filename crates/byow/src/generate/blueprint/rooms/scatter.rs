//! Scattering rooms that do not overlap.

use super::Settings;
use crate::{
    generate::blueprint::bitmap::low_bits,
    grid::Size,
    random::{Bound, Random},
    world::Room,
};

/// At least one room, since the first always fits.
pub(super) fn scatter(settings: &Settings, random: &mut Random) -> Vec<Room> {
    let Settings { count, gap, margin, .. } = *settings;
    let wanted = random.between(count.0, count.1);
    let mut rooms = Vec::with_capacity(wanted as usize);
    let mut taken = Occupancy::new(settings);
    for _ in 0..wanted {
        if let Some(room) = find_place(settings, &taken, random) {
            taken.claim(room, gap);
            rooms.push(Room { x: room.x + margin, y: room.y + margin, ..room });
        }
    }
    rooms
}

/// Half of the generator's time is spent here, and the loop compiles better on its own.
#[inline(never)]
fn find_place(settings: &Settings, taken: &Occupancy, random: &mut Random) -> Option<Room> {
    let Settings { columns, rows, .. } = settings;
    // The defaults have 8 widths and 5 heights. As constants, they take a fifth off each try.
    match (columns.places.len(), rows.places.len()) {
        (8, 5) => try_places(settings, [Bound::new(8), Bound::new(5)], taken, random),
        _ => try_places(settings, [columns.lengths, rows.lengths], taken, random),
    }
}

#[inline(always)]
fn try_places(
    settings: &Settings,
    [widths, heights]: [Bound; 2],
    taken: &Occupancy,
    random: &mut Random,
) -> Option<Room> {
    let Settings { columns, rows, .. } = settings;
    // A copy stays in a register, where the original would be stored after every draw.
    let (mut draws, mut found) = (random.clone(), None);
    for _ in 0..settings.attempts {
        let (wider, taller) = (draws.below(widths), draws.below(heights));
        let x = draws.below(columns.places[wider as u32 as usize]);
        let y = draws.below(rows.places[taller as u32 as usize]);
        let room = Room { x, y, width: columns.shortest + wider, height: rows.shortest + taller };
        if taken.ends_are_free(room) && taken.is_free(room) {
            found = Some(room);
            break;
        }
    }
    *random = draws;
    found
}

/// The columns between the starts of two strips.
const STEP: i32 = 32;

/// The tiles that a new room may not cover: every room so far, and the gap around it.
/// Positions count from the margin.
///
/// The grid is held as upright strips, one word wide, that overlap by half. So any 32 columns are
/// in one strip, and a room's rows are consecutive words.
struct Occupancy {
    size: Size,
    strips: Vec<u64>,
    /// Away from the grid's edge no claim has fewer rows, so a test can skip ahead by this many.
    shortest_claim: usize,
}

impl Occupancy {
    fn new(&Settings { size, gap, margin, ref rows, .. }: &Settings) -> Occupancy {
        let size = Size::new(size.width - 2 * margin, size.height - 2 * margin);
        let shortest_claim = (rows.shortest + 2 * gap) as usize;
        let strips = (size.width - 1) / STEP + 1;
        Occupancy { size, strips: vec![0; strips as usize * size.height as usize], shortest_claim }
    }

    /// The index of the word for a position, and its bit there.
    #[inline]
    fn locate(&self, x: i32, y: i32) -> (usize, u32) {
        let (strip, bit) = (x as u32 / STEP as u32, x as u32 % STEP as u32);
        ((strip * self.size.height as u32 + y as u32) as usize, bit)
    }

    /// Most candidates fail, and their top and bottom rows settle nearly all of those.
    /// It may look at only the first columns of a wide room.
    #[inline]
    fn ends_are_free(&self, room: Room) -> bool {
        let (top, bit) = self.locate(room.x, room.y);
        let ends = self.strips[top] | self.strips[top + room.height as u32 as usize - 1];
        ends >> bit & ((1 << (room.width as u32 % 64)) - 1) == 0
    }

    #[inline(never)]
    fn is_free(&self, room: Room) -> bool {
        (0..(room.width - 1) / STEP + 1).all(|part| {
            let (top, bit) = self.locate(room.x + part * STEP, room.y);
            let mask = low_bits((room.width - part * STEP).min(STEP)) << bit;
            let rows = &self.strips[top..][..room.height as usize];
            let mut sample = rows.iter().step_by(self.shortest_claim);
            sample.all(|word| word & mask == 0) && rows[rows.len() - 1] & mask == 0
        })
    }

    fn claim(&mut self, room: Room, gap: i32) {
        let Size { width, height } = self.size;
        let (left, right) = ((room.x - gap).max(0), (room.x + room.width + gap).min(width));
        let (top, bottom) = ((room.y - gap).max(0), (room.y + room.height + gap).min(height));
        for strip in (left / STEP - 1).max(0)..(right - 1) / STEP + 1 {
            let first = left.max(strip * STEP);
            let mask = low_bits(right - first) << (first - strip * STEP);
            let words = (strip * height + top) as usize..(strip * height + bottom) as usize;
            self.strips[words].iter_mut().for_each(|word| *word |= mask);
        }
    }
}
