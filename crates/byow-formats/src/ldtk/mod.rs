//! Reads projects of the LDtk editor. Each level becomes a Tiled document, and is read as one from there on.

mod budget;
mod entities;
mod fields;
mod file;
mod level;
mod level_names;
mod named_layers;
mod project;
#[cfg(test)]
mod tests;
mod tile_stack;
mod tilesets;

pub(crate) use project::Project;
#[cfg(feature = "unstable-maker")]
pub(crate) use project::no_classes;
