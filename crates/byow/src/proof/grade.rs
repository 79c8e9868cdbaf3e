//! How much thought a floor takes. No term here depends on how a solver searches.

use super::{Search, Solution, SolveOptions, Verdict};
use crate::{
    floor::{Event, Floor, Move, Status},
    grid::Point,
};

/// The most turns from one decision to the next of the same burst.
const BURST_GAP: u32 = 3;
const ON_FOOT: SolveOptions = SolveOptions { dig: false, max_states: u64::MAX };

/// Where a floor takes thought.
///
/// It follows the *first par line*: of all lines that win at par, the first in the order up, left,
/// down, right, wait. A move is *goalward* if it lowers the [bare distance](Floor::bare_distance).
/// Turns count from 1.
///
/// ```
/// use byow::{Floor, World};
///
/// let rows = ["#######", "#...@k+", "#.#...#", "#M#...#", "#######"];
/// let grade = Floor::new(World::from_rows(&rows)?, 0)?.grade(10_000).ok_or("no win")?;
/// assert_eq!((grade.par(), grade.decisions(), grade.traps()), (2, &[][..], &[][..]));
/// assert_eq!(grade.idle_monsters().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    line: Vec<Move>,
    decisions: Vec<u32>,
    traps: Vec<u32>,
    idle_monsters: Vec<Point>,
}

/// What is known of a move that survives its turn.
#[derive(Clone, Copy)]
pub(crate) struct Prospect {
    pub is_goalward: bool,
    pub keeps_par: bool,
    /// Needed only of a goalward move.
    pub leaves_no_win: bool,
}

/// One turn of a first par line.
pub(crate) struct Turn {
    /// The index of its move in [`Move::ALL`].
    pub best: usize,
    pub is_decision: bool,
    pub is_trap: bool,
}

impl Grade {
    /// The fewest turns that win without breaking a wall.
    pub fn par(&self) -> u32 {
        self.line.len() as u32
    }

    /// The first par line.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// That line as keys.
    pub fn keys(&self) -> String {
        self.line.iter().map(|step| step.key()).collect()
    }

    /// The turns on which at least two moves survive the turn, and no goalward move keeps par.
    pub fn decisions(&self) -> &[u32] {
        &self.decisions
    }

    /// The number of groups that the decisions come in. A new one begins with a decision that is more
    /// than 3 turns after the last.
    pub fn bursts(&self) -> u32 {
        let lulls = self.decisions.windows(2).filter(|pair| pair[1] - pair[0] > BURST_GAP);
        lulls.count() as u32 + u32::from(!self.decisions.is_empty())
    }

    /// The turns on which a goalward move survives the turn, but leaves no win.
    pub fn traps(&self) -> &[u32] {
        &self.traps
    }

    /// The number of turns after the last decision. With no decision it is par.
    pub fn tail(&self) -> u32 {
        self.par() - self.decisions.last().unwrap_or(&0)
    }

    /// Where the monsters stand whose removal, one at a time, leaves par as it is.
    pub fn idle_monsters(&self) -> &[Point] {
        &self.idle_monsters
    }
}

impl Turn {
    /// Given the prospect of each of [`Move::ALL`], of which at least one keeps par.
    #[inline]
    pub fn of(prospects: [Option<Prospect>; 5]) -> Turn {
        let best = prospects.iter().position(|it| it.is_some_and(|it| it.keeps_par));
        let goalward = || prospects.iter().flatten().filter(|it| it.is_goalward);
        let has_choice = prospects.iter().flatten().count() >= 2;
        Turn {
            best: best.expect("a position on a par line has a move that keeps par"),
            is_decision: has_choice && !goalward().any(|it| it.keeps_par),
            is_trap: goalward().any(|it| it.leaves_no_win),
        }
    }
}

impl Floor {
    /// Grades the floor as it is now, without digging. `None` if it is over or cannot be won, or if
    /// its many searches together pass `max_states`, which counts as [`SolveOptions::max_states`] does.
    pub fn grade(&self, max_states: u64) -> Option<Grade> {
        self.grade_by(Search::new(self, SolveOptions { dig: false, max_states }))
    }

    /// `search` is of this floor, and does not dig. What it has done is not done again.
    pub(crate) fn grade_by(&self, mut search: Search) -> Option<Grade> {
        let solution = search.finish().into_solution()?;
        let par = Some(solution.turns()).filter(|&par| par > 0)?;
        let idle_monsters = self.idle_monsters(par, &mut search)?;
        Some(Grade { idle_monsters, ..self.follow_par(&solution, true, &mut search)? })
    }

