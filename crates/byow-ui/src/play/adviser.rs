//! Searches between inputs for a hint, or for proof that no win remains.

use std::collections::VecDeque;

use byow::{Floor, Move, Search, SolveOptions, Verdict};

/// A few milliseconds of work, so that a key never waits.
pub(super) const SLICE: u64 = 500;
pub(super) const BUDGET: u64 = 300_000;
/// For a line that digs, when one that does not is already known.
const SHORTCUT_BUDGET: u64 = 20_000;
/// On a larger map a single state can cost a noticeable time, so only a hint starts a search.
const LARGEST_WATCHED: i32 = 1 << 18;

#[derive(Default)]
pub(super) struct Adviser {
    /// With whether it may dig.
    search: Option<(Search, bool)>,
    /// A win from here, kept for as long as the player follows it.
    line: Option<VecDeque<Move>>,
    /// How many of its moves the player has asked to see.
    revealed: usize,
    hopeless: bool,
    /// The position of a hint that was asked for before a load, and the moves made since.
    earlier: Option<(Floor, Vec<Move>)>,
}

pub(super) enum Advice {
    None,
    Thinking,
    Moves {
        next: Vec<Move>,
        to_win: usize,
    },
    /// Proven, digging included.
    NoWin,
    /// The budget ran out.
    Unsure,
}

impl Adviser {
    /// The floor has changed, by this move or otherwise. With `watch`, it looks for a lost position.
    pub fn changed(&mut self, floor: &Floor, step: Option<Move>, watch: bool) {
        let is_followed = self.earlier.is_none()
            && step.is_some()
            && self.line.as_mut().and_then(VecDeque::pop_front) == step;
        if is_followed {
            self.search = None;
            self.revealed = self.revealed.saturating_sub(1);
            return;
        }
        // No move leads out of a lost position.
        *self = Adviser { hopeless: self.hopeless && step.is_some(), ..Adviser::default() };
        if watch && !self.hopeless && is_small(floor) {
            self.start(floor, false, BUDGET);
        }
    }

    /// It searches anew, so that a hint depends on the position alone, and a load gives the same one.
    pub fn ask(&mut self, floor: &Floor, moves: usize) {
        *self = Adviser { revealed: moves, hopeless: self.hopeless, ..Adviser::default() };
        if !self.hopeless {
            self.start(floor, false, BUDGET);
        }
    }

    /// Shows what is left of a hint that was asked for some moves ago, if they have followed it.
    pub fn recall(&mut self, then: Floor, moves: usize, since: Vec<Move>) {
        self.ask(&then, moves);
        self.earlier = Some((then, since));
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    pub fn work(&mut self, floor: &Floor, watch: bool) {
        let Some((then, moves)) = self.earlier.take() else { return self.search_on(floor) };
        self.search_on(&then);
        match self.is_busy() {
            true => self.earlier = Some((then, moves)),
            false => moves.into_iter().for_each(|step| self.changed(floor, Some(step), watch)),
        }
    }

    fn search_on(&mut self, floor: &Floor) {
        let Some((search, digs)) = &mut self.search else { return };
        let (Some(verdict), digs) = (search.advance(SLICE), *digs) else { return };
        self.search = None;
        match verdict {
            Verdict::Winnable(solution) => {
                self.line = Some(solution.moves().iter().copied().collect());
                if !digs {
                    self.seek_shortcut(floor);
                }
            }
            _ if !digs => self.start(floor, true, BUDGET),
            Verdict::Unwinnable => self.hopeless = true,
            Verdict::Unknown => {}
        }
    }

    pub fn advice(&self) -> Advice {
        match &self.line {
            _ if self.hopeless => Advice::NoWin,
            _ if self.revealed == 0 => Advice::None,
            _ if self.is_busy() => Advice::Thinking,
            Some(line) => Advice::Moves {
                next: line.iter().copied().take(self.revealed).collect(),
                to_win: line.len(),
            },
            None => Advice::Unsure,
        }
    }

    fn seek_shortcut(&mut self, floor: &Floor) {
        if self.revealed > 0 && floor.charges() > 0 {
            self.start(floor, true, SHORTCUT_BUDGET);
        }
    }

    fn start(&mut self, floor: &Floor, dig: bool, budget: u64) {
        self.search = Some((search(floor, dig, budget), dig));
    }
}

/// Whether a floor may be searched without the player's asking.
pub(super) fn is_small(floor: &Floor) -> bool {
    floor.size().width * floor.size().height <= LARGEST_WATCHED
}

pub(super) fn search(floor: &Floor, dig: bool, budget: u64) -> Search {
    let mut options = SolveOptions::default();
    (options.dig, options.max_states) = (dig, budget);
    Search::new(floor, options)
}
