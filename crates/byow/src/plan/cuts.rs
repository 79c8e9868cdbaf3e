//! Where a room of any shape can have doors, and the way from each to the rim of its box.

use std::{cell::LazyCell, collections::VecDeque};

use rustc_hash::FxHashMap;

use super::{
    Thickness,
    drawing::{Drawing, along, take_reached},
};
use crate::{
    grid::{Direction, Grid, Point},
    world::Tile,
};

/// What is dug for one tile of a door.
#[derive(Clone, Debug)]
pub(super) struct Cut {
    /// From the door's tile to the rim.
    pub lead: Vec<Point>,
    /// From the door's tile in to the floor, without either.
    pub inner: Vec<Point>,
    /// Out of the door.
    pub facing: Direction,
    /// Out of the box.
    pub way: Direction,
    /// Whether the floor behind it can be stood on.
    pub is_clear: bool,
}

/// A room's walls, as whoever digs through them sees them.
pub(super) struct Walls<'a> {
    pub drawing: &'a Drawing,
    /// What a lead must keep away from.
    pub inside: &'a Grid<bool>,
    /// The floor that a door may open onto.
    pub floor: &'a Grid<bool>,
    /// The part of that which has nothing in the way.
    pub thresholds: &'a Grid<bool>,
    /// What solid markers cover.
    pub solid: &'a Grid<bool>,
    pub thickness: Option<Thickness>,
}

fn holds(grid: &Grid<bool>, at: Point) -> bool {
    grid.get(at) == Some(true)
}

impl Cut {
    pub fn door(&self) -> Point {
        self.lead[0]
    }

    pub fn rim(&self) -> Point {
        self.lead[self.lead.len() - 1]
    }

    /// From the floor to the rim, so a way in that turns at the door is not.
    pub fn is_straight(&self) -> bool {
        (self.inner.is_empty() || self.facing == self.way)
            && self.door().ahead(self.way, self.lead.len() as i32 - 1) == self.rim()
    }
}

impl Walls<'_> {
    /// One for each socket that can hold a door.
    pub fn at_sockets(&self) -> Vec<Cut> {
        let sockets = Vec::from_iter(self.drawing.tiles.places(|tile| tile == Tile::Door));
        let outside = LazyCell::new(|| self.outside());
        let cut_at = |&door: &Point| {
            let (facing, inner) = self.way_in(door)?;
            let bent = || holds(&outside, door.step(facing)).then(|| self.bent(door))?;
            let (lead, way) = self.straight(door, facing).map(|it| (it, facing)).or_else(bent)?;
            let is_clear = holds(self.thresholds, door.ahead(facing, -1 - inner.len() as i32));
            Some(Cut { lead, inner, facing, way, is_clear })
        };
        sockets.iter().filter(|&&door| self.can_cut(door)).filter_map(cut_at).collect()
    }

    /// One for each tile of the outer walls, and each way that it faces.
    pub fn anywhere(&self) -> Vec<Cut> {
        let cut_at = |(door, way): (Point, Direction)| {
            let lead = self.can_cut(door).then(|| self.straight(door, way))??;
            let cut = Cut { lead, inner: Vec::new(), facing: way, way, is_clear: true };
            self.leaves_room_for_art(&cut).then_some(cut)
        };
        let floor = self.thresholds.places(|is_clear| is_clear);
        floor
            .flat_map(|at| Direction::ALL.map(|way| (at.step(way), way)))
            .filter_map(cut_at)
            .collect()
    }

    fn can_cut(&self, at: Point) -> bool {
        self.inside.get(at) == Some(false) && !self.solid[at]
    }

    fn can_lead_through(&self, at: Point) -> bool {
        self.can_cut(at) && !at.surroundings().into_iter().any(|near| holds(self.inside, near))
    }

    /// The way that a socket faces, and the wall between it and the nearest floor. Of sockets that lie one
    /// behind another, only the innermost has one.
    fn way_in(&self, door: Point) -> Option<(Direction, Vec<Point>)> {
        let reaching = |facing: Direction| {
            let is_wall = |at: &Point| self.inside.get(*at) == Some(false);
            let wall = Vec::from_iter(door.ray(facing.opposite()).skip(1).take_while(is_wall));
            let end = door.ahead(facing, -1 - wall.len() as i32);
            holds(self.inside, end).then_some((facing, wall, end))
        };
        let ways = Direction::ALL.into_iter().filter_map(reaching);
        let (facing, wall, end) =
            ways.min_by_key(|(_, wall, end)| (wall.len(), !self.floor[*end]))?;
        let is_beside_floor =
            |at: &Point| along(facing).iter().any(|&side| holds(self.inside, at.step(side)));
        let is_sound = self.floor[end]
            && wall.iter().all(|&at| self.can_cut(at) && self.drawing.tiles[at] != Tile::Door)
            && !wall.iter().rev().skip(1).any(is_beside_floor);
        is_sound.then_some((facing, wall))
    }

    fn straight(&self, door: Point, way: Direction) -> Option<Vec<Point>> {
        let ray = door.ray(way).take_while(|&at| self.inside.size().contains(at));
        ray.clone().skip(1).all(|at| self.can_lead_through(at)).then(|| ray.collect())
    }

    fn leaves_room_for_art(&self, cut: &Cut) -> bool {
        let Some(thickness) = self.thickness else { return true };
        let [back, on] = along(cut.way);
        let between = (thickness.toward(back) + thickness.toward(on)) as i32;
        let is_near =
            |at: &Point| (-between..=between).any(|by| holds(self.inside, at.ahead(on, by)));
        !cut.lead[1..].iter().any(is_near)
    }

    /// The tiles from which a lead can reach the rim.
    fn outside(&self) -> Grid<bool> {
        let size = self.inside.size();
        let mut open = Grid::from_fn(size, |at| self.can_lead_through(at));
        let mut outside = Grid::new(size, false);
        let rim = size.points().filter(|&at| !size.is_interior(at));
        take_reached(&mut open, rim).into_iter().for_each(|at| outside[at] = true);
        outside
    }

    /// A socket's lead may bend, as out of a courtyard.
    fn bent(&self, door: Point) -> Option<(Vec<Point>, Direction)> {
        let size = self.inside.size();
        let (mut came_from, mut pending) =
            (FxHashMap::from_iter([(door, None)]), VecDeque::from([door]));
        while let Some(from) = pending.pop_front() {
            for (at, way) in from.neighbours().into_iter().zip(Direction::ALL) {
                if !self.can_lead_through(at) || came_from.contains_key(&at) {
                    continue;
                }
                came_from.insert(at, Some(from));
                if size.is_interior(at) {
                    pending.push_back(at);
                } else if size.is_interior(from) {
                    let mut lead: Vec<Point> =
                        std::iter::successors(Some(at), |at| came_from[at]).collect();
                    lead.reverse();
                    return Some((lead, way));
                }
            }
        }
        None
    }
}
