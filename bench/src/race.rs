//! Timing on a machine that may be doing other things.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

const LEAST_ROUNDS: u32 = 5;
const LEAST_TIME: Duration = Duration::from_secs(3);

/// Does the same batch of work every time, and returns how many units that is.
type Entrant<'a> = &'a mut dyn FnMut() -> usize;

/// Runs the entrants in turn, round after round. Gives the processor seconds a unit of each one's
/// best round.
pub fn race<const N: usize>(entrants: [Entrant; N]) -> [f64; N] {
    best_rounds(entrants, |entrant| timed(entrant))
}

/// As [`race`], in elapsed seconds, for work that other processes do.
pub fn race_by_the_clock<const N: usize>(entrants: [Entrant; N]) -> [f64; N] {
    best_rounds(entrants, |entrant| {
        let start = Instant::now();
        (entrant(), start.elapsed().as_secs_f64())
    })
}

fn best_rounds<const N: usize>(
    mut entrants: [Entrant; N],
    time: fn(Entrant) -> (usize, f64),
) -> [f64; N] {
    let (mut best, mut rounds, start) = ([f64::INFINITY; N], 0, Instant::now());
    while rounds < LEAST_ROUNDS || start.elapsed() < LEAST_TIME {
        for (best, entrant) in best.iter_mut().zip(&mut entrants) {
            let (units, seconds) = time(entrant);
            *best = best.min(seconds / units as f64);
        }
        rounds += 1;
    }
    best
}

/// The result of some work, and the processor seconds that it took on this thread.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// A batch of one unit for each input. The optimizer cannot drop the results.
pub fn each<I, T>(inputs: impl IntoIterator<Item = I>, work: impl FnMut(I) -> T) -> usize {
    inputs.into_iter().map(work).map(std::hint::black_box).fold(0, |units, _| units + 1)
}

/// The time that `percent` of the times do not exceed.
pub fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() * percent).div_ceil(100) - 1]
}
