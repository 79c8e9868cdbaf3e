//! A room's tiles, and what stands on them, as they lie one way.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Socket, Thickness, layout::Area};
use crate::{
    grid::{Direction, Grid, Point, Size},
    order_by::OrderBy,
    world::{Marker, Piece, Placement, Tile, World},
};

/// A template as it lies one way. Positions are from the top left of its box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Drawing {
    /// [`Tile::Door`] marks a socket.
    pub tiles: Grid<Tile>,
    /// In reading order.
    pub pieces: Vec<(Point, Piece)>,
    /// In reading order.
    pub markers: Vec<Marker>,
    /// The sockets that have a type, or lead only one way.
    pub sockets: FxHashMap<Point, Socket>,
    /// The sockets that were drawn on floor.
    pub open_sockets: FxHashSet<Point>,
    pub exits: Vec<Point>,
    /// What its art covers.
    pub painted: Option<Area>,
    /// The size of its file, and how that lies.
    pub file: Size,
    pub placement: Placement,
}

/// Whether it is the inside of a room.
pub(super) fn is_ground(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Pit)
}

impl Drawing {
    pub fn of(world: &World) -> Drawing {
        let (mut pieces, mut markers) = (Vec::new(), world.markers().to_vec());
        for &(at, piece) in world.pieces() {
            match piece {
                Piece::Monster(species) => markers.push(Marker::new(species.name(), at)),
                Piece::Key => pieces.push((at, Piece::LockKey)),
                _ => pieces.push((at, piece)),
            }
        }
        Drawing {
            tiles: world.tiles().clone(),
            pieces,
            markers,
            sockets: FxHashMap::default(),
            open_sockets: FxHashSet::default(),
            exits: Vec::new(),
            painted: None,
            file: world.size(),
            placement: Placement::default(),
        }
    }

    pub fn tile(&self, at: Point) -> Tile {
        self.tiles.get(at).unwrap_or(Tile::Nothing)
    }

    /// The box round all that it has. Walls of a known thickness go with its art.
    pub fn extent(&self, thickness: Option<Thickness>) -> Option<Area> {
        let walled = |area| thickness.unwrap_or(Thickness::THIN).around(area);
        let drawn = self.tiles.iter().filter(|(_, tile)| **tile != Tile::Nothing);
        let tiles =
            drawn.map(|(at, &it)| if is_ground(it) { walled(Area::of(at)) } else { Area::of(at) });
        let markers = self.markers.iter().map(|marker| Area::of(marker.at));
        tiles.chain(markers).chain(thickness.and(self.painted)).reduce(Area::with)
    }

    /// The same in another box, which must hold all that stands on it.
    pub fn framed(&self, area: Area) -> Drawing {
        let tiles = Grid::from_fn(area.size(), |at| self.tile(at.plus(area.low)));
        let placement =
            Placement { origin: self.placement.origin.minus(area.low), ..self.placement };
        Drawing { tiles, placement, ..self.moved(|at| at.minus(area.low)) }
    }

    /// Mirrored and then turned. It must lie as it was drawn.
    pub fn turned(&self, mirror: bool, turn: u8) -> Drawing {
        let (how, size) = (Placement { mirror, turn, origin: Point::default() }, self.tiles.size());
        let mut turned = self.moved(|at| how.place(at, size));
        turned.markers.iter_mut().for_each(|marker| marker.outline.turn(how));
        turned.tiles = Grid::new(how.size(size), Tile::Nothing);
        self.tiles.iter().for_each(|(at, &tile)| turned.tiles[how.place(at, size)] = tile);
        let first = Point::default();
        let origin = how.place(self.placement.origin, size).minus(how.place(first, self.file));
        Drawing { placement: Placement { origin, ..how }, ..turned }
    }

    /// With no tiles.
    fn moved(&self, to: impl Fn(Point) -> Point) -> Drawing {
        let mut pieces = Vec::from_iter(self.pieces.iter().map(|&(at, piece)| (to(at), piece)));
        let mut markers =
            Vec::from_iter(self.markers.iter().map(|it| Marker { at: to(it.at), ..it.clone() }));
        pieces.order_by(|&(at, _)| at);
        markers.order_by(|marker| marker.at);
        Drawing {
            tiles: Grid::new(Size::new(0, 0), Tile::Nothing),
            pieces,
            markers,
            sockets: self.sockets.iter().map(|(&at, socket)| (to(at), socket.clone())).collect(),
            open_sockets: self.open_sockets.iter().map(|&at| to(at)).collect(),
            exits: self.exits.iter().map(|&at| to(at)).collect(),
            painted: self.painted.map(|it| Area::of(to(it.low)).with(Area::of(to(it.high)))),
            ..*self
        }
    }

    /// Whether a level would have the same tiles and things with either.
    pub fn is_like(&self, other: &Drawing) -> bool {
        let is_same = |(a, b): (&Marker, &Marker)| {
            (a.at, &a.kind, &a.properties) == (b.at, &b.kind, &b.properties)
        };
        (&self.tiles, &self.pieces) == (&other.tiles, &other.pieces)
            && self.markers.iter().zip(&other.markers).all(is_same)
    }

    /// Where a tile was in its file.
    pub fn cell_in_file(&self, at: Point) -> Option<Point> {
        self.file.points().find(|&cell| self.placement.place(cell, self.file) == at)
    }
}

/// The two ways along a wall that faces one way: back, and then on in reading order.
pub(super) fn along(facing: Direction) -> [Direction; 2] {
    match facing {
        Direction::Up | Direction::Down => [Direction::Left, Direction::Right],
        Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
    }
}

/// Takes the tiles that can be reached from some out of the open ones, and gives them, the nearest first.
pub(super) fn take_reached(
    open: &mut Grid<bool>,
    from: impl IntoIterator<Item = Point>,
) -> Vec<Point> {
    let mut take = |at: &Point| open.get_mut(*at).is_some_and(std::mem::take);
    let (mut reached, mut next) = (Vec::from_iter(from.into_iter().filter(&mut take)), 0);
    while let Some(&at) = reached.get(next) {
        reached.extend(at.neighbours().into_iter().filter(&mut take));
        next += 1;
    }
    reached
}
