//! byow's pixel art, as one sheet of 16x16 sprites.
//!
//! Sprites are numbered from 0 in reading order, and a sprite keeps its number for good; new ones
//! come after the last. Tiles are opaque; pieces are drawn over them. The art itself may be retouched between releases.
//!
//! ```
//! use byow::{Point, World};
//! use byow_formats::tileset::{self, COLUMNS, SPRITE_SIZE};
//!
//! let world = World::from_rows(&["###", "#@#", "###"])?;
//! let corner = tileset::tile_sprite(Point::new(0, 0), |at| world.tile(at)).unwrap();
//! let (left, top) = (corner % COLUMNS * SPRITE_SIZE, corner / COLUMNS * SPRITE_SIZE);
//! assert_eq!((left, top), (80, 32));
//! assert!(tileset::png().starts_with(b"\x89PNG"));
//! # Ok::<(), byow::world::WorldError>(())
//! ```

mod actor_art;
pub(crate) mod bitmap;
pub(crate) mod font;
mod ground_art;
mod item_art;
mod level_art;
mod marker_art;
pub(crate) mod palette;
mod sheet;
pub(crate) mod wall;
mod wall_art;

use byow::{Piece, Point, Tile, World};

pub(crate) use self::sheet::{COUNT, Subject, sprite_of, sprites};
use self::{
    bitmap::{Bitmap, SIDE},
    palette::CLEAR,
    sheet::{
        ENTRANCE, ENTRANCE_SPRITE, FIRST_KEY_KIND, FIRST_LOCK, FIRST_LOCK_KEY, FIRST_MARKER,
        FIRST_WALL, KEY_KINDS,
    },
    wall::Shape,
};
use crate::{names::Meaning, raster};

/// The width and height of a sprite, in pixels.
pub const SPRITE_SIZE: u32 = SIDE as u32;

/// The sprites in a row of the sheet.
pub const COLUMNS: u32 = 15;

/// The red, green and blue to show where there is [`Tile::Nothing`].
pub const BACKGROUND: [u8; 3] = palette::rgb(palette::VOID);

/// The name that [`Map::write`](crate::Map::write) gives the sheet in a Tiled map or a Godot scene.
pub const FILE_NAME: &str = "byow-tiles.png";

/// The floors come first on the sheet; see [`floor_variant`].
const SHADED_FLOOR: u32 = 4;

/// The sheet, as a PNG file with transparency.
pub fn png() -> Vec<u8> {
    png_of(&bitmaps())
}

/// As [`png()`], at another size in pixels.
#[cfg(feature = "unstable-bindings")]
pub(crate) fn stretched_png(size: [u32; 2]) -> Vec<u8> {
    let (mut own, [width, height]) = (Vec::new(), size.map(|side| side as usize));
    emit_sheet(&bitmaps(), &mut |pixels| own.extend_from_slice(pixels));
    let lines = Vec::from_iter(own.chunks((COLUMNS * SPRITE_SIZE) as usize));
    let nearest = |at: usize, of: usize, among: usize| (2 * at + 1) * among / (2 * of);
    crate::raster::encode(width, height, |emit| {
        for line in (0..height).map(|y| lines[nearest(y, height, lines.len())]) {
            emit(&Vec::from_iter((0..width).map(|x| line[nearest(x, width, line.len())])));
        }
    })
}

/// The pixels of [`png()`] in reading order, as red, green, blue and alpha, for a texture.
pub fn rgba() -> Vec<u8> {
    let mut bytes = Vec::new();
    emit_sheet(&bitmaps(), &mut |pixels| {
        for &pixel in pixels {
            bytes.extend(palette::rgb(pixel));
            bytes.push(if pixel == CLEAR { 0 } else { u8::MAX });
        }
    });
    bytes
}

fn bitmaps() -> Vec<Bitmap> {
    sprites().map(|(_, bitmap)| bitmap).collect()
}

fn png_of(bitmaps: &[Bitmap]) -> Vec<u8> {
    let rows = bitmaps.len().div_ceil(COLUMNS as usize);
    raster::encode(COLUMNS as usize * SIDE, rows * SIDE, |emit| emit_sheet(bitmaps, emit))
}

fn emit_sheet(bitmaps: &[Bitmap], emit: raster::Emit) {
    for shelf in bitmaps.chunks(COLUMNS as usize) {
        for y in 0..SIDE {
            let line = |column: usize| shelf.get(column).map_or([CLEAR; SIDE], |art| art[y]);
            (0..COLUMNS as usize).for_each(|column| emit(&line(column)));
        }
    }
}

