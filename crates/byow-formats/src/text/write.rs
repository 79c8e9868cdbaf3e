//! A map as text.

use super::annotations;
use crate::map::Map;

impl Map {
    pub(crate) fn text(&self) -> Vec<u8> {
        let (mut text, lines) = (self.grid(), annotations::lines_of(self));
        if !lines.is_empty() {
            text.push(b'\n');
            text.extend(lines.as_bytes());
        }
        text
    }

    pub(crate) fn grid(&self) -> Vec<u8> {
        let mut text = Vec::new();
        self.world.append_text(&mut text);
        text
    }
}
