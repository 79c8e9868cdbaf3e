//! What is found out about a floor once, so that no frame has to search the world.

use byow::{Floor, Game, Piece, Point, Tile, floor::Monster, generate::Kind, world::Species};

use super::level::{is_level, level_at};
use crate::scene::Figure;

/// The doors, and the keys to locks, that are kept track of. A map may be made of nothing else.
const KEPT: usize = 64;
/// In tiles: the largest chase that is played as a puzzle is, a try at a time.
const LARGEST_SHORT: i32 = 400;

#[derive(Default)]
pub(crate) struct FloorSummary {
    keys: Vec<Point>,
    lock_keys: Vec<Point>,
    doors: Vec<Point>,
    /// Whether its monsters are told apart and explained.
    pub is_varied: bool,
    /// Whether a try takes a minute or so: it is a puzzle, or a chase that is about as small.
    pub is_short: bool,
    /// Whether it began with any.
    pub has_monsters: bool,
    pub has_pit: bool,
    /// Whether it has named rooms, locks, one-way doors or stairs.
    pub is_level: bool,
}

/// The key or a door.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub at: Point,
    pub figure: Figure,
    pub name: &'static str,
}

impl FloorSummary {
    pub fn of(game: &Game, floor: &Floor) -> FloorSummary {
        let (pieces, tiles) = (floor.world().pieces(), floor.world().tiles().cells());
        let places =
            |wanted| pieces.iter().filter(move |(_, piece)| *piece == wanted).map(|&(at, _)| at);
        let doors = floor.size().points().zip(tiles).filter(|(_, tile)| **tile == Tile::Door);
        let is_odd = |(_, piece): &(Point, Piece)| match piece {
            Piece::Monster(species) => *species != Species::Hound,
            _ => *piece == Piece::Snare,
        };
        // A pack can bring a snare or a frost to any floor.
        let has_pack = game.expedition().is_some();
        let has_pit = tiles.contains(&Tile::Pit);
        let has_monsters = pieces.iter().any(|(_, piece)| matches!(piece, Piece::Monster(_)));
        let is_level = is_level(floor.world());
        let pit_matters = has_pit && (has_monsters || !is_level);
        let is_small = floor.size().width * floor.size().height <= LARGEST_SHORT;
        let is_short = game.kind() == Kind::Puzzle || (game.kind() == Kind::Chase && is_small);
        FloorSummary {
            keys: places(Piece::Key).collect(),
            lock_keys: places(Piece::LockKey).take(KEPT).collect(),
            doors: doors.map(|(at, _)| at).take(KEPT).collect(),
            is_varied: has_pack || is_short || pit_matters || pieces.iter().any(is_odd),
            is_short,
            has_monsters,
            has_pit,
            is_level,
        }
    }

    pub fn has_door(&self) -> bool {
        !self.doors.is_empty()
    }

    /// The nearest key that is still wanted, and the nearest door, of those on the avatar's level.
    pub fn goals(&self, floor: &Floor) -> Vec<Goal> {
        let world = floor.world();
        let level = level_at(world, floor.avatar());
        let nearest = |places: &[Point], figure: Figure, name| {
            let is_there =
                |&at: &Point| world.tile(at) == Tile::Door || floor.fixture(at).is_some();
            let places =
                places.iter().copied().filter(is_there).filter(|&at| level_at(world, at) == level);
            let at = places.min_by_key(|at| at.manhattan(floor.avatar()))?;
            Some(Goal { at, figure: figure.at(world, at), name })
        };
        let key = nearest(&self.keys, Piece::Key.into(), "key").filter(|_| !floor.has_key());
        let key = key.or_else(|| nearest(&self.lock_keys, Piece::LockKey.into(), "key"));
        key.into_iter().chain(nearest(&self.doors, Tile::Door.into(), "door")).collect()
    }

    /// In lower case.
    pub fn name(&self, monster: &Monster) -> &'static str {
        if self.is_varied { monster.species().name() } else { "pursuer" }
    }
}
