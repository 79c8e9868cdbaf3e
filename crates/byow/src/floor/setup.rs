//! From a world to a floor that can be played.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{
    Fixed, Floor, Monster, Status,
    state::{MAX_MONSTERS, PointSet, State},
    wide_locks::{MAX_LOCK_TILES, WideLocks},
};
use crate::{
    grid::{Direction, Point},
    rules::Rules,
    world::{Mover, Piece, Species, World},
};

/// Why a world cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FloorError {
    /// There is no `@`.
    #[error("the map has no avatar; put one @ on it")]
    NoAvatar,
    /// There is a second `@`, here.
    #[error("a second avatar; a map has exactly one @")]
    SecondAvatar(Point),
    /// The teleporter here, with this number, has no twin.
    #[error("teleporter {1} is unpaired; each digit must appear exactly twice")]
    UnpairedTeleporter(Point, u8),
    /// The teleporter here is the third with this number.
    #[error("a third teleporter {1}; each digit must appear exactly twice")]
    ThirdTeleporter(Point, u8),
    /// The monster here is the ninth.
    #[error("more than the limit of {MAX_MONSTERS} pursuers, or monsters of any kind")]
    TooManyPursuers(Point),
    /// The stairs here have no other end.
    #[error("these stairs lead nowhere; each > needs a < of the same name")]
    UnpairedStairs(Point),
    /// The world has wide locks, and the tile of a lock here is past their limit.
    #[error("more than the limit of {MAX_LOCK_TILES} tiles of locks on a map with wide locks")]
    TooManyLocks(Point),
}

impl FloorError {
    /// The position at fault, if there is one.
    pub fn at(&self) -> Option<Point> {
        match *self {
            Self::NoAvatar => None,
            Self::SecondAvatar(at)
            | Self::UnpairedTeleporter(at, _)
            | Self::ThirdTeleporter(at, _)
            | Self::UnpairedStairs(at)
            | Self::TooManyLocks(at)
            | Self::TooManyPursuers(at) => Some(at),
        }
    }
}

impl Floor {
    /// The start of play on a world, under version 1 of the rules. Pursuers rest on every `rest`th
    /// turn, or never if it is 0.
    pub fn new(world: World, rest: u32) -> Result<Floor, FloorError> {
        Floor::with_rules(world, rest, Rules::V1)
    }

    /// As [`Floor::new`], under any version of the rules.
    pub fn with_rules(world: World, rest: u32, rules: Rules) -> Result<Floor, FloorError> {
        if let Some(second) = world.places_of(Piece::Avatar).nth(1) {
            return Err(FloorError::SecondAvatar(second));
        }
        let (twins, monsters) = (twins(&world)?, monsters(&world, rules)?);
        let wide_locks = WideLocks::of(&world)?;
        // Last, since it is no fault in a map that is only being checked.
        let avatar = world.avatar().ok_or(FloorError::NoAvatar)?;
        let is_locked = |piece| matches!(piece, Piece::Key | Piece::Monster(Species::Warden));
        let state = State {
            avatar,
            turn: 0,
            status: Status::Playing,
            has_key: !world.pieces().iter().any(|&(_, piece)| is_locked(piece)),
            charges: 0,
            monsters,
            opened: Default::default(),
            taken: Default::default(),
            snares: PointSet::new(world.places_of(Piece::Snare).collect()),
            relics: Default::default(),
        };
        let has_locks = world.locks().next().is_some();
        let lock_keys = world.in_order_of_name(Piece::LockKey);
        let fixed = Arc::new(Fixed { world, rules, rest, twins, has_locks, wide_locks, lock_keys });
        Ok(Floor { fixed, state, pursuit_paths: Arc::default(), events: Vec::new() })
    }
}

fn twins(world: &World) -> Result<Vec<[Point; 2]>, FloorError> {
    if let Some(alone) = world.unpaired_stairs() {
        return Err(FloorError::UnpairedStairs(alone));
    }
    let mut pairs = world.stairs();
    for number in 1..=9 {
        match world.places_of(Piece::Teleporter(number)).collect::<Vec<_>>()[..] {
            [] => {}
            [alone] => return Err(FloorError::UnpairedTeleporter(alone, number)),
            [first, second] => pairs.push([first, second]),
            [_, _, third, ..] => return Err(FloorError::ThirdTeleporter(third, number)),
        }
    }
    let mut twins: Vec<_> = pairs.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).collect();
    twins.sort_unstable();
    Ok(twins)
}

fn monsters(world: &World, rules: Rules) -> Result<ArrayVec<Monster, MAX_MONSTERS>, FloorError> {
    let mut monsters = ArrayVec::new();
    for &(at, piece) in world.pieces() {
        let Piece::Monster(species) = piece else { continue };
        let facing = first_facing(world, species, at);
        let monster = Monster::new(monsters.len(), species, at, facing, &rules.tables().floor);
        monsters.try_push(monster).map_err(|_| FloorError::TooManyPursuers(at))?;
    }
    Ok(monsters)
}

pub(crate) fn first_facing(world: &World, species: Species, at: Point) -> Direction {
    if species == Species::Sentry { longest_view(world, at) } else { Direction::Up }
}

/// A sentry sets off along the longest run of floor; of equal ones, the first.
fn longest_view(world: &World, from: Point) -> Direction {
    let is_open = |&at: &Point| world.tile(at).admits(Mover::CarefulMonster);
    let run = |&direction: &Direction| from.ray(direction).take_while(is_open).count();
    Direction::ALL.into_iter().rev().max_by_key(run).expect("there are four directions")
}
