//! That a plan can be finished, whatever the player does. Leaving out a room or drawing one out into a
//! run changes nothing that this rests on, so it holds for each of its levels.

use indexmap::IndexSet;

use super::{
    Plan,
    error::{PlanError, PlanPart, listed, quoted, require},
    graph::{Edge, PlanGraph},
};
use crate::proof::lock_graph::{LockGraph, Spent, Spot, Step};

const STATES: u64 = 1_000_000;
/// Each choice of the secrets that could change what can be won has a proof of its own.
const MOST_WEIGHTY_SECRETS: usize = 8;

/// The spots are the rooms, then for each edge one for each of its locks and one more, then the keys and the exit.
struct Proof<'a> {
    graph: &'a PlanGraph,
    lock_graph: LockGraph,
    /// For each edge, its first spot and the room beside that.
    gates: Vec<(usize, usize)>,
}

/// It holds whichever secret doors the player finds. `work` gains the states that it took.
pub(super) fn prove(plan: &Plan, graph: &PlanGraph, work: &mut u64) -> Result<(), PlanError> {
    let mut states = STATES;
    let mut without = |unfound: &[usize]| {
        let proof = Proof::new(plan, graph, unfound, states);
        let sealed = if unfound.is_empty() { proof.sealed_lock() } else { Ok(None) };
        let fault =
            sealed.and_then(|sealed| sealed.map_or_else(|| proof.fault(), |it| Ok(Some(it))));
        let left = if fault.is_ok() { proof.lock_graph.states_left() } else { 0 };
        (*work, states) = (*work + states - left, left);
        fault.map_err(|Spent| {
            let problem = "the plan has too many choices of door to prove that no player can get stuck; \
                           give it fewer consumed keys, or fewer one-way links with no way back";
            PlanError::new(PlanPart::Whole, problem)
        })
    };
    require_keys(plan, graph)?;
    without(&[])?.map_or(Ok(()), Err)?;
    let secrets = weighty_secrets(plan, graph);
    let Some(&first) = secrets.first() else { return Ok(()) };
    // Where no step is final, finding a door can only help.
    let is_final = graph.edges.iter().any(|edge| is_final(plan, edge));
    require(
        !is_final || secrets.len() <= MOST_WEIGHTY_SECRETS,
        &PlanPart::Link(graph.edges[first].link),
        || {
            format!(
                "beside consumed keys or one-way links, at most {MOST_WEIGHTY_SECRETS} secret links can be on loops, \
                 or lead to keys or to more of those; this level has {}",
                secrets.len()
            )
        },
    )?;
    for choice in 1..if is_final { 1 << secrets.len() } else { 2 } {
        let is_unfound = |&(index, _): &(usize, &usize)| !is_final || choice >> index & 1 == 1;
        let unfound = Vec::from_iter(secrets.iter().enumerate().filter(is_unfound).map(|it| *it.1));
        if let Some(fault) = without(&unfound)? {
            let edge = &graph.edges[unfound[0]];
            let [from, to] = edge.rooms.map(|room| quoted(graph.name(room)));
            let hidden = graph.nodes.iter().zip(graph.in_plain_sight()).filter(|it| !it.1);
            let key = hidden.flat_map(|it| &it.0.plan.keys).next();
            let key = key.map_or(String::new(), |it| {
                format!("the key {} is in a secret room, and ", quoted(it))
            });
            let words = format!(
                "no level may need a secret door, but {key}without that between {from} and {to}, "
            );
            return Err(fault.after(&words).moved_to(PlanPart::Link(edge.link)));
        }
    }
    Ok(())
}

fn require_keys(plan: &Plan, graph: &PlanGraph) -> Result<(), PlanError> {
    let held = graph.nodes.iter().flat_map(|node| &node.plan.keys);
    let keys: IndexSet<&String> = held.chain(plan.brought.iter().map(|it| &it.key)).collect();
    graph.edges.iter().try_for_each(|edge| {
        let lacking = edge.locks.iter().find(|name| !keys.contains(name));
        lacking.map_or(Ok(()), |name| {
            Err(PlanError::new(
                PlanPart::Link(edge.link),
                format!("no room holds the key {}", quoted(name)),
            ))
        })
    })
}

/// Whether going through it may not be undone.
fn is_final(plan: &Plan, edge: &Edge) -> bool {
    edge.one_way || edge.locks.iter().any(|name| plan.consumed.contains(name))
}

