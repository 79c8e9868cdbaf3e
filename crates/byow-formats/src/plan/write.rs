//! A plan as a maker would write it.

use std::ops::RangeInclusive;

use byow::{
    Plan,
    plan::{Link, RoomPlan, Spawn},
    world::{Properties, Property},
};
use toml::Value;

/// A field's name and, unless it is at its default, its value as TOML.
type Field<'a> = (&'a str, Option<String>);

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
    let mut text = lines([
        ("start", Some(quoted(&plan.start))),
        ("goal", Some(quoted(&plan.goal))),
        ("width", (plan.width != 1).then(|| plan.width.to_string())),
        ("consumed", names(&plan.consumed)),
        ("spawn", plan.spawn.as_deref().map(quoted)),
        ("links", Some(column(plan.links.iter().map(link)))),
    ]);
    if !plan.rooms.is_empty() {
        text += &format!(
            "\n[rooms]\n{}",
            lines(plan.rooms.iter().map(|(name, it)| (name.as_str(), Some(room(it)))))
        );
    }
    for (name, table) in &plan.spawns {
        let fields = [
            ("count", Some(range(&table.count))),
            ("entries", Some(column(table.entries.iter().map(spawn)))),
        ];
        text += &format!("\n[spawns.{}]\n{}", key(name), lines(fields));
    }
    text
}

fn link(link: &Link) -> String {
    inline([
        ("rooms", Some(Value::from(link.rooms.clone()).to_string())),
        ("lock", link.lock.as_deref().map(quoted)),
        ("one-way", link.one_way.then(|| "true".into())),
        ("width", link.width.map(|width| width.to_string())),
    ])
}

fn room(room: &RoomPlan) -> String {
    let template = match &room.templates[..] {
        [only] => Some(quoted(only)),
        all => names(all),
    };
    inline([
        ("keys", names(&room.keys)),
        ("template", template),
        ("spawn", room.spawn.as_deref().map(quoted)),
        ("optional", (room.chance != 100).then(|| room.chance.to_string())),
        ("run", (room.run != (1..=1)).then(|| range(&room.run))),
        ("level", room.level.map(|level| level.to_string())),
        ("properties", properties(&room.properties)),
    ])
}

fn spawn(spawn: &Spawn) -> String {
    inline([
        ("kind", Some(quoted(&spawn.kind))),
        ("weight", Some(spawn.weight.to_string())),
        ("depth", (spawn.depth != (0..=u32::MAX)).then(|| range(&spawn.depth))),
        ("properties", properties(&spawn.properties)),
    ])
}

fn value(property: &Property) -> String {
    match property {
        Property::Text(text) => quoted(text),
        &Property::Integer(number) => number.to_string(),
        &Property::Float(number) => Value::from(number).to_string(),
        Property::List(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(value)).join(", "))
        }
        Property::Table(members) => properties(members).unwrap_or("{}".into()),
        other => other.as_bool().unwrap_or_default().to_string(),
    }
}

fn properties(properties: &Properties) -> Option<String> {
    let fields = properties.iter().map(|(name, property)| (name.as_str(), Some(value(property))));
    (!properties.is_empty()).then(|| inline(fields))
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

fn key(name: &str) -> String {
    let is_bare =
        !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    // TOML's own writer may choose triple quotes, which a key cannot have. JSON's strings are
    // TOML's too, but for one character.
    let quoted = || serde_json::Value::from(name).to_string().replace('\u{7f}', "\\u007f");
    if is_bare { name.into() } else { quoted() }
}

fn names(names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| Value::from(names.to_vec()).to_string())
}

fn range(range: &RangeInclusive<u32>) -> String {
    match (*range.start(), *range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, u32::MAX) => format!("\"{low}-\""),
        (low, high) => format!("\"{low}-{high}\""),
    }
}

fn pairs<'a>(fields: impl IntoIterator<Item = Field<'a>>) -> Vec<String> {
    fields
        .into_iter()
        .filter_map(|(name, value)| Some(format!("{} = {}", key(name), value?)))
        .collect()
}

fn lines<'a>(fields: impl IntoIterator<Item = Field<'a>>) -> String {
    pairs(fields).join("\n") + "\n"
}

fn inline<'a>(fields: impl IntoIterator<Item = Field<'a>>) -> String {
    format!("{{ {} }}", pairs(fields).join(", "))
}

fn column(entries: impl Iterator<Item = String>) -> String {
    format!("[\n{}]", entries.map(|entry| format!("  {entry},\n")).collect::<String>())
}
