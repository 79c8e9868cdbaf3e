//! `quest`: writes a plan from the seed, and lays it out.

mod story;

use std::ops::RangeInclusive;

use super::Recorder;
use crate::{
    generate::options::{OptionError, Options},
    grid::{Grid, Point, Size},
    plan::{Plan, quest_level},
    progress::{Progress, Watch, Watcher, unwatched},
    random::{Purpose, Random},
    seed::Seed,
    world::{Tile, World, WorldBuilder},
};

const MAX_ROOMS: u32 = 1_000;
const MAX_LOCKS: u32 = 100;
const USUAL_ROOMS: RangeInclusive<u32> = 14..=20;
const MOST_USUAL_LOCKS: usize = 8;
/// A grid of a given size is tried with at most a room for every so many tiles.
const TILES_PER_ROOM: usize = 170;

#[derive(Clone, Debug)]
pub(super) struct Settings {
    rooms: RangeInclusive<u32>,
    locks: Option<usize>,
    loops: Option<usize>,
    size: Option<Size>,
}

impl Settings {
    pub fn new(options: &Options) -> Result<Settings, OptionError> {
        let locks = options.locks.unwrap_or(0);
        if locks > MAX_LOCKS {
            return Err(OptionError::new("locks", format!("at most {MAX_LOCKS}, not {locks}")));
        }
        let more = (4 * locks).saturating_sub(12);
        let rooms =
            options.rooms.clone().unwrap_or(USUAL_ROOMS.start() + more..=USUAL_ROOMS.end() + more);
        let (fewest, most) = (*rooms.start(), *rooms.end());
        if fewest == 0 || fewest > most || most > MAX_ROOMS {
            let problem = format!(
                "a quest has from 1 to {MAX_ROOMS} rooms, low to high, not {fewest}-{most}"
            );
            return Err(OptionError::new("rooms", problem));
        }
        if locks as usize > story::most_locks(fewest as usize) {
            let problem =
                format!("{locks} locks need at least {} rooms, not {fewest}", 2 * locks + 1);
            return Err(OptionError::new("locks", problem));
        }
        let [locks, loops] =
            [options.locks, options.loops].map(|count| count.map(|it| it as usize));
        Ok(Settings { rooms, locks, loops, size: options.fixed_size() })
    }

    /// A level that does not fit its grid gives way to one with fewer rooms, down to one that fits any.
    pub fn generate(&self, seed: Seed) -> (Plan, World) {
        self.generate_watched(seed, &mut unwatched)
            .expect("the smallest room fits the smallest grid")
    }

    /// `None` if `watch` stops it.
    pub fn generate_watched(&self, seed: Seed, watch: Watch) -> Option<(Plan, World)> {
        let watcher = &mut Watcher::new(watch);
        let mut random = Random::derived(seed, Purpose::Quest, 0);
        let wanted = random.between(*self.rooms.start() as i32, *self.rooms.end() as i32) as usize;
        let first = self.size.map_or(wanted, |size| wanted.min(size.area() / TILES_PER_ROOM + 1));
        let attempt = |rooms: usize| {
            watcher.tell(Progress::LayingOut { steps: 0, of: rooms })?;
            let locks = self.locks.unwrap_or(((rooms + 2) / 6).min(MOST_USUAL_LOCKS));
            let plan =
                story::write(rooms, locks, self.loops.unwrap_or((rooms + 3) / 8), &mut random);
            quest_level(&plan, seed, self.size, watcher).map(|level| (plan, level))
        };
        let mut counts =
            std::iter::successors(Some(first), |rooms| Some(rooms * 5 / 6).filter(|&it| it > 0));
        counts.find_map(attempt)
    }

    /// Only the rooms and passages, for a chase to furnish.
    pub fn bare(&self, size: Size, random: &mut Random) -> World {
        let seed = Seed::new(random.next_long() as u64 >> 1).expect("it has 63 bits");
        let level = Settings { size: Some(size), locks: Some(0), ..self.clone() }.generate(seed).1;
        let plain = |&tile: &Tile| match tile {
            Tile::Door | Tile::Pit => Tile::Wall,
            _ if tile.is_inner_door() => Tile::Floor,
            _ => tile,
        };
        let mut builder =
            World::new(level.tiles().map(plain), level.rooms().into(), Vec::new()).into_builder();
        for passage in level.passages() {
            let passage = crate::world::Passage::new(passage.rooms, passage.tiles.clone());
            builder.add_passage(passage).expect("it is the same grid");
        }
        builder.build()
    }
}

/// Shows a level growing from its start, which is the order that it is played in.
pub(super) fn replayed(level: World, recorder: &mut Recorder) -> World {
    let depth = |room| level.room_role(room).map_or(0, |role| role.depth);
    let deepest = (0..level.rooms().len()).map(depth).max().unwrap_or(0);
    let captions = ["place the first room", "grow outward", "close the loops", "hang the doors"];
    for (third, caption) in (0..).zip(captions) {
        recorder.record(caption, || {
            let is_built = |&room: &usize| depth(room) <= deepest * third / 3;
            let rooms =
                (0..level.rooms().len()).filter(is_built).flat_map(|room| level.room_floor(room));
            let passages =
                level.passages().iter().filter(|passage| passage.rooms.iter().all(is_built));
            let mut tiles = Grid::new(level.size(), Tile::Nothing);
            for at in rooms.chain(passages.flat_map(|passage| passage.tiles.iter().copied())) {
                at.surroundings()
                    .into_iter()
                    .for_each(|near: Point| tiles[near] = level.tile(near));
            }
            WorldBuilder::new(tiles).expect("it is the same size").build()
        });
    }
    level
}
