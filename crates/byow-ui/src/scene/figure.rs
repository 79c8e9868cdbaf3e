//! What things are, and how they look. A painter picks by role and kind, never by glyph.

use byow::{Floor, Marker, Piece, Point, Tile, World};
use byow_formats::tileset;
use serde::Serialize;

/// A piece, or a tile that is spoken of or pointed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Figure {
    pub role: Role,
    pub glyph: char,
    /// Its number in the tileset.
    pub sprite: u32,
    /// Which locks a key goes with.
    pub badge: Option<Badge>,
    /// The step `[dx, dy]` that a one-way door allows.
    pub heading: Option<[i32; 2]>,
}

/// The name of a key or a lock, as a colour and, where there are none, as a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Badge {
    pub colour: [u8; 3],
    pub letter: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Avatar,
    Monster,
    Key,
    Door,
    Treasure,
    Teleporter,
    /// Whatever else helps the player.
    Power,
    Lock,
    /// Stairs, or a one-way door.
    Way,
    /// A maker's own thing, which plays no part.
    Marker,
    /// Any other tile.
    Scenery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    pub kind: GroundKind,
    pub glyph: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum GroundKind {
    /// Outside the walls, or in the dark.
    Void,
    Solid,
    Open,
    Door,
    /// It can be seen across, but not walked on.
    Hazard,
}

/// All the ground of a floor, as far as it can be seen. It is read on demand, so a frame pays only
/// for the tiles that it shows, whatever the size of the world.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    floor: Floor,
    /// In reading order. `None` with the lights on.
    lit: Option<Vec<Point>>,
}

impl Figure {
    fn new(role: Role, glyph: char, sprite: u32) -> Figure {
        Figure { role, glyph, sprite, badge: None, heading: None }
    }

    /// A key or a lock in the colour of its name. Anything else stays as it is.
    pub(crate) fn named(self, name: &str) -> Figure {
        if self.role != Role::Lock && self != Piece::LockKey.into() {
            return self;
        }
        let badge =
            Badge { colour: tileset::name_colour(name), letter: initial(name).unwrap_or(' ') };
        Figure { sprite: tileset::named_sprite(self.sprite, name), badge: Some(badge), ..self }
    }

    /// As [`Figure::named`], for what a world has at a position. A switch or an ability looks like one.
    pub(crate) fn at(self, world: &World, at: Point) -> Figure {
        let name = world.name(at);
        Figure { sprite: tileset::sprite_in(world, self.sprite, name), ..self.named(name) }
    }
}

/// Only of ASCII, which is sure to be one cell wide.
fn initial(name: &str) -> Option<char> {
    name.chars().next().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase())
}

impl From<Piece> for Figure {
    fn from(piece: Piece) -> Figure {
        let role = match piece {
            Piece::Avatar => Role::Avatar,
            Piece::Monster(_) => Role::Monster,
            Piece::Key | Piece::LockKey => Role::Key,
            Piece::StairsDown | Piece::StairsUp => Role::Way,
            Piece::Gold => Role::Treasure,
            Piece::Teleporter(_) => Role::Teleporter,
            _ => Role::Power,
        };
        Figure::new(role, piece.glyph(), tileset::piece_sprite(piece))
    }
}

impl From<Tile> for Figure {
    fn from(tile: Tile) -> Figure {
        let alone = |at| if at == Point::default() { tile } else { Tile::Nothing };
        let heading = tile.only_way().map(|way| Point::default().step(way)).map(|at| [at.x, at.y]);
        let role = match tile {
            _ if tile.is_exit() => Role::Door,
            _ if tile.is_lock() => Role::Lock,
            _ if tile.is_inner_door() => Role::Way,
            _ => Role::Scenery,
        };
        let sprite = tileset::tile_sprite(Point::default(), alone).unwrap_or_default();
        Figure { heading, ..Figure::new(role, tile.glyph(), sprite) }
    }
}

impl From<&Marker> for Figure {
    fn from(marker: &Marker) -> Figure {
        Figure::new(
            Role::Marker,
            initial(&marker.kind).unwrap_or('\''),
            tileset::marker_sprite(&marker.kind),
        )
    }
}

impl From<Tile> for Ground {
    fn from(tile: Tile) -> Ground {
        let kind = match tile {
            Tile::Nothing => GroundKind::Void,
            Tile::Door => GroundKind::Door,
            _ if tile.is_walkable() => GroundKind::Open,
            _ if tile.is_opaque() => GroundKind::Solid,
            _ => GroundKind::Hazard,
        };
        Ground { kind, glyph: tile.glyph() }
    }
}

impl Terrain {
    pub fn new(floor: &Floor, lights_on: bool) -> Terrain {
        Terrain { floor: floor.clone(), lit: (!lights_on).then(|| floor.lit()) }
    }

    pub fn is_dark(&self) -> bool {
        self.lit.is_some()
    }

    pub fn sees(&self, at: Point) -> bool {
        self.lit.as_ref().is_none_or(|lit| lit.binary_search(&at).is_ok())
    }

    pub fn tile(&self, at: Point) -> Tile {
        if self.sees(at) { self.floor.tile(at) } else { Tile::Nothing }
    }
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Terrain) -> bool {
        let size = self.floor.size();
        size == other.floor.size() && size.points().all(|at| self.tile(at) == other.tile(at))
    }
}
