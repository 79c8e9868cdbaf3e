//! The key language: what a player types, and what it asks of a game.

mod code;
mod reader;

use std::fmt;

pub use code::{Code, KeyError, Opening};
pub use reader::{Command, KeyFault, KeyReader, Prompt};

use crate::{
    floor::Move,
    options::{Generator, OptionError, Options},
};

/// The letter of an expedition under version 2 of the rules.
pub(crate) const PUZZLE_RUN: char = 'X';

/// A kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub enum Mode {
    /// `N`: a world to walk, with no pursuer.
    Explore,
    /// `C`: one floor with a key, a door and pursuers.
    Chase,
    /// `E`, or `X` under version 2 of the rules: a run across a map of encounters.
    Expedition,
    /// `P`: one small floor that is proven to take thought.
    Puzzle,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Mode] = &[Mode::Explore, Mode::Chase, Mode::Expedition, Mode::Puzzle];

    /// The key that starts it.
    pub const fn key(self) -> char {
        match self {
            Mode::Explore => 'N',
            Mode::Chase => 'C',
            Mode::Expedition => 'E',
            Mode::Puzzle => 'P',
        }
    }

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Mode::Explore => "explore",
            Mode::Chase => "chase",
            Mode::Expedition => "expedition",
            Mode::Puzzle => "puzzle",
        }
    }

    /// These options, with those that this mode has no use for back at their defaults.
    pub fn relevant(self, options: &Options) -> Options {
        let default = Options::default();
        match self {
            Mode::Explore => {
                Options { difficulty: default.difficulty, rest: default.rest, ..options.clone() }
            }
            Mode::Chase => options.clone(),
            Mode::Expedition => Options { rules: options.rules, ..default },
            Mode::Puzzle => {
                Options { rules: options.rules, difficulty: options.difficulty, ..default }
            }
        }
    }

    /// Fails if an option that this mode has no use for is not at its default.
    pub(crate) fn require_relevant(self, options: &Options) -> Result<(), OptionError> {
        let relevant = self.relevant(options).changed();
        match options.changed().iter().find(|entry| !relevant.contains(entry)) {
            Some((name, _)) => {
                let advice = match self {
                    Mode::Puzzle => "a puzzle has only a difficulty",
                    _ if *name == "difficulty" => "only a chase or a puzzle does",
                    _ if *name == "rest" => "only a chase does",
                    _ => "only a world or a chase does",
                };
                let problem = format!("{} mode has no use for it; {advice}", self.name());
                Err(OptionError::new(name, problem))
            }
            None => Ok(()),
        }
    }

    /// The one spelling of these options: without any that only repeats this mode's default.
    pub(crate) fn canonical(self, options: &Options) -> Options {
        let usual = match self {
            Mode::Explore => Some(Generator::Rooms),
            Mode::Chase => Some(Generator::Split),
            Mode::Expedition | Mode::Puzzle => None,
        };
        Options {
            generator: options.generator.filter(|&generator| Some(generator) != usual),
            rest: options.rest.filter(|&rest| {
                self != Mode::Chase || rest != options.difficulty.pursuit(options.rules).rest
            }),
            ..options.clone()
        }
    }
}

/// Something that a player asks of a game in progress. `Display` writes its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// `W`, `A`, `S`, `D` or `.`.
    Move(Move),
    /// `U`: take back a turn.
    Undo,
    /// `H`: ask for a hint.
    Hint,
    /// `P`: show or hide the pursuers' paths.
    TogglePaths,
    /// `Q`: turn the lights off or on.
    ToggleLights,
    /// `1` to `9`: take that choice of an expedition.
    Choose(u8),
    /// `I` and `1` to `9`: use the item in that slot.
    UseItem(u8),
}

impl Action {
    pub(crate) fn key_count(self) -> usize {
        if matches!(self, Action::UseItem(_)) { 2 } else { 1 }
    }

    fn is_expedition_only(self) -> bool {
        matches!(self, Action::Choose(_) | Action::UseItem(_))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        match *self {
            Action::Move(step) => f.write_char(step.key()),
            Action::Undo => f.write_char('U'),
            Action::Hint => f.write_char('H'),
            Action::TogglePaths => f.write_char('P'),
            Action::ToggleLights => f.write_char('Q'),
            Action::Choose(number) => write!(f, "{number}"),
            Action::UseItem(slot) => write!(f, "I{slot}"),
        }
    }
}
