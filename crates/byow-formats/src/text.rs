//! Text maps as people save them.

use byow::{Point, Size, World, WorldError};

use crate::{
    error::{Place, ReadError, excerpt},
    legend::Legend,
    map::{Map, place_below},
};

pub(crate) const NOT_UTF8: &str =
    "this is not UTF-8 text; if it is a map in another encoding, such as UTF-16, save it as UTF-8";

pub(crate) fn read(text: &str, legend: &Legend) -> Result<Map, ReadError> {
    let frame = Frame::around(text).ok_or_else(|| ReadError::new(WorldError::Empty))?;
    frame.require_within_limit()?;
    let lines = || text.lines().skip(frame.top).take(frame.height);
    let padded = |line: &str| -> String {
        let glyphs = line.chars().chain(std::iter::repeat(' ')).take(frame.width);
        glyphs.map(|glyph| legend.translate(glyph)).collect()
    };
    let rows: Vec<String> = lines().map(padded).collect();
    match World::from_rows(&rows) {
        Ok(world) => Ok(Map { lines_skipped: frame.top, ..Map::new(world) }),
        Err(error) => {
            let at = error.at().unwrap_or(Point::new(0, 0));
            let line = lines().nth(at.y as usize).unwrap_or_default();
            Err(ReadError::at(place_below(frame.top, at), explain(&error, line)))
        }
    }
}

/// The part of a text that is the map.
struct Frame {
    top: usize,
    height: usize,
    width: usize,
    /// The index of a line that is `width` wide.
    widest: usize,
}

impl Frame {
    /// An exact rectangle stands as it is. Ragged text loses its trailing spaces and the blank
    /// lines around it. Nothing is collected, since the text may be millions of blank lines.
    fn around(text: &str) -> Option<Frame> {
        let mut drawn = (text.lines().enumerate())
            .map(|(index, line)| (index, line.trim_end_matches(' ').chars().count()))
            .filter(|&(_, width)| width > 0);
        let (top, width) = drawn.next()?;

        let mut widths = text.lines().map(|line| line.chars().count());
        let full_width = widths.next()?;
        if widths.all(|width| width == full_width) {
            return Some(Frame {
                top: 0,
                height: text.lines().count(),
                width: full_width,
                widest: 0,
            });
        }

        let mut frame = Frame { top, height: 1, width, widest: top };
        for (index, width) in drawn {
            frame.height = index + 1 - top;
            if width > frame.width {
                (frame.width, frame.widest) = (width, index);
            }
        }
        Some(frame)
    }

    fn require_within_limit(&self) -> Result<(), ReadError> {
        let limit = Size::MAX_SIDE as usize;
        let place = if self.width > limit {
            Place { line: self.widest + 1, column: limit + 1 }
        } else if self.height > limit {
            Place { line: self.top + limit + 1, column: 1 }
        } else {
            return Ok(());
        };
        Err(ReadError::at(place, WorldError::TooLarge))
    }
}

/// Names the likely cause of a stray character.
fn explain(error: &WorldError, line: &str) -> String {
    let WorldError::UnknownGlyph(_, glyph) = *error else { return error.to_string() };
    match glyph {
        '\t' => "a tab has no fixed width; use spaces".into(),
        '\0' => NOT_UTF8.into(),
        '\r' => "a carriage return with no line feed; end lines with LF or CRLF".into(),
        '\u{1b}' => "a terminal escape sequence; save the map without colours".into(),
        '\u{feff}' => "a byte-order mark inside the file, as when two files are joined".into(),
        _ if glyph.is_whitespace() => {
            format!("{glyph:?} only looks like a space; use plain spaces")
        }
        _ if is_prose(line) => format!(
            "unknown glyph {glyph:?} in `{}`, which looks like a title or a comment; \
             a map file holds only the map",
            excerpt(line.trim())
        ),
        _ => format!("{error}; a legend can map other glyphs to these"),
    }
}

/// Whether the line has a word: three different letters in a row.
fn is_prose(line: &str) -> bool {
    line.as_bytes().windows(3).any(|run| {
        run.iter().all(u8::is_ascii_alphabetic)
            && run[0] != run[1]
            && run[1] != run[2]
            && run[0] != run[2]
    })
}
