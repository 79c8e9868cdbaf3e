//! A room's tiles, and what stands on them, as they lie one way.

use super::layout::Area;
use crate::{
    grid::{Grid, Point, Size},
    world::{Marker, Piece, Tile, World},
};

/// A template as it lies one way. Its floor is clear of its outermost ring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Drawing {
    /// [`Tile::Door`] marks a socket.
    pub tiles: Grid<Tile>,
    /// In reading order.
    pub pieces: Vec<(Point, Piece)>,
    /// In reading order.
    pub markers: Vec<Marker>,
}

/// Whether it is the inside of a room.
pub(super) fn is_ground(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Pit)
}

impl Drawing {
    pub fn cut_from(world: &World, area: Area) -> Drawing {
        let tiles = Grid::from_fn(area.size(), |at| world.tile(at.plus(area.low)));
        let (mut pieces, mut markers) = (Vec::new(), world.markers().to_vec());
        for &(at, piece) in world.pieces() {
            match piece {
                Piece::Monster(species) => markers.push(Marker::new(species.name(), at)),
                Piece::Key => pieces.push((at, Piece::LockKey)),
                _ => pieces.push((at, piece)),
            }
        }
        Drawing { tiles, pieces, markers }.moved(|at| at.minus(area.low))
    }

    fn moved(mut self, to: impl Fn(Point) -> Point) -> Drawing {
        self.pieces.iter_mut().for_each(|(at, _)| *at = to(*at));
        self.markers.iter_mut().for_each(|marker| marker.at = to(marker.at));
        self.pieces.sort_by_key(|&(at, _)| at);
        self.markers.sort_by_key(|marker| marker.at);
        self
    }

    pub fn mirrored(&self) -> Drawing {
        let size = self.tiles.size();
        let flip = |at: Point| Point::new(size.width - 1 - at.x, at.y);
        Drawing { tiles: Grid::from_fn(size, |at| self.tiles[flip(at)]), ..self.clone() }
            .moved(flip)
    }

    /// A quarter clockwise.
    pub fn turned(&self) -> Drawing {
        let Size { width, height } = self.tiles.size();
        let tiles = Grid::from_fn(Size::new(height, width), |at| {
            self.tiles[Point::new(at.y, height - 1 - at.x)]
        });
        Drawing { tiles, ..self.clone() }.moved(|at| Point::new(height - 1 - at.y, at.x))
    }

    /// Which tiles are floor with no marker and no gold.
    pub fn clear_floor(&self) -> Grid<bool> {
        let mut clear = self.tiles.map(|&tile| tile == Tile::Floor);
        let gold = self.pieces.iter().filter(|(_, piece)| *piece == Piece::Gold).map(|&(at, _)| at);
        gold.chain(self.markers.iter().map(|marker| marker.at)).for_each(|at| clear[at] = false);
        clear
    }
}

/// The open tiles that cannot be reached from one.
pub(super) fn beyond_reach(mut open: Grid<bool>, from: Point) -> Grid<bool> {
    let mut pending = vec![from];
    while let Some(at) = pending.pop() {
        if std::mem::take(&mut open[at]) {
            pending.extend(at.neighbours());
        }
    }
    open
}
