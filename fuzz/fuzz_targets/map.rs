//! Any bytes are refused, or give a map that can be checked and that reads back from its text.

#![no_main]

use byow::{SolveOptions, Tile};
use byow_formats::Map;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let world = match Map::read(bytes) {
        Ok(map) => map.world,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    if world.tiles().cells().iter().any(|&tile| tile != Tile::Nothing) {
        let again = Map::read(world.to_string().as_bytes()).unwrap().world;
        assert_eq!((again.tiles(), again.pieces()), (world.tiles(), world.pieces()));
    }
    let mut options = SolveOptions::default();
    (options.dig, options.max_states) = (bytes.len().is_multiple_of(2), 300);
    world.check(bytes.len() as u32 % 5, options);
});
