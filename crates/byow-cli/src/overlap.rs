//! Tells when two of a command's files are one, however each is spelled.

use std::{
    fs,
    path::{self, Component, Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use byow_formats::{Disk, PlanFile};
use same_file::Handle;

use crate::files;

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

/// Fails if one of `outputs` is a file that the disk was asked for, or would become a template.
pub fn spare_all(disk: &Disk, outputs: &[&Used]) -> Result<()> {
    let is_template = |path: &Path| {
        PlanFile::is_template(&path.file_name().unwrap_or_default().to_string_lossy())
    };
    for output in outputs {
        for path in disk.files() {
            let role = if is_template(path) { "a template" } else { "a linked file" };
            output.spare([&Used::at(role, path)])?;
        }
        // It would be one of them from then on, and change every seed's level.
        let Some(path) = output.future_path().filter(|path| is_template(path)) else { continue };
        if let Some(folder) = disk.folders().find(|it| path.parent() == Some(&resolve(it))) {
            let (name, folder) = (path.file_name().unwrap_or_default().display(), folder.display());
            bail!(
                "{name} would become one of the plan's templates; write to another folder than {folder}"
            );
        }
    }
    Ok(())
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
