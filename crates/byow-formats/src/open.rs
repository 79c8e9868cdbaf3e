//! How a reader gets at the files that a map links to.

use std::io;

/// Gives the bytes of a file that a Tiled file links to, by its path from that file's folder.
pub(crate) type Open<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

pub(crate) fn no_file(_: &str) -> io::Result<Vec<u8>> {
    Err(io::Error::other(
        "only the map's own file is at hand; in Tiled, embed tilesets and detach templates",
    ))
}
