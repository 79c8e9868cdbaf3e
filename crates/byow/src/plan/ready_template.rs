//! A template in each way that it may lie, and what it can do for a room.

use std::sync::Arc;

use super::{
    Template,
    doors::Posture,
    error::{PlanError, PlanPart},
    floorplan::Floorplan,
    layout::Area,
    needs::Needs,
};
use crate::{
    grid::Size,
    words::excerpt,
    world::{Piece, Properties, Tile},
};

#[derive(Debug)]
pub(super) struct ReadyTemplate {
    pub name: String,
    pub weight: u32,
    pub max: Option<u32>,
    pub repeat: bool,
    pub properties: Properties,
    pub gold: usize,
    pub postures: Vec<Arc<Posture>>,
    /// Its floor tiles that nothing stands on.
    space: usize,
    /// How many it has drawn: of stairs down, of stairs up, and of exits.
    downs: usize,
    ups: usize,
    exits: usize,
    /// Whether its maker drew any. The gaps in its walls do not count.
    has_sockets: bool,
}

impl ReadyTemplate {
    pub fn new(template: &Template, postures: Vec<Arc<Posture>>) -> ReadyTemplate {
        let least = |count: &dyn Fn(&Posture) -> usize| {
            postures.iter().map(|it| count(it)).min().unwrap_or(0)
        };
        let pieces = |piece| least(&|it| it.floorplan.places_of(piece).count());
        ReadyTemplate {
            name: template.name.clone(),
            weight: template.weight,
            max: template.max,
            repeat: template.repeat,
            properties: template.properties.clone(),
            gold: pieces(Piece::Gold),
            space: least(&|it| it.floorplan.clear.places(|is_clear| is_clear).count()),
            downs: pieces(Piece::StairsDown),
            ups: pieces(Piece::StairsUp),
            exits: least(&|it| it.floorplan.drawing.exits.len()),
            has_sockets: template.drawing.tiles.cells().contains(&Tile::Door),
            postures,
        }
    }

    pub fn size(&self) -> Size {
        self.postures[0].shape.size
    }

    pub fn most_doors(&self) -> usize {
        self.postures.iter().map(|it| it.shape.spaced.len()).max().unwrap_or(0)
    }

    /// Fails if its markers leave nowhere to stand.
    pub fn require_floor(&self) -> Result<(), PlanError> {
        let floorplan = &self.postures[0].floorplan;
        let markers = floorplan
            .drawing
            .markers
            .iter()
            .filter(|_| !floorplan.passable.cells().contains(&true));
        let Some(largest) = markers.max_by_key(|it| it.outline.cells.len()) else { return Ok(()) };
        let part =
            PlanPart::Template(self.name.clone(), floorplan.drawing.cell_in_file(largest.at));
        let kind = excerpt(&largest.kind);
        let problem = format!(
            "markers cover all its floor; if this `{kind}` can be walked on, make it `walkable:{kind}` in the legend, \
             or else give the template a weight of 0"
        );
        Err(PlanError::new(part, problem))
    }

    /// If it has sockets and no use for any, they may be meant as doors within the room.
    pub fn warning(&self) -> Option<PlanError> {
        let Floorplan { drawing, has_sockets: has_usable, .. } = &self.postures[0].floorplan;
        let socket = drawing
            .tiles
            .places(|tile| tile == Tile::Door)
            .next()
            .filter(|_| self.has_sockets && !has_usable)?;
        Some(PlanError::new(
            PlanPart::Template(self.name.clone(), drawing.cell_in_file(socket)),
            "none of its sockets leads out, so they are walls, and doors go in any outer wall; \
             if this is a door within the room, make it `walkable:door` in the legend",
        ))
    }

    /// For each end of a room, whether it is at stairs that are drawn here.
    pub fn drawn_ends(&self, needs: &Needs) -> impl Iterator<Item = bool> {
        let (mut downs, mut ups) = (self.downs, self.ups);
        needs.ends.iter().map(move |end| {
            let left = if end.stairs == Some(Piece::StairsDown) { &mut downs } else { &mut ups };
            end.stairs.and(left.checked_sub(1)).map(|fewer| *left = fewer).is_some()
        })
    }

    /// The bits of the ends that need a door.
    pub fn doors_for(&self, needs: &Needs) -> Vec<u64> {
        let ends = needs.ends.iter().zip(self.drawn_ends(needs));
        ends.filter(|(_, is_drawn)| !is_drawn).map(|(end, _)| end.bits).collect()
    }

    /// How many stairs and exits it has drawn that a room has no use for, and lacks that the room needs. The
    /// exit may be at stairs down.
    pub fn misfits(&self, needs: &Needs) -> usize {
        let wanted = |piece| needs.ends.iter().filter(|end| end.stairs == Some(piece)).count();
        let lacks_exit = usize::from(needs.has_exit && self.exits == 0);
        let spare_exit = usize::from(!needs.has_exit && self.exits > 0);
        let downs = self.downs.abs_diff(wanted(Piece::StairsDown) + lacks_exit);
        downs + self.ups.abs_diff(wanted(Piece::StairsUp)) + lacks_exit + spare_exit
    }

    /// The indices of its postures that will do.
    pub fn postures_for(&self, needs: &Needs) -> impl Iterator<Item = usize> {
        let doors = self.doors_for(needs);
        (0..self.postures.len()).filter(move |&posture| {
            let shape = &self.postures[posture].shape;
            let fits = Area::new(Default::default(), shape.size).fits(needs.bounds);
            fits && self.space >= needs.space && shape.has_ports_for(&doors)
        })
    }

    pub fn meets(&self, needs: &Needs) -> bool {
        self.postures_for(needs).next().is_some()
    }
}
