//! The engine's tests, through its public API.

mod balance;
mod bots;
mod catalogue;
mod chase;
mod dealing;
mod doors;
mod exact;
mod expedition;
mod few_doors;
mod floor_rules;
mod generate;
mod keys;
mod lively;
mod locks;
mod own_ground;
mod path_and_sight;
mod plan;
mod plan_choices;
mod plan_errors;
mod plan_gates;
mod plan_passages;
mod plan_referee;
mod plan_rooms;
mod plan_sweep;
mod plan_variety;
mod puzzle;
mod puzzle_balance;
mod quest;
mod random;
mod referee;
mod rooms;
mod run_map;
mod solver;
mod sweep;
mod thinker;
mod wide_locks;
mod world;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
