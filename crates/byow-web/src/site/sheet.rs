//! The sprite sheet, and which sprite shows what.

use std::collections::BTreeMap;

use byow::{Piece, Point, Size, Species, Tile};
use byow_formats::tileset;
use byow_ui::scene::Board;
use serde::Serialize;
use wasm_bindgen::prelude::*;

const TILES: [Tile; 4] = [Tile::Wall, Tile::Floor, Tile::Door, Tile::Pit];
const THINGS: [Piece; 5] = [Piece::Avatar, Piece::Key, Piece::PowerUp, Piece::Gold, Piece::Snare];
const MONSTERS: [Species; 7] = [
    Species::Hound,
    Species::Ambusher,
    Species::Sentry,
    Species::Minotaur,
    Species::Boar,
    Species::Shade,
    Species::Warden,
];

#[derive(Serialize)]
struct Layout {
    side: u32,
    columns: u32,
    glyphs: BTreeMap<char, u32>,
}

#[wasm_bindgen(js_name = sheetPng)]
pub fn sheet_png() -> Vec<u8> {
    tileset::png()
}

/// JSON: a sprite's side, the sheet's columns, and the sprite of each glyph.
#[wasm_bindgen(js_name = sheetLayout)]
pub fn sheet_layout() -> Result<String, JsError> {
    let pieces = (THINGS.into_iter())
        .chain(MONSTERS.map(Piece::Monster))
        .chain((1..=9).map(Piece::Teleporter))
        .map(|piece| (piece.glyph(), tileset::piece_sprite(piece)));
    let tiles = TILES.into_iter().filter_map(|tile| {
        Some((
            tile.glyph(),
            tileset::tile_sprite(Point::default(), |at| {
                if at == Point::default() { tile } else { Tile::Nothing }
            })?,
        ))
    });
    let glyphs = pieces.chain(tiles).collect();
    let layout = Layout { side: tileset::SPRITE_SIZE, columns: tileset::COLUMNS, glyphs };
    Ok(serde_json::to_string(&layout)?)
}

/// The sprite of each tile in the board's window, in reading order.
pub(super) fn ground_sprites(board: &Board) -> Vec<Option<u32>> {
    let tile = |at: Point| {
        let glyph = board.ground_at([at.x, at.y]);
        TILES.into_iter().find(|tile| tile.glyph() == glyph).unwrap_or(Tile::Nothing)
    };
    let ([left, top], [width, height]) = (board.origin, board.size);
    let sprite = |at: Point| tileset::tile_sprite(Point::new(left + at.x, top + at.y), tile);
    Size::new(width, height).points().map(sprite).collect()
}
