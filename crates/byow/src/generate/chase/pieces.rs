//! Where a chase's pieces go.

use crate::{
    generate::{
        furnish::{Furnisher, Journey, is_apart},
        options::Options,
    },
    grid::Point,
    random::Random,
    rules::tables::TeleporterPair,
    world::{Piece, Species, Tile, World},
};

/// `None` if the world is too small for all the pieces.
pub(super) fn furnish(world: World, options: &Options, random: &mut Random) -> Option<World> {
    let tables = &options.rules.tables().chase;
    let mut furnisher = Furnisher::new(world, options.rules, random);
    let journey = furnisher.plan_journey(Piece::Key, &tables.leg_percent)?;
    for _ in 0..options.difficulty.pursuit(options.rules).pursuers {
        place_pursuer(&mut furnisher, &journey)?;
    }
    place_power_up(&mut furnisher, &journey)?;
    for (number, pair) in (1..).zip(tables.teleporters) {
        if furnisher.free.len() >= pair.least_tiles {
            place_teleporters(&mut furnisher, &journey, number, pair)?;
        }
    }
    Some(furnisher.finish())
}

/// Well away from the avatar, but in its way.
fn place_pursuer(furnisher: &mut Furnisher, journey: &Journey) -> Option<()> {
    let tables = &furnisher.tables.chase;
    let is_away = |at: Point| at.manhattan(journey.start) >= tables.head_start;
    let fair = journey.to_key / 3..=journey.to_key * 3 / 2;
    let is_fair = |at| fair.contains(&journey.steps_from_start(at));
    let at = furnisher.choose(&[&|_, at| is_away(at), &|_, at| is_fair(at), &|_, at| {
        journey.detour_to_key(at) <= tables.pursuer_detour
    }])?;
    is_away(at).then(|| furnisher.put(at, Piece::Monster(Species::Hound)))
}

/// Early in the journey, so that its charges have walls left to save steps on.
fn place_power_up(furnisher: &mut Furnisher, journey: &Journey) -> Option<()> {
    let detours = &furnisher.tables.chase.power_up_detour;
    let early = journey.to_key / 6..=journey.to_key * 2 / 3;
    let at = furnisher
        .choose(&[&|_, at| detours.contains(&journey.detour_to_key(at)), &|_, at| {
            early.contains(&journey.steps_from_start(at))
        }])?;
    furnisher.put(at, Piece::PowerUp);
    Some(())
}

/// Off the plain route and in the open, where they block no way. Of the pairs tried, the first
/// that is far apart and saves the wanted share of the journey, or else the closest to that.
fn place_teleporters(
    furnisher: &mut Furnisher,
    journey: &Journey,
    number: u8,
    pair: &TeleporterPair,
) -> Option<()> {
    let (percent, least_detour) = (&pair.saving_percent, pair.least_detour);
    let detours = least_detour..=least_detour + journey.length() / 3;
    let sites = furnisher.narrow(
        2,
        &[&is_in_the_open, &|_, at| detours.contains(&journey.detour(at)), &|world, at| {
            is_apart(world, at, 3)
        }],
    );
    let size = furnisher.world().size();
    let apart = (size.width + size.height) as u32 / 5;
    let mut best: Option<(u32, [Point; 2])> = None;
    for _ in 0..furnisher.tables.chase.teleporter_tries {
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
