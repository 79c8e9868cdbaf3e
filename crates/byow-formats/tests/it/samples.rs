//! Maps for the other tests to write and read.

use byow::{Blueprint, Chase, Options, Seed};
use byow_formats::Map;

pub fn read(bytes: impl AsRef<[u8]>) -> Map {
    Map::read(bytes.as_ref()).unwrap()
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
