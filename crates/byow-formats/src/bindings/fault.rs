//! An error as a package raises it.

use std::{any::Any, error::Error, fmt::Display};

use crate::error::{Place, ReadError};

/// The command's flags that a reader may advise.
const FLAGS: [&str; 5] = ["legend", "level", "plan", "project", "walls"];

/// Any error, with where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// It starts with the file and the place.
    pub message: String,
    /// As the message names it.
    pub file: Option<String>,
    /// In that file, or in a text that has none.
    pub place: Option<Place>,
}

impl Fault {
    /// One that is in no file.
    pub fn new(message: impl Display) -> Fault {
        Fault { message: message.to_string(), file: None, place: None }
    }

    pub(super) fn of_option(name: &str, problem: impl Display) -> Fault {
        Fault::new(format!("option `{}`: {problem}", crate::error::excerpt(name)))
    }

    pub(super) fn within(file: Option<&str>, error: ReadError) -> Fault {
        match file {
            Some(file) => error.in_file(file).into(),
            None => error.into(),
        }
    }
}

/// A sentence that names options where it named flags.
pub(super) fn without_flags(sentence: &str) -> String {
    let named =
        |all: String, flag| all.replace(&format!(" --{flag}"), &format!(" the option `{flag}`"));
    let sentence = FLAGS.iter().fold(sentence.into(), named);
    #[cfg(not(feature = "read-tiled"))]
    let sentence = sentence.replace(
        crate::read::NO_READER,
        "\"byow\" cannot read Tiled or LDtk files; import from \"byow/full\"",
    );
    sentence
}

impl<Cause: Error + 'static> From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        let read = (&cause as &dyn Any).downcast_ref::<ReadError>();
        let origin = read.and_then(ReadError::origin);
        Fault {
            message: without_flags(&cause.to_string()),
            file: origin.map(|it| it.0.into()),
            place: origin.map_or(read.and_then(ReadError::place_in_file), |it| it.1),
        }
    }
}
