//! Scattered rooms, joined by L-shaped hallways. A corner is plain floor, since steps are four-way.
//!
//! The order of the random draws is that of `bench/ClassicWorld.java`, which defines this generator.

mod link;
mod link_few;
mod nearest;
mod scatter;
mod settings;

pub(super) use settings::Settings;

use super::{Recorder, bitmap::Bitmap};
use crate::{
    grid::{Point, Size},
    random::Random,
    world::{Hallway, Room, World},
};

const ROOMS_PER_LOOP: usize = 6;

pub(super) fn generate(
    settings: &Settings,
    loops: Option<u32>,
    random: &mut Random,
    recorder: &mut Recorder,
) -> World {
    let rooms = scatter::scatter(settings, random);
    let loops = loops.map_or(rooms.len() / ROOMS_PER_LOOP, |loops| loops as usize);
    let links = match rooms.len() {
        ..=link_few::MOST_ROOMS => link_few::link(&rooms, loops, random),
        _ => link::link(settings.size, &rooms, loops, random),
    };
    let hallways: Vec<_> = links.into_iter().map(|link| bend(&rooms, link, random)).collect();

    let draw = |rooms, hallways| draw(settings.size, rooms, hallways);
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

fn draw(size: Size, rooms: Vec<Room>, hallways: Vec<Hallway>) -> World {
    let mut floor = Bitmap::new(size);
    for room in &rooms {
        floor.fill(room.x + 1..room.x + room.width - 1, room.y + 1..room.y + room.height - 1);
    }
    for &hallway in &hallways {
        floor.dig(hallway);
    }
    World::new(floor.walled_in(), rooms, hallways)
}
