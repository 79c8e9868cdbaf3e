//! Maps for the other tests to write and read.

use byow::{Blueprint, Chase, Options, Seed};
use byow_formats::Map;

pub fn read(bytes: impl AsRef<[u8]>) -> Map {
    Map::read(bytes.as_ref()).unwrap()
}

pub fn with_legend(bytes: impl AsRef<[u8]>, legend: &str) -> Map {
    Map::read_with_legend(bytes.as_ref(), &legend.parse().unwrap()).unwrap()
}

/// As for a conversion.
pub fn in_part(bytes: impl AsRef<[u8]>, legend: &str) -> Map {
    let no_file = |_: &str| Err(std::io::ErrorKind::NotFound.into());
    Map::read_in_part(bytes.as_ref(), &legend.parse().unwrap(), no_file).unwrap()
}

pub fn error_with_legend(bytes: impl AsRef<[u8]>, legend: &str) -> String {
    Map::read_with_legend(bytes.as_ref(), &legend.parse().unwrap()).unwrap_err().to_string()
}

pub fn error(bytes: impl AsRef<[u8]>) -> String {
    Map::read(bytes.as_ref()).unwrap_err().to_string()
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
