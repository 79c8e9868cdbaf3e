//! Values and names, as a scene's text has them.

use crate::tiled::document::{Properties, Property, Value, Xy, rgba_of_hex};

pub(super) fn quoted(text: &str) -> String {
    let escaped = |it: char| match it {
        '"' | '\\' => format!("\\{it}"),
        // A string of Godot's ends at a NUL.
        '\0' => char::REPLACEMENT_CHARACTER.into(),
        _ if it.is_control() => format!("\\u{:04x}", u32::from(it)),
        _ => it.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// Its number makes it the only one of its name, and what Godot forbids in a name is left out.
pub(super) fn node_name(name: &str, number: usize) -> String {
    let plain: String =
        name.chars().take(64).filter(|&it| it.is_alphanumeric() || "-_ ".contains(it)).collect();
    format!("{}_{number}", plain.trim())
}

/// Without the noise that turning leaves in their last digits.
pub(super) fn numbers(all: impl IntoIterator<Item = f64>) -> String {
    let tidy = |number: f64| (((number * 1e6).round() as i64) as f64 / 1e6).to_string();
    Vec::from_iter(all.into_iter().map(tidy)).join(", ")
}

pub(super) fn vector(Xy { x, y }: Xy) -> String {
    format!("Vector2({})", numbers([x, y]))
}

pub(super) fn points(points: &[Xy]) -> String {
    format!("PackedVector2Array({})", numbers(points.iter().flat_map(|it| [it.x, it.y])))
}

pub(super) fn rectangle(low: Xy, high: Xy) -> String {
    points(&[low, Xy { y: low.y, ..high }, high, Xy { x: low.x, ..high }])
}

pub(super) fn colour(rgba: [f64; 4]) -> String {
    format!("Color({})", numbers(rgba))
}

pub(super) fn colour_of_hex(hex: &str) -> Option<String> {
    Some(colour(rgba_of_hex(hex)?.map(|channel| f64::from(channel) / 255.0)))
}

/// Gives the path to the node of the object with an id, if there is one.
pub(super) type PathTo<'a> = &'a dyn Fn(i64) -> Option<String>;

fn variant(property: &Property, path_to: PathTo) -> String {
    match &property.value {
        Value::Color(hex) if let Some(colour) = colour_of_hex(hex) => colour,
        Value::Text(text) | Value::Color(text) | Value::File(text) => quoted(text),
        Value::Int(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::Bool(flag) => flag.to_string(),
        Value::Object(id) => format!("NodePath({})", quoted(&path_to(*id).unwrap_or_default())),
        Value::Class(members) => dictionary(members, path_to),
        Value::List(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(|it| variant(it, path_to))).join(", "))
        }
    }
}

pub(super) fn dictionary(properties: &Properties, path_to: PathTo) -> String {
    let entry = |(name, it)| format!("{}: {}", quoted(name), variant(it, path_to));
    format!("{{{}}}", Vec::from_iter(properties.iter().map(entry)).join(", "))
}
