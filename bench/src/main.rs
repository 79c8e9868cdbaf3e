//! Times byow beside its peers, and prints the figures for docs/reference/figures.md.
//!
//! `cargo xtask bench [WORD...]` runs the benchmarks whose
//! names contain one of the words, or all of them. It needs Linux, `java` and Python.

mod games;
mod generators;
mod limits;
mod memory;
mod paths;
mod plans;
mod process;
mod python;
mod race;
mod row;
mod screens;
mod search;
mod solver;

use anyhow::{Result, bail};
use byow::{Blueprint, Generator, Options, Size};

use crate::row::Row;

const SMALL: Size = Size::new(80, 30);
const LARGE: Size = Size::new(1024, 1024);
/// Those that fill a grid of any size, as a quest does not.
const FILLING: [Generator; 3] = [Generator::Rooms, Generator::Split, Generator::Caves];

type Benchmark = (&'static str, fn() -> Result<Vec<Row>>);

const BENCHMARKS: &[Benchmark] = &[
    ("rooms-java", generators::rooms_beside_java),
    ("rooms-peers", generators::rooms_beside_peers),
    ("split", generators::split),
    ("caves", generators::caves),
    ("plans", plans::plans),
    ("python", python::levels),
    ("limits", limits::limits),
    ("path", paths::shortest_path),
    ("distances", paths::distance_field),
    ("sight", paths::sight),
    ("par", solver::par),
    ("normal-floors", solver::normal_floors),
    ("hard-floors", solver::hard_floors),
    ("lively-chases", solver::lively_chases),
    ("normal-puzzles", solver::normal_puzzles),
    ("worst-puzzles", solver::worst_puzzles),
    ("search", search::threads),
    ("growth", generators::growth),
    ("growth-command", generators::growth_of_the_command),
    ("run-map", games::run_map),
    ("load", games::load),
    ("expedition", games::expedition),
    ("frame", screens::frame),
    ("undo-hint", screens::undo_and_hint),
];

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, job] = &words[..]
        && flag == memory::FLAG
    {
        return memory::report(job);
    }
    let names: Vec<_> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
    if let Some(word) = words.iter().find(|word| !names.iter().any(|name| name.contains(*word))) {
        bail!("no benchmark has `{word}` in its name; they are {}", names.join(", "));
    }

    println!("{}", Row::HEADING);
    for (name, benchmark) in BENCHMARKS {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            benchmark()?.iter().for_each(|row| println!("{row}"));
        }
    }
    Ok(())
}

fn blueprint(generator: Generator, size: Size) -> Blueprint {
    let mut options = Options::default();
    (options.generator, options.size) = (Some(generator), size);
    Blueprint::new(&options).expect("a size within the limits")
}
