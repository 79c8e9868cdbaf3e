//! Bodies for the walls and the pits whose own tiles do not collide.

use byow::{Grid, Point, Room, Tile};

use super::{Fields, stage::Stage};
use crate::{
    godot::{
        area::rectangles,
        variant::{array, fields},
    },
    tabletop::is_open,
};

/// Godot goes through all of a body's shapes whenever one of them is touched.
const MOST_SHAPES: usize = 32;

pub(super) fn bodies(stage: &Stage, colliding: &Grid<bool>) -> Vec<Fields> {
    let (world, size) = (stage.world, stage.world.size());
    // Beyond an exit there is no wall.
    let is_wall = |at: Point| match world.tile(at) {
        Tile::Nothing => at.surroundings().into_iter().any(|it| is_open(world, it)),
        tile => tile == Tile::Wall,
    };
    let around = Room { x: -1, y: -1, width: size.width + 2, height: size.height + 2 };
    let mut steps = Vec::new();
    for is_pit in [false, true] {
        let is_solid = |at| if is_pit { world.tile(at) == Tile::Pit } else { is_wall(at) };
        let areas = rectangles(around, |at| colliding.get(at) != Some(true) && is_solid(at));
        let step = |areas: &[Room]| fields!["step" => "body", "is_pit" => is_pit, "areas" => array(areas.iter().copied())];
        steps.extend(areas.chunks(MOST_SHAPES).map(step));
    }
    steps
}
