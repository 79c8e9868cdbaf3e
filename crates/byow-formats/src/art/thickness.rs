//! How thick a maker has painted their walls. Layouts depend on it, so the way it is measured may never change.

use std::collections::{BTreeMap, BTreeSet};

use byow::{Direction, Grid, Point, plan::Thickness};

use super::{RoomArt, Shown};
use crate::tiled::document::ID_BITS;

/// A tile is backdrop if one in so many of the cells far from any floor has it.
const BACKDROP_SHARE: usize = 50;

/// The middle one of the walks from a floor straight out through its wall, to where there is only backdrop.
pub(super) fn measure<'a>(rooms: impl Iterator<Item = &'a RoomArt> + Clone) -> Thickness {
    let mut walks = Direction::ALL.map(|_| Vec::new());
    let backdrop = backdrop(rooms.clone());
    for room in rooms {
        let (open, mut is_wall) = (room.ground_cells(), Grid::new(room.size(), false));
        for (at, tile) in visible_tiles(room) {
            is_wall[at] |= !open[at] && !backdrop.contains(&tile);
        }
        for (at, way) in
            open.iter().filter(|it| *it.1).flat_map(|(at, _)| Direction::ALL.map(|way| (at, way)))
        {
            let outward = std::iter::successors(Some(at.step(way)), |at| Some(at.step(way)));
            let steps = outward.clone().take_while(|&at| is_wall.get(at) == Some(true)).count();
            let is_outer = open.get(at.step(way)) == Some(false)
                && outward.clone().nth(steps).and_then(|at| open.get(at)) != Some(true);
            walks[way as usize].extend(is_outer.then_some(steps as u32));
        }
    }
    let [top, left, bottom, right] = walks.map(|mut walks| {
        walks.sort_unstable();
        walks.get(walks.len() / 2).map_or(1, |&steps| steps.clamp(1, Thickness::MAX))
    });
    Thickness { top, side: left.max(right), bottom }
}

/// Each with the name of its tileset, and no flips.
fn visible_tiles(room: &RoomArt) -> impl Iterator<Item = (Point, (&str, u32))> {
    let tiles =
        room.layers.iter().filter(|layer| layer.is_visible()).flat_map(|layer| &layer.tiles);
    tiles.map(|&(at, Shown { set, id })| (at, (room.tilesets[set].name.as_str(), id & ID_BITS)))
}

fn backdrop<'a>(rooms: impl Iterator<Item = &'a RoomArt>) -> BTreeSet<(&'a str, u32)> {
    let (mut counts, mut far_cells) = (BTreeMap::<_, usize>::new(), 0);
    for room in rooms {
        let is_near = (0..Thickness::MAX).fold(room.ground_cells(), |near, _| {
            let is_beside =
                |at: Point| at.surroundings().iter().any(|&it| near.get(it) == Some(true));
            Grid::from_fn(near.size(), |at| near[at] || is_beside(at))
        });
        let far = BTreeSet::from_iter(visible_tiles(room).filter(|&(at, _)| !is_near[at]));
        far_cells += BTreeSet::from_iter(far.iter().map(|it| it.0)).len();
        far.into_iter().for_each(|(_, tile)| *counts.entry(tile).or_default() += 1);
    }
    counts
        .into_iter()
        .filter(|&(_, count)| count * BACKDROP_SHARE >= far_cells)
        .map(|it| it.0)
        .collect()
}
