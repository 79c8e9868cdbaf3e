//! Gathers a Tiled map's tiles and objects into a world. Both syntaxes are read through it.
//!
//! A tile or an object means what its type says. Those of other types are the maker's own.

use std::collections::BTreeMap;

use byow::{Hallway, Point, Room, Size, Tile, World, WorldError};

use super::object::{Object, Xy};
use crate::{
    error::{ReadError, excerpt},
    map::Map,
    tiled::{HALLWAY, ROOM, export},
    tileset::{self, Subject},
};

/// A tile whose type is not ours. It may decorate one that is, but says nothing alone.
const FOREIGN: u8 = b'?';

pub(super) struct Canvas {
    size: Size,
    tile_size: Xy,
    glyphs: BTreeMap<String, u8>,
    cells: Vec<u8>,
    /// Placed once all the ground is known, whatever the order of the layers.
    placed: Vec<(Point, u8, String)>,
    /// Each with the number that hallways know it by.
    rooms: Vec<(Option<u32>, Room)>,
    hallways: Vec<([Option<u32>; 2], [Point; 3])>,
}

impl Canvas {
    pub(super) fn new(size: Size, tile_width: u32, tile_height: u32) -> Result<Canvas, ReadError> {
        if tile_width.min(tile_height) == 0 {
            return Err(ReadError::new("the map's tiles have no width or no height"));
        }
        let subjects =
            tileset::sprites().map(|(subject, _)| subject).chain([Subject::Ground(Tile::Nothing)]);
        Ok(Canvas {
            size,
            tile_size: (tile_width.into(), tile_height.into()),
            glyphs: subjects
                .map(|subject| (export::type_of(subject), glyph(subject) as u8))
                .collect(),
            cells: vec![b' '; size.width as usize * size.height as usize],
            placed: Vec::new(),
            rooms: Vec::new(),
            hallways: Vec::new(),
        })
    }

    /// The glyph for tiles of a type, to give to [`Canvas::paint`].
    pub(super) fn meaning(&self, kind: &str) -> u8 {
        self.glyphs.get(&kind.trim().to_ascii_lowercase()).copied().unwrap_or(FOREIGN)
    }

