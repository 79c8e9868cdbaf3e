//! The search for a shortest win: A* over the step function, guided by the distance without monsters.

use std::{collections::BTreeMap, ops::ControlFlow};

use rustc_hash::FxHashMap;

use super::{lower_bound::LowerBound, reached::Reached};
use crate::{
    floor::{Floor, Move, Status, state::PointSet},
    progress::{Progress, Watch},
};

/// On a large map the time goes into distances, so measuring this many tiles counts as a state.
const TILES_PER_STATE: u64 = 1024;
/// Indices are 32 bits wide.
const MOST_STATES: u64 = 4_000_000_000;
/// A lower bound takes about this many times as long over a tile as a flood does.
const BOUND_TILE_WEIGHT: u64 = 6;
/// So many states are tried between two reports of progress.
const WATCHED_SLICE: u64 = 10_000;
const BOUND_CACHE_TILES: usize = 4 << 20;
/// The turns that it takes to do what cannot be done.
const NEVER: u32 = u32::MAX;

/// What a search may do, and how much of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Whether it may break walls. Off by default, which is what par means.
    pub dig: bool,
    /// The states that it may reach before it answers [`Verdict::Unknown`]: a million by default.
    /// Each takes about 100 bytes. Measuring distances draws on the same budget, and on a large
    /// map it is what uses it up.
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
    /// No: every line was tried, or no order of keys leads to the exit.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}

impl Verdict {
    /// Its line, if it is a win.
    pub fn into_solution(self) -> Option<Solution> {
        if let Verdict::Winnable(solution) = self { Some(solution) } else { None }
    }
}

/// A shortest line that wins. Which of several it is may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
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

/// [`Floor::solve`] in slices, for a program that must stay responsive. The verdict is the same, except
/// that `solve` may still prove from the locks that there is no win once the budget has run out.
pub struct Search {
    /// Takes on each state in turn.
    floor: Floor,
    options: SolveOptions,
    pub(super) most_turns: u32,
    /// Above 1 it heads for the goal, and the first win that it finds may not be the shortest.
    pub(super) greed: u32,
    reached: Reached,
    /// For each state reached.
    arrivals: Vec<Arrival>,
    /// For each state that an earlier search reached, the fewest turns that it may need to win.
    learned: Vec<u32>,
    /// By the least total that they could lead to. The latest comes first, so that a line is
    /// followed to its end while nothing is in its way.
    open: BTreeMap<u32, Vec<Lead>>,
    /// One for each set of broken tiles.
    bounds: FxHashMap<PointSet, LowerBound>,
    /// The opened tiles of the last estimate and the broken ones among them, which seldom change.
    latest_opened: PointSet,
    latest_broken: PointSet,
    bound_work: u64,
    /// Counted once by each search that reaches them, since all draw on one budget.
    states: u64,
    verdict: Option<Verdict>,
}

/// The best known way to reach a state.
#[derive(Clone, Copy)]
struct Arrival {
    turns: u32,
    from: u32,
    by: Move,
}

/// Work that is left to do from a state.
#[derive(Clone, Copy)]
struct Lead {
    from: u32,
    turns: u32,
    /// One move that was put off, or else all of them.
    only: Option<Move>,
}

impl Search {
    /// Does no work yet.
    pub fn new(floor: &Floor, options: SolveOptions) -> Search {
        Search {
            // Its own cache, so that the budget goes as far whatever was asked before.
            floor: floor.with_own_cache(),
            options,
            most_turns: NEVER,
            greed: 1,
            reached: Reached::new(floor.monsters().len()),
            arrivals: Vec::new(),
            learned: Vec::new(),
            open: BTreeMap::new(),
            bounds: FxHashMap::default(),
            latest_opened: PointSet::default(),
            latest_broken: PointSet::default(),
            bound_work: 0,
            states: 0,
            verdict: None,
        }
    }

    /// Spends about `states` more of the budget. Gives the verdict once there is one.
    pub fn advance(&mut self, states: u64) -> Option<Verdict> {
        let pause_at = self.spent().saturating_add(states.max(1));
        if self.arrivals.is_empty() && self.verdict.is_none() {
            self.begin();
        }
        while self.verdict.is_none() {
            if let Some(verdict) = self.expand_next() {
                self.verdict = Some(verdict);
            }
            if self.spent() >= pause_at {
                break;
            }
        }
        self.verdict.clone()
    }

    /// Searches from another position of the same floor, with all that earlier searches have shown and
    /// what is left of the budget. A win of over `most_turns` counts as none.
    pub(super) fn again(&mut self, position: &Floor, most_turns: u32) -> Verdict {
        self.learn();
        self.floor.state.clone_from(&position.state);
        self.open.clear();
        (self.most_turns, self.verdict) = (most_turns, None);
        self.begin();
        self.finish()
    }

    /// If no win takes under 20 turns, a state that is reached in 5 has none in under 15.
    fn learn(&mut self) {
        let least = match &self.verdict {
            Some(Verdict::Winnable(solution)) => solution.turns(),
            Some(Verdict::Unwinnable) => self.most_turns.saturating_add(1),
            Some(Verdict::Unknown) | None => 0,
        };
        self.learned.resize(self.arrivals.len(), 0);
        for (learned, arrival) in self.learned.iter_mut().zip(&mut self.arrivals) {
            let left = match std::mem::replace(&mut arrival.turns, NEVER) {
                NEVER => 0,
                _ if least == NEVER => NEVER,
                turns => least.saturating_sub(turns),
            };
            *learned = left.max(*learned);
        }
    }

