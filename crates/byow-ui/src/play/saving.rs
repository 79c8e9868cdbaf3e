//! When a game in play is saved, and when its result is recorded.

use std::mem;

use byow::{Action, Chase, Status, words::capitalized};

use super::{DailyTracker, Play, ending};
use crate::{
    context::Context,
    daily::Day,
    host::Host,
    saves::{self, Marks},
    scene::Tone,
    watched,
};

impl Play {
    pub fn marks(&self) -> Marks {
        let has_report = self.game.expedition().is_some_and(|run| run.report().is_some());
        Marks { is_helped: self.helped, is_read: has_report && !self.view.reporting }
    }

    /// Sees that the store holds the game, whatever another copy of byow has done to its save.
    pub fn save(&mut self, host: &mut dyn Host) -> Result<(), String> {
        if let Some(stored) = self.stored.as_ref().filter(|_| !self.unsaved) {
            self.unsaved = saves::read(host, &stored.name).as_ref() != Ok(stored);
        }
        self.save_changes(host)
    }

    /// Saves the game if it has changed. One with no moves would only hide the real ones, and
    /// so would a lesson.
    pub fn save_changes(&mut self, host: &mut dyn Host) -> Result<(), String> {
        let is_wanted = self.is_kept || !saves::is_unplayed(self.game.log());
        if self.unsaved && is_wanted && self.view.lesson.is_none() {
            self.stored = Some(saves::write(host, &self.game, self.marks(), self.stored.as_ref())?);
            self.unsaved = false;
        }
        Ok(())
    }

    /// What follows any input.
    pub fn settle(&mut self, context: &mut Context) -> Result<(), String> {
        // Once for each change, so that a store that fails is not tried on every tick.
        if !mem::take(&mut self.just_changed) {
            return Ok(());
        }
        if self.hints_give_it_away() {
            watched::add(context, &self.game);
        }
        let is_over = self.game.status() != Status::Playing;
        if is_over && self.standing.is_none() {
            let standing = self.recall(context).and_then(|()| ending::standing(self, context));
            let complaint = |error: String| vec![Tone::Danger.of(capitalized(&error))];
            self.standing = Some(standing.unwrap_or_else(complaint));
        }
        let recorded = self.record_progress(context);
        if context.setup.autosave || (self.is_fresh && (is_over || self.view.reporting)) {
            self.save_changes(&mut context.host).map_err(|error| format!("not saved: {error}"))?;
        }
        recorded.map_err(|error| format!("not recorded: {error}"))
    }

    /// The player is shown the solution.
    pub fn give_away(&mut self, context: &mut Context) {
        watched::add(context, &self.game);
        self.just_changed = true;
    }

    /// Whether it holds a link's moves in a daily whose result they would make assisted.
    pub fn is_borrowed(&self) -> bool {
        self.helped
            && !self.is_fresh
            && self.tracker.as_ref().is_some_and(DailyTracker::is_at_stake)
    }

    /// Whether its result is the player's: it ended here, or in a save of their own, when the store
    /// may have had no room for the record.
    pub(super) fn is_own(&self) -> bool {
        self.is_fresh || (self.stored.is_some() && !self.helped)
    }

    fn record_progress(&mut self, context: &mut Context) -> Result<(), String> {
        let (status, is_own) = (self.game.status(), self.is_own());
        let Some(tracker) = &mut self.tracker else {
            let won = self.view.lesson.filter(|_| status == Status::Won);
            return won.map_or(Ok(()), |lesson| lesson.record_win(context));
        };
        // Opening a link that has moves is no help until the player goes on from them.
        let is_spoiled = status == Status::Caught && watched::has(context, &self.game) == Ok(true);
        if is_own && (self.game.assisted() || self.helped || is_spoiled) {
            tracker.note_help();
        }
        if let Some(floor) = self.game.floor().filter(|_| is_own && status == Status::Won) {
            let saves = if self.is_fresh { Vec::new() } else { context.host.saves()? };
            let save =
                self.stored.as_ref().and_then(|own| saves.iter().find(|it| it.name == own.name));
            let time = save.map_or_else(|| context.host.local_time(), |save| save.local_time);
            tracker.note_win(floor.turn(), Day::at(time)?);
        }
        tracker.settle(context)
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
    fn recall(&mut self, context: &mut Context) -> Result<(), String> {
        self.helped |= self.is_fresh && watched::has(context, &self.game)?;
        Ok(())
    }
}
