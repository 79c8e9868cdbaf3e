//! What files call each tile and piece.

use byow::{Piece, Tile};

pub(crate) fn tile(tile: Tile) -> &'static str {
    match tile {
        Tile::Wall => "wall",
        Tile::Floor => "floor",
        Tile::Door => "door",
        Tile::Pit => "pit",
        _ => "nothing",
    }
}

pub(crate) fn piece(piece: Piece) -> &'static str {
    match piece {
        Piece::Avatar => "avatar",
        Piece::Monster(byow::Species::Hound) => "pursuer",
        Piece::Monster(species) => species.name(),
        Piece::Key => "key",
        Piece::PowerUp => "power-up",
        Piece::Teleporter(_) => "teleporter",
        Piece::Gold => "gold",
        Piece::Snare => "snare",
        _ => "piece",
    }
}
