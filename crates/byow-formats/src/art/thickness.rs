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
/// Of one that another floor cuts short.
const SHORTEST_WALK: usize = 4;
/// A tile is common if one in so many is it.
const COMMON: usize = 50;

/// On each side, the middle length of the walks before they come to a tile that only fills the space between rooms.
pub(super) fn measure<'a>(rooms: impl Iterator<Item = &'a RoomArt>) -> Thickness {
    let [mut walks, mut cut_short] = [(); 2].map(|()| Direction::ALL.map(|_| Vec::new()));
    for room in rooms {
        let (open, tops) = (room.ground_cells(), topmost(room));
        let floor = open.iter().filter(|it| *it.1).map(|it| it.0);
        let ways = floor.flat_map(|at| Direction::ALL.map(|way| (at, way)));
        for (at, way) in ways.filter(|&(at, way)| open.get(at.step(way)) == Some(false)) {
            let outward = || std::iter::successors(Some(at.step(way)), |at| Some(at.step(way)));
            let walk: Walk = outward()
                .take(LONGEST_WALK)
                .map_while(|at| tops.get(at)?.filter(|_| !open[at]))
                .collect();
            let is_floor = |cell: Point| open.get(cell) == Some(true);
            // One that runs beside a floor, or comes to one or near it, is in another floor's wall.
            let is_beside_floor = |cell: Point| {
                let across =
                    |by: i32| if cell.x == at.x { Point::new(by, 0) } else { Point::new(0, by) };
                (-THICKEST..=THICKEST).any(|by| is_floor(cell.plus(across(by))))
            };
            let beyond = if walk.len() == LONGEST_WALK { Thickness::MAX as usize } else { 1 };
            if !outward().take(walk.len() + beyond).any(is_beside_floor) {
                walks[way as usize].push(walk);
            } else {
                let is_clear = |cell: &Point| !cell.surroundings().into_iter().any(is_floor);
                let length = 1 + outward().take(walk.len()).skip(1).take_while(is_clear).count();
                let walk = walk.get(..length).filter(|_| length >= SHORTEST_WALK);
                cut_short[way as usize].extend(walk.map(Vec::from));
            }
        }
    }
    let filling = filling(&walks);
    let [top, left, bottom, right] = Direction::ALL.map(|way| {
        let length = |walk: &Walk| walk.iter().take_while(|tile| !filling.contains(*tile)).count();
        let mut lengths = Vec::from_iter(walks[way as usize].iter().map(length));
        lengths.sort_unstable();
        let middle = lengths.get(lengths.len() / 2).copied();
        let rows = middle.unwrap_or_else(|| own_rows(&cut_short[way as usize]));
        rows.clamp(1, Thickness::MAX as usize) as u32
    });
    Thickness { top, side: left.max(right), bottom }
}

/// For walls with more floor all round them, as a lawn is, so that no walk is clear to its end. A row is the
/// wall's own if most walks have one tile there, which the next row has not.
fn own_rows(walks: &[Walk]) -> usize {
    let usual = |depth: usize| {
        let mut tiles = Vec::from_iter(walks.iter().filter_map(|walk| walk.get(depth)));
        tiles.sort_unstable();
        tiles.chunk_by(|a, b| a == b).find(|same| 2 * same.len() > tiles.len()).map(|same| same[0])
    };
    (0..).take_while(|&depth| usual(depth).is_some() && usual(depth) != usual(depth + 1)).count()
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
