//! Follows the tries at a daily puzzle, and keeps their record up to date.

use byow::{Action, Floor, Game, SolveOptions, Verdict};

use crate::{
    context::Context,
    daily::{Day, Outcome, Results, Win},
    square::Square,
};

pub(crate) struct DailyTracker {
    /// As stored, or as it would be if the store had not failed.
    pub outcome: Outcome,
    pub streak: u32,
    /// The turns left to a win, before each decision of the first par line.
    decisions: Vec<u32>,
    /// The fewest turns to a win from the present position.
    turns_left: Option<u32>,
    /// Whether this game is among the tries.
    is_counted: bool,
    /// What has happened since the record was last changed.
    notes: Vec<Note>,
}

enum Note {
    Try,
    /// At the decision with this index.
    Slip(usize, Square),
    Assisted,
    Won(Win),
}

impl DailyTracker {
    /// `None` unless the game is a daily puzzle.
    pub fn open(game: &Game) -> Option<DailyTracker> {
        let day = Day::of_game(game)?;
        let grade = game.chase()?.floor().grade(u64::MAX)?;
        let (par, squares) = (grade.par(), vec![Square::Clean; grade.decisions().len()]);
        let outcome = Outcome { day, par, tries: 0, assisted: false, squares, win: None };
        Some(DailyTracker {
            outcome,
            streak: 0,
            decisions: grade.decisions().iter().map(|turn| par + 1 - turn).collect(),
            turns_left: turns_left(game.floor()?),
            is_counted: game.log().iter().any(|action| matches!(action, Action::Move(_))),
            notes: Vec::new(),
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
            self.notes.push(Note::Try);
        }
        let index = self.decisions.iter().rposition(|&left| before <= left).unwrap_or(0);
        match self.turns_left {
            None => self.notes.push(Note::Slip(index, Square::Lost)),
            Some(after) if after >= before => self.notes.push(Note::Slip(index, Square::Leaked)),
            Some(_) => {}
        }
    }

    /// Whether the result can still be an unassisted one.
    pub fn is_at_stake(&self) -> bool {
        self.outcome.win.is_none() && !self.outcome.assisted
    }

    pub fn note_help(&mut self) {
        self.notes.extend((!self.outcome.assisted).then_some(Note::Assisted));
    }

    pub fn note_win(&mut self, turns: u32, on: Day) {
        self.notes.push(Note::Won(Win { turns, is_on_time: on <= self.outcome.day }));
    }

    /// Catches up with the record, and adds the notes to it.
    pub fn settle(&mut self, context: &mut Context) -> Result<(), String> {
        let mut results = Results::read(context);
        if let Some(stored) = results.as_ref().ok().and_then(|all| all.get(self.outcome.day)) {
            self.outcome = stored.clone();
        }
        let (notes, mut recorded) = (std::mem::take(&mut self.notes), Ok(()));
        if !notes.is_empty() && self.outcome.win.is_none() {
            let first = self.outcome.clone();
            let enter = move |outcome: &mut Outcome| notes.iter().for_each(|it| it.enter(outcome));
            enter(&mut self.outcome);
            recorded = Results::update(context, first, enter);
            results = Results::read(context);
        }
        self.streak = results?.streak(Day::at(context.host.local_time())?);
        recorded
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
