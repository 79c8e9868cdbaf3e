//! A floor as a [`Board`].

use byow::{Event, Floor, Monster, Move, Piece, Point, Status, Tile};

use super::camera::Window;
use crate::scene::{Actor, Board, Effect, Mark, MarkKind, Pointer, Position, Thing};

/// What can be seen of a floor.
pub(crate) struct Sight<'a> {
    pub floor: &'a Floor,
    /// In reading order. `None` with the lights on.
    lit: Option<Vec<Point>>,
}

impl<'a> Sight<'a> {
    pub fn new(floor: &'a Floor, lights_on: bool) -> Sight<'a> {
        Sight { floor, lit: (!lights_on).then(|| floor.lit()) }
    }

    pub fn sees(&self, at: Point) -> bool {
        self.lit.as_ref().is_none_or(|lit| lit.binary_search(&at).is_ok())
    }

    /// `goals` are pointed to when they are out of the window.
    pub fn board(&self, window: Window, goals: &[(Point, char)], mut marks: Vec<Mark>) -> Board {
        let floor = self.floor;
        let shown = |at: Point| window.contains(at) && self.sees(at);
        let tiles = window
            .size
            .points()
            .map(|at| Point::new(at.x + window.origin.x, at.y + window.origin.y));
        let thing = |at| Some(Thing { at: position(at), glyph: floor.fixture(at)?.glyph() });
        let avatar = Actor { id: 0, at: position(floor.avatar()), glyph: '@', resting: false };
        let monsters = floor.monsters().iter().map(|monster| Actor {
            id: monster.id() + 1,
            at: position(monster.at()),
            glyph: monster.species().glyph(),
            resting: is_resting(floor, monster),
        });
        let actors = [avatar].into_iter().chain(monsters);
        marks.retain(|mark| window.contains(point(mark.at)));
        Board {
            world: [floor.size().width, floor.size().height],
            origin: position(window.origin),
            size: [window.size.width, window.size.height],
            ground: window.rows(1, |at| if self.sees(at) { floor.tile(at).glyph() } else { ' ' }),
            light: self.lit.is_some().then(|| window.rows(0, |at| self.brightness(at))),
            door_open: floor.has_key(),
            things: tiles.filter(|&at| shown(at)).filter_map(thing).collect(),
            actors: actors.filter(|actor| window.contains(point(actor.at))).collect(),
            marks,
            pointers: self.pointers(window, goals),
            effects: Vec::new(),
            serial: 0,
        }
    }

    fn brightness(&self, at: Point) -> char {
        let avatar = self.floor.avatar();
        match (at.x - avatar.x).pow(2) + (at.y - avatar.y).pow(2) {
            _ if !self.sees(at) => '0',
            0..=5 => '3',
            6..=17 => '2',
            _ => '1',
        }
    }

    fn pointers(&self, window: Window, goals: &[(Point, char)]) -> Vec<Pointer> {
        let monsters = self.floor.monsters().iter().map(|it| (it.at(), it.species().glyph()));
        let targets = monsters.chain(goals.iter().copied());
        let mut pointers: Vec<Pointer> = Vec::new();
        for (target, glyph) in targets.filter(|&(at, _)| !window.contains(at) && self.sees(at)) {
            let edge = window.nearest(target);
            let (dx, dy) = (target.x - edge.x, target.y - edge.y);
            let heading = if dx.abs() > dy.abs() { [dx.signum(), 0] } else { [0, dy.signum()] };
            // Two that would touch slide apart along the edge.
            let slid = |by: i32| {
                Point::new(edge.x + by * heading[1].abs() * 2, edge.y + by * heading[0].abs())
            };
            let is_free = |at: &Point| {
                pointers.iter().all(|it| it.at[1] != at.y || (it.at[0] - at.x).abs() > 1)
            };
            let places = [0, 1, -1, 2, -2].map(slid).into_iter();
            if let Some(at) = places.filter(|&at| window.contains(at)).find(is_free) {
                let distance = target.manhattan(self.floor.avatar());
                pointers.push(Pointer { at: position(at), glyph, heading, distance });
            }
        }
        pointers
    }
}

/// The key and the doors of a floor, found once so that no frame has to search the world.
#[derive(Default)]
pub(crate) struct Goals {
    keys: Vec<Point>,
    doors: Vec<Point>,
}

impl Goals {
    pub fn of(floor: &Floor) -> Goals {
        let keys = floor.world().pieces().iter().filter(|(_, piece)| *piece == Piece::Key);
        let tiles = floor.size().points().zip(floor.world().tiles().cells());
        Goals {
            keys: keys.map(|&(at, _)| at).collect(),
            doors: tiles
                .filter(|(_, tile)| **tile == Tile::Door)
                .map(|(at, _)| at)
                .take(64)
                .collect(),
        }
    }

