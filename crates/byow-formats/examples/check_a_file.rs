//! Reads a map in any format and lists what is wrong with it.
//!
//! `cargo run -p byow-formats --example check_a_file -- FILE`

use std::{env, fs};

use byow::{Options, SolveOptions};
use byow_formats::Map;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let map = Map::read(&fs::read(env::args_os().nth(1).ok_or("name a map file")?)?)?;
    let rest = map.rest.unwrap_or(Options::default().chase_rest());
    let findings = map.world.check(rest, SolveOptions::default());
    for finding in &findings.listed {
        println!("{}: {finding}", map.place(finding.at));
    }
    println!("{} faults", findings.faults);
    Ok(())
}
