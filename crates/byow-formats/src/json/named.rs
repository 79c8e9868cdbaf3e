//! The lists that name what is in the rows: `pieces`, `locks` and `consumed`, and with them `wide_locks` and `brought`.
//!
//! What is malformed in them is an error, unless the rows have nothing that it could name. A file
//! may then be using these fields in a way of its own.

use std::borrow::Cow;

use byow::{Piece, Point, Tile, World, WorldBuilder, world::WorldError};

use super::{
    point,
    walk::{as_text, each, fault_in, fields, is_list},
};
use crate::{
    error::ReadError,
    listed_names::{KEY, LOCK, Listed, TELEPORTER, Tally, put_names},
    names::{self, Meaning},
    read::Purpose,
};

const PIECE: &str =
    r#"an entry of `pieces` is such as {"kind":"lock-key","at":[2,1],"name":"red"}"#;
const LOCKS: &str = r#"an entry of `locks` is such as {"at":[5,1],"name":"red"}"#;
const CONSUMED: &str = r#"`consumed` is a list of the names of keys, such as ["small"]"#;
const BROUGHT: &str = r#"`brought` is a list of the names of keys, such as ["lamp"]"#;

/// The JSON of each list, which is a slice of `text`.
pub(super) struct Lists<'a> {
    pub text: &'a str,
    pub pieces: Option<&'a str>,
    pub doors: Option<&'a str>,
    pub locks: Option<&'a str>,
    pub consumed: Option<&'a str>,
    pub wide_locks: Option<&'a str>,
    pub brought: Option<&'a str>,
    /// byow has no such list, but a person may expect one beside `locks`.
    pub keys: Option<&'a str>,
}

/// Of `pieces` or of `locks`.
struct Entry<'a> {
    kind: Cow<'a, str>,
    at: Point,
    name: Option<Cow<'a, str>>,
    is_consumed: bool,
}

