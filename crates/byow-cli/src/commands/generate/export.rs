//! The formats of a map, and the tileset image that goes beside a Tiled map.

use std::io::Write;

use anyhow::{anyhow, ensure};
use byow_formats::{WriteError, tileset};

use crate::{
    files::{self, Draft},
    output::OutputFlags,
    report::say,
};

pub const TILESET_IMAGE: &str = "byow-tiles.png";

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Png,
    Tmx,
    Tmj,
    Uvtt,
}

impl Format {
    pub fn is_picture(self) -> bool {
        matches!(self, Format::Png | Format::Uvtt)
    }
}

/// Adds the flag that would help.
pub fn advise(error: WriteError) -> anyhow::Error {
    match error {
        WriteError::ImageTooLarge { fitting: Some(size), .. } => {
            anyhow!("{error} (--tile-size {size})")
        }
        WriteError::TileSize(_) => anyhow!("--tile-size: {error}"),
        _ => error.into(),
    }
}

/// Maps in one folder share the image. One that is there already stays, since a maker may have
/// repainted it. Both files are written out in full before either takes its name.
pub fn write_with_tileset(flags: &OutputFlags<Format>, map: &[u8]) -> anyhow::Result<()> {
    let Some(path) = flags.path().filter(|path| !files::is_stream(path)) else {
        say(format_args!(
            "this map needs {TILESET_IMAGE} beside it; with -o FILE, that is written too"
        ));
        return flags.write(map);
    };
    let image_path = path.with_file_name(TILESET_IMAGE);
    ensure!(image_path != path, "{TILESET_IMAGE} is the name of the tileset image; choose another");
    let mut draft = Draft::create(path)?;
    draft.write_all(map)?;
    let image = tileset::png();
    if !image_path.exists() {
        files::write(&image_path, &image)?;
    } else if !image_path.is_file() || files::read(&image_path)? != image {
        let name = image_path.display();
        say(format_args!(
            "kept {name}, which is not this release's tileset; delete it to get that"
        ));
    }
    draft.commit()
}
