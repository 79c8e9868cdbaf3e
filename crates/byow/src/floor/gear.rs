//! Items and relics, and what each does to a floor.
//!
//! A relic only allows a move that would be refused, stops a catch, or gathers more. It never
//! changes where a monster goes, so a line that wins without it wins with it.

use super::{Event, Floor, Monster, Refusal, Status, step::CHARGES_PER_POWER_UP};
use crate::{
    grid::{Direction, Point},
    world::Species,
};

const JAVELIN_RANGE: u32 = 3;
const FROST_TURNS: u8 = 4;
const HELM_CHARGES: u32 = 2;

/// Something that is carried on an expedition and used once. Using it takes no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// Strikes the nearest monster within 3 tiles.
    Javelin,
    /// Freezes every monster for 4 turns.
    Frost,
    /// Leaves a trap that takes the first monster to step on it.
    Snare,
    /// Swaps places with the nearest monster.
    Mirror,
    /// Adds 3 charges, each of which breaks a wall.
    Pickaxe,
    /// Unlocks the door.
    Lockpick,
}

impl Item {
    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Item::Javelin => "javelin",
            Item::Frost => "frost",
            Item::Snare => "snare",
            Item::Mirror => "mirror",
            Item::Pickaxe => "pickaxe",
            Item::Lockpick => "lockpick",
        }
    }

    /// What it does, in one line of English. The wording may change.
    pub const fn description(self) -> &'static str {
        match self {
            Item::Javelin => "Strikes the nearest monster within 3 tiles.",
            Item::Frost => "Freezes every monster for 4 turns.",
            Item::Snare => "Traps the next monster to step where you stand.",
            Item::Mirror => "Swaps you with the nearest monster and dazes it.",
            Item::Pickaxe => "Lets you break 3 walls on this floor.",
            Item::Lockpick => "Unlocks any door but the warden's.",
        }
    }
}

/// Something that is kept for the rest of an expedition, and works by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Relic {
    /// The avatar can walk over pits.
    Boots,
    /// Every floor starts with 2 charges.
    Helm,
    /// Stops the first catch on each floor.
    Aegis,
    /// Once a floor, stepping into a monster shoves it back.
    Gauntlet,
    /// Gold and the key are picked up from the eight tiles around.
    Lodestone,
    /// Defeated monsters pay more.
    Horn,
    /// The first undos on each floor are free.
    Thread,
}

impl Relic {
    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Relic::Boots => "winged boots",
            Relic::Helm => "miner's helm",
            Relic::Aegis => "aegis",
            Relic::Gauntlet => "gauntlet",
            Relic::Lodestone => "lodestone",
            Relic::Horn => "hunter's horn",
            Relic::Thread => "red thread",
        }
    }

    /// What it does, in one line of English. The wording may change.
    pub const fn description(self) -> &'static str {
        match self {
            Relic::Boots => "You can walk over pits.",
            Relic::Helm => "Break 2 walls on every floor.",
            Relic::Aegis => "Stops the first catch on every floor.",
            Relic::Gauntlet => "Once a floor, walk into a monster to shove it.",
            Relic::Lodestone => "Draws in gold and the key from beside you.",
            Relic::Horn => "Defeated monsters pay three times as much.",
            Relic::Thread => "Your first 3 undos on every floor are free.",
        }
    }
}

impl Floor {
    /// Whether the avatar holds this relic, and has not used it up for this floor.
    pub fn is_ready(&self, relic: Relic) -> bool {
        self.state.relics.contains(relic)
    }

    pub(crate) fn equip(&mut self, relic: Relic) {
        self.state.relics.insert(relic);
        if relic == Relic::Helm {
            self.state.charges += HELM_CHARGES;
        }
    }

    /// An item that would do nothing is refused, so that it is not wasted.
    pub(crate) fn use_item(&mut self, item: Item) -> Result<(), Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::Over);
        }
        let mut next = Floor { events: Vec::new(), ..self.clone() };
        next.apply_item(item);
        if next.state == self.state {
            return Err(Refusal::NoEffect);
        }
        *self = next;
        Ok(())
    }

    fn apply_item(&mut self, item: Item) {
        let avatar = self.avatar();
        let distance = |&index: &usize| self.monsters()[index].at().manhattan(avatar);
        let nearest = (0..self.monsters().len()).min_by_key(distance);
        match (item, nearest) {
            (Item::Javelin, Some(index)) if distance(&index) <= JAVELIN_RANGE => self.wound(index),
            (Item::Frost, _) => {
                self.state.monsters.iter_mut().for_each(|monster| monster.stunned = FROST_TURNS);
            }
            (Item::Snare, Some(_)) if self.fixture(avatar).is_none() => {
                self.state.snares.insert(avatar);
            }
            (Item::Mirror, Some(index)) => self.swap_with(index),
            (Item::Pickaxe, _) => self.state.charges += CHARGES_PER_POWER_UP,
            (Item::Lockpick, _) => {
                let is_warden = |monster: &Monster| monster.species() == Species::Warden;
                self.state.has_key |= !self.monsters().iter().any(is_warden);
            }
            (Item::Javelin | Item::Snare | Item::Mirror, _) => {}
        }
    }

    fn swap_with(&mut self, index: usize) {
        let (from, to) = (self.avatar(), self.monsters()[index].at());
        self.state.avatar = to;
        self.events.push(Event::Teleported { from, to });
        self.displace(index, from);
        self.gather();
    }

    pub(super) fn can_shove(&self, at: Point, direction: Direction) -> bool {
        self.is_ready(Relic::Gauntlet) && self.is_clear(at.step(direction))
    }

    pub(super) fn shove(&mut self, index: usize, direction: Direction) {
        self.state.relics.spend(Relic::Gauntlet);
        self.displace(index, self.monsters()[index].at().step(direction));
    }

    /// Moves a monster against its will, which dazes it.
    fn displace(&mut self, index: usize, to: Point) {
        let monster = &mut self.state.monsters[index];
        monster.stunned = monster.stunned.max(2);
        self.advance(index, to);
    }
}
