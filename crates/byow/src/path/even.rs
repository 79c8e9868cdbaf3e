//! The fast searches, for four-way steps that all cost 1.

use std::hint::select_unpredictable;

use super::{Pathfinder, field::UNREACHED};
use crate::grid::Point;

/// So that the queue need not grow for every wave.
const SPARE_QUEUE: usize = 256;

impl Pathfinder {
    /// Breadth-first.
    pub(super) fn flood_evenly(&mut self, sources: impl Iterator<Item = Point>) {
        for source in sources {
            if let Some(cell) = self.field.unreached_cell(source) {
                self.field.cells[cell] = 0;
                self.reached.push(cell as u32);
            }
        }
        let stride = self.field.stride();
        let (cells, queue) = (&mut self.field.cells[..], &mut self.reached);
        let (mut wave, mut distance) = (0..queue.len(), 0);
        while !wave.is_empty() {
            let (mut end, most) = (wave.end, wave.end + 4 * wave.len());
            if queue.len() < most {
                queue.resize(most + SPARE_QUEUE, 0);
            }
            distance += 1;
            for index in wave.clone() {
                let cell = queue[index] as usize;
                let sides = [cell - stride, cell - 1, cell + stride, cell + 1];
                let (before, out, mut added) =
                    (sides.map(|it| cells[it]), &mut queue[end..end + 4], 0);
                // Always writes, and keeps what counts: a branch here is often mispredicted.
                for (side, before) in sides.into_iter().zip(before) {
                    cells[side] = select_unpredictable(before == UNREACHED, distance, before);
                    out[added % 4] = side as u32;
                    added += usize::from(before == UNREACHED);
                }
                end += added;
            }
            wave = wave.end..end;
        }
        queue.truncate(wave.end);
    }

    pub(super) fn path_evenly(&mut self, from: Point, to: Point) -> Option<Vec<Point>> {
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
}
