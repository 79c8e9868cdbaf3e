//! Checks a map drawn by hand, and finds its par for pursuers that rest more and less often.
//!
//! `cargo run -p byow --example prove_a_map`

use byow::{Floor, SolveOptions, Verdict, World};

const MAP: [&str; 7] = [
    "###############",
    "#@....#......k#",
    "#.###.#.#####.#",
    "#.###...#####.#",
    "#.....#.......#",
    "#####.#####P###",
    "    #+#   ###  ",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let world = World::from_rows(&MAP)?;
    for finding in world.check(5, SolveOptions::default()).listed {
        println!("({}, {}): {finding}", finding.at.x, finding.at.y);
    }
    for rest in [2, 3, 5, 0] {
        match Floor::new(world.clone(), rest)?.solve(SolveOptions::default()) {
            Verdict::Winnable(line) => {
                println!("rest {rest}: par {}, {}", line.turns(), line.keys())
            }
            Verdict::Unwinnable => println!("rest {rest}: unwinnable"),
            Verdict::Unknown => println!("rest {rest}: unknown"),
        }
    }
    Ok(())
}
