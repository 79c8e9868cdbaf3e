//! That a plan can be finished, whatever the player does. Leaving out a room or drawing one out into a
//! run changes nothing that this rests on, so it holds for each of its levels.

use indexmap::IndexSet;

use super::{
    Plan,
    error::{PlanError, PlanPart, hint, listed, quoted, require},
    graph::PlanGraph,
};
use crate::proof::lock_graph::{LockGraph, Spent, Spot, Step};

const STATES: u64 = 1_000_000;

/// The spots are the rooms, then two for each edge, then the keys and the exit.
struct Proof<'a> {
    graph: &'a PlanGraph,
    lock_graph: LockGraph,
}

pub(super) fn prove(plan: &Plan, graph: &PlanGraph) -> Result<(), PlanError> {
    let keys = graph.nodes.iter().flat_map(|node| &node.plan.keys);
    let names: IndexSet<&str> = keys.map(String::as_str).collect();
    let locks = graph
        .edges
        .iter()
        .filter_map(|edge| Some((edge.lock.as_ref()?, PlanPart::Link(edge.link))));
    for (name, part) in
        locks.chain(plan.consumed.iter().map(|name| (name, PlanPart::Field("consumed"))))
    {
        require(names.contains(name.as_str()), &part, || {
            format!("no room holds the key {}{}", quoted(name), hint(name, names.iter().copied()))
        })?;
    }
    let name = |name: &String| names.get_index_of(name.as_str()).expect("it is a key's");
    let (mut spots, mut steps) = (vec![Spot::Open; graph.nodes.len()], Vec::new());
    let both = |from, to| [Step { from, to }, Step { from: to, to: from }];
    for edge in &graph.edges {
        let ([from, to], gate) = (edge.rooms, spots.len());
        spots
            .extend([edge.lock.as_ref().map_or(Spot::Open, |it| Spot::Lock(name(it))), Spot::Open]);
        steps.extend(both(from, gate).into_iter().chain(both(gate, gate + 1)));
        steps.extend(both(gate + 1, to).into_iter().take(if edge.one_way { 1 } else { 2 }));
    }
    for (room, node) in graph.nodes.iter().enumerate() {
        for key in &node.plan.keys {
            steps.extend(both(room, spots.len()));
            spots.push(Spot::Key(name(key)));
        }
    }
    steps.push(Step { from: graph.goal, to: spots.len() });
    spots.push(Spot::Goal(None));
    let consumed = names.iter().map(|name| plan.consumed.iter().any(|it| it == name)).collect();
    let proof =
        Proof { graph, lock_graph: LockGraph::new(spots, steps, consumed, graph.start, STATES) };
    proof.fault().unwrap_or_else(|Spent| {
        let problem = "the plan has too many choices of door to prove that no player can get stuck; \
                       give it fewer consumed keys, or fewer one-way links with no way back";
        Some(PlanError::new(PlanPart::Whole, problem))
    }).map_or(Ok(()), Err)
}

impl Proof<'_> {
    fn fault(&self) -> Result<Option<PlanError>, Spent> {
        if let Some(error) = self.sealed_lock()? {
            return Ok(Some(error));
        }
        let (graph, mut search) = (self.graph, self.lock_graph.search()?);
        if search.win()?.is_none() {
            let goal = graph.name(graph.goal);
            let problem = format!(
                "the goal {} cannot be reached: on every way there, the keys run out or a one-way link leaves one behind",
                quoted(goal)
            );
            return Ok(Some(PlanError::new(PlanPart::Field("goal"), problem).blaming([goal])));
        }
        let Some(softlock) = search.softlocks()?.into_iter().next() else { return Ok(None) };
        let edge_of = |step: &Step| {
            let spot = if step.to < graph.nodes.len() { step.from } else { step.to };
            &graph.edges[(spot - graph.nodes.len()) / 2]
        };
        let deed = |step: &Step| {
            let [from, to] = edge_of(step).rooms.map(|room| quoted(graph.name(room)));
            match step.to < graph.nodes.len() {
                true => format!("goes one way from {from} to {to}"),
                false => format!("spends a key between {from} and {to}"),
            }
        };
        let deeds: Vec<String> = softlock.doors.iter().map(deed).collect();
        let lapse = if softlock.leaves_key { "leaves a key behind and " } else { "" };
        let problem =
            format!("a softlock: a player who {lapse}{} is stuck for good", deeds.join(", then "));
        let last = edge_of(&softlock.doors[softlock.doors.len() - 1]);
        let error = PlanError::new(PlanPart::Link(last.link), problem);
        Ok(Some(error.blaming(last.rooms.map(|room| graph.name(room)))))
    }

    fn sealed_lock(&self) -> Result<Option<PlanError>, Spent> {
        let (graph, hoped) = (self.graph, self.lock_graph.within_hope()?);
        let gate = |edge: usize| graph.nodes.len() + 2 * edge;
        let is_shut = |&edge: &usize| {
            !hoped[gate(edge)] && (hoped[graph.edges[edge].rooms[0]] || hoped[gate(edge) + 1])
        };
        let shut: Vec<_> =
            (0..graph.edges.len()).filter(is_shut).map(|edge| &graph.edges[edge]).collect();
        let Some(&first) = shut.first() else { return Ok(None) };
        let locks: IndexSet<&str> = shut.iter().filter_map(|edge| edge.lock.as_deref()).collect();
        let locks = Vec::from_iter(locks);
        let holders = graph
            .nodes
            .iter()
            .filter(|node| node.plan.keys.iter().any(|key| locks.contains(&key.as_str())));
        let holders: Vec<&str> = holders.map(|node| node.name.as_str()).collect();
        let ([from, to], rooms) =
            (first.rooms.map(|room| quoted(graph.name(room))), listed(&holders));
        let problem = match locks[..] {
            [lock] => format!(
                "the key {} in {rooms} is behind its own lock, between {from} and {to}",
                quoted(lock)
            ),
            _ => format!(
                "the keys {} in {rooms} are each behind a lock of their own or of the others, such as that between {from} and {to}",
                listed(&locks)
            ),
        };
        Ok(Some(PlanError::new(PlanPart::Link(first.link), problem).blaming(holders)))
    }
}
