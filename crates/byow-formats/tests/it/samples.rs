//! Maps for the other tests, and short ways to write and read them.

use std::fmt::Display;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use byow::{Blueprint, Chase, Floor, Options, Seed, SolveOptions, Verdict, World};
use byow_formats::{Format, Map, ReadError, WriteError, WriteOptions};
use serde_json::Value;

pub fn read(bytes: impl AsRef<[u8]>) -> Map {
    Map::read(bytes.as_ref()).unwrap()
}

fn no_file(_: &str) -> std::io::Result<Vec<u8>> {
    Err(std::io::ErrorKind::NotFound.into())
}

fn try_with_legend(bytes: impl AsRef<[u8]>, legend: &str) -> Result<Map, ReadError> {
    Map::read_linked(bytes.as_ref(), &legend.parse().unwrap(), no_file)
}

pub fn with_legend(bytes: impl AsRef<[u8]>, legend: &str) -> Map {
    try_with_legend(bytes, legend).unwrap()
}

/// As for a conversion.
pub fn in_part(bytes: impl AsRef<[u8]>, legend: &str) -> Map {
    Map::read_in_part(bytes.as_ref(), &legend.parse().unwrap(), no_file).unwrap()
}

pub fn error_with_legend(bytes: impl AsRef<[u8]>, legend: &str) -> String {
    try_with_legend(bytes, legend).unwrap_err().to_string()
}

pub fn error(bytes: impl AsRef<[u8]>) -> String {
    Map::read(bytes.as_ref()).unwrap_err().to_string()
}

pub fn at_size(map: &Map, format: Format, tile_size: u32) -> Result<Vec<u8>, WriteError> {
    let mut options = WriteOptions::default();
    options.tile_size = Some(tile_size);
    map.write_with(format, &options)
}

pub fn picture(map: &Map, tile_size: u32) -> Image {
    Image::decode(&at_size(map, Format::Png, tile_size).unwrap())
}

pub fn text_of(map: &Map, format: Format) -> String {
    String::from_utf8(map.write(format).unwrap()).unwrap()
}

pub fn json_of(map: &Map, format: Format) -> Value {
    text_of(map, format).parse().unwrap()
}

pub fn link_of(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1);
    format!("map={}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

pub fn list(json: &Value) -> &[Value] {
    json.as_array().unwrap()
}

pub fn push(list: &mut Value, entry: Value) {
    list.as_array_mut().unwrap().push(entry);
}

pub fn verdict(world: &World, rest: u32) -> Verdict {
    Floor::new(world.clone(), rest).unwrap().solve(SolveOptions::default())
}

#[track_caller]
pub fn assert_has(text: impl Display, part: &str) {
    assert!(text.to_string().contains(part), "`{part}` is not in: {text}");
}

/// Worlds and floors of every generator.
pub fn generated() -> Vec<Map> {
    let mut maps = Vec::new();
    for generator in ["rooms", "split", "caves"] {
        let options: Options = format!("generator={generator},size=41x23").parse().unwrap();
        for seed in [Seed::from(0), Seed::from(7), Seed::MAX] {
            let world = Blueprint::new(&options).unwrap().generate(seed);
            let floor = Chase::deal(seed, &options).unwrap().world().clone();
            for (world, rest) in [(world, None), (floor, Some(5))] {
                let mut map = Map::new(world);
                (map.seed, map.options, map.rest) = (Some(seed), options.clone(), rest);
                maps.push(map);
            }
        }
    }
    maps
}

#[track_caller]
pub fn assert_same(a: &Map, b: &Map) {
    assert_eq!((&a.world, a.seed, &a.options, a.rest), (&b.world, b.seed, &b.options, b.rest));
}

#[derive(PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn decode(png: &[u8]) -> Image {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Image { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.pixels[y * self.width + x]
    }
}
