//! Universal VTT, for virtual tabletops.

use std::f64::consts::FRAC_PI_2;

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::Point;
use serde::Serialize;

use crate::{
    error::WriteError,
    map::Map,
    output::{self, Lazy},
    picture::Style,
    tabletop::{Door, outlines},
};

#[derive(Serialize)]
struct Document<Lines, Portals> {
    format: f64,
    resolution: Resolution,
    line_of_sight: Lines,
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
    /// A Universal VTT file: a picture with `tile_size` pixels to a cell, the outline of the floor
    /// as walls, and each door as a closed portal, which the picture shows too. Caves have no doors.
    ///
    /// The avatar, the monsters and the markers are left out of the picture, since a tabletop has
    /// tokens for them.
    pub fn to_uvtt(&self, tile_size: u32) -> Result<Vec<u8>, WriteError> {
        self.uvtt(tile_size, false)
    }

    pub(crate) fn uvtt(&self, tile_size: u32, is_print: bool) -> Result<Vec<u8>, WriteError> {
        let size = self.world.size();
        output::outlined_json(&Document {
            image: BASE64_STANDARD
                .encode(self.picture(tile_size, Style { is_print, is_tabletop: true })?),
            format: 0.3,
            resolution: Resolution {
                map_origin: Xy { x: 0, y: 0 },
                map_size: Xy { x: size.width, y: size.height },
                pixels_per_grid: tile_size,
            },
            line_of_sight: Lazy(|| outlines(&self.world).map(closed)),
            objects_line_of_sight: [],
            portals: Lazy(|| self.doors().into_iter().map(portal)),
            environment: Environment { baked_lighting: true, ambient_light: "ffffffff" },
            lights: [],
        })
    }
}

fn closed(corners: Vec<Point>) -> Vec<Xy<i32>> {
    corners.iter().chain(corners.first()).map(|&Point { x, y }| Xy { x, y }).collect()
}

/// Across the middle of a cell, from wall to wall.
fn portal(Door { at, is_upright: is_vertical, .. }: Door) -> Portal {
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
