//! Shortest paths and distance fields, by four-way steps.

use crate::{
    grid::{Point, Size},
    world::{Tile, World},
};

const BLOCKED: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

/// Finds ways across one world, reusing its memory from one search to the next.
///
/// It walks on floor and through doors, and ignores pieces.
///
/// ```
/// use byow::{Pathfinder, Point, World};
///
/// let world = World::from_rows(&[".#.", "..."])?;
/// let mut pathfinder = Pathfinder::new(&world);
/// let (from, to) = (Point::new(0, 0), Point::new(2, 0));
/// assert_eq!(pathfinder.distances(from).get(to), Some(4));
/// assert_eq!(pathfinder.shortest_path(from, to).map(|path| path.len()), Some(5));
/// # Ok::<(), byow::WorldError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pathfinder {
    field: DistanceField,
    /// The cells that the latest search reached, in order; the next one clears just these.
    reached: Vec<u32>,
    /// A*'s frontier: cells on a way as short as the estimate, and on one two steps longer.
    frontiers: [Vec<(u32, Point)>; 2],
}

/// The number of steps from one position to every other. See [`Pathfinder::distances`].
#[derive(Clone, Debug)]
pub struct DistanceField {
    size: Size,
    /// With a blocked ring around the grid, so that searches need not look for its edge.
    cells: Vec<u32>,
}

impl DistanceField {
    /// The steps to a position, or `None` if there is no way to it.
    pub fn get(&self, at: Point) -> Option<u32> {
        let distance = self.size.contains(at).then(|| self.cells[self.cell(at)]);
        distance.filter(|&distance| distance < UNREACHED)
    }

    /// Every position that can be reached and the steps to it, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, u32)> {
        self.size.points().filter_map(|at| Some((at, self.get(at)?)))
    }

    fn stride(&self) -> usize {
        self.size.width as usize + 2
    }

    fn cell(&self, at: Point) -> usize {
        (at.y + 1) as usize * self.stride() + (at.x + 1) as usize
    }

    fn is_open(&self, at: Point) -> bool {
        self.size.contains(at) && self.cells[self.cell(at)] != BLOCKED
    }
}

impl Pathfinder {
    /// Takes a copy of where the world can be walked.
    pub fn new(world: &World) -> Pathfinder {
        let size = world.size();
        let stride = size.width as usize + 2;
        let mut cells = vec![BLOCKED; stride * (size.height as usize + 2)];
        for (padded, row) in cells.chunks_exact_mut(stride).skip(1).zip(world.tiles().rows()) {
            for (cell, tile) in padded[1..].iter_mut().zip(row) {
                *cell = if matches!(tile, Tile::Floor | Tile::Door) { UNREACHED } else { BLOCKED };
            }
        }
        let field = DistanceField { size, cells };
        Pathfinder { field, reached: Vec::new(), frontiers: Default::default() }
    }

    /// The steps from `from` to everywhere. If it cannot be stood on, nothing is reached.
    pub fn distances(&mut self, from: Point) -> &DistanceField {
        self.clear();
        if self.field.is_open(from) {
            let (start, stride) = (self.field.cell(from), self.field.stride());
            let (cells, queue) = (&mut self.field.cells[..], &mut self.reached);
            cells[start] = 0;
            queue.push(start as u32);
            let mut head = 0;
            while let Some(&cell) = queue.get(head) {
                head += 1;
                let cell = cell as usize;
                let distance = cells[cell] + 1;
                for next in [cell - stride, cell - 1, cell + stride, cell + 1] {
                    if cells[next] == UNREACHED {
                        cells[next] = distance;
                        queue.push(next as u32);
                    }
                }
            }
        }
        &self.field
    }

    /// A shortest way, with `from` first and `to` last, or `None` if there is none.
    ///
    /// Which of several equally short ways it gives may change between releases.
    pub fn shortest_path(&mut self, from: Point, to: Point) -> Option<Vec<Point>> {
        self.clear();
        if !self.field.is_open(from) || !self.field.is_open(to) {
            return None;
        }
        let length = self.search(to, from)?;
        let mut path = Vec::with_capacity(length as usize + 1);
        let mut at = from;
        for left in (0..length).rev() {
            path.push(at);
            let closer = |&next: &Point| self.field.cells[self.field.cell(next)] == left;
            at = at.neighbours().into_iter().find(closer).expect("reached from a neighbour");
        }
        path.push(to);
        Some(path)
    }

    /// A*. A step changes the estimated length by 0 or 2, so two stacks do the work of a heap.
    fn search(&mut self, start: Point, goal: Point) -> Option<u32> {
        let first = (self.field.cell(start) as u32, start);
        let stride = self.field.stride() as u32;
        let cells = &mut self.field.cells[..];
        let [direct, detours] = &mut self.frontiers;
        direct.clear();
        detours.clear();
        direct.push(first);
        let mut estimate = start.manhattan(goal);
        while !direct.is_empty() {
            while let Some((cell, at)) = direct.pop() {
                if cells[cell as usize] != UNREACHED {
                    continue;
                }
                cells[cell as usize] = estimate - at.manhattan(goal);
                self.reached.push(cell);
                if at == goal {
                    return Some(estimate);
                }
                let mut offer = |next: u32, dx, dy, is_closer: bool| {
                    if cells[next as usize] == UNREACHED {
                        let frontier = if is_closer { &mut *direct } else { &mut *detours };
                        frontier.push((next, Point::new(at.x + dx, at.y + dy)));
                    }
                };
                offer(cell - stride, 0, -1, goal.y < at.y);
                offer(cell + stride, 0, 1, goal.y > at.y);
                offer(cell - 1, -1, 0, goal.x < at.x);
                offer(cell + 1, 1, 0, goal.x > at.x);
            }
            std::mem::swap(direct, detours);
            estimate += 2;
        }
        None
    }

    fn clear(&mut self) {
        for cell in self.reached.drain(..) {
            self.field.cells[cell as usize] = UNREACHED;
        }
    }
}
