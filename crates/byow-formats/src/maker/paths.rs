//! The paths that a plan and its templates name. No parser finds them, since work with a typo is saved too.

use std::ops::Range;

use quick_xml::escape::unescape;

use crate::encoding::unfenced;

/// Of tilesets, objects' templates and images in Tiled's XML and JSON, and of images and levels in LDtk.
const LINK_FIELDS: [&str; 6] =
    ["source", "template", "image", "relPath", "bgRelPath", "externalRelPath"];
const QUOTES: [char; 2] = ['"', '\''];

/// A path in a text.
#[derive(Debug, PartialEq)]
pub struct Mention {
    /// Where it is written, without its quotes.
    pub span: Range<usize>,
    /// With `/` between its steps.
    pub path: String,
}

/// The folder of a plan's templates, even if that very line has a slip.
pub fn folder_in(plan: &str) -> Option<Mention> {
    path_in(plan, "templates")
}

/// The file that a plan's corridors are learned from, likewise.
pub fn corridors_in(plan: &str) -> Option<Mention> {
    path_in(plan, "corridors")
}

fn path_in(plan: &str, field: &str) -> Option<Mention> {
    let lines = || unfenced(plan).lines().map(str::trim);
    // In a table, `template` is a field of its own.
    let above_tables = lines().take_while(|line| !line.starts_with('['));
    let after = after_field(lines(), field, 0).or_else(|| after_field(above_tables, field, 2))?;
    let value = after.trim_start_matches(QUOTES).trim_start_matches([' ', '\t', '=', ':', '[']);
    let written = match value.chars().next()? {
        '“' => value['“'.len_utf8()..].split('”').next()?,
        quote @ ('"' | '\'') => {
            let is_triple = value.chars().take(3).eq([quote; 3]);
            value[if is_triple { 3 } else { 1 }..].split(quote).next()?
        }
        _ => value.split(['"', '\'', '#']).next()?.trim_end(),
    };
    let path = from_json(written).filter(|it| !it.contains(char::is_control));
    Some(mention(plan, written, path.as_deref().unwrap_or(written)))
}

/// The rest of the first line that starts with a field, give or take so many letters.
fn after_field<'a>(
    mut lines: impl Iterator<Item = &'a str>,
    field: &str,
    slips: usize,
) -> Option<&'a str> {
    lines.find_map(|line| {
        let line = line.trim_start_matches(QUOTES);
        let (written, after) = line.split_at(line.find(|it: char| !it.is_alphabetic())?);
        (strsim::osa_distance(&written.to_lowercase(), field) <= slips).then_some(after)
    })
}

/// The files that one of Tiled's or LDtk's links to, in the order of the text. Images are among them.
pub fn links_in(text: &str) -> Vec<Mention> {
    let ends = |field| text.match_indices(field).map(|(start, it)| &text[start + it.len()..]);
    let link = |after| {
        let (written, path) = attribute(after).or_else(|| member(after))?;
        Some(mention(text, written, &path))
    };
    let mut links = Vec::from_iter(LINK_FIELDS.into_iter().flat_map(ends).filter_map(link));
    links.sort_by_key(|link| link.span.start);
    links.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    links
}

/// Of XML: the value as it is written, and as it is meant.
fn attribute(after_name: &str) -> Option<(&str, String)> {
    let value = after_name.trim_start().strip_prefix('=')?.trim_start();
    let (written, _) = value.strip_prefix(QUOTES)?.split_once(&value[..1])?;
    Some((written, unescape(written).unwrap_or(written.into()).into_owned()))
}

/// Of JSON, likewise.
fn member(after_name: &str) -> Option<(&str, String)> {
    let value = after_name.strip_prefix('"')?.trim_start().strip_prefix(':')?.trim_start();
    let (written, _) = value.strip_prefix('"')?.split_once('"')?;
    Some((written, from_json(written)?))
}

fn from_json(written: &str) -> Option<String> {
    serde_json::from_str(&format!("\"{written}\"")).ok()
}

/// `written` is a slice of `text`.
fn mention(text: &str, written: &str, path: &str) -> Mention {
    let start = written.as_ptr().addr() - text.as_ptr().addr();
    Mention { span: start..start + written.len(), path: path.replace('\\', "/") }
}
