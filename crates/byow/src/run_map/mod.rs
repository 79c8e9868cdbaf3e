//! Seed to nodes, and nodes to routes and progress.

mod config;
mod graph;
mod kinds;
mod node;
mod pool;

pub use config::{PoolConfig, PoolError};
pub use graph::{ProgressError, RunMap};
pub use node::{Node, NodeId, NodeKind, NodeState};
pub use pool::NodePool;
