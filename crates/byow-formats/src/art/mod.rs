//! A maker's painted rooms, and levels that are painted to match.

mod collection;
mod corridors;
mod furniture;
mod learned;
mod level_cells;
mod paint;
mod room;
mod secret_layers;
mod shapes;
mod slots;
mod stamp;
mod terrain;
mod thickness;
mod window;

use std::{collections::BTreeMap, sync::Arc};

use byow::{Size, plan::Thickness};
pub(crate) use collection::{Collection, Sample};
#[cfg(feature = "unstable-bindings")]
pub(crate) use paint::Origins;
pub(crate) use paint::Painting;
#[cfg(feature = "read-tiled")]
pub(crate) use room::count_by_cell;
pub(crate) use room::{RoomArt, RoomLayer, RoomObject, Shown, Spot};

use self::{corridors::Corridors, room::Room, slots::Slot};
use crate::{error::WriteError, pixels::image_fault, tiled::document::Tileset};

/// The bytes of each image by its path from the plan's folder, or why it could not be opened.
pub(crate) type Images = BTreeMap<String, Result<Arc<[u8]>, String>>;

/// The art of a plan's painted rooms, with what its corridors are painted in. Its [levels](crate::Level::art)
/// are exported in it.
#[derive(Debug)]
pub struct Art {
    /// In pixels.
    tile: Size,
    background: Option<String>,
    render_order: Option<String>,
    /// Each is embedded, in the order of its `firstgid`. Every path is from the plan's folder.
    tilesets: Vec<Tileset>,
    images: Arc<Images>,
    /// The layers of every level, from the bottom up.
    slots: Vec<Slot>,
    /// By the name of their template.
    rooms: BTreeMap<String, Room>,
    corridors: Corridors,
    /// Whether the plan's layout leaves room for its walls.
    is_spaced: bool,
}

impl Art {
    /// The width and height of a tile, in pixels.
    pub fn tile_size(&self) -> Size {
        self.tile
    }

    pub(crate) fn has_type(&self, kind: &str) -> bool {
        let mut tiles = self.tilesets.iter().flat_map(|set| set.tiles.values());
        tiles.any(|tile| tile.kind.trim().to_lowercase() == kind.to_lowercase())
    }

    /// A room that lacks most of the layers that its doors are painted in.
    pub(crate) fn odd_room(&self) -> Option<&str> {
        let painted = Vec::from_iter(self.corridors.slots());
        let is_odd = |room: &room::Room| {
            2 * painted.iter().filter(|slot| room.slots.contains(slot)).count() < painted.len()
        };
        let (name, _) = self.rooms.iter().find(|it| is_odd(it.1))?;
        self.rooms.values().any(|room| !is_odd(room)).then_some(name)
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

/// The thicker of the two on each side.
fn thicker(a: Thickness, b: Thickness) -> Thickness {
    Thickness { top: a.top.max(b.top), side: a.side.max(b.side), bottom: a.bottom.max(b.bottom) }
}