/// The sprite of the tile at a position, or `None` for [`Tile::Nothing`].
///
/// `tile` is asked about that position and the eight around it, which may be outside the grid.
/// Walls take their shape from their neighbours, and floors vary with the position.
pub fn tile_sprite(at: Point, tile: impl Fn(Point) -> Tile) -> Option<u32> {
    let is_wall = |at| tile(at) == Tile::Wall;
    match tile(at) {
        Tile::Wall => Some(FIRST_WALL + Shape::at(at, is_wall).index() as u32),
        Tile::Floor if is_wall(Point::new(at.x, at.y - 1)) => Some(SHADED_FLOOR),
        Tile::Floor => Some(floor_variant(at)),
        Tile::Nothing => None,
        other => Some(sprite_of(Meaning::Ground(other))),
    }
}

/// The sprite of a piece. A teleporter numbered outside 1 to 9 gets the nearest.
pub fn piece_sprite(piece: Piece) -> u32 {
    sprite_of(Meaning::Piece(piece))
}

/// The sprite of a marker. The landmarks of the built-in rooms, such as `altar`, and an `entrance` have their own, and
/// every other kind shares one.
pub fn marker_sprite(kind: &str) -> u32 {
    let own = marker_art::MARKERS.iter().position(|(its, _)| its.eq_ignore_ascii_case(kind));
    if kind.eq_ignore_ascii_case(ENTRANCE) {
        ENTRANCE_SPRITE
    } else {
        FIRST_MARKER + own.unwrap_or(0) as u32
    }
}

/// The usual spelling of a marker's kind, if it is one of those with a sprite of their own.
pub(crate) fn furniture(kind: &str) -> Option<&'static str> {
    marker_art::MARKERS[1..]
        .iter()
        .map(|&(its, _)| its)
        .chain([ENTRANCE])
        .find(|its| its.eq_ignore_ascii_case(kind))
}

/// The sprite of a lock or of its key in the colour of a [name](byow::World::name). Any other sprite
/// stays as it is.
pub fn named_sprite(sprite: u32, name: &str) -> u32 {
    let has_hues = [FIRST_LOCK, FIRST_LOCK_KEY].contains(&sprite);
    if has_hues { sprite + level_art::hue(name) as u32 } else { sprite }
}

/// As [`named_sprite`], for a name of a world. A key of the kind `switch` or `ability` looks like one.
pub fn sprite_in(world: &World, sprite: u32, name: &str) -> u32 {
    key_sprite(world.key_noun(name), name)
        .filter(|_| sprite == FIRST_LOCK_KEY)
        .unwrap_or(named_sprite(sprite, name))
}

/// The sprite of a key of some kind in the colour of a name, if that kind has one of its own.
pub fn key_sprite(kind: &str, name: &str) -> Option<u32> {
    let index = KEY_KINDS.iter().position(|(its, _)| its.eq_ignore_ascii_case(kind))?;
    Some(FIRST_KEY_KIND + (index * level_art::HUE_COUNT + level_art::hue(name)) as u32)
}

/// The name of the colour of a lock's or a key's sprite, unless it is that of the ones with no name.
#[cfg(feature = "read-tiled")]
pub(crate) fn colour_of_sprite(sprite: u32) -> Option<&'static str> {
    let hue = |first| {
        sprite.checked_sub(first).filter(|hue| (1..level_art::HUE_COUNT as u32).contains(hue))
    };
    hue(FIRST_LOCK).or(hue(FIRST_LOCK_KEY)).map(|hue| level_art::HUES[hue as usize].0[0])
}

/// The red, green and blue of the locks and keys of a name. A name that holds a colour, such as
/// `red-2`, has that one.
pub fn name_colour(name: &str) -> [u8; 3] {
    palette::rgb(level_art::middle_colour(level_art::hue(name)))
}

/// A number for each position, in no visible pattern. Its high bits are the best mixed.
pub(crate) fn scatter(at: Point) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d)
}

/// Mostly plain flagstones, with the others scattered among them.
fn floor_variant(at: Point) -> u32 {
    match scatter(at) >> 28 {
        0..=2 => 1,
        3 => 2,
        4 => 3,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_has_a_sprite_and_the_released_ones_keep_their_numbers() {
        let shown: Vec<_> = sprites().map(|(subject, _)| subject.meaning()).collect();
        let glyphs: String = shown.iter().flatten().map(|meaning| meaning.glyph()).collect();
        assert!(glyphs.starts_with(&format!(".....+^@Pk*$%ASMBHW123456789{}", "#".repeat(47))));
        for meaning in Meaning::all().skip(2) {
            assert_eq!(shown[named_sprite(sprite_of(meaning), "pink") as usize], Some(meaning));
        }
        assert_eq!((shown[marker_sprite("coffin") as usize], shown.len()), (None, COUNT as usize));
    }

    #[test]
    fn a_sheet_may_end_in_the_middle_of_a_row() {
        let file = png_of(&[[[CLEAR; SIDE]; SIDE]; 76]);
        let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        assert_eq!(reader.info().size(), (240, 96));
    }
}
