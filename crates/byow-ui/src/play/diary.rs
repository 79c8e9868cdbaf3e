//! Follows the tries at a daily puzzle, and keeps their record up to date.

use byow::{Action, Floor, Game, SolveOptions, Status, Verdict};

use crate::{
    daily::{Day, Outcome, Results, Win},
    host::Host,
    square::Square,
};

pub(crate) struct Diary {
    /// As stored, or as it would be if the store had not failed.
    pub outcome: Outcome,
    pub streak: u32,
    /// The turns left to a win, before each decision of the first par line.
    decisions: Vec<u32>,
    /// The fewest turns to a win from the present position.
    turns_left: Option<u32>,
    /// Whether this game is among the tries.
    is_counted: bool,
    /// The outcome without `unstored`.
    stored: Outcome,
    /// Kept until the store takes them.
    unstored: Vec<Note>,
    has_read: bool,
}

enum Note {
    Try,
    /// At the decision with this index.
    Slip(usize, Square),
    Assisted,
    Won(Win),
}

impl Diary {
    /// `None` unless the game is a daily puzzle.
    pub fn open(game: &Game) -> Option<Diary> {
        let day = Day::of_game(game)?;
        let grade = game.chase()?.floor().grade(u64::MAX)?;
        let (par, squares) = (grade.par(), vec![Square::Clean; grade.decisions().len()]);
        let outcome = Outcome { day, par, tries: 0, assisted: false, squares, win: None };
        Some(Diary {
            stored: outcome.clone(),
            outcome,
            streak: 0,
            decisions: grade.decisions().iter().map(|turn| par + 1 - turn).collect(),
            turns_left: turns_left(game.floor()?),
            is_counted: game.log().iter().any(|action| matches!(action, Action::Move(_))),
            unstored: Vec::new(),
            has_read: false,
        })
    }

    pub fn restart(&mut self) {
        (self.turns_left, self.is_counted) = (Some(self.outcome.par), false);
    }

    /// A move that loses turns or the game belongs to the last decision that the player has drawn
    /// level with, by the turns that were left.
    pub fn follow(&mut self, action: Action, floor: &Floor) {
        let before = std::mem::replace(&mut self.turns_left, turns_left(floor));
        let (Action::Move(_), Some(before)) = (action, before) else { return };
        if !std::mem::replace(&mut self.is_counted, true) {
            self.unstored.push(Note::Try);
        }
        let index = self.decisions.iter().rposition(|&left| before <= left).unwrap_or(0);
        match self.turns_left {
            None => self.unstored.push(Note::Slip(index, Square::Lost)),
            Some(after) if after >= before => self.unstored.push(Note::Slip(index, Square::Leaked)),
            Some(_) => {}
        }
    }

    /// `played` is the floor, if its last move was just made.
    pub fn settle(
        &mut self,
        host: &mut dyn Host,
        played: Option<&Floor>,
        assisted: bool,
    ) -> Result<(), String> {
        let (day, today) = (self.outcome.day, Day::at(host.local_time())?);
        if assisted && !self.outcome.assisted {
            self.unstored.push(Note::Assisted);
        }
        if let Some(floor) = played.filter(|floor| floor.status() == Status::Won) {
            self.unstored.push(Note::Won(Win { turns: floor.turn(), is_on_time: today <= day }));
        }
        let enter = |outcome: &mut Outcome| self.unstored.iter().for_each(|it| it.enter(outcome));
        self.outcome = self.stored.clone();
        enter(&mut self.outcome);
        let results = match std::mem::replace(&mut self.has_read, true) {
            _ if !self.unstored.is_empty() && self.stored.win.is_none() => {
                Results::update(host, &self.stored, enter)?
            }
            false => Results::read(host)?,
            true => return Ok(()),
        };
        self.unstored.clear();
        self.stored = results.get(day).unwrap_or(&self.stored).clone();
        self.outcome = self.stored.clone();
        self.streak = results.streak(today);
        Ok(())
    }
}

impl Note {
    fn enter(&self, outcome: &mut Outcome) {
        match *self {
            _ if outcome.win.is_some() => {}
            Note::Assisted => outcome.assisted = true,
            Note::Won(win) => (outcome.win, outcome.tries) = (Some(win), outcome.tries.max(1)),
            Note::Try => outcome.tries = outcome.tries.saturating_add(1),
            Note::Slip(index, slip) => {
                if let Some(square) = outcome.squares.get_mut(index) {
                    *square = slip.max(*square);
                }
            }
        }
    }
}

/// A puzzle has so few positions that this takes no noticeable time.
fn turns_left(floor: &Floor) -> Option<u32> {
    match floor.solve(SolveOptions::default()) {
        Verdict::Winnable(solution) => Some(solution.turns()),
        Verdict::Unwinnable | Verdict::Unknown => None,
    }
}
