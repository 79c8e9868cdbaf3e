//! Weighted tables of markers.

use std::ops::RangeInclusive;

use super::{
    Plan, Template,
    error::{PlanError, PlanPart, hint, quoted, require},
    graph::Node,
    limits,
};
use crate::{
    random::Random,
    world::{Properties, require_name},
};

/// What may appear in a room, as markers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpawnTable {
    /// How many are drawn for each room, up to [`SpawnTable::MAX_COUNT`]. A room takes fewer if more
    /// would block a way.
    pub count: RangeInclusive<u32>,
    /// What each is drawn from: at most [`SpawnTable::MAX_ENTRIES`].
    pub entries: Vec<Spawn>,
}

/// A row of a [`SpawnTable`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spawn {
    /// The kind of its marker.
    pub kind: String,
    /// How often it is drawn beside the others.
    pub weight: u32,
    /// The depths of the rooms that it may appear in.
    pub depth: RangeInclusive<u32>,
    /// Those of its marker.
    pub properties: Properties,
}

impl SpawnTable {
    /// The most markers that a table puts in a room.
    pub const MAX_COUNT: u32 = 32;
    /// The most rows of a table.
    pub const MAX_ENTRIES: usize = 1_000;

    /// A table of these rows.
    pub fn new(count: RangeInclusive<u32>, entries: Vec<Spawn>) -> SpawnTable {
        SpawnTable { count, entries }
    }

    pub(super) fn draw(&self, depth: u32, random: &mut Random) -> Vec<&Spawn> {
        let weights =
            self.entries.iter().map(|it| if it.depth.contains(&depth) { it.weight } else { 0 });
        let count = random.between(*self.count.start() as i32, *self.count.end() as i32);
        (0..count).filter_map(|_| Some(&self.entries[random.weighted(weights.clone())?])).collect()
    }

    fn require_sane(&self, name: &str) -> Result<(), PlanError> {
        let part = PlanPart::Spawns(name.into());
        require(name != "none", &part, || {
            "`none` is the table that is empty; give this one another name".into()
        })?;
        let (name, most) = (quoted(name), SpawnTable::MAX_COUNT);
        require(!self.count.is_empty() && *self.count.end() <= most, &part, || {
            format!("the count of {name} runs from low to high, up to {most}")
        })?;
        require(self.entries.len() <= SpawnTable::MAX_ENTRIES, &part, || {
            format!("{name} has more than the limit of {} entries", SpawnTable::MAX_ENTRIES)
        })?;
        self.entries.iter().try_for_each(|Spawn { kind, weight, depth, properties }| {
            let finite =
                properties.iter().try_for_each(|(name, value)| value.require_storable(name));
            require_name(kind).and(finite).map_err(|error| PlanError::new(part.clone(), error))?;
            let (what, bytes) =
                (format!("the properties of {}", quoted(kind)), limits::of_properties(properties));
            limits::within(&what, bytes, limits::MOST_FOR_A_SPAWN, &part)?;
            require(*weight <= Template::MAX_WEIGHT, &part, || {
                format!("the weight of {} is at most {}", quoted(kind), Template::MAX_WEIGHT)
            })?;
            require(!depth.is_empty(), &part, || {
                format!("the depth of {} runs from low to high", quoted(kind))
            })
        })
    }
}

impl Spawn {
    /// A row for any depth, with no properties.
    pub fn new(kind: impl Into<String>, weight: u32) -> Spawn {
        Spawn { kind: kind.into(), weight, depth: 0..=u32::MAX, properties: Properties::new() }
    }
}

/// The plan's tables with the built-in ones, and for each room the index of its own.
pub(super) fn tables(
    plan: &Plan,
    built_in: [(&str, SpawnTable); 5],
    nodes: &[Node],
) -> Result<(Vec<SpawnTable>, Vec<usize>), PlanError> {
    plan.spawns.iter().try_for_each(|(name, table)| table.require_sane(name))?;
    let own = plan.spawns.iter().map(|(name, table)| (name.as_str(), table.clone()));
    let (names, tables): (Vec<&str>, Vec<SpawnTable>) = own.chain(built_in).unzip();
    let find = |name: &str, part: PlanPart| {
        names.iter().position(|&known| known == name).ok_or_else(|| {
            let hint = hint(name, names.iter().copied());
            PlanError::new(part, format!("there is no spawn table {}{hint}", quoted(name)))
        })
    };
    let usual = find(plan.spawn.as_deref().unwrap_or("none"), PlanPart::Field("spawn"))?;
    let table_of = |node: &Node| match &node.plan.spawn {
        Some(name) => find(name, PlanPart::Reference(node.name.clone(), name.clone())),
        None if node.name == plan.start => find("none", PlanPart::Whole),
        None => Ok(usual),
    };
    Ok((tables, nodes.iter().map(table_of).collect::<Result<_, _>>()?))
}
