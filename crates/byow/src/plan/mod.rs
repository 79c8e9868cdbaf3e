//! Levels from a plan: a maker's graph of rooms, laid out exactly and proven finishable.

mod amount;
mod arrange;
mod builtin;
mod carve;
mod checks;
mod choice;
mod cuts;
mod doors;
mod doubts;
mod draw;
mod drawing;
mod error;
mod exit;
mod floorplan;
mod furnish;
mod gates;
mod graph;
mod graph_checks;
pub(crate) mod layout;
mod limits;
mod needs;
mod open_edges;
mod planner;
mod proof;
mod ready_template;
mod recipe;
mod seating;
mod socket;
mod spawn;
mod template;
mod template_set;
mod texts;
mod thickness;
mod variety;
mod vary;
mod version;

use std::collections::BTreeMap;

pub use amount::Amount;
pub use draw::Drawn;
pub use error::{PlanError, PlanPart};
pub use planner::Planner;
pub(crate) use recipe::quest_level;
pub use socket::{Socket, Way};
pub use spawn::{Spawn, SpawnTable};
pub use template::{Template, TemplateDetails};
pub use thickness::Thickness;
pub use variety::{Addition, Brought, KeyPlan, Pick, Variant};

use crate::world::{Properties, World};

/// A level as a graph of named rooms. A [`Planner`] checks it and lays it out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// From 1, the default, to [`Plan::LATEST_VERSION`]. Each keeps its levels, and a later one has better defaults.
    pub version: u32,
    /// The room that the avatar starts in.
    pub start: String,
    /// The room with the exit.
    pub goal: String,
    /// What joins the rooms. A room exists by being named here.
    pub links: Vec<Link>,
    /// What is said of each room. A room needs no entry.
    pub rooms: BTreeMap<String, RoomPlan>,
    /// The names of the keys that are used up by the lock that they open.
    pub consumed: Vec<String>,
    /// How wide corridors are, from 1 to [`Plan::MAX_WIDTH`], where a link does not say. From version 2 it may be
    /// [`Plan::AS_ITS_DOORS`].
    pub width: u32,
    /// From version 2: the longest run of sockets that is one door, in place of [`Plan::MAX_DOOR_WIDTH`]. In a
    /// longer one, a door may be anywhere.
    pub widest_door: Option<u32>,
    /// From version 2: the room that painted walls need. With none, walls are thin and rooms may share them.
    pub thickness: Option<Thickness>,
    /// The shapes that rooms are drawn from. With none, they are drawn from [`Template::built_in`].
    pub templates: Vec<Template>,
    /// The tables of each room that names none, other than the start.
    pub spawn: Vec<String>,
    /// Spawn tables by name, beside the built-in `beasts`, `guards`, `loot` and `undead`.
    pub spawns: BTreeMap<String, SpawnTable>,
    /// This and all below are from version 2. A part is a name that stands for one of its variants, wherever a
    /// room's could.
    pub parts: BTreeMap<String, Vec<Variant>>,
    /// What is hung on the rooms that the links give, in order.
    pub additions: Vec<Addition>,
    /// Keys by name. Each that is here is placed for the locks that lack one.
    pub keys: BTreeMap<String, KeyPlan>,
    /// The keys that the player starts with.
    pub brought: Vec<Brought>,
    /// How many a level has: of `rooms` in all, or of a room or a part by its name.
    pub totals: BTreeMap<String, Amount>,
    /// How many floors a run has, up to [`Plan::MAX_FLOORS`]. They are all proven at once. With none, a floor is
    /// proven when it is [asked for](Planner::on_floor).
    pub floors: Option<u32>,
    /// In the text of any property, `{name}` stands for an entry of the list of that name, and `{same name}` for
    /// one that is the same all through a level.
    pub lists: BTreeMap<String, Vec<String>>,
    /// They become the [`World::properties`] of each level.
    pub properties: Properties,
}

/// A chain of rooms, each joined to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Two or more names.
    pub rooms: Vec<String>,
    /// The key that each of its passages needs.
    pub lock: Option<String>,
    /// From version 2: the keys of the locks that follow that one.
    pub more_locks: Vec<String>,
    /// Whether it can be walked only from each room to the next.
    pub one_way: bool,
    /// In place of the plan's.
    pub width: Option<u32>,
    /// From version 2: the type of the [sockets](Socket) that it joins. With none, it is any that both rooms have.
    pub socket: Option<String>,
    /// From version 2: whether it starts with a secret door. No level needs one to be finished.
    pub secret: bool,
    /// From version 2: they become those of its passages.
    pub properties: Properties,
}

