//! byow's own JSON.

mod findings;
mod game;
mod key_kinds;
mod level;
mod named;
mod outline;
mod properties;
mod read;
mod verdict;
mod walk;
mod write;

pub(crate) use findings::findings_to_json;
pub use game::game_to_json;
#[cfg(feature = "unstable-bindings")]
pub(crate) use properties::entries;
#[cfg(feature = "unstable-godot")]
pub(crate) use properties::{Entries, properties_of};
pub(crate) use read::{peek_at_rows, read, read_exactly};
pub(crate) use verdict::proof_to_json;
pub(crate) use walk::parse;
#[cfg(feature = "unstable-maker")]
pub(crate) use write::brief;
pub(crate) use write::extras;
#[cfg(feature = "unstable-bindings")]
pub use {outline::shape_of, write::room_of_marker};

use byow::{Point, World};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "byow-map";
const LATEST_VERSION: u64 = 2;

/// The least that can hold it, as JSON or as a save. A byow that knows no wide locks or brought keys would pass over
/// their fields and give a false verdict, but it refuses a later version.
pub(crate) fn version_of(world: &World) -> u64 {
    if world.has_joined_locks() || !world.brought().is_empty() { 2 } else { 1 }
}

/// `[x, y]`.
type Position = [i32; 2];

fn position(at: Point) -> Position {
    [at.x, at.y]
}

fn point([x, y]: Position) -> Point {
    Point::new(x, y)
}

#[derive(Serialize, Deserialize)]
struct RoomEntry<Properties> {
    id: usize,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    #[serde(flatten, skip_deserializing)]
    role: Option<level::RoleEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    properties: Option<Properties>,
}

#[derive(Serialize, Deserialize)]
struct HallwayEntry {
    source: u32,
    destination: u32,
    corners: [Position; 3],
}
