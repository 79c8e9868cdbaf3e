//! From a seed and options to a world, a chase or a puzzle, and the measures to choose seeds by.

mod blueprint;
mod chase;
mod deal;
pub(crate) mod furnish;
mod kind;
mod measure;
mod mode;
mod options;
pub(crate) mod puzzle;

pub use blueprint::{Blueprint, Phase};
pub use chase::Chase;
pub use deal::{Deal, Dealer};
pub use kind::Kind;
pub use measure::{Condition, ConditionError, Measure, Measures};
pub use mode::Mode;
pub use options::{Generator, OptionError, Options};
