//! The lines after a grid, which say what it cannot.
//!
//! ```text
//! rest: 3
//! key at row 2, column 3: red
//! consumed: red
//! brought: lamp
//! locks: wide
//! ```

use std::{borrow::Cow, fmt::Write};

use byow::{Point, Size, World, WorldBuilder};

use crate::{
    error::{ReadError, excerpt},
    legend::Legend,
    listed_names::{KEY, Listed, PARTNERS, Tally, put_names},
    map::Map,
    names::Meaning,
    rest_interval,
};

pub(super) const SUCH_AS: &str =
    "lines such as `rest: 3`, `key at row 2, column 3: red` and `consumed: red`";
const FIRST_WORDS: [&str; 6] = ["rest", "consumed", "brought", "key", "lock", "stairs"];
/// Of what comes before a colon, in bytes.
const LONGEST_SUBJECT: usize = 200;

#[derive(Default)]
pub(super) struct Annotations<'a> {
    pub rest: Option<u32>,
    listed: Vec<Listed<'a>>,
    consumed: Vec<Cow<'a, str>>,
    brought: Vec<Cow<'a, str>>,
    has_wide_locks: bool,
}

/// The grid of a text, without the lines after it.
///
/// A line that is all glyphs under the legend is a row, whatever it spells.
pub(crate) fn grid_of<'a>(text: &'a str, legend: &Legend) -> &'a str {
    let mut from = 0;
    // More rows than these are refused anyway.
    for _ in 0..=Size::MAX_SIDE {
        let Some(colon) = text[from..].find(':').map(|offset| from + offset) else { break };
        let start = text[..colon].rfind('\n').map_or(0, |end| end + 1);
        from = text[colon..].find('\n').map_or(text.len(), |offset| colon + offset);
        let line = text[start..from].trim();
        let opens =
            |word: &&str| line.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        let is_glyph = |it| super::mistakes::is_glyph(it) || legend.has(it);
        if FIRST_WORDS.iter().any(opens) && !line.chars().all(is_glyph) {
            return &text[..start];
        }
    }
    text
}

impl<'a> Annotations<'a> {
    /// Reads the lines of `text` from an offset on.
    pub fn read(text: &'a str, from: usize) -> Result<Annotations<'a>, ReadError> {
        let (mut annotations, mut left) = (Annotations::default(), text[from..].trim_start());
        while !left.is_empty() {
            let (line, after) = left.split_once('\n').unwrap_or((left, ""));
            let fault = |problem| ReadError::at_offset(text, text.len() - left.len(), problem);
            annotations.add(line.trim_end()).map_err(fault)?;
            left = after.trim_start();
        }
        Ok(annotations)
    }

    fn add(&mut self, line: &'a str) -> Result<(), String> {
        let unknown = || {
            let line = excerpt(line);
            format!(
                "`{line}` is not understood; a file holds one grid, and after it only {SUCH_AS}"
            )
        };
        let parts = line.split_once(':').filter(|(subject, _)| subject.len() <= LONGEST_SUBJECT);
        let (subject, value) = parts.ok_or_else(unknown)?;
        let (subject, value) = (subject.trim().to_ascii_lowercase(), value.trim());
        if subject == "rest" {
            let rest = rest_interval::parse(value)?;
            if self.rest.replace(rest).is_some_and(|earlier| earlier != rest) {
                return Err("`rest` is given twice; keep one".into());
            }
        } else if subject == "consumed" {
            self.consumed.extend(names_in(value)?);
        } else if subject == "brought" {
            self.brought.extend(names_in(value)?);
        } else if subject == "locks" {
            if !value.eq_ignore_ascii_case("wide") {
                return Err(format!(
                    "`locks` can only be `wide`, not `{}`; name a lock as in \
                     `lock at row 2, column 5: red`",
                    excerpt(value)
                ));
            }
            self.has_wide_locks = true;
        } else {
            let (thing, at) = thing_and_place(&subject).ok_or_else(unknown)?;
            self.listed.push(Listed { thing, at, name: first_name(value, None)?.0 });
        }
        Ok(())
    }

    pub fn has_names(&self) -> bool {
        !self.listed.is_empty()
    }

    /// Of something that is listed, and has no glyph.
    pub fn lack(&self, world: &World) -> Option<ReadError> {
        let mut tally = Tally::default();
        self.listed.iter().for_each(|it| tally.add(it.thing, it.at, world));
        // What a legend has named cannot be the one that moved.
        world.names().for_each(|(at, _)| tally.add(Meaning::at(world, at), at, world));
        let (thing, at) = tally.lost(world)?;
        Some(ReadError::new(format!(
            "the grid lacks the {}; put a {} there, or delete the line that names it",
            subject(thing, at),
            thing.glyph()
        )))
    }

    /// Gives a warning of the names that had to follow an edit.
    pub fn add_to(self, builder: &mut WorldBuilder) -> Result<Option<String>, ReadError> {
        builder.set_wide_locks(self.has_wide_locks);
        self.consumed.iter().try_for_each(|name| builder.consume(name))?;
        self.brought.iter().try_for_each(|name| builder.bring(name))?;
        put_names(builder, self.listed, |thing, at| {
            format!("the line `{}: NAME` after the grid", subject(thing, at))
        })
    }
}

fn thing_and_place(subject: &str) -> Option<(Meaning, Point)> {
    let (kind, place) = subject.split_once("row")?;
    let words = kind.split([' ', '\t', '\u{a0}', '-', '_', ',']);
    let words: Vec<&str> = words.filter(|word| !["", "at", "in"].contains(word)).collect();
    let thing = if words == ["key"] { KEY } else { Meaning::named(&words.join("-"))? };
    let (row, column) = place.split_once("column").or_else(|| place.split_once("col"))?;
    let index = |number: &str| {
        let number: u16 = number.trim().trim_end_matches(',').trim_end().parse().ok()?;
        Some(i32::from(number.checked_sub(1)?))
    };
    thing.takes_name().then_some((thing, Point::new(index(column)?, index(row)?)))
}

/// With commas between them.
pub(crate) fn names_in(mut list: &str) -> Result<Vec<Cow<'_, str>>, String> {
    let mut names = Vec::new();
    while !list.is_empty() {
        let (name, after) = first_name(list, Some(','))?;
        names.push(name);
        list = after;
    }
    Ok(names)
}

