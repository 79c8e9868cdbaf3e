//! Whose art a map is exported in.

use byow::Size;

use super::{OURS, Skin, tile_layers::SPRITE};
use crate::art::Painting;

#[derive(Clone, Copy)]
pub(crate) enum Look<'a> {
    /// byow's own.
    Plain,
    Skin(&'a Skin),
    Painted {
        painting: &'a Painting,
        /// That of the plan, from the exported file's.
        folder: Option<&'a str>,
    },
}

impl<'a> Look<'a> {
    pub fn painting(self) -> Option<&'a Painting> {
        if let Look::Painted { painting, .. } = self { Some(painting) } else { None }
    }

    /// In pixels.
    pub fn tile(self) -> Size {
        match self {
            Look::Plain => SPRITE,
            Look::Skin(skin) => skin.tile,
            Look::Painted { painting, .. } => painting.tile,
        }
    }

    /// What a layer of byow's is called. Engines find a layer by its name, so it gives way to a maker's.
    pub fn layer_name(self, usual: &str) -> String {
        let theirs = self.painting().into_iter().flat_map(|painting| &painting.layers);
        let is_taken = theirs.flat_map(|it| it.and_inner()).any(|layer| layer.name == usual);
        format!("{}{usual}", if is_taken { OURS } else { "" })
    }
}
