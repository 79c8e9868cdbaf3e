//! Seeks the chase that the player is likely to ask for next, so that nobody waits for it.

use byow::{Chase, Mode, Options, Seed};

use super::{App, opening::opening};
use crate::{
    host::Host,
    job::{Job, Origin, Running},
};

/// A search that has been started, with the code that it started from.
pub(super) struct Prefetch(String, Running);

impl<H: Host> App<H> {
    pub(super) fn look_ahead(&mut self) {
        let wanted = self.stack.top().likely_chase(&self.context);
        let Some(code) = wanted.and_then(|(seed, options)| lively(seed, &options)) else { return };
        if self.prefetch.as_ref().is_none_or(|prefetch| prefetch.0 != code) {
            let running =
                self.run_job(Job { origin: Origin::Search(code.clone()), keys: String::new() });
            self.prefetch = Some(Prefetch(code, running));
        }
    }

    /// Starts a job, or takes it over if it was started ahead. A host runs one at a time.
    pub(super) fn run_job(&mut self, job: Job) -> Running {
        let is_job = |prefetch: &Prefetch| matches!(&job.origin, Origin::Search(code) if *code == prefetch.0);
        let started = self.prefetch.take().filter(is_job);
        started.map_or_else(|| self.context.host.start(job), |prefetch| prefetch.1)
    }
}

/// The code to seek a lively chase from, unless the options have more than a difficulty and its size.
pub(super) fn lively(seed: Seed, options: &Options) -> Option<String> {
    let mut lively = Mode::Puzzle.relevant(options);
    let is_plain = lively == *options;
    lively.size = Chase::LIVELY_SIZE;
    (is_plain || lively == *options).then(|| opening(Mode::Chase, seed, &lively))
}
