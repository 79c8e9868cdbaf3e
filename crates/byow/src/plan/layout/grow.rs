//! Grows a level a stage at a time, and again while its corridors come out long.
//!
//! Its effort is counted in tiles searched and never in time, so a seed always gives one level.

use super::{Brief, Layout, Placed, order::Order, stages::Grower};
use crate::{
    grid::Point,
    progress::{Progress, Watcher},
    random::Random,
};

/// So many times as much work is done before giving up with no level at all.
const PATIENCE: u64 = 4;
/// Attempts that may fail outright, before there has been one that does not.
const MOST_FAILURES: usize = 24;
/// An attempt that has taken this much work is not given up for a corridor that is too long. It allows
/// one of twice the length, up to so many times.
const DEAR_WORK: u64 = 1_000_000;
const STRETCHES: u32 = 3;
/// Orders that are drawn in search of one that suits the sockets.
const ORDERS: usize = 8;
const LONGEST: usize = 10_000;

pub(super) fn grow(
    brief: &Brief,
    outward_pull: usize,
    random: &mut Random,
    watcher: &mut Watcher,
) -> Option<Layout> {
    let rooms = brief.rooms.len();
    let base_work = 300_000 + 15_000 * rooms as u64;
    // Short corridors get harder to find as a level grows, until it is too large for that to be worth it.
    let effort = base_work + 7 * rooms.min(70).pow(3) as u64;
    let longest = 44 + rooms * brief.brush.side() as usize;
    let mut grower = Grower::new(brief, effort * PATIENCE, longest, outward_pull);
    let (mut best, mut to_beat, mut failures) = (None::<(usize, Layout)>, usize::MAX, 0);
    while grower.work() < grower.work_limit && failures < MOST_FAILURES {
        match attempt(&mut grower, to_beat, random, watcher) {
            Some(rough) => {
                let flaws = grower.site.polish(base_work / 8, random);
                if best.as_ref().is_none_or(|(least, _)| flaws < *least) {
                    best = Some((flaws, grower.site.layout()));
                }
                // One that is a little rougher may still polish better.
                to_beat = to_beat.min(rough * 13 / 10);
                (grower.work_limit, grower.longest) = (effort, longest);
            }
            None if watcher.has_stopped => return None,
            None if best.is_none() => {
                (failures, grower.longest) = (failures + 1, grower.longest * 9 / 8)
            }
            None => {}
        }
        if best
            .as_ref()
            .is_some_and(|(flaws, layout)| will_do(layout, *flaws, 32 * grower.work() / effort))
        {
            break;
        }
        grower.site.roll_back(0);
    }
    best.map(|(_, layout)| layout)
}

/// What will do grows with the level, and by an eighth for each unit of work spent on doing better.
fn will_do(layout: &Layout, flaws: usize, spent: u64) -> bool {
    let for_size = layout.rooms.len().pow(2) / 200;
    let tolerance = (layout.routes.len() * 7 / 10 + 2 + for_size) * (8 + spent as usize) / 8;
    flaws <= tolerance && layout.routes.iter().all(|route| route.line.len() <= for_size.max(28))
}

/// Gives how flawed the level is, if less than `to_beat`.
fn attempt(
    grower: &mut Grower,
    to_beat: usize,
    random: &mut Random,
    watcher: &mut Watcher,
) -> Option<usize> {
    let brief = grower.site.brief;
    grower.site.canvas.work += 1000 + 50 * brief.links.len() as u64;
    let Order { first, rotation, stages, burdens } =
        (0..ORDERS).find_map(|_| Order::new(brief, random))?;
    grower.begin(rotation, burdens);
    let shape = grower.site.any_shape(first, random);
    let size = brief.rooms[first][shape].size;
    grower.site.make_room(size);
    grower
        .site
        .add_room(first, Placed { shape, origin: Point::new(-size.width / 2, -size.height / 2) })?;
    let start = grower.work();
    stages.iter().enumerate().try_fold(0, |flaws, (steps, stage)| {
        watcher.tell(Progress::LayingOut { steps, of: stages.len() })?;
        let (checkpoint, longest) = (grower.site.checkpoint(), grower.longest);
        let is_dear = to_beat == usize::MAX && grower.work() - start > DEAR_WORK;
        let more = (0..=if is_dear { STRETCHES } else { 0 }).find_map(|stretches| {
            grower.site.roll_back(checkpoint);
            grower.longest = (longest << stretches).min(LONGEST);
            grower.build(stage, random)
        });
        if more.is_none() {
            grower.longest = longest;
        }
        Some(flaws + more?).filter(|&flaws| flaws < to_beat)
    })
}
