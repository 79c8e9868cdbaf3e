//! Writes map files no larger than can be read back.

use std::io::{self, Write};

use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::to_raw_value;

use crate::{error::WriteError, map::MAX_FILE_BYTES};

/// Memory that refuses to grow past [`MAX_FILE_BYTES`].
pub(crate) struct Capped(Vec<u8>);

impl Write for Capped {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Fails if a file of this many bytes, and a line feed, is past the limit.
pub(crate) fn require_room(bytes: u64) -> Result<(), WriteError> {
    if bytes < MAX_FILE_BYTES as u64 { Ok(()) } else { Err(WriteError::FileTooLarge) }
}

/// What `write` writes, and a line feed.
pub(crate) fn capped(
    write: impl FnOnce(&mut Capped) -> io::Result<()>,
) -> Result<Vec<u8>, WriteError> {
    let mut file = Capped(Vec::new());
    write(&mut file).and_then(|()| file.write_all(b"\n")).map_err(|_| WriteError::FileTooLarge)?;
    Ok(file.0)
}

/// Without the characters that XML cannot hold at all.
pub(crate) fn printable(text: &str) -> String {
    let is_banned =
        |it: char| it < ' ' && !"\t\n\r".contains(it) || ['\u{fffe}', '\u{ffff}'].contains(&it);
    text.replace(is_banned, "\u{fffd}")
}

/// A maker's words in XML, as text and nothing else.
pub(crate) fn escaped(words: &str) -> String {
    quick_xml::escape::escape(printable(words)).into()
}

pub(crate) fn pretty_json(value: &impl Serialize) -> Result<Vec<u8>, WriteError> {
    capped(|file| Ok(serde_json::to_writer_pretty(file, value)?))
}

/// A JSON list with each entry on one line. A line for every number would double a file's size.
///
/// Entries are computed as they are written, since the list may be larger than its source.
pub(crate) struct Lines<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lines<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        lines(self.0(), serializer)
    }
}

/// As [`Lines`], for `serialize_with`.
pub(crate) fn lines<S: Serializer>(
    entries: impl IntoIterator<Item: Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(entries.into_iter().map(OneLine))
}

pub(crate) struct OneLine<T>(pub(crate) T);

impl<T: Serialize> Serialize for OneLine<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        to_raw_value(&self.0).map_err(S::Error::custom)?.serialize(serializer)
    }
}
