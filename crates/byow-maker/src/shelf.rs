//! The files that a maker has dropped on the page.

use std::io;

use byow_formats::TILED_PROJECT;

/// A browser does not tell their folders, so a link to one goes by its last name alone.
#[derive(Clone, Debug, Default)]
pub struct Shelf(Vec<(String, Vec<u8>)>);

impl Shelf {
    pub fn add(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.push((name.into(), bytes.into()));
    }

    pub(crate) fn get(&self, path: &str) -> io::Result<&[u8]> {
        let missing = || io::Error::other("it is not here; add that file too");
        linked_by(path, &self.0, |(name, _)| name).map(|(_, bytes)| &bytes[..]).ok_or_else(missing)
    }

    pub(crate) fn open(&self, path: &str) -> io::Result<Vec<u8>> {
        if path != TILED_PROJECT {
            return self.get(path).map(Vec::from);
        }
        let last = self.0.iter().rfind(|(name, _)| is_project(name));
        last.map(|(_, bytes)| bytes.clone()).ok_or(io::ErrorKind::NotFound.into())
    }
}

pub(crate) fn last_step(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A file's name without its extension.
pub(crate) fn stem(file: &str) -> &str {
    file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(file)
}

/// The one of these files that a link means.
pub(crate) fn linked_by<'a, File>(
    path: &str,
    files: &'a [File],
    name_of: fn(&File) -> &str,
) -> Option<&'a File> {
    let name = last_step(path);
    // Windows and macOS let a link differ from its file in case.
    let alike = || files.iter().find(|it| name_of(it).to_lowercase() == name.to_lowercase());
    files.iter().find(|it| name_of(it) == name).or_else(alike)
}

pub(crate) fn is_project(name: &str) -> bool {
    name.to_lowercase().ends_with(&TILED_PROJECT[1..])
}
