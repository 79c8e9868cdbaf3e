//! What players may see of a map. Every page and picture that is for them asks here.

use byow::{Marker, Piece, Tile};

use crate::{map::Map, tabletop::Door, tileset};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Audience {
    GameMaster,
    Players,
}

impl Audience {
    pub fn sees_piece(self, piece: Piece) -> bool {
        self == Audience::GameMaster
            || matches!(piece, Piece::Avatar | Piece::StairsDown | Piece::StairsUp)
    }

    pub fn sees_marker(self, marker: &Marker) -> bool {
        self == Audience::GameMaster || tileset::furniture(&marker.kind).is_some()
    }

    /// To players, a lock or a one-way door is the floor of a plain door.
    pub fn tile(self, tile: Tile) -> Tile {
        if self == Audience::Players && tile.is_inner_door() { Tile::Floor } else { tile }
    }

    /// In reading order, so that a door's place in a file does not tell that it is locked.
    pub fn doors(self, map: &Map) -> Vec<Door> {
        let mut doors = map.doors();
        doors.iter_mut().for_each(|door| door.tile = self.tile(door.tile));
        doors.sort_by_key(|door| door.at);
        doors
    }
}
