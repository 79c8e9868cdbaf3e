//! Turns an arrangement into tiles: floors, passages with their doors, the exit and the walls.

use super::{
    drawing::{Drawing, is_ground},
    graph::{Edge, PlanGraph},
    layout::{Area, Brush, Port},
    parts::{Arrangement, Leg, PlacedRoom},
};
use crate::{
    grid::{Direction, Grid, Point},
    world::{Passage, Piece, Tile},
};

/// A level before anything is put in its rooms.
pub(super) struct Carved {
    pub tiles: Grid<Tile>,
    /// For each room: its template's name, how it lies, and where.
    pub rooms: Vec<(String, Drawing, Point)>,
    pub passages: Vec<Passage>,
    /// The names of the locks and the stairs.
    pub names: Vec<(Point, String)>,
    pub stairs: Vec<(Point, Piece)>,
    pub exit: Exit,
}

/// From the worst to the best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Exit {
    /// The goal is so hemmed in that it has no wall for one.
    Missing,
    BesideADoor,
    Clear,
}

struct Carver<'a> {
    placed_rooms: &'a [PlacedRoom<'a>],
    carved: Carved,
    /// Whose floor each tile is: a room's number or, after those, a passage's, from 1.
    owners: Grid<u16>,
}

pub(super) fn carve(graph: &PlanGraph, arrangement: &Arrangement) -> Carved {
    let Arrangement { size, placed_rooms, legs } = arrangement;
    let rooms = &placed_rooms[..graph.nodes.len()];
    let carved = Carved {
        tiles: Grid::new(*size, Tile::Nothing),
        rooms: rooms.iter().map(|it| (it.template.into(), it.drawing.clone(), it.origin)).collect(),
        passages: graph.edges.iter().map(|edge| passage(graph, edge)).collect(),
        names: Vec::new(),
        stairs: Vec::new(),
        exit: Exit::Missing,
    };
    let mut carver = Carver { placed_rooms, carved, owners: Grid::new(*size, 0) };
    (0..rooms.len()).for_each(|room| carver.lay_room(room));
    legs.iter().for_each(|leg| carver.dig(leg, Brush(graph.edges[leg.edge].width as i32)));
    let depths: Vec<_> = graph.approaches().iter().map(|it| it.map(|it| it.depth)).collect();
    for own in legs.chunk_by(|a, b| a.edge == b.edge) {
        let (edge, last) = (&graph.edges[own[0].edge], &own[own.len() - 1]);
        // The lock is at the end that the player comes to first.
        let is_from_far_end = !edge.one_way && depths[edge.rooms[1]] < depths[edge.rooms[0]];
        if let Some(lock) = &edge.lock {
            let (at, _) =
                if is_from_far_end { carver.door(last, 1) } else { carver.door(&own[0], 0) };
            carver.carved.tiles[at] = Tile::Lock;
            carver.carved.names.push((at, lock.clone()));
        }
        if edge.one_way {
            carver.hang_one_way(last);
        }
        if let [upper, lower] = own {
            carver.set_stairs(graph, [upper, lower]);
        } else if edge.is_plain() {
            carver.widen_doors(last, Brush(edge.width as i32));
        }
    }
    carver.cut_exit(graph.goal);
    carver.finish()
}

fn passage(graph: &PlanGraph, edge: &Edge) -> Passage {
    let (lock, one_way, stairs) = (edge.lock.clone(), edge.one_way, graph.has_stairs(edge));
    Passage { lock, one_way, stairs, ..Passage::new(edge.rooms, Vec::new()) }
}

