//! Layers, and the tiles in them.

use serde::Serialize;

use super::{Image, Object, Properties, is_default, number, rgba_of_hex};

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
    /// In pixels. pytiled-parser refuses a layer that has one without the other.
    #[serde(serialize_with = "number")]
    pub offsetx: f64,
    #[serde(serialize_with = "number")]
    pub offsety: f64,
    #[serde(serialize_with = "number")]
    pub opacity: f64,
    pub visible: bool,
    #[serde(flatten)]
    pub effects: Effects,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
    #[serde(flatten)]
    pub content: Content,
}

/// What most layers leave unsaid about how they are drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Effects {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tintcolor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parallaxx: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parallaxy: Option<f64>,
    /// How it blends with what is under it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// Of its objects' shapes, in the editor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    /// Of its image.
    #[serde(skip_serializing_if = "is_default")]
    pub repeatx: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub repeaty: bool,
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

impl Content {
    /// Unpacked tiles, in reading order.
    pub fn of_ids(width: u32, height: u32, ids: Vec<u32>) -> Content {
        let (width, height, data) = (Some(width), Some(height), Some(Data::Ids(ids)));
        Content::Tiles(Tiles { width, height, data, chunks: Vec::new() })
    }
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
            effects: Effects::default(),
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

    /// None, unless it is of tiles that are whole and unpacked.
    pub fn ids(&self) -> &[u32] {
        if let Some(Tiles { data: Some(Data::Ids(ids)), .. }) = self.tiles() { ids } else { &[] }
    }

    /// Itself, and then each layer within it.
    pub fn and_inner(&self) -> Vec<&Layer> {
        [self].into_iter().chain(self.layers().iter().flat_map(Layer::and_inner)).collect()
    }

    /// Visits what [`Layer::and_inner`] gives.
    pub fn edit_all(&mut self, edit: &mut impl FnMut(&mut Layer)) {
        edit(self);
        if let Content::Group { layers } = &mut self.content {
            layers.iter_mut().for_each(|inner| inner.edit_all(edit));
        }
    }

    /// Its objects, from the bottom up.
    pub fn objects_as_drawn(&self) -> Vec<&Object> {
        let mut objects = Vec::from_iter(self.objects());
        if !matches!(&self.content, Content::Objects { draworder, .. } if draworder == "index") {
            objects.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        }
        objects
    }

    /// Red, green, blue and alpha from 0 to 1, which its tint and its opacity multiply its colours by.
    pub fn shade(&self) -> [f64; 4] {
        let tint = self.effects.tintcolor.as_deref().and_then(rgba_of_hex);
        let [red, green, blue, alpha] = tint.unwrap_or([255; 4]).map(|it| f64::from(it) / 255.0);
        [red, green, blue, alpha * self.opacity.clamp(0.0, 1.0)]
    }

    /// Changes the path of each image, and of each file that a property names.
    pub fn rebase(&mut self, rebased: &dyn Fn(&str) -> String) {
        self.edit_all(&mut |layer| {
            layer.properties.rebase(rebased);
            match &mut layer.content {
                Content::Objects { objects, .. } => {
                    objects.iter_mut().for_each(|object| object.properties.rebase(rebased))
                }
                Content::Image(image) => image.rebase(rebased),
                Content::Tiles(_) | Content::Group { .. } => {}
            }
        });
    }
}
