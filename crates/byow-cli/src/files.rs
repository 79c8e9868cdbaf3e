//! Reads with a limit, and what a path leads to.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::Context;
use byow_formats::{Disk, MAX_FILE_BYTES};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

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

/// The files that the one at a path may link to.
pub fn beside(path: &Path) -> Disk {
    Disk::new(path.parent().unwrap_or(path))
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
