//! The puzzle: a small floor that is proven to take thought.
//!
//! Hardly any floor drawn at random is one. So each layout is tried with the key on every tile, and
//! with every position that play could reach as the start, which comes to thousands of floors.

mod bare_floor;
mod quick_grade;
mod spec;
mod warden;

use super::{
    chase::Chase,
    options::{OptionError, Options},
};
use crate::{
    grid::Size,
    progress::{Progress, Watch},
    random::{Purpose, Random},
    seed::Seed,
};
pub(crate) use bare_floor::BareFloor;
pub(crate) use spec::Spec;

/// Draws layouts until one holds a floor that meets the difficulty's standard. `None` if `watch`
/// stops it.
pub(crate) fn deal(
    seed: Seed,
    options: &Options,
    watch: Watch,
) -> Result<Option<Chase>, OptionError> {
    let standard = options.difficulty.standard(options.rules);
    let tables = &options.rules.tables().puzzle;
    let most = tables.attempts;
    for attempt in 0..most {
        if watch(Progress::Dealing { attempt: attempt + 1, most }).is_break() {
            return Ok(None);
        }
        // Each difficulty has streams of its own, so that a seed's three puzzles are unrelated.
        let stream = (options.difficulty as u64) << 32 | u64::from(attempt);
        let random = &mut Random::derived(seed, Purpose::PuzzleAttempt, stream);
        let is_early = attempt < tables.varied_attempts;
        let casts = if is_early { standard.casts } else { &standard.casts[..tables.quick_casts] };
        let cast = random.pick(casts).expect("a standard has casts");
        let mut layouts = (0..cast.layouts).filter_map(|_| BareFloor::draw(cast, random));
        let spec = Spec { rules: options.rules, standard, cast };
        if let Some(puzzle) = layouts.find_map(|layout| spec.best(&layout, 1, |_| true)) {
            return Ok(Some(puzzle));
        }
    }
    Err(OptionError::new("difficulty", format!("seed {seed} has no puzzle in {most} attempts")))
}

pub(crate) fn largest_size(options: &Options) -> Size {
    let casts = options.difficulty.standard(options.rules).casts;
    let side = casts.iter().map(|cast| cast.side).max().unwrap_or(0);
    Size::new(side, side)
}