/// As [`names_in`] reads them. `None` if there are none.
pub(crate) fn list_of(names: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    let names = Vec::from_iter(names.into_iter().map(|name| spelled(name.as_ref()).to_string()));
    (!names.is_empty()).then(|| names.join(", "))
}

/// A name, bare or in quotes as JSON has them, and what follows its separator.
fn first_name(text: &str, separator: Option<char>) -> Result<(Cow<'_, str>, &str), String> {
    let (name, after) = if text.starts_with('"') {
        let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
        let name = strings.next().and_then(Result::ok);
        let after = text[strings.byte_offset()..].trim_start();
        let after =
            after.is_empty().then_some("").or(separator.and_then(|it| after.strip_prefix(it)));
        let unclosed = || format!("the quotes in `{}` are not round a whole name", excerpt(text));
        name.map(Cow::Owned).zip(after).ok_or_else(unclosed)?
    } else {
        let (name, after) = separator.and_then(|it| text.split_once(it)).unwrap_or((text, ""));
        if name.trim_end().is_empty() {
            return Err("a name is missing; for a thing that has none, write \"\"".into());
        }
        (name.trim_end().into(), after)
    };
    match name.chars().nth(byow::World::MAX_NAME).is_some() || name.contains(char::is_control) {
        true => Err(byow::world::WorldError::BadName(name.chars().take(40).collect()).to_string()),
        false => Ok((name, after.trim_start())),
    }
}

/// The lines that a map needs. Among named things, those with no name are listed too, so that they
/// are not taken for ones that were added.
pub(super) fn lines_of(map: &Map) -> String {
    let (world, mut lines) = (&map.world, String::new());
    if map.chase_rest() != Map::usual_rest() && world.rest_matters() {
        let _ = writeln!(lines, "rest: {}", map.chase_rest());
    }
    for partners in PARTNERS.into_iter().filter(|_| world.names().next().is_some()) {
        let things = partners.iter().flat_map(|&it| it.places(world).map(move |at| (it, at)));
        let mut things: Vec<_> = things.collect();
        if things.iter().any(|&(_, at)| !world.name(at).is_empty()) {
            things.sort_by_key(|&(_, at)| world.name(at));
            for (thing, at) in things {
                let _ = writeln!(lines, "{}: {}", subject(thing, at), spelled(world.name(at)));
            }
        }
    }
    for name in world.consumed() {
        let _ = writeln!(lines, "consumed: {}", spelled(name));
    }
    if let Some(keys) = list_of(world.brought()) {
        let _ = writeln!(lines, "brought: {keys}");
    }
    if world.has_wide_locks() {
        lines.push_str("locks: wide\n");
    }
    lines
}

fn subject(thing: Meaning, at: Point) -> String {
    let kind = if thing == KEY { "key".into() } else { thing.name() };
    format!("{kind} at row {}, column {}", at.y + 1, at.x + 1)
}

fn spelled(name: &str) -> Cow<'_, str> {
    match name.is_empty() || name != name.trim() || name.contains(['"', ',']) {
        true => serde_json::to_string(name).expect("it is a string").into(),
        false => name.into(),
    }
}
