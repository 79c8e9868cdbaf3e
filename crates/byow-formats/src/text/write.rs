//! A map as text.

use crate::map::Map;

impl Map {
    pub(crate) fn text(&self) -> Vec<u8> {
        self.grid()
    }

    pub(crate) fn grid(&self) -> Vec<u8> {
        let mut text = Vec::new();
        self.world.append_text(&mut text);
        text
    }
}
