//! What byow's own maker's page needs beyond the stable API. Any of it may change.

mod links;
mod paths;
mod terms;

pub use links::{LONGEST_LINK, has_open_edges, link, pack, with_edges};
pub use paths::{Mention, corridors_in, folder_in, links_in};
pub use terms::{Term, terms};

use crate::{error::ReadError, names::Meaning};
pub use crate::{
    link::unpack,
    matching::match_names,
    tiled::read::{UsedLayer, UsedTile},
};

/// What a legend calls the tile or the piece of one of our glyphs.
pub fn name_of_glyph(glyph: char) -> Option<String> {
    Meaning::all().find(|meaning| meaning.glyph() == glyph).map(Meaning::name)
}

/// The error, without any advice on the command's flags.
pub fn without_flags(error: &ReadError) -> String {
    error.clone().advising("").to_string()
}