    pub fn has_door(&self) -> bool {
        !self.doors.is_empty()
    }

    /// The nearest key that is still wanted, and the nearest door.
    pub fn remaining(&self, floor: &Floor) -> Vec<(Point, char)> {
        let nearest =
            |places: &[Point]| places.iter().copied().min_by_key(|at| at.manhattan(floor.avatar()));
        let key =
            nearest(&self.keys).filter(|_| !floor.has_key()).map(|at| (at, Piece::Key.glyph()));
        key.into_iter().chain(nearest(&self.doors).map(|at| (at, Tile::Door.glyph()))).collect()
    }
}

pub(crate) fn is_resting(floor: &Floor, monster: &Monster) -> bool {
    let rests_next = monster.rests() && floor.turns_until_rest() == Some(1);
    floor.status() == Status::Playing && (rests_next || monster.stunned() > 0)
}

/// The tiles where the next move would be caught.
pub(crate) fn danger(floor: &Floor) -> impl Iterator<Item = Mark> {
    let caught = Move::ALL.into_iter().filter(|&step| floor.preview(step) == Ok(Status::Caught));
    caught.map(|step| mark(MarkKind::Danger, floor.avatar(), target(floor.avatar(), step)))
}

/// The tiles that some moves step onto. They are traced, not played, so monsters do not stop them.
pub(crate) fn trail(
    floor: &Floor,
    moves: impl IntoIterator<Item = Move>,
    kind: MarkKind,
) -> Vec<Mark> {
    let mut at = floor.avatar();
    let follow = |step| {
        let (from, to) = (at, target(at, step));
        at = floor.twin(to).filter(|_| to != from).unwrap_or(to);
        mark(kind, from, to)
    };
    moves.into_iter().map(follow).collect()
}

/// The marks of a monster's way through some tiles.
pub(crate) fn track(monster: &Monster, tiles: Vec<Point>, kind: MarkKind) -> Vec<Mark> {
    let mut at = monster.at();
    tiles.into_iter().map(|to| mark(kind, std::mem::replace(&mut at, to), to)).collect()
}

pub(crate) fn mark(kind: MarkKind, from: Point, to: Point) -> Mark {
    Mark { at: position(to), kind, heading: [(to.x - from.x).signum(), (to.y - from.y).signum()] }
}

pub(crate) fn effects(floor: &Floor) -> Vec<Effect> {
    let avatar = position(floor.avatar());
    let moved = |actor, from, to| Effect::Move { actor, from: position(from), to: position(to) };
    let effect = |event: &Event| match *event {
        Event::Moved { from, to } => Some(moved(0, from, to)),
        Event::MonsterMoved { monster, from, to } => Some(moved(monster + 1, from, to)),
        Event::Teleported { from, to } => {
            Some(Effect::Teleport { from: position(from), to: position(to) })
        }
        Event::Dug { at } => Some(Effect::Dig { at: position(at) }),
        Event::Took { at, .. } => Some(Effect::Take { at: position(at) }),
        Event::Defeated { at, .. } | Event::Transformed { at, .. } => {
            Some(Effect::Defeat { at: position(at) })
        }
        Event::Caught { .. } => Some(Effect::Caught { at: avatar }),
        Event::Won => Some(Effect::Won { at: avatar }),
        _ => None,
    };
    floor.events().iter().filter_map(effect).collect()
}

/// The tile that a move aims at.
pub(crate) fn target(from: Point, step: Move) -> Point {
    match step {
        Move::Go(direction) => from.step(direction),
        Move::Wait => from,
    }
}

pub(crate) fn position(at: Point) -> Position {
    [at.x, at.y]
}

pub(crate) fn point([x, y]: Position) -> Point {
    Point::new(x, y)
}
