//! Tiled's JSON: maps, tilesets and templates. Each struct here has the fields that any version of
//! Tiled has saved for a part of the document.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{
        IgnoredAny, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};
use serde_json::{Value as Json, value::RawValue};

use super::{not_a, old_terrains, part_count};
use crate::{error::ReadError, json, tiled::document::*};

pub(super) fn map_file(text: &str) -> Result<Document, ReadError> {
    part_count::of_json(text)?;
    json::parse(text)
}

/// A linked file, which must have the fields that tell its kind.
pub(super) fn file<'a, T: Deserialize<'a>>(text: &'a str, kind: &str) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Telltales {
        layers: Option<IgnoredAny>,
        tileheight: Option<IgnoredAny>,
        object: Option<IgnoredAny>,
        folders: Option<IgnoredAny>,
        #[serde(rename = "propertyTypes")]
        property_types: Option<IgnoredAny>,
    }
    if !text.trim_start().starts_with('{') {
        return Err(not_a(kind));
    }
    part_count::of_json(text)?;
    let found = match json::parse(text)? {
        Telltales { layers: Some(_), .. } => "map",
        Telltales { tileheight: Some(_), .. } => "tileset",
        Telltales { object: Some(_), .. } => "template",
        Telltales { folders: Some(_), .. } | Telltales { property_types: Some(_), .. } => "project",
        _ => "",
    };
    if found == kind { json::parse(text) } else { Err(not_a(kind)) }
}

/// Has a part of the document be read by way of its fields.
macro_rules! read_by {
    ($($part:ty: $fields:ty),*) => {$(
        impl<'de> Deserialize<'de> for $part {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$fields>::deserialize(deserializer).map(Self::from)
            }
        }
    )*};
}

read_by!(
    Layer: LayerFields, Object: ObjectFields, Tileset: TilesetFields, TerrainSet: TerrainSetFields,
    Terrain: TerrainFields, Properties: PropertiesFields
);

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct LayerFields {
    #[serde(rename = "type")]
    kind: String,
    id: u32,
    name: String,
    class: String,
    x: f64,
    y: f64,
    offsetx: f64,
    offsety: f64,
    opacity: Option<f64>,
    visible: Option<bool>,
    tintcolor: Option<String>,
    parallaxx: Option<f64>,
    parallaxy: Option<f64>,
    mode: Option<String>,
    color: Option<String>,
    repeatx: bool,
    repeaty: bool,
    properties: Properties,
    width: Option<u32>,
    height: Option<u32>,
    data: Option<Box<RawValue>>,
    chunks: Vec<ChunkFields>,
    compression: Option<String>,
    draworder: Option<String>,
    objects: Vec<Object>,
    layers: Vec<Layer>,
    image: String,
    imagewidth: u32,
    imageheight: u32,
    transparentcolor: Option<String>,
}

#[derive(Deserialize)]
struct ChunkFields {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    data: Box<RawValue>,
}

/// Between its brackets, a list of ids is CSV.
fn data(json: &str, compression: &Option<String>) -> Data {
    match json.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        Some(ids) => Data::Csv(ids.into()),
        None => Data::Base64 {
            text: serde_json::from_str(json).unwrap_or_else(|_| json.into()),
            compression: compression.clone().unwrap_or_default(),
        },
    }
}

fn image(source: String, width: u32, height: u32, trans: Option<String>) -> Option<Image> {
    let trans = trans.as_deref().and_then(Rgb::of_hex);
    (!source.is_empty()).then_some(Image { source, width, height, trans })
}

