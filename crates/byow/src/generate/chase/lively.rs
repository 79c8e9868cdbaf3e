//! Choosing a seed whose chase takes thought more than once, and late as well as early.
//!
//! The conditions are no part of the rules: they choose among seeds, and change no seed's floor.

use std::ops::ControlFlow;

use super::Chase;
use crate::{
    generate::options::{OptionError, Options},
    grid::Size,
    progress::{Progress, Watch},
    seed::Seed,
};

/// Of all seeds together, since with some options each seed takes all the attempts that it may.
const MOST_ATTEMPTS: u32 = 5_000;
/// It comes free with the deal, and spares most floors a grade.
const LEAST_DETOUR: u32 = 8;
const LEAST_DECISIONS: usize = 4;
const LEAST_BURSTS: u32 = 2;
const MOST_TAIL_PERCENT: u32 = 40;
const MOST_DIG_SAVING_PERCENT: u32 = 20;

/// The first condition that a floor fails. They are tested in this order, the cheapest first, and
/// the later is the lesser flaw.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Flaw {
    ShortDetour,
    FewDecisions,
    FewBursts,
    LongTail,
    IdleMonster,
    Shortcut,
}

impl Chase {
    /// The size that [`Chase::find_lively`] is tuned for. It fits whole in a terminal of 80x24 and on a phone.
    pub const LIVELY_SIZE: Size = Size::new(17, 11);

    /// The first seed at or after `from` whose chase is lively, as `docs/reference/rules.md` defines that.
    /// Zero follows the largest seed. After 5,000 attempts at a floor in all, it settles for the first that
    /// came closest.
    ///
    /// `watch` is called before each attempt; if it breaks, the result is `None`. It fails if the options
    /// are impossible, or if no seed that it tried has a floor.
    pub fn find_lively(
        from: Seed,
        options: &Options,
        watch: Watch,
    ) -> Result<Option<Seed>, OptionError> {
        super::blueprint(options)?;
        let (mut seed, mut attempt) = (from, 0);
        let (mut closest, mut least_flaw) = (Ok(from), None);
        loop {
            let dealt = Chase::deal_watched(seed, options, &mut |_| {
                attempt += 1;
                if attempt > MOST_ATTEMPTS {
                    return ControlFlow::Break(());
                }
                watch(Progress::Dealing { attempt, most: MOST_ATTEMPTS })
            });
            match dealt {
                Ok(Some(chase)) => match chase.flaw() {
                    None => return Ok(Some(seed)),
                    flaw if flaw > least_flaw => (closest, least_flaw) = (Ok(seed), flaw),
                    Some(_) => {}
                },
                Ok(None) if attempt > MOST_ATTEMPTS => return closest.map(Some),
                Ok(None) => return Ok(None),
                Err(error) if seed == from => closest = Err(error),
                Err(_) => {}
            }
            seed = Seed::new(seed.get() + 1).unwrap_or(Seed::from(0));
        }
    }

    fn flaw(&self) -> Option<Flaw> {
        let par = self.par();
        if par - self.bare_distance < LEAST_DETOUR {
            return Some(Flaw::ShortDetour);
        }
        let grade = self.floor.grade_decisions(&self.solution);
        if grade.decisions().len() < LEAST_DECISIONS {
            Some(Flaw::FewDecisions)
        } else if grade.bursts() < LEAST_BURSTS {
            Some(Flaw::FewBursts)
        } else if grade.tail() * 100 > par * MOST_TAIL_PERCENT {
            Some(Flaw::LongTail)
        } else if self.floor.has_idle_monster(par) {
            Some(Flaw::IdleMonster)
        } else {
            let most_saved = par * MOST_DIG_SAVING_PERCENT / 100;
            self.floor.can_be_dug_in(par - most_saved - 1).then_some(Flaw::Shortcut)
        }
    }
}
