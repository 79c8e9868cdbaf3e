//! Keys, locks and one-way steps as a graph, and what can be proven of it. A map and a plan are each
//! reduced to one, so its size is that of their doors and keys and not of their tiles.

mod hazards;
mod search;
mod tour;

use std::cell::Cell;

use fixedbitset::FixedBitSet;

/// A state of the solver takes about as long as this many visits to a spot.
const VISITS_PER_STATE: u64 = 256;

/// A place to stand. The numbers are those of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Open,
    Key(usize),
    Lock(usize),
    /// With the key that it needs.
    Goal(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Step {
    pub from: usize,
    pub to: usize,
}

#[derive(Clone)]
pub(crate) struct LockGraph {
    pub spots: Vec<Spot>,
    /// For each spot, where a step leads: in order, and each once.
    next: Vec<Vec<usize>>,
    /// For each name.
    consumed: Vec<bool>,
    start: usize,
    visits_left: Cell<u64>,
}

/// The budget ran out.
#[derive(Debug)]
pub(crate) struct Spent;

impl LockGraph {
    /// No step leads on from a goal.
    pub fn new(
        spots: Vec<Spot>,
        steps: impl IntoIterator<Item = Step>,
        consumed: Vec<bool>,
        start: usize,
        max_states: u64,
    ) -> LockGraph {
        let mut next = vec![Vec::new(); spots.len()];
        for Step { from, to } in steps {
            if from != to && !matches!(spots[from], Spot::Goal(_)) {
                next[from].push(to);
            }
        }
        for list in &mut next {
            list.sort_unstable();
            list.dedup();
        }
        let graph = LockGraph { spots, next, consumed, start, visits_left: Cell::new(0) };
        graph.allow(max_states);
        graph
    }

    /// Starts the budget afresh.
    pub fn allow(&self, max_states: u64) {
        self.visits_left.set(max_states.saturating_mul(VISITS_PER_STATE));
    }

    /// How many states' worth of the budget is left.
    pub fn states_left(&self) -> u64 {
        self.visits_left.get() / VISITS_PER_STATE
    }

    /// The spots that could be reached if no key were used up and no step were final.
    pub fn within_hope(&self) -> Result<FixedBitSet, Spent> {
        self.hopeful_flood(|_| true)
    }

    /// The locks whose every side can be reached without a lock of their name, or from every other
    /// without any lock.
    pub fn bypassed(&self) -> Result<Vec<usize>, Spent> {
        let (mut bypassed, parts) = (Vec::new(), self.lockless_parts()?);
        let mut locks: Vec<(usize, usize)> = self.locks().collect();
        locks.sort_unstable();
        for of_a_name in locks.chunk_by(|a, b| a.0 == b.0) {
            let name = of_a_name[0].0;
            let reached = self.hopeful_flood(|spot| self.spots[spot] != Spot::Lock(name))?;
            for &(_, lock) in of_a_name {
                let is_side = |side: &&usize| self.spots[**side] != Spot::Lock(name);
                let sides: Vec<usize> = self.next[lock].iter().filter(is_side).copied().collect();
                let is_joined = sides.windows(2).all(|pair| parts[pair[0]] == parts[pair[1]]);
                if is_joined || sides.iter().all(|&side| reached[side]) {
                    bypassed.push(lock);
                }
            }
        }
        Ok(bypassed)
    }

    /// Each with its name first.
    fn locks(&self) -> impl Iterator<Item = (usize, usize)> {
        let named = |(index, spot): (usize, &Spot)| match *spot {
            Spot::Lock(name) => Some((name, index)),
            _ => None,
        };
        self.spots.iter().enumerate().filter_map(named)
    }

    /// For each spot, the first that reaches it by steps that can be taken back, through no lock.
    fn lockless_parts(&self) -> Result<Vec<usize>, Spent> {
        let is_lock = |spot: usize| matches!(self.spots[spot], Spot::Lock(_));
        let mut parts: Vec<usize> = (0..self.spots.len()).collect();
        for first in 0..parts.len() {
            if parts[first] == first && !is_lock(first) {
                let is_plain = |step: Step| !is_lock(step.to) && self.is_two_way(step);
                self.flood(first, is_plain)?.ones().for_each(|spot| parts[spot] = first);
            }
        }
        Ok(parts)
    }

    fn is_two_way(&self, Step { from, to }: Step) -> bool {
        self.next[to].binary_search(&from).is_ok()
    }

    fn steps_from(&self, from: usize) -> impl Iterator<Item = Step> {
        self.next[from].iter().map(move |&to| Step { from, to })
    }

    fn no_spots(&self) -> Result<FixedBitSet, Spent> {
        self.spend(self.spots.len() / 64 + 1)?;
        Ok(FixedBitSet::with_capacity(self.spots.len()))
    }

    fn flood(&self, from: usize, allows: impl Fn(Step) -> bool) -> Result<FixedBitSet, Spent> {
        let (mut reached, mut pending) = (self.no_spots()?, vec![from]);
        reached.insert(from);
        while let Some(spot) = pending.pop() {
            self.spend(1 + self.next[spot].len())?;
            let onward = self.steps_from(spot).filter(|&step| allows(step)).map(|step| step.to);
            pending.extend(onward.filter(|&to| !reached.put(to)));
        }
        Ok(reached)
    }

    fn hopeful_flood(&self, allows: impl Fn(usize) -> bool) -> Result<FixedBitSet, Spent> {
        let (mut reached, mut pending) = (self.no_spots()?, vec![self.start]);
        self.spend(self.consumed.len())?;
        // For each name, the spots that wait for its key, until that is found.
        let mut waiting = vec![Some(Vec::new()); self.consumed.len()];
        while let Some(spot) = pending.pop() {
            if let Spot::Lock(name) | Spot::Goal(Some(name)) = self.spots[spot]
                && let Some(waiting) = &mut waiting[name]
            {
                waiting.push(spot);
            } else if !reached.put(spot) {
                self.spend(1 + self.next[spot].len())?;
                pending.extend(self.next[spot].iter().filter(|&&next| allows(next)));
                if let Spot::Key(name) = self.spots[spot] {
                    pending.extend(waiting[name].take().unwrap_or_default());
                }
            }
        }
        Ok(reached)
    }

    fn spend(&self, visits: usize) -> Result<(), Spent> {
        self.visits_left.set(self.visits_left.get().checked_sub(visits as u64).ok_or(Spent)?);
        Ok(())
    }
}
