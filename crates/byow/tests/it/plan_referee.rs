//! Judges a level by the definitions alone: it reads each passage's gates from the tiles, and tries every position
//! of a player. It shares no code with the proof.

use std::collections::{BTreeSet, HashMap, VecDeque};

use byow::{world::Passage, *};

use crate::exact::graph_of;

/// A passage as its tiles have it.
struct Way {
    rooms: [usize; 2],
    /// From its first room on.
    gates: Vec<Gate>,
    is_one_way: bool,
}

#[derive(Clone, PartialEq)]
enum Gate {
    /// With its number and its name.
    Lock(usize, String),
    Secret,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    room: usize,
    /// A bit for each key, each lock and each secret passage.
    taken: u64,
    opened: u64,
    found: u128,
}

/// The tiles of a passage that can be walked to from its first room without crossing some, the nearest first.
fn walk(level: &World, passage: &Passage, shut: &[Point]) -> Vec<Point> {
    let (mut left, stairs) = (BTreeSet::from_iter(&passage.tiles), level.stairs());
    left.retain(|at| !shut.contains(at));
    let (mut pending, mut walked) = (VecDeque::from(passage.doors[0].tiles.clone()), Vec::new());
    while let Some(at) = pending.pop_front() {
        if left.remove(&at) {
            walked.push(at);
            pending.extend(at.neighbours());
            pending.extend(stairs.iter().filter(|ends| ends.contains(&at)).flatten());
        }
    }
    walked
}

/// Whether there is no way from one of a passage's rooms to the other but over some tiles.
fn bars(level: &World, passage: &Passage, tiles: &[Point]) -> bool {
    !walk(level, passage, tiles).iter().any(|at| passage.doors[1].tiles.contains(at))
}

fn ways(level: &World) -> Result<Vec<Way>, String> {
    let locks = Vec::from_iter(level.whole_locks());
    let way = |passage: &Passage| {
        let having = |is_its: fn(Tile) -> bool| {
            Vec::from_iter(passage.tiles.iter().copied().filter(|&at| is_its(level.tile(at))))
        };
        let (secret, one_way) =
            (having(|it| it == Tile::SecretDoor), having(|it| it.only_way().is_some()));
        let own = Vec::from_iter(
            locks.iter().enumerate().filter(|(_, tiles)| passage.tiles.contains(&tiles[0])),
        );
        let is_barred = own
            .iter()
            .map(|it| it.1)
            .chain([&secret])
            .all(|it| it.is_empty() || bars(level, passage, it));
        let mut names =
            [Vec::from_iter(own.iter().map(|it| level.name(it.1[0]))), passage.locks().collect()];
        names.iter_mut().for_each(|names| names.sort_unstable());
        let (is_secret, is_one_way) = (!secret.is_empty(), !one_way.is_empty());
        if !is_barred
            || names[0] != names[1]
            || (is_secret, is_one_way) != (passage.secret, passage.one_way)
        {
            return Err(format!(
                "the gates of the passage between {:?} are not as it says",
                passage.rooms
            ));
        }
        let mut gates = Vec::new();
        for at in walk(level, passage, &[]) {
            let lock = own.iter().find(|it| it.1.contains(&at));
            let lock = lock.map(|it| Gate::Lock(it.0, level.name(at).into()));
            let gate = lock.or(secret.contains(&at).then_some(Gate::Secret));
            gates.extend(gate.filter(|it| !gates.contains(it)));
        }
        Ok(Way { rooms: passage.rooms, gates, is_one_way })
    };
    level.passages().iter().map(way).collect()
}

/// Fails unless the tiles have just the level's graph, and the exit can be reached from
/// every position without finding another secret door.
pub fn judge(level: &World) -> Result<(), String> {
    let listed = level
        .passages()
        .iter()
        .map(|it| [it.rooms[0].min(it.rooms[1]), it.rooms[0].max(it.rooms[1])]);
    if graph_of(level)? != listed.collect() {
        return Err("the tiles have another graph".into());
    }
    let (ways, room) = (ways(level)?, |at| level.room_at(at).expect("it is in a room"));
    let keys = level.pieces().iter().filter(|it| it.1 == Piece::LockKey);
    let keys = Vec::from_iter(keys.map(|&(at, _)| (room(at), level.name(at))));
    let exit = level.tiles().iter().find(|it| *it.1 == Tile::Door).ok_or("no exit")?.0;
    let is_floor = |at: &Point| {
        level.tile(*at) == Tile::Floor && level.passages().iter().all(|it| !it.tiles.contains(at))
    };
    let goal = room(exit.neighbours().into_iter().find(is_floor).ok_or("the exit is walled in")?);

    let held = |at: Position, name: &str| {
        let taken = keys
            .iter()
            .enumerate()
            .filter(|(bit, key)| at.taken >> bit & 1 == 1 && key.1 == name)
            .count();
        let is_spent = |gate: &&Gate| matches!(gate, Gate::Lock(bit, its) if at.opened >> bit & 1 == 1 && its == name);
        let spent = ways.iter().flat_map(|way| &way.gates).filter(is_spent).count();
        taken + level.brought().iter().filter(|it| *it == name).count() - spent
    };
    let moves = |at: Position| {
        let here = keys.iter().enumerate().filter(|(_, key)| key.0 == at.room);
        let mut moves =
            Vec::from_iter(here.map(|(bit, _)| Position { taken: at.taken | 1 << bit, ..at }));
        for (index, way) in ways.iter().enumerate() {
            let Some(end) = way
                .rooms
                .iter()
                .position(|&it| it == at.room)
                .filter(|&end| end == 0 || !way.is_one_way)
            else {
                continue;
            };
            // A player goes as far as the first lock that takes a key, and may then turn back.
            let (mut at, mut gates) = (at, Vec::from_iter(&way.gates));
            if end == 1 {
                gates.reverse();
            }
            let is_through = gates.into_iter().all(|gate| match gate {
                Gate::Secret => {
                    at.found |= 1 << index;
                    true
                }
                Gate::Lock(bit, _) if at.opened >> bit & 1 == 1 => true,
                Gate::Lock(_, name) if held(at, name) == 0 => false,
                Gate::Lock(bit, name) if level.is_consumed(name) => {
                    moves.push(Position { opened: at.opened | 1 << bit, ..at });
                    false
                }
                Gate::Lock(..) => true,
            });
            moves.extend(is_through.then_some(Position { room: way.rooms[1 - end], ..at }));
        }
        moves
    };

    let first =
        Position { room: room(level.avatar().ok_or("no avatar")?), taken: 0, opened: 0, found: 0 };
    let (mut positions, mut numbers, mut sources) =
        (vec![first], HashMap::from([(first, 0)]), vec![Vec::new()]);
    let mut next = 0;
    while let Some(&from) = positions.get(next) {
        for to in moves(from) {
            let number = *numbers.entry(to).or_insert_with(|| {
                positions.push(to);
                sources.push(Vec::new());
                positions.len() - 1
            });
            sources[number].extend((to.found == from.found).then_some(next));
        }
        next += 1;
    }
    let mut can_win = vec![false; positions.len()];
    let mut pending = Vec::from_iter((0..positions.len()).filter(|&it| positions[it].room == goal));
    while let Some(number) = pending.pop() {
        if !std::mem::replace(&mut can_win[number], true) {
            pending.extend(&sources[number]);
        }
    }
    match can_win.iter().position(|can_win| !can_win) {
        Some(stuck) => Err(format!("a player can be stuck in room {}", positions[stuck].room)),
        None => Ok(()),
    }
}
