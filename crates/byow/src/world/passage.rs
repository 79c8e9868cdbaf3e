//! What a world that was laid out from a plan knows of that plan.

use super::{Placement, Properties, World};
use crate::grid::{Direction, Point};

/// A room's part in a plan. See [`World::room_role`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Role {
    /// Its name in the plan. The rooms of a run share one.
    pub name: String,
    /// One of its floor tiles.
    pub inside: Point,
    /// The name of its template.
    pub template: String,
    /// How its template lies, if that is known.
    pub placement: Option<Placement>,
    /// The fewest passages that lead to it from the start, with every lock open.
    pub depth: u32,
    /// The level that it is on.
    pub level: i32,
}

impl Role {
    /// The role of a room on level 1, at depth 0 and of no template.
    pub fn new(name: impl Into<String>, inside: Point) -> Role {
        let (name, template) = (name.into(), String::new());
        Role { name, inside, template, placement: None, depth: 0, level: 1 }
    }
}

/// What a link of a plan became. Unlike a [`Hallway`](crate::Hallway), it touches nothing but its two
/// rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Passage {
    /// The ids of its rooms. One that is one-way leads from the first to the second.
    pub rooms: [usize; 2],
    /// The name of its lock.
    pub lock: Option<String>,
    /// The names of any locks that follow that one.
    pub more_locks: Vec<String>,
    /// Whether it starts with a [secret door](crate::Tile::SecretDoor).
    pub secret: bool,
    /// Those of its link.
    pub properties: Properties,
    /// Whether it has a one-way door.
    pub one_way: bool,
    /// Whether its rooms are on different levels. It is then in two pieces, each with stairs.
    pub stairs: bool,
    /// All that lies between the rooms' floors, doors included, in reading order.
    pub tiles: Vec<Point>,
    /// One for each of its rooms, in their order, if they are known.
    pub doors: Vec<PassageDoor>,
}

/// Where a [`Passage`] meets one of its rooms. With these tiles shut, nobody leaves the room that way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct PassageDoor {
    /// The id of the room.
    pub room: usize,
    /// In reading order. Two rooms that share a wall may share them.
    pub tiles: Vec<Point>,
    /// The way out of the room.
    pub facing: Direction,
}

impl PassageDoor {
    /// The door of the room with this id.
    pub fn new(room: usize, tiles: Vec<Point>, facing: Direction) -> PassageDoor {
        PassageDoor { room, tiles, facing }
    }
}

impl Passage {
    /// A plain passage along these tiles.
    pub fn new(rooms: [usize; 2], tiles: Vec<Point>) -> Passage {
        Passage {
            rooms,
            lock: None,
            more_locks: Vec::new(),
            secret: false,
            properties: Properties::new(),
            one_way: false,
            stairs: false,
            tiles,
            doors: Vec::new(),
        }
    }

    /// The names of all its locks.
    pub fn locks(&self) -> impl Iterator<Item = &str> {
        self.lock.iter().chain(&self.more_locks).map(String::as_str)
    }
}

impl World {
    /// The part in a plan of the room with this id, if it has one.
    pub fn room_role(&self, id: usize) -> Option<&Role> {
        self.roles.get(&id)
    }

    /// The passages of a world that was laid out from a plan. It has no hallways.
    pub fn passages(&self) -> &[Passage] {
        &self.passages
    }
}
