//! The proof of the locks as real moves. Each is played, so a line that comes of it is a win.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::FloorGraph;
use crate::{
    floor::{Floor, Move, Status},
    grid::{Direction, Point},
    path::{Pathfinder, Steps},
};

struct Walker<'a> {
    floor: Floor,
    places: &'a FloorGraph,
    /// Over plain floor alone, so that no way across a stretch opens, takes or enters anything else.
    pathfinder: Pathfinder,
    moves: Vec<Move>,
}

impl Floor {
    /// A line that heeds no monster. `None` if there is none, if the budget runs out before the proof
    /// has one, or if a monster spoils it.
    pub(super) fn walk_to_exit(&self, max_states: u64) -> Option<Vec<Move>> {
        if self.status() != Status::Playing {
            return None;
        }
        let places = FloorGraph::of(self, max_states).ok()?;
        let stops = places.lock_graph.search().ok()?.win().ok()??;
        let tour = places.lock_graph.tour(&places.lock_graph.without_spare_keys(stops))?;
        let cost = |at| places.spot_at(at).filter(|&spot| places.entry(spot).is_none()).map(|_| 1);
        let pathfinder = Pathfinder::with_costs(self.size(), Steps::FOUR_WAY, cost);
        let mut walker =
            Walker { floor: self.clone(), places: &places, pathfinder, moves: Vec::new() };
        let here = places.spot_at(self.landing(self.avatar()))?;
        for pair in tour.windows(2).skip_while(|pair| pair[0] != here) {
            if places.entry(pair[1]).is_some() {
                walker.enter(pair[0], pair[1])?;
            }
        }
        (walker.floor.status() == Status::Won).then_some(walker.moves)
    }
}

impl Walker<'_> {
    /// Steps onto a spot that is no stretch of floor, by way of the spot before it.
    fn enter(&mut self, before: usize, spot: usize) -> Option<()> {
        if self.places.entry(before).is_none() {
            self.approach(before)?;
            self.cross(before, self.places.entry(spot)?)?;
        }
        self.approach(spot)?;
        self.step_to(self.touching(self.floor.avatar(), spot)?)
    }

    /// A tile of a spot that is at a position, or can be entered from there.
    fn touching(&self, at: Point, spot: usize) -> Option<Point> {
        let ways = Direction::ALL.into_iter().filter(|&way| self.floor.lets_in(at.step(way), way));
        let mut near = ways.map(|way| at.step(way)).chain([at]);
        near.find(|&it| self.places.spot_at(it) == Some(spot))
    }

    /// Walks over the wide lock that it stands on, as far as it must to touch a spot.
    fn approach(&mut self, spot: usize) -> Option<()> {
        let start = self.floor.avatar();
        let lock = self.floor.wide_locks().whole(&start);
        let mut came_from = FxHashMap::from_iter([(start, None)]);
        let (mut at, mut pending) = (start, VecDeque::new());
        while self.touching(at, spot).is_none() {
            for next in at.neighbours().into_iter().filter(|it| lock.binary_search(it).is_ok()) {
                came_from.entry(next).or_insert_with(|| {
                    pending.push_back(next);
                    Some(at)
                });
            }
            at = pending.pop_front()?;
        }
        let back: Vec<Point> = std::iter::successors(Some(at), |at| came_from[at]).collect();
        back.into_iter().rev().skip(1).try_for_each(|next| self.step_to(next))
    }

    /// Walks over a stretch of floor, from on it or beside it, to where a tile or its lock can be entered.
    fn cross(&mut self, stretch: usize, entry: Point) -> Option<()> {
        let (at, floor) = (self.floor.avatar(), &self.floor);
        let is_on_it = |&at: &Point| self.places.spot_at(at) == Some(stretch);
        let thresholds = floor.wide_locks().whole(&entry).iter().flat_map(|&tile| {
            let ways_in = Direction::ALL.into_iter().filter(move |&way| floor.lets_in(tile, way));
            ways_in.map(move |way| tile.step(way.opposite())).filter(is_on_it)
        });
        let last = thresholds.min_by_key(|it| it.manhattan(at))?;
        let beside =
            || at.neighbours().into_iter().filter(is_on_it).min_by_key(|it| it.manhattan(last));
        let first = Some(at).filter(is_on_it).or_else(beside)?;
        let path = self.pathfinder.shortest_path(first, last)?;
        path.into_iter().skip(usize::from(first == at)).try_for_each(|next| self.step_to(next))
    }

    fn step_to(&mut self, next: Point) -> Option<()> {
        let way = self.floor.avatar().way_to(next)?;
        self.moves.push(Move::Go(way));
        self.floor.step(Move::Go(way)).ok()
    }
}
