//! The `.map` files of the Moving AI benchmarks: a header, and then a glyph for each tile.

use byow::Size;

use crate::{
    error::{Place, ReadError, excerpt},
    legend::Legend,
    map::Map,
    read::Purpose,
    text,
};

/// Water cannot be entered from the ground, but can be seen across.
const GLYPHS: &str = "G=floor,S=floor,@=wall,O=wall,T=wall,W=pit";
pub(crate) const HEADER_LINES: usize = 4;

pub(crate) fn is_one(text: &str) -> bool {
    text.split_whitespace().take(2).map(str::to_ascii_lowercase).eq(["type", "octile"])
}

pub(crate) fn legend() -> Legend {
    GLYPHS.parse().expect("it is a legend")
}

/// The user's legend has the last word.
pub(crate) fn read(whole: &str, legend: &Legend, purpose: Purpose) -> Result<Map, ReadError> {
    let trimmed = whole.trim_start();
    let blank = whole[..whole.len() - trimmed.len()].bytes().filter(|&it| it == b'\n').count();
    let mut lines = trimmed.splitn(HEADER_LINES + 1, '\n');
    let header: Vec<String> =
        lines.by_ref().take(HEADER_LINES).map(|it| it.trim().to_ascii_lowercase()).collect();
    let side = |name| header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
    let fault = |problem: String| ReadError::at(Place { line: blank + 1, column: 1 }, problem);
    let (Some(width), Some(height), Some("map")) =
        (side("width"), side("height"), header.last().map(String::as_str))
    else {
        let found = excerpt(&header.join(" / "));
        return Err(fault(format!(
            "a Moving AI header is `type`, `height`, `width` and `map`, a line each, not `{found}`"
        )));
    };
    let mut theirs = self::legend();
    theirs.glyphs.extend(legend.glyphs.clone());
    let above = blank + HEADER_LINES;
    // The format has no space, so those that an editor leaves are no margin. Rows past the limit stay
    // in one piece, to be refused.
    let rows = lines.next().unwrap_or_default().splitn(Size::MAX_SIDE as usize + 1, '\n');
    let rows: String = rows.flat_map(|row| [row.trim_end(), "\n"]).collect();
    let map = text::read(&rows, &theirs, purpose).map_err(|error| error.below(above))?;
    let (said, found) = (Size::new(width, height), map.world.size());
    if said != found {
        return Err(fault(format!("the header says {said}, but the rows are {found}")));
    }
    Ok(Map { lines_skipped: above + map.lines_skipped, ..map })
}
