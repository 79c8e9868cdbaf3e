//! Writes that happen whole or not at all.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use tempfile::NamedTempFile;

use crate::{
    files::{folder_of, follow_links, is_stream},
    interrupt::{self, Response},
};

const PREFIX: &str = ".byow-";
const SUFFIX: &str = ".tmp";
/// Where files cannot be locked, a draft that has not been written to for so long is nobody's.
const STALE_AFTER: Duration = Duration::from_secs(7 * 24 * 60 * 60);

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
        sync(temporary.as_file()).map_err(failed)?;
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
        clear_stale(folder_of(&target));
        let mut drafts = interrupt::drafts();
        // Opened as any new file is, so that it gets ordinary permissions.
        let temporary = (tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX))
            .make_in(folder_of(&target), create_locked)?;
        drafts.push(temporary.path().into());
        if let Some(existing) = existing {
            if_supported(temporary.as_file().set_permissions(existing.permissions()))?;
        }
        Ok(Destination::Replacement { temporary, target })
    }
}

/// Its lock lasts as long as its writer, and so tells it from a draft whose writer was killed.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Another process may have cleared it just before the lock. This error asks for another name.
    if file.lock().is_ok() && !path.try_exists()? {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes the drafts that killed writers left in a folder. One command may write thousands of files
/// there, so it looks once.
fn clear_stale(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !CLEARED.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.into()) {
        return;
    }
    let is_draft = |entry: &fs::DirEntry| {
        entry.file_name().to_str().is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(SUFFIX))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_draft) {
        let Ok(file) = File::options().write(true).open(entry.path()) else { continue };
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_stale = match file.try_lock() {
            Ok(()) => true,
            Err(fs::TryLockError::WouldBlock) => false,
            Err(fs::TryLockError::Error(_)) => age().is_some_and(|age| age > STALE_AFTER),
        };
        if is_stale {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// On macOS `sync_all` asks the drive to flush, which a network share refuses. It takes a plain `fsync`.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        #[cfg(unix)]
        Err(error) if is_unsupported(&error) => {
            if_supported(rustix::fs::fsync(file).map_err(Into::into))
        }
        synced => if_supported(synced),
    }
}

fn if_supported(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Whether a file system lacks the call, as against having failed at it.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY | Errno::INVAL))
        {
            return true;
        }
    }
    error.kind() == io::ErrorKind::Unsupported
}

fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_written_all_the_same() {
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err());
        assert!(sync(&pipe).is_ok());
    }

    #[test]
    fn a_failure_to_store_is_not_taken_for_a_missing_call() {
        assert!(if_supported(Err(Errno::NOTSUP.into())).is_ok());
        for failure in [Errno::IO, Errno::NOSPC, Errno::DQUOT] {
            assert!(if_supported(Err(failure.into())).is_err());
        }
    }
}
