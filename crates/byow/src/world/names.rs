//! Which key opens which lock, and which stairs lead where.

use std::collections::{BTreeMap, BTreeSet};

use super::{Piece, World, WorldError};
use crate::grid::Point;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Names {
    /// None is empty.
    pub at: BTreeMap<Point, String>,
    pub consumed: BTreeSet<String>,
    pub has_wide_locks: bool,
    /// In order.
    pub brought: Vec<String>,
    /// In the order of their names.
    pub key_kinds: Vec<(String, KeyKind)>,
}

/// What the keys of one name are in a maker's game. To byow's own rules they are keys like any other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct KeyKind {
    /// In your own word. A `switch` and an `ability` have sprites of their own.
    pub kind: Option<String>,
    /// The type of the tile of yours that shows the key, in place of its kind.
    pub look: Option<String>,
    /// The type of the tile of yours that shows its locks.
    pub lock_look: Option<String>,
}

impl KeyKind {
    pub(crate) fn require_names(&self) -> Result<(), WorldError> {
        [&self.kind, &self.look, &self.lock_look]
            .into_iter()
            .flatten()
            .try_for_each(|it| require_name(it))
    }
}

impl World {
    /// The longest name of a key, a lock or stairs, in characters.
    pub const MAX_NAME: usize = 64;

    /// The name of the lock, the key or the stairs at a position. It is empty if there is none, and
    /// things without a name go together as those of one name do.
    pub fn name(&self, at: Point) -> &str {
        self.names.at.get(&at).map_or("", String::as_str)
    }

    /// Every name that is not empty, in the reading order of what it names.
    pub fn names(&self) -> impl Iterator<Item = (Point, &str)> {
        self.names.at.iter().map(|(&at, name)| (at, name.as_str()))
    }

    /// The names of the keys that are used up by the lock that they open, in order.
    pub fn consumed(&self) -> impl Iterator<Item = &str> {
        self.names.consumed.iter().map(String::as_str)
    }

    /// Whether a key of this name is used up by the lock that it opens.
    pub fn is_consumed(&self, name: &str) -> bool {
        self.names.consumed.contains(name)
    }

    /// The names of the keys that the avatar starts with, in order. A name is there once for each key.
    pub fn brought(&self) -> &[String] {
        &self.names.brought
    }

    /// The names of the keys that are of a kind of their own, in order, each with that.
    pub fn key_kinds(&self) -> &[(String, KeyKind)] {
        &self.names.key_kinds
    }

    /// What the keys of a name are, unless they are plain ones.
    pub fn key_kind(&self, name: &str) -> Option<&KeyKind> {
        let kinds = self.key_kinds();
        Some(&kinds[kinds.binary_search_by(|it| it.0.as_str().cmp(name)).ok()?].1)
    }

    /// What a key of this name is called: its kind, or else `key`.
    pub fn key_noun(&self, name: &str) -> &str {
        self.key_kind(name).and_then(|it| it.kind.as_deref()).unwrap_or("key")
    }

    /// The two ends of each flight of stairs, the way down first. Of one name, the nth way down in
    /// reading order leads to the nth way up. An end that is left over is not listed.
    pub fn stairs(&self) -> Vec<[Point; 2]> {
        let pairs = self.ends_of_stairs().flat_map(|[down, up]| down.into_iter().zip(up));
        let mut pairs: Vec<[Point; 2]> = pairs.map(Into::into).collect();
        pairs.sort_unstable();
        pairs
    }

    /// The first end of stairs that is left over.
    pub(crate) fn unpaired_stairs(&self) -> Option<Point> {
        let spare =
            |[down, up]: [Vec<Point>; 2]| down.get(up.len()).or(up.get(down.len())).copied();
        self.ends_of_stairs().filter_map(spare).min()
    }

    /// Where the pieces of a kind are.
    pub(crate) fn in_order_of_name(&self, piece: Piece) -> Vec<Point> {
        self.by_name(&[piece]).flat_map(|[places, _]| places).collect()
    }

    /// For each name, its ways down and its ways up.
    fn ends_of_stairs(&self) -> impl Iterator<Item = [Vec<Point>; 2]> {
        self.by_name(&[Piece::StairsDown, Piece::StairsUp])
    }

    /// For each name in order, where the pieces of up to two kinds are.
    fn by_name(&self, kinds: &[Piece]) -> impl Iterator<Item = [Vec<Point>; 2]> + use<'_> {
        let mut places = BTreeMap::<&str, [Vec<Point>; 2]>::new();
        for (side, &piece) in kinds.iter().enumerate() {
            self.places_of(piece)
                .for_each(|at| places.entry(self.name(at)).or_default()[side].push(at));
        }
        places.into_values()
    }
}

/// A name is shown in messages and on screens as it is.
pub(crate) fn require_name(name: &str) -> Result<(), WorldError> {
    let is_plain = name.chars().count() <= World::MAX_NAME && !name.contains(char::is_control);
    let shown = || name.chars().take(World::MAX_NAME).collect();
    if is_plain { Ok(()) } else { Err(WorldError::BadName(shown())) }
}
