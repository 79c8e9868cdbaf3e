//! A floor that is drawn. As a game is its keys, a drawing is its edits.

use std::collections::HashMap;

use byow::{Grid, Marker, Piece, Point, Size, Tile, World, WorldBuilder, world::WorldError};
use byow_formats::{Map, maker};
use serde::Deserialize;

use crate::{draft::Draft, problem::Problem};

/// The shortest side and the longest. The picture is drawn again after every stroke.
pub const DRAWING_SIDES: [i32; 2] = [3, 512];
/// That of a puzzle.
const BLANK_REST: u32 = 3;
const BLANK: [&str; 9] = [
    "#########",
    "#.....k.#",
    "#.......#",
    "#.......#",
    "#@......+",
    "#.......#",
    "#.......#",
    "#.......#",
    "#########",
];

/// Browsers store a drawing as these, so each must do for good what it does today, on today's blank grid.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// Starts again from a map's text or, with none, from a blank grid.
    Start(Option<String>),
    /// `name` is for a brush that takes one.
    Stroke {
        glyph: char,
        name: String,
        cells: Vec<[i32; 2]>,
    },
    /// Moves the right and the bottom edge. A side that is not given stays as it is.
    Resize(Option<i32>, Option<i32>),
    Rest(u32),
    /// Whether the keys of a name are used up.
    Consume(String, bool),
    /// Whether floor may lie on the edge, with no wall around it.
    OpenEdges(bool),
}

pub(crate) fn draw(edits: &[Edit]) -> Result<Draft, Problem> {
    let (mut map, mut has_open_edges) = (blank(), false);
    let last_start = edits.iter().rposition(|edit| matches!(edit, Edit::Start(_)));
    let mut edits = edits[last_start.unwrap_or(0)..].iter().peekable();
    while let Some(edit) = edits.next() {
        match edit {
            Edit::OpenEdges(are_open) => has_open_edges = *are_open,
            Edit::Start(None) => {}
            Edit::Start(Some(text)) => {
                map = text.parse().map_err(Problem::new)?;
                has_open_edges = maker::has_open_edges(text);
            }
            Edit::Rest(rest) => map.rest = Some(*rest),
            Edit::Resize(..) => {
                let (mut size, mut next) = (map.world.size(), Some(edit));
                // Several in a row are one, so that what is cut off on the way is not lost.
                while let Some(Edit::Resize(width, height)) = next {
                    size = Size::new(width.unwrap_or(size.width), height.unwrap_or(size.height));
                    next = edits.next_if(|it| matches!(it, Edit::Resize(..)));
                }
                let size = drawable(size)?;
                if size != map.world.size() {
                    map.world = resized(&map.world, size).map_err(Problem::new)?;
                }
            }
            Edit::Stroke { glyph, name, cells } => {
                let mut builder = map.world.into_builder();
                for at in cells.iter().map(|&[x, y]| Point::new(x, y)) {
                    if builder.world().size().contains(at) {
                        paint(&mut builder, at, *glyph, name).map_err(Problem::new)?;
                    }
                }
                map.world = builder.build();
            }
            Edit::Consume(name, is_consumed) => {
                let mut builder = map.world.into_builder();
                match is_consumed {
                    true => builder.consume(name).map_err(Problem::new)?,
                    false => builder.stop_consuming(name),
                }
                map.world = builder.build();
            }
        }
    }
    // No seed gives it any more.
    let mut drawn = Map::new(map.world);
    drawn.rest = map.rest;
    // As the command does when it reads the download, so that both give one verdict.
    let mut draft = Draft::named("floor", byow_formats::maker::match_names(drawn).into());
    draft.read_from("map", &format!("{}.json", draft.stem));
    Ok(Draft { has_open_edges, ..draft })
}

pub(crate) fn drawable(size: Size) -> Result<Size, Problem> {
    let [least, most] = DRAWING_SIDES;
    let fits = |side| (least..=most).contains(&side);
    let problem = format!("a drawing is from {least}x{least} to {most}x{most}, not {size}");
    Some(size).filter(|it| fits(it.width) && fits(it.height)).ok_or_else(|| Problem::new(problem))
}

fn blank() -> Map {
    let mut map = Map::new(World::from_rows(&BLANK).expect("those are glyphs"));
    map.rest = Some(BLANK_REST);
    map
}

