//! The exact text form of a world. Files as people save them are read by `byow-formats`.

use std::fmt;

use super::{Piece, Species, Tile, World, WorldError};
use crate::grid::{Grid, Point, Size};

type Meaning = (Tile, Option<Piece>);

/// The glyphs that a user's map may hold.
fn chase_glyph(glyph: char) -> Option<Meaning> {
    let piece = match glyph {
        ' ' => return Some((Tile::Nothing, None)),
        '#' => return Some((Tile::Wall, None)),
        '.' => return Some((Tile::Floor, None)),
        '+' => return Some((Tile::Door, None)),
        '@' => Piece::Avatar,
        'P' => Piece::Monster(Species::Hound),
        'k' => Piece::Key,
        '*' => Piece::PowerUp,
        '1'..='9' => Piece::Teleporter(glyph as u8 - b'0'),
        _ => return None,
    };
    Some((Tile::Floor, Some(piece)))
}

impl World {
    /// Reads the text form from rows of equal width. The world has no rooms or hallways.
    ///
    /// ```
    /// let world = byow::World::from_rows(&["#####", "#@.k+", "#####"])?;
    /// assert_eq!(world.avatar(), Some(byow::Point::new(1, 1)));
    /// # Ok::<(), byow::WorldError>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<World, WorldError> {
        World::read(rows, chase_glyph)
    }

    fn read(
        rows: &[impl AsRef<str>],
        meaning: impl Fn(char) -> Option<Meaning>,
    ) -> Result<World, WorldError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if width == 0 {
            return Err(WorldError::Empty);
        }
        if width.max(rows.len()) > Size::MAX_SIDE as usize {
            return Err(WorldError::TooLarge);
        }
        let size = Size::new(width as i32, rows.len() as i32);
        let mut world = World::new(Grid::filled(size, Tile::Nothing), Vec::new(), Vec::new());
        for (y, row) in (0..).zip(rows) {
            let mut at = Point::new(0, y);
            for glyph in row.as_ref().chars() {
                let (tile, piece) = meaning(glyph).ok_or(WorldError::UnknownGlyph(at, glyph))?;
                if at.x == size.width {
                    return Err(WorldError::Ragged(at));
                }
                world.tiles[at] = tile;
                world.pieces.extend(piece.map(|piece| (at, piece)));
                if world.pieces.len() > World::MAX_PIECES {
                    return Err(WorldError::TooManyPieces(at));
                }
                at.x += 1;
            }
            if at.x < size.width {
                return Err(WorldError::Ragged(at));
            }
        }
        Ok(world)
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

    /// As [`World::from_rows`], with the expedition's glyphs too.
    #[cfg(test)]
    pub(crate) fn sketch(rows: &[&str]) -> World {
        use Species::*;
        let meaning = |glyph| {
            let monsters = [Ambusher, Sentry, Minotaur, Boar, Shade, Warden].map(Piece::Monster);
            let piece = monsters.into_iter().chain([Piece::Gold]).find(|p| p.glyph() == glyph);
            match piece {
                Some(_) => Some((Tile::Floor, piece)),
                None if glyph == Tile::Pit.glyph() => Some((Tile::Pit, None)),
                None => chase_glyph(glyph),
            }
        };
        World::read(rows, meaning).expect("a well-formed sketch")
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.append_text(&mut text);
        f.write_str(str::from_utf8(&text).expect("glyphs are ASCII"))
    }
}
