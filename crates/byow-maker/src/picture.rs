//! The pictures that the page shows: of a map, and of the phases that led to it.

use byow::{Blueprint, SolveOptions, Tile, Verdict, WorldBuilder};
use byow_formats::{Format, Map, WriteOptions, tileset::SPRITE_SIZE};
use serde::Serialize;

use crate::{artwork::Artwork, draft::Draft};

/// Tiles shrink to keep a picture within this many pixels a side.
const LONGEST_SIDE: u32 = 4096;
/// A maker's tiles shrink to keep it within this many in all, which a phone has the memory for.
const MOST_PAINTED_PIXELS: u64 = 1 << 25;
const LARGEST_TILE_SIZE: u64 = 256;

/// How a level's picture is drawn.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Looks {
    /// Whether the level has art of its maker's, even if that is not shown.
    pub has_art: bool,
    pub is_painted: bool,
    /// The width and height of a tile in that art or in ours, in pixels.
    pub tile: [u32; 2],
    /// Why it is not painted, though that is asked for.
    pub why_plain: Option<String>,
    pub lacks_images: bool,
}

/// A PNG file and its caption.
pub struct Picture {
    pub caption: String,
    pub png: Vec<u8>,
}

/// A PNG file. Art that cannot be drawn gives way to our own.
pub(crate) fn of(draft: &Draft) -> (Vec<u8>, Looks) {
    let wanted = draft.art.as_ref().filter(|art| !art.is_plain);
    let mut looks = Looks {
        has_art: draft.art.is_some(),
        is_painted: false,
        tile: [SPRITE_SIZE; 2],
        why_plain: None,
        lacks_images: wanted.is_some_and(|art| !art.missing.is_empty()),
    };
    match wanted.map(|art| (painted(draft, art), art.tile)) {
        Some((Ok(png), tile)) => return (png, Looks { is_painted: true, tile, ..looks }),
        Some((Err(why), _)) => looks.why_plain = Some(why),
        None => {}
    }
    (plain(draft.level.map()), looks)
}

fn painted(draft: &Draft, art: &Artwork) -> Result<Vec<u8>, String> {
    if let Some(lack) = art.lack() {
        return Err(lack);
    }
    let tiles = draft.level.world().tiles().cells().len() as u64;
    let [width, height] = art.tile.map(u64::from);
    let fitting = (MOST_PAINTED_PIXELS / tiles * width / height.max(1)).isqrt().max(1);
    let mut options = WriteOptions::default();
    options.tile_size = (fitting < width).then_some(fitting.min(LARGEST_TILE_SIZE) as u32);
    draft.level.export(Format::Png, &options).map_err(|error| error.to_string())
}

fn plain(map: &Map) -> Vec<u8> {
    let size = map.world.size();
    let fitting = LONGEST_SIDE / size.width.max(size.height).unsigned_abs();
    // Art at any other size would blur; smaller tiles are flat colours.
    let tile_size = if fitting >= SPRITE_SIZE { SPRITE_SIZE } else { fitting.clamp(1, 4) };
    let mut options = WriteOptions::default();
    (options.tile_size, options.plain) = (Some(tile_size), true);
    map.write_with(Format::Png, &options).expect("any world fits at a pixel a tile")
}

/// Only what a seed deals has any.
pub(crate) fn phases(draft: &Draft) -> Vec<Picture> {
    let picture = |caption: &str, map: &Map| Picture { caption: caption.into(), png: plain(map) };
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
