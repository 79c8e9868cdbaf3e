//! How a reader gets at the files that a map links to.

use std::io;

/// What [`Map::read_linked`](crate::Map::read_linked) asks for in place of a path, to get the Tiled project
/// that a map belongs to, since a map does not name it.
///
/// Answer with that file, or fail as for any file that is missing. An error of the kind
/// [`InvalidData`](io::ErrorKind::InvalidData) refuses the map. After any other, it is refused only if its verdict
/// depends on a property that one of its classes might have by default.
pub const TILED_PROJECT: &str = "*.tiled-project";

/// Gives the bytes of a file that a Tiled file links to, by its path from that file's folder.
pub(crate) type Open<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

pub(crate) fn no_file(_: &str) -> io::Result<Vec<u8>> {
    Err(io::Error::other(
        "only the map's own file is at hand; in Tiled, embed tilesets and detach templates",
    ))
}
