//! A tile layer as base64, plain or compressed.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::error::excerpt;

/// The layer's tile ids. It stops one past `expected`, so a small file cannot unpack to a huge one.
pub(super) fn unpack(text: &str, compression: &str, expected: usize) -> Result<Vec<u32>, String> {
    let packed = BASE64_STANDARD
        .decode(text.trim())
        .map_err(|error| format!("bad base64 in a layer: {error}"))?;
    let damaged = |error: io::Error| format!("a layer's {compression} data is damaged: {error}");
    let source: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..]).map_err(damaged)?),
        _ => return Err(format!("unknown layer compression `{}`", excerpt(compression))),
    };
    let mut bytes = Vec::new();
    source.take(4 * (expected as u64 + 1)).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
}

pub(super) fn require_length(found: usize, expected: usize) -> Result<(), String> {
    if found == expected {
        return Ok(());
    }
    let how = if found < expected { "fewer" } else { "more" };
    Err(format!("a layer has {how} tiles than the map's {expected}"))
}
