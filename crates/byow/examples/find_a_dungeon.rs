//! Finds the first world with many rooms and a long walk across it, and marks the way from the
//! avatar to the farthest tile.
//!
//! `cargo run -p byow --example find_a_dungeon`

use byow::{Blueprint, Measure, Options, Pathfinder, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let blueprint = Blueprint::new(&Options::default())?;
    let (seed, world) = (0..100_000)
        .map(|seed| (seed, blueprint.generate(Seed::from(seed))))
        .filter(|(_, world)| world.rooms().len() >= 22)
        .find(|(_, world)| Measure::LongestPath.of_world(world) >= Some(140.0))
        .ok_or("no such world")?;

    let start = world.avatar().ok_or("no avatar")?;
    let mut pathfinder = Pathfinder::new(&world);
    let farthest = pathfinder.distances(start).iter().max_by_key(|&(_, steps)| steps);
    let (goal, steps) = farthest.ok_or("no floor")?;

    let mut rows: Vec<Vec<char>> =
        world.to_string().lines().map(|row| row.chars().collect()).collect();
    for at in pathfinder.shortest_path(start, goal).into_iter().flatten().skip(1) {
        rows[at.y as usize][at.x as usize] = 'o';
    }
    println!("seed {seed}: {} rooms, and {steps} steps to the farthest tile", world.rooms().len());
    rows.into_iter().for_each(|row| println!("{}", String::from_iter(row)));
    Ok(())
}
