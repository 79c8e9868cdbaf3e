//! A world: tiles, what is placed on them, and the rooms and hallways that they form.

mod room;
mod text;
mod tile;

pub use room::{Hallway, Room};
pub use tile::{Piece, Species, Tile};

use crate::grid::{Grid, Point, Size};

/// Tiles, the pieces on them, and rooms and hallways as data.
///
/// Its `Display` is the text form: one line a row, each as wide as the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(crate) tiles: Grid<Tile>,
    /// In reading order, each on a floor tile of its own.
    pieces: Vec<(Point, Piece)>,
    pub(crate) rooms: Vec<Room>,
    pub(crate) hallways: Vec<Hallway>,
}

/// Why some rows, rooms or hallways do not make a [`World`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorldError {
    /// There are no rows, or no columns.
    #[error("the map is empty")]
    Empty,
    /// A side is longer than [`Size::MAX_SIDE`].
    #[error("the map is larger than the limit of {0}x{0}", Size::MAX_SIDE)]
    TooLarge,
    /// A row is not as wide as the first. The position is where it ends, or should have.
    #[error("this row is not as wide as the first")]
    Ragged(Point),
    /// A character is not in the text form.
    #[error("unknown glyph {1:?}; a map is made of space # . @ P k + * and 1 to 9")]
    UnknownGlyph(Point, char),
    /// There are more than [`World::MAX_PIECES`] pieces.
    #[error("more than the limit of {} pieces on the map", World::MAX_PIECES)]
    TooManyPieces(Point),
    /// The room with this id is not inside the grid.
    #[error("room {0} is not inside the map")]
    BadRoom(usize),
    /// The hallway with this index does not fit the rooms or the grid.
    #[error("hallway {0} must join two rooms by straight lines inside the map")]
    BadHallway(usize),
}

impl WorldError {
    /// The position at fault, if there is one.
    pub fn at(&self) -> Option<Point> {
        match *self {
            Self::Ragged(at) | Self::UnknownGlyph(at, _) | Self::TooManyPieces(at) => Some(at),
            Self::Empty | Self::TooLarge | Self::BadRoom(_) | Self::BadHallway(_) => None,
        }
    }
}

impl World {
    /// The most pieces that a world holds.
    pub const MAX_PIECES: usize = 10_000;

    pub(crate) fn new(tiles: Grid<Tile>, rooms: Vec<Room>, hallways: Vec<Hallway>) -> World {
        World { tiles, pieces: Vec::new(), rooms, hallways }
    }

    /// The same tiles and pieces, with these rooms and hallways in place of its own.
    pub fn with_rooms(self, rooms: Vec<Room>, hallways: Vec<Hallway>) -> Result<World, WorldError> {
        let size = self.size();
        let room_fits = |room: &Room| {
            size.contains(Point::new(room.x, room.y))
                && (1..=size.width - room.x).contains(&room.width)
                && (1..=size.height - room.y).contains(&room.height)
        };
        let hallway_fits = |hallway: &Hallway| {
            let corners = hallway.corners();
            hallway.source().max(hallway.destination()) < rooms.len()
                && corners.iter().all(|&corner| size.contains(corner))
                && corners.windows(2).all(|leg| leg[0].x == leg[1].x || leg[0].y == leg[1].y)
        };
        if let Some(id) = rooms.iter().position(|room| !room_fits(room)) {
            return Err(WorldError::BadRoom(id));
        }
        if let Some(index) = hallways.iter().position(|hallway| !hallway_fits(hallway)) {
            return Err(WorldError::BadHallway(index));
        }
        Ok(World { rooms, hallways, ..self })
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

    /// The rooms, by id.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The hallways in the order that they were made: the edges of the room graph.
    pub fn hallways(&self) -> &[Hallway] {
        &self.hallways
    }

    /// For each room, the ids of the rooms that a hallway joins it to.
    pub fn adjacency(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.rooms.len()];
        for hallway in &self.hallways {
            neighbours[hallway.source()].push(hallway.destination());
            neighbours[hallway.destination()].push(hallway.source());
        }
        neighbours
    }

    pub(crate) fn places_of(&self, wanted: Piece) -> impl Iterator<Item = Point> {
        self.pieces.iter().filter(move |(_, piece)| *piece == wanted).map(|&(at, _)| at)
    }

    /// Replaces whatever piece was there.
    pub(crate) fn place(&mut self, at: Point, piece: Piece) {
        debug_assert_eq!(self.tile(at), Tile::Floor);
        match self.slot(at) {
            Ok(index) => self.pieces[index].1 = piece,
            Err(index) => self.pieces.insert(index, (at, piece)),
        }
    }

    fn slot(&self, at: Point) -> Result<usize, usize> {
        let rank = |at: Point| (i64::from(at.y) << 32) + i64::from(at.x);
        self.pieces.binary_search_by_key(&rank(at), |&(place, _)| rank(place))
    }
}
