//! The question before a step breaks a wall.

use byow::{Action, Floor, Move, Tile};

use super::{Play, adviser::Advice};
use crate::{view::board::target, words::move_name};

impl Play {
    /// A step that may be a stray one. It asks before it breaks a wall, unless a hint says to.
    pub fn step(&mut self, step: Move) {
        let is_hinted = matches!(self.adviser.advice(), Advice::Moves { next, .. } if next.first() == Some(&step));
        if is_hinted || !self.ask_to_dig(step) {
            self.act(Action::Move(step));
        }
    }

    /// Says whether the move would break a wall, and if so asks.
    pub(super) fn ask_to_dig(&mut self, step: Move) -> bool {
        let floor = self.game.floor().filter(|floor| self.is_open() && digs(floor, step));
        let Some(floor) = floor else { return false };
        let question = format!(
            "Break this wall? Go {} again to spend a charge. You have {}.",
            move_name(step),
            floor.charges()
        );
        self.view.tile = Some(target(floor.avatar(), step));
        (self.asked_dig, self.remark, self.is_peeking) = (Some(step), Some(question), false);
        self.offers += 1;
        true
    }
}

pub(super) fn digs(floor: &Floor, step: Move) -> bool {
    floor.tile(target(floor.avatar(), step)) == Tile::Wall && floor.preview(step).is_ok()
}
