//! Draws a map at any tile size, one line of pixels at a time.

use std::{collections::BTreeMap, ops::Range};

use byow::{Direction, Piece, Point, Tile};

use super::print;
use crate::{
    audience::Audience,
    map::Map,
    names::Meaning,
    tileset::{
        self,
        bitmap::{Bitmap, SIDE},
        palette::{CLEAR, Colour, OUTLINE, VOID, colour},
    },
};

/// With fewer pixels than this, a sprite is noise and a flat colour reads better.
const SMALLEST_SPRITE: usize = 8;
pub(super) const ROUTE: Colour = colour(b'C');

#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    /// Black on white, with a grid.
    pub is_print: bool,
    /// As players see it, with its doors, and without the avatar, for which there are tokens.
    pub is_tabletop: bool,
}

impl Style {
    fn audience(self) -> Audience {
        if self.is_tabletop { Audience::Players } else { Audience::GameMaster }
    }
}

/// After the tileset's own sprites come those of [`print::sprites`].
const FIRST_PRINT: u32 = tileset::COUNT;

/// The tileset at one tile size.
pub(super) struct Painter {
    tile_size: usize,
    style: Style,
    sprites: Vec<Vec<Colour>>,
}

impl Painter {
    pub(super) fn new(tile_size: usize, style: Style) -> Painter {
        let flat = |colour| vec![colour; tile_size * tile_size];
        let sprites = tileset::sprites().map(|(subject, bitmap)| match subject.meaning() {
            Some(Meaning::Piece(Piece::Avatar)) if style.is_tabletop => flat(CLEAR),
            _ if tile_size >= SMALLEST_SPRITE => resized(&bitmap, tile_size),
            // Dim, so that keys and locks stand out.
            None => flat(colour(b'f')),
            Some(Meaning::Ground(tile)) if tile.only_way().is_some() => flat(ROUTE),
            Some(Meaning::Ground(Tile::SecretDoor)) => flat(colour(b'p')),
            Some(Meaning::Ground(Tile::Wall)) => flat(colour(b'h')),
            Some(Meaning::Piece(Piece::Teleporter(_) | Piece::StairsDown | Piece::StairsUp)) => {
                flat(colour(b'G'))
            }
            _ => flat(main_colour(&bitmap)),
        });
        let more = print::sprites(tile_size, style.is_print, style.is_tabletop);
        Painter { tile_size, style, sprites: sprites.chain(more).collect() }
    }

    fn sprite_line(&self, sprite: u32, y: usize) -> &[Colour] {
        &self.sprites[sprite as usize][y * self.tile_size..][..self.tile_size]
    }
}

fn resized(bitmap: &Bitmap, size: usize) -> Vec<Colour> {
    let source = |target: usize| (2 * target + 1) * SIDE / (2 * size);
    (0..size * size).map(|index| bitmap[source(index / size)][source(index % size)]).collect()
}

fn main_colour(bitmap: &Bitmap) -> Colour {
    let pixels =
        || bitmap.as_flattened().iter().filter(|&&pixel| ![CLEAR, OUTLINE].contains(&pixel));
    *pixels()
        .max_by_key(|&candidate| pixels().filter(|&pixel| pixel == candidate).count())
        .unwrap_or(&VOID)
}

/// For each tile of a map's route, whether it goes on in each of [`Direction::ALL`]. It stops at a door's
/// threshold, so as not to deface it.
pub(super) fn route_links(map: &Map) -> BTreeMap<Point, [bool; 4]> {
    let mut route = BTreeMap::<_, [bool; 4]>::new();
    let steps = map.route.windows(2).flat_map(|step| [(step[0], step[1]), (step[1], step[0])]);
    for (from, to) in steps.filter(|&(from, _)| map.world.tile(from) == Tile::Floor) {
        for (link, direction) in route.entry(from).or_default().iter_mut().zip(Direction::ALL) {
            *link |= from.step(direction) == to;
        }
    }
    route
}

/// The pixels that the route has of one line of a tile.
pub(super) fn route_span(
    [up, left, down, right]: [bool; 4],
    y: usize,
    [width, height]: [usize; 2],
) -> Range<usize> {
    let thickness = width.min(height).div_ceil(8);
    let [across, along] =
        [width, height].map(|side| (side - thickness) / 2..(side + thickness) / 2);
    match along.contains(&y) {
        true => (if left { 0 } else { across.start })..if right { width } else { across.end },
        false if if y < along.start { up } else { down } => across,
        false => 0..0,
    }
}

