//! Places the keys that a sketch's locks lack, where the player can have them in time.
//!
//! Keys that are kept go first, in an order that the player could find them in. A key that is used up goes where
//! whoever stands at its lock can get it without spending another, so no choice of lock leaves anyone short.
//! The proof has the last word.

use rustc_hash::FxHashSet;

use super::{additions::described, sketch::Sketch};
use crate::plan::{PlanError, PlanPart, error::quoted, graph::PlanGraph};

/// How much likelier a key is in a dead end, and in a room that the last key opened the way to.
const DEAD_END_ODDS: u32 = 8;
const NEW_GROUND_ODDS: u32 = 4;

/// How far a player gets who has every key that is used up, and the others that are on the way.
struct Reach {
    /// For each room.
    rooms: Vec<bool>,
    /// For each edge, whether it can be passed by then.
    edges: Vec<bool>,
}

struct Placer<'s, 'a> {
    sketch: &'s mut Sketch<'a>,
    /// For each room.
    edges: Vec<Vec<usize>>,
}

impl Sketch<'_> {
    pub fn place_keys(&mut self) -> Result<(), PlanError> {
        let mut placer = Placer { edges: self.graph.edges_by_room(), sketch: self };
        placer.place_kept()?;
        placer.place_consumed()
    }
}