    fn begin(&mut self) {
        self.floor.forget_what_cannot_matter(self.options.dig, None);
        self.record(Arrival { turns: 0, from: 0, by: Move::Wait }, 0);
    }

    /// As [`Floor::bare_distance`], between two searches that do not dig.
    pub(super) fn bare_distance(&mut self, position: &Floor) -> Option<u32> {
        self.floor.state.clone_from(&position.state);
        self.estimate()
    }

    pub(crate) fn finish(&mut self) -> Verdict {
        self.advance(u64::MAX).expect("a slice without end reaches a verdict")
    }

    pub(crate) fn finish_watched(&mut self, watch: Watch) -> ControlFlow<(), Verdict> {
        loop {
            watch(Progress::Searching { states: self.spent(), most: self.options.max_states })?;
            if let Some(verdict) = self.advance(WATCHED_SLICE) {
                return ControlFlow::Continue(verdict);
            }
        }
    }

    fn spent(&self) -> u64 {
        let tiles = self.bound_work + self.floor.pursuit_paths().work;
        self.states.max(tiles / TILES_PER_STATE)
    }

    fn is_over_budget(&self) -> bool {
        self.spent() > self.options.max_states.min(MOST_STATES)
    }

    fn expand_next(&mut self) -> Option<Verdict> {
        let Some(mut least) = self.open.first_entry() else { return Some(Verdict::Unwinnable) };
        let least_total = *least.key();
        let Some(Lead { from, turns, only }) = least.get_mut().pop() else {
            least.remove();
            return None;
        };
        if turns > self.arrivals[from as usize].turns {
            return None;
        }
        let state = self.reached.resume(from as usize);
        if state.status == Status::Won {
            return Some(Verdict::Winnable(self.line_to(from)));
        }
        if self.is_over_budget() {
            return Some(Verdict::Unknown);
        }
        // With no monster, to wait changes nothing.
        let moves = if state.monsters.is_empty() { &Move::ALL[..4] } else { &Move::ALL };
        for &by in only.as_ref().map_or(moves, std::slice::from_ref) {
            self.floor.state.clone_from(&state);
            let left = self.floor.move_avatar(by).ok().and_then(|()| self.estimate());
            let Some(total) =
                left.map(|left| left.saturating_mul(self.greed).saturating_add(turns + 1))
            else {
                continue;
            };
            // The monsters' half of a turn is the costly one, and most detours are never needed.
            if total <= least_total {
                self.floor.move_monsters(by);
                self.floor.forget_what_cannot_matter(self.options.dig, Some(&state));
                self.record(
                    Arrival { turns: turns + 1, from, by },
                    if self.greed > 1 { total } else { least_total },
                );
            } else if total <= self.most_turns {
                self.open.entry(total).or_default().push(Lead { from, turns, only: Some(by) });
            }
        }
        None
    }

    /// Queues the state that the floor is in, unless it is lost or was reached as quickly.
    fn record(&mut self, arrival: Arrival, total: u32) {
        if self.floor.status() == Status::Caught {
            return;
        }
        let index = self.reached.index_of(&mut self.floor.state);
        let best = self.arrivals.get(index).map_or(NEVER, |best| best.turns);
        if arrival.turns >= best || best != NEVER && self.greed > 1 {
            return;
        }
        self.states += u64::from(best == NEVER);
        match self.arrivals.get_mut(index) {
            Some(best) => *best = arrival,
            None => self.arrivals.push(arrival),
        }
        let least = self.learned.get(index).map_or(0, |left| left.saturating_add(arrival.turns));
        if least == NEVER || least > self.most_turns {
            return;
        }
        let lead = Lead { from: index as u32, turns: arrival.turns, only: None };
        self.open.entry(total.max(least)).or_default().push(lead);
    }

    pub(super) fn estimate(&mut self) -> Option<u32> {
        let state = &self.floor.state;
        if self.latest_opened != state.opened {
            (self.latest_opened, self.latest_broken) = (state.opened.clone(), self.floor.broken());
        }
        let broken = &self.latest_broken;
        if let Some(bound) = self.bounds.get(broken) {
            return bound.turns_left(state);
        }
        // Paid for first, since on a huge map a single lower bound takes minutes and gigabytes.
        self.bound_work += BOUND_TILE_WEIGHT * LowerBound::visits(&self.floor, self.options.dig);
        if self.is_over_budget() {
            self.verdict = Some(Verdict::Unknown);
            return None;
        }
        if self.bounds.len() * self.floor.size().area() > BOUND_CACHE_TILES {
            self.bounds.clear();
        }
        let bound = LowerBound::new(&self.floor, self.options.dig);
        self.bounds.entry(broken.clone()).or_insert(bound).turns_left(state)
    }

    fn line_to(&self, goal: u32) -> Solution {
        let arrival = |index: u32| Some(self.arrivals[index as usize]);
        let trail = std::iter::successors(arrival(goal), |at| arrival(at.from));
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
