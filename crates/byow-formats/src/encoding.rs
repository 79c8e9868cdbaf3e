//! A file's bytes to the text that was meant.

use std::borrow::Cow;

use crate::{
    error::{Place, ReadError, excerpt},
    legend::Legend,
    map::MAX_FILE_BYTES,
};

pub(crate) const NOT_TEXT: &str =
    "this is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8";

/// The text of a map, a save or some keys: UTF-8 or, after a byte-order mark, UTF-16.
///
/// ```
/// assert_eq!(byow_formats::decode(b"\xff\xfeN\x001\x00S\x00")?, "N1S");
/// # Ok::<(), byow_formats::ReadError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::too_large());
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some((before, _)) => Err(ReadError::at(Place::after(before), NOT_TEXT)),
        None => Ok(text),
    }
}

/// A text without its byte-order mark, and without a Markdown code fence that is round all of it.
///
/// Maps, plans and saves pass over those by themselves. This is for keys.
///
/// ```
/// assert_eq!(byow_formats::unfenced("```text\nC42S\n```\n"), "C42S\n");
/// ```
pub fn unfenced(text: &str) -> &str {
    content(text, &Legend::default()).1
}

/// The one way in for every text: the number of lines above what [`unfenced`] gives, and that.
/// With a legend that has the fence's mark, those lines are rows of a map.
pub(crate) fn content<'a>(text: &'a str, legend: &Legend) -> (usize, &'a str) {
    let text = text.trim_start_matches('\u{feff}');
    let is_row = text.trim_start().starts_with(|mark| legend.has(mark));
    fenced(text).filter(|_| !is_row).unwrap_or((0, text))
}

fn fenced(text: &str) -> Option<(usize, &str)> {
    let start = text.trim_start();
    let (opening, rest) = start.split_once('\n')?;
    let last_line = rest.trim_end().rfind('\n').map_or(0, |end| end + 1);
    let (inside, closing) = (&rest[..last_line], rest[last_line..].trim());
    let is_fence_of = |mark: char| closing.len() >= 3 && closing.chars().all(|it| it == mark);
    let is_fenced = (is_fence_of('`') || is_fence_of('~')) && opening.starts_with(closing);
    is_fenced.then(|| (text[..text.len() - rest.len()].matches('\n').count(), inside))
}

/// The fault of a line that lies outside a pair of fence lines.
pub(crate) fn outside_fence(text: &str) -> Option<(Place, String)> {
    let marks = ["```", "~~~"];
    let is_fence = |line: &str| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    // A search is quick where millions of lines are not.
    let has_mark = marks.iter().any(|mark| text.contains(mark));
    if !has_mark || text.lines().filter(|line| is_fence(line)).count() != 2 {
        return None;
    }
    let mut is_inside = false;
    let (number, line) = (1..).zip(text.lines()).find(|(_, line)| {
        is_inside ^= is_fence(line);
        !is_inside && !is_fence(line) && !line.trim().is_empty()
    })?;
    let line = excerpt(line.trim());
    let problem = format!("`{line}` is outside the code fence; keep only what is inside it");
    Some((Place { line: number, column: 1 }, problem))
}
