//! The parts of a maker's map that can be given a meaning, and the legend that picks among them make.

use std::collections::BTreeSet;

use byow_formats::maker::{Term, UsedLayer, UsedTile};
use serde::Serialize;

use crate::places::last_step;

/// The two sides of a legend's entry: theirs, and ours.
pub(crate) type Pick = (String, String);

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choices {
    /// Those of an LDtk project that has several, and the one that is read.
    pub levels: Vec<String>,
    pub level: Option<String>,
    pub rows: Vec<Row>,
    pub layers: Vec<Layer>,
    /// The picks that stand in for a maker's, where the map cannot be read without any.
    pub guess: Vec<(String, String)>,
}

/// A glyph, a layer or the like.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    /// As a legend writes it.
    pub theirs: String,
    /// How often a glyph comes.
    pub count: Option<usize>,
    /// What it means if nothing is picked.
    pub usual: Option<String>,
}

/// See [`UsedLayer`].
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Layer {
    pub name: String,
    pub tiles: Vec<LayerTile>,
    pub more: usize,
}

/// See [`UsedTile`].
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LayerTile {
    pub theirs: String,
    pub count: u64,
    pub sketch: Vec<u32>,
    /// Without its folders.
    pub image: Option<String>,
    pub part: Option<[u32; 4]>,
}

impl Choices {
    pub(crate) fn new(terms: &[Term], layers: Vec<UsedLayer>) -> Choices {
        let row =
            |it: &Term| Row { theirs: it.theirs.clone(), count: it.count, usual: it.usual.clone() };
        let tile = |UsedTile { theirs, count, sketch, image, part }| {
            let image = image.map(|path| last_step(&path).into());
            LayerTile { theirs, count, sketch: sketch.into(), image, part }
        };
        let layer = |UsedLayer { name, tiles, more }| Layer {
            name,
            tiles: tiles.into_iter().map(tile).collect(),
            more,
        };
        let (rows, layers) = (terms.iter().map(row), layers.into_iter().map(layer));
        Choices { rows: rows.collect(), layers: layers.collect(), ..Choices::default() }
    }

    /// In the order of the picks. One for something that the map no longer has is left out.
    pub(crate) fn entries(&self, picks: &[Pick]) -> Vec<String> {
        let tiles = self.layers.iter().flat_map(|layer| &layer.tiles).map(|tile| &tile.theirs);
        let known = BTreeSet::from_iter(self.rows.iter().map(|row| &row.theirs).chain(tiles));
        let picks = Vec::from_iter(picks.iter().filter(|(theirs, _)| known.contains(theirs)));
        let are_alike = |a: &&Pick, b: &&Pick| a.1 == b.1 && tile_of(a).and(tile_of(b)).is_some();
        picks.chunk_by(are_alike).flat_map(joined).collect()
    }
}

/// Floors come first, since a later entry wins.
pub(crate) fn guess(terms: &[Term]) -> Vec<Pick> {
    let guess = |term: &Term| Some((term.theirs.clone(), term.guess.clone()?));
    let mut picks = Vec::from_iter(terms.iter().filter_map(guess));
    picks.sort_by_key(|(_, ours)| ours != "floor");
    picks
}

/// All before a tile's id, and that id.
fn tile_of((theirs, _): &Pick) -> Option<(&str, u32)> {
    let (set, id) = theirs.rsplit_once(':').filter(|_| theirs.starts_with("tile:"))?;
    Some((set, id.parse().ok()?))
}

/// The entries of one pick, or of tiles with one meaning. Those become ranges, since a legend has a limit.
fn joined(alike: &[&Pick]) -> Vec<String> {
    let (theirs, ours) = alike[0];
    let mut tiles = Vec::from_iter(alike.iter().copied().filter_map(tile_of));
    if tiles.len() < 2 {
        return vec![format!("{theirs}={ours}")];
    }
    tiles.sort_unstable();
    let range = |run: &[(&str, u32)]| match run {
        [(set, first), .., (_, last)] => format!("{set}:{first}-{last}={ours}"),
        _ => format!("{}:{}={ours}", run[0].0, run[0].1),
    };
    tiles.chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 <= 1).map(range).collect()
}