fn paint(builder: &mut WorldBuilder, at: Point, glyph: char, name: &str) -> Result<(), WorldError> {
    builder.remove_piece(at);
    builder.retain_markers(|marker| marker.at != at);
    let tile = Tile::from_glyph(glyph).unwrap_or(Tile::Floor);
    builder.set_tile(at, tile)?;
    if !matches!(tile, Tile::Nothing | Tile::Wall | Tile::Door) {
        wall_in(builder, at)?;
    }
    let piece = Piece::from_glyph(glyph).map(|piece| match piece {
        Piece::Teleporter(_) => next_teleporter(builder.world()),
        other => other,
    });
    if let Some(piece) = piece {
        // A floor has one of each, so painting one moves it.
        let is_moved =
            |it: &&(Point, Piece)| it.1 == piece && matches!(piece, Piece::Avatar | Piece::Key);
        if let Some(&(old, _)) = builder.world().pieces().iter().find(is_moved) {
            builder.remove_piece(old);
        }
        builder.place(at, piece)?;
    }
    if tile.is_lock() || piece == Some(Piece::LockKey) {
        builder.set_name(at, name)?;
    }
    Ok(())
}

fn wall_in(builder: &mut WorldBuilder, at: Point) -> Result<(), WorldError> {
    for next in at.surroundings() {
        if builder.world().tiles().get(next) == Some(Tile::Nothing) {
            builder.set_tile(next, Tile::Wall)?;
        }
    }
    Ok(())
}

/// The twin of one that is alone, or else the first of a new pair.
fn next_teleporter(world: &World) -> Piece {
    let count = |&end: &Piece| world.pieces().iter().filter(|it| it.1 == end).count();
    let ends = || (1..=9).map(Piece::Teleporter);
    let alone = ends().find(|end| count(end) == 1);
    alone.or(ends().find(|end| count(end) == 0)).unwrap_or(Piece::Teleporter(9))
}

/// The last column and row stay last, so a wall around the floor stays around it. Rooms are forgotten.
fn resized(old: &World, size: Size) -> Result<World, WorldError> {
    let Size { width, height } = old.size();
    // Where a line was, or `None` for a new one.
    let former = |now: i32, side: i32, old_side: i32| match now == side - 1 {
        true => Some(old_side - 1),
        false => Some(now).filter(|&now| now < old_side - 1),
    };
    let is_inside = |at: Point| at.neighbours().into_iter().all(|next| size.contains(next));
    let is_one_room = !old.tiles().cells().contains(&Tile::Nothing);
    let mut builder = WorldBuilder::new(Grid::new(size, Tile::Nothing))?;
    let mut moved = HashMap::new();
    for at in size.points() {
        let (x, y) = (former(at.x, size.width, width), former(at.y, size.height, height));
        let from = Point::new(x.unwrap_or(width - 2), y.unwrap_or(height - 2));
        if x.is_none() || y.is_none() {
            let tile = match old.tile(from) {
                _ if is_one_room && is_inside(at) => Tile::Floor,
                tile @ (Tile::Nothing | Tile::Floor) => tile,
                _ => Tile::Wall,
            };
            builder.set_tile(at, tile)?;
            continue;
        }
        builder.set_tile(at, old.tile(from))?;
        old.piece(from).map_or(Ok(()), |piece| builder.place(at, piece))?;
        if !old.name(from).is_empty() {
            builder.set_name(at, old.name(from))?;
        }
        moved.extend((!old.markers().is_empty()).then_some((from, at)));
    }
    for (marker, &at) in old.markers().iter().filter_map(|it| Some((it, moved.get(&it.at)?))) {
        let mut marker: Marker = marker.clone();
        marker.at = at;
        marker.outline.cells.retain(|it| size.contains(Point::new(at.x + it.x, at.y + it.y)));
        builder.add_marker(marker)?;
    }
    builder.set_wide_locks(old.has_wide_locks());
    old.consumed().try_for_each(|name| builder.consume(name))?;
    old.brought().iter().try_for_each(|name| builder.bring(name))?;
    old.key_kinds().iter().try_for_each(|(name, kind)| builder.set_key_kind(name, kind.clone()))?;
    old.properties()
        .iter()
        .try_for_each(|(name, value)| builder.set_property(name, value.clone()))?;
    Ok(builder.build())
}
