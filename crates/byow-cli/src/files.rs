//! Reads with a limit, and writes that happen whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use byow_formats::MAX_FILE_BYTES;
use tempfile::NamedTempFile;

use crate::interrupt::{self, Response};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;
const DRAFT_PREFIX: &str = ".byow-";
const DRAFT_SUFFIX: &str = ".tmp";

/// The bytes of a file or a pipe, up to 128 MiB. `-` is standard input.
pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let attempt = || {
        if is_dash(path) {
            return read_bounded(io::stdin().lock(), 0);
        }
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        read_bounded(file, length)
    };
    attempt().with_context(|| format!("cannot read {}", input_name(path)))
}

/// A file that another one links to. Whoever wrote that chose the path, so it must be a plain file.
pub fn read_linked(path: &Path) -> io::Result<Vec<u8>> {
    let found = fs::metadata(path)?;
    if !found.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    read_bounded(File::open(path)?, found.len())
}

/// What messages call a path that is read.
pub fn input_name(path: &Path) -> String {
    if is_dash(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

fn read_bounded(mut source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other("it is larger than the limit of 128 MiB");
    if expected > MAX_FILE_BYTES as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected as usize);
    source.by_ref().take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    // Probed apart, since one more byte in `bytes` would double its allocation.
    if bytes.len() == MAX_FILE_BYTES && source.read(&mut [0])? > 0 {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Replaces the file at `path`, atomically and durably.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let mut draft = Draft::create(path)?;
    draft.write_all(bytes)?;
    draft.commit()
}

/// A file being written. It takes its path on [`Draft::commit`]; dropped or interrupted, it leaves
/// no trace.
///
/// A symbolic link is followed and kept. A device or a pipe cannot be replaced, so it is written
/// directly.
pub struct Draft {
    path: PathBuf,
    destination: Destination,
}

enum Destination {
    Replacement { temporary: NamedTempFile, target: PathBuf },
    Stream(File),
}

impl Draft {
    pub fn create(path: &Path) -> anyhow::Result<Draft> {
        let destination = Destination::open(path).map_err(|error| cannot_write(path, error))?;
        Ok(Draft { path: path.into(), destination })
    }

    pub fn commit(self) -> anyhow::Result<()> {
        let Destination::Replacement { temporary, target } = self.destination else {
            return Ok(());
        };
        let failed = |error| cannot_write(&self.path, error);
        temporary.as_file().sync_all().map_err(failed)?;
        let signals_wait = interrupt::drafts();
        temporary.persist(&target).map_err(|refusal| failed(refusal.error))?;
        drop(signals_wait);
        // This makes the rename durable. Windows and some file systems cannot sync a folder, and
        // the file is in place either way.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let file = match &mut self.destination {
            Destination::Replacement { temporary, .. } => temporary.as_file_mut(),
            Destination::Stream(file) => file,
        };
        file.write(bytes).map_err(|error| cannot_write(&self.path, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Destination {
    fn open(path: &Path) -> io::Result<Destination> {
        let existing = fs::metadata(path).ok();
        if is_stream(path) {
            return File::options().append(true).open(path).map(Destination::Stream);
        }
        if existing.as_ref().is_some_and(|found| found.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        let target = follow_links(path)?;
        interrupt::respond(Response::Die)?;
        let mut drafts = interrupt::drafts();
        // Opened as any new file is, so that it gets ordinary permissions.
        let temporary = (tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX))
            .make_in(folder_of(&target), |name| File::create_new(name))?;
        drafts.push(temporary.path().into());
        if let Some(existing) = existing {
            temporary.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Destination::Replacement { temporary, target })
    }
}

/// Whether a file's name is that of a [`Draft`] which has not taken its path.
pub fn is_draft(name: &str) -> bool {
    name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX)
}

/// Whether the path is something other than a file that can be replaced.
pub fn is_stream(path: &Path) -> bool {
    // These may lead to a regular file, but one that the shell holds open.
    let descriptors = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
    descriptors.iter().any(|root| path.starts_with(root))
        || fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Unlike `fs::canonicalize`, this reaches a target that does not exist yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
