//! Where a chase's pieces go. Only walking distances decide, never the solver.

use std::ops::RangeInclusive;

use crate::{
    grid::{Direction, Point},
    path::{DistanceField, Pathfinder},
    random::Random,
    world::{Piece, Species, Tile, World},
};

/// Each leg is 45 to 80% of the longest walk that could start there...
const LEG_PERCENT: RangeInclusive<u32> = 45..=80;
/// ...which counts as no more than this, so that a large floor is not a long trudge.
const LONGEST_WALK: u32 = 100;
/// The extra steps that fetching the power-up costs on the way to the key.
const POWER_UP_DETOUR: RangeInclusive<u32> = 2..=8;
/// How much of the journey the first pair of teleporters saves.
const SHORTCUT_PERCENT: RangeInclusive<u32> = 10..=30;
const TELEPORTER_TRIES: usize = 200;
/// A floor with this many open tiles has a second pair, to escape by.
const TILES_FOR_A_SECOND_PAIR: usize = 600;
/// No pursuer starts fewer steps than this from the avatar.
const HEAD_START: u32 = 3;

/// The walk from the start to the key, and on to the door.
struct Journey {
    from_start: DistanceField,
    from_key: DistanceField,
    from_door: DistanceField,
    to_key: u32,
    to_door: u32,
}

struct Furnisher<'a> {
    world: World,
    /// Floor tiles that hold nothing yet, in reading order.
    free: Vec<Point>,
    random: &'a mut Random,
}

/// `None` if the world is too small for all the pieces.
pub(super) fn furnish(world: World, pursuers: usize, random: &mut Random) -> Option<World> {
    let free = world.size().points().filter(|&at| world.tile(at) == Tile::Floor).collect();
    let mut furnisher = Furnisher { world, free, random };
    let journey = furnisher.plan_journey()?;
    for _ in 0..pursuers {
        furnisher.place_pursuer(&journey)?;
    }
    furnisher.place_power_up(&journey)?;
    furnisher.place_teleporters(1, &journey, SHORTCUT_PERCENT)?;
    if furnisher.free.len() >= TILES_FOR_A_SECOND_PAIR {
        furnisher.place_teleporters(2, &journey, 0..=0)?;
    }
    Some(furnisher.world)
}

fn steps(field: &DistanceField, at: Point) -> u32 {
    field.get(at).expect("a generated world is connected")
}

