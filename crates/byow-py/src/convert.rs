//! Values on their way to Python.

use byow::{Point, Size};
use byow_formats::bindings::Fault;
use pyo3::{prelude::*, types::PyByteArray};

pub type Pairs = Vec<(String, String)>;
pub type Position = (i32, i32);

pyo3::import_exception!(byow_dungeon._errors, Error);

pub fn raised(Fault { message, file, place }: Fault) -> PyErr {
    let (line, column) = place.map(|it| (it.line, it.column)).unzip();
    // Python's names have `_` where the command's have `-`.
    let message = match message.split_once("`: ").filter(|it| it.0.starts_with("option `")) {
        Some((option, problem)) => format!("{}`: {problem}", option.replace('-', "_")),
        None => message,
    };
    Error::new_err((message, file, line, column))
}

pub fn position(at: Point) -> Position {
    (at.x, at.y)
}

/// A byte for each cell, in reading order. numpy takes it with no copy, and can write to it.
pub fn grid<'py>(
    py: Python<'py>,
    size: Size,
    cell: impl Fn(Point) -> u8,
) -> Bound<'py, PyByteArray> {
    PyByteArray::new(py, &Vec::from_iter(size.points().map(cell)))
}
