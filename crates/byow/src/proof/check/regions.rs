//! The parts of a map that can be walked, through doors, locks, stairs and teleporters too.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    grid::{Direction, Grid, Point},
    world::{Piece, World},
};

/// The first tile and the size of every part but the main one, which is the avatar's or else the
/// largest.
pub(super) fn cut_off(world: &World) -> impl Iterator<Item = (Point, u32)> {
    let largest =
        || Flood::new(world).rest().max_by_key(|&(at, size)| (size, std::cmp::Reverse(at)));
    let mut flood = Flood::new(world);
    if let Some(start) = world.avatar().or_else(|| Some(largest()?.0)) {
        flood.fill(start);
    }
    flood.rest()
}

struct Flood<'a> {
    world: &'a World,
    dry: Grid<bool>,
    front: VecDeque<Point>,
    /// Each end, with the other.
    stairs: BTreeMap<Point, Point>,
}

impl<'a> Flood<'a> {
    fn new(world: &'a World) -> Flood<'a> {
        let stairs = world.stairs().into_iter().flat_map(|[a, b]| [(a, b), (b, a)]);
        let dry = world.tiles().map(|tile| tile.is_walkable());
        Flood { world, dry, front: VecDeque::new(), stairs: stairs.collect() }
    }

    /// Floods each part that is still dry.
    fn rest(mut self) -> impl Iterator<Item = (Point, u32)> + use<'a> {
        let points = self.world.size().points();
        points.map(move |at| (at, self.fill(at))).filter(|&(_, size)| size > 0)
    }

    fn fill(&mut self, start: Point) -> u32 {
        let (world, mut size) = (self.world, 0);
        self.wet(start);
        while let Some(at) = self.front.pop_front() {
            size += 1;
            for (next, way) in at.neighbours().into_iter().zip(Direction::ALL) {
                if self.dry.get(next) == Some(true) && world.tile(next).lets_in(way) {
                    self.wet(next);
                }
            }
            if let Some(&other_end) = self.stairs.get(&at) {
                self.wet(other_end);
            }
            if let Some(teleporter @ Piece::Teleporter(_)) = world.piece(at) {
                world.places_of(teleporter).for_each(|twin| self.wet(twin));
            }
        }
        size
    }

    fn wet(&mut self, at: Point) {
        if self.dry.get(at) == Some(true) {
            self.dry[at] = false;
            self.front.push_back(at);
        }
    }
}
