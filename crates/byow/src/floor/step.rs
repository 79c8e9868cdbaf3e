//! The step function, and the avatar's half of it. Play, undo, hints and the solver all call it.

use super::{Event, Floor, Move, Refusal, Status, crossing::Crossing};
use crate::{
    grid::{Direction, Point},
    rules::Relic,
    world::{Mover, Piece, Toll},
};

impl Floor {
    /// Takes a turn: the avatar moves or waits, and then the monsters move.
    ///
    /// A refused move changes nothing.
    pub fn step(&mut self, step: Move) -> Result<(), Refusal> {
        self.move_avatar(step)?;
        self.move_monsters(step);
        Ok(())
    }

    pub(crate) fn move_avatar(&mut self, step: Move) -> Result<(), Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::Over);
        }
        let allowed = step.direction().map(|way| Ok((way, self.allow(way)?))).transpose()?;
        self.events.clear();
        self.state.turn = self.state.turn.wrapping_add(1);
        if let Some((direction, crossing)) = allowed {
            self.walk(direction, crossing);
        }
        Ok(())
    }

    /// How the avatar gets about.
    pub(crate) fn mover(&self) -> Mover {
        if self.is_ready(Relic::Boots) { Mover::WingedAvatar } else { Mover::Avatar }
    }

    fn allow(&self, direction: Direction) -> Result<Crossing, Refusal> {
        let to = self.avatar().step(direction);
        let crossing = self.crossing(to, direction, self.mover())?;
        self.can_pay(crossing.toll, to)?;
        if self.monster_at(to).is_some() && !self.can_shove(to, direction) {
            Err(Refusal::Occupied)
        } else if crossing.landing != to && self.monster_at(crossing.landing).is_some() {
            Err(Refusal::TwinOccupied)
        } else {
            Ok(crossing)
        }
    }

    fn walk(&mut self, direction: Direction, Crossing { toll, landing }: Crossing) {
        let from = self.avatar();
        let to = from.step(direction);
        if let Some(index) = self.monster_at(to) {
            self.shove(index, direction);
        }
        match toll {
            Toll::Charge => {
                self.state.charges -= 1;
                self.state.opened.insert(to);
                self.events.push(Event::Dug { at: to });
            }
            Toll::Key => {
                self.state.opened.insert(self.wide_locks().first(to));
                self.events.push(Event::Unlocked { at: to });
            }
            Toll::Free | Toll::Exit => {}
        }
        self.state.avatar = landing;
        self.events.push(Event::Moved { from, to });
        if toll == Toll::Exit {
            self.state.status = Status::Won;
            self.events.push(Event::Won);
        } else if landing != to {
            self.events.push(Event::Teleported { from: to, to: landing });
        }
        self.gather();
    }

    /// Picks up what the avatar has arrived on.
    pub(super) fn gather(&mut self) {
        self.take(self.avatar());
        if self.state.relics.contains(Relic::Lodestone) {
            for at in self.avatar().surroundings() {
                if matches!(self.fixture(at), Some(Piece::Gold | Piece::Key)) {
                    self.take(at);
                }
            }
        }
    }

    fn take(&mut self, at: Point) {
        let Some(piece) = self.fixture(at) else { return };
        match piece {
            Piece::Key => self.state.has_key = true,
            Piece::PowerUp => self.state.charges += self.tables().charges,
            Piece::Gold | Piece::LockKey => {}
            _ => return,
        }
        self.state.taken.insert(at);
        self.events.push(Event::Took { at, piece });
    }
}