impl From<LayerFields> for Layer {
    fn from(it: LayerFields) -> Layer {
        let content = if it.kind == "tilelayer" || it.data.is_some() || !it.chunks.is_empty() {
            let chunk = |ChunkFields { x, y, width, height, data: json }| Chunk {
                x,
                y,
                width,
                height,
                data: data(json.get(), &it.compression),
            };
            let chunks = it.chunks.into_iter().map(chunk).collect();
            let data = it.data.map(|json| data(json.get(), &it.compression));
            Content::Tiles(Tiles { width: it.width, height: it.height, data, chunks })
        } else if it.kind == "imagelayer" {
            let image = image(it.image, it.imagewidth, it.imageheight, it.transparentcolor);
            Content::Image(image.unwrap_or_default())
        } else if it.kind == "group" || !it.layers.is_empty() {
            Content::Group { layers: it.layers }
        } else {
            let draworder = it.draworder.unwrap_or("topdown".into());
            Content::Objects { draworder, objects: it.objects }
        };
        Layer {
            id: it.id,
            name: it.name,
            class: it.class,
            x: it.x as i32,
            y: it.y as i32,
            offsetx: it.offsetx,
            offsety: it.offsety,
            opacity: it.opacity.unwrap_or(1.0),
            visible: it.visible.unwrap_or(true),
            effects: Effects {
                tintcolor: it.tintcolor,
                parallaxx: it.parallaxx,
                parallaxy: it.parallaxy,
                mode: it.mode,
                color: it.color,
                repeatx: it.repeatx,
                repeaty: it.repeaty,
            },
            properties: it.properties,
            content,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct ObjectFields {
    id: u32,
    name: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    class: Option<String>,
    template: String,
    gid: Option<u32>,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    rotation: Option<f64>,
    visible: Option<bool>,
    opacity: Option<f64>,
    ellipse: bool,
    capsule: bool,
    point: bool,
    polygon: Option<Vec<Xy>>,
    polyline: Option<Vec<Xy>>,
    text: Option<Box<Text>>,
    properties: Properties,
}

fn kind(class: Option<String>, kind: Option<String>) -> String {
    class.filter(|class| !class.is_empty()).or(kind).unwrap_or_default()
}

impl From<ObjectFields> for Object {
    fn from(it: ObjectFields) -> Object {
        let shapes = [
            it.polygon.map(Shape::Polygon),
            it.polyline.map(Shape::Polyline),
            it.text.map(Shape::Text),
            it.ellipse.then_some(Shape::Ellipse),
            it.capsule.then_some(Shape::Capsule),
            it.point.then_some(Shape::Point),
        ];
        Object {
            id: it.id,
            name: it.name.unwrap_or_default(),
            kind: kind(it.class, it.kind),
            template: it.template,
            gid: it.gid,
            at: Xy { x: it.x, y: it.y },
            width: it.width,
            height: it.height,
            rotation: it.rotation,
            visible: it.visible,
            opacity: it.opacity,
            shape: shapes.into_iter().flatten().next().unwrap_or_default(),
            properties: it.properties,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct TilesetFields {
    firstgid: u32,
    source: String,
    name: String,
    class: String,
    tilewidth: u32,
    tileheight: u32,
    margin: u32,
    spacing: u32,
    tilecount: u32,
    columns: u32,
    image: String,
    imagewidth: u32,
    imageheight: u32,
    transparentcolor: Option<String>,
    backgroundcolor: String,
    objectalignment: String,
    tilerendersize: String,
    fillmode: String,
    tileoffset: Xy,
    transformations: Transformations,
    properties: Properties,
    tiles: Option<Entries<u32, TileFields, TileFields>>,
    tileproperties: BTreeMap<u32, Properties>,
    terrains: Vec<Terrain>,
    wangsets: Vec<TerrainSet>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct TileFields {
    id: u32,
    #[serde(rename = "type")]
    kind: Option<String>,
    class: Option<String>,
    probability: Option<f64>,
    image: String,
    imagewidth: u32,
    imageheight: u32,
    x: u32,
    y: u32,
    width: Option<u32>,
    height: Option<u32>,
    properties: Properties,
    objectgroup: Option<Box<Layer>>,
    animation: Vec<Frame>,
    terrain: Option<[i32; 4]>,
}

impl From<TilesetFields> for Tileset {
    fn from(it: TilesetFields) -> Tileset {
        let (mut tiles, mut corners) = (BTreeMap::new(), Vec::new());
        let mut add = |id, it: TileFields| {
            corners.extend(it.terrain.map(|its| (id, its)));
            let part = |(width, height)| Part { x: it.x, y: it.y, width, height };
            let tile = Tile {
                kind: kind(it.class, it.kind),
                probability: it.probability,
                image: image(it.image, it.imagewidth, it.imageheight, None),
                part: it.width.zip(it.height).map(part),
                properties: it.properties,
                objectgroup: it.objectgroup,
                animation: it.animation,
            };
            tiles.insert(id, tile);
        };
        match it.tiles {
            Some(Entries::List(list)) => list.into_iter().for_each(|tile| add(tile.id, tile)),
            Some(Entries::ByKey(by_id)) => by_id.into_iter().for_each(|(id, tile)| add(id, tile)),
            None => {}
        }
        for (id, properties) in it.tileproperties {
            tiles.entry(id).or_default().properties = properties;
        }
        Tileset {
            firstgid: it.firstgid,
            source: it.source,
            name: it.name,
            class: it.class,
            tilewidth: it.tilewidth,
            tileheight: it.tileheight,
            margin: it.margin,
            spacing: it.spacing,
            tilecount: it.tilecount,
            columns: it.columns,
            image: image(it.image, it.imagewidth, it.imageheight, it.transparentcolor),
            backgroundcolor: it.backgroundcolor,
            objectalignment: it.objectalignment,
            tilerendersize: it.tilerendersize,
            fillmode: it.fillmode,
            tileoffset: it.tileoffset,
            transformations: it.transformations,
            properties: it.properties,
            tiles,
            wangsets: old_terrains::of_corners(it.terrains, &corners)
                .into_iter()
                .chain(it.wangsets)
                .collect(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct TerrainSetFields {
    name: String,
    class: String,
    #[serde(rename = "type")]
    kind: String,
    tile: Option<i32>,
    properties: Properties,
    colors: Vec<Terrain>,
    edgecolors: Vec<Terrain>,
    cornercolors: Vec<Terrain>,
    wangtiles: Vec<TerrainTile>,
}

impl From<TerrainSetFields> for TerrainSet {
    fn from(it: TerrainSetFields) -> TerrainSet {
        let mut set = TerrainSet {
            name: it.name,
            class: it.class,
            kind: it.kind.parse().unwrap_or_default(),
            tile: it.tile.unwrap_or(-1),
            properties: it.properties,
            colors: it.colors,
            wangtiles: it.wangtiles,
        };
        old_terrains::unite(&mut set, it.edgecolors, it.cornercolors);
        set
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct TerrainFields {
    name: String,
    class: String,
    color: Option<String>,
    tile: Option<i32>,
    probability: Option<f64>,
    properties: Properties,
}

impl From<TerrainFields> for Terrain {
    fn from(it: TerrainFields) -> Terrain {
        let old = old_terrains::terrain(it.name, it.tile.unwrap_or(-1));
        Terrain {
            class: it.class,
            color: it.color.unwrap_or(old.color),
            probability: it.probability.unwrap_or(old.probability),
            properties: it.properties,
            ..old
        }
    }
}

/// Properties, or the members of a class in a project.
type PropertiesFields = Option<Entries<String, PropertyFields, Json>>;

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct PropertyFields {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    #[serde(alias = "propertyType")]
    propertytype: String,
    value: Json,
}

impl From<PropertiesFields> for Properties {
    fn from(entries: PropertiesFields) -> Properties {
        let typed = |it: PropertyFields| {
            (it.name, Property { value: value(&it.kind, it.value), propertytype: it.propertytype })
        };
        match entries {
            Some(Entries::List(list)) => list.into_iter().map(typed).collect(),
            Some(Entries::ByKey(by_name)) => by_name.into_iter().map(untyped).collect(),
            None => Properties::default(),
        }
    }
}

fn untyped((name, json): (String, Json)) -> (String, Property) {
    (name, value("", json).into())
}

fn value(kind: &str, json: Json) -> Value {
    match json {
        Json::Null => Value::Text(String::new()),
        Json::Bool(flag) => Value::Bool(flag),
        Json::String(text) => Value::of_text(kind, text),
        Json::Number(number) => {
            let kind = if ["float", "object"].contains(&kind) { kind } else { "int" };
            Value::of_text(kind, number.to_string())
        }
        Json::Object(members) => Value::Class(members.into_iter().map(untyped).collect()),
        Json::Array(items) => Value::List(items.into_iter().map(item).collect()),
    }
}

/// An item of a list has its type beside its value, unless the list was exported without types.
fn item(mut json: Json) -> Property {
    let text = |name| json.get(name).and_then(Json::as_str).unwrap_or_default().to_string();
    let (kind, propertytype) = (text("type"), text("propertytype"));
    let own = json.get_mut("value").filter(|_| !kind.is_empty()).map(Json::take);
    Property { value: value(&kind, own.unwrap_or(json)), propertytype }
}

/// A list, which Tiled 1.1 and earlier saved as an object.
enum Entries<Key, Listed, Keyed> {
    List(Vec<Listed>),
    ByKey(BTreeMap<Key, Keyed>),
}

impl<'de, K, L, V> Deserialize<'de> for Entries<K, L, V>
where
    K: Deserialize<'de> + Ord,
    L: Deserialize<'de>,
    V: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // An untagged enum would copy it all first, and lose the line of a fault.
        struct Either<T>(PhantomData<T>);

        impl<'de, K, L, V> Visitor<'de> for Either<Entries<K, L, V>>
        where
            K: Deserialize<'de> + Ord,
            L: Deserialize<'de>,
            V: Deserialize<'de>,
        {
            type Value = Entries<K, L, V>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(Entries::List)
            }

            fn visit_map<A: MapAccess<'de>>(self, by_key: A) -> Result<Self::Value, A::Error> {
                BTreeMap::deserialize(MapAccessDeserializer::new(by_key)).map(Entries::ByKey)
            }
        }
        deserializer.deserialize_any(Either::<Self>(PhantomData))
    }
}
