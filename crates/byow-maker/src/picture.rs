//! The pictures that the page shows: of a map, and of the phases that led to it.

use byow::{Blueprint, Tile, WorldBuilder};
use byow_formats::{Map, tileset::SPRITE_SIZE};

use crate::{draft::Draft, route::with_route};

/// Tiles shrink to keep a picture within this many pixels a side.
const LONGEST_SIDE: u32 = 4096;

/// A PNG file and its caption.
pub struct Picture {
    pub caption: String,
    pub png: Vec<u8>,
}

pub(crate) fn png(map: &Map) -> Vec<u8> {
    let size = map.world.size();
    let fitting = LONGEST_SIDE / size.width.max(size.height).unsigned_abs();
    // Art at any other size would blur; smaller tiles are flat colours.
    let tile_size = if fitting >= SPRITE_SIZE { SPRITE_SIZE } else { fitting.clamp(1, 4) };
    map.to_png(tile_size).expect("any world fits at a pixel a tile")
}

/// Only what a seed deals has any.
pub(crate) fn phases(draft: &Draft) -> Vec<Picture> {
    let picture = |caption: &str, map: &Map| Picture { caption: caption.into(), png: png(map) };
    let Map { world, seed, options, .. } = &draft.map;
    if let Some(chase) = &draft.chase {
        let walled = world.tiles().map(|&tile| if tile == Tile::Door { Tile::Wall } else { tile });
        let bare = WorldBuilder::new(walled).expect("it is the size of a world").build();
        return vec![
            picture("lay out a floor", &Map::new(bare)),
            picture("place the door and the pieces", &draft.map),
            picture(
                &format!("prove it winnable, in {} turns", chase.par()),
                &with_route(draft.map.clone(), Some(chase)).expect("it was dealt with a line"),
            ),
        ];
    }
    let made = seed.zip(Blueprint::new(options).ok()).filter(|_| draft.mode.is_some());
    let phases = made.map(|(seed, blueprint)| blueprint.phases(seed)).unwrap_or_default();
    phases.into_iter().map(|phase| picture(phase.name, &Map::new(phase.world))).collect()
}
