//! How thick a maker has painted their walls. Layouts depend on it, so the way it is measured may never change.

use std::collections::{BTreeMap, BTreeSet};

use byow::{Direction, Grid, Point, plan::Thickness};

use super::{RoomArt, Shown};

/// The name of its tileset, and its id with its flips.
type Tile<'a> = (&'a str, u32);
/// The topmost tiles from a floor straight out through its wall, until there are none.
type Walk<'a> = Vec<Tile<'a>>;

const THICKEST: i32 = Thickness::MAX as i32;
const LONGEST_WALK: usize = Thickness::MAX as usize + 2;
/// A tile is common if one in so many is it.
const COMMON: usize = 50;

/// On each side, the middle length of the walks before they come to a tile that only fills the space between rooms.
pub(super) fn measure<'a>(rooms: impl Iterator<Item = &'a RoomArt>) -> Thickness {
    let mut walks = Direction::ALL.map(|_| Vec::new());
    for room in rooms {
        let (open, tops) = (room.ground_cells(), topmost(room));
        let floor = open.iter().filter(|it| *it.1).map(|it| it.0);
        for (at, way) in floor.flat_map(|at| Direction::ALL.map(|way| (at, way))) {
            let outward = std::iter::successors(Some(at.step(way)), |at| Some(at.step(way)))
                .take(LONGEST_WALK);
            let walk: Walk =
                outward.clone().map_while(|at| tops.get(at)?.filter(|_| !open[at])).collect();
            // One that comes to floor again, or runs beside one, is in another floor's wall.
            let is_beside_floor = |cell: Point| {
                let across =
                    |by: i32| if cell.x == at.x { Point::new(by, 0) } else { Point::new(0, by) };
                (-THICKEST..=THICKEST).any(|by| open.get(cell.plus(across(by))) == Some(true))
            };
            if open.get(at.step(way)) == Some(false)
                && !outward.take(walk.len() + 1).any(is_beside_floor)
            {
                walks[way as usize].push(walk);
            }
        }
    }
    let filling = filling(&walks);
    let [top, left, bottom, right] = walks.map(|walks| {
        let length = |walk: &Walk| walk.iter().take_while(|tile| !filling.contains(*tile)).count();
        let mut lengths = Vec::from_iter(walks.iter().map(length));
        lengths.sort_unstable();
        lengths
            .get(lengths.len() / 2)
            .map_or(1, |&length| length.clamp(1, Thickness::MAX as usize) as u32)
    });
    Thickness { top, side: left.max(right), bottom }
}

fn topmost(room: &RoomArt) -> Grid<Option<Tile<'_>>> {
    let mut tops = Grid::new(room.size(), None);
    let visible = room.layers.iter().filter(|layer| layer.is_visible());
    for &(at, Shown { set, id }) in visible.flat_map(|layer| &layer.tiles) {
        tops[at] = Some((room.tilesets[set].name.as_str(), id));
    }
    tops
}

/// A wall's own tiles face one way. Filling is common behind walls that face two, or past the thickest wall.
fn filling<'a>([up, left, down, right]: &[Vec<Walk<'a>>; 4]) -> BTreeSet<Tile<'a>> {
    let common = |sides: &[&Vec<Walk<'a>>], depth: usize| {
        let tiles = sides.iter().copied().flatten().flat_map(|walk| walk.iter().skip(depth));
        let mut counts = BTreeMap::<Tile, usize>::new();
        tiles.for_each(|&tile| *counts.entry(tile).or_default() += 1);
        let all: usize = counts.values().sum();
        BTreeSet::from_iter(counts.into_iter().filter(|it| it.1 * COMMON >= all).map(|it| it.0))
    };
    let behind = &common(&[up, down], 1) & &common(&[left, right], 1);
    &behind | &common(&[up, left, down, right], Thickness::MAX as usize)
}
