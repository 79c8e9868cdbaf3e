//! The tiles of a level in the making, and the search for a way across them.

use std::ops::Range;

use super::{
    Area, Brush,
    paged_grid::{PagedGrid, Paging},
};
use crate::grid::{Direction, Point};

/// The owner of a tile that is no room's.
pub(super) const CORRIDOR: u16 = u16::MAX;
const STEP_COST: u32 = 2;
const BEND_COST: u32 = 5;
/// The least rim that no way enters, so that a brush and its walls stay on the canvas.
const RIM: i32 = 8;
/// The trails of earlier searches are dropped once they take up so many tiles.
const MOST_STALE_TRAILS: usize = 1 << 20;

pub(super) struct Canvas {
    pub area: Area,
    field: Area,
    brush: Brush,
    paging: Paging,
    /// A room's number from 1, [`CORRIDOR`], or 0.
    owners: PagedGrid<u16>,
    /// How many things a brush here would touch.
    blocked: PagedGrid<u8>,
    /// How many tiles of lanes a brush here would touch.
    lanes_near: PagedGrid<u8>,
    trails: PagedGrid<Trail>,
    frontier: Frontier,
    searches: u16,
    /// Tiles searched, which stands in for time.
    pub work: u64,
}

/// The best way that a search has found to a tile.
#[derive(Clone, Copy, Default)]
struct Trail {
    cost: u32,
    search: u16,
    way: u8,
    /// Whether it is where the way starts, and whether the search has gone on from it.
    flags: u8,
}

const START: u8 = 1;
const DONE: u8 = 2;

/// Tiles by the guessed cost of a way through them. Of equal ones the latest comes first.
#[derive(Default)]
struct Frontier {
    buckets: Vec<Vec<Point>>,
    used: Range<usize>,
}

/// Where a way may begin or end: a tile, the direction out of its room, and what it costs.
pub(super) type End = (Point, Direction, u32);

/// How a search goes.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// What a step beside a lane costs, where a plain one is 2.
    pub toll: u32,
    /// Whether it must leave the other lanes of its rooms their ports.
    pub yields: bool,
    /// The tiles that it tries before giving up.
    pub most_tiles: u64,
}

impl Frontier {
    fn push(&mut self, total: u32, at: Point) {
        let total = total as usize;
        if self.buckets.len() <= total {
            self.buckets.resize(2 * total + 1, Vec::new());
        }
        self.buckets[total].push(at);
        self.used = match self.used.is_empty() {
            true => total..total + 1,
            false => self.used.start.min(total)..self.used.end.max(total + 1),
        };
    }

    fn pop(&mut self) -> Option<(u32, Point)> {
        while !self.used.is_empty() {
            match self.buckets[self.used.start].pop() {
                Some(at) => return Some((self.used.start as u32, at)),
                None => self.used.start += 1,
            }
        }
        None
    }

    fn clear(&mut self) {
        self.buckets[std::mem::take(&mut self.used)].iter_mut().for_each(Vec::clear);
    }
}

impl Canvas {
    pub fn new(area: Area, brush: Brush) -> Canvas {
        let paging = Paging::of(area);
        Canvas {
            area,
            field: area.grown(-RIM.max(2 * brush.side())),
            brush,
            paging,
            owners: PagedGrid::new(paging),
            blocked: PagedGrid::new(paging),
            lanes_near: PagedGrid::new(paging),
            trails: PagedGrid::new(paging),
            frontier: Frontier::default(),
            searches: 0,
            work: 0,
        }
    }

    /// Where ways may run. Lanes end on its edge.
    pub fn field(&self) -> Area {
        self.field
    }

    /// Gives an area an owner, or with 0 takes it back.
    pub fn paint(&mut self, area: Area, owner: u16) {
        self.paging.runs(area).for_each(|run| self.owners.run_mut(run).fill(owner));
        count(&mut self.blocked, self.paging, self.brush.touching(area), owner != 0);
    }

    /// The areas from which a brush would touch a line that it drew.
    fn beside(&self, line: &[Point]) -> Vec<Area> {
        let mut legs: Vec<Area> = Vec::new();
        for &at in line {
            match legs.last_mut().filter(|leg| leg.with(Area::of(at)).is_thin()) {
                Some(leg) => *leg = leg.with(Area::of(at)),
                None => legs.push(Area::of(at)),
            }
        }
        legs.into_iter()
            .map(|leg| self.brush.touching(self.brush.at(leg.low).with(self.brush.at(leg.high))))
            .collect()
    }

    pub fn mark_lane(&mut self, line: &[Point], is_on: bool) {
        self.work += line.len() as u64 / 8;
        for leg in self.beside(line) {
            count(&mut self.lanes_near, self.paging, leg, is_on);
        }
    }

