//! The lists that name what is in the rows: `pieces`, `locks` and `consumed`.
//!
//! What is malformed in them is an error, unless the rows have nothing that it could name. A file
//! may then be using these fields in a way of its own.

use std::borrow::Cow;

use byow::{Piece, Point, Tile, World, WorldBuilder, WorldError};

use super::{
    Position,
    walk::{as_text, each, fault_in, fields, is_list},
};
use crate::{
    error::ReadError,
    listing::{KEY, LOCK, Listed, put_names},
    names::{self, Meaning},
};

const PIECE: &str =
    r#"an entry of `pieces` is such as {"kind":"lock-key","at":[2,1],"name":"red"}"#;
const LOCKS: &str = r#"an entry of `locks` is such as {"at":[5,1],"name":"red"}"#;
const CONSUMED: &str = r#"`consumed` is a list of the names of keys, such as ["small"]"#;

/// The JSON of each list, which is a slice of `text`.
pub(super) struct Lists<'a> {
    pub text: &'a str,
    pub pieces: Option<&'a str>,
    pub doors: Option<&'a str>,
    pub locks: Option<&'a str>,
    pub consumed: Option<&'a str>,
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
        let [kind, at, name, consumed] =
            fields(json, ["kind", "at", "name", "consumed"], 4).ok()?;
        let consumed =
            consumed.map_or("false".into(), |it| as_text(it).trim().to_ascii_lowercase());
        let is_plain = name.is_none_or(|name| !name.starts_with(['[', '{']));
        is_plain.then_some(Entry {
            kind: kind.map(as_text).unwrap_or_default(),
            at: position(at?)?,
            name: name.map(as_text),
            is_consumed: consumed.parse().ok()?,
        })
    }

    /// What its name is of, if that is a thing that takes one.
    fn named_thing(&self, world: &World, has_locks: bool) -> Option<Meaning> {
        let there = Some(Meaning::at(world, self.at)).filter(|it| it.takes_name());
        match Meaning::named(&self.kind) {
            Some(thing) if thing.takes_name() => Some(thing),
            // As in a legend, a key with a name is the key of a lock.
            Some(Meaning::Piece(Piece::Key)) if has_locks => Some(KEY),
            Some(_) => None,
            None => there,
        }
    }

    /// Whether the rows have it in its place. A kind of a maker's own is none of their business.
    fn is_in_rows(&self, world: &World) -> bool {
        let there = Meaning::at(world, self.at);
        match Meaning::named(&self.kind) {
            Some(Meaning::Piece(Piece::Key)) if there == KEY => true,
            Some(thing) => thing == there,
            None if self.kind == names::piece(Piece::Teleporter(1)) => {
                matches!(there, Meaning::Piece(Piece::Teleporter(_)))
            }
            None => true,
        }
    }
}

fn position(json: &str) -> Option<Point> {
    serde_json::from_str::<Position>(json).ok().map(|[x, y]| Point::new(x, y))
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

    pub fn add_exactly(&self, builder: &mut WorldBuilder) -> Result<(), ReadError> {
        for (list, expected) in [(self.pieces, PIECE), (self.locks, LOCKS)] {
            self.each(list, expected, &mut |json| {
                let Entry { at, name, .. } = Entry::of(json)?;
                Some(name.map_or(Ok(()), |name| builder.set_name(at, &name)))
            })?;
        }
        self.add_consumed(builder)
    }

    /// Gives the warnings.
    pub fn follow_edits(&self, builder: &mut WorldBuilder) -> Result<Vec<String>, ReadError> {
        let world = builder.world();
        let has_locks = world.tiles().cells().contains(&Tile::Lock);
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
            let thing =
                entry.named_thing(builder.world(), has_locks).filter(|_| entry.name.is_some());
            pieces.add(entry.at, entry.is_in_rows(builder.world()), thing.is_some());
            has_avatar |= entry.kind == names::piece(Piece::Avatar);
            Some(list(entry, thing, builder, &mut listed))
        });
        settle(read, takes_names)?;
        let mut locks = Comparison::default();
        let read = self.each(self.locks, LOCKS, &mut |json| {
            let entry = Entry::of(json).filter(|entry| entry.name.is_some())?;
            locks.add(entry.at, builder.world().tile(entry.at) == Tile::Lock, true);
            Some(list(entry, Some(LOCK), builder, &mut listed))
        });
        settle(read, has_locks)?;
        settle(self.add_consumed(builder), has_locks)?;
        let mut doors = Comparison::default();
        let read = self.each(self.doors, "an entry of `doors` is [x, y]", &mut |json| {
            let at = position(json)?;
            doors.add(at, builder.world().tile(at) == Tile::Door, false);
            Some(Ok(()))
        });
        settle(read, false)?;

        for (field, comparison) in [("pieces", &pieces), ("locks", &locks), ("doors", &doors)] {
            warnings.extend(comparison.conclude(field)?);
        }
        if has_avatar && pieces.count < builder.world().pieces().len() {
            warnings
                .push("`rows` has pieces that `pieces` lacks; the map is what `rows` has".into());
        }
        warnings.extend(put_names(builder, listed, example)?);
        Ok(warnings)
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

/// How a list agrees with the rows. Either may be the one that was edited, and the rows are the map.
#[derive(Default)]
struct Comparison {
    count: usize,
    last: Option<Point>,
    /// byow writes in reading order, so this shows that the list itself was edited.
    is_out_of_order: bool,
    missing: Option<Point>,
    /// Those with names have a warning of their own.
    missing_without_name: Option<Point>,
}

impl Comparison {
    fn add(&mut self, at: Point, is_in_rows: bool, has_name: bool) {
        self.count += 1;
        self.is_out_of_order |= self.last.replace(at).is_some_and(|last| at < last);
        if !is_in_rows {
            self.missing.get_or_insert(at);
            self.missing_without_name = self.missing_without_name.or((!has_name).then_some(at));
        }
    }

    fn conclude(&self, field: &str) -> Result<Option<String>, ReadError> {
        let lack =
            |Point { x, y }| format!("`{field}` has something at [{x},{y}] that `rows` lacks");
        match self.missing.filter(|_| self.is_out_of_order).map(lack) {
            Some(lack) => {
                Err(ReadError::new(format!("{lack}; put its glyph in `rows`, or delete it")))
            }
            None => {
                Ok(self.missing_without_name.map(|at| lack(at) + "; the map is what `rows` has"))
            }
        }
    }
}
