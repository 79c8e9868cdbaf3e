//! What a level or a game is.

use super::{
    mode::Mode,
    options::{Generator, Options},
};

/// What a level or a game is. A [`Mode`] is only the letter that a code starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A seed's world to walk, with nothing to win.
    World,
    /// A seed's level of keys and locks.
    Quest,
    /// A seed's floor with pursuers.
    Chase,
    /// A seed's small floor that takes thought.
    Puzzle,
    /// A seed's run across many floors.
    Expedition,
    /// A level that was laid out from a maker's plan.
    Planned,
    /// A maker's own map.
    Map,
}

impl Kind {
    /// What a seed gives in this mode with these options.
    pub fn of(mode: Mode, options: &Options) -> Kind {
        match mode {
            Mode::Explore if options.generator == Some(Generator::Quest) => Kind::Quest,
            Mode::Explore => Kind::World,
            Mode::Chase => Kind::Chase,
            Mode::Puzzle => Kind::Puzzle,
            Mode::Expedition => Kind::Expedition,
        }
    }

    /// The mode that deals it, if a seed and options are all that it takes.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Kind::World | Kind::Quest => Some(Mode::Explore),
            Kind::Chase => Some(Mode::Chase),
            Kind::Puzzle => Some(Mode::Puzzle),
            Kind::Expedition => Some(Mode::Expedition),
            Kind::Planned | Kind::Map => None,
        }
    }

    /// Whether winning is any part of it.
    pub fn has_goal(self) -> bool {
        self != Kind::World
    }

    /// Whether a seed deals it as a [`Chase`](crate::Chase), with its par.
    pub fn has_par(self) -> bool {
        matches!(self, Kind::Chase | Kind::Puzzle)
    }
}
