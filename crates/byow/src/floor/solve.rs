//! The proof: A* over the step function, guided by the distance without monsters.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use indexmap::{IndexMap, map::Entry};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    Floor, Move, Status,
    guide::Guide,
    state::{PointSet, State},
};

/// On a large map the time goes into distances, so measuring this many tiles counts as a state.
const TILES_PER_STATE: u64 = 1024;
const GUIDE_CACHE_CELLS: usize = 16 << 20;

/// What a search may do, and how much of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Whether it may break walls. Off by default, which is what par means.
    pub dig: bool,
    /// The states that it may reach before it answers [`Verdict::Unknown`]: a million by default.
    /// Each takes about 200 bytes. On a large map it also stops once it has measured distances
    /// over 1,024 tiles for every state of this budget.
    pub max_states: u64,
}

impl Default for SolveOptions {
    fn default() -> SolveOptions {
        SolveOptions { dig: false, max_states: 1_000_000 }
    }
}

/// Whether a floor can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Yes, and no line is shorter than this one.
    Winnable(Solution),
    /// No: every line was tried.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}

/// A shortest line that wins. Which of several it is may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    moves: Vec<Move>,
}

impl Solution {
    /// The number of turns that it takes.
    pub fn turns(&self) -> u32 {
        self.moves.len() as u32
    }

    /// Its moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Its moves as keys.
    pub fn keys(&self) -> String {
        self.moves.iter().map(|step| step.key()).collect()
    }
}

impl Floor {
    /// Searches for a shortest win from the floor as it is now. It uses no items.
    ///
    /// ```
    /// use byow::{Floor, SolveOptions, Verdict, World};
    ///
    /// let floor = Floor::new(World::from_rows(&["######", "#@.k.+", "######"])?, 0)?;
    /// let Verdict::Winnable(solution) = floor.solve(SolveOptions::default()) else { panic!() };
    /// assert_eq!(solution.keys(), "DDDD");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, options: SolveOptions) -> Verdict {
        Search::new(self, options).finish()
    }

    /// A shortest win without digging, if one takes at most `slack` turns over the bare distance,
    /// and that distance. It has no budget, so the answer cannot depend on how the search goes.
    pub(crate) fn prove(&self, slack: u32) -> Option<(Solution, u32)> {
        let mut search = Search::new(self, SolveOptions { dig: false, max_states: u64::MAX });
        let bare_distance = search.estimate()?;
        search.most_turns = bare_distance + slack;
        match search.finish() {
            Verdict::Winnable(solution) => Some((solution, bare_distance)),
            Verdict::Unwinnable | Verdict::Unknown => None,
        }
    }
}

/// [`Floor::solve`] in slices, for a program that must stay responsive. The verdict is the same.
pub struct Search {
    /// Takes on each state in turn.
    floor: Floor,
    options: SolveOptions,
    most_turns: u32,
    reached: IndexMap<State, Arrival, FxBuildHasher>,
    /// Least total first; of equal totals, the one that is farthest along.
    open: BinaryHeap<(Reverse<u32>, u32, usize)>,
    /// One for each set of opened tiles.
    guides: FxHashMap<PointSet, Guide>,
    guide_work: u64,
    verdict: Option<Verdict>,
}

/// The best known way to reach a state.
#[derive(Clone, Copy)]
struct Arrival {
    turns: u32,
    from: usize,
    by: Move,
}

impl Search {
    /// Does no work yet.
    pub fn new(floor: &Floor, options: SolveOptions) -> Search {
        Search {
            // Its own cache, so that the budget goes as far whatever was asked before.
            floor: Floor { scents: Arc::default(), ..floor.clone() },
            options,
            most_turns: u32::MAX,
            reached: IndexMap::default(),
            open: BinaryHeap::new(),
            guides: FxHashMap::default(),
            guide_work: 0,
            verdict: None,
        }
    }

    /// Spends about `states` more of the budget. Gives the verdict once there is one.
    pub fn advance(&mut self, states: u64) -> Option<Verdict> {
        let pause_at = self.spent().saturating_add(states.max(1));
        if self.reached.is_empty() && self.verdict.is_none() {
            self.record(Arrival { turns: 0, from: 0, by: Move::Wait });
        }
        while self.verdict.is_none() {
            self.verdict = self.expand_next();
            if self.spent() >= pause_at {
                break;
            }
        }
        self.verdict.clone()
    }

    fn finish(mut self) -> Verdict {
        self.advance(u64::MAX).expect("a slice without end reaches a verdict")
    }

    fn spent(&self) -> u64 {
        let tiles = self.guide_work + self.floor.scents().work;
        (self.reached.len() as u64).max(tiles / TILES_PER_STATE)
    }

    fn expand_next(&mut self) -> Option<Verdict> {
        let Some((_, turns, from)) = self.open.pop() else { return Some(Verdict::Unwinnable) };
        let (state, best) = self.reached.get_index(from).expect("open states were reached");
        if turns > best.turns {
            return None;
        }
        if state.status == Status::Won {
            return Some(Verdict::Winnable(self.line_to(from)));
        }
        if self.spent() > self.options.max_states {
            return Some(Verdict::Unknown);
        }
        let state = state.clone();
        for by in Move::ALL {
            self.floor.state.clone_from(&state);
            if self.floor.step(by).is_ok() {
                self.record(Arrival { turns: turns + 1, from, by });
            }
        }
        None
    }

    /// Queues the state that the floor is in, unless it is hopeless or was reached as quickly.
    fn record(&mut self, arrival: Arrival) {
        if self.floor.status() == Status::Caught {
            return;
        }
        self.forget_what_cannot_matter();
        let Some(total) = self.estimate().map(|left| arrival.turns + left) else { return };
        if total > self.most_turns {
            return;
        }
        let entry = self.reached.entry(self.floor.state.clone());
        if !matches!(&entry, Entry::Occupied(known) if known.get().turns <= arrival.turns) {
            self.open.push((Reverse(total), arrival.turns, entry.index()));
            entry.insert_entry(arrival);
        }
    }

    /// Makes states that have the same future equal.
    fn forget_what_cannot_matter(&mut self) {
        let anyone_rests = self.floor.monsters().iter().any(|monster| monster.rests());
        let period = if anyone_rests { self.floor.rest().max(1) } else { 1 };
        let state = &mut self.floor.state;
        state.turn %= period;
        if !self.options.dig {
            (state.charges, state.taken) = (0, PointSet::default());
        }
    }

    fn estimate(&mut self) -> Option<u32> {
        let state = &self.floor.state;
        if let Some(guide) = self.guides.get(&state.opened) {
            return guide.turns_left(state);
        }
        let guide = Guide::new(&self.floor, self.options.dig);
        self.guide_work += guide.cells() as u64;
        if self.guides.len() * guide.cells() > GUIDE_CACHE_CELLS {
            self.guides.clear();
        }
        self.guides.entry(state.opened.clone()).or_insert(guide).turns_left(state)
    }

    fn line_to(&self, goal: usize) -> Solution {
        let trail =
            std::iter::successors(Some(self.reached[goal]), |at| Some(self.reached[at.from]));
        let mut moves: Vec<Move> = trail.take_while(|at| at.turns > 0).map(|at| at.by).collect();
        moves.reverse();
        Solution { moves }
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search").field("verdict", &self.verdict).finish_non_exhaustive()
    }
}
