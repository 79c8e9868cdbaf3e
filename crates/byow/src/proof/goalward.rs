//! Walks that head straight for the goal, by [goalward](super::Grade) moves alone.

use rustc_hash::FxHashSet;

use super::{Search, SolveOptions, Verdict, lower_bound::LowerBound};
use crate::{
    floor::{Floor, Move, Status, state::State},
    rules::Item,
};

const EXHAUSTIVE: SolveOptions = SolveOptions { dig: true, max_states: u64::MAX };

/// Of a small floor, on which no wall is broken.
struct Walks {
    floor: Floor,
    bound: LowerBound,
    /// Each with whether an item was still to be used.
    tried: FxHashSet<(State, bool)>,
}

impl Floor {
    /// The first straight walk to the door, if no monster can matter any more: every such walk wins, and
    /// breaking a wall would save no turn.
    pub(crate) fn safe_walk(&self) -> Option<Vec<Move>> {
        let mut walks = Walks::of(self);
        if !walks.all_win(&self.state) {
            return None;
        }
        let (mut state, mut moves) = (self.state.clone(), Vec::new());
        while state.status == Status::Playing {
            let (step, next) = walks.onward(&state).into_iter().next()?;
            moves.push(step);
            state = next?;
        }
        (self.charges() == 0 || self.unhindered_turns() == Some(moves.len() as u32))
            .then_some(moves)
    }

    /// Whether some straight walk wins, with its relics, and with an item that is used on any one turn.
    pub(crate) fn can_be_run(&self, item: Option<Item>) -> bool {
        let mut start = self.clone();
        // It matters only where it is swung, so it may as well be in hand from the start.
        let item = item.filter(|&item| item != Item::Pickaxe || start.use_item(item).is_err());
        if start.charges() == 0 {
            return Walks::of(&start).any_wins(&start.state, item);
        }
        start.unhindered_turns().is_some_and(|turns| start.can_be_dug_in(turns))
    }

    /// Whether it can be won in so many turns, digging included.
    pub(crate) fn can_be_dug_in(&self, turns: u32) -> bool {
        matches!(Search::new(self, EXHAUSTIVE).again(self, turns), Verdict::Winnable(_))
    }

    /// The fewest that win with no monsters, digging included.
    fn unhindered_turns(&self) -> Option<u32> {
        let mut alone = self.clone();
        alone.state.monsters.clear();
        Some(Search::new(&alone, EXHAUSTIVE).finish().into_solution()?.turns())
    }
}

impl Walks {
    fn of(floor: &Floor) -> Walks {
        Walks {
            floor: floor.clone(),
            bound: LowerBound::new(floor, false),
            tried: FxHashSet::default(),
        }
    }

    /// Each goalward move and where it leads, or `None` if a monster is in its way or catches it.
    fn onward(&mut self, state: &State) -> Vec<(Move, Option<State>)> {
        let Walks { floor, bound, .. } = self;
        let left = bound.turns_left(state);
        let goalward = |step| {
            floor.state.clone_from(state);
            floor.state.monsters.clear();
            floor.state.charges = 0;
            floor.step(step).ok()?;
            bound.turns_left(&floor.state).filter(|&after| Some(after) < left)?;
            floor.state.clone_from(state);
            let survives = floor.step(step).is_ok() && floor.status() != Status::Caught;
            Some((step, survives.then(|| floor.state.clone())))
        };
        Move::ALL.into_iter().filter_map(goalward).collect()
    }

    fn all_win(&mut self, state: &State) -> bool {
        // One that was tried before has passed, or this would not be asked.
        if state.status == Status::Won || !self.tried.insert((state.clone(), false)) {
            return true;
        }
        let onward = self.onward(state);
        !onward.is_empty() && onward.into_iter().all(|it| it.1.is_some_and(|it| self.all_win(&it)))
    }

    fn any_wins(&mut self, state: &State, item: Option<Item>) -> bool {
        if state.status == Status::Won || !self.tried.insert((state.clone(), item.is_some())) {
            return state.status == Status::Won;
        }
        self.floor.state.clone_from(state);
        let used = item.and_then(|item| self.floor.use_item(item).ok());
        let used = used.map(|()| self.floor.state.clone());
        if used.is_some_and(|used| self.any_wins(&used, None)) {
            return true;
        }
        self.onward(state).into_iter().filter_map(|it| it.1).any(|it| self.any_wins(&it, item))
    }
}
