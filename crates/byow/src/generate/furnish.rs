//! Putting pieces on a world, for any mode. Only walking distances decide, never the solver.

use std::ops::RangeInclusive;

use crate::{
    grid::{Direction, Point},
    path::{DistanceField, Pathfinder},
    random::Random,
    rules::{Rules, tables::Tables},
    world::{Piece, Tile, World, WorldBuilder},
};

/// Something wanted of a place, if it can be had.
pub(crate) type Wish<'a> = &'a dyn Fn(&World, Point) -> bool;

pub(crate) struct Furnisher<'a> {
    builder: WorldBuilder,
    /// Floor tiles that hold nothing yet, in reading order.
    pub free: Vec<Point>,
    pub random: &'a mut Random,
    pub tables: &'static Tables,
}

/// The walk from the start to the key, and on to the tile before the door.
pub(crate) struct Journey {
    pub start: Point,
    pub to_key: u32,
    to_door: u32,
    from_start: DistanceField,
    from_key: DistanceField,
    from_door: DistanceField,
}

impl<'a> Furnisher<'a> {
    /// The world's floor must be connected.
    pub fn new(world: World, rules: Rules, random: &'a mut Random) -> Furnisher<'a> {
        let free = world.size().points().filter(|&at| world.tile(at) == Tile::Floor).collect();
        Furnisher { builder: world.into_builder(), free, random, tables: rules.tables() }
    }

    pub fn world(&self) -> &World {
        self.builder.world()
    }

    pub fn finish(self) -> World {
        self.builder.build()
    }

    /// Places the avatar, `goal` and the door. Each leg is `percent` of the longest walk that
    /// could start where it does.
    pub fn plan_journey(&mut self, goal: Piece, percent: &RangeInclusive<u32>) -> Option<Journey> {
        let mut pathfinder = Pathfinder::new(self.world());
        let start = self.choose(&[&has_elbow_room])?;
        self.put(start, Piece::Avatar);
        let from_start = pathfinder.distances(start).clone();

        let leg = self.leg(&from_start, percent);
        let key =
            self.choose(&[&|_, at| leg.contains(&steps(&from_start, at)), &has_elbow_room])?;
        self.put(key, goal);
        let from_key = pathfinder.distances(key).clone();

        let leg = self.leg(&from_key, percent);
        let threshold = self.choose(&[
            &|world, at| doorway(world, at).is_some(),
            &|_, at| leg.contains(&steps(&from_key, at)),
            &|_, at| steps(&from_start, at) >= leg.start() / 2,
        ])?;
        let door = doorway(self.world(), threshold)?;
        self.builder.set_tile(door, Tile::Door).expect("it is a wall of the world");
        self.free.retain(|&at| at != threshold);
        let from_door = pathfinder.distances(threshold).clone();

        let (to_key, to_door) = (steps(&from_start, key), steps(&from_key, threshold));
        Some(Journey { start, to_key, to_door, from_start, from_key, from_door })
    }

    fn leg(&self, from: &DistanceField, percent: &RangeInclusive<u32>) -> RangeInclusive<u32> {
        let longest = self.free.iter().map(|&at| steps(from, at)).max().unwrap_or(0);
        let longest = longest.min(self.tables.longest_walk);
        longest * percent.start() / 100..=longest * percent.end() / 100
    }

    /// The free tiles that meet each wish in turn, skipping one that would leave too few.
    pub fn narrow(&self, fewest: usize, wishes: &[Wish]) -> Vec<Point> {
        let mut places = self.free.clone();
        for wish in wishes {
            let granted: Vec<Point> =
                places.iter().copied().filter(|&at| wish(self.world(), at)).collect();
            if granted.len() >= fewest {
                places = granted;
            }
        }
        places
    }

    /// A random free tile that meets as many wishes as it can, the first ones first.
    pub fn choose(&mut self, wishes: &[Wish]) -> Option<Point> {
        self.random.pick(&self.narrow(1, wishes))
    }

    pub fn put(&mut self, at: Point, piece: Piece) {
        self.builder.place(at, piece).expect("it is a free tile");
        self.free.retain(|&free| free != at);
    }
}

impl Journey {
    pub fn length(&self) -> u32 {
        self.to_key + self.to_door
    }

    pub fn steps_from_start(&self, at: Point) -> u32 {
        steps(&self.from_start, at)
    }

    /// The extra steps that passing a tile adds to the first leg.
    pub fn detour_to_key(&self, via: Point) -> u32 {
        steps(&self.from_start, via) + steps(&self.from_key, via) - self.to_key
    }

    /// The fewest extra steps that passing a tile adds to either leg.
    pub fn detour(&self, via: Point) -> u32 {
        let to_door = steps(&self.from_key, via) + steps(&self.from_door, via) - self.to_door;
        self.detour_to_key(via).min(to_door)
    }

    /// The steps that teleporters on these two tiles would save.
    pub fn saving(&self, a: Point, b: Point) -> u32 {
        let saved = |from: &DistanceField, to: &DistanceField, walk: u32| {
            let jump = |enter, leave| steps(from, enter) + steps(to, leave);
            walk.saturating_sub(jump(a, b).min(jump(b, a)))
        };
        saved(&self.from_start, &self.from_key, self.to_key)
            + saved(&self.from_key, &self.from_door, self.to_door)
    }
}

fn steps(field: &DistanceField, at: Point) -> u32 {
    field.get(at).expect("the floor is connected")
}

/// Whether every piece is at least this many tiles away, walls or no walls.
pub(crate) fn is_apart(world: &World, at: Point, tiles: u32) -> bool {
    world.pieces().iter().all(|(other, _)| other.manhattan(at) >= tiles)
}

pub(crate) fn has_elbow_room(world: &World, at: Point) -> bool {
    at.neighbours().iter().filter(|&&next| world.tile(next) == Tile::Floor).count() >= 3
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
