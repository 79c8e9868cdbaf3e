//! Writes map files no larger than can be read back.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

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

/// JSON with a line for each field and for each entry of its lists, which suits both eyes and diffs.
pub(crate) fn outlined_json(value: &impl Serialize) -> Result<Vec<u8>, WriteError> {
    capped(|file| write_outlined(value, file))
}

pub(crate) fn write_outlined(value: &impl Serialize, out: impl Write) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Outline::default()))?)
}

/// A sequence that is serialized as it is computed, since it may be larger than its source.
pub(crate) struct Lazy<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Default)]
struct Outline {
    depth: usize,
    is_empty: bool,
}

impl Outline {
    const DEEPEST: usize = 2;

    fn open(&mut self, out: &mut (impl Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        out.write_all(bracket)
    }

    fn entry(&mut self, out: &mut (impl Write + ?Sized), first: bool) -> io::Result<()> {
        self.is_empty = false;
        if !first {
            out.write_all(b",")?;
        }
        if self.depth <= Self::DEEPEST { self.new_line(out) } else { Ok(()) }
    }

    fn close(&mut self, out: &mut (impl Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        self.depth -= 1;
        if !std::mem::take(&mut self.is_empty) && self.depth < Self::DEEPEST {
            self.new_line(out)?;
        }
        out.write_all(bracket)
    }

    fn new_line(&self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        write!(out, "\n{:1$}", "", 2 * self.depth)
    }
}

impl Formatter for Outline {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.entry(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.entry(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.depth <= Self::DEEPEST { b": " } else { b":" })
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }
}
