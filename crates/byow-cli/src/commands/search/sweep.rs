//! Tests a range of seeds on many threads, and gives the matches in the order of their seeds.

use std::{
    ops::Range,
    sync::{Arc, OnceLock, mpsc},
    thread,
    time::{Duration, Instant},
};

use byow::Seed;
use rayon::{ThreadPool, prelude::*};

use super::sieve::Sieve;
use crate::interrupt::{self, Response};

/// Long enough that threads seldom wait for each other, and short enough to look live.
const BATCH_TIME: Duration = Duration::from_millis(200);
/// This is what keeps memory flat.
const LARGEST_BATCH: usize = 1 << 16;

pub struct Sweep {
    sieve: Arc<Sieve>,
    pool: ThreadPool,
    /// Every seed before these has been tested and given out.
    remaining: Range<u64>,
    batch_size: usize,
}

impl Sweep {
    /// With 0 threads, it uses every core.
    pub fn new(sieve: Sieve, seeds: Range<u64>, threads: usize) -> anyhow::Result<Sweep> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let batch_size = pool.current_num_threads();
        interrupt::respond(Response::WindUp)?;
        Ok(Sweep { sieve: Arc::new(sieve), pool, remaining: seeds, batch_size })
    }

    /// The seeds that have not been tested. After the last batch, there are some only on Ctrl-C.
    pub fn remaining(&self) -> Range<u64> {
        self.remaining.clone()
    }

    /// For each of the next few seeds in order, its line if it matches.
    pub fn next_batch(&mut self) -> Option<Vec<Option<String>>> {
        if self.remaining.is_empty() || interrupt::is_raised() {
            return None;
        }
        let Range { start, end } = self.remaining;
        let size = (end - start).min(self.batch_size as u64) as usize;
        let results: Arc<[OnceLock<Option<String>>]> = (0..size).map(|_| OnceLock::new()).collect();
        let (sieve, slots) = (Arc::clone(&self.sieve), Arc::clone(&results));
        // Small pieces, so that no thread is left with a long tail while the others idle.
        let piece = size.div_ceil(64 * self.pool.current_num_threads());
        let (began, (finish, finished)) = (Instant::now(), mpsc::channel());
        let command = thread::current();
        self.pool.spawn(move || {
            slots.par_iter().enumerate().with_max_len(piece).for_each(|(offset, slot)| {
                let seed = Seed::new(start + offset as u64).expect("the range holds only seeds");
                slot.get_or_init(|| sieve.test(seed));
            });
            finish.send(()).ok();
            command.unpark();
        });
        // One seed may take minutes, so an interrupt does not wait for those in hand.
        while finished.try_recv().is_err() && !interrupt::is_raised() {
            thread::park();
        }
        if began.elapsed() < BATCH_TIME {
            self.batch_size = (2 * self.batch_size).min(LARGEST_BATCH);
        }
        let unbroken: Vec<_> = results.iter().map_while(|slot| slot.get().cloned()).collect();
        self.remaining.start += unbroken.len() as u64;
        Some(unbroken)
    }
}
