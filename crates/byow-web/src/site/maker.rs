//! The maker's page: a world's picture, its phases and its exports.

use byow::{Blueprint, Chase, Point, Tile, World};
use byow_formats::{Map, WriteError, tileset::SPRITE_SIZE};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::recipe::Recipe;

/// A phone can still show this many, at a pixel each.
const MAX_TILES: i64 = 4096 * 4096;
/// Tiles shrink to keep a preview within this many pixels a side.
const PREVIEW_SIDE: u32 = 4096;
const TABLETOP_TILE_SIZE: u32 = 64;

/// A world, or a chase floor, and how it was made.
#[wasm_bindgen]
pub struct Workpiece {
    recipe: Recipe,
    map: Map,
    chase: Option<Chase>,
}

/// A PNG file and its caption.
#[wasm_bindgen(getter_with_clone)]
pub struct Picture {
    pub caption: String,
    pub png: Vec<u8>,
}

#[wasm_bindgen]
impl Workpiece {
    /// With `route`, pictures of a chase show a line that wins at par.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &str, options: &str, chase: bool, route: bool) -> Result<Workpiece, JsError> {
        let recipe = Recipe::new(seed, options, chase)?;
        let size = recipe.options.size;
        if i64::from(size.width) * i64::from(size.height) > MAX_TILES {
            return Err(JsError::new(&format!(
                "option `size`: this page goes up to 4096x4096, or as many tiles, so {size} will \
                 not do; the byow command goes up to 8192x8192"
            )));
        }
        let (mut map, chase) = recipe.make()?;
        if let Some(chase) = chase.as_ref().filter(|_| route) {
            map.draw_route(chase.floor(), chase.solution().moves());
        }
        Ok(Workpiece { recipe, map, chase })
    }

    /// The JSON of the page's `Facts`.
    pub fn facts(&self) -> String {
        let (Recipe { seed, options, mode }, world) = (&self.recipe, &self.map.world);
        json!({
            "seed": seed.to_string(),
            "keys": format!("{}{seed}S", mode.key()),
            "options": options.changed(),
            "size": world.size().to_string(),
            "rooms": world.rooms().len(),
            "hallways": world.hallways().len(),
            "par": self.chase.as_ref().map(Chase::par),
        })
        .to_string()
    }

    pub fn preview(&self) -> Result<Vec<u8>, JsError> {
        preview(&self.map)
    }

    pub fn phases(&self) -> Result<Vec<Picture>, JsError> {
        if let Some(chase) = &self.chase {
            return chase_phases(chase);
        }
        let phases = Blueprint::new(&self.recipe.options)?.phases(self.recipe.seed);
        phases.into_iter().map(|phase| picture(phase.name, &Map::new(phase.world))).collect()
    }

    /// The file that `byow generate --format` writes. Tiled maps look for their tileset at `image`.
    pub fn export(&self, format: &str, image: &str) -> Result<Vec<u8>, JsError> {
        let map = &self.map;
        Ok(match format {
            "text" => map.world.to_string().into_bytes(),
            "json" => map.to_json()?,
            "png" => shrinking(SPRITE_SIZE, |tile_size| map.to_png(tile_size))?,
            "tmx" => map.to_tmx(image)?,
            "tmj" => map.to_tmj(image)?,
            "uvtt" => shrinking(TABLETOP_TILE_SIZE, |tile_size| map.to_uvtt(tile_size))?,
            _ => return Err(JsError::new(&format!("there is no format `{format}`"))),
        })
    }
}

/// The page has no field for the size of a tile, so a picture that is too large gets smaller ones.
fn shrinking(
    tile_size: u32,
    write: impl Fn(u32) -> Result<Vec<u8>, WriteError>,
) -> Result<Vec<u8>, WriteError> {
    match write(tile_size) {
        Err(WriteError::ImageTooLarge { fitting: Some(smaller), .. }) => write(smaller),
        written => written,
    }
}

fn chase_phases(chase: &Chase) -> Result<Vec<Picture>, JsError> {
    let world = chase.world();
    let bare_glyph = |at| match world.tile(at) {
        Tile::Door => Tile::Wall.glyph(),
        tile => tile.glyph(),
    };
    let row = |y| (0..world.size().width).map(|x| bare_glyph(Point::new(x, y))).collect();
    let rows: Vec<String> = (0..world.size().height).map(row).collect();
    let mut furnished = Map::new(world.clone());
    let mut phases = vec![
        picture("lay out a floor", &Map::new(World::from_rows(&rows)?))?,
        picture("place the door and the pieces", &furnished)?,
    ];
    furnished.draw_route(chase.floor(), chase.solution().moves());
    phases.push(picture(&format!("prove it winnable, in {} turns", chase.par()), &furnished)?);
    Ok(phases)
}

fn picture(caption: &str, map: &Map) -> Result<Picture, JsError> {
    Ok(Picture { caption: caption.into(), png: preview(map)? })
}

fn preview(map: &Map) -> Result<Vec<u8>, JsError> {
    let size = map.world.size();
    let fitting = PREVIEW_SIDE / size.width.max(size.height).unsigned_abs();
    // Art at any other size would blur; smaller tiles are flat colours.
    let tile_size = if fitting >= SPRITE_SIZE { SPRITE_SIZE } else { fitting.clamp(1, 4) };
    Ok(map.to_png(tile_size)?)
}
