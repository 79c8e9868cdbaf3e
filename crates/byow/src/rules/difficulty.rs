//! The levels of difficulty.

use strum::{VariantArray, VariantNames};

use super::{
    Rules,
    tables::{Pursuit, Standard},
};

/// How many pursuers a chase has and how often they rest, or how much thought a puzzle takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    /// One pursuer, which rests every third turn. A puzzle has 3 or 4 decisions.
    Easy,
    /// One pursuer, which rests every fifth turn. A puzzle has 5 to 7 decisions.
    #[default]
    Normal,
    /// Two pursuers, which never rest. A puzzle has at least 8 decisions.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: &[Difficulty] = <Difficulty as VariantArray>::VARIANTS;

    /// Its name in game codes and on the command line.
    pub const fn name(self) -> &'static str {
        <Difficulty as VariantNames>::VARIANTS[self as usize]
    }

    pub(crate) const fn pursuit(self, rules: Rules) -> &'static Pursuit {
        let chase = &rules.tables().chase;
        match self {
            Difficulty::Easy => &chase.easy,
            Difficulty::Normal => &chase.normal,
            Difficulty::Hard => &chase.hard,
        }
    }

    pub(crate) const fn standard(self, rules: Rules) -> &'static Standard {
        let puzzle = &rules.tables().puzzle;
        match self {
            Difficulty::Easy => &puzzle.easy,
            Difficulty::Normal => &puzzle.normal,
            Difficulty::Hard => &puzzle.hard,
        }
    }
}
