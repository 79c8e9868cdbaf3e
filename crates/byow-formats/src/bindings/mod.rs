//! What the packages for Python and JavaScript share. It is not a stable API.
//!
//! Each takes the command's options by name and gives the command's JSON, so a package only converts values.

mod drawing;
mod export;
mod fault;
mod given;
mod layers;
mod made;
mod supply;
mod tilemap;

use byow::{PoolConfig, RunMap};
pub use drawing::Drawing;
pub use export::Export;
pub use fault::Fault;
pub use given::Given;
pub use made::{Made, game_of, moves_of};
pub use supply::Supply;

use crate::run_map;
pub use crate::{
    json::{room_of_marker, shape_of},
    names::piece as piece_name,
    tiled::facing_name,
};

/// What `byow run-map` prints in the format `text`, `json` or `svg`.
pub fn run_map(seed: &str, nodes: i64, weights: &[i64], format: &str) -> Result<String, Fault> {
    let four = |_| Fault::new("weights are four numbers: for combat, event, shop and elite");
    let config = PoolConfig::new(nodes, weights.try_into().map_err(four)?)?;
    let (map, mut file) = (RunMap::generate(&config.with_seed(seed.trim().parse()?))?, Vec::new());
    match format {
        "json" => run_map::write_json(&map, &mut file)?,
        "svg" => run_map::write_svg(&map, &mut file)?,
        _ => run_map::write_text(&map, &mut file)?,
    }
    Ok(String::from_utf8(file)?)
}
