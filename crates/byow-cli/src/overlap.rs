//! Tells when two of a command's files are one, however each is spelled.

use std::{
    fs, io,
    path::{self, Component, Path, PathBuf},
};

use anyhow::{Result, ensure};
use byow_formats::TILED_PROJECT;
use same_file::Handle;

use crate::{files, tiled_project};

/// A file that a command reads or writes.
pub struct Used {
    /// What messages call it.
    name: String,
    /// `None` for a terminal, a pipe or a device, where nothing is stored that could be lost.
    identity: Option<Identity>,
}

#[derive(PartialEq)]
enum Identity {
    Existing(Handle),
    Future(PathBuf),
}

impl Used {
    /// `role` is what the file is to the user, such as "the map". `-` is standard input.
    pub fn at(role: &str, path: &Path) -> Used {
        let identity = match fs::metadata(path) {
            _ if files::is_dash(path) => Handle::stdin().ok().and_then(stored),
            // Only a regular file is opened, since opening a pipe waits for its other end.
            Ok(found) if found.is_file() => Handle::from_path(path).ok().and_then(stored),
            Ok(_) => None,
            Err(_) => Some(Identity::Future(resolve(path))),
        };
        Used { name: format!("{role} ({})", files::input_name(path)), identity }
    }

    pub fn standard_output() -> Used {
        Used { name: "standard output".into(), identity: Handle::stdout().ok().and_then(stored) }
    }

    pub fn is(&self, other: &Used) -> bool {
        self.identity.is_some() && self.identity == other.identity
    }

    /// Fails if writing this would overwrite one of `others`.
    pub fn spare<'a>(&self, others: impl IntoIterator<Item = &'a Used>) -> Result<()> {
        for other in others {
            let (name, lost) = (&self.name, &other.name);
            ensure!(!self.is(other), "{name} would overwrite {lost}; write to another file");
        }
        Ok(())
    }

    /// Where the file will be, if it does not exist yet.
    pub fn future_path(&self) -> Option<&Path> {
        let Some(Identity::Future(path)) = &self.identity else { return None };
        Some(path)
    }
}

/// Opens the files that the one at `from` links to, unless one of `outputs` would overwrite them.
pub fn opener(from: &Path, outputs: &[&Used]) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    move |link| match link {
        TILED_PROJECT => open_project(&tiled_project::nearest(from)?, outputs),
        _ => open(&files::folder_of(from).join(link), outputs),
    }
}

/// A project that is there and cannot be read must not be taken for none.
pub fn open_project(path: &Path, outputs: &[&Used]) -> io::Result<Vec<u8>> {
    let refusal =
        |error| io::Error::new(io::ErrorKind::InvalidData, format!("{}: {error}", path.display()));
    open(path, outputs).map_err(refusal)
}

fn open(path: &Path, outputs: &[&Used]) -> io::Result<Vec<u8>> {
    let spared = outputs.iter().try_for_each(|output| output.spare([&Used::at("it", path)]));
    spared.map_err(io::Error::other).and_then(|()| files::read_linked(path))
}

fn stored(handle: Handle) -> Option<Identity> {
    let is_file = handle.as_file().metadata().is_ok_and(|found| found.is_file());
    is_file.then_some(Identity::Existing(handle))
}

/// The one spelling of a path, of which any part may be yet to be made.
pub fn resolve(path: &Path) -> PathBuf {
    let target = files::follow_links(path).and_then(path::absolute).unwrap_or(path.into());
    let mut resolved = PathBuf::new();
    for part in target.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            _ => resolved.push(part),
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}
