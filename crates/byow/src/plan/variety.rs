//! What a plan says to give another graph for each seed, and another plan for each floor.

use std::ops::RangeInclusive;

use super::{Amount, Link, Plan, PlanPart};
use crate::world::KeyKind;

/// The floors of what is not kept to some.
pub(super) const EVERY_FLOOR: RangeInclusive<u32> = 1..=u32::MAX;

/// One of the subgraphs that a [part](Plan::parts) stands for.
///
/// It is entered at the first room of its first chain, and left at the last. Its rooms are its own, though they
/// share their entries with others of their names. A chain of it may be a single room.
///
/// ```
/// use byow::{Plan, Planner, plan::Link};
///
/// let mut plan = Plan::new("gate", "tomb");
/// plan.version = 2;
/// plan.link(["gate", "wing", "tomb"]);
/// plan.variant("wing", [Link::new(["hall"])]).weight = 3;
/// plan.variant("wing", [Link::new(["hall", "well", "hall.2"]), Link::new(["hall", "hall.2"])]);
/// plan.add("closet").pick.to.push("hall".into());
///
/// let level = Planner::new(&plan)?.generate(7.into())?;
/// assert!([4, 6].contains(&level.rooms().len()));
/// # Ok::<(), byow::plan::PlanError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// They may name parts too.
    pub links: Vec<Link>,
    /// How often it is drawn beside the others: 1 by default.
    pub weight: u32,
    /// The floors that may have it.
    pub floors: RangeInclusive<u32>,
}

/// Which rooms may get an addition or a key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pick {
    /// The names of rooms, or of parts that they are in. `hall` is any hall, and `hall.2` only that one. With none,
    /// it is any room.
    pub to: Vec<String>,
    /// The fewest passages from the start to the room.
    pub depth: RangeInclusive<u32>,
}

/// A room or a part that is hung on a room of the level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Addition {
    /// Its name.
    pub room: String,
    /// What it is hung on: a room from before this addition, with a door to spare. Unless it names them, that is
    /// neither the goal nor a secret room.
    pub pick: Pick,
    /// How many there are: 1 by default.
    pub count: Amount,
    /// The percentage of levels that have any: 100 by default.
    pub chance: u32,
    /// The floors that may have it.
    pub floors: RangeInclusive<u32>,
    /// What joins it to that room. It names no rooms.
    pub link: Link,
}

/// What a plan says of the keys of one name.
///
/// A level gets one for each lock of that name if they are [consumed](Plan::consumed), and otherwise one for all.
/// Those that rooms hold or the player brings count toward that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyPlan {
    /// Where one may lie, among the rooms that can be reached before its lock.
    pub pick: Pick,
    /// What it is.
    pub kind: KeyKind,
}

/// A key that the player starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Brought {
    /// Its name.
    pub key: String,
    /// The floors that it is brought to.
    pub floors: RangeInclusive<u32>,
}

impl Default for Pick {
    fn default() -> Pick {
        Pick { to: Vec::new(), depth: 0..=u32::MAX }
    }
}

impl Plan {
    /// Adds a variant to a part, and gives it to be changed.
    pub fn variant(&mut self, part: &str, links: impl IntoIterator<Item = Link>) -> &mut Variant {
        let variant =
            Variant { links: links.into_iter().collect(), weight: 1, floors: EVERY_FLOOR };
        self.parts.entry(part.into()).or_default().push_mut(variant)
    }

    /// Hangs a room or a part on any room, and gives that addition to be changed.
    pub fn add(&mut self, room: &str) -> &mut Addition {
        self.additions.push_mut(Addition {
            room: room.into(),
            pick: Pick::default(),
            count: Amount::ONE,
            chance: 100,
            floors: EVERY_FLOOR,
            link: Link::default(),
        })
    }

    /// Has the player bring a key to every floor, and gives that to be changed.
    pub fn bring(&mut self, key: &str) -> &mut Brought {
        self.brought.push_mut(Brought { key: key.into(), floors: EVERY_FLOOR })
    }

    /// Its own links, those of its parts, and those that its additions hang by.
    pub fn all_links(&self) -> impl Iterator<Item = (PlanPart, &Link)> {
        let own = self.links.iter().enumerate().map(|(index, it)| (PlanPart::Link(index), it));
        let of_parts = self.parts.iter().flat_map(|(name, variants)| {
            variants.iter().enumerate().flat_map(move |(variant, it)| {
                let links = it.links.iter().enumerate();
                links.map(move |(index, it)| {
                    (PlanPart::VariantLink(name.clone(), variant, index), it)
                })
            })
        });
        let added = self.additions.iter().enumerate();
        own.chain(of_parts).chain(added.map(|(index, it)| (PlanPart::Addition(index), &it.link)))
    }

    /// What a room or a part of this name is called in a level. From version 2, `hall.2` is a `hall`.
    pub fn called<'a>(&self, name: &'a str) -> &'a str {
        let is_number = |it: &str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit());
        match name.rsplit_once('.') {
            Some((base, number)) if self.version > 1 && !base.is_empty() && is_number(number) => {
                base
            }
            _ => name,
        }
    }

    /// As it is on one floor. Variants and additions keep their places, so that errors keep their lines.
    pub(super) fn on_floor(&self, floor: u32) -> Plan {
        let mut plan = self.clone();
        for variant in plan.parts.values_mut().flatten().filter(|it| !it.floors.contains(&floor)) {
            variant.weight = 0;
        }
        for addition in &mut plan.additions {
            addition.count.settle(floor);
            addition.chance *= u32::from(addition.floors.contains(&floor));
        }
        plan.rooms.values_mut().for_each(|room| room.run.settle(floor));
        plan.totals.values_mut().for_each(|total| total.settle(floor));
        for table in plan.spawns.values_mut() {
            [&mut table.count].into_iter().chain(&mut table.budget).for_each(|it| it.settle(floor));
            table.entries.retain(|it| it.floors.contains(&floor));
            table.entries.iter_mut().for_each(|it| it.floors = EVERY_FLOOR);
        }
        plan.brought.retain(|it| it.floors.contains(&floor));
        plan.brought.iter_mut().for_each(|it| it.floors = EVERY_FLOOR);
        if plan.floors.take().is_some() || floor > 1 {
            plan.properties.entry("floor".into()).or_insert(floor.into());
        }
        plan
    }

    /// Whether seeds may draw different graphs.
    pub(super) fn varies(&self) -> bool {
        let is_fixed =
            |it: &super::RoomPlan| it.chance == 100 && *it.run.range.start() == it.run.most();
        !(self.parts.is_empty()
            && self.additions.is_empty()
            && self.keys.is_empty()
            && self.rooms.values().all(is_fixed))
    }
}
