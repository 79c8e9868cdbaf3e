//! The search over choices. Between two of them the player is taken to go everywhere that can be
//! come back from and to take every key there, so a graph with no real choice is one state.

use std::collections::{BTreeSet, VecDeque};

use fixedbitset::FixedBitSet;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{LockGraph, Spent, Spot, Step, hazards::Hazards};
use crate::order_by::OrderBy;

/// So many states are tried in the order of their number of choices, which finds the simplest way to
/// get stuck. After that the search goes deep, to find any.
const SHALLOW_STATES: usize = 2_000;
const MOST_SOFTLOCKS: usize = 20;

/// A way to get stuck.
pub(crate) struct Softlock {
    /// Each opens a lock with a key that is used up, or is a drop. The last ends all hope.
    pub doors: Vec<Step>,
    /// Whether it takes leaving a key behind.
    pub leaves_key: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// Where the player can go and come back from.
    zone: FixedBitSet,
    /// The keys taken, and the locks that used one up.
    done: FixedBitSet,
}

/// A state, and what was met on the way into it.
struct Arrival {
    state: State,
    /// The spot that it began on, and then the keys that it took.
    stops: Vec<usize>,
    choices: Vec<Step>,
    wins: bool,
}

pub(crate) struct Search<'a> {
    graph: &'a LockGraph,
    hazards: Hazards,
    /// For each name.
    lock_counts: Vec<usize>,
    can_win: FxHashMap<State, bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Careful,
    /// Leaves keys behind and wastes them.
    Careless,
}

impl LockGraph {
    pub fn search(&self) -> Result<Search<'_>, Spent> {
        let mut lock_counts = vec![0; self.consumed.len()];
        self.locks().for_each(|(name, _)| lock_counts[name] += 1);
        Ok(Search {
            graph: self,
            hazards: Hazards::of(self)?,
            lock_counts,
            can_win: FxHashMap::default(),
        })
    }
}

