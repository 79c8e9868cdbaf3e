//! Any bytes are refused, or give a map that reads back equal from TMX and TMJ. After a NUL comes a
//! legend, and after another the file that every link leads to, which is also tried as a skin. A last part, if there is one, is
//! the map's project. Of an LDtk project, the last level is read.

#![no_main]

use std::sync::LazyLock;

use byow_formats::{Format, Legend, Map, ReadError, Skin, TILED_PROJECT, WriteOptions, tileset};

/// A few bytes can ask for a map that takes seconds to write.
const MOST_TILES: usize = 2_000;
static IMAGE: LazyLock<Vec<u8>> = LazyLock::new(tileset::png);

fn is_plain(error: &impl ToString) {
    assert!(!error.to_string().contains(char::is_control));
}

fn round_trip(
    file: &[u8],
    legend: &Legend,
    linked: &[u8],
    project: &[u8],
) -> Result<(), ReadError> {
    let map = Map::read_in_part(file, legend, |path| match path {
        TILED_PROJECT if project.is_empty() => Err(std::io::ErrorKind::NotFound.into()),
        TILED_PROJECT => Ok(project.into()),
        _ => Ok(linked.into()),
    })?;
    map.warnings().iter().for_each(is_plain);
    let world = &map.world;
    if world.tiles().cells().len() > MOST_TILES {
        return Ok(());
    }
    let skin = Skin::read(linked, None, |_| Ok(IMAGE.clone())).inspect_err(is_plain).ok();
    let mut options = WriteOptions::default();
    options.skin = skin.as_ref();
    for format in [Format::Tmx, Format::Tmj] {
        let again = Map::read(&map.write_with(format, &options).unwrap()).unwrap().world;
        assert_eq!((again.tiles(), again.pieces()), (world.tiles(), world.pieces()));
        assert_eq!((again.rooms(), again.markers().len()), (world.rooms(), world.markers().len()));
    }
    for format in [Format::Svg, Format::Tscn] {
        map.write_with(format, &options).unwrap();
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(4, |&byte| byte == 0);
    let [file, legend, linked, project] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let legend = String::from_utf8_lossy(legend).parse().inspect_err(is_plain).unwrap_or_default();
    let names = Map::level_names(file).inspect_err(is_plain).unwrap_or_default();
    let level =
        names.last().and_then(|name| Map::only_level(file, name).inspect_err(is_plain).ok());
    let file = level.as_deref().unwrap_or(file);
    round_trip(file, &legend, linked, project).unwrap_or_else(|error| is_plain(&error));
});
