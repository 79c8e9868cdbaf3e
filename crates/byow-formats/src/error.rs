//! What goes wrong in reading and writing maps, and where.

use std::fmt;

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
    problem: String,
}

impl ReadError {
    pub(crate) fn new(problem: impl fmt::Display) -> ReadError {
        ReadError { place: None, problem: problem.to_string() }
    }

    pub(crate) fn at(place: Place, problem: impl fmt::Display) -> ReadError {
        ReadError { place: Some(place), problem: problem.to_string() }
    }

    /// Where the fault is: in the file or, for a tile of a JSON or Tiled map, in the grid.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.problem),
            None => f.write_str(&self.problem),
        }
    }
}

/// Enough of a user's text to recognise it, with nothing that a terminal would act on.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).flat_map(char::escape_debug).collect()
}
