//! Peak memory, measured in a fresh process so that earlier work does not count.

use std::process::Command;

use anyhow::{Context, Result, bail};
use byow::{Blueprint, Mode, Seed};

use crate::{
    games, limits, process,
    race::{percentile, timed},
    solver,
};

/// Makes this program run one job, and print what it cost.
pub const FLAG: &str = "--measure-job";

#[derive(Clone)]
pub struct Cost {
    /// What the job adds to the resident set at its peak.
    pub bytes: f64,
    /// The longest that one of its steps takes.
    pub seconds: f64,
}

/// See [`report`] for the jobs.
pub fn measure(job: &str) -> Result<Cost> {
    let report = process::output(Command::new(std::env::current_exe()?).args([FLAG, job]))?;
    let (bytes, seconds) = report.trim().split_once(' ').context("expected two numbers")?;
    Ok(Cost { bytes: bytes.parse()?, seconds: seconds.parse()? })
}

pub fn report(job: &str) -> Result<()> {
    let before = high_water_mark()?;
    let seconds = match job.split_once(':') {
        Some(("world", options)) => {
            let blueprint = Blueprint::new(&options.parse()?)?;
            timed(|| blueprint.generate(Seed::from(0))).1
        }
        Some(("hard-floors", count)) => {
            percentile(solver::deal_times(Mode::Chase, count.parse()?, "hard")?, 100)
        }
        Some(("puzzles", difficulty)) => {
            percentile(solver::deal_times(Mode::Puzzle, 10_000, difficulty)?, 100)
        }
        Some(("run-map", nodes)) => {
            let nodes = nodes.parse()?;
            timed(|| games::make_run_map(nodes)).1
        }
        Some(("chain", rooms)) => limits::chain(rooms.parse()?)?,
        Some(("refusal", index)) => limits::refusal(index.parse()?)?,
        _ => bail!("unknown job `{job}`"),
    };
    println!("{} {seconds}", high_water_mark()? - before);
    Ok(())
}

fn high_water_mark() -> Result<u64> {
    let status =
        std::fs::read_to_string("/proc/self/status").context("measuring memory needs Linux")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse::<u64>()? * 1024)
}
