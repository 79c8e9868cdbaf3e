//! Where the names of keys and locks go, so that none covers a room's number, a door or another name. Lengths are in tiles.

use std::collections::BTreeSet;

use byow::{Piece, Point, World};

use super::key::Entry;
use crate::tabletop::Door;

/// Places are taken by cells of which so many make a tile's side.
const CELLS: f64 = 4.0;
/// How many lines above or below its thing a name may stray.
const MOST_LINES_AWAY: i32 = 3;
/// So many places are tried for one that covers no marker either.
const NEAR_PLACES: usize = 4;

pub(super) struct Label<'a> {
    pub words: &'a str,
    pub patch: Patch,
}

#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub middle: [f64; 2],
    pub size: [f64; 2],
}

impl Patch {
    pub fn on(at: Point, size: [f64; 2]) -> Patch {
        Patch { middle: [at.x, at.y].map(|it| f64::from(it) + 0.5), size }
    }

    fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let span = move |axis: usize| {
            let [low, high] =
                [-0.5, 0.5].map(|side| (self.middle[axis] + side * self.size[axis]) * CELLS);
            low.floor() as i32..high.ceil() as i32
        };
        span(1).flat_map(move |y| span(0).map(move |x| (x, y)))
    }
}

/// `size` is that of their letters, and `number_size` of the numbers'.
pub(super) fn labels<'a>(
    world: &'a World,
    doors: &[Door],
    entries: &[Entry],
    [size, number_size]: [f64; 2],
) -> Vec<Label<'a>> {
    let of_door = |door: &Door| {
        let size =
            if door.is_upright { [0.5, door.width.into()] } else { [door.width.into(), 0.5] };
        Patch { middle: door.middle(), size }
    };
    let thing = |(at, name): (Point, &'a str)| match doors
        .binary_search_by_key(&at, |it| it.at)
        .map(|it| doors[it])
    {
        _ if world.piece(at) == Some(Piece::LockKey) => Some((name, Patch::on(at, [0.9, 0.5]))),
        Ok(door) if door.tile.is_lock() => Some((name, of_door(&door))),
        _ => None,
    };
    let things = Vec::from_iter(world.names().filter_map(thing));
    let number = |it: &Entry| {
        Patch::on(
            it.at,
            [(0.6 * it.number.to_string().len() as f64 + 0.2) * number_size, number_size],
        )
    };
    if things.is_empty() {
        return Vec::new();
    }
    let patches = entries
        .iter()
        .map(number)
        .chain(things.iter().map(|it| it.1))
        .chain(doors.iter().map(of_door));
    let mut taken = BTreeSet::from_iter(patches.flat_map(Patch::cells));
    let markers = BTreeSet::from_iter(world.markers().iter().map(|it| it.at));
    let label = |(words, thing): (&'a str, Patch)| {
        let size = [(0.5 * words.chars().count() as f64 + 0.4) * size, 1.05 * size];
        let [across, down] = [0, 1].map(|axis| (thing.size[axis] + size[axis]) / 2.0 + 1.0 / CELLS);
        let lines =
            |away: i32| [-1.0, 1.0].map(|side| [0.0, side * (down + f64::from(away) * size[1])]);
        let steps = lines(0)
            .into_iter()
            .chain([[across, 0.0], [-across, 0.0]])
            .chain((1..=MOST_LINES_AWAY).flat_map(lines));
        let patches =
            steps.map(|[x, y]| Patch { middle: [thing.middle[0] + x, thing.middle[1] + y], size });
        let nearest = patches.clone().next().expect("there are places");
        let mut free = patches.filter(|it| it.cells().all(|cell| !taken.contains(&cell)));
        let tile =
            |(x, y): (i32, i32)| Point::new(x.div_euclid(CELLS as i32), y.div_euclid(CELLS as i32));
        let is_clear = |it: &Patch| it.cells().all(|cell| !markers.contains(&tile(cell)));
        let patch = free
            .clone()
            .take(NEAR_PLACES)
            .find(is_clear)
            .or_else(|| free.next())
            .unwrap_or(nearest);
        taken.extend(patch.cells());
        Label { words, patch }
    };
    things.into_iter().map(label).collect()
}
