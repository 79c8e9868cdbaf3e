//! What a drawing comes to as a room: the floor that can be walked, the scenery, and the walls that can open.

use std::cmp::Reverse;

use super::{
    Thickness,
    cuts::{Cut, Walls},
    drawing::{Drawing, is_ground, take_reached},
    layout::Area,
    version::Version,
};
use crate::{
    grid::{Grid, Point},
    order_by::OrderBy,
    world::{Piece, Tile},
};

/// A stretch of floor can be the room's own if it is among the largest few, and has this share of the largest.
const MOST_STRETCHES: usize = 8;
const LEAST_SHARE: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Floorplan {
    /// Its sealed pockets are filled in. Its stairs and exits are those that can be reached.
    pub drawing: Drawing,
    /// The floor that can be walked on, with its markers solid.
    pub passable: Grid<bool>,
    /// The part of that which nothing stands on.
    pub clear: Grid<bool>,
    pub cuts: Vec<Cut>,
    /// Whether its doors are at its sockets, and not just anywhere.
    pub has_sockets: bool,
}

fn is_stairs(piece: Piece) -> bool {
    matches!(piece, Piece::StairsDown | Piece::StairsUp)
}

impl Floorplan {
    pub fn new(drawing: &Drawing, version: &Version, thickness: Option<Thickness>) -> Floorplan {
        let mut drawing =
            drawing.framed(Area::new(Point::default(), drawing.tiles.size()).grown(1));
        let is_bare = !drawing.tiles.cells().contains(&Tile::Door);
        drawing.shut_gaps(is_bare && version.gaps_are_doors, thickness.unwrap_or(Thickness::THIN));
        let mut drawing = drawing.framed(drawing.extent(thickness).expect("it has tiles"));

        let size = drawing.tiles.size();
        let (mut solid, mut covered) = (Grid::new(size, false), Grid::new(size, false));
        for marker in &mut drawing.markers {
            let at = marker.at;
            marker.outline.cells.retain(|&step| size.contains(at.plus(step)));
            let is_solid = !version.markers_have_size || !marker.is_walkable();
            for cell in marker.cells().filter(|&cell| version.markers_have_size || cell == at) {
                (solid[cell], covered[cell]) = (solid[cell] | is_solid, true);
            }
        }
        let (passable, floor, cuts, has_sockets) = main_floor(&drawing, &solid, thickness);
        let is_beside =
            |at: Point| at.neighbours().iter().any(|&it| passable.get(it) == Some(true));
        drawing.exits.retain(|&at| is_beside(at));
        drawing
            .pieces
            .retain(|&(at, piece)| if is_stairs(piece) { is_beside(at) } else { floor[at] });
        fill_pockets(&mut drawing, &floor);

        let mut clear = Grid::from_fn(size, |at| passable[at] && !covered[at]);
        gold(&drawing).for_each(|at| clear[at] = false);
        Floorplan { drawing, passable, clear, cuts, has_sockets }
    }

    /// Where it has a piece drawn, in reading order.
    pub fn places_of(&self, wanted: Piece) -> impl DoubleEndedIterator<Item = Point> {
        self.drawing.pieces.iter().filter(move |it| it.1 == wanted).map(|it| it.0)
    }

    /// A clause on the cell of its file that a maker should look at, if it has too few doors or too little floor:
    /// the first socket that can hold no door, or else the floor that was taken for the room's own.
    pub fn pointer(&self) -> String {
        let is_used =
            |at: &Point| self.cuts.iter().any(|cut| cut.is_clear && cut.lead.contains(at));
        let mut sockets = self.drawing.tiles.places(|tile| tile == Tile::Door);
        let (at, what) = match sockets.find(|at| !self.has_sockets || !is_used(at)) {
            Some(at) => (Some(at), "no door can be at the socket in"),
            None => {
                (self.passable.places(|it| it).next(), "the room is what can be walked to from")
            }
        };
        let cell = at.and_then(|at| self.drawing.cell_in_file(at));
        cell.map_or(String::new(), |at| {
            format!("; {what} its row {}, column {}", at.y + 1, at.x + 1)
        })
    }
}

