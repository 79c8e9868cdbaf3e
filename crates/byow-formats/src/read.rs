//! Reads a map in whichever format its first bytes announce.

use crate::{
    error::{Place, ReadError},
    legend::Legend,
    map::{MAX_FILE_BYTES, Map},
    text,
};

impl Map {
    /// Reads a text map, byow's JSON, or a Tiled map (TMX or TMJ), told apart by content.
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
        text::read(decode(bytes)?, legend)
    }
}

fn decode(bytes: &[u8]) -> Result<&str, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::new("the file is larger than the limit of 128 MiB"));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    str::from_utf8(bytes).map_err(|error| {
        let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        ReadError::at(Place::after(&before), text::NOT_UTF8)
    })
}