/// The secret edges that are more than the way to a dead end with no key and nothing final in it.
fn weighty_secrets(plan: &Plan, graph: &PlanGraph) -> Vec<usize> {
    let (edges, mut is_left) = (graph.edges_by_room(), vec![true; graph.edges.len()]);
    let mut pending = Vec::from_iter(0..graph.nodes.len());
    while let Some(room) = pending.pop() {
        let mut left = edges[room].iter().filter(|&&edge| is_left[edge]);
        if let (Some(&edge), None) = (left.next(), left.next())
            && ![graph.start, graph.goal].contains(&room)
            && graph.nodes[room].plan.keys.is_empty()
            && !is_final(plan, &graph.edges[edge])
        {
            is_left[edge] = false;
            pending.push(graph.edges[edge].other(room));
        }
    }
    (0..is_left.len()).filter(|&edge| is_left[edge] && graph.edges[edge].secret).collect()
}

impl<'a> Proof<'a> {
    /// The secret doors of the edges in `unfound` stay shut. A key can still be spent on a lock behind one, from its far side.
    fn new(plan: &Plan, graph: &'a PlanGraph, unfound: &[usize], states: u64) -> Proof<'a> {
        let (mut spots, mut steps) = (vec![Spot::Open; graph.nodes.len()], Vec::new());
        let (mut names, mut gates) = (IndexSet::new(), Vec::new());
        let both = |from, to| [Step { from, to }, Step { from: to, to: from }];
        for (index, (edge, near)) in graph.edges.iter().zip(graph.near_ends()).enumerate() {
            // A lone gate is the same from either side.
            let near = if edge.gates() > 1 { near } else { 0 };
            let ([from, to], gate) = ([near, 1 - near].map(|end| edge.rooms[end]), spots.len());
            gates.push((gate, from));
            spots.extend(edge.locks.iter().map(|name| Spot::Lock(names.insert_full(name).0)));
            spots.push(Spot::Open);
            let last = spots.len() - 1;
            steps.extend(both(from, gate).into_iter().filter(|_| !unfound.contains(&index)));
            steps.extend((gate..last).flat_map(|at| both(at, at + 1)));
            steps.extend(both(last, to).into_iter().take(if edge.one_way { 1 } else { 2 }));
        }
        for (room, node) in graph.nodes.iter().enumerate() {
            for key in &node.plan.keys {
                steps.extend(both(room, spots.len()));
                spots.push(Spot::Key(names.insert_full(key).0));
            }
        }
        steps.push(Step { from: graph.goal, to: spots.len() });
        spots.push(Spot::Goal(None));
        // The keys that are brought lie in a row before the start.
        let mut start = graph.start;
        for brought in &plan.brought {
            steps.extend(both(spots.len(), start));
            start = spots.len();
            spots.push(Spot::Key(names.insert_full(&brought.key).0));
        }
        let consumed = names.iter().map(|name| plan.consumed.contains(name)).collect();
        Proof { graph, lock_graph: LockGraph::new(spots, steps, consumed, start, states), gates }
    }

    fn fault(&self) -> Result<Option<PlanError>, Spent> {
        let (graph, mut search) = (self.graph, self.lock_graph.search()?);
        if search.win()?.is_none() {
            let goal = graph.name(graph.goal);
            let cause = match self.lock_graph.within_hope()?[graph.goal] {
                true => {
                    ": on every way there, the keys run out or a one-way link leaves one behind"
                }
                false => "",
            };
            let problem = format!("the goal {} cannot be reached{cause}", quoted(goal));
            return Ok(Some(PlanError::new(PlanPart::Field("goal"), problem).blaming([goal])));
        }
        let Some(softlock) = search.softlocks()?.into_iter().next() else { return Ok(None) };
        let edge_of = |step: &Step| {
            let spot = if step.to < graph.nodes.len() { step.from } else { step.to };
            &graph.edges[self.gates.partition_point(|&(gate, _)| gate <= spot) - 1]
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
        // Its first lock that stays shut, if one of its rooms can be reached.
        let shut = graph.edges.iter().zip(&self.gates).filter_map(|(edge, &(gate, from))| {
            let is_met = hoped[from] || hoped[gate + edge.locks.len()];
            let mut locks = edge.locks.iter().zip(gate..).filter(|it| is_met && !hoped[it.1]);
            Some((edge, if hoped[from] { locks.next() } else { locks.last() }?.0.as_str()))
        });
        let Some((first, _)) = shut.clone().next() else { return Ok(None) };
        let locks: IndexSet<&str> = shut.map(|it| it.1).collect();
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