impl Search<'_> {
    /// The stops of a win, if there is one: the start, each key that is taken and each spot that a choice
    /// leads to, in order. The way from one to the next takes no choice, nor does that on to a goal.
    pub fn win(&mut self) -> Result<Option<Vec<usize>>, Spent> {
        self.win_from(self.graph.start, &self.graph.no_spots()?)
    }

    /// Ways to get stuck on a graph that can be won, each ending at another door. It fails only if it
    /// has found none.
    pub fn softlocks(&mut self) -> Result<Vec<Softlock>, Spent> {
        let mut found = Vec::new();
        let outcome = self.find_softlocks(&mut found);
        if found.is_empty() { outcome.map(|()| found) } else { Ok(found) }
    }

    fn find_softlocks(&mut self, found: &mut Vec<Softlock>) -> Result<(), Spent> {
        let first = self.arrive(self.graph.start, &self.graph.no_spots()?, Player::Careless)?;
        // For each state, the one before it and the choice between them.
        let mut reached = IndexMap::<State, Option<(usize, Step)>, FxBuildHasher>::default();
        reached.insert(first.state, None);
        let (mut pending, mut fatal) = (VecDeque::from([(0, first.choices)]), BTreeSet::new());
        loop {
            let is_shallow = reached.len() < SHALLOW_STATES;
            if !is_shallow && !found.is_empty() {
                return Ok(());
            }
            let next = if is_shallow { pending.pop_front() } else { pending.pop_back() };
            let Some((index, mut choices)) = next else { return Ok(()) };
            // The last is tried first, and waste is the quickest way to get stuck.
            choices.order_by(|step| self.hazards.barren[step.to]);
            let State { done, .. } = reached.get_index(index).expect("it was stored").0.clone();
            for &step in &choices {
                let arrival = self.arrive(step.to, &done, Player::Careless)?;
                if reached.contains_key(&arrival.state)
                    || arrival.wins && self.hazards.drops.is_empty()
                {
                    continue;
                }
                if self.win_from(step.to, &done)?.is_some() {
                    pending.push_back((reached.len(), arrival.choices));
                    reached.insert(arrival.state, Some((index, step)));
                } else if found.len() < MOST_SOFTLOCKS && fatal.insert(self.door_of(step)) {
                    let back = std::iter::successors(Some((index, step)), |&(at, _)| reached[at]);
                    let mut doors: Vec<Step> = back.map(|(_, step)| step).collect();
                    doors.retain(|&step| self.is_door(step));
                    doors.reverse();
                    let all = self.arrive(step.from, &done, Player::Careful)?.state.done;
                    let leaves_key = self.win_from(step.to, &all)?.is_some();
                    found.push(Softlock { doors, leaves_key });
                }
            }
        }
    }

    fn is_door(&self, step: Step) -> bool {
        self.hazards.drops.contains(&step) || matches!(self.graph.spots[step.to], Spot::Lock(_))
    }

    /// The same for both sides of a lock.
    fn door_of(&self, step: Step) -> Step {
        if self.hazards.drops.contains(&step) { step } else { Step { from: step.to, ..step } }
    }

    /// Depth first. Past a state that is known to win, it gives no more stops.
    fn win_from(&mut self, spot: usize, done: &FixedBitSet) -> Result<Option<Vec<usize>>, Spent> {
        let (mut line, mut tried) = (Vec::<Arrival>::new(), Vec::new());
        let mut next = Some(self.arrive(spot, done, Player::Careful)?);
        while let Some(arrival) = next.take() {
            let known = self.can_win.get(&arrival.state).copied();
            if arrival.wins || known == Some(true) {
                // Those that were given up may only have led back to this line.
                tried.iter().for_each(|state| _ = self.can_win.remove(state));
                line.push(arrival);
                self.can_win.extend(line.iter().map(|arrival| (arrival.state.clone(), true)));
                return Ok(Some(line.into_iter().flat_map(|arrival| arrival.stops).collect()));
            }
            if known.is_none() {
                self.can_win.insert(arrival.state.clone(), false);
                tried.push(arrival.state.clone());
                line.push(arrival);
            }
            while let (None, Some(last)) = (&next, line.last_mut()) {
                match last.choices.pop() {
                    Some(step) => {
                        next = Some(self.arrive(step.to, &last.state.done, Player::Careful)?);
                    }
                    None => drop(line.pop()),
                }
            }
        }
        Ok(None)
    }

    /// Steps onto a spot that lets the player in, and goes on as far as takes no choice.
    fn arrive(&self, first: usize, done: &FixedBitSet, player: Player) -> Result<Arrival, Spent> {
        let (graph, hazards) = (self.graph, &self.hazards);
        // A state that is kept costs memory, which only the budget bounds.
        graph.spend(128 + graph.spots.len() / 8 + graph.consumed.len())?;
        let mut state = State { zone: graph.no_spots()?, done: done.clone() };
        // For each name: the keys taken, those used up, and the steps that wait for one more.
        let mut names = vec![(0, 0, Vec::new()); graph.consumed.len()];
        for spot in done.ones() {
            match graph.spots[spot] {
                Spot::Key(name) => names[name].0 += 1,
                Spot::Lock(name) => names[name].1 += 1,
                Spot::Open | Spot::Goal(_) => {}
            }
        }
        // With a key for every lock of a name, none can be wasted.
        let opens_all =
            |name, taken| taken >= if graph.consumed[name] { self.lock_counts[name] } else { 1 };
        if let Spot::Lock(name) = graph.spots[first]
            && !opens_all(name, names[name].0)
        {
            names[name].1 += usize::from(!state.done.put(first));
        }
        let (mut stops, mut choices, mut wins) = (vec![first], Vec::new(), false);
        let mut pending = VecDeque::from([Step { from: first, to: first }]);
        while let Some(step @ Step { to, .. }) = pending.pop_front() {
            let is_new = !state.done[to] && to != first;
            match graph.spots[to] {
                _ if state.zone[to] => {}
                Spot::Lock(name) | Spot::Goal(Some(name))
                    if is_new && !opens_all(name, names[name].0) =>
                {
                    names[name].2.push(step);
                }
                Spot::Goal(_) => wins = true,
                _ if hazards.drops.contains(&step) => choices.push(step),
                _ if is_new && player == Player::Careless && hazards.leavable[to] => {
                    choices.push(step);
                }
                spot => {
                    graph.spend(1 + graph.next[to].len())?;
                    state.zone.insert(to);
                    pending.extend(graph.steps_from(to));
                    if let Spot::Key(name) = spot
                        && !state.done.put(to)
                    {
                        stops.push(to);
                        names[name].0 += 1;
                        if opens_all(name, names[name].0) {
                            pending.extend(names[name].2.drain(..));
                        }
                    }
                }
            }
        }
        let pointless = if player == Player::Careful { &hazards.barren } else { &hazards.even };
        let payable = names.into_iter().filter(|(taken, spent, _)| taken > spent);
        choices.extend(payable.flat_map(|(_, _, steps)| steps).filter(|step| !pointless[step.to]));
        Ok(Arrival { state, stops, choices, wins })
    }
}
