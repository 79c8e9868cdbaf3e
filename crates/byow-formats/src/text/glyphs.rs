//! A text with one character for each grapheme, so that an emoji of several is one tile.

use std::{borrow::Cow, collections::BTreeMap};

use unicode_segmentation::UnicodeSegmentation;

use crate::legend::{Legend, Ours, bare};

/// Characters for private use, which stand in for graphemes of several.
const STAND_INS: std::ops::Range<u32> = 0xf_0000..0xf_fffd;

#[derive(Default)]
pub(super) struct Glyphs<'a> {
    pub text: Cow<'a, str>,
    stand_ins: BTreeMap<String, char>,
    meanings: BTreeMap<char, &'a Ours>,
}

impl<'a> Glyphs<'a> {
    pub fn of(text: &'a str, legend: &'a Legend) -> Glyphs<'a> {
        let mut glyphs = Glyphs { text: text.into(), ..Glyphs::default() };
        for (theirs, ours) in &legend.glyphs {
            let glyph = glyphs.character(theirs);
            glyphs.meanings.insert(glyph, ours);
        }
        // A mark that the legend names by itself is a tile, whatever it follows.
        let is_apart = |grapheme: &str| {
            grapheme == "\r\n" || grapheme.chars().skip(1).any(|it| legend.has(it))
        };
        if !text.is_ascii() {
            let mut plain = String::with_capacity(text.len());
            for grapheme in text.graphemes(true) {
                match grapheme.chars().nth(1).is_none() || is_apart(grapheme) {
                    true => plain.push_str(grapheme),
                    false => plain.push(glyphs.character(&bare(grapheme))),
                }
            }
            glyphs.text = plain.into();
        }
        glyphs
    }

    fn character(&mut self, grapheme: &str) -> char {
        let spare = STAND_INS.clone().nth(self.stand_ins.len()).and_then(char::from_u32);
        match (grapheme.parse().ok().or(self.stand_ins.get(grapheme).copied()), spare) {
            (Some(known), _) => known,
            (None, Some(spare)) => *self.stand_ins.entry(grapheme.into()).or_insert(spare),
            (None, None) => char::REPLACEMENT_CHARACTER,
        }
    }

    pub fn meaning(&self, glyph: char) -> Option<&'a Ours> {
        self.meanings.get(&glyph).copied()
    }

    /// As it was written, in quotes.
    pub fn shown(&self, glyph: char) -> String {
        let written = self.stand_ins.iter().find(|(_, its)| **its == glyph);
        written.map_or(format!("{glyph:?}"), |(text, _)| {
            format!("'{}'", text.chars().take(12).collect::<String>())
        })
    }
}
