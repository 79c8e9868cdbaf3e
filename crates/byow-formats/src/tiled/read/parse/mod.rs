//! A file of Tiled's, in either syntax, to the typed [`Document`].

mod cursor;
mod old_terrains;
mod part_count;
#[cfg(test)]
mod tests;
mod tmj;
mod tmx;

use crate::{
    error::ReadError,
    tiled::document::{Document, Template, Tileset},
};

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

pub(super) fn map(text: &str) -> Result<Document, ReadError> {
    if is_xml(text) { tmx::map_file(text) } else { tmj::map_file(text) }
}

pub(super) fn tileset(text: &str) -> Result<Tileset, ReadError> {
    if is_xml(text) { tmx::tileset_file(text) } else { tmj::file(text, "tileset") }
}

pub(super) fn template(text: &str) -> Result<Template, ReadError> {
    if is_xml(text) { tmx::template_file(text) } else { tmj::file(text, "template") }
}

pub(super) fn project<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    tmj::file(text, "project")
}

/// A link may lead to anyone's file, so nothing is quoted from one of another kind.
fn not_a(kind: &str) -> ReadError {
    ReadError::new(format!("this is not a Tiled {kind}"))
}
