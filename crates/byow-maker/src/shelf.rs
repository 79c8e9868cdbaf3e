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
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let exact = self.0.iter().find(|(its, _)| its == name);
        // Windows and macOS let a link differ from its file in case.
        let alike = || self.0.iter().find(|(its, _)| its.to_lowercase() == name.to_lowercase());
        let missing = || io::Error::other("it is not here; add that file too");
        exact.or_else(alike).map(|(_, bytes)| &bytes[..]).ok_or_else(missing)
    }

    pub(crate) fn open(&self, path: &str) -> io::Result<Vec<u8>> {
        if path != TILED_PROJECT {
            return self.get(path).map(Vec::from);
        }
        let is_project = |name: &str| name.to_lowercase().ends_with(&TILED_PROJECT[1..]);
        let last = self.0.iter().rfind(|(name, _)| is_project(name));
        last.map(|(_, bytes)| bytes.clone()).ok_or(io::ErrorKind::NotFound.into())
    }
}
