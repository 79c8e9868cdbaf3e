//! Which layers of tiles may bear on a verdict. The art that rules make of an IntGrid means nothing more
//! than the IntGrid does, unless there is a sign that it should.

use std::collections::BTreeSet;

use super::file::{ENTITIES, INT_GRID, LayerDef};
use crate::{
    legend::{Legend, Ours, Selector},
    tiled::{document::Properties, read::sounds_solid},
};

/// What a legend gives a meaning to. Names are in lower case.
#[derive(Default)]
pub(super) struct NamedLayers {
    layers: BTreeSet<String>,
    tilesets: BTreeSet<String>,
    properties: BTreeSet<String>,
}

impl NamedLayers {
    pub fn of(legend: &Legend) -> NamedLayers {
        let mut named = NamedLayers::default();
        for rule in legend.rules.iter().filter(|rule| rule.ours != Ours::Ignored) {
            let (names, name) = match &rule.selector {
                Selector::Layer(name) => (&mut named.layers, name.as_str()),
                Selector::Tile(Some(name), _) => (&mut named.tilesets, name.as_str()),
                Selector::Property(it) => {
                    (&mut named.properties, it.split(':').next().unwrap_or(it))
                }
                _ => continue,
            };
            names.insert(name.trim().into());
        }
        named
    }

    pub fn has_layer(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        // Those of its stacked tiles have more words after its name.
        let is_its = |it: &String| {
            it.strip_prefix(&name).is_some_and(|rest| rest.is_empty() || is_stacked(rest))
        };
        self.layers.iter().any(is_its)
    }

    /// Whether a tile of this tileset, with these properties, may mean something. A rule can scatter
    /// obstacles that no IntGrid has, so a tag that sounds solid counts though the legend lacks it.
    pub fn has_tile(&self, tileset: &str, properties: Option<&Properties>) -> bool {
        let mut tags = properties.into_iter().flat_map(Properties::iter);
        self.tilesets.contains(&tileset.to_lowercase())
            || tags
                .any(|(tag, _)| sounds_solid(tag) || self.properties.contains(&tag.to_lowercase()))
    }
}

fn is_stacked(after_name: &str) -> bool {
    after_name.strip_prefix(' ').is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()))
}

/// For the tiles that would otherwise share their name with an IntGrid's values. No identifier has a space.
pub(super) fn art_name(int_grid: &str) -> String {
    format!("{int_grid} art")
}

/// The finest grid of an IntGrid or of a layer that the legend names, so that no gap in a wall is lost, or
/// else the finest that has tiles.
pub(super) fn cell_side(layers: &[LayerDef], named: &NamedLayers) -> Option<u32> {
    let tiled = || layers.iter().filter(|it| it.kind != ENTITIES);
    let meant = tiled().filter(|it| it.kind == INT_GRID || named.has_layer(&it.identifier));
    meant.map(|it| it.grid_size).min().or(tiled().map(|it| it.grid_size).min())
}
