//! What a review tells the player, and the way back to a slip.

use byow::{Action, Floor, Move, Status, words::counted};

use super::{
    Play,
    review::{Review, Slip},
};
use crate::{
    command::Command,
    scene::{Button, Line, Mark, MarkKind, Tone},
    view::board::{mark, target},
    words::move_name,
};

/// Any more are only counted and marked.
const LISTED_LEAKS: usize = 4;

impl Play {
    /// Reviews the floor in view, if it has ended and was not won at par.
    pub(super) fn look_back(&mut self) {
        let Some(floor) = self.view.floor(&self.game).filter(|_| !self.is_open()) else { return };
        let is_win = floor.status() == Status::Won;
        let par = self.view.par(&self.game);
        if !(is_win && par.is_some_and(|par| floor.turn() <= par)) && self.view.summary.has_door() {
            self.review =
                self.game.history().and_then(|(start, moves)| Review::new(start, moves, is_win));
        }
    }

    /// Takes the floor back to just before its first slip. An expedition's floor has started again,
    /// so there the moves up to the slip are made anew.
    pub fn go_back(&mut self) {
        let Some(slip) = self.first_slip() else { return };
        let Some(review) = self.review.take() else { return };
        let actions = match self.game.expedition() {
            Some(_) => review.moves[..slip.index].iter().map(|&step| Action::Move(step)).collect(),
            None => vec![Action::Undo; review.moves.len() - slip.index],
        };
        if self.view.reporting {
            self.close_report();
        }
        if actions.into_iter().all(|action| self.submit(action)) {
            self.view.show(Vec::new());
            self.regret = Some(review.mark(slip));
            let step = match review.moves[slip.index] {
                Move::Wait => "Waiting".into(),
                step => format!("Going {}", move_name(step)),
            };
            let harm = match review.is_win {
                true => format!("cost {}", counted(slip.cost, "turn")),
                false => "lost it".into(),
            };
            self.remark =
                Some(format!("{step} {harm} here. Find a better move, or ask for a hint."));
        }
    }

    pub(super) fn review_report(&self) -> Option<Line> {
        let review = self.review.as_ref()?;
        let has_items = self.game.expedition().is_some_and(|run| !run.items().is_empty());
        Some(match review.slips[..] {
            _ if review.is_busy() => vec![Tone::Dim.of("Looking back over your moves...")],
            [] if review.was_hopeless() && self.game.expedition().is_some() => {
                vec!["No win remained after your last item.".into()]
            }
            [] if review.was_hopeless() => vec!["This floor has no win.".into()],
            [] => return None,
            [slip, ..] if !review.is_win => vec![
                Tone::Strong.of(format!("Turn {} lost it", review.turn(slip))),
                if has_items { ", not counting your items." } else { "." }.into(),
            ],
            ref slips => {
                let listed = slips.iter().take(LISTED_LEAKS);
                let listed = listed.map(|&slip| format!("{} (+{})", review.turn(slip), slip.cost));
                let more = slips.len().saturating_sub(LISTED_LEAKS);
                // The solver has the relics too, so these can add up to more than the turns over par.
                let has_relics = self.game.expedition().is_some_and(|run| !run.relics().is_empty());
                let way = if has_relics { "With your relics, a" } else { "A" };
                let plural = if slips.len() == 1 { "" } else { "s" };
                vec![
                    format!("{way} shorter way was open on turn{plural} ").into(),
                    Tone::Power.of(listed.collect::<Vec<_>>().join(", ")),
                    if more > 0 { format!(" and {more} more.") } else { ".".into() }.into(),
                ]
            }
        })
    }

    /// It is there before the review is done, so that no other button moves.
    pub(super) fn go_back_button(&self) -> Option<Button> {
        let review = self.review.as_ref().filter(|review| self.can_return_to(review))?;
        let label = match self.first_slip() {
            Some(slip) => format!("Back to turn {}", review.turn(slip)),
            None => "Go back".into(),
        };
        Some(Button::new("B", label, Command::GoBack).enabled(self.first_slip().is_some()))
    }

    pub(super) fn slip_marks(&self) -> Vec<Mark> {
        let slips = self.review.iter().flat_map(|it| it.slips.iter().map(|&slip| it.mark(slip)));
        slips.chain(self.regret).collect()
    }

    fn first_slip(&self) -> Option<Slip> {
        let review = self.review.as_ref().filter(|review| self.can_return_to(review))?;
        review.slips.first().copied()
    }

    /// An item that was used on an expedition's floor is gone, and the way back with it.
    fn can_return_to(&self, review: &Review) -> bool {
        let state = |floor: &Floor| {
            (floor.turn(), floor.charges(), floor.monsters().to_vec(), floor.to_string())
        };
        let is_start = |floor| !review.is_win && state(floor) == state(&review.positions[0]);
        self.game.expedition().is_none() || self.game.floor().is_some_and(is_start)
    }
}

impl Review {
    fn turn(&self, slip: Slip) -> u32 {
        self.positions[slip.index].turn() + 1
    }

    fn mark(&self, slip: Slip) -> Mark {
        let from = self.positions[slip.index].avatar();
        mark(MarkKind::Slip, from, target(from, self.moves[slip.index]))
    }
}
