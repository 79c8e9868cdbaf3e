//! Watching, and stopping, work that may take long.

use std::{fmt, ops::ControlFlow};

/// How far a deal or a load has come. See [`Game::new_watched`](crate::Game::new_watched).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// A candidate floor is about to be drawn and tried. The first that is good ends the deal.
    Dealing {
        /// Which one it is, from 1.
        attempt: u32,
        /// How many there can be.
        most: u32,
    },
    /// Keys are being played.
    Replaying {
        /// How many are done.
        keys: usize,
        /// How many there are.
        of: usize,
    },
}

/// For people, such as `Trying floor 7 of at most 1000`. The wording may change.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Progress::Dealing { attempt, most } => {
                write!(f, "Trying floor {attempt} of at most {most}")
            }
            Progress::Replaying { keys, of } => write!(f, "Playing key {keys} of {of}"),
        }
    }
}

/// The watcher that lets all work go on.
pub(crate) fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
