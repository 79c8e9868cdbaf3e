//! `java.util.Random`, bit for bit, and the seeds of independent streams.

use crate::seed::Seed;

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 0xB;

/// The generator of `java.util.Random`: the same seed gives the same draws as on any JVM.
///
/// It has Java's two quirks: only a seed's low 48 bits count, and nearby seeds
/// begin with nearly the same draw.
///
/// ```
/// let mut random = byow::Random::new(42);
/// assert_eq!(random.next_int(10), 0);
/// assert_eq!(random.next_int(10), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Random {
    /// Java's 48 bits, held at the top, where overflow does the masking and a draw is one shift.
    state: u64,
}

/// What a stream of draws is for. The numbers are part of the rules.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    ChaseAttempt = 1,
    RunMapLayers = 2,
    RunMapKinds = 3,
    RunMapEdges = 4,
    NodeFloor = 5,
    Shop = 6,
    Scene = 7,
    Relic = 8,
    World = 9,
    DerivedSeed = 10,
    PuzzleAttempt = 11,
    PlanRooms = 12,
    PlanLayout = 13,
    PlanSpawns = 14,
    Quest = 15,
    PlanDraw = 16,
    PlanTexts = 17,
    PlanFloor = 18,
}

/// The finalizer of SplitMix64: every bit of the input reaches every bit of the output.
pub(crate) fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

fn derive(seed: Seed, purpose: Purpose, index: u64) -> u64 {
    mix(mix(mix(seed.get()) ^ purpose as u64) ^ index)
}

impl Seed {
    /// A seed of its own for each level, or for anything else that one seed must stand behind.
    ///
    /// Nearby seeds and indices give unrelated results, the same on every machine and in every
    /// release. Derive again for a part of a part.
    ///
    /// ```
    /// let run = byow::Seed::from(42);
    /// let (third_level, its_loot) = (run.derive(3), run.derive(3).derive(0));
    /// assert!(third_level != its_loot && third_level != byow::Seed::from(43).derive(2));
    /// ```
    #[must_use]
    pub fn derive(self, index: u64) -> Seed {
        self.derived_for(Purpose::DerivedSeed, index)
    }

    pub(crate) fn derived_for(self, purpose: Purpose, index: u64) -> Seed {
        Seed::new(derive(self, purpose, index) >> 1).expect("it has 63 bits")
    }
}

/// A bound for `nextInt`, with its divisions done ahead of time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bound {
    bound: u32,
    /// Draws from here up would favour low values.
    first_rejected: u32,
    /// Turns a draw into the fraction of the bound to return, in 64-bit fixed point.
    scale: u64,
}

impl Bound {
    /// `bound` must be positive.
    pub(crate) const fn new(bound: i32) -> Bound {
        let bound = bound as u32;
        // Java takes the top bits for a power of two, and otherwise the remainder. For the
        // latter see Lemire, Kaser and Kurz, "Faster remainder by direct computation".
        let scale = if bound.is_power_of_two() { 1 << 33 } else { u64::MAX / bound as u64 + 1 };
        Bound { bound, first_rejected: (1 << 31) / bound * bound, scale }
    }
}

impl Random {
    /// As `new Random(seed)`.
    pub fn new(seed: u64) -> Random {
        Random { state: (seed ^ MULTIPLIER) << 16 }
    }

    /// A stream that no other purpose or index shares.
    pub(crate) fn derived(seed: Seed, purpose: Purpose, index: u64) -> Random {
        Random::new(derive(seed, purpose, index))
    }

    #[inline]
    pub(crate) fn next_bits(&mut self, bits: u32) -> u32 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT << 16);
        (self.state >> (64 - bits)) as u32
    }

    /// As `nextInt(bound)`: a number from 0 to `bound - 1`.
    ///
    /// # Panics
    /// If `bound` is not positive, where Java throws.
    #[inline]
    pub fn next_int(&mut self, bound: i32) -> i32 {
        assert!(bound > 0, "bound must be positive");
        let bound = bound as u32;
        if bound.is_power_of_two() {
            return ((u64::from(bound) * u64::from(self.next_bits(31))) >> 31) as i32;
        }
        loop {
            let bits = self.next_bits(31);
            let value = bits % bound;
            // Draws from the last, partial run of `bound` numbers would favour low values.
            if bits - value + (bound - 1) <= i32::MAX as u32 {
                return value as i32;
            }
        }
    }

    /// The same as [`Random::next_int`], for a bound that is used again and again.
    #[inline]
    pub(crate) fn below(&mut self, bound: Bound) -> i32 {
        loop {
            let bits = self.next_bits(31);
            if bits < bound.first_rejected {
                let fraction = bound.scale.wrapping_mul(bits.into());
                return ((u128::from(fraction) * u128::from(bound.bound)) >> 64) as i32;
            }
        }
    }

    /// As `nextBoolean()`.
    #[inline]
    pub fn next_boolean(&mut self) -> bool {
        self.next_bits(1) != 0
    }

    /// As `nextLong()`.
    #[inline]
    pub fn next_long(&mut self) -> i64 {
        let high = i64::from(self.next_bits(32) as i32);
        (high << 32).wrapping_add(i64::from(self.next_bits(32) as i32))
    }

    /// As `Collections.shuffle(list, random)`.
    ///
    /// # Panics
    /// If there are more than `i32::MAX` items, which no Java list holds.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for length in (2..=items.len()).rev() {
            items.swap(length - 1, self.index(length));
        }
    }

    /// Both ends are included.
    #[inline]
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.next_int(high - low + 1)
    }

    #[inline]
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.next_int(i32::try_from(length).expect("at most i32::MAX items")) as usize
    }

    /// The index of one of the weights, which must fit an `i32` together. `None` if all are 0.
    pub(crate) fn weighted(&mut self, weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let total = Some(weights.clone().sum::<u32>()).filter(|&total| total > 0)?;
        let roll = self.index(total as usize) as u32;
        let mut ends = weights.scan(0, |end, weight| {
            *end += weight;
            Some(*end)
        });
        ends.position(|end| roll < end)
    }

    /// One of the items, by `nextInt` of their number. With none, it draws nothing.
    ///
    /// # Panics
    /// If there are more than `i32::MAX` items.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.index(items.len())])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prepared_bounds_draw_what_next_int_draws() {
        let (mut prepared, mut plain) = (Random::new(1), Random::new(1));
        for bound in (1..=8192).chain([(1 << 30) - 1, 1 << 30, (1 << 30) + 1, i32::MAX]) {
            for _ in 0..50 {
                assert_eq!(prepared.below(Bound::new(bound)), plain.next_int(bound));
            }
        }
    }
}
