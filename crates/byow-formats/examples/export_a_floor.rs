//! Deals a chase floor and writes it into a folder in every format.
//!
//! `cargo run -p byow-formats --example export_a_floor -- FOLDER`

use std::{env, fs, path::PathBuf};

use byow::{Dealer, Mode, Seed};
use byow_formats::{Format, Map, tileset};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder to write into")?);
    let deal = Dealer::new(Mode::Chase, &"size=48x24".parse()?)?.deal(Seed::from(42))?;
    let chase = deal.chase().ok_or("a chase has a proof")?.clone();
    let mut map = Map::from(deal);
    map.draw_route(chase.floor(), chase.solution().moves());

    fs::create_dir_all(&folder)?;
    for &format in Format::ALL {
        let path = folder.join("floor").with_extension(format.extensions()[0]);
        fs::write(path, map.write(format)?)?;
    }
    fs::write(folder.join(tileset::FILE_NAME), tileset::png())?;
    println!("wrote a floor of par {} to {}", chase.par(), folder.display());
    Ok(())
}
