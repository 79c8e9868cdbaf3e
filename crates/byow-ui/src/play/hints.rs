//! What a hint shows in each mode, and for how long.

use byow::{Action, Floor, Mode, Move};

use super::{Play, adviser::Advice};

const HINT_MOVES: usize = 6;
/// On a run of puzzles a hint is paid for, so it shows more than a puzzle's one move.
const BOUGHT_HINT_MOVES: usize = 3;

impl Play {
    /// Nobody pays for a hint that was bought in this position, or that has nothing to show.
    pub fn hint(&mut self) {
        let is_known =
            self.moves_since_hint() == Some(0) || matches!(self.adviser.advice(), Advice::NoWin);
        match is_known && self.game.expedition().is_some() {
            true => self.remark = None,
            false => self.act(Action::Hint),
        }
    }

    /// Whether the player is told, unasked, that no win remains.
    pub(super) fn is_watched(&self) -> bool {
        // On an expedition's wide floors that takes a hint. No quest can be lost.
        let is_exempt = matches!(self.game.mode(), Mode::Expedition | Mode::Explore);
        self.is_run_of_puzzles() || (!is_exempt && self.view.summary.has_door())
    }

    /// More than one would give most of a puzzle away.
    pub(super) fn hint_moves(&self) -> usize {
        match self.is_run_of_puzzles() {
            true => BOUGHT_HINT_MOVES,
            false if self.is_puzzle() => 1,
            false => HINT_MOVES,
        }
    }

    /// How many moves have followed the last hint, while it has any left to show.
    pub(super) fn moves_since_hint(&self) -> Option<usize> {
        let is_view =
            |action: &&Action| matches!(action, Action::TogglePaths | Action::ToggleLights);
        let recent =
            self.game.log().iter().rev().filter(|action| !is_view(action)).take(self.hint_moves());
        let (moves, last) = recent.enumerate().find(|(_, it)| !matches!(it, Action::Move(_)))?;
        // After a catch, an expedition's floor has started again.
        let is_same_try = self.game.floor()?.turn() as usize >= moves;
        (*last == Action::Hint && is_same_try && self.is_open()).then_some(moves)
    }

    /// The position of the last hint and the moves since, while it has any left to show.
    pub(super) fn last_hint(&self) -> Option<(Floor, Vec<Move>)> {
        let count = self.moves_since_hint()?;
        let (mut then, moves) = self.game.history()?;
        let (before, since) = moves.split_at(moves.len().checked_sub(count)?);
        before.iter().try_for_each(|&step| then.step(step).ok().map(drop))?;
        Some((then, since.into()))
    }
}
