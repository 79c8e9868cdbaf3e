//! A checker that rebuilds a level's graph from its tiles, and graphs to try it on. It shares no code
//! with the layout. The benchmark uses it too.

use std::collections::BTreeSet;

use byow::{Grid, Piece, Plan, Point, Random, Tile, World};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    Room(usize),
    Passage(usize),
}

fn is_open(tile: Tile) -> bool {
    !matches!(tile, Tile::Nothing | Tile::Wall | Tile::Door)
}

/// The pairs of rooms that the tiles join, or what is not exact about them.
pub fn graph_of(world: &World) -> Result<BTreeSet<[usize; 2]>, String> {
    let mut owners: Grid<Option<Owner>> = Grid::new(world.size(), None);
    for (index, passage) in world.passages().iter().enumerate() {
        for &at in &passage.tiles {
            if !is_open(world.tile(at)) || owners[at].replace(Owner::Passage(index)).is_some() {
                return Err(format!("passage {index} claims {at:?}"));
            }
        }
    }
    for id in 0..world.rooms().len() {
        let mut pending = vec![world.room_role(id).ok_or("a room has no role")?.inside];
        while let Some(at) = pending.pop() {
            match owners[at] {
                Some(Owner::Room(other)) if other != id => {
                    return Err(format!("{id} runs into {other}"));
                }
                None if is_open(world.tile(at)) => {
                    owners[at] = Some(Owner::Room(id));
                    pending.extend(at.neighbours());
                }
                _ => {}
            }
        }
    }
    let mut touched = vec![BTreeSet::new(); world.passages().len()];
    for (at, _) in world.tiles().iter().filter(|(_, tile)| is_open(**tile)) {
        // A template may wall a pit in, as a well.
        if owners[at].is_none() && world.tile(at) == Tile::Pit {
            continue;
        }
        let owner = owners[at].ok_or_else(|| format!("{at:?} is nobody's"))?;
        for near in at.surroundings() {
            match (owner, owners.get(near).flatten()) {
                _ if world.tile(near) == Tile::Nothing => return Err(format!("a gap at {near:?}")),
                (Owner::Passage(index), Some(Owner::Room(id)))
                    if world.passages()[index].rooms.contains(&id) =>
                {
                    touched[index].extend((at.manhattan(near) == 1).then_some(id));
                }
                (Owner::Room(_), Some(Owner::Passage(_))) | (_, None) => {}
                (_, Some(other)) if other == owner => {}
                (_, other) => return Err(format!("{owner:?} touches {other:?} at {at:?}")),
            }
        }
    }
    let stairs = world.stairs();
    let is_end =
        |(_, piece): &&(Point, Piece)| matches!(piece, Piece::StairsDown | Piece::StairsUp);
    if world.pieces().iter().filter(is_end).count() != 2 * stairs.len() {
        return Err("some stairs lead nowhere".into());
    }
    let pair = |(index, rooms): (usize, BTreeSet<usize>)| {
        let passage = &world.passages()[index];
        let (mut left, mut pending) = (BTreeSet::from_iter(&passage.tiles), vec![passage.tiles[0]]);
        while let Some(at) = pending.pop() {
            if left.remove(&at) {
                pending.extend(at.neighbours());
                pending.extend(stairs.iter().filter(|ends| ends.contains(&at)).flatten());
            }
        }
        let pair = <[usize; 2]>::try_from(Vec::from_iter(rooms)).ok().filter(|_| left.is_empty());
        pair.ok_or(format!("passage {index} does not join two rooms in one piece"))
    };
    touched.into_iter().enumerate().map(pair).collect()
}

/// Fails unless the tiles join just the rooms that the plan does. It has no runs or optional rooms.
pub fn require_matches(plan: &Plan, world: &World) -> Result<(), String> {
    let name = |id| world.room_role(id).map_or("", |role| role.name.as_str());
    let built: BTreeSet<_> =
        graph_of(world)?.iter().map(|pair| BTreeSet::from(pair.map(name))).collect();
    let pairs = plan.links.iter().flat_map(|link| link.rooms.windows(2));
    let planned: BTreeSet<_> =
        pairs.map(|pair| pair.iter().map(String::as_str).collect()).collect();
    let is_in =
        |at: Option<Point>, room: &str| at.and_then(|at| world.room_at(at)).map(name) == Some(room);
    let exit = world.tiles().iter().find(|(_, tile)| **tile == Tile::Door).ok_or("no exit")?.0;
    let has_keys = plan.rooms.iter().all(|(room, entry)| {
        let keys = world
            .pieces()
            .iter()
            .filter(|&&(at, it)| it == Piece::LockKey && is_in(Some(at), room));
        keys.count() == entry.keys.len()
    });
    let has_ends = is_in(world.avatar(), &plan.start)
        && exit.neighbours().iter().any(|&at| is_in(Some(at), &plan.goal));
    let is_same = built == planned && built.len() == world.passages().len();
    (is_same && has_ends && has_keys).then_some(()).ok_or("it is not the plan's level".into())
}

/// From the first room to the last.
pub fn plan_of(links: &[[usize; 2]]) -> Plan {
    let name = |room: usize| format!("r{room}");
    let mut plan = Plan::new(name(0), name(links.iter().flatten().copied().max().unwrap_or(0)));
    links.iter().for_each(|link| _ = plan.link(link.map(name)));
    plan
}

/// A random tree of rooms with at most six links each, and so many loops that keep it planar. Each
/// closes a walk of up to `longest_loop` links.
pub fn sparse_graph(
    rooms: usize,
    loops: usize,
    longest_loop: i32,
    random: &mut Random,
) -> Vec<[usize; 2]> {
    let (mut links, mut next) = (Vec::new(), vec![Vec::new(); rooms]);
    while links.len() + 1 < rooms + loops {
        let is_tree = links.len() + 1 < rooms;
        let from = random.next_int((links.len() + 1).min(rooms) as i32) as usize;
        let steps = 2 + random.next_int(longest_loop - 2);
        let onward = |(before, at): (usize, usize), _| {
            let ahead: Vec<usize> = next[at].iter().copied().filter(|&it| it != before).collect();
            (at, random.pick(&ahead).unwrap_or(at))
        };
        let to = if is_tree { links.len() + 1 } else { (0..steps).fold((from, from), onward).1 };
        // Half of the choices of a busy room are passed over, as a designer would.
        let is_busy = |room: usize| next[room].len() >= 3 + random.next_int(4) as usize;
        if from == to || next[from].contains(&to) || [from, to].into_iter().any(is_busy) {
            continue;
        }
        links.push([from, to]);
        if !is_tree && byow::Planner::new(&plan_of(&links)).is_err() {
            links.pop();
            continue;
        }
        next[from].push(to);
        next[to].push(from);
    }
    links
}

pub fn grid_graph(width: usize, height: usize) -> Vec<[usize; 2]> {
    let across = (0..width * height).filter(|at| at % width > 0).map(|at| [at - 1, at]);
    across.chain((width..width * height).map(|at| [at - width, at])).collect()
}

/// As many links as a planar graph can have: each room is put inside a triangle of others.
pub fn triangulation(rooms: usize, random: &mut Random) -> Vec<[usize; 2]> {
    let (mut links, mut faces) = (vec![[0, 1], [1, 2], [0, 2]], vec![[0, 1, 2]; 2]);
    for room in 3..rooms {
        let [a, b, c] = faces.swap_remove(random.next_int(faces.len() as i32) as usize);
        links.extend([[a, room], [b, room], [c, room]]);
        faces.extend([[a, b, room], [b, c, room], [a, c, room]]);
    }
    links
}
