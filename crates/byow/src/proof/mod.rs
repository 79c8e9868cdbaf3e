//! Whether a floor can be won, whether a player can get stuck, and how much thought it takes.
//!
//! Start from [`Floor::solve`](crate::Floor::solve) or [`World::check`](crate::World::check).

mod check;
mod floor_graph;
mod goalward;
mod grade;
mod item_search;
pub(crate) mod lock_graph;
mod lock_walk;
mod lower_bound;
mod prove;
mod reached;
mod search;
mod state_graph;

pub use check::{Finding, FindingKind, Findings, LockReport};
use floor_graph::FloorGraph;
pub use grade::Grade;
pub(crate) use grade::{Prospect, Turn};
pub use prove::Proof;
pub use search::{Search, Solution, SolveOptions, Verdict};
pub(crate) use state_graph::StateGraph;
