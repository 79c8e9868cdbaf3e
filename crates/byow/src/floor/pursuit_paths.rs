//! Which way is closer to a target, for monsters that take the shortest path.
//!
//! A search asks this for every state, so answers are cached by target. Each is a breadth-first
//! flood from the target that goes only as far as it has been asked about. It keeps distances
//! modulo 3, in a byte a tile: enough to tell a neighbour that is closer from one that is farther.

use std::{fmt, sync::MutexGuard};

use rustc_hash::FxHashMap;

use super::{Floor, state::PointSet};
use crate::{
    grid::Point,
    world::{Mover, World},
};

const UNREACHED: u8 = 3;
const BLOCKED: u8 = 4;
const CACHE_BYTES: usize = 32 << 20;
/// Copying a tile's mark costs about this much less than flooding it.
const COPIES_PER_VISIT: usize = 32;

#[derive(Default)]
pub(crate) struct PursuitPaths {
    /// The marks before any flood, with a blocked ring round them. Empty until first needed.
    blank: Vec<u8>,
    floods: FxHashMap<(Point, PointSet), Flood>,
    queue: Vec<u32>,
    /// Tiles flooded so far, which a search counts against its budget.
    pub work: u64,
}

struct Flood {
    marks: Vec<u8>,
    /// The cells at the greatest distance reached, whose mark is `level`.
    frontier: Vec<u32>,
    level: u8,
}

impl Floor {
    /// The neighbours of `from` that are one step closer to `target`, in the order of the rules.
    pub(crate) fn steps_closer(
        &self,
        from: Point,
        target: Point,
    ) -> impl Iterator<Item = Point> + use<> {
        let closer = self.pursuit_paths().closer(self, from, target);
        from.neighbours().into_iter().zip(closer).filter_map(|(to, closer)| closer.then_some(to))
    }

    pub(crate) fn pursuit_paths(&self) -> MutexGuard<'_, PursuitPaths> {
        self.pursuit_paths.lock().expect("nothing panics while it holds the cache")
    }
}

impl PursuitPaths {
    fn closer(&mut self, floor: &Floor, from: Point, target: Point) -> [bool; 4] {
        let (world, opened) = (floor.world(), &floor.state.opened);
        let stride = world.size().width as usize + 2;
        let cell = |at: Point| (at.y + 1) as usize * stride + (at.x + 1) as usize;
        if self.blank.is_empty() {
            self.blank = blank_marks(world, stride);
        }
        let key = (target, opened.clone());
        if self.floods.len() * (self.blank.len() + 256) > CACHE_BYTES
            && !self.floods.contains_key(&key)
        {
            self.floods.clear();
        }
        let flood = self.floods.entry(key).or_insert_with(|| {
            self.work += (self.blank.len() / COPIES_PER_VISIT) as u64;
            let mut marks = self.blank.clone();
            let mut cleared = 0;
            for at in floor.opened_tiles() {
                marks[cell(at)] = UNREACHED;
                cleared += 1;
            }
            // The number of states does not bound the further tiles of wide locks.
            self.work += (cleared - opened.points().len()) as u64;
            marks[cell(target)] = 0;
            Flood { marks, frontier: vec![cell(target) as u32], level: 0 }
        });
        if flood.marks[cell(from)] == UNREACHED {
            self.work += flood.spread_to(cell(from), stride, &mut self.queue);
        }
        let here = flood.marks[cell(from)];
        let is_closer = |at| here < UNREACHED && flood.marks[cell(at)] == (here + 2) % 3;
        let [up, left, down, right] = from.neighbours();
        [is_closer(up), is_closer(left), is_closer(down), is_closer(right)]
    }
}

impl Flood {
    /// Goes on until `goal` is marked or nothing is left. Returns the number of cells visited.
    fn spread_to(&mut self, goal: usize, stride: usize, queue: &mut Vec<u32>) -> u64 {
        let marks = &mut self.marks[..];
        let mut wave = 0..self.frontier.len();
        grow(queue, wave.end)[wave.clone()].copy_from_slice(&self.frontier);
        while marks[goal] == UNREACHED && !wave.is_empty() {
            let level = (self.level + 1) % 3;
            let (queue, mut end) = (grow(queue, wave.end + 4 * wave.len()), wave.end);
            for index in wave.clone() {
                let cell = queue[index] as usize;
                for next in [cell - stride, cell - 1, cell + stride, cell + 1] {
                    // Always writes, and keeps what counts: a branch here is mostly mispredicted.
                    let (mark, is_new) = (marks[next], marks[next] == UNREACHED);
                    marks[next] = if is_new { level } else { mark };
                    queue[end] = next as u32;
                    end += usize::from(is_new);
                }
            }
            (self.level, wave) = (level, wave.end..end);
        }
        self.frontier.clear();
        self.frontier.extend(&queue[wave.clone()]);
        wave.end as u64
    }
}

fn grow(queue: &mut Vec<u32>, length: usize) -> &mut [u32] {
    if queue.len() < length {
        queue.resize(length, 0);
    }
    queue
}

fn blank_marks(world: &World, stride: usize) -> Vec<u8> {
    let mut marks = vec![BLOCKED; stride * (world.size().height as usize + 2)];
    for (line, row) in marks.chunks_exact_mut(stride).skip(1).zip(world.tiles().rows()) {
        for (mark, &tile) in line[1..].iter_mut().zip(row) {
            *mark = if tile.admits(Mover::CarefulMonster) { UNREACHED } else { BLOCKED };
        }
    }
    marks
}

impl fmt::Debug for PursuitPaths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PursuitPaths").finish_non_exhaustive()
    }
}