impl<'a> Placer<'_, 'a> {
    fn graph(&self) -> &PlanGraph {
        &self.sketch.graph
    }

    /// How many keys of a name there are so far.
    fn count(&self, name: &String) -> usize {
        let held = self.graph().nodes.iter().flat_map(|node| &node.plan.keys);
        held.chain(self.sketch.plan.brought.iter().map(|it| &it.key))
            .filter(|it| *it == name)
            .count()
    }

    /// Each lock whose key may be placed, with its edge.
    fn locks(&self, are_consumed: bool) -> Vec<(usize, &'a String)> {
        let plan = self.sketch.plan;
        let all = self
            .graph()
            .edges
            .iter()
            .enumerate()
            .flat_map(|(index, edge)| edge.locks.iter().map(move |it| (index, it)));
        let listed = all.filter_map(|(edge, name)| Some((edge, plan.keys.get_key_value(name)?.0)));
        listed.filter(|(_, name)| plan.consumed.contains(name) == are_consumed).collect()
    }

    fn place_kept(&mut self) -> Result<(), PlanError> {
        let (mut locks, mut known) = (self.locks(false), vec![false; self.edges.len()]);
        locks.retain(|(_, name)| self.count(name) == 0);
        self.sketch.random.shuffle(&mut locks);
        // Behind a secret door only what has no other place.
        let mut finds_secrets = false;
        while let Some(&(_, first)) = locks.first() {
            let reach = self.reach(&|_| false, finds_secrets);
            let met = Vec::from_iter(
                locks.iter().filter_map(|&(edge, name)| Some((self.near_end(edge, &reach)?, name))),
            );
            match met.iter().find(|&&(near, name)| self.place(name, near, &reach, &known)) {
                Some((_, placed)) => {
                    locks.retain(|(_, name)| name != placed);
                    (known, finds_secrets) = (reach.rooms, false);
                }
                None if !finds_secrets => finds_secrets = true,
                // Another lock is in the way, which the proof can tell more of.
                None if met.is_empty() => {
                    let start = self.graph().start;
                    self.sketch.graph.nodes[start].plan.keys.push(first.clone());
                    locks.retain(|(_, name)| *name != first);
                }
                None => return Err(self.no_place(met[0].1)),
            }
        }
        Ok(())
    }

    fn place_consumed(&mut self) -> Result<(), PlanError> {
        let (mut locks, approaches) = (self.locks(true), self.graph().approaches());
        if locks.is_empty() {
            return Ok(());
        }
        locks.sort_by_key(|&(edge, name)| {
            (
                name,
                self.graph().edges[edge]
                    .rooms
                    .map(|it| approaches[it].map(|it| it.depth))
                    .into_iter()
                    .min(),
            )
        });
        let consumed = &self.sketch.plan.consumed;
        let spends =
            |&edge: &usize| self.graph().edges[edge].locks.iter().any(|it| consumed.contains(it));
        let spending = Vec::from_iter((0..self.graph().edges.len()).filter(spends));
        let without =
            Vec::from_iter(spending.iter().map(|&edge| self.reach(&|it| it == edge, true)));
        for of_a_name in locks.chunk_by(|a, b| a.1 == b.1) {
            // Those that are there already are taken to be for the nearest locks.
            for &(edge, name) in of_a_name.iter().skip(self.count(of_a_name[0].1)) {
                let mut is_shut = vec![false; self.graph().edges.len()];
                for (&other, reach) in spending.iter().zip(&without) {
                    is_shut[other] = other == edge || self.near_end(edge, reach).is_some();
                }
                let is_placed = [false, true].into_iter().any(|finds_secrets| {
                    let reach = self.reach(&|it| is_shut[it], finds_secrets);
                    let near = self.near_end(edge, &reach).unwrap_or(self.graph().start);
                    self.place(name, near, &reach, &reach.rooms)
                });
                is_placed.then_some(()).ok_or_else(|| self.no_place(name))?;
            }
        }
        Ok(())
    }

    fn reach(&mut self, is_shut: &dyn Fn(usize) -> bool, finds_secrets: bool) -> Reach {
        self.sketch.work += 1 + self.edges.len() as u64 / 16;
        let (graph, plan) = (self.graph(), self.sketch.plan);
        let mut held =
            FxHashSet::from_iter(plan.brought.iter().map(|it| &it.key).chain(&plan.consumed));
        let is_open = |index: usize, held: &FxHashSet<&String>| {
            let edge = &graph.edges[index];
            !is_shut(index)
                && (finds_secrets || !edge.secret)
                && edge.locks.iter().all(|it| held.contains(it))
        };
        let (mut rooms, mut pending, mut waiting) =
            (vec![false; graph.nodes.len()], vec![graph.start], Vec::new());
        while !pending.is_empty() {
            for room in pending.drain(..).filter(|&room| !std::mem::replace(&mut rooms[room], true))
            {
                held.extend(&graph.nodes[room].plan.keys);
                let onward =
                    self.edges[room].iter().filter(|&&it| graph.edges[it].leads_from(room));
                waiting.extend(onward.map(|&edge| (edge, graph.edges[edge].other(room))));
            }
            pending.extend(waiting.extract_if(.., |it| is_open(it.0, &held)).map(|it| it.1));
        }
        Reach { rooms, edges: (0..graph.edges.len()).map(|edge| is_open(edge, &held)).collect() }
    }

    /// The room from which a player comes to an edge.
    fn near_end(&self, edge: usize, reach: &Reach) -> Option<usize> {
        let edge = &self.graph().edges[edge];
        edge.rooms.into_iter().find(|&room| reach.rooms[room] && edge.leads_from(room))
    }

    /// Puts a key in a room that can be walked to from `near` and back, if any may have it. Rooms that are not
    /// `known` are likelier.
    fn place(&mut self, name: &String, near: usize, reach: &Reach, known: &[bool]) -> bool {
        let is_picked = self.sketch.picked(&self.sketch.plan.keys[name].pick);
        let (graph, set) = (&self.sketch.graph, self.sketch.template_set());
        let there = graph.reached(near, &self.edges, &|edge, room| {
            reach.edges[edge] && graph.edges[edge].leads_from(room)
        });
        let back = graph.reached(near, &self.edges, &|edge, room| {
            reach.edges[edge] && graph.edges[edge].leads_from(graph.edges[edge].other(room))
        });
        let has_space = |&room: &usize| {
            let mut needs =
                graph.most_needs(room, self.edges[room].iter().map(|&it| &graph.edges[it]));
            needs.space += 1;
            set.can_meet(&graph.nodes[room], &needs)
        };
        let rooms = (0..graph.nodes.len()).filter(|&it| is_picked[it] && there[it] && back[it]);
        let mut rooms = Vec::from_iter(rooms.filter(has_space));
        let dullness = |room: usize| {
            (
                [graph.start, graph.goal].contains(&room),
                graph.nodes[room].plan.keys.len(),
                room == near,
            )
        };
        let least = rooms.iter().map(|&room| dullness(room)).min();
        rooms.retain(|&room| Some(dullness(room)) == least);
        let odds = |&room: &usize| {
            (if self.edges[room].len() == 1 { DEAD_END_ODDS } else { 1 })
                * if known[room] { 1 } else { NEW_GROUND_ODDS }
        };
        let room = self.sketch.random.weighted(rooms.iter().map(odds)).map(|index| rooms[index]);
        room.inspect(|&room| self.sketch.graph.nodes[room].plan.keys.push(name.clone())).is_some()
    }

    fn no_place(&self, name: &String) -> PlanError {
        let rooms = described(&self.sketch.plan.keys[name].pick);
        let problem = format!(
            "the key {} has no place: no room{rooms} can be reached before its lock",
            quoted(name)
        );
        PlanError::new(PlanPart::Key(name.clone()), problem)
    }
}
