//! Whether a floor can be won: by the search, and where that runs out by the graph of locks.

use std::ops::ControlFlow;

use super::{FloorGraph, Search, Solution, SolveOptions, Verdict};
use crate::{
    floor::{Floor, Move},
    progress::{Watch, unwatched},
    world::Piece,
};

/// In a search for any win, a turn that is left counts so many times as much as one that is taken.
const GREEDS: [u32; 2] = [2, 16];

/// All that is known of winning a floor, and what that holds for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Whether it can be won, and its par.
    pub verdict: Verdict,
    /// If the verdict is unknown, a win that may not be the shortest, if one was found.
    pub best: Option<Vec<Move>>,
    /// What the search was allowed.
    pub options: SolveOptions,
    /// How often the pursuers rest.
    pub rest: u32,
}

impl Proof {
    pub(crate) fn of(floor: &Floor, verdict: Verdict, options: SolveOptions) -> Proof {
        Proof { verdict, best: None, options, rest: floor.rest() }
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
        self.settled(Search::new(self, options).finish(), options)
    }

    /// [`Floor::solve`] and, if that runs out of states, [`Floor::any_win`]. `None` if `watch` stops it.
    pub fn prove_watched(&self, options: SolveOptions, watch: Watch) -> Option<Proof> {
        let searched = Search::new(self, options).finish_watched(watch).continue_value()?;
        let mut proof = Proof::of(self, self.settled(searched, options), options);
        if proof.verdict == Verdict::Unknown {
            proof.best = self.any_win_watched(options, watch).continue_value()?;
        }
        Some(proof)
    }

    /// A search's verdict, unless the proof of the locks knows better.
    pub(crate) fn settled(&self, verdict: Verdict, options: SolveOptions) -> Verdict {
        let is_shut_in = || {
            let places = FloorGraph::of(self, options.max_states)?;
            places.lock_graph.search()?.win().map(|win| win.is_none())
        };
        let could_settle = verdict == Verdict::Unknown && self.keeps_to_its_ways(options);
        if could_settle && is_shut_in().unwrap_or(false) { Verdict::Unwinnable } else { verdict }
    }

    /// Whether there is no way but those that the proof of the locks knows. Digging opens others, and
    /// so may a warden or a relic.
    pub(crate) fn keeps_to_its_ways(&self, options: SolveOptions) -> bool {
        let has_power =
            self.charges() > 0 || self.world().places_of(Piece::PowerUp).next().is_some();
        !(options.dig && has_power || self.has_warden() || self.state.relics != Default::default())
    }

    /// Looks for a win that need not be the shortest, for when [`Floor::solve`] has run out of states. It
    /// follows the proof of the locks, which serves on a map of any size. If a monster spoils that line, it
    /// makes up to five searches, each with the whole budget. `None` proves nothing.
    ///
    /// ```
    /// use byow::{Floor, SolveOptions, World};
    ///
    /// let floor = Floor::new(World::from_rows(&["@.k.+"])?, 0)?;
    /// assert_eq!(floor.any_win(SolveOptions::default()).map(|moves| moves.len()), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn any_win(&self, options: SolveOptions) -> Option<Vec<Move>> {
        self.any_win_watched(options, &mut unwatched).continue_value().flatten()
    }

    pub(crate) fn any_win_watched(
        &self,
        options: SolveOptions,
        watch: Watch,
    ) -> ControlFlow<(), Option<Vec<Move>>> {
        if let Some(moves) = self.walk_to_exit(options.max_states) {
            return ControlFlow::Continue(Some(moves));
        }
        // A line that breaks no wall is still a win, and far quicker to find.
        let on_foot =
            options.dig.then_some(1).into_iter().chain(GREEDS).map(|greed| (false, greed));
        let digging = GREEDS.map(|greed| (true, greed)).into_iter().filter(|_| options.dig);
        for (dig, greed) in on_foot.chain(digging) {
            let mut search = Search::new(self, SolveOptions { dig, ..options });
            search.greed = greed;
            if let Verdict::Winnable(line) = search.finish_watched(watch)? {
                return ControlFlow::Continue(Some(line.moves().into()));
            }
        }
        ControlFlow::Continue(None)
    }

    /// A shortest win without digging, if one takes at most `slack` turns over the bare distance,
    /// and that distance. It has no budget, so the answer cannot depend on how the search goes.
    pub(crate) fn solve_within(&self, slack: u32) -> Option<(Solution, u32)> {
        let mut search = Search::new(self, SolveOptions { dig: false, max_states: u64::MAX });
        let bare_distance = search.estimate()?;
        search.most_turns = bare_distance + slack;
        Some((search.finish().into_solution()?, bare_distance))
    }
}
