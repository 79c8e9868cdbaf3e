//! Reads what Tiled has saved. XML is rewritten as Tiled's JSON, so that one reader serves both.

mod advice;
mod canvas;
mod data;
mod document;
mod layers;
mod links;
mod rooms;
#[cfg(feature = "unstable-maker")]
mod selectors;
mod sense;
mod shape;
mod skin;
mod survey;
mod xml;

pub(crate) use layers::map;
#[cfg(feature = "unstable-maker")]
pub(crate) use selectors::selectors;
