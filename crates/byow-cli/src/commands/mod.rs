//! One module a command. Each has its `Args` and a `run` that takes them.

mod assumed;
pub mod check;
pub mod completions;
pub mod generate;
pub mod man;
pub mod new;
pub mod play;
pub mod replay;
pub mod run;
pub mod run_map;
pub mod search;
pub mod solve;
