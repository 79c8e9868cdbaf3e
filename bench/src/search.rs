//! The `search` command on more than one thread. It meets its target only if two cores are idle.

use anyhow::Result;

use crate::{process::Byow, race::race_by_the_clock, row::Row};

pub fn threads() -> Result<Vec<Row>> {
    let byow = Byow::build()?;
    let search = |threads| {
        let arguments =
            ["search", "--seeds", "0..200000", "--where", "rooms>=24", "--threads", threads];
        byow.run(&arguments).expect("the command runs");
        200_000
    };
    let [one, two] = race_by_the_clock([&mut || search("1"), &mut || search("2")]);
    Ok(vec![Row::faster("`byow search` on two threads, a seed", two, ("one thread", one), 1.8)])
}
