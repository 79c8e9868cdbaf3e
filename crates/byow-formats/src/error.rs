//! What goes wrong in reading and writing maps, and where.

use std::{fmt, path::Path};

use byow::{Point, world::WorldError};

/// A line and a column, both counted from 1. Columns count characters, not bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Place {
    /// The place of whatever follows `text`.
    pub(crate) fn after(text: &str) -> Place {
        let last_line = text.rsplit('\n').next().unwrap_or(text);
        Place { line: text.matches('\n').count() + 1, column: last_line.chars().count() + 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Some bytes are not a map. The message gives the cause and, if there is one, the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Option<Place>,
    is_in_grid: bool,
    problem: String,
    /// It follows the problem, and names a flag of the command.
    advice: String,
    origin: Option<Box<Origin>>,
}

/// The file that a fault is in.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Origin {
    /// Until the message starts with a file, it is a path from the plan's folder.
    file: String,
    place: Option<Place>,
    is_told: bool,
}

impl ReadError {
    pub(crate) fn new(problem: impl fmt::Display) -> ReadError {
        let (problem, advice) = (problem.to_string(), String::new());
        ReadError { place: None, is_in_grid: false, problem, advice, origin: None }
    }

    pub(crate) fn at(place: Place, problem: impl fmt::Display) -> ReadError {
        ReadError { place: Some(place), ..ReadError::new(problem) }
    }

    /// For a fault that starts so many bytes into `text`.
    pub(crate) fn at_offset(text: &str, offset: usize, problem: impl fmt::Display) -> ReadError {
        ReadError::at(Place::after(&text[..text.floor_char_boundary(offset)]), problem)
    }

    /// For a tile of a map whose file is not laid out as its grid is.
    pub(crate) fn in_grid(at: Point, problem: impl fmt::Display) -> ReadError {
        let place = Place { line: at.y as usize + 1, column: at.x as usize + 1 };
        ReadError { is_in_grid: true, ..ReadError::at(place, problem) }
    }

    pub(crate) fn advising(self, advice: impl Into<String>) -> ReadError {
        ReadError { advice: advice.into(), ..self }
    }

    /// Only an error that has advice gets this in its place.
    #[cfg(feature = "read-tiled")]
    pub(crate) fn advising_instead(self, advice: &str) -> ReadError {
        if self.advice.is_empty() { self } else { self.advising(advice) }
    }

    pub(crate) fn reworded(self, problem: &str) -> ReadError {
        ReadError { problem: problem.into(), advice: String::new(), ..self }
    }

    pub(crate) fn too_large() -> ReadError {
        ReadError::new("the file is larger than the limit of 128 MiB")
    }

    /// For a fault in text that has this many lines of its file above it.
    pub(crate) fn below(mut self, lines: usize) -> ReadError {
        self.place.iter_mut().filter(|_| !self.is_in_grid).for_each(|place| place.line += lines);
        self
    }

    /// For a fault of a plan that lies in the template at this path.
    pub(crate) fn in_template(self, heading: &str, path: &str) -> ReadError {
        let origin = Origin { file: path.into(), place: self.place_in_file(), is_told: false };
        ReadError { origin: Some(origin.into()), ..ReadError::new(format!("{heading}{self}")) }
    }

    /// Puts a file's name before the message, unless that starts with one.
    #[must_use]
    pub fn in_file(mut self, name: &str) -> ReadError {
        let (file, place) = match self.origin.take().map(|it| *it) {
            Some(told @ Origin { is_told: true, .. }) => {
                return ReadError { origin: Some(told.into()), ..self };
            }
            Some(it) => (Path::new(name).with_file_name(it.file).display().to_string(), it.place),
            None => (name.into(), self.place_in_file()),
        };
        let advice = std::mem::take(&mut self.advice);
        let named = ReadError::new(format!("{}: {self}", excerpt_of_path(name))).advising(advice);
        ReadError { origin: Some(Origin { file, place, is_told: true }.into()), ..named }
    }

    /// The file that the fault is in, if that is a template or [has been named](ReadError::in_file), and its place there.
    pub fn origin(&self) -> Option<(&str, Option<Place>)> {
        self.origin.as_ref().map(|it| (it.file.as_str(), it.place))
    }

    pub(crate) fn place_in_file(&self) -> Option<Place> {
        self.place.filter(|_| !self.is_in_grid)
    }

    /// Where the fault is: in the file or, for a tile of a JSON or Tiled map, in the grid.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) if self.is_in_grid => write!(f, "{place} of the grid: ")?,
            Some(place) => write!(f, "{place}: ")?,
            None => {}
        }
        write!(f, "{}{}", self.problem, self.advice)
    }
}

impl From<WorldError> for ReadError {
    fn from(error: WorldError) -> ReadError {
        match error.at() {
            Some(at) => ReadError::in_grid(at, error),
            None => ReadError::new(error),
        }
    }
}

/// Enough of a user's text to recognise it, with nothing that a terminal would act on.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).flat_map(char::escape_debug).collect()
}

/// As [`excerpt`], with room for a whole path.
pub(crate) fn excerpt_of_path(path: &str) -> String {
    path.chars().take(300).filter(|it| !it.is_control()).collect()
}

/// One warning for any number of a kind. It drains them all.
pub(crate) fn first_of(mut warnings: impl Iterator<Item = String>) -> Option<String> {
    Some(and_more(warnings.next()?, warnings.count() as u64))
}

pub(crate) fn and_more(first: String, more: u64) -> String {
    if more == 0 { first } else { format!("{first} (and {more} more)") }
}

/// A map cannot be written in the format asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The tile size is 0 or above 256.
    #[error("a tile is from 1 to 256 pixels wide, not {0}")]
    TileSize(u32),
    /// The image would have more than 2²⁸ pixels, or a side of more than its format allows.
    #[error(
        "the image would be {width}x{height} pixels, past the limit of {max_side} a side and \
         268435456 in all; {}",
        fitting.map_or("no tile size is small enough".into(), |size| format!("a tile size of {size} works"))
    )]
    #[non_exhaustive]
    ImageTooLarge {
        /// Its width in pixels.
        width: u64,
        /// Its height in pixels.
        height: u64,
        /// The limit on a side: 65,535 pixels, or 16,383 for Universal VTT.
        max_side: u64,
        /// The largest tile size that works, if any does.
        fitting: Option<u32>,
    },
    /// The file would be larger than [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    #[error("the file would be larger than the limit of 128 MiB; text holds a world of any size")]
    FileTooLarge,
    /// A contact sheet has no maps, or one that is larger than the sheet's size.
    #[error(
        "a contact sheet takes one or more maps, none larger than the size that it was made for"
    )]
    MismatchedSheet,
    /// A maker's art cannot be drawn. The message names the file and the cause.
    #[error("{0}")]
    Art(String),
}
