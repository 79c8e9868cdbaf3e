//! PNG pictures of maps.

mod art;
mod band;
mod canvas;
mod contact_sheet;
mod gallery;
mod painter;
mod print;
mod sprite;
#[cfg(all(test, feature = "read-tiled"))]
mod tests;

pub use contact_sheet::ContactSheet;
pub(crate) use painter::Style;

use byow::Size;

use self::painter::{Painter, Strip};
use crate::{error::WriteError, map::Map, raster};

const MAX_TILE_SIZE: u32 = 256;
pub(crate) const MAX_SIDE: u64 = 65_535;
const MAX_PIXELS: u64 = 1 << 28;

impl Map {
    pub(crate) fn picture(&self, tile_size: u32, style: Style) -> Result<Vec<u8>, WriteError> {
        let (width, height) = picture_size(self.world.size(), tile_size, MAX_SIDE)?;
        let painter = Painter::new(tile_size as usize, style);
        Ok(raster::encode(width, height, |emit| {
            let mut strip = Strip::new(&painter, self);
            (0..height).for_each(|y| emit(strip.line(y)));
        }))
    }
}

/// The width and height in pixels of a map's picture, or the error that drawing it would give.
pub(crate) fn picture_size(
    size: Size,
    tile_size: u32,
    max_side: u64,
) -> Result<(usize, usize), WriteError> {
    let side = |tiles: i32, tile_size| u64::from(tiles.unsigned_abs()) * tile_size;
    image_size(tile_size, max_side, |tile_size| {
        (side(size.width, tile_size), side(size.height, tile_size))
    })
}

/// The width and height that `measure` gives for a tile size, if they are within the limits.
fn image_size(
    tile_size: u32,
    max_side: u64,
    measure: impl Fn(u64) -> (u64, u64),
) -> Result<(usize, usize), WriteError> {
    if !(1..=MAX_TILE_SIZE).contains(&tile_size) {
        return Err(WriteError::TileSize(tile_size));
    }
    fitted(tile_size, max_side, measure)
}

/// As [`image_size`], for a tile size that nobody asked for.
fn fitted(
    tile_size: u32,
    max_side: u64,
    measure: impl Fn(u64) -> (u64, u64),
) -> Result<(usize, usize), WriteError> {
    let fits = |&tile_size: &u32| {
        let (width, height) = measure(tile_size.into());
        width.max(height) <= max_side && width * height <= MAX_PIXELS
    };
    let (width, height) = measure(tile_size.into());
    if !fits(&tile_size) {
        let fitting = (1..tile_size.min(MAX_TILE_SIZE + 1)).rfind(fits);
        return Err(WriteError::ImageTooLarge { width, height, max_side, fitting });
    }
    Ok((width as usize, height as usize))
}
