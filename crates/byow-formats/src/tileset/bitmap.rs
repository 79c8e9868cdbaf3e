//! The pixels of one sprite.

use super::palette::{CLEAR, Colour, OUTLINE, colour};

pub(crate) const SIDE: usize = 16;

pub(crate) type Bitmap = [[Colour; SIDE]; SIDE];

/// Reads pixel art. A row of the wrong length or an unknown letter fails the build.
pub(super) const fn art(rows: [&str; SIDE]) -> Bitmap {
    let mut bitmap = [[CLEAR; SIDE]; SIDE];
    let mut index = 0;
    while index < SIDE * SIDE {
        let row = rows[index / SIDE].as_bytes();
        assert!(row.len() == SIDE);
        bitmap[index / SIDE][index % SIDE] = colour(row[index % SIDE]);
        index += 1;
    }
    bitmap
}

pub(super) fn from_fn(pixel: impl Fn(usize, usize) -> Colour) -> Bitmap {
    std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y)))
}

/// With a dark line around it, which sets it off from any ground.
pub(super) fn outlined(bitmap: &Bitmap) -> Bitmap {
    let is_drawn = |(x, y): (usize, usize)| x < SIDE && y < SIDE && bitmap[y][x] != CLEAR;
    from_fn(|x, y| {
        let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        if !is_drawn((x, y)) && beside.into_iter().any(is_drawn) { OUTLINE } else { bitmap[y][x] }
    })
}
