//! Tests a range of seeds on many threads, and gives the matches in the order of their seeds.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use byow::Seed;
use rayon::{ThreadPool, prelude::*};

use super::sieve::Sieve;
use crate::interrupt::Interrupt;

/// Long enough that threads seldom wait for each other, and short enough to look live.
const BATCH_TIME: Duration = Duration::from_millis(200);
/// This is what keeps memory flat.
const LARGEST_BATCH: usize = 1 << 16;

pub struct Sweep<'a> {
    sieve: &'a Sieve,
    pool: ThreadPool,
    interrupt: Interrupt,
    /// Every seed before these has been tested and given out.
    remaining: Range<u64>,
    batch_size: usize,
}

impl<'a> Sweep<'a> {
    /// With 0 threads, it uses every core.
    pub fn new(sieve: &'a Sieve, seeds: Range<u64>, threads: usize) -> anyhow::Result<Sweep<'a>> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let batch_size = pool.current_num_threads();
        Ok(Sweep { sieve, pool, interrupt: Interrupt::watch()?, remaining: seeds, batch_size })
    }

    /// The seeds that have not been tested. After the last batch, there are some only on Ctrl-C.
    pub fn remaining(&self) -> Range<u64> {
        self.remaining.clone()
    }

    /// For each of the next few seeds in order, its line if it matches.
    pub fn next_batch(&mut self) -> Option<Vec<Option<String>>> {
        if self.remaining.is_empty() || self.interrupt.is_raised() {
            return None;
        }
        let Range { start, end } = self.remaining;
        let size = (end - start).min(self.batch_size as u64) as usize;
        let test = |offset: usize| {
            let seed = Seed::new(start + offset as u64).expect("the range holds only seeds");
            (!self.interrupt.is_raised()).then(|| self.sieve.test(seed))
        };
        // Small pieces, so that no thread is left with a long tail while the others idle.
        let piece = size.div_ceil(64 * self.pool.current_num_threads());
        let began = Instant::now();
        let results: Vec<_> =
            self.pool.install(|| (0..size).into_par_iter().with_max_len(piece).map(test).collect());
        if began.elapsed() < BATCH_TIME {
            self.batch_size = (2 * self.batch_size).min(LARGEST_BATCH);
        }
        let unbroken: Vec<_> = results.into_iter().map_while(|result| result).collect();
        self.remaining.start += unbroken.len() as u64;
        Some(unbroken)
    }
}
