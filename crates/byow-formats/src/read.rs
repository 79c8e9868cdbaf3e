//! Reads a map in whichever format its first bytes announce.

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    error::{Place, ReadError},
    json,
    legend::Legend,
    map::{MAX_FILE_BYTES, Map},
    text,
};

impl Map {
    /// Reads a text map, byow's JSON, or a Tiled map (TMX or TMJ), told apart by content.
    ///
    /// Tiled maps need the `read-tiled` feature, which is on by default.
    ///
    /// ```
    /// let map = byow_formats::Map::read(b"\r\n#####\r\n#@.k+  \r\n#####")?;
    /// assert_eq!(map.world.to_string(), "#####\n#@.k+\n#####\n");
    /// # Ok::<(), byow_formats::ReadError>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Map, ReadError> {
        Map::read_with_legend(bytes, &Legend::default())
    }

    /// As [`Map::read`], for a text map in another program's glyphs.
    pub fn read_with_legend(bytes: &[u8], legend: &Legend) -> Result<Map, ReadError> {
        let text = decode(bytes)?;
        match Format::of(text)? {
            Format::Text => text::read(text, legend),
            _ if !legend.is_empty() => Err(ReadError::new("a legend applies only to text maps")),
            Format::Json => json::read(text),
            #[cfg(feature = "read-tiled")]
            Format::Tmj => crate::tiled::read::tmj::read(text),
            #[cfg(feature = "read-tiled")]
            Format::Tmx => crate::tiled::read::tmx::read(text),
            #[cfg(not(feature = "read-tiled"))]
            _ => Err(ReadError::new("this build cannot read Tiled maps; convert it to JSON")),
        }
    }
}

enum Format {
    Text,
    Json,
    Tmj,
    Tmx,
}

/// The fields that tell the kinds of JSON apart.
#[derive(Deserialize)]
struct Telltales {
    layers: Option<IgnoredAny>,
    line_of_sight: Option<IgnoredAny>,
}

impl Format {
    /// Looks past the first character, which another program's text map may use as a glyph.
    fn of(text: &str) -> Result<Format, ReadError> {
        let start = text.trim_start();
        if ["<?xml", "<map", "<!"].iter().any(|tag| start.starts_with(tag)) {
            return Ok(Format::Tmx);
        }
        if !start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
            return Ok(Format::Text);
        }
        match json::parse(text)? {
            Telltales { line_of_sight: Some(_), .. } => Err(only_written("Universal VTT")),
            Telltales { layers: Some(_), .. } => Ok(Format::Tmj),
            _ => Ok(Format::Json),
        }
    }
}

fn only_written(what: &str) -> ReadError {
    ReadError::new(format!("this is {what}; a map is read from text, JSON, TMX or TMJ"))
}

fn decode(bytes: &[u8]) -> Result<&str, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::new("the file is larger than the limit of 128 MiB"));
    }
    if bytes.starts_with(b"\x89PNG") {
        return Err(only_written("a picture"));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    str::from_utf8(bytes).map_err(|error| {
        let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        ReadError::at(Place::after(&before), text::NOT_UTF8)
    })
}
