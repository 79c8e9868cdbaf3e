//! Seeded dungeons, run maps, and a chase game whose floors are proven winnable.

#![warn(missing_docs)]
// Some code serves only the items behind that feature. The workspace's build has it, and finds what is dead.
#![cfg_attr(not(feature = "unstable-host"), allow(dead_code, unused_imports))]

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
pub use rules::{Difficulty, Item, RULES_VERSION, Relic, Rules};

mod options;
pub use options::{Generator, OptionError, Options};

mod progress;
pub use progress::Progress;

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
    Event, Floor, FloorError, Grade, Monster, Move, Refusal, Search, Solution, SolveOptions,
    Status, Verdict,
};

// The modes.
mod furnish;

mod chase;
pub use chase::Chase;

mod puzzle;

mod expedition;
#[cfg(feature = "unstable-host")]
pub use expedition::Outing;
pub use expedition::{Choice, Encounter, Expedition, Report, Tally};

// Keys to games.
mod keys;
pub use keys::{Action, Code, Command, KeyError, KeyFault, KeyReader, Mode, Opening, Prompt};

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
#[cfg(feature = "unstable-host")]
pub use measure::Survey;
pub use measure::{Condition, ConditionError, Measure};
