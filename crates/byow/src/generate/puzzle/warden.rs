//! The warden's puzzle. It holds the key, so only the start is left to choose.

use super::{
    Spec,
    bare_floor::BareFloor,
    quick_grade::{self, QuickGrade},
};
use crate::{
    floor::Floor,
    path::{Pathfinder, Steps},
    proof::StateGraph,
    rules::tables::Act,
    world::{Mover, Tile},
};

impl Spec {
    /// The start with the fewest par lines, and then the shortest, on which each shape is an act. With its par.
    pub fn best_for_warden(self, layout: &BareFloor, acts: &[Act]) -> Option<(Floor, u32)> {
        let world = &layout.world;
        let graph = StateGraph::new(&self.set_up(world.clone()), usize::MAX)?;
        // As in any grade, the way to the door counts on the pits being filled.
        let cost = |at| world.tile(at).admits(Mover::WingedAvatar).then_some(1);
        let mut pathfinder = Pathfinder::with_costs(world.size(), Steps::FOUR_WAY, cost);
        let to_door = pathfinder.distances(world.tiles().places(Tile::is_exit).next()?);
        let quick_grades =
            quick_grade::with_key(&graph, to_door, self.cast.pits, *self.standard.par.end());
        let candidates = graph.positions().iter().enumerate().filter_map(|(index, start)| {
            let quick_grade = quick_grades[index].filter(|_| start.could_be_start)?;
            let bare_distance = to_door.get(start.avatar)? as u16;
            if !self.meets(quick_grade, bare_distance)
                || !has_acts(&graph, &quick_grades, index, acts)
            {
                return None;
            }
            Some((quick_grade.lines, quick_grade.par, self.fair_start(&graph, index)?, index))
        });
        let (_, par, _, index) = candidates.min()?;
        Some((self.set_up(layout.with(graph.actors(index))), par.into()))
    }
}

/// Follows the first par line from a start, and holds what lies between two falls against its act.
fn has_acts(
    graph: &StateGraph,
    quick_grades: &[Option<QuickGrade>],
    start: usize,
    acts: &[Act],
) -> bool {
    let par = |at: usize| quick_grades[at].map(|it| it.par);
    let mut line = std::iter::successors(Some(start), |&at| {
        let next = graph.positions()[at].next.into_iter().flatten();
        next.map(|it| it as usize).find(|&it| par(it).map(|it| it + 1) == par(at))
    });
    let mut before = line.next().and_then(|at| quick_grades[at]).unwrap_or_default();
    (1..).zip(acts).all(|(falls, act)| {
        let fallen = line.find(|&at| graph.positions()[at].falls == falls);
        let after = fallen.and_then(|at| quick_grades[at]).unwrap_or_default();
        let QuickGrade { par, decisions, .. } = std::mem::replace(&mut before, after);
        act.turns.contains(&(par - after.par)) && decisions - after.decisions >= act.least_decisions
    })
}
