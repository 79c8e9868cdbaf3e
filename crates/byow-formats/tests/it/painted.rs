//! Small painted rooms as TMJ, plans of them, and what their levels are exported as.

use std::io;

use byow::{Point, Seed, Size};
use byow_formats::{Format, Level, PlanFile, ReadError, Source, WriteOptions};
use serde_json::{Value, json};

use crate::samples::list;

/// In pixels.
pub const TILE: u32 = 4;
pub const FLOOR: u32 = 1;
pub const WALL: u32 = 2;
pub const RUG: u32 = 3;
/// The first of the tiles of [`autotile`].
pub const SHAPED: u32 = 16;
pub const CELL: [&str; 5] = ["#######", "#.....#", "#.....#", "#.....#", "#######"];
const TILES: u32 = 300;

/// Every pixel has a colour of its own.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    let pixel =
        |at: u32| [(at % width % 256) as u8, (at / width) as u8, 200 + (at % width / 256) as u8];
    let (pixels, mut file) = (Vec::from_iter((0..width * height).flat_map(pixel)), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

pub fn open(path: &str) -> io::Result<Vec<u8>> {
    match path {
        "../art/stone.png" => Ok(png(TILES * TILE, TILE)),
        "../art/big.png" => Ok(png(3 * TILE, 2 * TILE)),
        _ => Err(io::ErrorKind::NotFound.into()),
    }
}

pub fn stone(firstgid: u32) -> Value {
    json!({
        "firstgid": firstgid, "name": "stone", "tilewidth": TILE, "tileheight": TILE, "columns": TILES, "tilecount": TILES,
        "image": "../art/stone.png", "imagewidth": TILES * TILE, "imageheight": TILE,
        "tiles": [{ "id": RUG - 1, "animation": [{ "tileid": RUG - 1, "duration": 100 }, { "tileid": RUG, "duration": 50 }] }],
    })
}

/// One tile of 3x2 cells.
pub fn big(firstgid: u32) -> Value {
    json!({
        "firstgid": firstgid, "name": "big", "tilewidth": 3 * TILE, "tileheight": 2 * TILE, "columns": 1, "tilecount": 1,
        "image": "../art/big.png", "imagewidth": 3 * TILE, "imageheight": 2 * TILE,
    })
}

/// A wall's tile by the floor round it. Corners count only between walls.
pub fn autotile(is_floor: impl Fn(Point) -> bool, at: Point) -> u32 {
    let [top_left, top, top_right, left, right, bottom_left, bottom, bottom_right] =
        at.surroundings().map(is_floor);
    let corners = [
        top_left && !top && !left,
        top_right && !top && !right,
        bottom_left && !bottom && !left,
        bottom_right && !bottom && !right,
    ];
    SHAPED
        + [top, left, right, bottom]
            .into_iter()
            .chain(corners)
            .fold(0, |bits, it| 2 * bits + u32::from(it))
}

pub fn size_of(rows: &[&str]) -> Size {
    Size::new(rows[0].len() as i32, rows.len() as i32)
}

pub fn glyph(rows: &[&str], at: Point) -> u8 {
    let row = usize::try_from(at.y).ok().and_then(|y| rows.get(y));
    row.and_then(|row| row.as_bytes().get(usize::try_from(at.x).ok()?)).copied().unwrap_or(b' ')
}

pub fn tile_layer(name: &str, size: Size, gid: impl Fn(Point) -> u32) -> Value {
    let data = Vec::from_iter(size.points().map(gid));
    json!({ "type": "tilelayer", "name": name, "width": size.width, "height": size.height, "data": data })
}

/// With the layers `Ground` and `Walls`. `wall` gives the tile of each `#`.
pub fn room(rows: &[&str], wall: impl Fn(Point) -> u32) -> Value {
    let size = size_of(rows);
    let layers = [
        tile_layer("Ground", size, |at| if glyph(rows, at) == b'.' { FLOOR } else { 0 }),
        tile_layer("Walls", size, |at| if glyph(rows, at) == b'#' { wall(at) } else { 0 }),
    ];
    json!({ "width": size.width, "height": size.height, "tilewidth": TILE, "tileheight": TILE, "tilesets": [stone(1)], "layers": layers })
}

pub fn autotiled(rows: &[&str]) -> Value {
    room(rows, |at| autotile(|it| glyph(rows, it) == b'.', at))
}

pub fn objects(name: &str, objects: Value) -> Value {
    json!({ "type": "objectgroup", "name": name, "objects": objects })
}

/// A rectangle, in cells.
pub fn object(id: u32, kind: &str, [x, y, width, height]: [u32; 4]) -> Value {
    json!({ "id": id, "type": kind, "x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE })
}

/// Three rooms in a row, unless `fields` has links. Its legend starts with the floor and the walls.
pub fn plan(fields: &str, legend: &str, rooms: &[(&str, &Value)]) -> Result<PlanFile, ReadError> {
    let links = if fields.contains("links") { "" } else { "links = [{ rooms = ['a', 'b', 'c'] }]" };
    let legend = format!("layer:Ground=floor,layer:Walls=wall,{legend}");
    let mut file: PlanFile = format!(
        "start = 'a'\ngoal = 'c'\ntemplates = 'rooms'\nlegend = '{legend}'\n{links}\n{fields}"
    )
    .parse()?;
    for (name, room) in rooms {
        file.add_linked_template(&format!("{name}.tmj"), room.to_string().as_bytes(), open)?;
    }
    Ok(file)
}

pub fn source(fields: &str, legend: &str, rooms: &[(&str, &Value)]) -> Source {
    let source = plan(fields, legend, rooms).unwrap().source(None).unwrap();
    assert_eq!(source.warnings(), [""; 0]);
    source
}

pub fn levels(source: &Source, seeds: u32) -> impl Iterator<Item = Level> {
    (0..seeds).map(|seed| source.level(Seed::from(seed)).unwrap())
}

/// A level's TMJ.
pub struct Exported(pub Value);

impl Exported {
    pub fn of(level: &Level) -> Exported {
        Exported(
            serde_json::from_slice(&level.export(Format::Tmj, &WriteOptions::default()).unwrap())
                .unwrap(),
        )
    }

    pub fn names(&self) -> Vec<&str> {
        list(&self.0["layers"]).iter().map(|it| it["name"].as_str().unwrap()).collect()
    }

    pub fn layer(&self, name: &str) -> &Value {
        list(&self.0["layers"]).iter().find(|it| it["name"] == name).unwrap()
    }

    pub fn objects(&self, layer: &str) -> &[Value] {
        list(&self.layer(layer)["objects"])
    }

    /// As a room that has only the tileset `stone` numbers it, with its flips.
    pub fn tile(&self, layer: &str, at: Point) -> u32 {
        let index = at.y as usize * self.0["width"].as_u64().unwrap() as usize + at.x as usize;
        let stone = list(&self.0["tilesets"]).iter().find(|it| it["name"] == "stone").unwrap();
        let gid = self.layer(layer)["data"][index].as_u64().unwrap() as u32;
        if gid == 0 { 0 } else { gid + 1 - stone["firstgid"].as_u64().unwrap() as u32 }
    }
}
