//! One module a command. Each has its `Args` and a `run` that takes them.

pub mod completions;
pub mod man;
pub mod play;
pub mod replay;
pub mod run;
