//! The parts of a map's file that a legend can give a meaning.

use std::{collections::BTreeMap, io};

use unicode_segmentation::UnicodeSegmentation;

use super::name_of_glyph;
use crate::{
    encoding::{decode, unfenced},
    error::ReadError,
    ldtk,
    legend::{Legend, bare},
    moving_ai,
    syntax::Syntax,
    text::grid_of,
    tiled::{self, read::UsedLayer},
};

/// More would be no list to pick from.
const MOST_TERMS: usize = 100;

/// A glyph of a text map, or a layer, a property or the like of a Tiled map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Term {
    /// As a legend writes it.
    pub theirs: String,
    /// How often a glyph comes.
    pub count: Option<usize>,
    /// What it means with no entry.
    pub usual: Option<String>,
    /// What it means in the legend that an error suggests.
    pub guess: Option<String>,
}

/// With the tiles of a Tiled map's layers. `open` is as for [`crate::Map::read_linked`].
pub fn terms(
    bytes: &[u8],
    mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<(Vec<Term>, Vec<UsedLayer>), ReadError> {
    let text = decode(bytes)?;
    let text = unfenced(&text);
    let terms = match Syntax::of(text)? {
        Syntax::Text => of_glyphs(grid_of(text, &Legend::default()).lines(), &Legend::default()),
        Syntax::MovingAi => {
            of_glyphs(text.trim_start().lines().skip(moving_ai::HEADER_LINES), &moving_ai::legend())
        }
        Syntax::Tiled => {
            let (selectors, layers) = tiled::read::selectors(text, &mut open)?;
            return Ok((of_tiled(selectors), layers));
        }
        Syntax::Ldtk => {
            let document =
                ldtk::Project::parse(text, &Legend::default())?.into_document(&mut open)?;
            let (selectors, layers) = tiled::read::selectors_of(document, &mut ldtk::no_classes)?;
            return Ok((of_tiled(selectors), layers));
        }
        Syntax::Json | Syntax::Link(_) => Vec::new(),
    };
    Ok((terms, Vec::new()))
}

/// The commonest come first.
fn of_glyphs<'a>(rows: impl Iterator<Item = &'a str>, usual: &Legend) -> Vec<Term> {
    let mut written = BTreeMap::<&str, usize>::new();
    for glyph in rows.flat_map(|row| row.trim_end_matches(' ').graphemes(true)) {
        *written.entry(glyph).or_default() += 1;
    }
    let mut counts = BTreeMap::<String, usize>::new();
    written.into_iter().for_each(|(glyph, count)| *counts.entry(bare(glyph)).or_default() += count);
    let term = |(theirs, count): (String, usize)| {
        let ours = usual.glyphs.get(&theirs).map(|ours| ours.glyph()).or(theirs.parse().ok());
        Term { usual: ours.and_then(name_of_glyph), theirs, count: Some(count), guess: None }
    };
    let is_seen = |(glyph, _): &(String, _)| glyph.starts_with(|it: char| !it.is_control());
    let mut terms: Vec<Term> = counts.into_iter().filter(is_seen).map(term).collect();
    terms.sort_by_key(|term| std::cmp::Reverse(term.count));
    terms.truncate(MOST_TERMS);
    terms
}

fn of_tiled(selectors: Vec<(String, Option<String>)>) -> Vec<Term> {
    let (term, last) =
        (|(theirs, guess)| Term { theirs, guess, ..Term::default() }, selectors.len() - 1);
    let is_listed = |(index, term): &(usize, Term)| {
        *index < MOST_TERMS || *index == last || term.guess.is_some()
    };
    selectors.into_iter().map(term).enumerate().filter(is_listed).map(|(_, term)| term).collect()
}
