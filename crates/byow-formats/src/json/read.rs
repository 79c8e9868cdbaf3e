//! JSON back to a map.

use byow::{Hallway, Room, Size, World, WorldBuilder, world::WorldError};
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{
    FORMAT, HallwayEntry, LATEST_VERSION, RoomEntry, key_kinds, level,
    named::Lists,
    point, properties,
    walk::{as_text, each, fault_in, fields, is_list, parse, parse_in},
};
use crate::{
    error::{ReadError, excerpt},
    map::Map,
    read::Purpose,
    rest_interval,
};

/// A verdict depends on the first [`DECISIVE`] of these, so they are read in any case. With a capital,
/// one of the others may be a maker's own.
const FIELDS: [&str; 19] = [
    "rows",
    "rest",
    "options",
    "pieces",
    "doors",
    "locks",
    "consumed",
    "keys",
    "wide_locks",
    "brought",
    "format",
    "version",
    "seed",
    "rooms",
    "hallways",
    "passages",
    "markers",
    "key_kinds",
    "properties",
];
const DECISIVE: usize = 10;

/// The JSON of each field.
struct Document<'a> {
    text: &'a str,
    rows: Option<&'a str>,
    rest: Option<&'a str>,
    options: Option<&'a str>,
    lists: Lists<'a>,
    seed: Option<&'a str>,
    rooms: Option<&'a str>,
    hallways: Option<&'a str>,
    passages: Option<&'a str>,
    markers: Option<&'a str>,
    key_kinds: Option<&'a str>,
    properties: Option<&'a str>,
}

/// A file, which a person may have typed or edited.
pub(crate) fn read(text: &str, purpose: Purpose) -> Result<Map, ReadError> {
    let document = Document::of(text)?;
    let mut builder = document.world()?.into_builder();
    let warnings = document.lists.follow_edits(&mut builder, purpose)?;
    let mut map = document.furnish(builder, warnings)?;
    map.read_rest_in(&document.options.map(as_text).unwrap_or_default())?;
    Ok(map)
}

/// What only programs write, and must give the very same game: a link or, on the world of its rows,
/// what [`extras`](super::extras) wrote.
pub(crate) fn read_exactly(text: &str, world: Option<World>) -> Result<Map, ReadError> {
    let document = Document::of(text)?;
    let mut builder = world.map_or_else(|| document.world(), Ok)?.into_builder();
    document.lists.add_exactly(&mut builder)?;
    document.furnish(builder, Vec::new())
}

/// Whether it has rows of strings. Too many are refused here, ahead of the slow pass that finds the fields.
pub(crate) fn peek_at_rows(text: &str) -> Result<bool, ReadError> {
    const NAME: &str = "\"rows\"";
    // `contains` is by far the quicker where there is none.
    let Some((before, after)) = text.contains(NAME).then(|| text.split_once(NAME)).flatten() else {
        return Ok(false);
    };
    let (list, mut rows) = (after.trim_start().trim_start_matches(':'), 0);
    // The rest of the file follows the list, so this always ends in a fault.
    let _ = each(list, &mut |row| {
        let is_row = row.starts_with('"');
        rows += i32::from(is_row);
        if is_row && rows <= Size::MAX_SIDE { Ok(()) } else { Err(ReadError::new("")) }
    });
    let is_maps_own = || parse::<IgnoredAny>(&format!("{before}{NAME}:0}}")).is_ok();
    if rows > Size::MAX_SIDE && is_maps_own() {
        Err(WorldError::TooLarge.into())
    } else {
        Ok(rows > 0)
    }
}

