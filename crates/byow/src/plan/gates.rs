//! The gates of a passage, in the order that they are met: a secret door, its locks, and a one-way door.

use super::{Plan, carve::Carver, drawing::along};
use crate::{grid::Point, world::Tile};

impl Carver<'_> {
    /// The first is in the door at the end `near`, which the player comes to first, and the last in the other.
    /// The rest are across its corridor, which runs along `line`. `None` if that has no place for them.
    pub(super) fn hang_gates(&mut self, index: usize, near: usize, line: &[Point]) -> Option<()> {
        let (edge, doors) = (&self.graph.edges[index], self.carved.passages[index].doors.clone());
        let (near_door, far_door) = (&doors[near].tiles, &doors[1 - near].tiles);
        let mut locks = edge.locks.iter();
        if edge.secret {
            let other = far_door.iter().filter(|_| edge.gates() == 1);
            near_door.iter().chain(other).for_each(|&at| self.carved.tiles[at] = Tile::SecretDoor);
        } else if let Some(first) = locks.next() {
            self.lock(near_door, first);
        }
        if edge.one_way {
            // Beside a narrower corridor, part of a door may face a wall, and is only a niche.
            for &at in far_door {
                if self.carved.tiles[at.step(doors[1].facing)].is_walkable() {
                    self.carved.tiles[at] = Tile::one_way(doors[1].facing.opposite());
                }
            }
        } else if let Some(last) = locks.next_back() {
            self.lock(far_door, last);
        }
        let mut places = (2..line.len().saturating_sub(2))
            .map(|at| if near == 0 { at } else { line.len() - 1 - at });
        for name in locks {
            let tiles = places.find_map(|at| self.across(index, &line[at - 1..=at + 1]))?;
            self.lock(&tiles, name);
        }
        Some(())
    }

    fn lock(&mut self, tiles: &[Point], name: &str) {
        self.carved.has_wide_locks |= tiles.len() > 1;
        for &at in tiles {
            self.carved.tiles[at] = Tile::Lock;
            self.carved.names.push((at, name.into()));
        }
    }

    /// A corridor from wall to wall, at the middle of three steps of its line. `None` at a bend or beside a gate.
    fn across(&self, edge: usize, steps: &[Point]) -> Option<Vec<Point>> {
        let way = steps[0].way_to(steps[1]).filter(|&way| steps[1].step(way) == steps[2])?;
        let is_own = |at: &Point| self.owner(*at) == self.passage_number(edge);
        let [back, on] = along(way);
        let tiles = Vec::from_iter(
            steps[1].ray(back).take_while(is_own).last()?.ray(on).take_while(is_own),
        );
        let is_clear =
            |at: &Point| at.neighbours().iter().all(|&it| !self.carved.tiles[it].is_inner_door());
        (tiles.len() <= Plan::MAX_WIDTH as usize && tiles.iter().all(is_clear)).then_some(tiles)
    }
}
