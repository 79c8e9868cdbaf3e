//! The key language: what a player types, and what it asks of a game.

mod code;
mod reader;

use std::fmt;

pub use code::{Code, KeyError, Opening};
pub use reader::{Command, KeyFault, KeyReader, Prompt};

use crate::floor::Move;

/// The letter of an expedition under version 2 of the rules.
pub(crate) const PUZZLE_RUN: char = 'X';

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
