//! What a verdict on a map takes for granted.

use byow::{Floor, Piece, Species, World};

use crate::{error::ReadError, map::Map, matching, text::LETTER_SPACED};

/// Fails if the map could be read, but a verdict on it may not be of what its maker meant.
pub fn require_provable(map: &Map) -> Result<(), ReadError> {
    let is_spaced = map.warnings.iter().any(|warning| warning == LETTER_SPACED);
    let is_cut_off = |x| map.world.tiles().iter().any(|(at, it)| at.x != x && it.is_walkable());
    if is_spaced && map.world.avatar().is_some_and(|avatar| is_cut_off(avatar.x)) {
        return Err(ReadError::new(LETTER_SPACED));
    }
    matching::doubt(&map.world).map_or(Ok(()), Err)
}

/// Whether a world has a monster that rests, so that a verdict holds only for one `rest`.
pub fn rest_matters(world: &World) -> bool {
    let is_there = |&&species: &&Species| {
        world.pieces().iter().any(|&(_, piece)| piece == Piece::Monster(species))
    };
    // Only a monster in play can be asked.
    let rests = |species: &Species| {
        let pair = World::from_rows(&[format!("@{}", species.glyph())]).expect("those are glyphs");
        Floor::new(pair, 0).expect("it has an avatar").monsters()[0].rests()
    };
    Species::ALL.iter().filter(is_there).any(rests)
}
