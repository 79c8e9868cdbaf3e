//! What writing a map may lose, and the tileset image that goes beside a Tiled map.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::anyhow;
use byow_formats::{
    Format, Level, Omission, WriteError,
    tileset::{self, FILE_NAME},
};
use serde_json::Value;

use crate::{
    draft::{self, Draft},
    files,
    output::{MapFormat, OutputFlags},
    overlap::Used,
    report::say,
};

/// Says what the map has that the format cannot carry.
pub fn name_omissions(level: &Level, format: Format) {
    let (name, mut lost) = (format.name(), Vec::new());
    for omission in level.omissions(format) {
        match omission {
            Omission::Rest(rest) => {
                say(format_args!("{name} cannot carry `rest`: use this map with --rest {rest}"));
            }
            other => lost.push(other.to_string()),
        }
    }
    if !lost.is_empty() {
        say(format_args!("{name} cannot carry {}; json keeps them", lost.join(", nor ")));
    }
}

/// Adds the flag that would help.
pub fn advise(error: WriteError) -> anyhow::Error {
    match error {
        WriteError::ImageTooLarge { fitting: Some(size), .. } => {
            anyhow!("{error} (--tile-size {size})")
        }
        WriteError::Art(_) => anyhow!("{error}; --plain draws the level in byow's own tiles"),
        WriteError::TileSize(_) => anyhow!("--tile-size: {error}"),
        _ => error.into(),
    }
}

/// The file of `-o`, unless it is a stream.
pub fn replaced_file(flags: &OutputFlags<MapFormat>) -> Option<&Path> {
    flags.path().filter(|path| !files::is_stream(path))
}

fn image_beside(map: &Path) -> PathBuf {
    map.with_file_name(FILE_NAME)
}

/// Fails if a Tiled map would take the place of its own image.
pub fn spare_tileset(flags: &OutputFlags<MapFormat>) -> anyhow::Result<()> {
    let image = replaced_file(flags).map(|map| Used::at("the tileset image", &image_beside(map)));
    flags.used().spare(&image)
}

/// Whether `new` says all that `old` does: in the same bytes, or as JSON with no field left out.
pub fn holds_all(new: &[u8], old: &[u8]) -> bool {
    let values =
        serde_json::from_slice(new).and_then(|new| Ok((new, serde_json::from_slice(old)?)));
    new == old || values.is_ok_and(|(new, old)| includes(&new, &old))
}

fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| includes(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| includes(new, old))
        }
        _ => new == old,
    }
}

/// Maps in one folder share the image. One that is there already stays, since a maker may have
/// repainted it. Both files are written out in full before either takes its name.
pub fn write_with_tileset(flags: &OutputFlags<MapFormat>, map: &[u8]) -> anyhow::Result<()> {
    let Some(path) = replaced_file(flags) else {
        say(format_args!(
            "this map needs {FILE_NAME} beside it; with -o FILE, that is written too"
        ));
        return flags.write(map);
    };
    let image_path = image_beside(path);
    let mut draft = Draft::create(path)?;
    draft.write_all(map)?;
    let image = tileset::png();
    if !image_path.exists() {
        draft::write(&image_path, &image)?;
    } else if !image_path.is_file() || files::read(&image_path)? != image {
        let name = image_path.display();
        say(format_args!(
            "kept {name}, which is not this release's tileset; delete it to get that"
        ));
    }
    draft.commit()
}
