//! Deals a chase floor and writes it into a folder in every format.
//!
//! `cargo run -p byow-formats --example export_a_floor -- FOLDER`

use std::{env, fs, path::PathBuf};

use byow::{Mode, Seed, SolveOptions};
use byow_formats::{Format, Source, WriteOptions, tileset};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder to write into")?);
    let level = Source::dealt(Mode::Chase, &"size=48x24".parse()?)?.level(Seed::from(42))?;
    let level = level.with_route(&level.prove(SolveOptions::default())?)?;

    fs::create_dir_all(&folder)?;
    for &format in Format::ALL {
        let path = folder.join("floor").with_extension(format.extensions()[0]);
        fs::write(path, level.export(format, &WriteOptions::default())?)?;
    }
    fs::write(folder.join(tileset::FILE_NAME), tileset::png())?;
    println!("wrote a floor to {}", folder.display());
    Ok(())
}