fn gold(drawing: &Drawing) -> impl Iterator<Item = Point> {
    drawing.pieces.iter().filter(|it| it.1 == Piece::Gold).map(|it| it.0)
}

/// The drawn stairs and exits, which lead away from the room and so never across it.
fn ways_off(drawing: &Drawing) -> impl Iterator<Item = Point> {
    let stairs = drawing.pieces.iter().filter(|it| is_stairs(it.1)).map(|it| it.0);
    stairs.chain(drawing.exits.iter().copied())
}

/// The largest stretch of floor that can have a door: what can be walked on of it, that with all the floor that
/// only markers part from it, its cuts, and whether those are at sockets. Only if there is no other way does a
/// door bridge pits or pass through other floor.
fn main_floor(
    drawing: &Drawing,
    solid: &Grid<bool>,
    thickness: Option<Thickness>,
) -> (Grid<bool>, Grid<bool>, Vec<Cut>, bool) {
    let size = drawing.tiles.size();
    let mut all_floor = drawing.tiles.map(|&tile| tile == Tile::Floor);
    ways_off(drawing).for_each(|at| all_floor[at] = false);
    let mut open = Grid::from_fn(size, |at| all_floor[at] && !solid[at]);
    let stretches = size.points().map(|at| take_reached(&mut open, [at]));
    let mut stretches = Vec::from_iter(stretches.filter(|it| !it.is_empty()));
    stretches.order_by(|stretch| Reverse(stretch.len()));
    let largest = stretches.first().map_or(0, Vec::len);
    stretches.retain(|stretch| stretch.len() * LEAST_SHARE >= largest);
    stretches.truncate(MOST_STRETCHES);

    let grids = |stretch: &[Point]| {
        let reached = take_reached(&mut all_floor.clone(), stretch.first().copied());
        [stretch, &reached].map(|tiles| {
            let mut grid = Grid::new(size, false);
            tiles.iter().for_each(|&at| grid[at] = true);
            grid
        })
    };
    let ground = drawing.tiles.map(|&tile| is_ground(tile));
    for (is_bridged, has_sockets) in [(false, true), (false, false), (true, true), (true, false)] {
        for [passable, floor] in stretches.iter().map(|stretch| grids(stretch)) {
            let (mut thresholds, mut kept) = (passable.clone(), floor.clone());
            gold(drawing).for_each(|at| thresholds[at] = false);
            ways_off(drawing).for_each(|at| kept[at] = true);
            let inside = if is_bridged { &kept } else { &ground };
            let walls =
                Walls { drawing, inside, floor: &floor, thresholds: &thresholds, solid, thickness };
            let cuts = if has_sockets { walls.at_sockets() } else { walls.anywhere() };
            if cuts.iter().any(|cut| cut.is_clear) {
                return (passable, floor, cuts, has_sockets);
            }
        }
    }
    let [passable, floor] = grids(stretches.first().map_or(&[], Vec::as_slice));
    (passable, floor, Vec::new(), false)
}

/// Floor that nobody can reach becomes what is round it, so that all of a level's floor is true floor.
fn fill_pockets(drawing: &mut Drawing, floor: &Grid<bool>) {
    let size = drawing.tiles.size();
    let mut sealed = Grid::from_fn(size, |at| drawing.tiles[at] == Tile::Floor && !floor[at]);
    ways_off(drawing).for_each(|at| sealed[at] = false);
    for first in size.points() {
        let pocket = take_reached(&mut sealed, [first]);
        let is_island =
            pocket.iter().flat_map(|at| at.neighbours()).any(|at| drawing.tile(at) == Tile::Pit);
        pocket
            .into_iter()
            .for_each(|at| drawing.tiles[at] = if is_island { Tile::Pit } else { Tile::Wall });
    }
}
