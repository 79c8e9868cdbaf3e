//! Universal VTT, for virtual tabletops.

use std::f64::consts::FRAC_PI_2;

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::{Point, Size};
use serde::Serialize;

use crate::{
    audience::Audience,
    error::WriteError,
    map::Map,
    output::{self, Lines},
    picture::{Style, picture_size},
    tabletop::{Door, outlines, weigh_corners},
};

pub(crate) const USUAL_TILE_SIZE: u32 = 64;
/// Smaller tiles are flat colours, which is no picture to play on.
const LEAST_TILE_SIZE: u32 = 8;
/// In pixels. Foundry's importer converts the picture to WebP, which holds no more.
const MAX_SIDE: u64 = 16_383;
/// The bytes of a point, without its digits.
const POINT_BYTES: u64 = r#"{"x":,"y":},"#.len() as u64;
/// The bytes of a portal, without the digits before each decimal point.
const PORTAL_BYTES: u64 = 150;

#[derive(Serialize)]
struct Document<Walls, Portals> {
    format: f64,
    resolution: Resolution,
    line_of_sight: Walls,
    objects_line_of_sight: [(); 0],
    portals: Portals,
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
    /// The outline of the floor is its walls, and each door a closed portal. Caves have no doors.
    pub(crate) fn uvtt(&self, asked: Option<u32>, is_print: bool) -> Result<Vec<u8>, WriteError> {
        let size = self.world.size();
        let tile_size = tile_size(size, asked)?;
        // Drawing a large map takes seconds, so one that cannot fit is refused before that.
        let walls = weigh_corners(&self.world, |at| POINT_BYTES + digits(at));
        output::require_room(walls)?;
        let doors = Audience::Players.doors(self);
        let portals: u64 = doors.iter().map(|door| PORTAL_BYTES + 3 * digits(door.at)).sum();
        output::require_room(walls + portals)?;
        output::pretty_json(&Document {
            image: BASE64_STANDARD
                .encode(self.picture(tile_size, Style { is_print, is_tabletop: true })?),
            format: 0.3,
            resolution: Resolution {
                map_origin: Xy { x: 0, y: 0 },
                map_size: Xy { x: size.width, y: size.height },
                pixels_per_grid: tile_size,
            },
            line_of_sight: Lines(|| outlines(&self.world).map(closed)),
            objects_line_of_sight: [],
            portals: Lines(|| doors.iter().copied().map(portal)),
            environment: Environment { baked_lighting: true, ambient_light: "ffffffff" },
            lights: [],
        })
    }
}

/// The one that is asked for, or else the largest that fits, up to the usual one.
pub(crate) fn tile_size(size: Size, asked: Option<u32>) -> Result<u32, WriteError> {
    let wanted = asked.unwrap_or(USUAL_TILE_SIZE);
    match picture_size(size, wanted, MAX_SIDE) {
        Err(WriteError::ImageTooLarge { fitting: Some(fitting @ LEAST_TILE_SIZE..), .. })
            if asked.is_none() =>
        {
            Ok(fitting)
        }
        checked => checked.map(|_| wanted),
    }
}

fn digits(at: Point) -> u64 {
    [at.x, at.y].iter().map(|it| u64::from(it.max(&1).ilog10()) + 1).sum()
}

fn closed(corners: Vec<Point>) -> Vec<Xy<i32>> {
    corners.iter().chain(corners.first()).map(|&Point { x, y }| Xy { x, y }).collect()
}

/// Across the middle of its cells, from wall to wall.
fn portal(door: Door) -> Portal {
    let ([x, y], half, is_upright) = (door.middle(), f64::from(door.width) / 2.0, door.is_upright);
    let end = |reach: f64| if is_upright { Xy { x, y: y + reach } } else { Xy { x: x + reach, y } };
    Portal {
        position: Xy { x, y },
        bounds: [end(-half), end(half)],
        rotation: if is_upright { FRAC_PI_2 } else { 0.0 },
        // Foundry takes an open portal for a window.
        closed: true,
        freestanding: false,
    }
}
