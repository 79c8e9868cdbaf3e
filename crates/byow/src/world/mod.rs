//! A world: tiles, what is placed on them, and the rooms and hallways that they form.

mod builder;
mod doorway;
mod error;
mod locks;
mod marker;
mod names;
mod outline;
mod passage;
mod piece;
mod placement;
mod room;
mod text;
mod tile;

use std::collections::BTreeMap;

pub use builder::WorldBuilder;
pub use doorway::Doorway;
pub use error::WorldError;
pub use marker::{Marker, Properties, Property};
pub use names::KeyKind;
pub(crate) use names::require_name;
pub use outline::{Outline, Shape};
pub use passage::{Passage, PassageDoor, Role};
pub use piece::{Piece, Species};
pub use placement::Placement;
pub use room::{Hallway, Room};
pub use tile::Tile;
pub(crate) use tile::{Mover, Toll};

use crate::grid::{Grid, Point, Size};

/// Tiles, the pieces on them, rooms and hallways as data, and a maker's own markers.
///
/// A [`WorldBuilder`] makes and changes one. Its `Display` is the text form: one line a row, each
/// as wide as the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct World {
    tiles: Grid<Tile>,
    /// In reading order, each on a floor tile of its own.
    pieces: Vec<(Point, Piece)>,
    rooms: Vec<Room>,
    /// By id, for the rooms that have any.
    room_properties: BTreeMap<usize, Properties>,
    hallways: Vec<Hallway>,
    markers: Vec<Marker>,
    names: names::Names,
    /// By id, for the rooms that have one.
    roles: BTreeMap<usize, Role>,
    passages: Vec<Passage>,
    properties: Properties,
}

impl World {
    /// The most pieces that a world holds.
    pub const MAX_PIECES: usize = 10_000;

    /// The most keys that its avatar starts with, and the most kinds of key.
    pub const MAX_KEYS: usize = 1_000;

    /// The most markers that a world holds.
    pub const MAX_MARKERS: usize = 100_000;

    /// The most tiles that a world's markers cover in all, beyond one each.
    pub const MAX_MARKER_SPREAD: usize = 1_000_000;

    /// For generators, whose rooms and hallways need no checking.
    pub(crate) fn new(tiles: Grid<Tile>, rooms: Vec<Room>, hallways: Vec<Hallway>) -> World {
        World {
            tiles,
            pieces: Vec::new(),
            rooms,
            room_properties: BTreeMap::new(),
            hallways,
            markers: Vec::new(),
            names: Default::default(),
            roles: BTreeMap::new(),
            passages: Vec::new(),
            properties: Properties::new(),
        }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The ground, without the pieces.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// The ground at a position. Outside the grid it is [`Tile::Nothing`].
    pub fn tile(&self, at: Point) -> Tile {
        self.tiles.get(at).unwrap_or(Tile::Nothing)
    }

    /// What is placed where, in reading order. Each piece has a floor tile to itself.
    pub fn pieces(&self) -> &[(Point, Piece)] {
        &self.pieces
    }

    /// The piece at a position.
    pub fn piece(&self, at: Point) -> Option<Piece> {
        self.slot(at).ok().map(|index| self.pieces[index].1)
    }

    /// Where the avatar starts. Every generated world has one; a map from a file may not.
    pub fn avatar(&self) -> Option<Point> {
        self.places_of(Piece::Avatar).next()
    }

    /// Whether it has a door that wins. It looks at every tile.
    pub fn has_exit(&self) -> bool {
        self.tiles.cells().iter().any(|tile| tile.is_exit())
    }

    /// Whether it has a monster that rests, so that a verdict holds for only one `rest`.
    pub fn rest_matters(&self) -> bool {
        self.pieces().iter().any(|(_, piece)| matches!(piece, Piece::Monster(it) if it.rests()))
    }

    /// The rooms, by id.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The id of the room that a position is in, within its walls. A room's own doorways are in its
    /// walls, and so not in it.
    ///
    /// Where rooms overlap, as the boxes round caverns do, it is the smallest; of equal ones, the
    /// first. It looks at every room, so to label a whole large world use [`World::room_floor`].
    ///
    /// ```
    /// use byow::{Blueprint, Options, Seed};
    ///
    /// let world = Blueprint::new(&Options::default())?.generate(Seed::from(1));
    /// assert!(world.room_floor(3).all(|at| world.room_at(at) == Some(3)));
    /// # Ok::<(), byow::generate::OptionError>(())
    /// ```
    pub fn room_at(&self, at: Point) -> Option<usize> {
        let around = (0..self.rooms.len()).filter(|&id| self.rooms[id].encloses(at));
        around.min_by_key(|&id| self.rooms[id].area())
    }

    /// The floor tiles whose [`World::room_at`] is this id, in reading order. An unknown id has none.
    pub fn room_floor(&self, id: usize) -> impl Iterator<Item = Point> {
        self.rooms.get(id).into_iter().flat_map(move |&room| {
            let is_rival = |&(other_id, other): &(usize, &Room)| {
                other.overlaps(room, -2) && (other.area(), other_id) < (room.area(), id)
            };
            let rivals: Vec<_> = self.rooms.iter().enumerate().filter(is_rival).collect();
            let inside = Size::new(room.width - 2, room.height - 2).points();
            inside.map(move |at| Point::new(room.x + 1 + at.x, room.y + 1 + at.y)).filter(
                move |&at| {
                    self.tile(at) == Tile::Floor && !rivals.iter().any(|(_, it)| it.encloses(at))
                },
            )
        })
    }

    /// What a maker has recorded about the room with this id. For most rooms it is nothing.
    pub fn room_properties(&self, id: usize) -> &Properties {
        static NONE: Properties = Properties::new();
        self.room_properties.get(&id).unwrap_or(&NONE)
    }

    /// What a maker has recorded about all of it, such as its `title`.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Its own, and then those of its rooms, its passages and its markers.
    pub(crate) fn all_properties_mut(&mut self) -> impl Iterator<Item = &mut Properties> {
        ([&mut self.properties].into_iter().chain(self.room_properties.values_mut()))
            .chain(self.passages.iter_mut().map(|it| &mut it.properties))
            .chain(self.markers.iter_mut().map(|it| &mut it.properties))
    }

    /// A maker's own things, in the order that they were added.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// The markers of one kind, in the order that they were added.
    pub fn markers_of(&self, kind: &str) -> impl Iterator<Item = &Marker> {
        self.markers.iter().filter(move |marker| marker.kind == kind)
    }

    /// The hallways in the order that they were made. One may cross other hallways and rooms, so the
    /// tiles can have ways that the room graph lacks. A [`Passage`] never does.
    pub fn hallways(&self) -> &[Hallway] {
        &self.hallways
    }

    /// The room graph: the ids of the two rooms of each hallway, and then of each passage.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        let hallways = self.hallways.iter().map(|it| [it.source(), it.destination()]);
        hallways.chain(self.passages.iter().map(|passage| passage.rooms))
    }

    pub(crate) fn places_of(&self, wanted: Piece) -> impl Iterator<Item = Point> {
        self.pieces.iter().filter(move |(_, piece)| *piece == wanted).map(|&(at, _)| at)
    }

    fn slot(&self, at: Point) -> Result<usize, usize> {
        let rank = |at: Point| (i64::from(at.y) << 32) + i64::from(at.x);
        self.pieces.binary_search_by_key(&rank(at), |&(place, _)| rank(place))
    }
}
