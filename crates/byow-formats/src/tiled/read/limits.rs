//! The Tiled maps that cannot be read, and what to do about each.

use byow::{Size, WorldError};

use crate::error::excerpt;

pub(super) const EXTERNAL_TILESET: &str =
    "a tileset is in a file of its own; in Tiled's Tilesets panel, choose Embed Tileset";
pub(super) const TEMPLATE: &str =
    "an object comes from a template; in Tiled, right-click it and choose Detach";

pub(super) fn checked_size(width: u64, height: u64) -> Result<Size, String> {
    match (width.min(height), width.max(height)) {
        (0, _) => Err(WorldError::Empty.to_string()),
        (_, longest) if longest > Size::MAX_SIDE as u64 => Err(WorldError::TooLarge.to_string()),
        _ => Ok(Size::new(width as i32, height as i32)),
    }
}

pub(super) fn require_plain_grid(orientation: &str, is_infinite: bool) -> Result<(), String> {
    match orientation {
        _ if is_infinite => Err("the map is infinite; untick Infinite in its properties".into()),
        "orthogonal" => Ok(()),
        _ => Err(format!("the map's orientation is `{}`, not orthogonal", excerpt(orientation))),
    }
}

pub(super) fn require_layers_within_limit(size: Size, layers: usize) -> Result<(), String> {
    if layers as u64 * size.width as u64 * size.height as u64 > (Size::MAX_SIDE as u64).pow(2) {
        return Err("the layers together have more tiles than the limit of 8192x8192".into());
    }
    Ok(())
}