impl Carver<'_> {
    fn owner(&self, at: Point) -> u16 {
        self.owners.get(at).unwrap_or(0)
    }

    fn passage_number(&self, edge: usize) -> u16 {
        (self.carved.rooms.len() + edge + 1) as u16
    }

    fn lay_room(&mut self, room: usize) {
        let PlacedRoom { drawing, origin, .. } = self.placed_rooms[room];
        for (at, &tile) in drawing.tiles.iter().filter(|(_, tile)| **tile != Tile::Nothing) {
            let (at, is_ground) = (origin.plus(at), is_ground(tile));
            self.carved.tiles[at] = if is_ground { tile } else { Tile::Wall };
            self.owners[at] = if is_ground { room as u16 + 1 } else { 0 };
        }
    }

    fn open(&mut self, at: Point, edge: usize) {
        if self.owners[at] == 0 {
            (self.carved.tiles[at], self.owners[at]) = (Tile::Floor, self.passage_number(edge));
            self.carved.passages[edge].tiles.push(at);
        }
    }

    fn port(&self, leg: &Leg, end: usize) -> (&Port, Point) {
        let placed_room = &self.placed_rooms[leg.placed_rooms[end]];
        (&placed_room.shape.ports[leg.route.ports[end]], placed_room.origin)
    }

    /// Its tile, and the way from there into its room.
    fn door(&self, leg: &Leg, end: usize) -> (Point, Direction) {
        let (port, origin) = self.port(leg, end);
        let door = port.lead[0];
        let out = port.lead.get(1).copied().unwrap_or(door.step(port.way));
        (origin.plus(door), out.way_to(door).expect("a lead goes by steps"))
    }

    fn dig(&mut self, leg: &Leg, brush: Brush) {
        let mut tiles: Vec<Point> = leg.route.areas(brush).flat_map(Area::points).collect();
        for end in 0..2 {
            let (port, origin) = self.port(leg, end);
            tiles.extend(port.lead.iter().map(|&at| origin.plus(at)));
            if leg.placed_rooms[end] >= self.carved.rooms.len() {
                let closet = self.placed_rooms[leg.placed_rooms[end]].drawing;
                tiles.extend(closet.tiles.places(is_ground).map(|at| origin.plus(at)));
            }
        }
        tiles.into_iter().for_each(|at| self.open(at, leg.edge));
    }

    fn hang_one_way(&mut self, leg: &Leg) {
        let (at, inward) = self.door(leg, 1);
        self.carved.tiles[at] = Tile::one_way(inward);
    }

    /// At the back of each closet.
    fn set_stairs(&mut self, graph: &PlanGraph, legs: [&Leg; 2]) {
        let [from, to] = graph.edges[legs[0].edge].rooms.map(|room| graph.nodes[room].level);
        let name = (self.carved.stairs.len() / 2 + 1).to_string();
        for (leg, end, goes_down) in [(legs[0], 1, from < to), (legs[1], 0, to < from)] {
            let (door, inward) = self.door(leg, end);
            let at = door.ahead(inward, 2);
            let stairs = if goes_down { Piece::StairsDown } else { Piece::StairsUp };
            self.carved.stairs.push((at, stairs));
            self.carved.names.push((at, name.clone()));
        }
    }

    /// As far as the corridor is wide, the wall may have doors, and nothing else is near.
    fn widen_doors(&mut self, leg: &Leg, brush: Brush) {
        for end in (0..2).filter(|_| brush.0 > 1) {
            let (port, origin) = self.port(leg, end);
            let (shape, number) =
                (self.placed_rooms[leg.placed_rooms[end]].shape, self.passage_number(leg.edge));
            let own = [0, leg.placed_rooms[end] as u16 + 1, number];
            let is_free = |&at: &Point| {
                origin.plus(at).surroundings().iter().all(|&near| own.contains(&self.owner(near)))
            };
            let is_beside = |other: &&Port| {
                other.way == port.way
                    && brush.at(port.at).holds(Area::of(other.at))
                    && self.owner(origin.plus(other.at).step(other.way)) == number
                    && other.lead.iter().all(is_free)
            };
            let leads = shape.ports.iter().filter(is_beside).flat_map(|other| &other.lead);
            let tiles: Vec<Point> = leads.map(|&at| origin.plus(at)).collect();
            tiles.into_iter().for_each(|at| self.open(at, leg.edge));
        }
    }

    /// In an outer wall if it can be, and as far from the doors as it can be.
    fn cut_exit(&mut self, goal: usize) {
        let (PlacedRoom { drawing, shape, origin, .. }, number) =
            (self.placed_rooms[goal], goal as u16 + 1);
        let is_foreign = |at: Point| ![0, number].contains(&self.owner(at));
        let area = Area::new(origin, shape.size);
        let is_door = |&at: &Point| {
            is_foreign(at) && at.neighbours().iter().any(|&it| self.owner(it) == number)
        };
        let (doors, clear): (Vec<Point>, _) =
            (area.points().filter(is_door).collect(), drawing.clear_floor());
        let will_do = |&at: &Point| {
            let is_threshold = |next: &Point| clear.get(next.minus(origin)) == Some(true);
            let is_elsewhere = |next: &Point| is_foreign(*next) && !doors.contains(next);
            self.owner(at) == 0
                && at.neighbours().iter().any(is_threshold)
                && !at.neighbours().iter().any(is_elsewhere)
        };
        let is_cramped = |at: Point| at.neighbours().into_iter().any(is_foreign);
        let merit = |&at: &Point| {
            let port = shape.ports.iter().find(|port| origin.plus(port.lead[0]) == at);
            let from_doors = doors.iter().map(|door| door.manhattan(at) as i32).min().unwrap_or(0);
            let is_alone = !at.surroundings().into_iter().any(is_foreign);
            (!is_cramped(at), is_alone, port.map(|port| from_doors - 2 * shape.off_centre(port)))
        };
        if let Some(exit) = area.points().filter(will_do).max_by_key(merit) {
            self.carved.exit = if is_cramped(exit) { Exit::BesideADoor } else { Exit::Clear };
            self.carved.tiles[exit] = Tile::Door;
        }
    }

    fn finish(mut self) -> Carved {
        let rooms =
            self.placed_rooms.iter().flat_map(|it| Area::new(it.origin, it.shape.size).points());
        let passages =
            self.carved.passages.iter().flat_map(|passage| passage.tiles.iter().copied());
        for at in rooms.chain(passages).filter(|&at| self.owners[at] != 0) {
            for near in at.surroundings() {
                if self.carved.tiles[near] == Tile::Nothing {
                    self.carved.tiles[near] = Tile::Wall;
                }
            }
        }
        self.carved.passages.iter_mut().for_each(|passage| passage.tiles.sort_unstable());
        self.carved
    }
}
