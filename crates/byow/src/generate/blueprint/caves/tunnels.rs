//! Joining caverns where the rock between them is thinnest.

use rustc_hash::FxHashMap;

use super::caverns::Caverns;
use crate::{
    disjoint_sets::DisjointSets,
    grid::{Point, Size},
    world::Hallway,
};

/// A longer straight tunnel looks out of place in a cave, so it is dug only if it is needed.
const LONGEST_LOOP: u32 = 20;

/// A straight line through rock, from one cavern's floor to another's. It runs right or down.
#[derive(Clone, Copy)]
struct Crossing {
    length: u32,
    start: Point,
    end: Point,
    source: u32,
    destination: u32,
}

impl Crossing {
    /// The shortest first, then in reading order, and from one tile the one that runs right.
    fn rank(&self) -> (u32, Point, bool) {
        (self.length, self.start, self.end.y > self.start.y)
    }

    fn tunnel(self) -> Hallway {
        Hallway::new(self.source, self.destination, [self.start, self.end, self.end])
    }
}

/// A minimum spanning tree by Kruskal's algorithm, then the `loops` shortest crossings left over.
pub(super) fn plan(size: Size, caverns: &Caverns, loops: usize) -> Vec<Hallway> {
    let mut joined = DisjointSets::new(caverns.count);
    let mut crossings = shortest_crossings(size, caverns);
    let tree =
        crossings.extract_if(.., |crossing| joined.join(crossing.source, crossing.destination));
    let mut tunnels: Vec<_> = tree.map(Crossing::tunnel).collect();

    // Caverns that share no row or column with the rest need a bend.
    if joined.components() > 1 {
        for pair in caverns.runs.windows(2) {
            let [start, end] =
                [pair[0], pair[1]].map(|run| Point::new(run.start.into(), run.y.into()));
            if joined.join(pair[0].cavern, pair[1].cavern) {
                let bend = Point::new(start.x, end.y);
                tunnels.push(Hallway::new(pair[0].cavern, pair[1].cavern, [start, bend, end]));
            }
        }
    }
    let short = crossings.into_iter().take_while(|crossing| crossing.length <= LONGEST_LOOP);
    tunnels.extend(short.take(loops).map(Crossing::tunnel));
    tunnels
}

/// One for each pair of caverns that face each other along a row or a column, shortest first.
fn shortest_crossings(size: Size, caverns: &Caverns) -> Vec<Crossing> {
    let mut shortest = FxHashMap::with_capacity_and_hasher(3 * caverns.count, Default::default());
    let mut offer = |source: u32, start: Point, destination: u32, end: Point| {
        let crossing = Crossing { length: start.manhattan(end), start, end, source, destination };
        let pair = (source.min(destination), source.max(destination));
        let best: &mut Crossing = shortest.entry(pair).or_insert(crossing);
        *best = std::cmp::min_by_key(crossing, *best, Crossing::rank);
    };

    for pair in caverns.runs.windows(2) {
        let (left, right) = (pair[0], pair[1]);
        if left.y == right.y && left.cavern != right.cavern {
            let at = |x: u16| Point::new(x.into(), left.y.into());
            offer(left.cavern, at(left.end - 1), right.cavern, at(right.start));
        }
    }

    // The cavern and row of the latest floor in each column. Row 0 is never floor.
    let mut latest = vec![(0, 0); size.width as usize];
    for run in &caverns.runs {
        let (columns, y) = (usize::from(run.start)..usize::from(run.end), i32::from(run.y));
        for (x, latest) in (i32::from(run.start)..).zip(&mut latest[columns]) {
            let (cavern, row) = std::mem::replace(latest, (run.cavern, y));
            if cavern != run.cavern && row > 0 {
                offer(cavern, Point::new(x, row), run.cavern, Point::new(x, y));
            }
        }
    }

    // No two have one rank, so the map's order leaves no trace.
    let mut crossings: Vec<_> = shortest.into_values().collect();
    crossings.sort_by_key(Crossing::rank);
    crossings
}
