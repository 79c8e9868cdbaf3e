//! Run maps: branching routes of encounters, and a player's progress along them.

mod config;
mod graph;
mod kinds;
mod node;
mod pool;

pub use config::{PoolConfig, PoolError};
pub use graph::{ProgressError, RunMap};
pub use node::{Node, NodeId, NodeKind, NodeState};
pub use pool::NodePool;
