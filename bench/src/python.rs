//! Levels in Python, beside the same ones from the library.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use anyhow::{Context, Result};
use byow::Mode;
use byow_formats::{Disk, PlanFile, Source};

use crate::{
    process::output,
    race::{each, race_by_the_clock},
    row::Row,
};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const THINGS: &str = "walkable rooms doors markers";

pub fn levels() -> Result<Vec<Row>> {
    output(Command::new(env!("CARGO")).args(["xtask", "wheel"]).current_dir(ROOT))?;
    let mut python = Command::new(format!("{ROOT}/target/python/bin/python"));
    python.arg("bench/levels.py").current_dir(ROOT).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut python = python.spawn()?;
    let mut asked = python.stdin.take().context("no pipe")?;
    let mut answers = BufReader::new(python.stdout.take().context("no pipe")?).lines();

    let planned = |path: &str| {
        let (folder, name) = path.rsplit_once('/').expect("it is in a folder");
        anyhow::Ok(PlanFile::open(name, &mut Disk::new(format!("{ROOT}/{folder}")))?.source(None)?)
    };
    let dealt = |mode, options: &str| anyhow::Ok(Source::dealt(mode, &options.parse()?)?);
    let [starter, temple] = ["crates/byow-formats/starter/dungeon.toml", "plans/temple.toml"];
    let cases = [
        ("A level of `byow new`", planned(starter)?, starter, "", 100),
        ("A level of `temple.toml`", planned(temple)?, temple, "", 100),
        ("A quest", dealt(Mode::Explore, "generator=quest")?, "", r#"{"generator":"quest"}"#, 200),
        ("A chase", dealt(Mode::Chase, "")?, "", r#"{"chase":true}"#, 50),
        ("A puzzle", dealt(Mode::Puzzle, "")?, "", r#"{"puzzle":true}"#, 10),
        ("A `rooms` world, 80x30", dealt(Mode::Explore, "")?, "", "{}", 10_000),
    ];
    let mut rows = Vec::new();
    for (work, source, plan, options, count) in cases {
        for (parts, work) in
            [("", format!("{work}, in Python")), (THINGS, format!("The same, with {THINGS}"))]
        {
            let [library, ours] = race_by_the_clock([
                &mut || each(0..count, |seed: u32| source.level(seed.into())),
                &mut || {
                    writeln!(asked, "{plan}\t{options}\t{count}\t{parts}").expect("Python reads");
                    answers
                        .next()
                        .and_then(Result::ok)
                        .map(|_| count as usize)
                        .expect("Python answers")
                },
            ]);
            rows.push(Row::growth(work, ours, ("the library", library), 1.5));
        }
    }
    drop(asked);
    python.wait()?;
    Ok(rows)
}
