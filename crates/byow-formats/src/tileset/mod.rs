//! byow's pixel art, as one sheet of 16x16 sprites.
//!
//! Sprites are numbered from 0 in reading order, and a sprite keeps its number for good. Tiles are
//! opaque; pieces are drawn over them. The art itself may be retouched between releases.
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
//! # Ok::<(), byow::WorldError>(())
//! ```

mod actor_art;
pub(crate) mod bitmap;
pub(crate) mod font;
mod ground_art;
mod item_art;
pub(crate) mod palette;
mod wall;
mod wall_art;

use byow::{Piece, Point, Species, Tile};

use self::{
    bitmap::{Bitmap, SIDE},
    wall::Shape,
};
use crate::raster;

/// The width and height of a sprite, in pixels.
pub const SPRITE_SIZE: u32 = SIDE as u32;

/// The sprites in a row of the sheet.
pub const COLUMNS: u32 = 15;

/// The red, green and blue to show where there is [`Tile::Nothing`].
pub const BACKGROUND: [u8; 3] = palette::rgb(palette::VOID);

const GROUND: [(Tile, &Bitmap); 7] = [
    (Tile::Floor, &ground_art::FLAGSTONE),
    (Tile::Floor, &ground_art::WORN),
    (Tile::Floor, &ground_art::CRACKED),
    (Tile::Floor, &ground_art::COBBLES),
    (Tile::Floor, &ground_art::SHADED),
    (Tile::Door, &ground_art::DOOR),
    (Tile::Pit, &ground_art::PIT),
];
const SHADED_FLOOR: u32 = 4;
const DOOR: u32 = 5;
const PIT: u32 = 6;

const PIECES: [(Piece, &Bitmap); 12] = [
    (Piece::Avatar, &actor_art::AVATAR),
    (Piece::Monster(Species::Hound), &actor_art::HOUND),
    (Piece::Key, &item_art::KEY),
    (Piece::PowerUp, &item_art::POWER_UP),
    (Piece::Gold, &item_art::GOLD),
    (Piece::Snare, &item_art::SNARE),
    (Piece::Monster(Species::Ambusher), &actor_art::AMBUSHER),
    (Piece::Monster(Species::Sentry), &actor_art::SENTRY),
    (Piece::Monster(Species::Minotaur), &actor_art::MINOTAUR),
    (Piece::Monster(Species::Boar), &actor_art::BOAR),
    (Piece::Monster(Species::Shade), &actor_art::SHADE),
    (Piece::Monster(Species::Warden), &actor_art::WARDEN),
];

const FIRST_PIECE: u32 = GROUND.len() as u32;
const FIRST_TELEPORTER: u32 = FIRST_PIECE + PIECES.len() as u32;
const FIRST_WALL: u32 = FIRST_TELEPORTER + 9;
pub(crate) const COUNT: u32 = FIRST_WALL + Shape::ALL.len() as u32;
pub(crate) const ROWS: u32 = COUNT.div_ceil(COLUMNS);

/// The sheet, as a PNG file with transparency.
pub fn png() -> Vec<u8> {
    let (width, height) = (COLUMNS as usize * SIDE, ROWS as usize * SIDE);
    let bitmaps: Vec<Bitmap> = sprites().map(|(_, bitmap)| bitmap).collect();
    raster::encode(width, height, |emit| {
        for shelf in bitmaps.chunks(COLUMNS as usize) {
            (0..SIDE).for_each(|y| shelf.iter().for_each(|bitmap| emit(&bitmap[y])));
        }
    })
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
        Tile::Door => Some(DOOR),
        Tile::Pit => Some(PIT),
        _ => None,
    }
}

/// The sprite of a piece. A teleporter numbered outside 1 to 9 gets the nearest.
pub fn piece_sprite(piece: Piece) -> u32 {
    match piece {
        Piece::Teleporter(pair) => FIRST_TELEPORTER + u32::from(pair.clamp(1, 9)) - 1,
        _ => FIRST_PIECE + PIECES.iter().position(|&(drawn, _)| drawn == piece).unwrap_or(0) as u32,
    }
}

/// Mostly plain flagstones, with the others scattered in no visible pattern.
fn floor_variant(at: Point) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    match (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 28 {
        0..=2 => 1,
        3 => 2,
        4 => 3,
        _ => 0,
    }
}

/// What a sprite shows.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Ground(Tile),
    Piece(Piece),
    Wall(Shape),
}

/// Every sprite, in the order of the sheet.
pub(crate) fn sprites() -> impl Iterator<Item = (Subject, Bitmap)> {
    let ground = GROUND.into_iter().map(|(tile, art)| (Subject::Ground(tile), *art));
    let pieces = (PIECES.into_iter().map(|(piece, art)| (piece, *art)))
        .chain((1..=9).map(|pair| (Piece::Teleporter(pair), teleporter(pair))))
        .map(|(piece, art)| (Subject::Piece(piece), bitmap::outlined(&art)));
    let walls = Shape::ALL.into_iter().map(|shape| (Subject::Wall(shape), shape.bitmap()));
    ground.chain(pieces).chain(walls)
}

fn teleporter(pair: u8) -> Bitmap {
    let mut ring = item_art::TELEPORTER;
    for (x, y) in font::pixels(pair) {
        ring[(SIDE - font::HEIGHT) / 2 + y][(SIDE - font::WIDTH) / 2 + x] = palette::colour(b'W');
    }
    ring
}
