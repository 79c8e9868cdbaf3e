//! Writes links, and reads what they hold for the page alone.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Deserialize;

use crate::{
    json,
    link::{MOST_BYTES, START, packed_in, unpack},
    map::Map,
};

/// In characters. Safari takes an address of about 80,000.
pub const LONGEST_LINK: usize = 64_000;

/// What follows the `#` of a link to a map. `None` if that would be too long.
pub fn link(map: &Map, has_open_edges: bool) -> Option<String> {
    let could_fit = map.world.tiles().cells().len() < MOST_BYTES;
    let json = with_edges(could_fit.then(|| json::brief(map))?, has_open_edges);
    Some(START.to_string() + &pack(&json)?)
}

/// A map's JSON, which also says if its edges may be open. Readers of maps pass over that field.
pub fn with_edges(json: String, are_open: bool) -> String {
    if are_open { json.replacen('{', r#"{"open_edges":true,"#, 1) } else { json }
}

/// Whether a map's JSON or its link says so.
pub fn has_open_edges(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Edges {
        open_edges: bool,
    }
    let unpacked = packed_in(text).and_then(|packed| unpack(packed).ok());
    serde_json::from_str(unpacked.as_deref().unwrap_or(text)).is_ok_and(|it: Edges| it.open_edges)
}

/// Text as a link holds it. `None` if that would be too long.
pub fn pack(text: &str) -> Option<String> {
    let mut bytes = compress_to_vec_zlib((text.len() <= MOST_BYTES).then_some(text)?.as_bytes(), 6);
    // So that it ends in a letter: chat programs leave a last `-` or `_` out of a link.
    bytes.push(0);
    Some(BASE64_URL_SAFE_NO_PAD.encode(bytes)).filter(|packed| packed.len() <= LONGEST_LINK)
}
