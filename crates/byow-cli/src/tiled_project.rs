//! Finds the Tiled project of a map, which the map does not name.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use byow_formats::TILED_PROJECT;

use crate::{files, overlap};

/// The one in the map's folder, or else in the nearest folder above it that has any.
pub fn nearest(map: &Path) -> io::Result<PathBuf> {
    if files::is_dash(map) {
        return Err(io::ErrorKind::NotFound.into());
    }
    let is_project = |path: &PathBuf| {
        path.as_os_str().as_encoded_bytes().ends_with(&TILED_PROJECT.as_bytes()[1..])
            && !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"._")
    };
    for folder in overlap::resolve(files::folder_of(map)).ancestors() {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut projects = Vec::from_iter(entries.map(|entry| entry.path()).filter(is_project));
        projects.sort();
        match &projects[..] {
            [] => {}
            [_] => return Ok(projects.remove(0)),
            [first, second, ..] => {
                let (first, second) = (first.display(), second.display());
                let problem =
                    format!("it may be {first} or {second}; move one, or name one with --project");
                return Err(io::Error::new(io::ErrorKind::InvalidData, problem));
            }
        }
    }
    // It may be somewhere else, so this is not to say that the map has none.
    Err(io::ErrorKind::NotFound.into())
}
