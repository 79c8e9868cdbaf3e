//! A floor as a [`Board`].

use byow::{
    Floor, Move, Piece, Point, Status, Tile,
    floor::{Event, Monster},
};

use super::{camera::Window, floor_summary::FloorSummary};
use crate::scene::{
    Actor, Board, Effect, Figure, Mark, MarkKind, Pointer, Position, Terrain, Thing,
};

/// Farther than any monster gets in a turn, but for one that has aimed along a line.
const REACH: u32 = 6;

/// What can be seen of a floor.
pub(crate) struct Sight<'a> {
    pub floor: &'a Floor,
    terrain: Terrain,
}

impl<'a> Sight<'a> {
    pub fn new(floor: &'a Floor, lights_on: bool) -> Sight<'a> {
        Sight { floor, terrain: Terrain::new(floor, lights_on) }
    }

    pub fn sees(&self, at: Point) -> bool {
        self.terrain.sees(at)
    }

    pub fn board(&self, window: Window, summary: &FloorSummary, mut marks: Vec<Mark>) -> Board {
        let floor = self.floor;
        let is_bare = |at| floor.tile(at) == Tile::Floor && floor.fixture(at).is_none();
        let is_shown = |at| window.contains(at) && self.sees(at) && is_bare(at);
        let markers = floor.world().markers().iter().filter(|marker| is_shown(marker.at));
        let mut things =
            Vec::from_iter(markers.map(|it| Thing { at: position(it.at), figure: it.into() }));
        let mut doors = Vec::new();
        for at in window.points().filter(|&at| self.sees(at)) {
            let thing =
                |figure: Figure| Thing { at: position(at), figure: figure.at(floor.world(), at) };
            match floor.tile(at) {
                Tile::Nothing | Tile::Wall => {}
                Tile::Door => doors.push(thing(Tile::Door.into())),
                tile if tile.is_inner_door() => things.push(thing(tile.into())),
                _ => things.extend(floor.fixture(at).map(|piece| thing(piece.into()))),
            }
        }
        let (at, figure) = (position(floor.avatar()), Piece::Avatar.into());
        let monsters = floor.monsters().iter().map(|monster| Actor {
            id: monster.id() + 1,
            at: position(monster.at()),
            figure: Piece::Monster(monster.species()).into(),
            resting: is_resting(floor, monster),
        });
        let actors = [Actor { id: 0, at, figure, resting: false }].into_iter().chain(monsters);
        marks.retain(|mark| window.contains(point(mark.at)));
        Board {
            world: [floor.size().width, floor.size().height],
            origin: position(window.origin),
            size: [window.size.width, window.size.height],
            terrain: self.terrain.clone(),
            light: self.terrain.is_dark().then(|| window.rows(|at| self.brightness(at))),
            doors,
            door_open: floor.has_key(),
            things,
            actors: actors.filter(|actor| window.contains(point(actor.at))).collect(),
            marks,
            pointers: self.pointers(window, summary),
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

    fn pointers(&self, window: Window, summary: &FloorSummary) -> Vec<Pointer> {
        let monsters = (self.floor.monsters().iter())
            .map(|it| (it.at(), Piece::Monster(it.species()).into(), summary.name(it)));
        let goals = summary.goals(self.floor).into_iter().map(|it| (it.at, it.figure, it.name));
        let pointer = |(target, figure, name): (Point, _, _)| {
            let edge = window.nearest(target);
            let (dx, dy) = (target.x - edge.x, target.y - edge.y);
            Pointer {
                at: position(edge),
                target: position(target),
                figure,
                name,
                heading: if dx.abs() > dy.abs() { [dx.signum(), 0] } else { [0, dy.signum()] },
                distance: target.manhattan(self.floor.avatar()),
            }
        };
        let targets = monsters.chain(goals);
        targets.filter(|&(at, ..)| !window.contains(at) && self.sees(at)).map(pointer).collect()
    }
}

pub(crate) fn is_resting(floor: &Floor, monster: &Monster) -> bool {
    let rests_next = monster.rests() && floor.turns_until_rest() == Some(1);
    floor.status() == Status::Playing && (rests_next || monster.stunned() > 0)
}

/// The tiles where the next move would be caught.
pub(crate) fn danger(floor: &Floor) -> impl Iterator<Item = Mark> {
    let caught = Move::ALL.into_iter().filter(|&step| is_caught(floor, step));
    caught.map(|step| mark(MarkKind::Danger, floor.avatar(), target(floor.avatar(), step)))
}

/// Trying a move makes every pursuer flood the map, so it is tried only within a monster's reach.
pub(crate) fn is_caught(floor: &Floor, step: Move) -> bool {
    let to = target(floor.avatar(), step);
    let threatens = |monster: &Monster, at: Point| {
        let is_in_line = monster.at().x == at.x || monster.at().y == at.y;
        monster.at().manhattan(at) <= REACH || (monster.facing().is_some() && is_in_line)
    };
    let is_threatened = |at| floor.monsters().iter().any(|monster| threatens(monster, at));
    (is_threatened(to) || floor.twin(to).is_some_and(is_threatened))
        && floor.preview(step) == Ok(Status::Caught)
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
        Event::Took { at, .. } | Event::Unlocked { at } => Some(Effect::Take { at: position(at) }),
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
    step.direction().map_or(from, |way| from.step(way))
}

pub(crate) fn position(at: Point) -> Position {
    [at.x, at.y]
}

pub(crate) fn point([x, y]: Position) -> Point {
    Point::new(x, y)
}
