//! The rows that the maker's page offers for a Tiled map's legend.

use std::collections::BTreeSet;

use super::{
    flat_layers,
    inventory::Inventory,
    links::Links,
    parse,
    used_tiles::{self, UsedLayer},
};
use crate::{error::ReadError, files::Open, tiled::document::Document};

/// What a legend could name, with the meaning that its name suggests.
type Named = (String, Option<String>);

/// All that has a name in a map, and the tiles that it uses.
pub(crate) fn selectors(text: &str, open: Open) -> Result<(Vec<Named>, Vec<UsedLayer>), ReadError> {
    selectors_of(parse::map(text)?, open)
}

pub(crate) fn selectors_of(
    mut document: Document,
    open: Open,
) -> Result<(Vec<Named>, Vec<UsedLayer>), ReadError> {
    let mut links = Links::new(std::mem::take(&mut document.tilesets), open)?;
    let mut flat_layers = flat_layers::flatten(&document.layers, None, &mut links)?;
    // What cannot be read is left out, since reading the map says why.
    let layers = flat_layers::grid(&document, &mut flat_layers, &mut links)
        .and_then(|(grid, _)| used_tiles::layers(&flat_layers, grid, &mut links));
    Ok((named(&Inventory::of(&flat_layers, &mut links)), layers.unwrap_or_default()))
}

/// Layers come first, from the bottom up, and pieces last.
fn named(inventory: &Inventory) -> Vec<Named> {
    let layers = inventory.layers.iter().map(|layer| ("layer", layer.name.as_str()));
    let terrains = inventory.terrains.iter().map(|name| ("terrain", name));
    let properties = inventory.properties.iter().map(|name| ("property", name));
    let types = inventory.types.iter().map(|name| ("type", name));
    let written = |(kind, name): (&str, &str)| {
        (!name.trim().is_empty() && !name.contains('=')).then(|| format!("{kind}:{name}"))
    };
    let mut all = vec![String::from("empty")];
    all.extend(layers.chain(terrains).chain(properties).filter_map(written));
    all.extend(inventory.has_collision.then(|| "collision".into()));
    // Where objects have no types, their names say what they are.
    let are_untyped = inventory.object_types.iter().next().is_none();
    let names = inventory.object_names.iter().filter(|_| are_untyped).map(|name| ("name", name));
    all.extend(types.chain(names).filter_map(written));
    let (guesses, mut seen) = (inventory.suggestion(), BTreeSet::new());
    all.extend(guesses.iter().map(|guess| guess.theirs.clone()).chain(["others".into()]));
    all.retain(|theirs| seen.insert(theirs.to_lowercase()));
    let likely = |theirs: &String| {
        guesses.iter().find(|it| it.is_likely && it.theirs == *theirs).map(|it| it.ours.clone())
    };
    all.iter().map(|theirs| (theirs.clone(), likely(theirs))).collect()
}