/// What a plan says of one room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomPlan {
    /// The keys that lie in it.
    pub keys: Vec<String>,
    /// The templates that it is drawn from, or from version 2 their [folders](Template::name). With none, it is any that has a weight.
    pub templates: Vec<String>,
    /// Its spawn tables. `none` is one that is empty.
    pub spawn: Vec<String>,
    /// The percentage of levels that have it: 100 by default. Where it is left out, its links pass to
    /// a neighbour.
    pub chance: u32,
    /// How many rooms in a row it stands for: 1 by default, and at most [`Plan::MAX_RUN`].
    pub run: Amount,
    /// By default that of the room that it is first reached from, and for the start 1. A link between
    /// levels has stairs, and higher numbers are farther down.
    pub level: Option<i32>,
    /// They become its [`World::room_properties`](crate::World::room_properties).
    pub properties: Properties,
}

impl Plan {
    /// The latest version.
    pub const LATEST_VERSION: u32 = 2;
    /// A `width` by which each corridor is as wide as its doors, up to the commonest width of door.
    pub const AS_ITS_DOORS: u32 = 0;
    /// The longest run of sockets that is one door.
    pub const MAX_DOOR_WIDTH: u32 = 8;
    /// The most rooms, with every run at its longest.
    pub const MAX_ROOMS: usize = 1_024;
    /// The most passages.
    pub const MAX_LINKS: usize = 3_072;
    /// The most passages of one room.
    pub const MAX_DOORS: usize = 256;
    /// The most keys.
    pub const MAX_KEYS: usize = World::MAX_KEYS;
    /// The most locks of one passage.
    pub const MAX_LOCKS: usize = 8;
    /// The most templates.
    pub const MAX_TEMPLATES: usize = 256;
    /// The widest corridor.
    pub const MAX_WIDTH: u32 = 4;
    /// The longest run.
    pub const MAX_RUN: u32 = 16;
    /// How deep parts may lie within each other.
    pub const MAX_NESTING: usize = 16;
    /// The most variants of all parts together, and the most additions.
    pub const MAX_VARIANTS: usize = 1_024;
    /// The most [floors](Plan::floors) that a plan states.
    pub const MAX_FLOORS: u32 = 100;

    /// A plan with no links yet.
    pub fn new(start: impl Into<String>, goal: impl Into<String>) -> Plan {
        Plan {
            version: 1,
            start: start.into(),
            goal: goal.into(),
            links: Vec::new(),
            rooms: BTreeMap::new(),
            consumed: Vec::new(),
            width: 1,
            widest_door: None,
            thickness: None,
            templates: Vec::new(),
            spawn: Vec::new(),
            spawns: BTreeMap::new(),
            parts: BTreeMap::new(),
            additions: Vec::new(),
            keys: BTreeMap::new(),
            brought: Vec::new(),
            totals: BTreeMap::new(),
            floors: None,
            lists: BTreeMap::new(),
            properties: Properties::new(),
        }
    }

    /// Adds a plain chain, and gives it to be changed.
    pub fn link(&mut self, rooms: impl IntoIterator<Item = impl Into<String>>) -> &mut Link {
        self.links.push_mut(Link::new(rooms))
    }

    /// A room's entry, which is added if it has none.
    pub fn room(&mut self, name: &str) -> &mut RoomPlan {
        self.rooms.entry(name.into()).or_default()
    }
}

impl Link {
    /// A plain chain.
    pub fn new(rooms: impl IntoIterator<Item = impl Into<String>>) -> Link {
        Link { rooms: rooms.into_iter().map(Into::into).collect(), ..Link::default() }
    }

    /// The keys of all its locks.
    pub fn locks(&self) -> impl Iterator<Item = &String> {
        self.lock.iter().chain(&self.more_locks)
    }

    /// Gives it a lock for each of these keys, in place of those that it had.
    pub fn set_locks(&mut self, keys: impl IntoIterator<Item = String>) {
        let mut keys = keys.into_iter();
        (self.lock, self.more_locks) = (keys.next(), keys.collect());
    }
}

impl Default for RoomPlan {
    fn default() -> RoomPlan {
        RoomPlan {
            keys: Vec::new(),
            templates: Vec::new(),
            spawn: Vec::new(),
            chance: 100,
            run: Amount::ONE,
            level: None,
            properties: Properties::new(),
        }
    }
}
