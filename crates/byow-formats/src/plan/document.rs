//! The fields of a plan's file, and what each becomes.

use std::{collections::BTreeMap, ops::RangeInclusive};

use byow::{
    Plan, Template,
    plan::{PlanPart, RoomPlan, Spawn, SpawnTable, Thickness},
    world::{Properties, Property},
};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::{PlanFile, templates::Templates};
use crate::{encoding::outside_fence, error::ReadError, legend::Legend};

type Named<T> = BTreeMap<Spanned<String>, T>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: Option<Spanned<u32>>,
    start: Spanned<String>,
    goal: Spanned<String>,
    links: Vec<Spanned<LinkEntry>>,
    #[serde(default)]
    rooms: Named<RoomEntry>,
    consumed: Option<Spanned<Names>>,
    width: Option<Spanned<u32>>,
    spawn: Option<Spanned<String>>,
    #[serde(default)]
    spawns: Named<TableEntry>,
    templates: Option<Spanned<String>>,
    #[serde(default)]
    template: Named<Tuning>,
    turn: Option<bool>,
    mirror: Option<bool>,
    legend: Option<Spanned<String>>,
    #[serde(rename = "widest-door", alias = "widest_door")]
    widest_door: Option<Spanned<u32>>,
    corridors: Option<Spanned<String>>,
    terrain: Option<Spanned<String>>,
    thickness: Option<Spanned<ThicknessEntry>>,
}

/// What is left out is one tile.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { top = 3, side = 1, bottom = 1 }")]
struct ThicknessEntry {
    top: Option<u32>,
    side: Option<u32>,
    bottom: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a link such as { rooms = [\"gate\", \"hall\"] }")]
struct LinkEntry {
    rooms: Vec<Spanned<String>>,
    lock: Option<String>,
    #[serde(default, rename = "one-way", alias = "one_way")]
    one_way: bool,
    width: Option<u32>,
    socket: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a room such as { keys = [\"red\"] }")]
struct RoomEntry {
    #[serde(default)]
    keys: Names,
    template: Option<Spanned<Names>>,
    spawn: Option<Spanned<String>>,
    optional: Option<Chance>,
    run: Option<Range>,
    level: Option<i32>,
    #[serde(default)]
    properties: BTreeMap<String, Plain>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `entries`")]
struct TableEntry {
    count: Option<Range>,
    entries: Vec<SpawnEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an entry such as { kind = \"rat\", weight = 3 }")]
struct SpawnEntry {
    kind: String,
    weight: Option<u32>,
    depth: Option<Range>,
    #[serde(default)]
    properties: BTreeMap<String, Plain>,
}

/// What a plan says of a template.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `weight`, `turn` or `mirror`")]
pub(super) struct Tuning {
    weight: Option<u32>,
    turn: Option<bool>,
    mirror: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(try_from = "Value")]
struct Names(Vec<String>);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Chance(u32);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Range(RangeInclusive<u32>);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Plain(Property);

impl TryFrom<Value> for Names {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Names, Self::Error> {
        let list = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        let names: Option<_> = list.iter().map(|name| name.as_str().map(String::from)).collect();
        names.map(Names).ok_or("expected a name in quotes, or a list of them")
    }
}

impl TryFrom<Value> for Chance {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Chance, Self::Error> {
        match value {
            Value::Boolean(is_optional) => Ok(Chance(if is_optional { 50 } else { 100 })),
            Value::Integer(percent @ 0..=100) => Ok(Chance(percent as u32)),
            _ => {
                Err("expected true, or the percentage of levels that have the room, from 0 to 100")
            }
        }
    }
}

impl TryFrom<Value> for Range {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Range, Self::Error> {
        let text = value.as_str().map(String::from).or(value.as_integer().map(|it| it.to_string()));
        let range = text.and_then(|text| {
            let (low, high) = text.split_once('-').unwrap_or((&text, &text));
            let high = if high.trim().is_empty() { u32::MAX } else { high.trim().parse().ok()? };
            Some(low.trim().parse().ok()?..=high)
        });
        range.map(Range).ok_or("expected a whole number, or a range in quotes such as \"2-4\"")
    }
}

impl TryFrom<Value> for Plain {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Plain, Self::Error> {
        Ok(Plain(match value {
            Value::String(text) => text.into(),
            Value::Integer(number) => number.into(),
            Value::Float(number) => number.into(),
            Value::Boolean(flag) => flag.into(),
            _ => return Err("a property is text, a number, true or false"),
        }))
    }
}

impl Tuning {
    pub fn has_no_weight(&self) -> bool {
        self.weight == Some(0)
    }

