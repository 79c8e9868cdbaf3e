//! Universal VTT, for virtual tabletops.

use std::f64::consts::FRAC_PI_2;

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::{Point, Tile, World};
use serde::Serialize;

use crate::{error::WriteError, map::Map, output, picture::Actors};

#[derive(Serialize)]
struct Document {
    format: f64,
    resolution: Resolution,
    line_of_sight: Vec<[Xy<i32>; 2]>,
    objects_line_of_sight: [(); 0],
    portals: Vec<Portal>,
    environment: Environment,
    lights: [(); 0],
    image: String,
}

#[derive(Serialize)]
struct Resolution {
    map_origin: Xy<i32>,
    map_size: Xy<i32>,
    pixels_per_grid: u32,
}

#[derive(Serialize)]
struct Environment {
    baked_lighting: bool,
    ambient_light: &'static str,
}

#[derive(Serialize)]
struct Portal {
    position: Xy<f64>,
    bounds: [Xy<f64>; 2],
    rotation: f64,
    closed: bool,
    freestanding: bool,
}

#[derive(Serialize)]
struct Xy<T> {
    x: T,
    y: T,
}

impl Map {
    /// A Universal VTT file: a picture with `tile_size` pixels to a cell, the outline of the floor
    /// as walls, and each doorway and door as a closed portal.
    ///
    /// The avatar and the monsters are left out of the picture, since a tabletop has tokens for them.
    pub fn to_uvtt(&self, tile_size: u32) -> Result<Vec<u8>, WriteError> {
        let size = self.world.size();
        output::outlined_json(&Document {
            image: BASE64_STANDARD.encode(self.picture(tile_size, Actors::Hidden)?),
            format: 0.3,
            resolution: Resolution {
                map_origin: Xy { x: 0, y: 0 },
                map_size: Xy { x: size.width, y: size.height },
                pixels_per_grid: tile_size,
            },
            line_of_sight: walls(&self.world),
            objects_line_of_sight: [],
            portals: portals(&self.world),
            environment: Environment { baked_lighting: true, ambient_light: "ffffffff" },
            lights: [],
        })
    }
}

fn is_open(world: &World, x: i32, y: i32) -> bool {
    !matches!(world.tile(Point::new(x, y)), Tile::Wall | Tile::Nothing)
}

/// The edges between open cells and the rest, with each straight run as one segment.
fn walls(world: &World) -> Vec<[Xy<i32>; 2]> {
    let size = world.size();
    let open = |x, y| is_open(world, x, y);
    let level = (0..=size.height).flat_map(|y| {
        runs(size.width, |x| open(x, y - 1) != open(x, y))
            .into_iter()
            .map(move |ends| ends.map(|x| Xy { x, y }))
    });
    let upright = (0..=size.width).flat_map(|x| {
        runs(size.height, |y| open(x - 1, y) != open(x, y))
            .into_iter()
            .map(move |ends| ends.map(|y| Xy { x, y }))
    });
    level.chain(upright).collect()
}

/// The start and end of each stretch of `0..length` where `is_edge` holds.
fn runs(length: i32, is_edge: impl Fn(i32) -> bool) -> Vec<[i32; 2]> {
    let mut runs: Vec<[i32; 2]> = Vec::new();
    for at in (0..length).filter(|&at| is_edge(at)) {
        match runs.last_mut() {
            Some([_, end]) if *end == at => *end += 1,
            _ => runs.push([at, at + 1]),
        }
    }
    runs
}

fn portals(world: &World) -> Vec<Portal> {
    let doorways = world.doorways().into_iter().map(|gap| portal(gap.at, gap.in_vertical_wall));
    let doors = (world.size().points().filter(|&at| world.tile(at) == Tile::Door))
        .map(|at| portal(at, is_open(world, at.x - 1, at.y) || is_open(world, at.x + 1, at.y)));
    doorways.chain(doors).collect()
}

/// Across the middle of a cell, from wall to wall.
fn portal(at: Point, is_vertical: bool) -> Portal {
    let (x, y) = (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5);
    let end =
        |reach: f64| if is_vertical { Xy { x, y: y + reach } } else { Xy { x: x + reach, y } };
    Portal {
        position: Xy { x, y },
        bounds: [end(-0.5), end(0.5)],
        rotation: if is_vertical { FRAC_PI_2 } else { 0.0 },
        // Foundry takes an open portal for a window.
        closed: true,
        freestanding: false,
    }
}
