//! The rows that the maker's page offers for a Tiled map's legend.

use std::collections::BTreeSet;

use super::{
    advice::Inventory,
    document::{Document, parse},
    links::Links,
    survey::flattened,
};
use crate::{error::ReadError, open::Open};

/// All that a legend could name in a map, floors first and pieces last, each with its suggested meaning.
pub(crate) fn selectors(
    text: &str,
    open: Open,
) -> Result<Vec<(String, Option<&'static str>)>, ReadError> {
    let mut document: Document = parse(text, "map")?;
    let mut links = Links::new(std::mem::take(&mut document.tilesets), open)?;
    for (path, _) in flattened(&document.layers, Default::default()) {
        let mut objects = path[path.len() - 1].objects.iter().filter(|it| it.template.is_some());
        objects.try_for_each(|object| links.resolve(object).map(drop))?;
    }
    let inventory = Inventory::of(&document.layers, &links);
    let layers = inventory.layers.iter().map(|layer| ("layer", layer.0));
    let terrains = inventory.terrains.iter().map(|&name| ("terrain", name));
    let properties = inventory.properties.iter().map(|&name| ("property", name));
    let types = inventory.types.iter().map(|&name| ("type", name));
    let written = |(kind, name): (&str, &str)| {
        (!name.trim().is_empty() && !name.contains('=')).then(|| format!("{kind}:{name}"))
    };
    let mut all = vec![String::from("empty")];
    all.extend(layers.chain(terrains).chain(properties).filter_map(written));
    all.extend(inventory.has_collision.then(|| "collision".into()));
    all.extend(types.filter_map(written));
    let (guesses, mut seen) = (inventory.suggestion(), BTreeSet::new());
    all.extend(guesses.iter().map(|(theirs, _)| theirs.clone()));
    all.retain(|theirs| seen.insert(theirs.to_lowercase()));
    let guess = |theirs: &String| guesses.iter().find(|it| it.0 == *theirs).map(|it| it.1);
    Ok(all.iter().map(|theirs| (theirs.clone(), guess(theirs))).collect())
}