    pub fn applied_to(&self, mut template: Template) -> Template {
        template.weight = self.weight.unwrap_or(template.weight);
        template.turn = self.turn.unwrap_or(template.turn);
        template.mirror = self.mirror.unwrap_or(template.mirror);
        template
    }
}

fn properties(entries: BTreeMap<String, Plain>) -> Properties {
    entries.into_iter().map(|(name, Plain(value))| (name, value)).collect()
}

impl RoomEntry {
    /// The names of its templates and its spawn table, each with where its field's value starts.
    fn references(&self) -> Vec<(String, usize)> {
        let templates = self.template.iter().flat_map(|names| {
            names.get_ref().0.iter().map(|name| (name.clone(), names.span().start))
        });
        let spawn = self.spawn.iter().map(|name| (name.get_ref().clone(), name.span().start));
        templates.chain(spawn).collect()
    }
}

impl From<RoomEntry> for RoomPlan {
    fn from(entry: RoomEntry) -> RoomPlan {
        let mut room = RoomPlan::default();
        room.templates = entry.template.map_or(Vec::new(), |it| it.into_inner().0);
        (room.keys, room.spawn) = (entry.keys.0, entry.spawn.map(Spanned::into_inner));
        room.chance = entry.optional.map_or(room.chance, |it| it.0);
        room.run = entry.run.map_or(room.run, |it| it.0);
        (room.level, room.properties) = (entry.level, properties(entry.properties));
        room
    }
}

impl From<TableEntry> for SpawnTable {
    fn from(table: TableEntry) -> SpawnTable {
        let row = |entry: SpawnEntry| {
            let mut spawn = Spawn::new(entry.kind, entry.weight.unwrap_or(1));
            spawn.depth = entry.depth.map_or(spawn.depth, |it| it.0);
            spawn.properties = properties(entry.properties);
            spawn
        };
        SpawnTable::new(
            table.count.map_or(1..=1, |it| it.0),
            table.entries.into_iter().map(row).collect(),
        )
    }
}

/// Where each part starts.
#[derive(Default)]
struct Offsets(BTreeMap<PlanPart, usize>);

impl Offsets {
    fn note<T>(&mut self, part: PlanPart, value: Spanned<T>) -> T {
        self.0.entry(part).or_insert(value.span().start);
        value.into_inner()
    }

    fn field<T>(&mut self, name: &'static str, value: Spanned<T>) -> T {
        self.note(PlanPart::Field(name), value)
    }

