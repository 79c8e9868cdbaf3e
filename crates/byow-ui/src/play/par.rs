//! Finds, between inputs, the par of a floor that came without one: a maker's map, or a level.

use byow::{Search, Verdict};

use super::{
    Play,
    adviser::{BUDGET, SLICE, is_small, search},
};

impl Play {
    pub(super) fn search_for_par(&self) -> Option<Search> {
        let lacks_par = self.game.expedition().is_none() && self.view.par(&self.game).is_none();
        self.game
            .floor()
            .filter(|floor| lacks_par && self.view.summary.has_door() && is_small(floor))?;
        Some(search(self.game.restarted().floor()?, false, BUDGET))
    }

    pub(super) fn work_on_par(&mut self) {
        let Some(verdict) = self.par_search.as_mut().and_then(|it| it.advance(SLICE)) else {
            return;
        };
        self.par_search = None;
        if let Verdict::Winnable(line) = verdict {
            self.view.found_par = Some(line.turns());
        }
    }
}
