//! Peak memory, measured in a fresh process so that earlier work does not count.

use std::{hint::black_box, process::Command};

use anyhow::{Context, Result, bail};
use byow::{Blueprint, Chase, Seed};

use crate::{process, solver};

/// Makes this program run one job, and print how many bytes it took.
pub const FLAG: &str = "--peak-memory";

/// The bytes that a job adds to the resident set at its peak. See [`report`] for the jobs.
pub fn peak(job: &str) -> Result<f64> {
    Ok(process::output(Command::new(std::env::current_exe()?).args([FLAG, job]))?.trim().parse()?)
}

pub fn report(job: &str) -> Result<()> {
    let before = high_water_mark()?;
    match job.split_once(':') {
        Some(("world", options)) => {
            drop(black_box(Blueprint::new(&options.parse()?)?.generate(Seed::from(0))))
        }
        Some(("floors", options)) => {
            for seed in 0..solver::FLOORS {
                black_box(Chase::deal(seed.into(), &options.parse()?)?);
            }
        }
        _ => bail!("unknown job `{job}`"),
    }
    println!("{}", high_water_mark()? - before);
    Ok(())
}

fn high_water_mark() -> Result<u64> {
    let status =
        std::fs::read_to_string("/proc/self/status").context("measuring memory needs Linux")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse::<u64>()? * 1024)
}
