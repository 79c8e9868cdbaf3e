//! A tile layer's ids. They are unpacked a few at a time, since a small file may hold a huge layer.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::verdict_risks::owner;
use crate::{
    error::{ReadError, excerpt},
    tiled::document::Data,
};

const BATCH_BYTES: u64 = 1 << 16;

impl Data {
    /// Visits each id in order, and fails unless there are just so many.
    pub(super) fn each(
        &self,
        layer: &str,
        expected: u64,
        mut visit: impl FnMut(u32) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let fault =
            |problem: String| ReadError::new(format!("{} {problem}", owner("layer", layer)));
        let miscounted = |how| fault(format!("has {how} tiles than the {expected} of its size"));
        let mut left = expected;
        let mut counted = |id| {
            left = left.checked_sub(1).ok_or_else(|| miscounted("more"))?;
            visit(id)
        };
        match self {
            Data::Ids(ids) => ids.iter().copied().try_for_each(counted)?,
            Data::Csv(text) => {
                for id in text.trim_end().split_terminator(',').map(str::trim_ascii) {
                    let not_an_id = |_| fault(format!("has `{}` for a tile", excerpt(id)));
                    counted(id.parse().map_err(not_an_id)?)?;
                }
            }
            Data::Base64 { text, compression } => {
                let packed = BASE64_STANDARD
                    .decode(text.split_ascii_whitespace().collect::<String>())
                    .map_err(|error| fault(format!("has bad base64: {error}")))?;
                let damaged = |error: io::Error| fault(format!("has damaged data: {error}"));
                let mut source = unpacked(&packed, compression).map_err(damaged)?;
                let mut batch = Vec::new();
                while (&mut source).take(BATCH_BYTES).read_to_end(&mut batch).map_err(damaged)? > 0
                {
                    let (ids, _) = batch.as_chunks();
                    ids.iter().try_for_each(|&id| counted(u32::from_le_bytes(id)))?;
                    batch.clear();
                }
            }
        }
        if left == 0 { Ok(()) } else { Err(miscounted("fewer")) }
    }
}

fn unpacked<'a>(packed: &'a [u8], compression: &str) -> io::Result<Box<dyn Read + 'a>> {
    Ok(match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(io::Error::other)?)
        }
        other => Err(io::Error::other(format!("unknown compression `{}`", excerpt(other))))?,
    })
}
