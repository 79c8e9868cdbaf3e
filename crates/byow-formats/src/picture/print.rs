//! Tiles as on paper, and doors, drawn for any size.

use byow::{Point, Tile, World};

use crate::{
    tabletop::{Door, is_open},
    tileset::{
        palette::{CLEAR, Colour, OUTLINE, colour},
        wall::{AROUND, around},
    },
};

const PAPER: Colour = colour(b'W');
const GRID: Colour = colour(b'w');
const HATCHING: Colour = colour(b'x');

// The sprites are the doors, each level and then upright; the floor; the pit; and rock in all its shapes.
const DOOR_KINDS: u32 = 5;
const SECRET: u32 = 4;
const FLOOR: u32 = 2 * DOOR_KINDS;
const PIT: u32 = FLOOR + 1;
const FIRST_ROCK: u32 = PIT + 1;

pub(super) fn door_sprite(door: Door) -> u32 {
    let leads_back =
        door.tile.only_way().map(|way| Point::default().step(way)).map(|it| it.x + it.y < 0);
    let kind = leads_back.map_or(u32::from(door.tile != Tile::Floor), |it| 2 + u32::from(it));
    2 * if door.tile == Tile::SecretDoor { SECRET } else { kind } + u32::from(door.is_upright)
}

pub(super) fn ground_sprite(world: &World, at: Point) -> u32 {
    match world.tile(at) {
        Tile::Pit => PIT,
        _ if is_open(world, at) => FLOOR,
        _ => FIRST_ROCK + u32::from(around(at, |near| is_open(world, near))),
    }
}

pub(super) fn sprites(
    size: usize,
    is_print: bool,
    has_doors: bool,
) -> impl Iterator<Item = Vec<Colour>> {
    let count = if is_print { FIRST_ROCK + 256 } else { FLOOR * u32::from(has_doors) };
    (0..count).map(move |sprite| {
        let share = |pixel: usize| (pixel as f32 + 0.5) / size as f32;
        let thin = (1.0 / size as f32).max(0.02);
        let pixel = |index: usize| match (share(index % size), share(index / size)) {
            (x, y) if sprite >= FIRST_ROCK => rock(sprite - FIRST_ROCK, x, y, thin),
            (x, y) if sprite == PIT && (x - y).abs().min((x + y - 1.0).abs()) < thin => OUTLINE,
            _ if sprite == PIT => GRID,
            (x, y) if sprite == FLOOR && x.min(y) < thin => GRID,
            _ if sprite == FLOOR => PAPER,
            (x, y) if sprite % 2 == 1 => door(sprite / 2, y, x, thin, is_print),
            (x, y) => door(sprite / 2, x, y, thin, is_print),
        };
        (0..size * size).map(pixel).collect()
    })
}

/// A black line beside the floor, and hatching behind it.
fn rock(open: u32, x: f32, y: f32, thin: f32) -> Colour {
    let gap = |at: f32, side: i32| [at, 0.0, 1.0 - at][(side + 1) as usize];
    let beside = AROUND.iter().enumerate().filter(|(bit, _)| open >> bit & 1 == 1);
    match beside.map(|(_, &(across, down))| gap(x, across).hypot(gap(y, down))).fold(1.0, f32::min)
    {
        depth if depth < thin.max(0.11) => OUTLINE,
        depth if depth < 0.52 && (x + y) % 0.25 < 2.0 * thin => HATCHING,
        _ => PAPER,
    }
}

/// Of a plain door, a lock or an exit, a one-way door that leads on or back, or a secret one.
fn door(kind: u32, along: f32, through: f32, thin: f32, is_print: bool) -> Colour {
    let (off_middle, depth) = ((along - 0.5).abs(), (through - 0.5).abs());
    let ahead = if kind == 3 { 0.5 - through } else { through - 0.5 };
    match kind {
        SECRET if depth <= 0.14 => {
            if along % 0.34 < 0.2 {
                OUTLINE
            } else {
                PAPER
            }
        }
        2 | 3 if ahead > 0.14 && off_middle < 0.45 - ahead => OUTLINE,
        _ if depth > 0.14 => CLEAR,
        _ if kind == 1 || depth > 0.14 - 1.5 * thin || off_middle > 0.42 => OUTLINE,
        _ if is_print => PAPER,
        _ => colour(if along % 0.2 < thin { b't' } else { b'T' }),
    }
}
