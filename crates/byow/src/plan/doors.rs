//! Where a room of any shape can have doors, and the way from each to the rim of its box.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{
    drawing::{Drawing, is_ground},
    layout::Port,
};
use crate::{
    grid::{Direction, Grid, Point},
    world::Tile,
};

struct Walls<'a> {
    drawing: &'a Drawing,
    clear: Grid<bool>,
}

/// Leads that would touch are thinned out, the longest first. Those that run side by side are kept, since
/// a layout never uses two ports that are next to each other.
pub(super) fn ports(drawing: &Drawing) -> Vec<Port> {
    let walls = Walls { drawing, clear: drawing.clear_floor() };
    let mut ports: Vec<Port> = if walls.sockets().next().is_some() {
        walls.sockets().filter_map(|at| walls.port_of(at)).collect()
    } else {
        let ends = drawing.tiles.size().points().flat_map(|at| Direction::ALL.map(|way| (at, way)));
        ends.filter_map(|(at, way)| walls.straight(at, way)).collect()
    };
    ports.sort_by_key(|port| port.lead.len());
    let is_straight =
        |port: &Port| port.lead[0].ahead(port.way, port.lead.len() as i32 - 1) == port.at;
    let mut kept: Vec<Port> = Vec::new();
    for port in ports {
        let clashes = |other: &Port| {
            let is_parallel = port.way == other.way && is_straight(&port) && is_straight(other);
            let touches = |&at: &Point| other.lead.iter().any(|&theirs| at.chebyshev(theirs) <= 1);
            !is_parallel && port.lead.iter().any(touches)
        };
        // Ports on the rim itself are kept apart by the layout, round a corner too.
        if port.lead.len() == 1 || !kept.iter().any(clashes) {
            kept.push(port);
        }
    }
    kept
}

/// The first marked socket that can hold no door, and why.
pub(super) fn useless_socket(drawing: &Drawing) -> Option<(Point, &'static str)> {
    let walls = Walls { drawing, clear: drawing.clear_floor() };
    let at = walls.sockets().find(|&at| walls.port_of(at).is_none())?;
    Some(match at.neighbours().iter().any(|&next| walls.is_clear(next)) {
        true => (at, "no corridor can reach this door: + marks a socket in an outer wall"),
        false => (at, "this door has no clear floor behind it"),
    })
}

impl Walls<'_> {
    fn sockets(&self) -> impl Iterator<Item = Point> {
        self.drawing.tiles.places(|tile| tile == Tile::Door)
    }

    fn is_clear(&self, at: Point) -> bool {
        self.clear.get(at) == Some(true)
    }

    fn can_cut(&self, at: Point) -> bool {
        let is_solid = self.drawing.tiles.get(at).is_some_and(|tile| !is_ground(tile));
        is_solid && self.drawing.markers.binary_search_by_key(&at, |marker| marker.at).is_err()
    }

    fn can_lead_through(&self, at: Point) -> bool {
        let is_inside = |near| self.drawing.tiles.get(near).is_some_and(is_ground);
        self.can_cut(at) && !at.surroundings().into_iter().any(is_inside)
    }

    fn straight(&self, door: Point, way: Direction) -> Option<Port> {
        if !self.is_clear(door.step(way.opposite())) || !self.can_cut(door) {
            return None;
        }
        let size = self.drawing.tiles.size();
        let lead: Vec<Point> = door.ray(way).take_while(|&at| size.contains(at)).collect();
        let is_clear = lead[1..].iter().all(|&at| self.can_lead_through(at));
        is_clear.then(|| Port { at: lead[lead.len() - 1], way, lead })
    }

    /// A marked socket's lead may bend, as out of a courtyard.
    fn port_of(&self, door: Point) -> Option<Port> {
        if let Some(port) = Direction::ALL.into_iter().find_map(|way| self.straight(door, way)) {
            return Some(port);
        }
        door.neighbours().into_iter().find(|&next| self.is_clear(next) && self.can_cut(door))?;
        let size = self.drawing.tiles.size();
        let (mut came_from, mut pending) =
            (FxHashMap::from_iter([(door, None)]), VecDeque::from([door]));
        while let Some(from) = pending.pop_front() {
            for (at, way) in from.neighbours().into_iter().zip(Direction::ALL) {
                if !self.can_lead_through(at) || came_from.contains_key(&at) {
                    continue;
                }
                came_from.insert(at, Some(from));
                if size.is_interior(at) {
                    pending.push_back(at);
                } else if size.is_interior(from) {
                    let mut lead: Vec<Point> =
                        std::iter::successors(Some(at), |at| came_from[at]).collect();
                    lead.reverse();
                    return Some(Port { at, way, lead });
                }
            }
        }
        None
    }
}
