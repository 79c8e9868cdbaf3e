//! The places where a door could hang.

use super::{Room, World};
use crate::grid::{Direction, Point};

/// A gap one tile wide in a wall. See [`World::doorways`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Doorway {
    /// The floor tile in the gap.
    pub at: Point,
    /// Whether the wall runs up and down, so that the way through is left and right.
    pub in_vertical_wall: bool,
}

impl World {
    /// The floor tiles in a room's wall that have wall to both sides, in reading order.
    ///
    /// On a map with no rooms, they are the tiles where a passage one tile wide opens into a space
    /// of at least two by two.
    ///
    /// ```
    /// let world = byow::World::from_rows(&["#######", "#..#..#", "#.....#", "#######"])?;
    /// let [doorway] = world.doorways()[..] else { panic!() };
    /// assert_eq!((doorway.at, doorway.in_vertical_wall), (byow::Point::new(3, 2), true));
    /// # Ok::<(), byow::world::WorldError>(())
    /// ```
    pub fn doorways(&self) -> Vec<Doorway> {
        if self.rooms().is_empty() {
            let gaps = self.size().points().filter_map(|at| self.gap_at(at));
            return gaps.filter(|&gap| self.opens_out(gap)).collect();
        }
        let upright =
            |room: &Room| [room.x, room.x + room.width - 1].map(|x| (x, room.y, room.height));
        let level =
            |room: &Room| [room.y, room.y + room.height - 1].map(|y| (y, room.x, room.width));
        let vertical = covered(self.rooms().iter().flat_map(upright).collect())
            .filter_map(|(x, y)| self.gap_at(Point::new(x, y)).filter(|gap| gap.in_vertical_wall));
        let horizontal = covered(self.rooms().iter().flat_map(level).collect())
            .filter_map(|(y, x)| self.gap_at(Point::new(x, y)).filter(|gap| !gap.in_vertical_wall));
        let mut doorways: Vec<Doorway> = vertical.chain(horizontal).collect();
        doorways.sort_unstable_by_key(|doorway| doorway.at);
        doorways
    }

    fn is_floor(&self, at: Point) -> bool {
        self.tile(at).is_indoors()
    }

    fn gap_at(&self, at: Point) -> Option<Doorway> {
        if !self.is_floor(at) {
            return None;
        }
        match at.neighbours().map(|next| self.is_floor(next)) {
            [false, true, false, true] => Some(Doorway { at, in_vertical_wall: true }),
            [true, false, true, false] => Some(Doorway { at, in_vertical_wall: false }),
            _ => None,
        }
    }

    fn opens_out(&self, gap: Doorway) -> bool {
        use Direction::{Down, Left, Right, Up};
        let (through, along) = if gap.in_vertical_wall {
            ([Left, Right], [Up, Down])
        } else {
            ([Up, Down], [Left, Right])
        };
        through.into_iter().any(|ahead| {
            let (near, far) = (gap.at.step(ahead), gap.at.step(ahead).step(ahead));
            let is_wide = |side| self.is_floor(near.step(side)) && self.is_floor(far.step(side));
            self.is_floor(far) && along.into_iter().any(is_wide)
        })
    }
}

/// Each (line, position) in some (line, start, length), once, however many of them overlap.
fn covered(mut spans: Vec<(i32, i32, i32)>) -> impl Iterator<Item = (i32, i32)> {
    spans.sort_unstable();
    let mut reached = (i32::MIN, 0);
    spans.into_iter().flat_map(move |(line, start, length)| {
        let (_, from) = reached.max((line, start));
        reached = reached.max((line, start + length));
        (from..start + length).map(move |position| (line, position))
    })
}

#[cfg(test)]
mod tests {
    use crate::{Blueprint, Point, Seed, World};

    #[test]
    fn the_doorways_of_a_split_world_are_its_openings() {
        let blueprint = Blueprint::new(&"generator=split".parse().unwrap()).unwrap();
        for seed in 0..100 {
            let world = blueprint.generate(Seed::from(seed));
            let mut openings: Vec<Point> =
                world.hallways().iter().map(|h| h.corners()[1]).collect();
            openings.sort();
            assert_eq!(world.doorways().iter().map(|d| d.at).collect::<Vec<_>>(), openings);
        }
    }

    #[test]
    fn without_rooms_a_passage_has_a_doorway_at_its_mouth_and_none_at_its_bend() {
        let world = World::sketch(&["########", "#..#####", "#......#", "######.#", "######.#"]);
        assert_eq!(world.doorways().iter().map(|d| d.at).collect::<Vec<_>>(), [Point::new(3, 2)]);
    }
}
