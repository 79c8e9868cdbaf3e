//! Tells what kind of file a text is, whether or not byow reads that kind.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use crate::{error::ReadError, json, legend::Legend, link, moving_ai};

const FOREIGN_JSON: &str = "this is another program's JSON: byow's own has `rows`, a list of strings, \
                            and Tiled's has `layers` and `tilewidth`";

pub(crate) enum Syntax<'a> {
    Text,
    MovingAi,
    Json,
    Tiled,
    Ldtk,
    Link(&'a str),
}

/// The fields that tell the kinds of JSON apart.
#[derive(Deserialize)]
struct Telltales<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    #[serde(alias = "Rows", alias = "ROWS")]
    rows: Option<&'a RawValue>,
    layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    line_of_sight: Option<IgnoredAny>,
    resolution: Option<IgnoredAny>,
    image: Option<IgnoredAny>,
    rects: Option<IgnoredAny>,
    doors: Option<IgnoredAny>,
    #[serde(rename = "jsonVersion")]
    json_version: Option<IgnoredAny>,
    defs: Option<IgnoredAny>,
    /// The second is of LDtk's "super simple export", and spelled so there.
    #[serde(rename = "layerInstances", alias = "uniqueIdentifer")]
    of_ldtk_level: Option<IgnoredAny>,
}

impl Syntax<'_> {
    /// Looks past the first character, which another program's text map may use as a glyph.
    pub(crate) fn of(text: &str) -> Result<Syntax<'_>, ReadError> {
        let start = text.trim_start();
        let starts = |first: char, next: &[char]| {
            start.strip_prefix(first).is_some_and(|it| it.trim_start().starts_with(next))
        };
        if let Some(packed) = link::packed_in(text) {
            return Ok(Syntax::Link(packed));
        } else if ["<?xml", "<map", "<tileset", "<!"].iter().any(|tag| start.starts_with(tag))
            && !is_ours(start)
        {
            return Ok(Syntax::Tiled);
        } else if start.starts_with("<svg") {
            return Err(not_read("a picture"));
        } else if start.starts_with("[gd_scene") {
            return Err(not_read("a Godot scene"));
        } else if starts('[', &['[', '{', '"']) && json::parse::<IgnoredAny>(text).is_ok() {
            return Err(ReadError::new(FOREIGN_JSON));
        } else if !starts('{', &['"', '}']) {
            return Ok(if moving_ai::is_one(start) { Syntax::MovingAi } else { Syntax::Text });
        } else if json::peek_at_rows(text)? && !text.contains("\"tilewidth\"") {
            // That spares a large file one pass.
            return Ok(Syntax::Json);
        }
        let is_named = |format: &RawValue| format.get().starts_with("\"byow");
        let has_strings = |rows: &RawValue| {
            rows.get().strip_prefix('[').is_some_and(|it| it.trim_start().starts_with(['"', ']']))
        };
        match json::parse(text)? {
            Telltales { layers: Some(_), tilewidth: Some(_), .. } => Ok(Syntax::Tiled),
            Telltales { json_version: Some(_), defs: Some(_), .. } => Ok(Syntax::Ldtk),
            Telltales { of_ldtk_level: Some(_), .. } => Err(ReadError::new(
                "this is one level of an LDtk project, which has its layers' definitions; give the .ldtk file",
            )),
            Telltales { format, rows, .. }
                if format.is_some_and(is_named) || rows.is_some_and(has_strings) =>
            {
                Ok(Syntax::Json)
            }
            Telltales { tilewidth: Some(_), .. } => {
                Err(ReadError::new("this is a Tiled tileset, not a map"))
            }
            Telltales { line_of_sight: Some(_), .. }
            | Telltales { resolution: Some(_), image: Some(_), .. } => {
                Err(not_read("Universal VTT"))
            }
            Telltales { rects: Some(_), doors: Some(_), .. } => {
                Err(not_read("a dungeon from Watabou's generator"))
            }
            _ => Err(ReadError::new(FOREIGN_JSON)),
        }
    }

    pub(crate) fn misfit(&self, legend: &Legend) -> Option<&'static str> {
        match (self, legend.glyphs.is_empty(), legend.rules.is_empty()) {
            (Syntax::Text | Syntax::MovingAi, true, false) => {
                Some("this is a text map, and the legend has no glyph")
            }
            (Syntax::Tiled, false, true) => Some(
                "a legend of glyphs applies only to text maps; for Tiled, write such as layer:Walls=wall",
            ),
            (Syntax::Ldtk, false, true) => Some(
                "a legend of glyphs applies only to text maps; for LDtk, write such as empty=floor,tile:Collisions:1=wall",
            ),
            (Syntax::Json | Syntax::Link(_), false, _)
            | (Syntax::Json | Syntax::Link(_), _, false) => {
                Some("a legend applies only to text maps, Tiled maps and LDtk projects")
            }
            _ => None,
        }
    }
}

/// Whether the first line is all our glyphs, as `<!` is stairs and a key.
fn is_ours(text: &str) -> bool {
    byow::World::from_rows(&[text.lines().next().unwrap_or_default()]).is_ok()
}

fn not_read(what: &str) -> ReadError {
    ReadError::new(format!("this is {what}; a map is read from text, JSON, TMX, TMJ or LDtk"))
}

/// Names the kinds of file that are not text, and that people take for maps.
pub(crate) fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Err(not_read("a picture")),
        #[cfg(feature = "read-tiled")]
        [0x1f, 0x8b, ..] if is_rexpaint(bytes) => Err(ReadError::new(
            "this is a REXPaint image; export it from there as text, and give its glyphs a legend",
        )),
        [0x1f, 0x8b, ..] => Err(not_read("compressed with gzip")),
        _ => Ok(()),
    }
}

/// Its first numbers are a version, which is negative, and a count of layers.
#[cfg(feature = "read-tiled")]
fn is_rexpaint(gzip: &[u8]) -> bool {
    let mut start = [0; 8];
    std::io::Read::read_exact(&mut flate2::read::GzDecoder::new(gzip), &mut start).is_ok()
        && matches!(start, [_, 0xff, 0xff, 0xff, 1..=9, 0, 0, 0])
}
