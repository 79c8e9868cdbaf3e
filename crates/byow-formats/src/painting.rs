//! A level in its maker's own art.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use byow::{Point, Size};

use crate::{
    error::WriteError,
    pixels::image_fault,
    tiled::document::{Layer, Tileset},
};

/// The bytes of each image by its path from the plan's folder, or why it could not be opened.
pub(crate) type Images = BTreeMap<String, Result<Arc<[u8]>, String>>;

/// A level in its maker's own art: the layers of its rooms, and corridors to match.
#[derive(Clone, Debug)]
pub struct Painting {
    /// In pixels.
    pub(crate) tile: Size,
    pub(crate) background: Option<String>,
    /// Each is embedded, in the order of its `firstgid`. Every path is from the plan's folder.
    pub(crate) tilesets: Vec<Tileset>,
    /// From the bottom up. Those of tiles are unpacked, and as large as the level. Objects have ids of their
    /// own and no template, and layers have no ids yet.
    pub(crate) layers: Vec<Layer>,
    /// Above that of every object.
    pub(crate) next_object_id: u32,
    pub(crate) images: Arc<Images>,
    /// The tiles whose gold, stairs or exit the art shows already.
    pub(crate) drawn_tiles: BTreeSet<Point>,
    /// The indices of the world's markers that are in `layers` already.
    pub(crate) drawn_markers: BTreeSet<usize>,
}

impl Painting {
    /// The width and height of a tile, in pixels.
    pub fn tile_size(&self) -> Size {
        self.tile
    }

    /// The images that it is drawn with, as paths from the plan's folder.
    pub fn images(&self) -> impl Iterator<Item = &str> {
        self.images.keys().map(String::as_str)
    }

    /// Fails if one of its images could not be opened. Only a picture needs their pixels, but an engine
    /// will miss them in any other export.
    pub fn require_images(&self) -> Result<(), WriteError> {
        let fault = |(path, bytes): (&String, &Result<_, String>)| {
            Some(image_fault(path, bytes.as_ref().err()?))
        };
        self.images.iter().find_map(fault).map_or(Ok(()), Err)
    }
}
