//! A plan as a maker would write it.

use std::ops::RangeInclusive;

use byow::{
    Plan,
    plan::{Link, RoomPlan, Spawn, SpawnTable, Thickness},
    world::{Properties, Property},
};
use toml_edit::{Array, DocumentMut, InlineTable, Table, Value};

/// The file that [`PlanFile`](crate::PlanFile) reads as this plan. Its templates are files of their own,
/// and are left out.
///
/// ```
/// let mut plan = byow::Plan::new("gate", "tomb");
/// plan.link(["gate", "tomb"]).one_way = true;
/// let file: byow_formats::PlanFile = byow_formats::plan_to_toml(&plan).parse()?;
/// assert_eq!(file.plan()?, plan);
/// # Ok::<(), byow_formats::ReadError>(())
/// ```
pub fn plan_to_toml(plan: &Plan) -> String {
    let usual_width = if plan.version == 1 { 1 } else { Plan::AS_ITS_DOORS };
    let mut file = fields([
        ("version", (plan.version != 1).then(|| number(plan.version))),
        ("start", Some(Value::from(&plan.start))),
        ("goal", Some(Value::from(&plan.goal))),
        ("width", (plan.width != usual_width).then(|| number(plan.width))),
        ("widest-door", plan.widest_door.map(number)),
        ("thickness", plan.thickness.map(thickness)),
        ("consumed", names(&plan.consumed)),
        ("spawn", plan.spawn.as_ref().map(Value::from)),
        ("links", Some(column(plan.links.iter().map(link)))),
    ])
    .into_table();
    let rooms = plan.rooms.iter().map(|(name, it)| (name, room(it)));
    let spawns = plan.spawns.iter().map(|(name, it)| (name, spawn_table(it)));
    for (name, mut table) in [("rooms", Table::from_iter(rooms)), ("spawns", spawns.collect())] {
        // So that a table with no values of its own has no heading.
        table.set_implicit(true);
        file.insert(name, table.into());
    }
    DocumentMut::from(file).to_string()
}

fn thickness(Thickness { top, side, bottom }: Thickness) -> Value {
    [("top", top), ("side", side), ("bottom", bottom)]
        .into_iter()
        .map(|(name, it)| (name, number(it)))
        .collect()
}

fn link(link: &Link) -> InlineTable {
    fields([
        ("rooms", Some(Value::from_iter(&link.rooms))),
        ("lock", link.lock.as_ref().map(Value::from)),
        ("one-way", link.one_way.then(|| true.into())),
        ("width", link.width.map(number)),
        ("socket", link.socket.as_ref().map(Value::from)),
    ])
}

fn room(room: &RoomPlan) -> InlineTable {
    let template = match &room.templates[..] {
        [only] => Some(only.into()),
        all => names(all),
    };
    fields([
        ("keys", names(&room.keys)),
        ("template", template),
        ("spawn", room.spawn.as_ref().map(Value::from)),
        ("optional", (room.chance != 100).then(|| number(room.chance))),
        ("run", (room.run != (1..=1)).then(|| range(&room.run))),
        ("level", room.level.map(number)),
        ("properties", properties(&room.properties)),
    ])
}

fn spawn_table(table: &SpawnTable) -> Table {
    let entries = column(table.entries.iter().map(spawn));
    Table::from_iter([("count", range(&table.count)), ("entries", entries)])
}

fn spawn(spawn: &Spawn) -> InlineTable {
    fields([
        ("kind", Some(Value::from(&spawn.kind))),
        ("weight", Some(number(spawn.weight))),
        ("depth", (spawn.depth != (0..=u32::MAX)).then(|| range(&spawn.depth))),
        ("properties", properties(&spawn.properties)),
    ])
}

fn value(property: &Property) -> Value {
    match property {
        Property::Text(text) => text.into(),
        &Property::Integer(number) => number.into(),
        &Property::Float(number) => number.into(),
        Property::List(items) => items.iter().map(value).collect(),
        Property::Table(members) => members.iter().map(|(name, it)| (name, value(it))).collect(),
        other => other.as_bool().unwrap_or_default().into(),
    }
}

fn properties(all: &Properties) -> Option<Value> {
    (!all.is_empty()).then(|| all.iter().map(|(name, it)| (name, value(it))).collect())
}

fn names(names: &[String]) -> Option<Value> {
    (!names.is_empty()).then(|| names.iter().collect())
}

fn number(number: impl Into<i64>) -> Value {
    number.into().into()
}

fn range(range: &RangeInclusive<u32>) -> Value {
    match (*range.start(), *range.end()) {
        (low, high) if low == high => number(low),
        (low, u32::MAX) => format!("{low}-").into(),
        (low, high) => format!("{low}-{high}").into(),
    }
}

/// A field at its default is `None`, and is left out.
fn fields<const N: usize>(fields: [(&str, Option<Value>); N]) -> InlineTable {
    fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// A list with a line for each entry.
fn column(entries: impl Iterator<Item = InlineTable>) -> Value {
    let mut list = Array::from_iter(entries.map(|it| Value::from(it).decorated("\n  ", "")));
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    list.into()
}
