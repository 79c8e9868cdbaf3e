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
        match Syntax::of(text) {
            Syntax::Text => text::read(text, legend),
            _ if !legend.is_empty() => Err(ReadError::new("a legend applies only to text maps")),
            Syntax::Json if json::parse::<Layered>(text)?.layers.is_none() => json::read(text),
            #[cfg(feature = "read-tiled")]
            Syntax::Json => crate::tiled::read::tmj::read(text),
            #[cfg(feature = "read-tiled")]
            Syntax::Xml => crate::tiled::read::tmx::read(text),
            #[cfg(not(feature = "read-tiled"))]
            _ => Err(ReadError::new("this build cannot read Tiled maps; convert it to JSON")),
        }
    }
}

enum Syntax {
    Text,
    Json,
    Xml,
}

impl Syntax {
    /// Looks past the first character, which another program's text map may use as a glyph.
    fn of(text: &str) -> Syntax {
        let start = text.trim_start();
        match start.strip_prefix('{').map(str::trim_start) {
            Some(fields) if fields.starts_with(['"', '}']) => Syntax::Json,
            _ if ["<?xml", "<map", "<!"].iter().any(|tag| start.starts_with(tag)) => Syntax::Xml,
            _ => Syntax::Text,
        }
    }
}

/// Tiled's JSON has layers, and ours has none.
#[derive(Deserialize)]
struct Layered {
    layers: Option<IgnoredAny>,
}

fn decode(bytes: &[u8]) -> Result<&str, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::new("the file is larger than the limit of 128 MiB"));
    }
    if bytes.starts_with(b"\x89PNG") {
        return Err(ReadError::new("this is a picture; a map is read from text, JSON, TMX or TMJ"));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    str::from_utf8(bytes).map_err(|error| {
        let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        ReadError::at(Place::after(&before), text::NOT_UTF8)
    })
}
