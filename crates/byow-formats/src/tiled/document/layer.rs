//! Layers, and the tiles in them.

use serde::Serialize;

use super::{Image, Object, Properties, is_default, number};

/// The top bits of a tile's id in a map. It is flipped across its diagonal first.
pub(crate) const FLIP_ACROSS: u32 = 1 << 31;
pub(crate) const FLIP_DOWN: u32 = 1 << 30;
pub(crate) const FLIP_DIAGONAL: u32 = 1 << 29;
/// What is left of an id without its flips.
pub(crate) const ID_BITS: u32 = u32::MAX >> 4;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Layer {
    pub id: u32,
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub class: String,
    /// In tiles. Only old versions of Tiled write other than 0.
    pub x: i32,
    pub y: i32,
    /// In pixels.
    #[serde(serialize_with = "number", skip_serializing_if = "is_default")]
    pub offsetx: f64,
    #[serde(serialize_with = "number", skip_serializing_if = "is_default")]
    pub offsety: f64,
    #[serde(serialize_with = "number")]
    pub opacity: f64,
    pub visible: bool,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
    #[serde(flatten)]
    pub content: Content,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type")]
pub(crate) enum Content {
    #[serde(rename = "tilelayer")]
    Tiles(Tiles),
    #[serde(rename = "objectgroup")]
    Objects { draworder: String, objects: Vec<Object> },
    #[serde(rename = "imagelayer")]
    Image(Image),
    #[serde(rename = "group")]
    Group { layers: Vec<Layer> },
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Tiles {
    /// `None` is the map's own.
    pub width: Option<u32>,
    pub height: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Data>,
    /// An infinite map has these in place of `data`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chunks: Vec<Chunk>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

/// Ids in reading order, where 0 is no tile. What a file has packed stays so until it is gone through,
/// since a small file may hold a huge layer. Only `Ids` can be written.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Data {
    Ids(Vec<u32>),
    #[serde(skip)]
    Csv(String),
    #[serde(skip)]
    Base64 {
        text: String,
        compression: String,
    },
}

impl Layer {
    pub fn new(id: u32, name: &str, content: Content) -> Layer {
        Layer {
            id,
            name: name.into(),
            class: String::new(),
            x: 0,
            y: 0,
            offsetx: 0.0,
            offsety: 0.0,
            opacity: 1.0,
            visible: true,
            properties: Properties::default(),
            content,
        }
    }

    pub fn tiles(&self) -> Option<&Tiles> {
        if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    pub fn objects(&self) -> &[Object] {
        if let Content::Objects { objects, .. } = &self.content { objects } else { &[] }
    }

    pub fn layers(&self) -> &[Layer] {
        if let Content::Group { layers } = &self.content { layers } else { &[] }
    }
}
