//! What could make a verdict on the map false. A map that has any is only converted.

use std::fmt::Display;

use byow::Point;

use crate::error::{ReadError, and_more, excerpt};

const MOST_NAMED: usize = 8;

#[derive(Default)]
pub(super) struct Risks {
    unnamed: Vec<Unnamed>,
    /// The tiles and objects of the kinds past [`MOST_NAMED`].
    more_unnamed: u64,
    /// The first of each kind, and how many there are.
    others: Vec<(Risk, ReadError, u64)>,
}

/// Tiles or objects that nothing gives a meaning.
pub(super) struct Unnamed {
    pub at: Option<Point>,
    pub count: u64,
    pub noun: &'static str,
    /// Such as ``the layer `Walls 2` ``.
    pub owner: String,
    /// A legend's entry that would name them.
    pub entry: String,
}

/// The first two may be the cause of anything else.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Risk {
    /// A class may have defaults that are not at hand.
    Class,
    /// An entry of the legend does not do what it seems meant to.
    Entry,
    /// Of two things in one cell, one is lost.
    Covered,
    OffTheMap,
    /// It looks like something that it is not read as.
    Mistaken,
}

/// `by` is what they have in common, such as `layer`.
pub(super) fn owner(by: &str, name: &str) -> String {
    match name.trim() {
        "" => format!("a {by} with no name"),
        name => format!("the {by} `{}`", excerpt(name)),
    }
}

/// What to say where `question` may be answered by a class whose defaults are not at hand.
pub(super) fn needs_project(question: &str, class: &str, mend: &str) -> String {
    format!(
        "{question} may depend on the defaults of the class `{}`, which are in the map's project; give \
         its .tiled-project file too or, if the class has no such default, {mend}, or add `others=ignore`",
        excerpt(class)
    )
}

fn placed(at: Option<Point>, problem: impl Display) -> ReadError {
    match at {
        Some(at) => ReadError::in_grid(at, problem),
        None => ReadError::new(problem),
    }
}

impl Risks {
    /// `problem` names the cause and the mend.
    pub fn add(&mut self, kind: Risk, at: Option<Point>, problem: impl Display) {
        match self.others.iter_mut().find(|it| it.0 == kind) {
            Some((_, _, count)) => *count += 1,
            None => self.others.push((kind, placed(at, problem), 1)),
        }
    }

    pub fn add_unnamed(&mut self, new: Unnamed) {
        let is_full = self.unnamed.len() == MOST_NAMED;
        match self.unnamed.iter_mut().find(|it| (it.noun, &it.owner) == (new.noun, &new.owner)) {
            Some(old) => old.count += new.count,
            None if is_full => self.more_unnamed += new.count,
            None => self.unnamed.push(new),
        }
    }

    fn of_unnamed(&self) -> Option<ReadError> {
        let Unnamed { at, entry, .. } = self.unnamed.first()?;
        let counted = |Unnamed { count, noun, owner, .. }: &Unnamed| {
            format!("{count} {noun}{} of {owner}", if *count == 1 { "" } else { "s" })
        };
        let more = (self.more_unnamed > 0).then(|| format!("{} more", self.more_unnamed));
        let list = Vec::from_iter(self.unnamed.iter().map(counted).chain(more)).join(", or ");
        Some(placed(
            *at,
            format_args!(
                "nothing gives a meaning to {list}, which could change the verdict; add a legend \
                 entry such as `{entry}`, or `others=ignore` to pass over all that no entry names"
            ),
        ))
    }

    /// The gravest, which comes before any that it may have caused.
    pub fn into_result(self) -> Result<(), ReadError> {
        let unnamed = self.of_unnamed();
        let gravest = self.others.into_iter().min_by_key(|it| it.0);
        let is_cause = gravest.as_ref().is_some_and(|it| it.0 <= Risk::Entry);
        let other = gravest.map(|it| it.1);
        if is_cause { other } else { unnamed.or(other) }.map_or(Ok(()), Err)
    }

    pub fn into_warnings(self) -> impl Iterator<Item = String> {
        let unnamed = self.of_unnamed().map(|error| error.to_string());
        let others =
            self.others.into_iter().map(|(_, it, count)| and_more(it.to_string(), count - 1));
        unnamed.into_iter().chain(others)
    }
}
