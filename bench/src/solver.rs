//! Proving floors.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use byow::{
    Chase, Dealer, Difficulty, Floor, Mode, Move, Options, Seed, SolveOptions, Status, Tile,
};
use rustc_hash::FxHashSet;

use crate::{
    memory,
    race::{each, percentile, race, timed},
    row::{Row, bytes, time},
};

/// Breadth-first search over the step function, with no wall broken.
fn plain_par(start: &Floor) -> Option<u32> {
    let (mut seen, mut frontier, mut scratch) =
        (FxHashSet::default(), vec![start.clone()], start.clone());
    while !frontier.is_empty() {
        for floor in std::mem::take(&mut frontier) {
            for step in Move::ALL {
                if matches!(step, Move::Go(way) if floor.tile(floor.avatar().step(way)) == Tile::Wall)
                {
                    continue;
                }
                // The scratch floor keeps the distances that its pursuer has worked out.
                scratch.clone_from(&floor);
                match scratch.step(step).map(|()| scratch.status()) {
                    Ok(Status::Won) => return Some(scratch.turn()),
                    Ok(Status::Playing) => {
                        let (pursuer, phase) =
                            (scratch.monsters()[0].at(), scratch.turns_until_rest());
                        if seen.insert((scratch.avatar(), pursuer, scratch.has_key(), phase)) {
                            frontier.push(scratch.clone());
                        }
                    }
                    Ok(Status::Caught) | Err(_) => {}
                }
            }
        }
    }
    None
}

pub fn par() -> Result<Vec<Row>> {
    let mut floors = Vec::new();
    for seed in 0..5 {
        let chase = Chase::deal(seed.into(), &Options::default())?;
        // A new floor, so that nothing is left over from dealing it.
        let floor = Floor::new(chase.world().clone(), chase.floor().rest())?;
        ensure!(plain_par(&floor) == Some(chase.par()), "pars differ on seed {seed}");
        floors.push(floor);
    }
    let [ours, plain] =
        race([&mut || each(&floors, |floor| floor.solve(SolveOptions::default())), &mut || {
            each(&floors, plain_par)
        }]);
    Ok(vec![Row::faster("Par of a normal floor", ours, ("breadth-first search", plain), 20.0)])
}

/// The seconds that each of the first `floors` seeds takes to deal.
pub fn deal_times(mode: Mode, floors: u32, difficulty: &str) -> Result<Vec<f64>> {
    let dealer = Dealer::new(mode, &format!("difficulty={difficulty}").parse()?)?;
    let deal = |seed: u32| timed(|| dealer.deal(seed.into()));
    (0..floors).map(deal).map(|(deal, seconds)| Ok(deal.map(|_| seconds)?)).collect()
}

pub fn normal_floors() -> Result<Vec<Row>> {
    let median = percentile(deal_times(Mode::Chase, 1_000, "normal")?, 50);
    Ok(vec![Row::within("A proven normal floor, median of 1,000", median, 5e-3, time)])
}

pub fn lively_chases() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for &difficulty in Difficulty::ALL {
        let mut options = Options::default();
        (options.size, options.difficulty) = (Chase::LIVELY_SIZE, difficulty);
        let mut times = Vec::new();
        // Far apart, so that no two searches try the same seed.
        for from in (0..300).map(|index| Seed::from(index * 10_000)) {
            let (found, seconds) =
                timed(|| Chase::find_lively(from, &options, &mut |_| ControlFlow::Continue(())));
            times.push(found.map(|_| seconds)?);
        }
        let name = format!("Finding a lively {} chase, median of 300", difficulty.name());
        rows.push(Row::within(name, percentile(times.clone(), 50), 150e-3, time));
        rows.push(Row::within("The same, 95th percentile", percentile(times, 95), 600e-3, time));
    }
    Ok(rows)
}

pub fn normal_puzzles() -> Result<Vec<Row>> {
    let median = percentile(deal_times(Mode::Puzzle, 1_000, "normal")?, 50);
    Ok(vec![Row::within("A normal puzzle, median of 1,000", median, 50e-3, time)])
}

pub fn worst_puzzles() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for difficulty in ["easy", "normal", "hard"] {
        let worst = memory::measure(&format!("puzzles:{difficulty}"))?;
        let name = format!("The worst of 10,000 {difficulty} puzzles");
        rows.push(Row::within(&name, worst.seconds, 1.0, time));
        rows.push(Row::within("The same, peak memory", worst.bytes, f64::from(64 << 20), bytes));
    }
    Ok(rows)
}

pub fn hard_floors() -> Result<Vec<Row>> {
    let worst = memory::measure("hard-floors:10000")?;
    Ok(vec![
        Row::within("A proven hard floor, worst of 10,000", worst.seconds, 1.0, time),
        Row::within("The same, peak memory", worst.bytes, f64::from(256 << 20), bytes),
    ])
}
