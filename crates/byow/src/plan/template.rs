//! The shape of a room, and what stands in it.

use std::collections::BTreeMap;

use super::{
    Socket,
    drawing::Drawing,
    error::{PlanError, PlanPart},
    layout::Area,
    limits,
};
use crate::{
    grid::{Point, Size},
    world::{Piece, Properties, Tile, World, require_name},
};

/// A room's shape, drawn as a world of its own.
///
/// | In the drawing | Means |
/// |---|---|
/// | `+` | A socket: a door may be here. With none, doors may be in any outer wall |
/// | `@`, `!` or `k`, `>`, `<` | Where the avatar, the keys and the stairs go, if the room has them |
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
    /// From version 2: the most rooms of a level that have it.
    pub max: Option<u32>,
    /// From version 2: whether it is drawn by its weight alone. By default it is not put next to itself, nor
    /// used again while another would do.
    pub repeat: bool,
    /// From version 2, its rooms have these beside their own.
    pub properties: Properties,
    pub(super) name: String,
    pub(super) drawing: Drawing,
}

/// What a template's file says that a [`World`] cannot.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TemplateDetails {
    /// Sockets, beside the world's `+`. The tile under each tells whether it is drawn open.
    pub sockets: BTreeMap<Point, Socket>,
    /// Where the exit goes, if the room has it.
    pub exits: Vec<Point>,
    /// The top left and the bottom right of its art, which nothing else may cover if the plan has a
    /// [thickness](super::Plan::thickness).
    pub painted: Option<[Point; 2]>,
    /// Its [`Template::properties`].
    pub properties: Properties,
}

impl Template {
    /// The longest side, walls included.
    pub const MAX_SIDE: i32 = 128;
    /// The greatest weight, of a template or a [`Spawn`](crate::plan::Spawn).
    pub const MAX_WEIGHT: u32 = 1_000_000;

    /// Walls that are missing round its floor are added. Floor that is sealed off is scenery, and a socket that
    /// can hold no door is wall. It fails if it has no floor, is too large, or has a piece that only a plan places.
    pub fn new(name: &str, world: &World) -> Result<Template, PlanError> {
        Template::with_details(name, world, TemplateDetails::default())
    }

    /// As [`Template::new`], with sockets that have types, and more.
    pub fn with_details(
        name: &str,
        world: &World,
        details: TemplateDetails,
    ) -> Result<Template, PlanError> {
        let fault =
            |at, problem: &str| PlanError::new(PlanPart::Template(name.into(), at), problem);
        require_name(name).map_err(|error| fault(None, &error.to_string()))?;
        let TemplateDetails { sockets, exits, painted, properties } = details;
        let mut places = sockets.keys().chain(&exits).chain(painted.iter().flatten());
        if let Some(&at) = places.find(|&&at| !world.size().contains(at)) {
            return Err(fault(Some(at), "this is outside the template"));
        }
        let mut drawing = Drawing::of(world);
        drawing.painted = painted.map(|[low, high]| Area::of(low).with(Area::of(high)));
        exits.iter().for_each(|&at| drawing.tiles[at] = Tile::Floor);
        for (at, socket) in sockets {
            require_name(&socket.kind).map_err(|error| fault(Some(at), &error.to_string()))?;
            let was_floor = std::mem::replace(&mut drawing.tiles[at], Tile::Door) == Tile::Floor;
            drawing.open_sockets.extend(was_floor.then_some(at));
            drawing.sockets.extend((socket != Socket::default()).then_some((at, socket)));
        }
        drawing.exits = exits;
        if let Some((at, problem)) = drawing.fault() {
            return Err(fault(Some(at), problem));
        }
        let has_floor = drawing.tiles.cells().contains(&Tile::Floor);
        let Some(area) = drawing.extent(None).filter(|_| has_floor) else {
            let pit = drawing.tiles.places(|tile| tile == Tile::Pit).next();
            return Err(fault(
                pit,
                if pit.is_some() {
                    "it has no floor, only pits such as this"
                } else {
                    "it has no floor"
                },
            ));
        };
        let whole = drawing.painted.map_or(area, |painted| painted.with(area));
        if !whole.fits(Size::new(Template::MAX_SIDE, Template::MAX_SIDE)) {
            let problem =
                format!("it is {}; the limit is {1}x{1}", whole.size(), Template::MAX_SIDE);
            return Err(fault(None, &problem));
        }
        let part = PlanPart::Template(name.into(), None);
        limits::within(
            "its markers",
            limits::of_markers(&drawing.markers),
            limits::MOST_FOR_A_ROOM,
            &part,
        )?;
        limits::require_properties("its properties", &properties, limits::MOST_FOR_A_ROOM, &part)?;
        let (name, drawing) = (name.into(), drawing.framed(area));
        Ok(Template { properties, ..Template::of(name, drawing) })
    }

    pub(super) fn of(name: String, drawing: Drawing) -> Template {
        Template {
            weight: 1,
            turn: false,
            mirror: false,
            max: None,
            repeat: false,
            properties: Properties::new(),
            name,
            drawing,
        }
    }

    /// Its name in a plan, and in a room's [`Role`](crate::world::Role). From version 2, `boss/pit` is in the
    /// folder `boss`, and only for the rooms that name it or that folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each way that it may lie.
    pub(super) fn drawings(&self, merges_like_turns: bool) -> Vec<Drawing> {
        let mut drawings = Vec::<Drawing>::new();
        for mirror in [false, true].into_iter().take(1 + usize::from(self.mirror)) {
            for turn in 0..if self.turn { 4 } else { 1 } {
                let drawing = self.drawing.turned(mirror, turn);
                if !merges_like_turns || !drawings.iter().any(|other| other.is_like(&drawing)) {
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
        use Piece::*;
        let is_foreign = |piece| !matches!(piece, Avatar | LockKey | Gold | StairsDown | StairsUp);
        let piece = self.pieces.iter().find(|(_, piece)| is_foreign(*piece)).map(|&(at, _)| at);
        if let Some(at) = piece.or(self.tiles.places(Tile::is_inner_door).next()) {
            return Some((
                at,
                "a template holds only floor, walls, pits, gold, markers, +, @, !, > and <; locks, and doors that are secret or one-way, come from the plan",
            ));
        }
        let is_shared = |&at: &Point| self.tiles[at] != Tile::Floor;
        let is_taken = |at: &Point| is_shared(at) || self.pieces.iter().any(|piece| piece.0 == *at);
        let shared = self.pieces.iter().map(|piece| piece.0).find(is_shared);
        let at = shared.or(self.exits.iter().copied().find(is_taken))?;
        Some((at, "a socket, the exit and a piece each need a tile of their own"))
    }
}
