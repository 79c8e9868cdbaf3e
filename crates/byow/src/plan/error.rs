//! Why a plan gives no level.

use crate::{grid::Point, words::excerpt};

/// Rooms past this many are counted, not named.
const MOST_NAMED: usize = 24;

/// What is wrong with a plan or a template. The message names the rooms at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct PlanError {
    part: PlanPart,
    problem: String,
    rooms: Vec<String>,
}

/// The part of a plan that a [`PlanError`] is about, by which a file's reader finds its line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PlanPart {
    /// No one part.
    Whole,
    /// The field of this name, such as `start`.
    Field(&'static str),
    /// The link with this index.
    Link(usize),
    /// The first mention of this room in the links.
    Mention(String),
    /// This room's entry.
    Room(String),
    /// Where this room's entry names this template or spawn table.
    Reference(String, String),
    /// This spawn table.
    Spawns(String),
    /// This template, and the tile at fault if there is one.
    Template(String, Option<Point>),
    /// The variant of this part with this index.
    Variant(String, usize),
    /// Of that variant, the link with the last index.
    VariantLink(String, usize, usize),
    /// The addition with this index.
    Addition(usize),
    /// This key's entry.
    Key(String),
    /// The total of this name.
    Total(String),
    /// This list.
    List(String),
}

impl PlanError {
    pub(super) fn new(part: PlanPart, problem: impl ToString) -> PlanError {
        PlanError { part, problem: problem.to_string(), rooms: Vec::new() }
    }

    pub(super) fn blaming<'a>(self, rooms: impl IntoIterator<Item = &'a str>) -> PlanError {
        PlanError { rooms: rooms.into_iter().map(Into::into).collect(), ..self }
    }

    pub(super) fn moved_to(self, part: PlanPart) -> PlanError {
        PlanError { part, ..self }
    }

    /// With some words before its own.
    pub(super) fn after(self, words: &str) -> PlanError {
        PlanError { problem: format!("{words}{}", self.problem), ..self }
    }

    /// Where in the plan it is.
    pub fn part(&self) -> &PlanPart {
        &self.part
    }

    /// The rooms that are cut off, tangled, short of doors or a trap, if it is such a fault.
    pub fn rooms(&self) -> &[String] {
        &self.rooms
    }
}

/// Gives the error unless all is well.
pub(super) fn require(
    is_well: bool,
    part: &PlanPart,
    problem: impl FnOnce() -> String,
) -> Result<(), PlanError> {
    if is_well { Ok(()) } else { Err(PlanError::new(part.clone(), problem())) }
}

pub(super) fn quoted(name: &str) -> String {
    format!("`{}`", excerpt(name))
}

pub(super) fn listed(names: &[&str]) -> String {
    let named: Vec<String> = names.iter().take(MOST_NAMED).map(|name| quoted(name)).collect();
    match names.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

/// Such as ``; did you mean `hall`?``, if one of the names is near.
pub(super) fn hint<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let folded = |name: &str| name.chars().take(80).collect::<String>().to_lowercase();
    let edits = |other: &str| strsim::osa_distance(&folded(name), &folded(other));
    let others = known.into_iter().filter(|&other| other != name);
    let nearest = others.map(|other| (edits(other), other)).min();
    let near = nearest.filter(|&(edits, _)| edits <= name.chars().count().div_ceil(4).min(3));
    near.map_or(String::new(), |(_, other)| format!("; did you mean {}?", quoted(other)))
}
