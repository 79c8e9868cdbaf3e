//! The line that the command draws on a picture, which is the solver's and not the grade's.

use byow::{Chase, Floor, SolveOptions, Verdict};
use byow_formats::Map;

/// `chase` is the proof that the map was dealt with, if any. `None` if no line that wins is found.
pub(crate) fn with_route(mut map: Map, chase: Option<&Chase>) -> Option<Map> {
    if let Some(chase) = chase {
        map.draw_route(chase.floor(), chase.solution().moves());
        return Some(map);
    }
    let floor = Floor::new(map.world.clone(), map.chase_rest()).ok()?;
    let Verdict::Winnable(solution) = floor.solve(SolveOptions::default()) else { return None };
    map.draw_route(&floor, solution.moves());
    Some(map)
}
