//! A bit for each tile, so that generators can work on 64 tiles at once.

use std::ops::Range;

use crate::{
    grid::{Grid, Point, Size},
    world::{Hallway, Tile},
};

/// Rows of whole words; column 0 is the lowest bit of a row's first word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bitmap {
    size: Size,
    stride: usize,
    words: Vec<u64>,
}

impl Bitmap {
    pub(super) fn new(size: Size) -> Bitmap {
        let stride = (size.width as usize).div_ceil(64);
        Bitmap { size, stride, words: vec![0; stride * size.height as usize] }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// The words in a row.
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    pub(super) fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * self.stride..][..self.stride]
    }

    /// Sets a rectangle, which must not be empty.
    #[inline]
    pub(super) fn fill(&mut self, columns: Range<i32>, rows: Range<i32>) {
        let mut x = columns.start;
        while x < columns.end {
            let shift = x as u32 % 64;
            let mask = low_bits(columns.end - x) << shift;
            for y in rows.clone() {
                self.words[y as usize * self.stride + x as usize / 64] |= mask;
            }
            x += 64 - shift as i32;
        }
    }

    pub(super) fn dig(&mut self, hallway: Hallway) {
        let mut leg = |a: Point, b: Point| {
            self.fill(a.x.min(b.x)..a.x.max(b.x) + 1, a.y.min(b.y)..a.y.max(b.y) + 1);
        };
        let [start, bend, end] = hallway.corners();
        leg(start, bend);
        leg(bend, end);
    }

    /// Floor where bits are set, wall around it, and nothing elsewhere. The border must be clear.
    pub(super) fn walled_in(&self) -> Grid<Tile> {
        let Size { width, height } = self.size;
        // Tiles are written 16 at a time, and what spills past a row is overwritten by the next.
        let mut tiles = vec![Tile::Nothing; self.size.area() + 16];
        for y in 0..height {
            let (above, row) = (self.row((y - 1).max(0)), self.row(y));
            let below = self.row((y + 1).min(height - 1));
            let tall = |i: usize| if i < row.len() { above[i] | row[i] | below[i] } else { 0 };
            let (mut before, mut here) = (0, tall(0));
            for (i, &floor) in row.iter().enumerate() {
                let after = tall(i + 1);
                let near = from_left(before, here) | here | from_right(here, after);
                let length = (width as usize - i * 64).min(64).next_multiple_of(16);
                let out = &mut tiles[y as usize * width as usize + i * 64..][..length];
                write_tiles(floor, near, out.as_chunks_mut().0);
                (before, here) = (here, after);
            }
        }
        tiles.truncate(self.size.area());
        Grid::from_cells(self.size, tiles)
    }
}

/// The lowest `count` bits, or all 64. `count` must be positive.
#[inline]
pub(super) fn low_bits(count: i32) -> u64 {
    u64::MAX >> (64 - count.min(64))
}

/// Each bit's left neighbour, given the word before.
#[inline]
pub(super) fn from_left(before: u64, word: u64) -> u64 {
    word << 1 | before >> 63
}

/// Each bit's right neighbour, given the word after.
#[inline]
pub(super) fn from_right(word: u64, after: u64) -> u64 {
    word >> 1 | after << 63
}

/// Four tiles for every byte: its low half says which are floor, its high half which are near it.
static FOUR_TILES: [[Tile; 4]; 256] = {
    let mut table = [[Tile::Nothing; 4]; 256];
    let mut entry = 0;
    while entry < 256 * 4 {
        let (byte, place) = (entry / 4, entry % 4);
        if byte >> place & 1 == 1 {
            table[byte][place] = Tile::Floor;
        } else if byte >> (place + 4) & 1 == 1 {
            table[byte][place] = Tile::Wall;
        }
        entry += 1;
    }
    table
};

#[inline]
fn write_tiles(floor: u64, near: u64, out: &mut [[Tile; 16]]) {
    const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    let mut even = floor & LOW_HALVES | (near & LOW_HALVES) << 4;
    let mut odd = floor >> 4 & LOW_HALVES | near & !LOW_HALVES;
    for sixteen in out {
        let fours = [even, odd, even >> 8, odd >> 8].map(|byte| FOUR_TILES[byte as u8 as usize]);
        sixteen.copy_from_slice(fours.as_flattened());
        (even, odd) = (even >> 16, odd >> 16);
    }
}