impl Furnisher<'_> {
    fn plan_journey(&mut self) -> Option<Journey> {
        let mut pathfinder = Pathfinder::new(&self.world);
        let start = self.choose(self.free.clone(), &[&|world, at| is_roomy(world, at)])?;
        self.put(start, Piece::Avatar);
        let from_start = pathfinder.distances(start).clone();

        let leg = self.leg(&from_start);
        let is_far = |at| leg.contains(&steps(&from_start, at));
        let key = self
            .choose(self.free.clone(), &[&|_, at| is_far(at), &|world, at| is_roomy(world, at)])?;
        self.put(key, Piece::Key);
        let from_key = pathfinder.distances(key).clone();

        let leg = self.leg(&from_key);
        let thresholds = self.free.iter().copied().filter(|&at| doorway(&self.world, at).is_some());
        let threshold = self.choose(
            thresholds.collect(),
            &[&|_, at| leg.contains(&steps(&from_key, at)), &|_, at| {
                steps(&from_start, at) >= leg.start() / 2
            }],
        )?;
        let door = doorway(&self.world, threshold)?;
        self.world.tiles[door] = Tile::Door;
        self.free.retain(|&at| at != threshold);
        let from_door = pathfinder.distances(threshold).clone();

        let (to_key, to_door) = (steps(&from_start, key), steps(&from_key, threshold));
        Some(Journey { from_start, from_key, from_door, to_key, to_door })
    }

    fn leg(&self, from: &DistanceField) -> RangeInclusive<u32> {
        let longest = self.free.iter().map(|&at| steps(from, at)).max().unwrap_or(0);
        let longest = longest.min(LONGEST_WALK);
        longest * LEG_PERCENT.start() / 100..=longest * LEG_PERCENT.end() / 100
    }

    /// Well away from the avatar, but near enough to the journey to meet it.
    fn place_pursuer(&mut self, journey: &Journey) -> Option<()> {
        let away = |at| steps(&journey.from_start, at);
        let places = self.free.iter().copied().filter(|&at| away(at) >= HEAD_START).collect();
        let start = self.world.avatar()?;
        let fair = journey.to_key / 3..=journey.to_key * 3 / 2;
        let at = self.choose(
            places,
            &[&|_, at| at.manhattan(start) >= HEAD_START, &|_, at| fair.contains(&away(at))],
        )?;
        // A wall between them is not enough: it would look like being caught at once.
        (!start.surroundings().contains(&at)).then(|| self.put(at, Piece::Monster(Species::Hound)))
    }

    /// Early in the journey, so that its charges have walls left to save steps on.
    fn place_power_up(&mut self, journey: &Journey) -> Option<()> {
        let early = journey.to_key / 6..=journey.to_key * 2 / 3;
        let at = self.choose(
            self.free.clone(),
            &[&|_, at| POWER_UP_DETOUR.contains(&journey.detour_to_key(at)), &|_, at| {
                early.contains(&steps(&journey.from_start, at))
            }],
        )?;
        self.put(at, Piece::PowerUp);
        Some(())
    }

    /// Off the plain route and in the open, where they block no way. Of the pairs tried, the
    /// first that is far apart and saves the wanted share of the journey, or else the closest to it.
    fn place_teleporters(
        &mut self,
        number: u8,
        journey: &Journey,
        percent: RangeInclusive<u32>,
    ) -> Option<()> {
        let sites = narrow(
            &self.world,
            self.free.clone(),
            2,
            &[&|world, at| is_roomy(world, at), &|_, at| journey.detour(at) >= 2, &|_, at| {
                journey.detour(at) <= journey.length() / 3
            }],
        );
        let apart = (self.world.size().width + self.world.size().height) as u32 / 5;
        let mut best: Option<(u32, [Point; 2])> = None;
        for _ in 0..TELEPORTER_TRIES {
            let (a, b) = (self.random.pick(&sites)?, self.random.pick(&sites)?);
            let saved = journey.saving(a, b) * 100 / journey.length().max(1);
            let miss = saved.abs_diff(saved.clamp(*percent.start(), *percent.end()))
                + apart.saturating_sub(a.manhattan(b));
            if a != b && best.is_none_or(|(least, _)| miss < least) {
                best = Some((miss, [a, b]));
            }
            if matches!(best, Some((0, _))) {
                break;
            }
        }
        best?.1.into_iter().for_each(|at| self.put(at, Piece::Teleporter(number)));
        Some(())
    }

    fn choose(&mut self, places: Vec<Point>, wishes: &[Wish]) -> Option<Point> {
        self.random.pick(&narrow(&self.world, places, 1, wishes))
    }

    fn put(&mut self, at: Point, piece: Piece) {
        self.world.place(at, piece);
        self.free.retain(|&free| free != at);
    }
}

type Wish<'a> = &'a dyn Fn(&World, Point) -> bool;

/// Applies each wish in turn, but skips one that would leave too few places.
fn narrow(world: &World, mut places: Vec<Point>, fewest: usize, wishes: &[Wish]) -> Vec<Point> {
    for wish in wishes {
        let granted: Vec<Point> = places.iter().copied().filter(|&at| wish(world, at)).collect();
        if granted.len() >= fewest {
            places = granted;
        }
    }
    places
}

fn is_roomy(world: &World, at: Point) -> bool {
    at.surroundings().iter().all(|&around| world.tile(around) == Tile::Floor)
}

/// An outside wall beside this tile that has floor on no other side.
fn doorway(world: &World, threshold: Point) -> Option<Point> {
    Direction::ALL.into_iter().find_map(|way| {
        let door = threshold.step(way);
        let floors = || door.neighbours().into_iter().filter(|&at| world.tile(at) == Tile::Floor);
        let leads_out =
            world.tile(door) == Tile::Wall && world.tile(door.step(way)) == Tile::Nothing;
        (leads_out && floors().count() == 1).then_some(door)
    })
}

impl Journey {
    fn length(&self) -> u32 {
        self.to_key + self.to_door
    }

    fn detour_to_key(&self, via: Point) -> u32 {
        steps(&self.from_start, via) + steps(&self.from_key, via) - self.to_key
    }

    /// The fewest extra steps that passing a tile adds to either leg.
    fn detour(&self, via: Point) -> u32 {
        let to_door = steps(&self.from_key, via) + steps(&self.from_door, via) - self.to_door;
        self.detour_to_key(via).min(to_door)
    }

    /// The steps that teleporters on these two tiles would save.
    fn saving(&self, a: Point, b: Point) -> u32 {
        let saved = |from: &DistanceField, to: &DistanceField, walk: u32| {
            let jump = |enter, leave| steps(from, enter) + steps(to, leave);
            walk.saturating_sub(jump(a, b).min(jump(b, a)))
        };
        saved(&self.from_start, &self.from_key, self.to_key)
            + saved(&self.from_key, &self.from_door, self.to_door)
    }
}
