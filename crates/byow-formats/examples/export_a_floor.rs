//! Deals a chase floor and writes it into a folder in every format.
//!
//! `cargo run -p byow-formats --example export_a_floor -- FOLDER`

use std::{env, fs, path::PathBuf};

use byow::{Chase, Options, Seed};
use byow_formats::{Map, tileset};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder to write into")?);
    let (seed, options): (Seed, Options) = (Seed::from(42), "size=48x24".parse()?);
    let chase = Chase::deal(seed, &options)?;

    let mut map = Map::new(chase.world().clone());
    (map.seed, map.rest, map.options) = (Some(seed), Some(options.chase_rest()), options);

    fs::create_dir_all(&folder)?;
    fs::write(folder.join("floor.txt"), map.world.to_string())?;
    fs::write(folder.join("floor.json"), map.to_json()?)?;
    fs::write(folder.join("floor.uvtt"), map.to_uvtt(64)?)?;
    fs::write(folder.join("floor.tmx"), map.to_tmx("tiles.png")?)?;
    fs::write(folder.join("floor.tmj"), map.to_tmj("tiles.png")?)?;
    fs::write(folder.join("tiles.png"), tileset::png())?;
    map.draw_route(chase.floor(), chase.solution().moves());
    fs::write(folder.join("floor.png"), map.to_png(16)?)?;
    println!("wrote a floor of par {} to {}", chase.par(), folder.display());
    Ok(())
}
