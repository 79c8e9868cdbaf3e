//! Reads what Tiled has saved. `parse` fills the typed document, and the rest finds a world in it.

mod advice;
mod budget;
mod canvas;
mod data;
mod doubts;
mod facts;
mod hints;
mod inventory;
mod links;
mod objects;
mod outline;
mod parse;
mod project;
mod review;
mod rooms;
#[cfg(feature = "unstable-maker")]
mod selectors;
mod sense;
mod skin;
mod survey;
mod terrain;
mod unread;
#[cfg(feature = "unstable-maker")]
mod used;
mod wall_shapes;
mod world;

#[cfg(feature = "unstable-maker")]
pub(crate) use selectors::selectors;
#[cfg(feature = "unstable-maker")]
pub use used::{UsedLayer, UsedTile};
pub(crate) use world::map;