    /// Has a lane count as built, or no longer.
    pub fn pin_lane(&mut self, line: &[Point], is_on: bool) {
        for leg in self.beside(line) {
            count(&mut self.blocked, self.paging, leg, is_on);
        }
    }

    /// Whether nothing in an area has an owner, other than these.
    pub fn is_free(&self, area: Area, but: [u16; 2]) -> bool {
        let is_taken = |&owner: &u16| (owner != 0) & (owner != but[0]) & (owner != but[1]);
        self.paging
            .runs(area)
            .all(|run| !self.owners.run(run).iter().fold(false, |any, owner| any | is_taken(owner)))
    }

    pub fn is_blocked(&self, at: Point) -> bool {
        !self.field().holds(Area::of(at)) || self.blocked.get(self.paging.slot(at)) > 0
    }

    pub fn is_near_lane(&self, at: Point) -> bool {
        self.lanes_near.get(self.paging.slot(at)) > 0
    }

    /// How many tiles of an area are beside a lane.
    pub fn lane_cover(&self, area: Area) -> usize {
        self.paging
            .runs(area)
            .map(|run| self.lanes_near.run(run).iter().filter(|&&near| near > 0).count())
            .sum()
    }

    /// A cheap way from one of `starts` to one of `goals` or, with none, to the edge of the field.
    pub fn search(&mut self, starts: &[End], goals: &[End], terms: Terms) -> Option<Vec<Point>> {
        if self.searches == u16::MAX || self.trails.stored_tiles() > MOST_STALE_TRAILS {
            self.trails = PagedGrid::new(self.paging);
        }
        self.searches = self.searches % u16::MAX + 1;
        let (field, last_work) = (self.field(), self.work.saturating_add(terms.most_tiles));
        let target = goals.iter().map(|goal| Area::of(goal.0)).reduce(Area::with);
        // A way to the edge need not be the shortest, so its search is greedier.
        let guess = |at: Point| match target {
            Some(target) => target.gap(Area::of(at)) as u32 * STEP_COST * 3 / 2,
            None => {
                let (before, after) = (at.minus(field.low), field.high.minus(at));
                before.x.min(before.y).min(after.x).min(after.y) as u32 * STEP_COST * 2
            }
        };
        let offer = |canvas: &mut Canvas, (at, way, cost): End, flags| {
            if canvas.is_blocked(at) {
                return;
            }
            let cost = cost + if canvas.is_near_lane(at) { terms.toll } else { 0 };
            let known = canvas.trails.get_mut(canvas.paging.slot(at));
            let is_better =
                known.search != canvas.searches || cost < known.cost && known.flags & DONE == 0;
            if is_better {
                *known = Trail { search: canvas.searches, cost, way: way as u8, flags };
                canvas.frontier.push(cost + guess(at), at);
            }
        };
        self.frontier.clear();
        starts.iter().for_each(|&start| offer(self, start, START));
        let mut best: Option<(u32, Point)> = None;
        while let Some((total, at)) = self.frontier.pop() {
            let trail = self.trails.get_mut(self.paging.slot(at));
            let here = *trail;
            if best.is_some_and(|(least, _)| least <= total) || self.work > last_work {
                break;
            } else if here.flags & DONE != 0 {
                continue;
            }
            trail.flags |= DONE;
            self.work += 1;
            let bend = |way: Direction| if way as u8 == here.way { 0 } else { BEND_COST };
            if guess(at) == 0 {
                let goal = goals.iter().find(|goal| goal.0 == at);
                let last = goal.map(|&(_, out, price)| price + bend(out.opposite()));
                let ending =
                    last.or(goals.is_empty().then_some(0)).map(|last| (here.cost + last, at));
                best = best.into_iter().chain(ending).min();
            }
            for way in Direction::ALL {
                offer(self, (at.step(way), way, here.cost + STEP_COST + bend(way)), 0);
            }
        }
        let back = |&at: &Point| {
            let here = self.trails.get(self.paging.slot(at));
            (here.flags & START == 0)
                .then(|| at.step(Direction::ALL[usize::from(here.way)].opposite()))
        };
        let mut line: Vec<Point> = std::iter::successors(Some(best?.1), back).collect();
        line.reverse();
        Some(line)
    }
}

fn count(counts: &mut PagedGrid<u8>, paging: Paging, area: Area, is_up: bool) {
    let change = if is_up { 1 } else { -1 };
    for run in paging.runs(area) {
        counts.run_mut(run).iter_mut().for_each(|count| *count = count.wrapping_add_signed(change));
    }
}
