//! Seeded dungeons, run maps, and a game of puzzles and chases whose floors are proven winnable.
//!
//! ```
//! use byow::{Blueprint, Options, Seed};
//!
//! let world = Blueprint::new(&Options::default())?.generate(Seed::from(42));
//! println!("{world}{} rooms", world.rooms().len());
//! # Ok::<(), byow::generate::OptionError>(())
//! ```
//!
//! This crate is the engine, and has no files, clock or threads. To get a level of any source with its
//! proof and its exports, start from `Source` in the crate `byow-formats`.

#![warn(missing_docs)]

// Layers: each module imports only from those listed before it.

mod disjoint_sets;
mod grid;
mod groups;
mod order_by;
mod seed;
pub mod words;

mod progress;
mod random;

pub mod world;

pub mod rules;

pub mod path;

pub mod floor;

pub mod proof;

pub mod plan;

pub mod generate;

pub mod run_map;

pub mod game;

pub use self::{
    grid::{Direction, Grid, Point, Size},
    progress::{Progress, Watch},
    random::Random,
    seed::{Seed, SeedError},
};
// The names that most programs need.
#[doc(no_inline)]
pub use self::{
    floor::{Floor, Move, Status},
    game::{Action, Code, Command, Game, KeyReader, Opening},
    generate::{Blueprint, Chase, Condition, Dealer, Generator, Measure, Mode, Options},
    path::{DistanceField, Pathfinder, Steps, field_of_view, field_of_view_with},
    plan::{Plan, Planner, Template},
    proof::{FindingKind, Grade, LockReport, Search, SolveOptions, Verdict},
    rules::{Difficulty, Rules},
    run_map::{NodeKind, NodePool, PoolConfig, RunMap},
    world::{Hallway, Marker, Piece, Room, Tile, World, WorldBuilder},
};
