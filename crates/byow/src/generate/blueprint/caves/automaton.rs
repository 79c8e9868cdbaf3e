//! The majority rule: a tile becomes what most of the nine in its square are.
//!
//! Counts are bit-sliced: one word holds the ones of 64 counts, and another their twos.
//! The border is never floor and has too few neighbours to become it, so rows can run into each
//! other and the whole grid is one loop.

use crate::{
    generate::blueprint::bitmap::{Bitmap, from_left, from_right},
    grid::Size,
    random::Random,
};

/// Each tile inside the border is floor with a chance of `floor_in_32`, which is from 1 to 31.
pub(super) fn noise(size: Size, floor_in_32: u32, random: &mut Random) -> Bitmap {
    let mut floor = Bitmap::new(size);
    floor.fill(1..size.width - 1, 1..size.height - 1);
    for word in floor.words_mut().iter_mut().filter(|word| **word != 0) {
        // Each binary digit of the chance halves it, and a 1 then adds a half.
        *word &= (floor_in_32.trailing_zeros()..5).fold(0, |bits, digit| {
            let coins = random.next_long() as u64;
            if floor_in_32 >> digit & 1 == 1 { bits | coins } else { bits & coins }
        });
    }
    floor
}

/// For each tile, the floor in it, above it and below it. Both have a spare word at each end.
pub(super) struct Automaton {
    ones: Vec<u64>,
    twos: Vec<u64>,
}

impl Automaton {
    pub(super) fn new(size: Size) -> Automaton {
        let words = (size.width as usize).div_ceil(64) * (size.height as usize - 2) + 2;
        Automaton { ones: vec![0; words], twos: vec![0; words] }
    }

    pub(super) fn smooth(&mut self, floor: &mut Bitmap) {
        self.pass(floor, |_, majority| majority);
    }

    /// A pass that only adds floor, which rounds off the mouths of tunnels.
    pub(super) fn widen(&mut self, floor: &mut Bitmap) {
        self.pass(floor, |before, majority| before | majority);
    }

    #[inline]
    fn pass(&mut self, floor: &mut Bitmap, combine: impl Fn(u64, u64) -> u64) {
        // Slices of one known length let the compiler drop bounds checks and use vectors.
        let (stride, length) = (floor.stride(), self.ones.len() - 2);
        let [above, row, below] = [0, stride, 2 * stride].map(|at| &floor.words()[at..][..length]);
        let (ones, twos) = (&mut self.ones[1..][..length], &mut self.twos[1..][..length]);
        for i in 0..length {
            (ones[i], twos[i]) = add(above[i], row[i], below[i]);
        }

        let (ones, twos) = (&self.ones[..length + 2], &self.twos[..length + 2]);
        let across = |w: &[u64]| add(from_left(w[0], w[1]), w[1], from_right(w[1], w[2]));
        let words = &mut floor.words_mut()[stride..][..length];
        for ((word, ones), twos) in words.iter_mut().zip(ones.windows(3)).zip(twos.windows(3)) {
            let ((one, two), (other_two, four)) = (across(ones), across(twos));
            let five_or_more = four & (one | two | other_two) | one & two & other_two;
            *word = combine(*word, five_or_more);
        }
    }
}

/// The low and high bits of 64 sums.
#[inline]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Tile;

    #[test]
    fn a_pass_equals_counting_tile_by_tile() {
        let mut random = Random::new(1);
        for width in [5, 6, 63, 64, 65, 66, 128, 130] {
            for floor_in_32 in [16, 21, 31] {
                let size = Size::new(width, random.between(5, 20));
                let mut floor = noise(size, floor_in_32, &mut random);
                let before = floor.walled_in();
                Automaton::new(size).smooth(&mut floor);
                let after = floor.walled_in();
                for at in size.points() {
                    let square = at.surroundings().into_iter().chain([at]);
                    let count = square.filter(|&at| before.get(at) == Some(Tile::Floor)).count();
                    assert_eq!(after[at] == Tile::Floor, count >= 5, "{at:?} of {size}");
                }
            }
        }
    }
}
