//! Watching, and stopping, work that may take long.

use std::{fmt, ops::ControlFlow};

use crate::seed::Seed;

/// What a `…_watched` call tells of its progress, now and then. By breaking it stops the work.
pub type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// How far some long work has come.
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
    /// A plan's rooms are being placed. A level may take several tries, each of which counts anew.
    LayingOut {
        /// How many steps of this try are done.
        steps: usize,
        /// How many it has.
        of: usize,
    },
    /// The solver is at work. A proof may take several searches, each of which counts anew.
    Searching {
        /// How much of the budget is spent.
        states: u64,
        /// The budget.
        most: u64,
    },
    /// A level of a series is about to be made.
    Series {
        /// Which one it is, from 1.
        level: u64,
        /// How many there are.
        of: u64,
        /// The seed of the first.
        first: Seed,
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
            Progress::LayingOut { steps, of } => write!(f, "Laying out step {steps} of {of}"),
            Progress::Searching { states, most } => {
                write!(f, "Trying position {states} of at most {most}")
            }
            Progress::Series { level, of, first } => {
                write!(f, "Making map {level} of {of}, from seed {first}")
            }
        }
    }
}

/// The watcher that lets all work go on.
pub(crate) fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// A watch that remembers its break, for work in which `None` already means "try another way".
pub(crate) struct Watcher<'a> {
    watch: Watch<'a>,
    pub has_stopped: bool,
}

impl<'a> Watcher<'a> {
    pub fn new(watch: Watch<'a>) -> Watcher<'a> {
        Watcher { watch, has_stopped: false }
    }

    /// `None` once the work is to stop.
    pub fn tell(&mut self, progress: Progress) -> Option<()> {
        self.has_stopped = self.has_stopped || (self.watch)(progress).is_break();
        (!self.has_stopped).then_some(())
    }
}
