//! The expedition: a run across a map of encounters.

mod choices;
mod fight;
mod node_floor;
mod offer;
mod open_floor;
mod pack;
mod puzzle_floor;
mod stall;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};

pub use choices::Choice;

use crate::{
    floor::{Floor, Status, Timeline},
    rules::{
        Item, Relic, Rules, Stall,
        tables::{NodeFloors, RunTables},
    },
    run_map::{Node, NodeId, NodeKind, PoolConfig, RunMap},
    seed::Seed,
};

/// The state of an `E<seed>S` game, to read. It changes through [`Game::submit`](crate::Game::submit).
///
/// ```
/// use byow::{Action, Game};
///
/// let mut game = Game::from_code("E7S")?;
/// let first = game.expedition().unwrap().choices()[0].number;
/// game.submit(Action::Choose(first))?;
/// assert!(game.expedition().unwrap().map().current().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Expedition {
    rules: Rules,
    map: RunMap,
    pack: pack::Pack,
    place: Place,
    points: u32,
    tally: Tally,
    report: Option<Report>,
    last_try: Option<Timeline>,
    floor_records: Vec<FloorRecord>,
    /// Only a cache, so clones share it, and a replay deals no floor twice.
    #[cfg_attr(feature = "unstable-parcel", serde(skip))]
    dealt: Arc<Mutex<Vec<(NodeId, node_floor::NodeFloor)>>>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
enum Place {
    Map,
    Floor(Box<fight::Fight>),
    Stall {
        #[cfg_attr(feature = "unstable-parcel", serde(skip))]
        stall: Stall,
        /// The numbers of the wares that have been bought.
        sold: Vec<u8>,
    },
    End,
}

/// What the player is doing at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encounter {
    /// Playing the floor of a combat, an elite or the final.
    Floor,
    /// Buying wares.
    Shop,
    /// Answering an event.
    Event,
    /// Picking an elite's reward.
    Reward,
}

/// What a run has come to so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    /// Floors left by the door.
    pub floors_cleared: u32,
    /// Monsters defeated on those floors.
    pub monsters_defeated: u32,
    /// Times caught, or given up.
    pub hearts_lost: u32,
    /// Hearts that answers to events have cost, beyond those.
    pub hearts_lost_at_events: u32,
    /// Turns taken on every floor and every try.
    pub turns: u32,
}

/// How one floor of a run has gone, over all tries at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct FloorRecord {
    /// The node whose floor it is.
    pub node: NodeId,
    /// The floor's par.
    pub par: u32,
    /// Those of the try that cleared it, if one has.
    pub turns: Option<u32>,
    /// Times caught, or given up.
    pub hearts_lost: u32,
    /// Undos and hints.
    pub helps: u32,
}

/// The news when a floor or an event has just ended. The wording is English, and may change.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Report {
    /// A few words.
    pub headline: String,
    /// Short sentences.
    pub lines: Vec<String>,
    /// The floor as it was when it ended.
    pub floor: Option<Floor>,
}

impl Expedition {
    pub(crate) fn new(seed: Seed, rules: Rules) -> Expedition {
        let tables = &rules.tables().run;
        let config = PoolConfig::new(tables.nodes.into(), tables.weights.map(Into::into));
        let map = config.and_then(|config| RunMap::generate(&config.with_seed(seed)));
        let mut expedition = Expedition {
            rules,
            map: map.expect("the tables are a valid config"),
            pack: pack::Pack::new(tables),
            place: Place::Map,
            points: 0,
            tally: Tally::default(),
            report: None,
            last_try: None,
            floor_records: Vec::new(),
            dealt: Arc::default(),
        };
        expedition.map.enter(NodeId::START).expect("the start is available");
        expedition.leave_node();
        expedition
    }

    /// The same run before its first choice.
    pub(crate) fn restarted(&self) -> Expedition {
        Expedition { dealt: self.dealt.clone(), ..Expedition::new(self.map.seed(), self.rules) }
    }

    /// The rules that it is dealt and played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether its floors are puzzles, as they are under version 2 of the rules.
    pub fn has_puzzles(&self) -> bool {
        matches!(self.rules.tables().node_floors, NodeFloors::Puzzles(_))
    }