    /// Puts a tile of a layer that is shifted by `offset` over those of the layers below.
    pub(super) fn paint(&mut self, at: Point, offset: Xy, glyph: u8) -> Result<(), ReadError> {
        let centre = |cell: i32, side: f64| (f64::from(cell) + 0.5) * side;
        let shifted =
            (centre(at.x, self.tile_size.0) + offset.0, centre(at.y, self.tile_size.1) + offset.1);
        match self.index(self.cell(shifted)) {
            Some(index) if glyph != FOREIGN || self.cells[index] == b' ' => {
                self.cells[index] = glyph
            }
            None if glyph != FOREIGN => {
                return Err(ReadError::in_grid(
                    at,
                    "its layer's offset moves this tile off the map",
                ));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn add(&mut self, object: &Object) -> Result<(), ReadError> {
        let kind = if object.kind.is_empty() { object.tile_kind } else { object.kind };
        let kind = kind.trim().to_ascii_lowercase();
        let name = format!("object {} ({})", object.id, excerpt(&kind));
        match (kind.as_str(), self.meaning(&kind)) {
            (ROOM, _) => self.add_room(object),
            (HALLWAY, _) => self.add_hallway(object, &name)?,
            (_, FOREIGN) => {}
            (_, glyph) if ![glyph, FOREIGN].contains(&self.meaning(object.tile_kind)) => {
                let (id, shown) = (object.id, excerpt(object.tile_kind));
                return Err(ReadError::new(format!(
                    "object {id} has the type `{kind}` but shows the tile `{shown}`; change one"
                )));
            }
            (_, glyph) => {
                let centre = object.locate((object.size.0 / 2.0, object.size.1 / 2.0));
                self.placed.push((self.cell(centre), glyph, name));
            }
        }
        Ok(())
    }

    /// Keeps the part that is on the map, which may have been cropped.
    fn add_room(&mut self, object: &Object) {
        let corners = [(0.0, 0.0), object.size].map(|corner| object.locate(corner));
        let span = |ends: [f64; 2], side: f64, limit: i32| {
            let [a, b] = ends.map(|end| ((end / side).round() as i32).clamp(0, limit));
            (a.min(b), (a - b).abs())
        };
        let (x, width) = span(corners.map(|at| at.0), self.tile_size.0, self.size.width);
        let (y, height) = span(corners.map(|at| at.1), self.tile_size.1, self.size.height);
        if width > 0 && height > 0 {
            self.rooms.push((object.number(ROOM), Room { x, y, width, height }));
        }
    }

    fn add_hallway(&mut self, object: &Object, name: &str) -> Result<(), ReadError> {
        let points: Vec<Point> =
            object.line.iter().map(|&at| self.cell(object.locate(at))).collect();
        let is_straight = points.windows(2).all(|leg| leg[0].x == leg[1].x || leg[0].y == leg[1].y);
        let corners = match points[..] {
            [start, end] if is_straight => [start, end, end],
            [start, bend, end] if is_straight => [start, bend, end],
            _ => {
                return Err(ReadError::new(format!(
                    "{name} must be a line along the grid with at most one bend"
                )));
            }
        };
        if corners.iter().all(|&corner| self.size.contains(corner)) {
            self.hallways.push((["source", "destination"].map(|end| object.number(end)), corners));
        }
        Ok(())
    }

    pub(super) fn finish(
        mut self,
        property: impl Fn(&str) -> Option<String>,
    ) -> Result<Map, ReadError> {
        self.place_objects()?;
        let rows: Vec<&str> = (self.cells.chunks(self.size.width as usize))
            .map(|row| str::from_utf8(row).expect("glyphs are ASCII"))
            .collect();
        let world = World::from_rows(&rows).map_err(|error| self.explain(error))?;
        let (rooms, hallways) = self.plan();
        let rest = property("rest").map(|rest| {
            let problem =
                || format!("the property `rest` is a whole number, not `{}`", excerpt(&rest));
            rest.trim().parse().map_err(|_| ReadError::new(problem()))
        });
        let (seed, options) = (property("seed"), property("options"));
        Map::with_origin(
            world.with_rooms(rooms, hallways)?,
            seed.as_deref(),
            options.as_deref(),
            rest.transpose()?,
        )
    }

    fn place_objects(&mut self) -> Result<(), ReadError> {
        let is_ground = |glyph: u8| b" #.+".contains(&glyph);
        self.placed.sort_by_key(|&(_, glyph, _)| !is_ground(glyph));
        for (at, glyph, name) in &self.placed {
            let index =
                self.index(*at).ok_or_else(|| ReadError::new(format!("{name} is off the map")))?;
            match self.cells[index] {
                under if is_ground(*glyph) || under == b'.' => self.cells[index] = *glyph,
                under => {
                    let under = self.name_of(under);
                    return Err(ReadError::in_grid(
                        *at,
                        format!("{name} is on {under}; it needs a floor tile to itself"),
                    ));
                }
            }
        }
        Ok(())
    }

    /// The rooms in the order of their numbers, and the hallways whose rooms are still there.
    fn plan(&mut self) -> (Vec<Room>, Vec<Hallway>) {
        self.rooms.sort_by_key(|&(number, _)| number.unwrap_or(u32::MAX));
        let id = |number: Option<u32>| {
            let first = self.rooms.partition_point(|&(other, _)| other.is_some() && other < number);
            (self.rooms.get(first)?.0? == number?).then_some(first as u32)
        };
        let hallways = (self.hallways.iter()).filter_map(|&([source, destination], corners)| {
            Some(Hallway::new(id(source)?, id(destination)?, corners))
        });
        (self.rooms.iter().map(|&(_, room)| room).collect(), hallways.collect())
    }

    fn explain(&self, error: WorldError) -> ReadError {
        match error {
            WorldError::UnknownGlyph(at, glyph) if glyph as u8 == FOREIGN => ReadError::in_grid(
                at,
                "this tile's type is unknown; in its tileset, set its type (or class) to wall, floor, door or nothing",
            ),
            WorldError::UnknownGlyph(at, glyph) => ReadError::in_grid(
                at,
                format!(
                    "`{}` belongs to expeditions, not to a chase map",
                    self.name_of(glyph as u8)
                ),
            ),
            _ => error.into(),
        }
    }

    fn name_of(&self, glyph: u8) -> &str {
        self.glyphs
            .iter()
            .find(|&(_, &known)| known == glyph)
            .map_or("a tile of unknown type", |(name, _)| name)
    }

    fn cell(&self, (x, y): Xy) -> Point {
        Point::new((x / self.tile_size.0).floor() as i32, (y / self.tile_size.1).floor() as i32)
    }

    fn index(&self, at: Point) -> Option<usize> {
        self.size.contains(at).then(|| at.y as usize * self.size.width as usize + at.x as usize)
    }
}

fn glyph(subject: Subject) -> char {
    match subject {
        Subject::Ground(tile) => tile.glyph(),
        Subject::Wall(_) => Tile::Wall.glyph(),
        Subject::Piece(piece) => piece.glyph(),
    }
}
