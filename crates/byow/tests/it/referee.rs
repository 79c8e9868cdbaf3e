//! Grades a small floor by the definitions alone, from the graph of all its positions.

use std::collections::HashMap;

use byow::{floor::Monster, *};

#[derive(Debug, PartialEq)]
pub struct Ruling {
    pub keys: String,
    pub decisions: Vec<u32>,
    pub traps: Vec<u32>,
}

struct Graph {
    floors: Vec<Floor>,
    /// The moves that survive their turn, and where they lead.
    edges: Vec<Vec<(Move, usize)>>,
    turns_left: Vec<Option<u32>>,
}

impl Graph {
    fn of(start: &Floor) -> Graph {
        let position = |floor: &Floor| {
            let pose =
                |it: &Monster| (it.id(), it.at(), it.facing(), it.rule(), it.lives(), it.stunned());
            let monsters: Vec<_> = floor.monsters().iter().map(pose).collect();
            let is_pit = |&at: &Point| floor.tile(at) == Tile::Pit;
            let pits: Vec<Point> = floor.size().points().filter(is_pit).collect();
            (floor.avatar(), floor.has_key(), floor.turns_until_rest(), monsters, pits)
        };
        let (mut floors, mut edges) = (vec![start.clone()], Vec::<Vec<_>>::new());
        let mut indices = HashMap::from([(position(start), 0)]);
        while let Some(floor) = floors.get(edges.len()).cloned() {
            let follow = |step| {
                let next = after(&floor, step)?;
                let index = *indices.entry(position(&next)).or_insert(floors.len());
                floors.extend((index == floors.len()).then_some(next));
                Some((step, index))
            };
            edges.push(Move::ALL.into_iter().filter_map(follow).collect());
        }
        let mut turns_left: Vec<_> =
            floors.iter().map(|floor| (floor.status() == Status::Won).then_some(0)).collect();
        for turns in 0.. {
            for (from, edges) in edges.iter().enumerate() {
                if edges.iter().any(|&(_, to)| turns_left[to] == Some(turns)) {
                    turns_left[from].get_or_insert(turns + 1);
                }
            }
            if !turns_left.contains(&Some(turns + 1)) {
                break;
            }
        }
        Graph { floors, edges, turns_left }
    }
}

/// `None` if the move is refused or caught.
pub fn after(floor: &Floor, step: Move) -> Option<Floor> {
    let mut next = floor.clone();
    (next.step(step).is_ok() && next.status() != Status::Caught).then_some(next)
}

pub fn without(floor: &Floor, monster: &Monster) -> Floor {
    let mut world = floor.world().clone().into_builder();
    world.remove_piece(monster.at());
    Floor::new(world.build(), floor.rest()).unwrap()
}

pub fn par(floor: &Floor) -> Option<u32> {
    Graph::of(floor).turns_left[0]
}

pub fn rule(floor: &Floor) -> Option<Ruling> {
    let Graph { floors, edges, turns_left } = Graph::of(floor);
    let mut ruling = Ruling { keys: String::new(), decisions: Vec::new(), traps: Vec::new() };
    let (par, mut at) = (turns_left[0]?, 0);
    for turn in 1..=par {
        let keeps_par = |to: usize| turns_left[to] == Some(par - turn);
        let bare = |at: usize| floors[at].bare_distance().unwrap_or(u32::MAX);
        let is_goalward = |&to: &usize| bare(to) < bare(at);
        let goalward: Vec<_> = edges[at].iter().map(|&(_, to)| to).filter(is_goalward).collect();
        if edges[at].len() >= 2 && !goalward.iter().any(|&to| keeps_par(to)) {
            ruling.decisions.push(turn);
        }
        if goalward.iter().any(|&to| turns_left[to].is_none()) {
            ruling.traps.push(turn);
        }
        let &(step, to) = edges[at].iter().find(|&&(_, to)| keeps_par(to))?;
        ruling.keys.push(step.key());
        at = to;
    }
    Some(ruling)
}