impl<'a> Document<'a> {
    fn of(text: &'a str) -> Result<Document<'a>, ReadError> {
        let [
            rows,
            rest,
            options,
            pieces,
            doors,
            locks,
            consumed,
            keys,
            wide_locks,
            brought,
            others @ ..,
        ] = fields(text, FIELDS, DECISIVE)?;
        let [format, version, seed, rooms, hallways, passages, markers, key_kinds, properties] =
            others;
        if let Some(format) = format.map(as_text).filter(|format| format != FORMAT) {
            // Nothing is quoted from another program's file.
            return Err(ReadError::new(match format.starts_with("byow") {
                true => format!("this is `{}`, not a map", excerpt(&format)),
                false => format!("this is another program's JSON: a map's `format` is `{FORMAT}`"),
            }));
        }
        let number = |it: &str| {
            it.parse().map_err(|_| fault_in(text, it, "bad JSON: `version` is a whole number"))
        };
        match version.map_or(Ok(1), number)? {
            1..=LATEST_VERSION => {}
            0 => return Err(ReadError::new("versions count from 1, not 0")),
            newer => {
                return Err(ReadError::new(format!(
                    "a map of version {newer} needs a newer byow; this one reads up to version {LATEST_VERSION}"
                )));
            }
        }
        let lists = Lists { text, pieces, doors, locks, consumed, wide_locks, brought, keys };
        Ok(Document {
            text,
            rows,
            rest,
            options,
            lists,
            seed,
            rooms,
            hallways,
            passages,
            markers,
            key_kinds,
            properties,
        })
    }

    fn each(
        &self,
        list: Option<&'a str>,
        visit: &mut dyn FnMut(&'a str) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        match list {
            Some(list) if is_list(list) => each(list, visit),
            Some(other) => Err(fault_in(self.text, other, "bad JSON: expected a list")),
            None => Ok(()),
        }
    }

    fn world(&self) -> Result<World, ReadError> {
        let list = self.rows.ok_or_else(|| ReadError::new("bad JSON: missing field `rows`"))?;
        let mut rows = Vec::new();
        self.each(Some(list), &mut |row| {
            if !row.starts_with('"') {
                return Err(fault_in(self.text, row, "bad JSON: a row is a string"));
            } else if rows.len() == Size::MAX_SIDE as usize {
                return Err(WorldError::TooLarge.into());
            }
            rows.push(as_text(row));
            Ok(())
        })?;
        Ok(World::from_rows(&rows)?)
    }

    fn furnish(
        &self,
        mut builder: WorldBuilder,
        mut warnings: Vec<String>,
    ) -> Result<Map, ReadError> {
        let text = self.text;
        let rest = self
            .rest
            .map(|it| rest_interval::parse(&as_text(it)).map_err(|why| fault_in(text, it, &why)));
        let (rest, mut described) = (rest.transpose()?, Vec::new());
        self.each(self.rooms, &mut |entry| {
            let entry: RoomEntry<&RawValue> = parse_in(text, entry)?;
            described.extend(entry.properties.map(|properties| (entry.id, properties)));
            let room = room(builder.world().rooms().len(), &entry)?;
            Ok(builder.add_room(room).map(drop)?)
        })?;
        self.each(self.hallways, &mut |it| Ok(builder.add_hallway(hallway(parse_in(text, it)?))?))?;

        properties::add_room_properties(&mut builder, described.into_iter(), &mut warnings);
        if let Some(markers) = self.markers {
            properties::add_markers(&mut builder, markers, &mut warnings);
        }
        warnings.extend(self.rooms.and_then(|rooms| level::add_roles(&mut builder, rooms)));
        warnings.extend(self.passages.and_then(|list| level::add_passages(&mut builder, list)));
        warnings.extend(self.key_kinds.and_then(|list| key_kinds::add(&mut builder, list)));
        warnings.extend(self.properties.and_then(|json| properties::add_own(&mut builder, json)));
        let mut map = Map { rest, warnings, ..Map::new(builder.build()) };
        let [seed, options] = [self.seed, self.options].map(|value| value.map(as_text));
        map.read_origin(seed.as_deref(), options.as_deref());
        Ok(map)
    }
}

fn room(index: usize, entry: &RoomEntry<&RawValue>) -> Result<Room, ReadError> {
    let RoomEntry { id, x, y, width, height, .. } = *entry;
    if id != index {
        return Err(ReadError::new(format!(
            "expected room {index} next, not room {id}; ids count up from 0"
        )));
    }
    Ok(Room { x, y, width, height })
}

fn hallway(entry: HallwayEntry) -> Hallway {
    Hallway::new(entry.source, entry.destination, entry.corners.map(point))
}
