//! Tilesets, their tiles and their terrains.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};
use strum::{Display, EnumString};

use super::{Image, Layer, Properties, Xy, is_default, number};

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Tileset {
    pub firstgid: u32,
    /// The file that has all the rest, if the map does not.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub source: String,
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub class: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: u32,
    pub spacing: u32,
    pub tilecount: u32,
    pub columns: u32,
    /// With none, each tile has an image of its own.
    #[serde(flatten)]
    pub image: Option<Image>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub backgroundcolor: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub objectalignment: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tilerendersize: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub fillmode: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tileoffset: Xy,
    #[serde(skip_serializing_if = "is_default")]
    pub transformations: Transformations,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
    /// By id. Only those that have something to say are there.
    #[serde(serialize_with = "with_ids")]
    pub tiles: BTreeMap<u32, Tile>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wangsets: Vec<TerrainSet>,
}

/// How its tiles may be changed to make the shapes that a terrain lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Transformations {
    pub hflip: bool,
    pub vflip: bool,
    pub rotate: bool,
    pub preferuntransformed: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Tile {
    /// Tiled 1.9 called it the class.
    #[serde(rename = "type", skip_serializing_if = "String::is_empty")]
    pub kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probability: Option<f64>,
    #[serde(flatten)]
    pub image: Option<Image>,
    /// The part of its own image that it shows.
    #[serde(flatten)]
    pub part: Option<Part>,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
    /// Its collision shapes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objectgroup: Option<Box<Layer>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub animation: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Part {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Frame {
    pub tileid: u32,
    pub duration: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct TerrainSet {
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub class: String,
    #[serde(rename = "type")]
    pub kind: TerrainKind,
    /// The one that stands for it in the editor, or -1.
    pub tile: i32,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
    pub colors: Vec<Terrain>,
    pub wangtiles: Vec<TerrainTile>,
}

/// Which of a tile's marks count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TerrainKind {
    Corner,
    Edge,
    #[default]
    Mixed,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Terrain {
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub class: String,
    pub color: String,
    pub tile: i32,
    #[serde(serialize_with = "number")]
    pub probability: f64,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TerrainTile {
    pub tileid: u32,
    /// For each side and corner, clockwise from above: a terrain's number from 1, or 0.
    pub wangid: [u8; 8],
}

fn with_ids<S: Serializer>(tiles: &BTreeMap<u32, Tile>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Entry<'a> {
        id: u32,
        #[serde(flatten)]
        tile: &'a Tile,
    }
    serializer.collect_seq(tiles.iter().map(|(&id, tile)| Entry { id, tile }))
}

impl Tileset {
    /// Changes the path of each file that a property names.
    pub fn rebase_properties(&mut self, rebased: &dyn Fn(&str) -> String) {
        self.properties.rebase(rebased);
        for tile in self.tiles.values_mut() {
            tile.properties.rebase(rebased);
            if let Some(Layer { content: super::Content::Objects { objects, .. }, .. }) =
                tile.objectgroup.as_deref_mut()
            {
                objects.iter_mut().for_each(|shape| shape.properties.rebase(rebased));
            }
        }
        for set in &mut self.wangsets {
            set.properties.rebase(rebased);
            set.colors.iter_mut().for_each(|terrain| terrain.properties.rebase(rebased));
        }
    }
}

impl Tile {
    pub fn has_collision(&self) -> bool {
        self.objectgroup.as_ref().is_some_and(|shapes| !shapes.objects().is_empty())
    }
}
