//! Why a save does not load.

use std::fmt;

use byow::{Rules, game::GameError};

use super::LATEST_VERSION;

/// Why some text does not give a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It has no save's heading, and is no game code either.
    #[error("the text is damaged, or is not a save or a game code: {0}")]
    NotASave(GameError),
    /// It is a save, and this is wrong with it.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// It has this version of the format.
    #[error(
        "the save needs a newer byow: its format is version {0}, and this one reads up to {LATEST_VERSION}"
    )]
    NewerFormat(u32),
    /// It was played under this version of the rules.
    #[error(
        "the save needs a newer byow: its rules are version {0}, and this one has {latest}", latest = Rules::LATEST.version()
    )]
    NewerRules(u32),
    /// It uses something that this release does not have, described here: an option, a mode or a
    /// glyph.
    #[error("the save needs a newer byow, unless it was edited: this one does not have {0}")]
    NewerFeature(String),
    /// Its keys do not lead to the state that was saved.
    #[error(
        "the save's check value differs, so it was edited or damaged: \
         its keys do not lead to the game that was saved"
    )]
    CheckDiffers,
    /// It is the link to a drawn floor, and this is wrong with it.
    #[error("{0}")]
    Link(String),
}

pub(super) fn damaged(problem: impl fmt::Display) -> SaveError {
    SaveError::Damaged(problem.to_string())
}
