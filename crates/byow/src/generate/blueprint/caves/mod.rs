//! Caverns grown by a cellular automaton, joined by tunnels.

mod automaton;
mod caverns;
mod tunnels;

use self::{automaton::Automaton, caverns::Caverns};
use super::{Recorder, bitmap::Bitmap};
use crate::{grid::Size, random::Random, world::World};

/// By then the automaton has all but settled, and has worn away the specks of floor.
const PASSES: u32 = 15;
const CAVERNS_PER_LOOP: usize = 3;

pub(super) fn generate(
    size: Size,
    loops: Option<u32>,
    random: &mut Random,
    recorder: &mut Recorder,
) -> World {
    let mut automaton = Automaton::new(size);
    let (mut floor, caverns) = grow(size, &mut automaton, random, recorder);
    let rooms = caverns.bounds();
    let loops = loops.map_or(rooms.len() / CAVERNS_PER_LOOP, |loops| loops as usize);
    let tunnels = tunnels::plan(size, &caverns, loops);
    recorder
        .record("find the caverns", || World::new(floor.walled_in(), rooms.clone(), Vec::new()));

    for &tunnel in &tunnels {
        floor.dig(tunnel);
    }
    recorder
        .record("dig tunnels", || World::new(floor.walled_in(), rooms.clone(), tunnels.clone()));
    automaton.widen(&mut floor);
    World::new(floor.walled_in(), rooms, tunnels)
}

/// Grows caverns until there is enough floor and, at first, enough of them.
///
/// The border eats into small and narrow grids, so later attempts start with more and more floor.
/// A grid too small to keep any is one cavern.
fn grow(
    size: Size,
    automaton: &mut Automaton,
    random: &mut Random,
    recorder: &mut Recorder,
) -> (Bitmap, Caverns) {
    let least_floor = (Size::new(size.width - 2, size.height - 2).area() * 3).div_ceil(10);
    let several = (size.area() / 800).min(3);
    let even_odds = std::iter::repeat_n((16, several), 4);
    for (floor_in_32, least_caverns) in even_odds.chain((17..32).map(|chance| (chance, 1))) {
        recorder.restart();
        let mut floor = automaton::noise(size, floor_in_32, random);
        let sketch = |floor: &Bitmap| World::new(floor.walled_in(), Vec::new(), Vec::new());
        recorder.record("scatter floor", || sketch(&floor));
        for pass in 1..=PASSES {
            automaton.smooth(&mut floor);
            if pass.is_power_of_two() {
                recorder.record("smooth", || sketch(&floor));
            }
        }
        if floor.words().iter().map(|word| word.count_ones() as usize).sum::<usize>() >= least_floor
        {
            let caverns = Caverns::find(&floor);
            if caverns.count >= least_caverns {
                return (floor, caverns);
            }
        }
    }
    let mut floor = Bitmap::new(size);
    floor.fill(1..size.width - 1, 1..size.height - 1);
    let caverns = Caverns::find(&floor);
    (floor, caverns)
}
