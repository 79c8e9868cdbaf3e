//! Scattered rooms, joined by L-shaped hallways.
//!
//! The order of the random draws is that of `bench/ClassicWorld.java`, which defines this generator.

mod link;
mod place;
mod stamp;

pub(super) use place::Placement;

use super::Recorder;
use crate::{
    grid::Point,
    random::Random,
    world::{Hallway, Room, World},
};

const ROOMS_PER_LOOP: usize = 6;

pub(super) fn generate(
    placement: &Placement,
    loops: Option<u32>,
    random: &mut Random,
    recorder: &mut Recorder,
) -> World {
    let rooms = placement.scatter(random);
    let loops = loops.map_or(rooms.len() / ROOMS_PER_LOOP, |loops| loops as usize);
    let links = link::link(&rooms, loops, random);
    let hallways: Vec<_> = links.into_iter().map(|link| bend(&rooms, link, random)).collect();

    let draw = |rooms, hallways| stamp::stamp(placement.size, rooms, hallways);
    let tree = &hallways[..rooms.len() - 1];
    recorder.record("scatter rooms", || draw(rooms.clone(), Vec::new()));
    recorder.record("join the nearest rooms", || draw(rooms.clone(), tree.to_vec()));
    recorder.record("add loops", || draw(rooms.clone(), hallways.clone()));
    draw(rooms, hallways)
}

fn bend(rooms: &[Room], (source, destination): (u32, u32), random: &mut Random) -> Hallway {
    let (start, end) = (rooms[source as usize].centre(), rooms[destination as usize].centre());
    let horizontal_first = random.next_boolean();
    let bend =
        if horizontal_first { Point::new(end.x, start.y) } else { Point::new(start.x, end.y) };
    Hallway::new(source, destination, [start, bend, end])
}