    fn name(&mut self, part: impl Fn(String) -> PlanPart, name: Spanned<String>) -> String {
        self.note(part(name.get_ref().clone()), name)
    }
}

pub(super) fn read(text: &str) -> Result<PlanFile, ReadError> {
    let document: Document = toml::from_str(text).map_err(|error| explain(text, &error))?;
    let mut offsets = Offsets::default();
    let mut plan =
        Plan::new(offsets.field("start", document.start), offsets.field("goal", document.goal));
    for (index, entry) in document.links.into_iter().enumerate() {
        let entry = offsets.note(PlanPart::Link(index), entry);
        let link =
            plan.link(entry.rooms.into_iter().map(|name| offsets.name(PlanPart::Mention, name)));
        (link.lock, link.one_way, link.width) = (entry.lock, entry.one_way, entry.width);
        link.socket = entry.socket;
    }
    for (room, entry) in document.rooms {
        let part = |name| PlanPart::Reference(room.get_ref().clone(), name);
        offsets.0.extend(entry.references().into_iter().map(|(name, start)| (part(name), start)));
        plan.rooms.insert(offsets.name(PlanPart::Room, room), entry.into());
    }
    for (name, table) in document.spawns {
        plan.spawns.insert(offsets.name(PlanPart::Spawns, name), table.into());
    }
    plan.consumed = document.consumed.map_or(Vec::new(), |it| offsets.field("consumed", it).0);
    plan.version = document.version.map_or(plan.version, |it| offsets.field("version", it));
    let refusal = |name: &'static str, offsets: &Offsets, problem: String| {
        ReadError::at_offset(text, offsets.0[&PlanPart::Field(name)], problem)
    };
    plan.width = match document.width.map(|it| offsets.field("width", it)) {
        Some(0) => {
            return Err(refusal(
                "width",
                &offsets,
                format!("a corridor's width is from 1 to {}, not 0", Plan::MAX_WIDTH),
            ));
        }
        Some(width) => width,
        None if plan.version > 1 => Plan::AS_ITS_DOORS,
        None => plan.width,
    };
    plan.widest_door = document.widest_door.map(|it| offsets.field("widest-door", it));
    plan.spawn = document.spawn.map(|it| offsets.field("spawn", it));
    plan.thickness = document.thickness.map(|it| {
        let ThicknessEntry { top, side, bottom } = offsets.field("thickness", it);
        Thickness { top: top.unwrap_or(1), side: side.unwrap_or(1), bottom: bottom.unwrap_or(1) }
    });
    let corridors = document.corridors.map(|it| offsets.field("corridors", it));
    let terrain = document.terrain.map(|it| offsets.field("terrain", it));
    let legend = document.legend.map(|it| offsets.field("legend", it).parse::<Legend>());
    let legend = legend
        .transpose()
        .map_err(|error| refusal("legend", &offsets, error.to_string()))?
        .unwrap_or_default();
    let newer = [
        ("corridors", corridors.is_some(), "`corridors`"),
        (
            "legend",
            legend.needs_version_2(),
            "a legend's `socket`, `way-in`, `way-out` or `walkable`",
        ),
    ];
    if let Some((name, _, what)) = newer.into_iter().find(|it| it.1 && plan.version == 1) {
        return Err(refusal(name, &offsets, format!("{what} needs `version = 2`")));
    } else if terrain.is_some() && corridors.is_none() {
        return Err(refusal(
            "terrain",
            &offsets,
            "`terrain` needs a tileset in `corridors`".into(),
        ));
    }
    let folder = document.templates.map(|it| offsets.field("templates", it));
    let named =
        |(name, tuning)| (offsets.name(|name| PlanPart::Template(name, None), name), tuning);
    Ok(PlanFile {
        plan,
        text: text.into(),
        lines_above: 0,
        legend,
        corridors,
        terrain,
        usual: Tuning { weight: None, turn: document.turn, mirror: document.mirror },
        tunings: document.template.into_iter().map(named).collect(),
        templates: Templates::default(),
        folder: folder.map(|it| if it.is_empty() { ".".into() } else { it }),
        offsets: offsets.0,
    })
}

/// Names the likely cause, where the parser's words would not lead to it.
fn explain(text: &str, error: &toml::de::Error) -> ReadError {
    if let Some((place, problem)) = outside_fence(text) {
        return ReadError::at(place, problem);
    }
    let offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let line = text[..offset].rsplit('\n').next().unwrap_or_default().to_string()
        + text[offset..].lines().next().unwrap_or_default();
    let message: String = error.message().chars().take(300).filter(|it| !it.is_control()).collect();
    let advice = match message.strip_prefix("missing field ") {
        Some(field @ ("`start`" | "`goal`" | "`links`")) => {
            return ReadError::new(format!(
                "the plan has no {field}; it goes above the first [table]"
            ));
        }
        _ if line.contains(['“', '”', '‘', '’']) => "; use plain quotes, not curly ones",
        _ if line.contains(|it: char| it.is_whitespace() && !it.is_ascii()) => {
            "; this line has what only looks like a space"
        }
        _ if line.contains('\0') => "; save it as UTF-8",
        _ if line.contains('\\') => "; write a folder with / in place of \\",
        _ if line.trim().starts_with("[templates") => {
            "; the table is [template], and `templates` is a folder"
        }
        _ if line.trim().starts_with("[spawn") && !line.contains("spawns") => {
            "; tables are [spawns.NAME], and `spawn` names one"
        }
        _ if message.contains("expected a room") && !line.contains('{') => {
            "; a field of the whole plan goes above the first [table]"
        }
        _ if text.trim_start().starts_with('{') => "; a plan is TOML, not JSON",
        _ => "",
    };
    ReadError::at_offset(text, offset, format!("{message}{advice}"))
}
