//! JSON back to a map. The fields that follow from the rows, rooms and hallways are not read.

use byow::{Hallway, Point, Room, Size, World, WorldError};
use serde::{Deserialize, de::IgnoredAny};

use super::{FORMAT, HallwayEntry, RoomEntry, VERSION};
use crate::{
    error::{Place, ReadError, excerpt},
    map::Map,
};

/// What must be known before the rest can be trusted to have this version's shape.
#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u64>,
}

/// Counts the rows without storing any.
#[derive(Deserialize)]
struct Height {
    rows: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Document {
    seed: Option<String>,
    options: Option<String>,
    rest: Option<u32>,
    rows: Vec<String>,
    #[serde(default)]
    rooms: Vec<RoomEntry>,
    #[serde(default)]
    hallways: Vec<HallwayEntry>,
}

pub(crate) fn read(text: &str) -> Result<Map, ReadError> {
    parse::<Heading>(text)?.require_readable()?;
    if parse::<Height>(text)?.rows.len() > Size::MAX_SIDE as usize {
        return Err(WorldError::TooLarge.into());
    }
    let document: Document = parse(text)?;
    let rooms = document.rooms.into_iter().enumerate().map(room).collect::<Result<_, _>>()?;
    let hallways = document.hallways.into_iter().map(hallway).collect();
    let world = World::from_rows(&document.rows)?.with_rooms(rooms, hallways)?;
    Map::with_origin(world, document.seed.as_deref(), document.options.as_deref(), document.rest)
}

/// Any JSON, with a fault's place in characters as everywhere else.
pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count();
        let message = error.to_string();
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        let problem = match problem {
            "trailing characters" => {
                "more follows the first JSON value; a file holds one map".into()
            }
            _ => format!("bad JSON: {}", problem.chars().take(200).collect::<String>()),
        };
        ReadError::at(Place { line: error.line(), column: column.max(1) }, problem)
    })
}

impl Heading {
    fn require_readable(self) -> Result<(), ReadError> {
        if let Some(format) = self.format.filter(|format| format != FORMAT) {
            return Err(ReadError::new(format!("this is `{}`, not a map", excerpt(&format))));
        }
        match self.version.unwrap_or(VERSION) {
            VERSION => Ok(()),
            0 => Err(ReadError::new("versions count from 1, not 0")),
            newer => Err(ReadError::new(format!(
                "a map of version {newer} needs a newer byow; this one reads version {VERSION}"
            ))),
        }
    }
}

fn room((index, entry): (usize, RoomEntry)) -> Result<Room, ReadError> {
    let RoomEntry { id, x, y, width, height } = entry;
    if id != index {
        return Err(ReadError::new(format!(
            "expected room {index} next, not room {id}; ids count up from 0"
        )));
    }
    Ok(Room { x, y, width, height })
}

fn hallway(entry: HallwayEntry) -> Hallway {
    Hallway::new(entry.source, entry.destination, entry.corners.map(|[x, y]| Point::new(x, y)))
}