    /// The routes, and how far the player has come.
    pub fn map(&self) -> &RunMap {
        &self.map
    }

    /// The node that the player is in, or fell in.
    pub fn node(&self) -> Option<&Node> {
        self.map.node(self.map.current()?)
    }

    /// `None` on the map, and once the run is over.
    pub fn encounter(&self) -> Option<Encounter> {
        match (&self.place, self.node()?.kind) {
            (Place::Map | Place::End, _) => None,
            (Place::Floor(_), _) => Some(Encounter::Floor),
            (Place::Stall { .. }, NodeKind::Shop) => Some(Encounter::Shop),
            (Place::Stall { .. }, NodeKind::Event) => Some(Encounter::Event),
            (Place::Stall { .. }, _) => Some(Encounter::Reward),
        }
    }

    /// The name of the encounter, in English. It is empty if there is none.
    pub fn title(&self) -> String {
        match (&self.place, self.node()) {
            (Place::Stall { stall, .. }, _) => stall.title.into(),
            (Place::Floor(_), Some(node)) if node.kind == NodeKind::Final => "The warden".into(),
            (Place::Floor(_), Some(node)) => crate::words::capitalized(
                node_floor::Forecast::of(self.rules, self.map.seed(), node).name,
            ),
            _ => String::new(),
        }
    }

    /// A line or two of English that set the scene or state the goal. It may be empty.
    pub fn text(&self) -> &'static str {
        match (&self.place, self.node().map(|node| node.kind)) {
            (Place::Stall { stall, .. }, _) => stall.text,
            (Place::Floor(_), Some(NodeKind::Final)) => {
                "Lure the warden into three pits to take its key. Each fall changes its shape."
            }
            (Place::Floor(_), _) => "Take the key, then leave by the door.",
            (Place::Map | Place::End, _) => "",
        }
    }

    /// What the last action brought about, if it ended a floor or an event.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// Won by clearing the final; caught once the last heart is gone.
    pub fn status(&self) -> Status {
        match self.place {
            Place::End if self.hearts() == 0 => Status::Caught,
            Place::End => Status::Won,
            _ => Status::Playing,
        }
    }

    /// The hearts that are left.
    pub fn hearts(&self) -> u32 {
        self.pack.hearts
    }

    /// The most hearts that healing can give.
    pub fn max_hearts(&self) -> u32 {
        self.pack.max_hearts
    }

    /// The gold that can be spent, without this floor's [`loot`](Expedition::loot).
    pub fn gold(&self) -> u32 {
        self.pack.gold
    }

    /// The items, at most four, and under version 2 three. The first is in slot 1.
    pub fn items(&self) -> &[Item] {
        &self.pack.items
    }

    /// The relics, oldest first.
    pub fn relics(&self) -> &[Relic] {
        &self.pack.relics
    }

    /// The figures for a summary.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Each floor that has been entered, in order.
    pub fn floor_records(&self) -> &[FloorRecord] {
        &self.floor_records
    }

    /// Points for floors, pars, monsters and gold, and after a win for each heart.
    pub fn score(&self) -> u32 {
        let hearts = if self.status() == Status::Won { self.hearts() } else { 0 };
        self.points
            + self.gold() * self.tables().points_per_gold
            + hearts * self.tables().points_per_heart
    }

    pub(crate) fn floor(&self) -> Option<&Floor> {
        self.fight().map(|fight| fight.timeline.floor())
    }

    pub(crate) fn par(&self) -> Option<u32> {
        self.fight().map(|fight| fight.par)
    }

    /// Deals again the words that a parcel leaves out.
    #[cfg(feature = "unstable-parcel")]
    pub(crate) fn restock(&mut self) {
        if let (Some(node), Place::Stall { stall, .. }) = (self.map.current(), &mut self.place) {
            *stall = stall::deal(&self.rules.tables().run, &self.map, &self.map[node]);
        }
    }

    fn tables(&self) -> &'static RunTables {
        &self.rules.tables().run
    }

    fn visit(&self, node: &Node) -> Place {
        Place::Stall { stall: stall::deal(self.tables(), &self.map, node), sold: Vec::new() }
    }

    fn leave_node(&mut self) {
        self.map.complete().expect("a node has been entered");
        self.place = if self.map.is_finished() { Place::End } else { Place::Map };
    }
}
