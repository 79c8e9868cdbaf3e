//! Makes a run map under a constraint of its own, and walks it, taking an elite whenever it can.
//!
//! `cargo run -p byow --example walk_a_run_map`

use byow::{NodeKind, PoolConfig, RunMap, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let shops_on_even_layers = |kind, layer: u32| kind != NodeKind::Shop || layer.is_multiple_of(2);
    let config = PoolConfig::new(30, [5, 2, 1, 2])?
        .with_seed(Seed::from(7))
        .with_constraint(shops_on_even_layers);
    let mut map = RunMap::generate(&config)?;

    while let Some(id) =
        map.available().into_iter().max_by_key(|&id| map[id].kind == NodeKind::Elite)
    {
        map.enter(id)?;
        println!("layer {}: {}", map[id].layer, map[id].kind.name());
        map.complete()?;
    }
    Ok(())
}
