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
pub use world::{Hallway, Piece, Room, Species, Tile, World, WorldError};

mod options;
pub use options::{Difficulty, Generator, OptionError, Options, RULES_VERSION};

// Distances and sight.
mod path;
pub use path::{DistanceField, Pathfinder};

mod sight;
pub use sight::field_of_view;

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
    Event, Floor, FloorError, Item, Monster, Move, Refusal, Relic, Search, Solution, SolveOptions,
    Status, Verdict,
};

// The modes.
mod furnish;

mod chase;
pub use chase::Chase;

mod expedition;
pub use expedition::{Choice, Encounter, Expedition, Report, Tally};

// Keys to games.
mod keys;
pub use keys::{Action, Code, Command, KeyError, KeyFault, KeyReader, Mode, Opening, Prompt};

mod game;
pub use game::{Game, GameError};

// Faults and measures of a world.
mod doorway;
pub use doorway::Doorway;

mod check;
pub use check::{Finding, FindingKind, Findings};

mod measure;
pub use measure::{Condition, ConditionError, Measure};
