//! What people leave in a text file that is not the map, and how to name it.

use byow::{Piece, Point, Tile, world::WorldError};

use super::{annotations::SUCH_AS, glyphs::Glyphs};
use crate::{error::excerpt, legend::Legend, names::Meaning, read::Purpose};

const MOST_NAMED: usize = 40;

const ONLY_THE_MAP: &str = "a map file has no title or footer, only its grid and after that";

/// Names the likely cause of a stray character.
pub(super) fn explain(
    error: &WorldError,
    rows: &[String],
    glyphs: &Glyphs,
    purpose: Purpose,
) -> String {
    let WorldError::UnknownGlyph(_, glyph) = *error else { return error.to_string() };
    match glyph {
        '\t' => "a tab has no fixed width; use spaces".into(),
        '\r' => "a carriage return with no line feed; end lines with LF or CRLF".into(),
        '\u{1b}' => "a terminal escape sequence; save the map without colours".into(),
        '\u{feff}' => "a byte-order mark inside the file, as when two files are joined".into(),
        _ if glyph.is_whitespace() => {
            format!("{glyph:?} only looks like a space; use plain spaces")
        }
        _ => {
            let unknown = unknown(rows);
            let names: Vec<String> =
                unknown.iter().take(MOST_NAMED).map(|&it| glyphs.shown(it)).collect();
            let plural = if names.len() > 1 { "s" } else { "" };
            let more = if unknown.len() > MOST_NAMED { " and more" } else { "" };
            let names = names.join(", ");
            if purpose.is_template() {
                return format!(
                    "unknown glyph{plural} {names}{more}; a template is made of spaces, monsters and #.^$+@!<>, \
                     and the plan's `legend` can map other glyphs to these or to markers"
                );
            }
            let ours: String = Meaning::all().skip(1).map(Meaning::glyph).collect();
            format!(
                "unknown glyph{plural} {names}{more}; a map is made of spaces and {ours}, and a legend can map \
                 other glyphs to these; {ONLY_THE_MAP} {SUCH_AS}"
            )
        }
    }
}

pub(super) fn is_glyph(it: char) -> bool {
    Tile::from_glyph(it).is_some() || Piece::from_glyph(it).is_some()
}

/// In the order that they come, up to one more than are named.
fn unknown(rows: &[String]) -> Vec<char> {
    let (mut unknown, mut last) = (Vec::new(), ' ');
    for glyph in rows.iter().flat_map(|row| row.chars()) {
        let is_new = std::mem::replace(&mut last, glyph) != glyph && !unknown.contains(&glyph);
        if is_new && unknown.len() <= MOST_NAMED && !is_glyph(glyph) {
            unknown.push(glyph);
        }
    }
    unknown
}

/// Whether most of its lines, and at least three, are plainly rows of a map, whatever else is wrong with it.
pub(crate) fn is_plainly_a_grid(text: &str, legend: &Legend) -> bool {
    let glyphs = Glyphs::of(text, legend);
    let is_known = |it: char| is_glyph(it) || glyphs.meaning(it).is_some();
    let is_ground = |it: char| Tile::from_glyph(it).is_some() || glyphs.meaning(it).is_some();
    let is_row = |line: &&str| {
        let strange = line.chars().filter(|&it| !is_known(it)).count();
        line.starts_with(is_ground)
            && line.ends_with(is_ground)
            && 2 * strange < line.chars().count()
    };
    let lines = || glyphs.text.lines().map(str::trim).filter(|line| !line.is_empty());
    let rows = lines().filter(is_row).count();
    rows >= 3 && 2 * rows > lines().count()
}

/// A first or last line that is no part of the map, and what to say of it.
///
/// A title such as `MAP 1` is all glyphs, so it is known by where it stands: it has no wall or floor,
/// and there are walls between it and the rest.
pub(super) fn caption(rows: &[String], is_exact: bool) -> Option<(Point, String)> {
    let drawn: Vec<_> = (0..).zip(rows).filter(|(_, row)| !row.trim().is_empty()).collect();
    let (&from_the_top, &[inner, last]) = (drawn.first_chunk()?, drawn.last_chunk()?);
    let from_the_bottom = [last, inner];
    [from_the_top, from_the_bottom].into_iter().find_map(|[(y, row), (_, inner)]| {
        let (wall, floor) = (Tile::Wall.glyph(), Tile::Floor.glyph());
        // A Markdown heading starts with what would be walls.
        let after_marks = row.trim_start_matches(wall);
        let words = if after_marks.starts_with(' ') { after_marks } else { row }.trim_start();
        let is_walled_off = inner.contains(wall)
            && row
                .chars()
                .zip(inner.chars())
                .all(|pair| pair.0 == ' ' || [' ', wall].contains(&pair.1));
        let is_words = !words.is_empty()
            && !words.contains(|it: char| it == wall || it == floor || it.is_control());
        let is_pits = words.chars().all(|it| it == ' ' || it == Tile::Pit.glyph());
        let may_be_a_row = is_pits || is_exact && words.chars().all(is_glyph);
        let is_caption = is_words && is_walled_off && !may_be_a_row;
        let x = row.chars().count() - words.chars().count();
        let problem =
            || format!("`{}` is outside the walls; {ONLY_THE_MAP} {SUCH_AS}", excerpt(row.trim()));
        is_caption.then(|| (Point::new(x as i32, y), problem()))
    })
}

/// Whether no two drawn rows touch.
pub(super) fn is_double_spaced(rows: &[String]) -> bool {
    let is_blank = |row: &String| row.trim().is_empty();
    rows.len() > 2 && rows.windows(2).all(|pair| pair.iter().any(is_blank))
}

/// Whether there is a space after every glyph, as some programs print maps.
pub(super) fn is_letter_spaced(rows: &[String]) -> bool {
    let is_spaced = |row: &String| row.chars().skip(1).step_by(2).all(|glyph| glyph == ' ');
    rows.len() > 1 && rows[0].len() > 2 && rows.iter().all(is_spaced)
}
