//! When a game in play is saved, and when its result is recorded.

use std::mem;

use byow::{Action, Chase, Status};

use super::{Play, ending};
use crate::{host::Host, saves, scene::Tone, watched::Watched, words::capitalized};

impl Play {
    /// Asks that the game be saved even if it has no moves.
    pub fn keep(&mut self) {
        self.is_kept = true;
    }

    /// Saves the game if it has changed. One with no moves would only hide the real ones, and
    /// so would a lesson.
    pub fn save(&mut self, host: &mut dyn Host) -> Result<(), String> {
        let is_wanted = self.is_kept || !saves::is_unplayed(self.game.log());
        if self.unsaved && is_wanted && self.view.lesson.is_none() {
            self.stored = Some(saves::write(host, &self.game, self.helped, self.stored.as_ref())?);
            self.unsaved = false;
        }
        Ok(())
    }

    /// What follows any input.
    pub fn settle(
        &mut self,
        host: &mut dyn Host,
        watched: &mut Watched,
        autosave: bool,
    ) -> Result<(), String> {
        if self.just_changed && self.hints_give_it_away() {
            watched.add(host, &self.game);
        }
        let is_over = self.game.status() != Status::Playing;
        if is_over && self.standing.is_none() {
            let standing = self.recall(host, watched).and_then(|()| ending::standing(self, host));
            let complaint = |error: String| vec![Tone::Danger.of(capitalized(&error))];
            self.standing = Some(standing.unwrap_or_else(complaint));
        }
        // Once for each change, so that a store that fails is not tried on every tick.
        if !mem::take(&mut self.just_changed) {
            return Ok(());
        }
        let is_milestone = self.is_fresh && (is_over || self.view.reporting);
        let saved = if autosave || is_milestone { self.save(host) } else { Ok(()) };
        let recorded = self.record_progress(host).map_err(|error| format!("not recorded: {error}"));
        saved.map_err(|error| format!("not saved: {error}")).and(recorded)
    }

    fn record_progress(&mut self, host: &mut dyn Host) -> Result<(), String> {
        // Opening a link that has moves is no help until the player goes on from them.
        let assisted = self.is_fresh && (self.game.assisted() || self.helped);
        match (&mut self.diary, self.view.lesson) {
            (Some(diary), _) => {
                diary.settle(host, self.game.floor().filter(|_| self.is_fresh), assisted)
            }
            (_, Some(lesson)) if self.game.status() == Status::Won => lesson.record_win(host),
            _ => Ok(()),
        }
    }

    /// Whether the hint just asked for brings the moves shown to more than half of par.
    fn hints_give_it_away(&self) -> bool {
        let log = self.game.log();
        // Asking again without moving shows nothing new.
        let hints = || log.chunk_by(PartialEq::eq).filter(|run| run[0] == Action::Hint).count();
        let is_most_of = |par| 2 * hints() * self.hint_moves() > par as usize;
        log.last() == Some(&Action::Hint)
            && self.game.chase().map(Chase::par).is_some_and(is_most_of)
    }

    /// Watching the solution after a game has ended does not change how it was played.
    fn recall(&mut self, host: &mut dyn Host, watched: &Watched) -> Result<(), String> {
        self.helped |= self.is_fresh && watched.has(host, &self.game)?;
        Ok(())
    }
}