/// The line of a map's picture that is being drawn.
pub(super) struct Strip<'a> {
    painter: &'a Painter,
    map: &'a Map,
    route: BTreeMap<Point, [bool; 4]>,
    /// The sprites of the markers and the pieces, in reading order.
    things: Vec<(Point, u32)>,
    ground: Vec<Option<u32>>,
    pixels: Vec<Colour>,
}

impl<'a> Strip<'a> {
    pub(super) fn new(painter: &'a Painter, map: &'a Map) -> Strip<'a> {
        let route = route_links(map);
        let pixels = vec![VOID; map.world.size().width as usize * painter.tile_size];
        let world = &map.world;
        let audience = painter.style.audience();
        let markers = world.markers().iter().filter(|marker| audience.sees_marker(marker));
        let markers = markers.map(|marker| (marker.at, tileset::marker_sprite(&marker.kind)));
        let sprite = |&(at, piece): &(Point, Piece)| {
            (at, tileset::sprite_in(world, tileset::piece_sprite(piece), world.name(at)))
        };
        let Style { is_print, is_tabletop } = painter.style;
        let doors = if is_print || is_tabletop { audience.doors(map) } else { Vec::new() };
        let doors = doors.into_iter().flat_map(|door| door.parts());
        let doors = doors.filter(|door| is_print || door.tile == Tile::Floor);
        let doors = doors.map(|door| (door.at, FIRST_PRINT + print::door_sprite(door)));
        let pieces = world.pieces().iter().filter(|(_, piece)| audience.sees_piece(*piece));
        let mut things: Vec<_> = doors.chain(markers).chain(pieces.map(sprite)).collect();
        things.sort_by_key(|&(at, _)| at);
        Strip { painter, map, route, things, ground: Vec::new(), pixels }
    }

    /// The pixels of line `y`. Lines must be asked for from the top down.
    pub(super) fn line(&mut self, y: usize) -> &[Colour] {
        let (row, y) = ((y / self.painter.tile_size) as i32, y % self.painter.tile_size);
        let row = Point::new(0, row)..Point::new(0, row + 1);
        self.draw_ground(row.start.y, y);
        self.draw_route(row.clone(), y);
        self.draw_things(row, y);
        &self.pixels
    }

    fn draw_ground(&mut self, row: i32, y: usize) {
        let (world, audience) = (&self.map.world, self.painter.style.audience());
        if y == 0 {
            let sprite = |at| {
                if self.painter.style.is_print {
                    return Some(FIRST_PRINT + print::ground_sprite(world, at));
                }
                Some(tileset::named_sprite(
                    tileset::tile_sprite(at, |at| audience.tile(world.tile(at)))?,
                    world.name(at),
                ))
            };
            self.ground = (0..world.size().width).map(|x| sprite(Point::new(x, row))).collect();
        }
        for (cell, sprite) in self.pixels.chunks_mut(self.painter.tile_size).zip(&self.ground) {
            match *sprite {
                Some(sprite) => cell.copy_from_slice(self.painter.sprite_line(sprite, y)),
                None => cell.fill(VOID),
            }
        }
    }

    fn draw_route(&mut self, row: Range<Point>, y: usize) {
        let size = self.painter.tile_size;
        let ink = if self.painter.style.is_print { colour(b'u') } else { ROUTE };
        for (&at, &links) in self.route.range(row) {
            self.pixels[at.x as usize * size..][route_span(links, y, [size; 2])].fill(ink);
        }
    }

    fn draw_things(&mut self, row: Range<Point>, y: usize) {
        let first = self.things.partition_point(|&(at, _)| at < row.start);
        for &(at, sprite) in self.things[first..].iter().take_while(|(at, _)| row.contains(at)) {
            let cell = &mut self.pixels[at.x as usize * self.painter.tile_size..];
            let line = self.painter.sprite_line(sprite, y);
            for (pixel, &over) in cell.iter_mut().zip(line).filter(|(_, over)| **over != CLEAR) {
                *pixel = over;
            }
        }
    }
}
