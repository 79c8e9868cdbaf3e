//! Shortest paths, distance fields and sight, on a world or on ground of the caller's own.

mod even;
mod field;
mod sight;
mod steps;
mod weighted;

pub use field::DistanceField;
pub use sight::{field_of_view, field_of_view_with};
pub use steps::Steps;

use self::field::{BLOCKED, UNREACHED};
use crate::{
    grid::{Point, Size},
    world::World,
};

/// So many cells are cleared in a row in the time that it takes to jump to one.
const SWEPT_PER_JUMP: usize = 8;

/// Finds ways across one grid, reusing its memory from one search to the next.
///
/// ```
/// use byow::{Pathfinder, Point, World};
///
/// let world = World::from_rows(&[".#.", "..."])?;
/// let mut pathfinder = Pathfinder::new(&world);
/// let (from, to) = (Point::new(0, 0), Point::new(2, 0));
/// assert_eq!(pathfinder.distances(from).get(to), Some(4));
/// assert_eq!(pathfinder.shortest_path(from, to).map(|path| path.len()), Some(5));
/// # Ok::<(), byow::world::WorldError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pathfinder {
    field: DistanceField,
    /// The cells that the latest search reached, in order; if they are few, the next one clears just these.
    reached: Vec<u32>,
    /// The even A*'s frontier: cells on a way as short as the estimate, and on one two steps longer.
    frontiers: [Vec<(u32, Point)>; 2],
}

impl Pathfinder {
    /// Takes a copy of where the world can be walked: on floor and through doors, by four-way steps
    /// that each count 1. It ignores pieces.
    pub fn new(world: &World) -> Pathfinder {
        let mut field = DistanceField::new(world.size(), Steps::FOUR_WAY);
        let stride = field.stride();
        for (padded, row) in field.cells.chunks_exact_mut(stride).skip(1).zip(world.tiles().rows())
        {
            for (cell, tile) in padded[1..].iter_mut().zip(row) {
                *cell = if tile.is_walkable() { UNREACHED } else { BLOCKED };
            }
        }
        Pathfinder::on(field)
    }

    /// For ground of your own. `cost` is asked once about each position: what it costs to step
    /// there, or `None` if it is blocked. A cost of 0 counts as 1.
    ///
    /// A step adds its length times that cost to a distance. A way whose distance does not fit in
    /// 32 bits counts as no way.
    ///
    /// ```
    /// use byow::{Pathfinder, Point, Size, Steps};
    ///
    /// let swamp = Point::new(1, 0);
    /// let cost = |at| Some(if at == swamp { 5 } else { 1 });
    /// let mut pathfinder = Pathfinder::with_costs(Size::new(3, 2), Steps::EIGHT_WAY, cost);
    /// let path = pathfinder.shortest_path(Point::new(0, 0), Point::new(2, 0));
    /// assert_eq!(path.unwrap()[1], Point::new(1, 1));
    /// ```
    pub fn with_costs(
        size: Size,
        steps: Steps,
        mut cost: impl FnMut(Point) -> Option<u32>,
    ) -> Pathfinder {
        let mut field = DistanceField::new(size.at_least_empty(), steps.canonical());
        size.points().for_each(|at| field.set_cost(at, cost(at)));
        Pathfinder::on(field)
    }

    /// Changes what it costs to step on one position, as when a door opens. `None` blocks it.
    /// Outside the grid it does nothing.
    pub fn set_cost(&mut self, at: Point, cost: Option<u32>) {
        self.clear();
        self.field.set_cost(at, cost);
    }

    /// Whether one step leads from one position to the other, so that a player can be held to the
    /// steps that searches take.
    pub fn can_step(&self, from: Point, to: Point) -> bool {
        self.field.is_open(from) && self.field.steps_from(from).any(|(next, _)| next == to)
    }

    /// The distance from `from` to everywhere. If it cannot be stood on, nothing is reached.
    pub fn distances(&mut self, from: Point) -> &DistanceField {
        self.flood([from].into_iter(), false)
    }

    /// The distance from everywhere to the nearest of some goals. Those that are blocked are left
    /// out. One such field leads any number of walkers, by [`DistanceField::next_step`].
    ///
    /// ```
    /// use byow::{Pathfinder, Point, World};
    ///
    /// let mut pathfinder = Pathfinder::new(&World::from_rows(&["......"])?);
    /// let field = pathfinder.distances_to([Point::new(0, 0), Point::new(5, 0)]);
    /// assert_eq!(field.get(Point::new(3, 0)), Some(2));
    /// assert_eq!(field.next_step(Point::new(3, 0)), Some(Point::new(4, 0)));
    /// # Ok::<(), byow::world::WorldError>(())
    /// ```
    pub fn distances_to(&mut self, goals: impl IntoIterator<Item = Point>) -> &DistanceField {
        self.flood(goals.into_iter(), true)
    }

    /// A shortest way, with `from` first and `to` last, or `None` if there is none.
    ///
    /// Which of several equally short ways it gives may change between releases.
    pub fn shortest_path(&mut self, from: Point, to: Point) -> Option<Vec<Point>> {
        self.clear();
        self.field.is_inward = true;
        if !self.field.is_open(from) || !self.field.is_open(to) {
            return None;
        }
        if self.field.is_even() {
            return self.path_evenly(from, to);
        }
        self.spread([to].into_iter(), Some(from));
        self.field.get(from)?;
        Some(std::iter::successors(Some(from), |&at| self.field.next_step(at)).collect())
    }

    fn on(field: DistanceField) -> Pathfinder {
        Pathfinder { field, reached: Vec::new(), frontiers: Default::default() }
    }

    fn flood(&mut self, sources: impl Iterator<Item = Point>, is_inward: bool) -> &DistanceField {
        self.clear();
        self.field.is_inward = is_inward;
        if self.field.is_even() {
            self.flood_evenly(sources);
        } else {
            self.spread(sources, None);
        }
        &self.field
    }

    fn clear(&mut self) {
        if self.reached.len() * SWEPT_PER_JUMP > self.field.cells.len() {
            // Only a blocked cell is greater.
            self.field.cells.iter_mut().for_each(|cell| *cell = UNREACHED.max(*cell));
            self.reached.clear();
        }
        for cell in self.reached.drain(..) {
            self.field.cells[cell as usize] = UNREACHED;
        }
    }
}
