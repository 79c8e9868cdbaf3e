//! Reads a map in any format and lists what is wrong with it.
//!
//! `cargo run -p byow-formats --example check_a_file -- FILE`

use std::{env, fs};

use byow::SolveOptions;
use byow_formats::{Level, Map};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = fs::read(env::args_os().nth(1).ok_or("name a map file")?)?;
    let level = Level::from(Map::read(&bytes)?);
    let findings = level.check(SolveOptions::default())?;
    for finding in &findings.listed {
        println!("{}: {finding}", level.map().place(finding.at));
    }
    println!("{} faults", findings.faults);
    Ok(())
}
