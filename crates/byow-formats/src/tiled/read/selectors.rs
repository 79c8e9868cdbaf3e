//! The rows that the maker's page offers for a Tiled map's legend.

use std::collections::BTreeSet;

use super::{inventory::Inventory, links::Links, parse, survey::strata};
use crate::{error::ReadError, open::Open};

/// All that a legend could name in a map, floors first and pieces last, each with the meaning that its
/// name suggests.
pub(crate) fn selectors(
    text: &str,
    open: Open,
) -> Result<Vec<(String, Option<String>)>, ReadError> {
    let mut document = parse::map(text)?;
    let mut links = Links::new(std::mem::take(&mut document.tilesets), open)?;
    let inventory = Inventory::of(&strata(&document.layers, None, &mut links)?, &mut links);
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
    all.extend(types.filter_map(written));
    let (guesses, mut seen) = (inventory.suggestion(), BTreeSet::new());
    all.extend(guesses.iter().map(|guess| guess.theirs.clone()).chain(["others".into()]));
    all.retain(|theirs| seen.insert(theirs.to_lowercase()));
    let likely = |theirs: &String| {
        guesses.iter().find(|it| it.is_likely && it.theirs == *theirs).map(|it| it.ours.clone())
    };
    Ok(all.iter().map(|theirs| (theirs.clone(), likely(theirs))).collect())
}
