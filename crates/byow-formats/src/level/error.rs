//! Why a source gives no level, or a level no proof.

use byow::{SeedError, floor::FloorError, generate::OptionError, plan::PlanError};

use crate::error::{Place, WriteError};

/// Why a [`Source`](crate::Source) gives no level, or a [`Level`](crate::Level) not what was asked of it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The options are impossible, or give this seed no floor.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The plan's level of this seed does not fit, or it has no such floor.
    #[error(transparent)]
    Plan(#[from] PlanError),
    /// A series goes past the last seed.
    #[error(transparent)]
    Seed(#[from] SeedError),
    /// The file would be past a limit.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// A map's pieces make no game.
    #[error("{}{error}", place.map_or(String::new(), |place| format!("{place}: ")))]
    Unplayable {
        /// What is wrong.
        error: FloorError,
        /// Where that is in the map's file.
        place: Option<Place>,
    },
    /// A verdict was asked of a map from [`Map::read_in_part`](crate::Map::read_in_part), or of one with a
    /// consumed name that fits no key.
    #[error(
        "part of the map may have been passed over, so a verdict could be false; read it whole, and see its warnings"
    )]
    ReadInPart,
    /// A seed's plain world has no exit.
    #[error("a world has nothing to win; ask for a chase, a puzzle or a quest")]
    NoGoal,
    /// A route was asked of a level that cannot be won.
    #[error("no route to draw: it is unwinnable with walls left unbroken")]
    Unwinnable,
    /// A route was asked of a level whose par is unknown.
    #[error("no route to draw: the solver's budget ran out")]
    NoPar,
    /// The watch broke.
    #[error("it was stopped")]
    Stopped,
    /// A floor or a survey was asked of a source that is no plan.
    #[error("only a plan has floors or a survey")]
    NoPlan,
    /// A storey was asked for that is not among these.
    #[error("there is no such storey; it has {}", Vec::from_iter(.0.iter().map(i32::to_string)).join(", "))]
    NoStorey(Vec<i32>),
    /// A verdict or a game was asked of one storey of several.
    #[error(
        "one storey has stairs that lead off its map, so only the whole level can be proven or played"
    )]
    OneStorey,
}
