//! The fields of Tiled's files that are read.

use std::{collections::BTreeMap, fmt};

use byow::Property;
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, SeqAccess, Visitor, value::SeqAccessDeserializer},
};
use serde_json::Value;

use super::xml;
use crate::{error::ReadError, json};

/// A file in either syntax. `root` is what it must be: a `map`, a `tileset` or a `template`.
pub(super) fn parse<T: DeserializeOwned>(text: &str, root: &str) -> Result<T, ReadError> {
    if !text.trim_start().starts_with('<') {
        return json::parse(with_few_parts(text)?);
    }
    serde_json::from_str(with_few_parts(&xml::to_json(text, root)?)?).map_err(|error| {
        let message = error.to_string();
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        ReadError::new(format!("bad Tiled {root}: {problem:.200}"))
    })
}

/// The three bytes of an empty object take hundreds in memory.
fn with_few_parts(json: &str) -> Result<&str, ReadError> {
    const TOO_MANY: &str =
        "it has more than the limit of 4 million layers, objects, points and properties";
    let parts = json.bytes().filter(|&byte| byte == b'{').count();
    if parts <= 4_000_000 { Ok(json) } else { Err(ReadError::new(TOO_MANY)) }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Document {
    pub orientation: Option<String>,
    pub infinite: bool,
    pub width: u64,
    pub height: u64,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub properties: Properties,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub class: String,
    pub offsetx: f64,
    pub offsety: f64,
    /// In tiles. Only old versions of Tiled write other than 0.
    pub x: f64,
    pub y: f64,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub encoding: String,
    pub compression: String,
    pub properties: Properties,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

pub(super) enum Data {
    Ids(Vec<u32>),
    /// CSV or base64.
    Text(String),
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Data, D::Error> {
        // An untagged enum would first copy every id into 32 bytes.
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("tile ids or base64")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Text(text.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, ids: A) -> Result<Data, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(ids)).map(Data::Ids)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

/// What is `None` comes from its template, if it has one.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub name: Option<String>,
    pub template: Option<String>,
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub ellipse: Option<bool>,
    pub polygon: Option<Vec<Xy>>,
    pub polyline: Option<Vec<Xy>>,
    pub properties: Properties,
}

/// In pixels.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct Xy {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub name: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub objectalignment: String,
    pub tileoffset: Xy,
    pub tiles: Tiles,
    /// Where Tiled 1.1 and earlier kept them in JSON.
    pub tileproperties: BTreeMap<u32, Properties>,
    pub wangsets: Vec<Terrains>,
}

/// By id.
#[derive(Default, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Tiles(pub BTreeMap<u32, TileEntry>);

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TileEntry {
    id: u32,
    #[serde(rename = "type")]
    kind: String,
    class: String,
    pub properties: Properties,
    /// The part of its image that it shows, or else the image's own.
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub probability: Option<f64>,
    objectgroup: Option<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Terrains {
    pub colors: Vec<Terrain>,
    pub wangtiles: Vec<TerrainTile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Terrain {
    pub name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TerrainTile {
    pub tileid: u32,
    /// For each side and corner, clockwise from above: a terrain's number from 1, or 0.
    pub wangid: Vec<u64>,
}

/// Those that a marker can hold, which a class is not.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Properties(pub byow::Properties);

impl From<Value> for Properties {
    fn from(value: Value) -> Properties {
        let typed = |mut entry: Value| {
            let value = entry.get_mut("value")?.take();
            let float = value.as_f64().filter(|_| entry["type"] == "float");
            Some((entry["name"].as_str()?.to_string(), float.map_or(value, Value::from)))
        };
        let entries = match value {
            Value::Array(list) => list.into_iter().filter_map(typed).collect(),
            Value::Object(by_name) => by_name,
            _ => serde_json::Map::new(),
        };
        Properties(entries.into_iter().filter_map(|entry| json::property(entry).ok()).collect())
    }
}

impl Properties {
    /// Whatever its type.
    pub fn text(&self, name: &str) -> Option<String> {
        self.0.get(name).map(text_of)
    }
}

pub(super) fn text_of(property: &Property) -> String {
    match property {
        Property::Text(text) => text.clone(),
        Property::Integer(number) => number.to_string(),
        Property::Float(number) => number.to_string(),
        other => other.as_bool().unwrap_or_default().to_string(),
    }
}

impl TryFrom<Value> for Tiles {
    type Error = serde_json::Error;

    fn try_from(value: Value) -> serde_json::Result<Tiles> {
        if value.is_object() {
            return serde_json::from_value(value).map(Tiles);
        }
        let list: Vec<TileEntry> = serde_json::from_value(value)?;
        Ok(Tiles(list.into_iter().map(|entry| (entry.id, entry)).collect()))
    }
}

impl TileEntry {
    /// Tiled 1.9 called it the class.
    pub fn kind(&self) -> &str {
        if self.kind.is_empty() { &self.class } else { &self.kind }.trim()
    }

    pub fn has_collision(&self) -> bool {
        self.objectgroup.as_ref().is_some_and(|shapes| !shapes.objects.is_empty())
    }
}

impl Object {
    pub fn kind(&self) -> &str {
        let given = [&self.kind, &self.class].into_iter().flatten().find(|it| !it.is_empty());
        given.map_or("", |kind| kind.trim())
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    /// The least that its name, properties and points would take in a file.
    pub fn least_bytes(&self) -> usize {
        let properties = self.properties.0.iter();
        let text = properties.map(|(name, it)| name.len() + it.as_text().map_or(0, str::len));
        let points = [&self.polygon, &self.polyline].into_iter().flatten().map(|it| 3 * it.len());
        self.name().len() + text.chain(points).sum::<usize>()
    }

    /// With what it leaves out taken from its template's object, but for the tile.
    pub fn over(&self, base: &Object) -> Object {
        let (own, base) = (self.clone(), base.clone());
        let kind = Some(if self.kind().is_empty() { base.kind() } else { self.kind() }.into());
        Object {
            kind,
            name: own.name.or(base.name),
            width: own.width.or(base.width),
            height: own.height.or(base.height),
            rotation: own.rotation.or(base.rotation),
            ellipse: own.ellipse.or(base.ellipse),
            polygon: own.polygon.or(base.polygon),
            polyline: own.polyline.or(base.polyline),
            properties: Properties(base.properties.0.into_iter().chain(own.properties.0).collect()),
            ..own
        }
    }
}
