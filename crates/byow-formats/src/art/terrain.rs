//! Corridors from a terrain set.

use byow::Point;

use super::slots::Pile;
use crate::{tiled::Skin, tileset::wall::around};

#[derive(Debug)]
pub(super) struct Terrain {
    pub skin: Skin,
    pub firstgid: u32,
    /// The slot of the floor and then that of the walls, unless one has both.
    pub piles: Vec<Pile>,
    /// Whether the rooms have wall all the way to their edges, and not just round their floors.
    pub is_filled: bool,
    /// Whether the rooms' walls are taller than the one tile that it paints.
    pub is_too_low: bool,
}

impl Terrain {
    /// A tile for each of its slots.
    pub fn stack(&self, is_open: impl Fn(Point) -> bool, at: Point) -> Vec<u32> {
        let is_wall = |at: Point| {
            !is_open(at) && (self.is_filled || at.surroundings().into_iter().any(&is_open))
        };
        let floor = self.firstgid + self.skin.floors.at(at);
        if !is_wall(at) {
            return [if is_open(at) { floor } else { 0 }, 0][..self.piles.len()].into();
        }
        // A corner is floor if any cell that touches it is, which is how a terrain's brush draws a room.
        let is_solid = |(x, y): (i32, i32)| {
            [(x, 0), (0, y), (x, y)].into_iter().all(|(x, y)| !is_open(at.plus(Point::new(x, y))))
        };
        let corners = [(1, -1), (1, 1), (-1, 1), (-1, -1)].into_iter().zip([2, 8, 32, 128]);
        let joins = match self.skin.is_of_corners {
            true => Some(corners.filter(|it| is_solid(it.0)).map(|it| it.1).sum())
                .filter(|&it| it > 0)
                .unwrap_or(u8::MAX),
            false => around(at, is_wall),
        };
        let wall = self.firstgid + self.skin.walls[usize::from(joins)].at(at);
        [floor, wall][2 - self.piles.len()..].into()
    }
}
