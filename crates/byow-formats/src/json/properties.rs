//! Markers, and the properties of rooms and of the whole map.
//!
//! Unknown fields have always been passed over, so a file may use these names in a way of its own.
//! What does not have our shape is therefore a warning, and never an error.

use byow::{
    Marker, World, WorldBuilder,
    world::{Properties, Property, WorldError},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::{
    Position,
    outline::{OutlineEntry, outline_in},
    point, position,
    walk::{each, is_list},
};
use crate::error::{excerpt, first_of};

pub(crate) type Entries = serde_json::Map<String, Value>;

#[derive(Serialize, Deserialize)]
pub(super) struct MarkerEntry {
    kind: String,
    at: Position,
    /// It follows from `at`.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    room: Option<usize>,
    /// It is read apart, so that a fault in it does not lose the marker.
    #[serde(flatten, skip_deserializing)]
    outline: Option<OutlineEntry>,
    #[serde(default)]
    properties: Entries,
}

pub(super) fn marker_entry(
    marker: &Marker,
    room: Option<usize>,
    outline: Option<OutlineEntry>,
) -> MarkerEntry {
    let (kind, at) = (marker.kind.clone(), position(marker.at));
    MarkerEntry { kind, at, room, outline, properties: entries(&marker.properties) }
}

pub(crate) fn entries(properties: &Properties) -> Entries {
    properties.iter().map(|(name, property)| (name.clone(), json_of(property))).collect()
}

fn json_of(property: &Property) -> Value {
    match property {
        Property::Text(text) => text.as_str().into(),
        &Property::Integer(number) => number.into(),
        &Property::Float(number) => number.into(),
        Property::List(items) => Value::Array(items.iter().map(json_of).collect()),
        Property::Table(members) => Value::Object(entries(members)),
        other => other.as_bool().into(),
    }
}

pub(super) fn add_markers(builder: &mut WorldBuilder, list: &str, warnings: &mut Vec<String>) {
    if !is_list(list) {
        return warnings.push("`markers` is passed over: it is not a list".into());
    }
    let mut spread_left = World::MAX_MARKER_SPREAD;
    // It gives what is wrong with the outline of a marker that it adds.
    let mut add = |entry: &str| -> Result<Option<String>, String> {
        let MarkerEntry { kind, at, properties, .. } = serde_json::from_str(entry)
            .map_err(|_| "expected `kind` as text, `at` as [x, y] and `properties` as an object")?;
        let mut marker = Marker::new(kind, point(at));
        marker.properties = properties_of(properties)?;
        let size = builder.world().size();
        let outlined = outline_in(entry, marker.at, size, &mut spread_left).and_then(|outline| {
            let mut marker = marker.clone();
            marker.outline = outline;
            builder.add_marker(marker).map_err(|error| error.to_string())
        });
        let Err(problem) = outlined else { return Ok(None) };
        builder.add_marker(marker).map_err(|error| error.to_string())?;
        Ok(Some(problem))
    };
    let (mut number, mut faults) = (0, Vec::new());
    let walked = each(list, &mut |entry| {
        number += 1;
        if number > World::MAX_MARKERS {
            return Err(WorldError::TooManyMarkers.into());
        }
        faults.extend(match add(entry) {
            Ok(lost) => {
                lost.map(|it| format!("the outline of marker {number} is passed over: {it}"))
            }
            Err(problem) => Some(format!("marker {number} is passed over: {problem}")),
        });
        Ok(())
    });
    warnings.extend(first_of(faults.into_iter()));
    warnings.extend(walked.err().map(|error| format!("the last markers are passed over: {error}")));
}

/// `rooms` gives each room's id and the JSON of its properties.
pub(super) fn add_room_properties<'a>(
    builder: &mut WorldBuilder,
    rooms: impl Iterator<Item = (usize, &'a RawValue)>,
    warnings: &mut Vec<String>,
) {
    let mut add = |id, json: &RawValue| {
        let properties = properties_in(json.get())?;
        let set = |(name, value)| builder.set_room_property(id, name, value);
        properties.into_iter().try_for_each(set).map_err(|error| error.to_string())
    };
    let faults = rooms.filter_map(|(id, json)| {
        let problem = add(id, json).err()?;
        Some(format!("the properties of room {id} are passed over: {problem}"))
    });
    warnings.extend(first_of(faults));
}

/// Gives a warning if they cannot be read.
pub(super) fn add_own(builder: &mut WorldBuilder, json: &str) -> Option<String> {
    let set = |(name, value)| builder.set_property(name, value).map_err(|error| error.to_string());
    let added = properties_in(json).and_then(|all| all.into_iter().try_for_each(set));
    added.err().map(|problem| format!("`properties` is passed over: {problem}"))
}

fn properties_in(json: &str) -> Result<Properties, String> {
    properties_of(serde_json::from_str(json).map_err(|_| "expected an object")?)
}

fn property((name, json): (String, Value)) -> Result<(String, Property), String> {
    let property = match json {
        Value::String(text) => Some(text.into()),
        Value::Bool(flag) => Some(flag.into()),
        Value::Array(items) => {
            let item = |json| property((excerpt(&name), json)).map(|(_, item)| item);
            Some(Property::List(items.into_iter().map(item).collect::<Result<_, _>>()?))
        }
        Value::Object(members) => Some(Property::Table(properties_of(members)?)),
        _ => json.as_i64().map(Property::from).or(json.as_f64().map(Property::from)),
    };
    match property {
        Some(property) => Ok((name, property)),
        None => Err(format!("`{}` is null", excerpt(&name))),
    }
}

pub(crate) fn properties_of(entries: Entries) -> Result<Properties, String> {
    entries.into_iter().map(property).collect()
}
