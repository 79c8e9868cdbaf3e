//! The shape of a room, and what stands in it.

use super::{
    doors,
    drawing::{Drawing, beyond_reach, is_ground},
    error::{PlanError, PlanPart},
    layout::Area,
    limits,
};
use crate::{
    grid::{Grid, Point, Size},
    world::{Piece, Tile, World, require_name},
};

/// A room's shape, drawn as a world of its own.
///
/// | In the drawing | Means |
/// |---|---|
/// | `+` | A door may be here. With none, doors may be in any outer wall |
/// | `@`, `!` or `k` | Where the avatar and the keys go, if the room has them |
/// | `$`, `^`, `#` | Gold, a pit and a wall, as drawn |
/// | A marker or a monster | A marker |
///
/// ```
/// use byow::{Template, World};
///
/// let mut cell = Template::new("cell", &World::from_rows(&["#####", "+...+", "#####"])?)?;
/// cell.turn = true;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    /// How often it is drawn beside the others, up to [`Template::MAX_WEIGHT`]: 1 by default. With 0,
    /// only a room that names it has it.
    pub weight: u32,
    /// Whether it may be turned by quarters. By default it may not.
    pub turn: bool,
    /// Whether it may be mirrored left to right. By default it may not.
    pub mirror: bool,
    pub(super) name: String,
    pub(super) drawing: Drawing,
}

impl Template {
    /// The longest side, walls included.
    pub const MAX_SIDE: i32 = 64;
    /// The greatest weight, of a template or a [`Spawn`](crate::plan::Spawn).
    pub const MAX_WEIGHT: u32 = 1_000_000;

    /// Walls that are missing round its floor are added. It fails if the floor is in pieces, if a
    /// marker blocks a way, or if a door cannot be reached from both sides.
    pub fn new(name: &str, world: &World) -> Result<Template, PlanError> {
        let fault =
            |at, problem: &str| PlanError::new(PlanPart::Template(name.into(), at), problem);
        require_name(name).map_err(|error| fault(None, &error.to_string()))?;
        let drawn = world.tiles().iter().filter(|(_, tile)| **tile != Tile::Nothing);
        let with_walls = drawn.map(|(at, &tile)| Area::of(at).grown(is_ground(tile).into()));
        let area =
            with_walls.chain(world.markers().iter().map(|it| Area::of(it.at))).reduce(Area::with);
        let Some(area) = area.filter(|_| world.tiles().cells().contains(&Tile::Floor)) else {
            return Err(fault(None, "it has no floor"));
        };
        if !area.fits(Size::new(Template::MAX_SIDE, Template::MAX_SIDE)) {
            let problem =
                format!("it is {}; the limit is {1}x{1}", area.size(), Template::MAX_SIDE);
            return Err(fault(None, &problem));
        }
        let drawing = Drawing::cut_from(world, area);
        let (bytes, part) =
            (limits::of_markers(&drawing.markers), PlanPart::Template(name.into(), None));
        limits::within("its markers", bytes, limits::MOST_FOR_A_ROOM, &part)?;
        if let Some((at, problem)) = drawing.fault() {
            return Err(fault(Some(at.plus(area.low)), problem));
        }
        Ok(Template { weight: 1, turn: false, mirror: false, name: name.into(), drawing })
    }

    /// Its name in a plan, and in a room's [`Role`](crate::world::Role).
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each different way that it may lie.
    pub(super) fn drawings(&self) -> Vec<Drawing> {
        let mirrored = self.mirror.then(|| self.drawing.mirrored());
        let mut drawings = Vec::new();
        for first in [self.drawing.clone()].into_iter().chain(mirrored) {
            let turns = std::iter::successors(Some(first), |it| self.turn.then(|| it.turned()));
            for drawing in turns.take(4) {
                if !drawings.contains(&drawing) {
                    drawings.push(drawing);
                }
            }
        }
        drawings
    }
}

impl Drawing {
    /// The first thing that keeps it from being a template.
    fn fault(&self) -> Option<(Point, &'static str)> {
        let tiles = &self.tiles;
        let is_foreign = |piece| !matches!(piece, Piece::Avatar | Piece::LockKey | Piece::Gold);
        let piece = self.pieces.iter().find(|(_, piece)| is_foreign(*piece)).map(|&(at, _)| at);
        if let Some(at) = piece.or(tiles.places(Tile::is_inner_door).next()) {
            return Some((
                at,
                "a template holds only floor, walls, pits, gold, markers, +, @ and !; locks, one-way doors and stairs come from the plan",
            ));
        }
        let mut open = tiles.map(|&tile| tile == Tile::Floor);
        if let Some(at) = apart(&open) {
            return Some((at, "this floor is cut off from the rest of the room"));
        }
        self.markers.iter().for_each(|marker| open[marker.at] = false);
        if let Some(at) = apart(&open) {
            return Some((at, "markers block every way to this tile"));
        }
        doors::useless_socket(self)
    }
}

/// The first open tile that cannot be reached from the very first.
fn apart(open: &Grid<bool>) -> Option<Point> {
    let first_open = |grid: &Grid<bool>| grid.places(|is_open| is_open).next();
    first_open(&beyond_reach(open.clone(), first_open(open)?))
}