impl<'a> Entry<'a> {
    fn of(json: &'a str) -> Option<Entry<'a>> {
        let [kind, at, name, consumed, properties] =
            fields(json, ["kind", "at", "name", "consumed", "properties"], 5).ok()?;
        // A marker has these among its properties, so a person may put them there.
        let inner = properties.filter(|it| it.starts_with('{')).unwrap_or("{}");
        let [inner_name, inner_consumed] = fields(inner, ["name", "consumed"], 2).ok()?;
        let (name, consumed) = (name.or(inner_name), consumed.or(inner_consumed));
        let is_plain = name.is_none_or(|name| !name.starts_with(['[', '{']));
        is_plain.then_some(Entry {
            kind: kind.map(as_text).unwrap_or_default(),
            at: point_in(at?)?,
            name: name.map(as_text),
            is_consumed: consumed.map_or(Some(false), flag_in)?,
        })
    }

    /// A kind that is not known stands for the piece or the lock in its place, if there is one.
    fn thing(&self, world: &World, has_locks: bool) -> Option<Meaning> {
        let there = Meaning::at(world, self.at);
        match Meaning::typed(&self.kind) {
            // As in a legend, a key with a name is the key of a lock.
            Some(Meaning::Piece(Piece::Key))
                if there == KEY || has_locks && self.name.is_some() =>
            {
                Some(KEY)
            }
            Some(thing) => Some(thing),
            None if self.kind == names::piece(Piece::Teleporter(1)) => Some(TELEPORTER),
            None => (there == LOCK || matches!(there, Meaning::Piece(_))).then_some(there),
        }
    }
}

fn flag_in(json: &str) -> Option<bool> {
    as_text(json).trim().to_ascii_lowercase().parse().ok()
}

fn point_in(json: &str) -> Option<Point> {
    serde_json::from_str(json).ok().map(point)
}

impl<'a> Lists<'a> {
    /// A lone value stands for a list of one. `visit` gives `None` for an entry that is malformed.
    fn each(
        &self,
        list: Option<&'a str>,
        expected: &str,
        visit: &mut dyn FnMut(&'a str) -> Option<Result<(), WorldError>>,
    ) -> Result<(), ReadError> {
        let mut visit = |entry| {
            let visited = visit(entry).ok_or_else(|| fault_in(self.text, entry, expected))?;
            visited.map_err(|error| fault_in(self.text, entry, &error.to_string()))
        };
        list.map_or(Ok(()), |list| if is_list(list) { each(list, &mut visit) } else { visit(list) })
    }

    fn add_consumed(&self, builder: &mut WorldBuilder) -> Result<(), ReadError> {
        self.each(self.consumed, CONSUMED, &mut |name| {
            name.starts_with('"').then(|| builder.consume(&as_text(name)))
        })
    }

    fn add_brought(&self, builder: &mut WorldBuilder) -> Result<(), ReadError> {
        self.each(self.brought, BROUGHT, &mut |name| {
            name.starts_with('"').then(|| builder.bring(&as_text(name)))
        })
    }

    fn set_wide_locks(&self, builder: &mut WorldBuilder) -> Result<(), ReadError> {
        let Some(json) = self.wide_locks else { return Ok(()) };
        let fault = || fault_in(self.text, json, "`wide_locks` is true or false");
        builder.set_wide_locks(flag_in(json).ok_or_else(fault)?);
        Ok(())
    }

    pub fn add_exactly(&self, builder: &mut WorldBuilder) -> Result<(), ReadError> {
        self.set_wide_locks(builder)?;
        self.add_brought(builder)?;
        for (list, expected) in [(self.pieces, PIECE), (self.locks, LOCKS)] {
            self.each(list, expected, &mut |json| {
                let Entry { at, name, .. } = Entry::of(json)?;
                Some(name.map_or(Ok(()), |name| builder.set_name(at, &name)))
            })?;
        }
        self.add_consumed(builder)
    }

    /// Gives the warnings.
    pub fn follow_edits(
        &self,
        builder: &mut WorldBuilder,
        purpose: Purpose,
    ) -> Result<Vec<String>, ReadError> {
        let world = builder.world();
        let has_locks = world.locks().next().is_some();
        let takes_names = has_locks || world.pieces().iter().any(|it| it.1.takes_name());
        let (mut listed, mut warnings) = (Vec::new(), Vec::new());
        let mut settle = |read: Result<(), ReadError>, matters: bool| match read {
            Err(error) if !matters => {
                warnings.push(format!("a list is passed over from {error}"));
                Ok(())
            }
            read => read,
        };

        let (mut pieces, mut has_avatar) = (Comparison::default(), false);
        let read = self.each(self.pieces, PIECE, &mut |json| {
            let entry = Entry::of(json)?;
            if pieces.count == World::MAX_PIECES {
                return Some(Err(WorldError::TooManyPieces(entry.at)));
            }
            let thing = entry.thing(builder.world(), has_locks);
            pieces.add(thing, entry.at, builder.world());
            let thing = thing.filter(|it| it.takes_name() && entry.name.is_some());
            has_avatar |= entry.kind == names::piece(Piece::Avatar);
            Some(list(entry, thing, builder, &mut listed))
        });
        settle(read, takes_names)?;
        let mut locks = Comparison::default();
        let read = self.each(self.locks, LOCKS, &mut |json| {
            let entry = Entry::of(json).filter(|entry| entry.name.is_some())?;
            locks.add(Some(LOCK), entry.at, builder.world());
            Some(list(entry, Some(LOCK), builder, &mut listed))
        });
        settle(read, has_locks)?;
        settle(self.add_consumed(builder), has_locks)?;
        settle(self.add_brought(builder), has_locks)?;
        settle(self.set_wide_locks(builder), has_locks)?;
        let mut doors = Comparison::default();
        let read = self.each(self.doors, "an entry of `doors` is [x, y]", &mut |json| {
            doors.add(Some(Meaning::Ground(Tile::Door)), point_in(json)?, builder.world());
            Some(Ok(()))
        });
        settle(read, false)?;

        let moves = put_names(builder, listed, example)?;
        for (field, comparison) in [("pieces", &pieces), ("locks", &locks), ("doors", &doors)] {
            comparison.conclude(field, builder.world(), purpose, &mut warnings)?;
        }
        purpose.refuse_or_warn(self.unread_keys(builder.world()), &mut warnings)?;
        if has_avatar && pieces.count < builder.world().pieces().len() {
            warnings
                .push("`rows` has pieces that `pieces` lacks; the map is what `rows` has".into());
        }
        warnings.extend(moves);
        Ok(warnings)
    }

    /// With one lock, nothing that it could say of keys goes unnoticed or matters.
    fn unread_keys(&self, world: &World) -> Option<ReadError> {
        let keys = self.keys.filter(|it| it.starts_with(['[', '{']) && it.contains('"'))?;
        let problem = "`keys` is not read; name each key in `pieces` and those that are used up in \
                       `consumed`, and then delete or rename `keys`";
        world.whole_locks().nth(1).map(|_| fault_in(self.text, keys, problem))
    }
}

fn list<'a>(
    entry: Entry<'a>,
    thing: Option<Meaning>,
    builder: &mut WorldBuilder,
    listed: &mut Vec<Listed<'a>>,
) -> Result<(), WorldError> {
    let Entry { at, name, is_consumed, .. } = entry;
    let name = name.unwrap_or_default();
    if is_consumed {
        builder.consume(&name)?;
    }
    listed.extend(thing.map(|thing| Listed { thing, at, name }));
    Ok(())
}

fn example(thing: Meaning, Point { x, y }: Point) -> String {
    match thing {
        LOCK => format!(r#"{{"at":[{x},{y}],"name":"NAME"}} in `locks`"#),
        _ => format!(r#"{{"kind":"{}","at":[{x},{y}],"name":"NAME"}} in `pieces`"#, thing.name()),
    }
}

#[derive(Default)]
struct Comparison {
    tally: Tally,
    count: usize,
    last: Option<Point>,
    /// byow writes in reading order, so this shows that the list itself was edited.
    is_out_of_order: bool,
    /// The first entry of a kind that is not known.
    unknown: Option<Point>,
}

impl Comparison {
    fn add(&mut self, thing: Option<Meaning>, at: Point, world: &World) {
        self.count += 1;
        self.is_out_of_order |= self.last.replace(at).is_some_and(|last| at < last);
        match thing {
            Some(thing) => self.tally.add(thing, at, world),
            None => self.unknown = self.unknown.or(Some(at)),
        }
    }

    fn conclude(
        &self,
        field: &str,
        world: &World,
        purpose: Purpose,
        warnings: &mut Vec<String>,
    ) -> Result<(), ReadError> {
        let lack = |(thing, Point { x, y }): (Meaning, _), outcome| {
            let kind = if thing == TELEPORTER { "teleporter".into() } else { thing.name() };
            format!("`rows` lacks the {kind} that `{field}` has at [{x},{y}]; {outcome}")
        };
        // byow lists no ground among the pieces.
        let is_added = |it: &(Meaning, _)| field == "pieces" && matches!(it.0, Meaning::Ground(_));
        let lost = self.tally.lost(world).or_else(|| self.tally.missing().find(is_added));
        let risk = match (lost, self.tally.missing().next(), self.unknown) {
            (Some(lost), ..) => lack(lost, "put its glyph in `rows`, or delete its entry"),
            (_, Some(moved), _) if self.is_out_of_order => {
                lack(moved, "move its glyph there, or set its `at` to where its glyph is")
            }
            (.., Some(Point { x, y })) => format!(
                "`{field}` has a kind at [{x},{y}] that byow does not know; put a thing of your own in `markers`"
            ),
            _ => {
                // Those with names have a warning of their own.
                let moved = self.tally.missing().find(|it| !it.0.takes_name());
                warnings.extend(moved.map(|it| lack(it, "the map is what `rows` has")));
                return Ok(());
            }
        };
        purpose.refuse_or_warn(Some(ReadError::new(risk)), warnings)
    }
}
