//! What a verdict on a map takes for granted.

use crate::{error::ReadError, map::Map, matching, text::LETTER_SPACED};

impl Map {
    /// Fails if the map could be read, but a verdict on it may not be of what its maker meant.
    pub fn require_provable(&self) -> Result<(), ReadError> {
        let is_spaced = self.warnings.iter().any(|warning| warning == LETTER_SPACED);
        let is_cut_off =
            |x| self.world.tiles().iter().any(|(at, it)| at.x != x && it.is_walkable());
        if is_spaced && self.world.avatar().is_some_and(|avatar| is_cut_off(avatar.x)) {
            return Err(ReadError::new(LETTER_SPACED));
        }
        matching::risk(&self.world).map_or(Ok(()), Err)
    }
}
