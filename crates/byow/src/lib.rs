//! Seeded dungeons, run maps, and a chase game whose floors are proven winnable.

#![warn(missing_docs)]

// Layers: each module imports only from those listed before it.

mod seed;
pub use seed::{Seed, SeedError};

mod random;
pub use random::Random;

mod grid;
pub use grid::{Direction, Grid, Point, Size};

mod world;
pub use world::{
    Hallway, Marker, Passage, Piece, Properties, Property, Role, Room, Species, Tile, World,
    WorldBuilder, WorldError,
};

mod rules;
pub use rules::{Difficulty, Item, Relic, Rules};

mod options;
pub use options::{Generator, OptionError, Options};

mod progress;
pub use progress::{Progress, Watch};
pub mod words;

// Distances and sight.
mod path;
pub use path::{DistanceField, Pathfinder, Steps};

mod sight;
pub use sight::{field_of_view, field_of_view_with};

// What keys, locks and one-way steps allow.
mod ways;

// A graph of rooms to a world.
mod disjoint_sets;
mod layout;

mod plan;
pub use plan::{Link, Plan, PlanError, PlanPart, Planner, RoomPlan, Spawn, SpawnTable, Template};

// Seed to world.
mod generate;
pub use generate::{Blueprint, Phase};

// Seed to run map.
mod run_map;
pub use run_map::{
    Node, NodeId, NodeKind, NodePool, NodeState, PoolConfig, PoolError, ProgressError, RunMap,
};

// Any floor: its step function and its proof.
mod floor;
pub use floor::{
    Event, Floor, FloorError, Grade, Monster, Move, Proof, Refusal, Search, Solution, SolveOptions,
    Status, Verdict,
};

// The modes.
mod furnish;

mod chase;
pub use chase::Chase;

mod puzzle;

mod expedition;
pub use expedition::Outing;
pub use expedition::{Choice, Encounter, Expedition, Report, Tally};

// Keys to games.
mod keys;
pub use keys::{Action, Code, Command, KeyError, KeyFault, KeyReader, Mode, Opening, Prompt};

mod kind;
pub use kind::Kind;

mod deal;
pub use deal::{Deal, Dealer};

mod game;
pub use game::{Game, GameError};

// Faults and measures of a world.
mod doorway;
pub use doorway::Doorway;

mod check;
pub use check::{Finding, FindingKind, Findings, LockReport};

mod measure;
pub use measure::Measures;
pub use measure::{Condition, ConditionError, Measure};
