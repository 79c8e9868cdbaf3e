//! A map in a link: `map=`, and then its JSON, compressed with zlib and written in base64url.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::{error::ReadError, json, map::Map};

pub(crate) const START: &str = "map=";
/// Of the text that a link stands for.
pub(crate) const MOST_BYTES: usize = 4 << 20;

/// What follows `map=`, if the text is such a link, with or without the address of a page.
pub(crate) fn packed_in(text: &str) -> Option<&str> {
    let text = text.trim();
    let of_page = text.split_once('#').filter(|(page, _)| page.contains("://"));
    let of_page = of_page.filter(|(page, _)| !page.contains(char::is_whitespace));
    of_page.map_or(text, |(_, fragment)| fragment).strip_prefix(START)
}

pub(crate) fn read(packed: &str) -> Result<Map, ReadError> {
    json::read_exactly(&unpack(packed)?, None)
}

/// Wrapped lines, and the punctuation of a sentence that ends in the link, make no difference.
pub fn unpack(packed: &str) -> Result<String, ReadError> {
    let damaged = || ReadError::new("the link is cut short or damaged; ask for all of it again");
    let packed = packed.replace(char::is_whitespace, "");
    let packed = packed.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '\'', '"']);
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES) {
        Ok(text) => String::from_utf8(text).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(ReadError::new("the link holds more than the limit of 4 MiB"))
        }
        Err(_) => Err(damaged()),
    }
}
