//! The exact text form of a world. Files as people save them are read by `byow-formats`.

use std::fmt;

use super::{Piece, Tile, World, WorldBuilder, WorldError};
use crate::grid::{Grid, Point, Size};

impl World {
    /// Reads the text form from rows of equal width. The world has no rooms or hallways.
    ///
    /// ```
    /// let world = byow::World::from_rows(&["#####", "#@.k+", "#####"])?;
    /// assert_eq!(world.avatar(), Some(byow::Point::new(1, 1)));
    /// # Ok::<(), byow::world::WorldError>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<World, WorldError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if width.max(rows.len()) > Size::MAX_SIDE as usize {
            return Err(WorldError::TooLarge);
        }
        let size = Size::new(width as i32, rows.len() as i32);
        let mut builder = WorldBuilder::new(Grid::new(size, Tile::Floor))?;
        for (y, row) in (0..).zip(rows) {
            let mut at = Point::new(0, y);
            for glyph in row.as_ref().chars() {
                let edit = match Tile::from_glyph(glyph) {
                    Some(tile) => builder.set_tile(at, tile),
                    None => {
                        let unknown = WorldError::UnknownGlyph(at, glyph);
                        builder.place(at, Piece::from_glyph(glyph).ok_or(unknown)?)
                    }
                };
                if at.x == size.width {
                    return Err(WorldError::Ragged(at));
                }
                edit?;
                at.x += 1;
            }
            if at.x < size.width {
                return Err(WorldError::Ragged(at));
            }
        }
        Ok(builder.build())
    }

    /// Appends the text form to `out`: the same bytes as `Display`, with no allocation of its own.
    pub fn append_text(&self, out: &mut Vec<u8>) {
        let (start, line) = (out.len(), self.size().width as usize + 1);
        out.resize(start + line * self.size().height as usize, b'\n');
        for (glyphs, row) in out[start..].chunks_exact_mut(line).zip(self.tiles.rows()) {
            glyphs.iter_mut().zip(row).for_each(|(glyph, &tile)| *glyph = tile as u8);
        }
        for &(at, piece) in &self.pieces {
            out[start + at.y as usize * line + at.x as usize] = piece.glyph() as u8;
        }
    }

    #[cfg(test)]
    pub(crate) fn sketch(rows: &[&str]) -> World {
        World::from_rows(rows).expect("a well-formed sketch")
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.append_text(&mut text);
        f.write_str(str::from_utf8(&text).expect("glyphs are ASCII"))
    }
}
