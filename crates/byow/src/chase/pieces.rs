//! Where a chase's pieces go.

use std::ops::RangeInclusive;

use crate::{
    furnish::{Furnisher, Journey, is_apart},
    grid::Point,
    random::Random,
    world::{Piece, Species, Tile, World},
};

/// Each leg of the journey, as a share of the longest walk that could start where it does.
const LEG_PERCENT: RangeInclusive<u32> = 45..=80;
/// No pursuer starts nearer to the avatar than this, even with a wall between them.
const HEAD_START: u32 = 3;
/// The extra steps that fetching the power-up costs on the way to the key.
const POWER_UP_DETOUR: RangeInclusive<u32> = 2..=8;
/// A pursuer starts no more than this many extra steps off the way to the key.
const PURSUER_DETOUR: u32 = 8;
const TELEPORTER_TRIES: usize = 200;
/// A floor with this many open tiles has an escape as well as a shortcut.
const TILES_FOR_AN_ESCAPE: usize = 600;

/// What a pair of teleporters is for.
struct Pair {
    number: u8,
    /// The share of the journey that it saves.
    saving_percent: RangeInclusive<u32>,
    /// The extra steps that reaching either end costs.
    least_detour: u32,
}

const SHORTCUT: Pair = Pair { number: 1, saving_percent: 10..=30, least_detour: 2 };
const ESCAPE: Pair = Pair { number: 2, saving_percent: 0..=0, least_detour: 12 };

/// `None` if the world is too small for all the pieces.
pub(super) fn furnish(world: World, pursuers: usize, random: &mut Random) -> Option<World> {
    let mut furnisher = Furnisher::new(world, random);
    let journey = furnisher.plan_journey(Piece::Key, LEG_PERCENT)?;
    for _ in 0..pursuers {
        place_pursuer(&mut furnisher, &journey)?;
    }
    place_power_up(&mut furnisher, &journey)?;
    place_teleporters(&mut furnisher, &journey, SHORTCUT)?;
    if furnisher.free.len() >= TILES_FOR_AN_ESCAPE {
        place_teleporters(&mut furnisher, &journey, ESCAPE)?;
    }
    Some(furnisher.world)
}

/// Well away from the avatar, but in its way.
fn place_pursuer(furnisher: &mut Furnisher, journey: &Journey) -> Option<()> {
    let is_away = |at: Point| at.manhattan(journey.start) >= HEAD_START;
    let fair = journey.to_key / 3..=journey.to_key * 3 / 2;
    let is_fair = |at| fair.contains(&journey.steps_from_start(at));
    let at = furnisher.choose(&[&|_, at| is_away(at), &|_, at| is_fair(at), &|_, at| {
        journey.detour_to_key(at) <= PURSUER_DETOUR
    }])?;
    is_away(at).then(|| furnisher.put(at, Piece::Monster(Species::Hound)))
}

/// Early in the journey, so that its charges have walls left to save steps on.
fn place_power_up(furnisher: &mut Furnisher, journey: &Journey) -> Option<()> {
    let early = journey.to_key / 6..=journey.to_key * 2 / 3;
    let at = furnisher
        .choose(&[&|_, at| POWER_UP_DETOUR.contains(&journey.detour_to_key(at)), &|_, at| {
            early.contains(&journey.steps_from_start(at))
        }])?;
    furnisher.put(at, Piece::PowerUp);
    Some(())
}

/// Off the plain route and in the open, where they block no way. Of the pairs tried, the first
/// that is far apart and saves the wanted share of the journey, or else the closest to that.
fn place_teleporters(furnisher: &mut Furnisher, journey: &Journey, pair: Pair) -> Option<()> {
    let Pair { number, saving_percent: percent, least_detour } = pair;
    let detours = least_detour..=least_detour + journey.length() / 3;
    let sites = furnisher.narrow(
        2,
        &[&is_in_the_open, &|_, at| detours.contains(&journey.detour(at)), &|world, at| {
            is_apart(world, at, 3)
        }],
    );
    let size = furnisher.world.size();
    let apart = (size.width + size.height) as u32 / 5;
    let mut best: Option<(u32, [Point; 2])> = None;
    for _ in 0..TELEPORTER_TRIES {
        let (a, b) = (furnisher.random.pick(&sites)?, furnisher.random.pick(&sites)?);
        let saved = journey.saving(a, b) * 100 / journey.length();
        let miss = saved.abs_diff(saved.clamp(*percent.start(), *percent.end()))
            + apart.saturating_sub(a.manhattan(b));
        if a != b && best.is_none_or(|(least, _)| miss < least) {
            best = Some((miss, [a, b]));
        }
        if matches!(best, Some((0, _))) {
            break;
        }
    }
    best?.1.into_iter().for_each(|at| furnisher.put(at, Piece::Teleporter(number)));
    Some(())
}

fn is_in_the_open(world: &World, at: Point) -> bool {
    at.surroundings().iter().all(|&around| world.tile(around) == Tile::Floor)
}
