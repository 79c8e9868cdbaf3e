//! Seed to world.

mod bitmap;
mod caves;
mod quest;
mod rooms;
mod split;

use super::options::{Generator, OptionError, Options};
use crate::{
    grid::{Point, Size},
    plan::Plan,
    progress::Watch,
    random::{Purpose, Random},
    seed::Seed,
    world::{Piece, Tile, World},
};

const MIN_SIDE: i32 = 5;
const MAX_LOOPS: u32 = 100_000;
const AVATAR_ATTEMPTS: u32 = 10_000;

/// Options that have been checked, ready to make any number of worlds.
///
/// Every world has one connected floor region, no floor on the border or beside nothing,
/// an avatar, and its rooms and hallways as data. A quest has passages in place of hallways, and
/// doors in some of them.
///
/// ```
/// use byow::{Blueprint, Seed};
///
/// let blueprint = Blueprint::new(&"generator=split,size=40x20".parse()?)?;
/// let world = blueprint.generate(Seed::from(7));
/// assert!(world.rooms().len() >= 4);
/// assert_eq!(world, blueprint.generate(Seed::from(7)));
/// # Ok::<(), byow::generate::OptionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Blueprint {
    size: Size,
    loops: Option<u32>,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Rooms(rooms::Settings),
    Split,
    Caves,
    Quest(quest::Settings),
}

/// A world part of the way through its generation. See [`Blueprint::phases`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phase {
    /// What has just been done, as a caption. The wording may change between releases.
    pub name: &'static str,
    /// The world so far. Only the last is sure to be connected and walled in.
    pub world: World,
}

/// Keeps phases if someone is watching, and otherwise does not draw them at all.
struct Recorder(Option<Vec<Phase>>);

impl Recorder {
    /// Forgets an attempt that came to nothing.
    fn restart(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    #[inline]
    fn record(&mut self, name: &'static str, draw: impl FnOnce() -> World) {
        if let Some(phases) = &mut self.0 {
            phases.push(Phase { name, world: draw() });
        }
    }
}

impl Blueprint {
    /// Checks the options. `difficulty` and `rest` play no part in a world, and are ignored.
    pub fn new(options: &Options) -> Result<Blueprint, OptionError> {
        let Options { size, loops, .. } = *options;
        let sides = MIN_SIDE..=Size::MAX_SIDE;
        if !sides.contains(&size.width) || !sides.contains(&size.height) {
            let problem = format!("a world is from 5x5 to 8192x8192, not {size}");
            return Err(OptionError::new("size", problem));
        }
        if let Some(loops) = loops.filter(|&loops| loops > MAX_LOOPS) {
            return Err(OptionError::new("loops", format!("at most {MAX_LOOPS}, not {loops}")));
        }
        let generator = options.generator.unwrap_or(Generator::Rooms);
        refuse_unused(options, generator)?;
        let method = match generator {
            Generator::Rooms => Method::Rooms(rooms::Settings::new(options)?),
            Generator::Split => Method::Split,
            Generator::Caves => Method::Caves,
            Generator::Quest => Method::Quest(quest::Settings::new(options)?),
        };
        Ok(Blueprint { size, loops, method })
    }

    /// The size of its worlds, unless they are quests that were given no [size](Options::size).
    pub fn size(&self) -> Size {
        self.size
    }

    /// The generator that lays out its worlds.
    pub fn generator(&self) -> Generator {
        match self.method {
            Method::Rooms(_) => Generator::Rooms,
            Method::Split => Generator::Split,
            Method::Caves => Generator::Caves,
            Method::Quest(_) => Generator::Quest,
        }
    }

    /// The world of a seed: the same on every machine and in every release.
    pub fn generate(&self, seed: Seed) -> World {
        self.generate_recording(seed, &mut Recorder(None))
    }

    /// `None` if `watch` stops it. Only a quest takes long enough to be watched.
    pub(crate) fn generate_watched(&self, seed: Seed, watch: Watch) -> Option<World> {
        match &self.method {
            Method::Quest(settings) => Some(settings.generate_watched(seed, watch)?.1),
            _ => Some(self.generate(seed)),
        }
    }

    /// The plan that a quest's world is laid out from. A [`Planner`](crate::Planner) makes the same world
    /// of it with the same seed and size. Other generators have none.
    pub fn plan(&self, seed: Seed) -> Option<Plan> {
        let Method::Quest(settings) = &self.method else { return None };
        Some(settings.generate(seed).0)
    }

    /// Snapshots of [`Blueprint::generate`] at work, fewer than ten. The last is its result.
    pub fn phases(&self, seed: Seed) -> Vec<Phase> {
        let mut recorder = Recorder(Some(Vec::new()));
        let world = self.generate_recording(seed, &mut recorder);
        let is_quest = self.generator() == Generator::Quest;
        recorder.record(if is_quest { "furnish the rooms" } else { "place the avatar" }, || world);
        recorder.0.unwrap_or_default()
    }

    /// A world with no avatar.
    pub(crate) fn build(&self, random: &mut Random) -> World {
        self.lay_out(random, &mut Recorder(None))
    }

    fn generate_recording(&self, seed: Seed, recorder: &mut Recorder) -> World {
        let mut random = match &self.method {
            Method::Quest(settings) => return quest::replayed(settings.generate(seed).1, recorder),
            Method::Rooms(_) => Random::new(seed.get()),
            Method::Split | Method::Caves => Random::derived(seed, Purpose::World, 0),
        };
        let mut builder = self.lay_out(&mut random, recorder).into_builder();
        let start = random_floor(builder.world(), &mut random);
        builder.place(start, Piece::Avatar).expect("it is bare floor");
        builder.build()
    }

    fn lay_out(&self, random: &mut Random, recorder: &mut Recorder) -> World {
        match &self.method {
            Method::Rooms(settings) => rooms::generate(settings, self.loops, random, recorder),
            Method::Split => split::generate(self.size, self.loops, random, recorder),
            Method::Caves => caves::generate(self.size, self.loops, random, recorder),
            Method::Quest(settings) => settings.bare(self.size, random),
        }
    }
}

fn refuse_unused(options: &Options, generator: Generator) -> Result<(), OptionError> {
    let users = |name| match name {
        "attempts" | "gap" | "margin" | "room-height" | "room-width" => &[Generator::Rooms][..],
        "rooms" => &[Generator::Rooms, Generator::Quest],
        "locks" => &[Generator::Quest],
        _ => Generator::ALL,
    };
    match options.changed().iter().find(|(name, _)| !users(name).contains(&generator)) {
        Some((name, _)) => {
            let user = users(name)[0].name();
            let others = if *name == "rooms" { ", and quest" } else { "" };
            let problem =
                format!("only the {user} generator uses it{others}, not {}", generator.name());
            Err(OptionError::new(name, problem))
        }
        None => Ok(()),
    }
}

/// Falls back on the first floor tile, for options that leave a large grid almost empty.
fn random_floor(world: &World, random: &mut Random) -> Point {
    let size = world.size();
    (0..AVATAR_ATTEMPTS)
        .map(|_| Point::new(random.next_int(size.width), random.next_int(size.height)))
        .chain(size.points())
        .find(|&at| world.tile(at) == Tile::Floor)
        .expect("every generator makes floor")
}