    /// A grade that lists no traps and no idle monsters, and so takes far less time. It has no budget.
    pub(crate) fn grade_decisions(&self, at_par: &Solution) -> Grade {
        let grade = self.follow_par(at_par, false, &mut Search::new(self, ON_FOOT));
        grade.expect("only a budget stops it")
    }

    /// Grades each turn of the first par line, given any line that wins at par.
    fn follow_par(
        &self,
        at_par: &Solution,
        seeks_traps: bool,
        search: &mut Search,
    ) -> Option<Grade> {
        let mut known = at_par.moves().to_vec();
        let (line, decisions, traps, idle_monsters) = Default::default();
        let (mut grade, mut floor) =
            (Grade { line, decisions, traps, idle_monsters }, self.clone());
        while floor.status() == Status::Playing {
            let (prospects, onward) = floor.prospects(&known, seeks_traps, search)?;
            let Turn { best, is_decision, is_trap } = Turn::of(prospects);
            floor.step(Move::ALL[best]).ok()?;
            grade.line.push(Move::ALL[best]);
            grade.decisions.extend(is_decision.then_some(grade.par()));
            grade.traps.extend(is_trap.then_some(grade.par()));
            known = onward;
        }
        Some(grade)
    }

    /// The prospect of each move, and a shortest win after the first that keeps par. `known` is a
    /// shortest win from here.
    fn prospects(
        &self,
        known: &[Move],
        seeks_traps: bool,
        search: &mut Search,
    ) -> Option<([Option<Prospect>; 5], Vec<Move>)> {
        let (bare, left) = (search.bare_distance(self)?, known.len() as u32 - 1);
        let (mut prospects, mut onward) = ([None; 5], None);
        for (prospect, step) in prospects.iter_mut().zip(Move::ALL) {
            let mut next = self.clone();
            let is_made = next.step(step).is_ok() && next.status() != Status::Caught;
            if !is_made || next.events().iter().any(|event| matches!(event, Event::Dug { .. })) {
                continue;
            }
            let is_goalward = search.bare_distance(&next).is_some_and(|after| after < bare);
            let line = match is_goalward {
                _ if step == known[0] => Some(known[1..].to_vec()),
                true => search.line_from(&next, if seeks_traps { u32::MAX } else { left })?,
                false if onward.is_none() => search.line_from(&next, left)?,
                false => None,
            };
            let keeps_par = line.as_ref().is_some_and(|line| line.len() as u32 == left);
            let leaves_no_win = seeks_traps && line.is_none();
            *prospect = Some(Prospect { is_goalward, keeps_par, leaves_no_win });
            onward = onward.or(line.filter(|_| keeps_par));
            // The turn is no decision, so the other moves could only show a trap.
            if is_goalward && keeps_par && !seeks_traps {
                break;
            }
        }
        Some((prospects, onward?))
    }

    /// With no budget, on a floor that has this par.
    pub(crate) fn has_idle_monster(&self, par: u32) -> bool {
        let mut search = Search::new(self, ON_FOOT);
        self.idle_monsters(par, &mut search).is_some_and(|idle| !idle.is_empty())
    }

    fn idle_monsters(&self, par: u32, search: &mut Search) -> Option<Vec<Point>> {
        let mut idle = Vec::new();
        for (index, monster) in self.monsters().iter().enumerate() {
            let mut without = self.clone();
            without.state.monsters.remove(index);
            if search.line_from(&without, par)?.is_some_and(|line| line.len() as u32 == par) {
                idle.push(monster.at());
            }
        }
        Some(idle)
    }
}

impl Search {
    /// A shortest win of at most so many turns, if there is one. `None` once the budget is spent.
    fn line_from(&mut self, floor: &Floor, most_turns: u32) -> Option<Option<Vec<Move>>> {
        match self.again(floor, most_turns) {
            Verdict::Winnable(solution) => Some(Some(solution.moves().to_vec())),
            Verdict::Unwinnable => Some(None),
            Verdict::Unknown => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_ends_when_no_decision_follows_within_three_turns() {
        let bursts = |decisions: &[u32]| {
            let (line, traps, idle_monsters) = Default::default();
            Grade { line, decisions: decisions.into(), traps, idle_monsters }.bursts()
        };
        assert_eq!([bursts(&[]), bursts(&[9]), bursts(&[1, 4, 7])], [0, 1, 1]);
        assert_eq!([bursts(&[1, 5]), bursts(&[1, 2, 6, 9, 20])], [2, 3]);
    }
}
