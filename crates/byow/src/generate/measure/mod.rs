//! Numbers that describe a world or a floor, to choose among seeds by.

mod condition;
mod longest_path;
mod loops;
mod measures;

use strum::{VariantArray, VariantNames};

pub use condition::{Condition, ConditionError};
pub use measures::Measures;

use crate::world::{Tile, World};

/// A number that describes a world or a chase floor. Each is whole, but for the shares.
///
/// ```
/// use byow::{Measure, World};
///
/// let world = World::from_rows(&["#####", "#...#", "#.#.#", "#...#", "#####"])?;
/// assert_eq!(Measure::Loops.of_world(&world), Some(1.0));
/// assert_eq!(Measure::LongestPath.of_world(&world), Some(4.0));
/// assert_eq!(Measure::Par.of_world(&world), None);
/// # Ok::<(), byow::world::WorldError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames)]
#[non_exhaustive]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    /// The number of rooms.
    Rooms,
    /// The part of the grid that is floor, from 0 to 1, rounded to four places.
    FloorShare,
    /// The number of separate pieces of wall that can be walked all the way around.
    Loops,
    /// The number of rooms that have just one hallway or passage in the room graph.
    DeadEnds,
    /// The steps between the two tiles that are farthest apart on foot. On a map in several parts,
    /// it is that of the part with the first floor tile.
    LongestPath,
    /// The fewest turns that win a floor without breaking a wall.
    Par,
    /// The turns that the pursuers cost: par less the bare distance.
    Detour,
    /// The number of [decisions](crate::Grade::decisions). It takes a search for every turn of par.
    Decisions,
    /// The number of [traps](crate::Grade::traps), which takes as long, as does all that a grade gives.
    Traps,
    /// The number of [bursts](crate::Grade::bursts) of decisions.
    Bursts,
    /// The [tail](crate::Grade::tail) as a share of par, rounded to four places.
    TailShare,
    /// The share of par that the shortest win with digging saves, rounded to four places.
    DigSaving,
    /// The number of [idle monsters](crate::Grade::idle_monsters).
    IdleMonsters,
}

impl Measure {
    /// Every measure.
    pub const ALL: &[Measure] = <Measure as VariantArray>::VARIANTS;

    /// Its name in conditions and in JSON.
    pub const fn name(self) -> &'static str {
        <Measure as VariantNames>::VARIANTS[self as usize]
    }

    /// Whether only a chase floor or a puzzle has it.
    pub const fn needs_chase(self) -> bool {
        use Measure::{DeadEnds, FloorShare, LongestPath, Loops, Rooms};
        !matches!(self, Rooms | FloorShare | Loops | DeadEnds | LongestPath)
    }

    /// Whether it is a share from 0 to 1, and not a whole number.
    pub const fn is_share(self) -> bool {
        matches!(self, Measure::FloorShare | Measure::TailShare | Measure::DigSaving)
    }

    /// Its value for a world, or `None` if only a chase floor has it.
    pub fn of_world(self, world: &World) -> Option<f64> {
        Some(match self {
            Measure::Rooms => world.rooms().len() as f64,
            Measure::FloorShare => floor_share(world),
            Measure::Loops => loops::count(world).into(),
            Measure::DeadEnds => dead_ends(world) as f64,
            Measure::LongestPath => longest_path::measure(world).into(),
            _ => return None,
        })
    }
}

/// Rounded, so that the value that is printed is the one that conditions test.
fn share(part: f64, whole: f64) -> f64 {
    (part * 1e4 / whole).round() / 1e4
}

fn floor_share(world: &World) -> f64 {
    let tiles = world.tiles().cells();
    let floor = tiles.iter().filter(|&&tile| tile == Tile::Floor).count();
    share(floor as f64, tiles.len() as f64)
}

fn dead_ends(world: &World) -> usize {
    let mut hallways = vec![0u32; world.rooms().len()];
    world.edges().flatten().for_each(|room| hallways[room] += 1);
    hallways.iter().filter(|&&count| count == 1).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Blueprint, Pathfinder, Seed};

    fn worlds(options: &str) -> impl Iterator<Item = World> {
        let blueprint = Blueprint::new(&options.parse().unwrap()).unwrap();
        (0..40).map(move |seed| blueprint.generate(Seed::from(seed)))
    }

    #[test]
    fn the_longest_path_is_that_of_a_search_from_every_tile() {
        for generator in ["rooms", "split", "caves"] {
            for world in worlds(&format!("size=40x20,generator={generator}")) {
                let mut pathfinder = Pathfinder::new(&world);
                let farthest = |at| pathfinder.distances(at).iter().map(|(_, steps)| steps).max();
                let longest = world.size().points().filter_map(farthest).max().unwrap();
                assert_eq!(Measure::LongestPath.of_world(&world), Some(longest.into()));
            }
        }
    }

    #[test]
    fn a_split_world_has_a_loop_for_each_extra_opening() {
        for loops in [0, 3] {
            for world in worlds(&format!("generator=split,loops={loops}")) {
                assert_eq!(Measure::Loops.of_world(&world), Some(loops.into()));
            }
        }
    }

    #[test]
    fn loops_are_counted_in_every_part_and_not_around_walls_that_touch_at_a_corner() {
        let world =
            World::sketch(&["...#....#...", ".#.#.#..#.#.", "...#..#.#..#", "####....####"]);
        assert_eq!(Measure::Loops.of_world(&world), Some(2.0));
    }

    #[test]
    fn shares_and_dead_ends() {
        assert_eq!(Measure::FloorShare.of_world(&World::sketch(&["#. "])), Some(0.3333));
        for world in worlds("rooms=2,loops=0") {
            assert_eq!(Measure::DeadEnds.of_world(&world), Some(2.0));
        }
    }
}
