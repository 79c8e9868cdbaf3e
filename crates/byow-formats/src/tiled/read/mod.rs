//! Reads what Tiled has saved. `parse` fills the typed document, and the rest finds a world in it.

mod art;
mod budget;
mod cell_claims;
mod flat_layers;
mod footprint;
mod interpreter;
mod inventory;
mod key_kinds;
mod legend_check;
mod legend_guess;
mod links;
mod name_hints;
mod objects;
mod parse;
mod places;
mod project;
mod property_lookup;
mod rooms;
#[cfg(feature = "unstable-maker")]
mod selectors;
mod skin;
mod terrain;
mod tile_ids;
mod unread;
#[cfg(feature = "unstable-maker")]
mod used_tiles;
mod value_guess;
mod verdict_risks;
mod wall_shapes;
mod world;

pub(crate) use links::MOST_FILES;
pub(crate) use name_hints::sounds_solid;
#[cfg(feature = "unstable-maker")]
pub(crate) use selectors::{selectors, selectors_of};
#[cfg(feature = "unstable-maker")]
pub use used_tiles::{UsedLayer, UsedTile};
pub(crate) use value_guess::VALUES;
pub(crate) use world::{map, of_document};
