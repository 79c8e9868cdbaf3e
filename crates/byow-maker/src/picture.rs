//! The pictures that the page shows: of a map, and of the phases that led to it.

use byow::{Blueprint, SolveOptions, Tile, Verdict, WorldBuilder};
use byow_formats::{Format, Map, WriteOptions, tileset::SPRITE_SIZE};

use crate::draft::Draft;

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
    let mut options = WriteOptions::default();
    options.tile_size = Some(tile_size);
    map.write_with(Format::Png, &options).expect("any world fits at a pixel a tile")
}

/// Only what a seed deals has any.
pub(crate) fn phases(draft: &Draft) -> Vec<Picture> {
    let picture = |caption: &str, map: &Map| Picture { caption: caption.into(), png: png(map) };
    let (level, Map { world, seed, options, .. }) = (&draft.level, draft.level.map());
    if level.kind().has_par()
        && let Ok(proof) = level.prove(SolveOptions::default())
        && let (Verdict::Winnable(line), Ok(routed)) = (&proof.verdict, level.with_route(&proof))
    {
        let walled = world.tiles().map(|&tile| if tile.is_exit() { Tile::Wall } else { tile });
        let bare = WorldBuilder::new(walled).expect("it is the size of a world").build();
        return vec![
            picture("lay out a floor", &Map::new(bare)),
            picture("place the door and the pieces", level.map()),
            picture(&format!("prove it winnable, in {} turns", line.turns()), routed.map()),
        ];
    }
    let made = seed.zip(Blueprint::new(options).ok()).filter(|_| level.kind().mode().is_some());
    let phases = made.map(|(seed, blueprint)| blueprint.phases(seed)).unwrap_or_default();
    phases.into_iter().map(|phase| picture(phase.name, &Map::new(phase.world))).collect()
}
