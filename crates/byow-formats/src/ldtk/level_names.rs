//! The names of a project's levels, and picking a level by one.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::file::World;
use crate::{
    encoding::{decode, unfenced},
    error::{ReadError, and_more, excerpt, excerpt_of_path},
    json,
    map::Map,
    syntax::{Syntax, refuse_binary},
};

const MOST_LISTED: usize = 50;

#[derive(Deserialize)]
struct Lists<L> {
    #[serde(default = "Vec::new")]
    levels: Vec<L>,
    #[serde(default = "Vec::new")]
    worlds: Vec<World<L>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a level")]
struct Heading {
    identifier: String,
}

impl Map {
    /// The names of the levels of an LDtk project, in its order. A map of any other format has none.
    pub fn level_names(bytes: &[u8]) -> Result<Vec<String>, ReadError> {
        refuse_binary(bytes)?;
        names_in(unfenced(&decode(bytes)?))
    }

    /// An LDtk project with only the level of this name, in any case, for [`Map::read_linked`] and its like.
    /// The places in their errors are still those of the whole file.
    ///
    /// ```no_run
    /// use std::fs;
    ///
    /// use byow_formats::Map;
    ///
    /// let cave = Map::only_level(&fs::read("world.ldtk")?, "Cave")?;
    /// let map = Map::read_linked(&cave, &"empty=floor,type:walls=wall".parse()?, |path| fs::read(path))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn only_level(bytes: &[u8], name: &str) -> Result<Vec<u8>, ReadError> {
        refuse_binary(bytes)?;
        let whole = decode(bytes)?;
        let index = index_of(&names_in(unfenced(&whole))?, name.trim())?;
        let Lists::<&RawValue> { levels, worlds } = json::parse(unfenced(&whole))?;
        let lists =
            Vec::from_iter([levels].into_iter().chain(worlds.into_iter().map(|it| it.levels)));
        let span = |level: &&RawValue| {
            let start = level.get().as_ptr().addr() - whole.as_ptr().addr();
            start..start + level.get().len()
        };
        let kept = lists.iter().flatten().nth(index).map(span).unwrap_or_default();
        let ends = lists.iter().filter_map(|list| list.first().zip(list.last()));
        let mut blanks =
            Vec::from_iter(ends.map(|(first, last)| span(first).start..span(last).end));
        blanks.sort_by_key(|blank| blank.start);
        // The others turn to white space, so that no line or column moves.
        let mut blanks = blanks.into_iter().peekable();
        let blanked = whole.char_indices().map(|(at, letter)| {
            blanks.next_if(|blank| blank.end <= at);
            let is_other = blanks.peek().is_some_and(|it| it.contains(&at)) && !kept.contains(&at);
            if is_other && letter != '\n' { ' ' } else { letter }
        });
        Ok(String::from_iter(blanked).into_bytes())
    }
}

fn names_in(text: &str) -> Result<Vec<String>, ReadError> {
    let Syntax::Ldtk = Syntax::of(text)? else { return Ok(Vec::new()) };
    let Lists::<Heading> { levels, worlds } = json::parse(text)?;
    Ok(names(&levels, &worlds, |level| &level.identifier))
}

/// Each is its level's identifier or, where worlds share that, such as `World/Level_0`.
pub(super) fn names<L>(
    levels: &[L],
    worlds: &[World<L>],
    identifier: fn(&L) -> &str,
) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for level in worlds.iter().flat_map(|world| &world.levels) {
        *counts.entry(identifier(level)).or_default() += 1;
    }
    let mut names = Vec::from_iter(levels.iter().map(identifier).map(String::from));
    for world in worlds {
        names.extend(world.levels.iter().map(identifier).map(|own| match counts[own] {
            1 => own.into(),
            _ => format!("{}/{own}", excerpt(&world.identifier)),
        }));
    }
    names
}

fn index_of(names: &[String], wanted: &str) -> Result<usize, ReadError> {
    let folded = wanted.to_lowercase();
    let exact = names.iter().position(|name| name == wanted);
    exact.or_else(|| names.iter().position(|name| name.to_lowercase() == folded)).ok_or_else(|| {
        let missing = format!("it has no level `{}`", excerpt(wanted));
        ReadError::new(match names {
            [] => format!("{missing}; only an LDtk project has levels to pick from"),
            _ => format!("{missing}, only {}", listing(names)),
        })
    })
}

pub(super) fn listing(names: &[String]) -> String {
    // A name is of no use unless it is whole.
    let quoted = |name: &String| format!("`{}`", excerpt_of_path(name));
    let list = Vec::from_iter(names.iter().take(MOST_LISTED).map(quoted)).join(", ");
    and_more(list, names.len().saturating_sub(MOST_LISTED) as u64)
}
