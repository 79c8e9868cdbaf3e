//! The versions of the rules, the difficulties, and the items and relics.
//!
//! Each version is a folder of tables. Code reads those, and never tests a version's number.

mod difficulty;
mod gear;
mod offer;
pub(crate) mod tables;
mod v1;
mod v2;

use std::{fmt, hash};

pub use difficulty::Difficulty;
pub use gear::{Item, Relic};
pub(crate) use offer::{Change, Gamble, Luck, Offer, Stall};

use self::tables::Tables;

/// One version of the rules: all that decides what a seed deals and how it plays.
///
/// A version never changes once it is released. The default is version 1, in every release.
///
/// ```
/// use byow::{Game, Rules};
///
/// assert_eq!(Game::from_code("C42S")?.rules(), Rules::V1);
/// assert_eq!(Rules::new(1), Some(Rules::V1));
/// # Ok::<(), byow::game::GameError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rules(&'static Tables);

impl Rules {
    /// Version 1.
    pub const V1: Rules = Rules(&v1::TABLES);

    /// Version 2, in which an expedition is a short run of puzzles. It deals and plays every other
    /// mode as version 1 does.
    pub const V2: Rules = Rules(&v2::TABLES);

    /// Every version that this release has, oldest first.
    pub const ALL: &[Rules] = &[Rules::V1, Rules::V2];

    /// The last of [`Rules::ALL`].
    pub const LATEST: Rules = Rules::ALL[Rules::ALL.len() - 1];

    /// The rules of this version, if this release has them.
    pub fn new(version: u32) -> Option<Rules> {
        Rules::ALL.iter().copied().find(|rules| rules.version() == version)
    }

    /// Its number, as in the `rules=` of a game code.
    pub const fn version(self) -> u32 {
        self.0.version
    }

    pub(crate) const fn tables(self) -> &'static Tables {
        self.0
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::V1
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.version() == other.version()
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.version().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.version()).finish()
    }
}

/// Rules that no release has, to show that the code follows its tables.
#[cfg(test)]
pub(crate) const TRIAL: Rules = Rules(&Tables {
    version: 999,
    floor: tables::FloorTables { frost_turns: 20, minotaur_steps: 1, ..v1::TABLES.floor },
    chase: tables::ChaseTables { normal: v1::TABLES.chase.hard, ..v1::TABLES.chase },
    run: tables::RunTables { start_gold: 50, ..v1::TABLES.run },
    ..v1::TABLES
});
