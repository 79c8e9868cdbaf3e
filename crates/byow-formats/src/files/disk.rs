//! The one place where this crate reads the file system.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{Files, only_project};
use crate::map::MAX_FILE_BYTES;

/// The files of a folder on disk. It reads only plain files, of up to [`MAX_FILE_BYTES`], since whoever wrote
/// a plan or a map chose the paths. It remembers what it was asked for, so that a program need not write over that.
///
/// ```no_run
/// use byow_formats::{Disk, PlanFile};
///
/// let source = PlanFile::open("dungeon.toml", &mut Disk::new("dungeon"))?.source(None)?;
/// # Ok::<(), byow_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Disk {
    folder: PathBuf,
    files: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    has_no_project: bool,
}

impl Disk {
    /// Paths are from this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Disk {
        let folder = Some(folder.into()).filter(|it| it != Path::new("."));
        Disk { folder: folder.unwrap_or_default(), ..Disk::default() }
    }

    /// Looks for no Tiled project, as for a map that came through a pipe and may be of any.
    #[must_use]
    pub fn without_project(self) -> Disk {
        Disk { has_no_project: true, ..self }
    }

    /// The files that it has read, or has tried to.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path)
    }

    /// The folders whose files it has listed. A map that is written there becomes a template.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.folders.iter().map(PathBuf::as_path)
    }

    /// What was written on Windows works everywhere.
    fn path(&self, path: &str) -> PathBuf {
        let path = self.folder.join(path.replace('\\', "/"));
        if path.as_os_str().is_empty() { ".".into() } else { path }
    }

    fn read_path(&mut self, path: PathBuf) -> io::Result<Vec<u8>> {
        self.files.insert(path.clone());
        let found = fs::metadata(&path)?;
        if !found.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        } else if found.len() > MAX_FILE_BYTES as u64 {
            return Err(io::Error::other("it is larger than the limit of 128 MiB"));
        }
        let mut bytes = Vec::with_capacity(found.len() as usize);
        File::open(path)?.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A link that leads nowhere is listed, so that it gets its error.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file()
            || fs::metadata(entry.path()).ok().is_none_or(|it| it.is_file())
        {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    Ok(names)
}

impl Files for Disk {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        self.read_path(self.path(path))
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let folder = self.path(folder);
        let names = names_in(&folder).map_err(|error| match error.kind() {
            io::ErrorKind::NotADirectory => io::Error::new(io::ErrorKind::NotFound, error),
            _ => error,
        })?;
        self.folders.insert(folder);
        Ok(names)
    }

    /// The one in that folder, or else in the nearest above it that has any.
    fn tiled_project(&mut self, folder: &str) -> io::Result<Vec<u8>> {
        let (folder, is_sought) = (self.path(folder).canonicalize()?, !self.has_no_project);
        for folder in folder.ancestors().filter(|_| is_sought) {
            let name_of = |name: &str| folder.join(name).display().to_string();
            if let Some(name) = only_project(names_in(folder).unwrap_or_default(), name_of)? {
                let read = self.read_path(folder.join(&name));
                return read.map_err(|error| super::unreadable_project(&name_of(&name), &error));
            }
        }
        // It may be somewhere else, so this is not to say that the map has none.
        Err(io::ErrorKind::NotFound.into())
    }

    fn name_of(&self, path: &str) -> String {
        self.path(path).display().to_string()
    }
}
