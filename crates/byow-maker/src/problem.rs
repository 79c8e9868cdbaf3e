//! Why there is no map, in the page's terms.

use std::fmt::Display;

use byow::{SeedError, generate::OptionError};
use byow_formats::{LevelError, ReadError, WriteError, maker::without_flags};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Problem {
    /// It does not name the field, which has a label of its own on the page.
    pub message: String,
    /// The name of the form's field that is at fault.
    pub field: Option<String>,
    /// The file that is at fault, and its line.
    pub file: Option<String>,
    pub line: Option<usize>,
}

impl Problem {
    pub(crate) fn new(message: impl Display) -> Problem {
        Problem { message: message.to_string(), ..Problem::default() }
    }

    pub(crate) fn of_field(field: &str, message: impl Display) -> Problem {
        Problem { field: Some(field.into()), ..Problem::new(message) }
    }

    pub(crate) fn in_file(file: &str, error: &ReadError) -> Problem {
        let line = error.place().map(|place| place.line);
        Problem { file: Some(file.into()), line, ..Problem::new(without_flags(error)) }
    }
}

impl From<OptionError> for Problem {
    fn from(error: OptionError) -> Problem {
        Problem::of_field(error.option(), error.problem())
    }
}

impl From<SeedError> for Problem {
    fn from(error: SeedError) -> Problem {
        Problem::of_field("seed", error)
    }
}

impl From<LevelError> for Problem {
    fn from(error: LevelError) -> Problem {
        match error {
            LevelError::Option(error) => error.into(),
            _ => Problem::new(error),
        }
    }
}

impl From<WriteError> for Problem {
    fn from(error: WriteError) -> Problem {
        Problem::new(error)
    }
}
