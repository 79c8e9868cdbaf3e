//! Finding the connected regions of floor, a run of tiles at a time.

use crate::{
    disjoint_sets::DisjointSets,
    generate::blueprint::bitmap::{Bitmap, from_left},
    world::Room,
};

/// Floor in row `y`, from column `start` up to but not including `end`.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) y: u16,
    pub(super) start: u16,
    pub(super) end: u16,
    pub(super) cavern: u32,
}

/// Runs in reading order. Caverns are numbered in the order of their first runs.
pub(super) struct Caverns {
    pub(super) runs: Vec<Run>,
    pub(super) count: usize,
}

impl Caverns {
    pub(super) fn find(floor: &Bitmap) -> Caverns {
        let mut runs = runs(floor);
        let mut regions = DisjointSets::new(runs.len());
        let (mut upper, mut lower) = (0, 0);
        // As in a merge: whichever run ends first, with the rows lined up, can touch no more.
        while let Some(&below) = runs.get(lower) {
            let above = runs[upper];
            if above.y + 1 == below.y && above.start < below.end && below.start < above.end {
                regions.join(upper as u32, lower as u32);
            }
            let above_ends_first = (above.y + 1, above.end) < (below.y, below.end);
            upper += usize::from(above_ends_first);
            lower += usize::from(!above_ends_first);
        }

        let mut count = 0;
        for index in 0..runs.len() {
            let root = regions.root(index as u32) as usize;
            if runs[root].cavern == UNNUMBERED {
                runs[root].cavern = count;
                count += 1;
            }
            runs[index].cavern = runs[root].cavern;
        }
        Caverns { runs, count: count as usize }
    }

    /// The rectangle around each cavern's floor and walls.
    pub(super) fn bounds(&self) -> Vec<Room> {
        let mut rooms: Vec<Room> = Vec::with_capacity(self.count);
        for run in &self.runs {
            let (left, right, y) =
                (i32::from(run.start) - 1, i32::from(run.end) + 1, i32::from(run.y));
            match rooms.get_mut(run.cavern as usize) {
                Some(room) => {
                    let (x, right) = (room.x.min(left), right.max(room.x + room.width));
                    *room = Room { x, y: room.y, width: right - x, height: y + 2 - room.y };
                }
                None => rooms.push(Room { x: left, y: y - 1, width: right - left, height: 3 }),
            }
        }
        rooms
    }
}

const UNNUMBERED: u32 = u32::MAX;

fn runs(floor: &Bitmap) -> Vec<Run> {
    let mut runs = Vec::with_capacity(floor.size().area() / 12);
    let mut edges = Vec::with_capacity(floor.size().width as usize);
    for y in 1..floor.size().height as u16 - 1 {
        edges.clear();
        let mut before = 0;
        for (x, &word) in (0..).step_by(64).zip(floor.row(y.into())) {
            let mut changes = word ^ from_left(before, word);
            while changes != 0 {
                edges.push(x + changes.trailing_zeros() as u16);
                changes &= changes - 1;
            }
            before = word;
        }
        let pairs = edges.as_chunks().0.iter();
        runs.extend(pairs.map(|&[start, end]| Run { y, start, end, cavern: UNNUMBERED }));
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generate::blueprint::caves::automaton::noise,
        grid::{Grid, Point, Size},
        random::Random,
        world::Tile,
    };

    #[test]
    fn caverns_are_those_of_a_flood_fill() {
        let mut random = Random::new(1);
        for width in [5, 63, 64, 65, 130] {
            let size = Size::new(width, random.between(5, 30));
            let floor = noise(size, 18, &mut random);
            let tiles = floor.walled_in();

            let (mut flooded, mut count) = (Grid::new(size, None), 0);
            for first in size.points() {
                let is_new = tiles[first] == Tile::Floor && flooded[first].is_none();
                let mut stack = vec![first];
                while let Some(at) = stack.pop() {
                    if tiles[at] == Tile::Floor && flooded[at].is_none() {
                        flooded[at] = Some(count);
                        stack.extend(at.neighbours());
                    }
                }
                count += u32::from(is_new);
            }

            let mut found = Grid::new(size, None);
            for run in Caverns::find(&floor).runs {
                for x in run.start..run.end {
                    found[Point::new(x.into(), run.y.into())] = Some(run.cavern);
                }
            }
            assert_eq!(found, flooded, "{size}");
        }
    }
}
