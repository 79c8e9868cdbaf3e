//! Tiled maps, edited as Tiled edits them. `cargo xtask tiled` has Tiled itself draw and save them.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::{Marker, Point, Room};
use byow_formats::{Format, Map, WriteOptions};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::samples::{assert_has, assert_same, error, generated, read, text_of};

const ROWS: &str = "#####\n#@..+\n#####\n";
const FLOOR: u32 = 1;
const KEY: u32 = 10;
const WALL: u32 = 29;
const FLIPS: u32 = 0xe000_0000;

fn with_image(map: &Map, format: Format, image: &str) -> String {
    let mut options = WriteOptions::default();
    options.tileset_image = Some(image);
    String::from_utf8(map.write_with(format, &options).unwrap()).unwrap()
}

fn tmx() -> String {
    with_image(&read(ROWS), Format::Tmx, "tiles.png")
}

fn tmj() -> Value {
    with_image(&read(ROWS), Format::Tmj, "tiles.png").parse().unwrap()
}

fn ids() -> Vec<u32> {
    serde_json::from_value(tmj()["layers"][0]["data"].take()).unwrap()
}

fn csv(ids: &[u32]) -> String {
    let ids: Vec<String> = ids.iter().map(u32::to_string).collect();
    format!(r#"<data encoding="csv">{}</data>"#, ids.join(","))
}

fn with_data(data: &str) -> String {
    let tmx = tmx();
    let (start, end) = (tmx.find("<data").unwrap(), tmx.find("</layer>").unwrap());
    format!("{}{data}{}", &tmx[..start], &tmx[end..])
}

fn with_layer(layer: &str) -> String {
    tmx().replace("</map>", &format!("{layer}</map>"))
}

fn with_object(object: &str) -> String {
    with_layer(&format!("<objectgroup>{object}</objectgroup>"))
}

fn middle_row(bytes: String) -> String {
    read(bytes).world.to_string().lines().nth(1).unwrap().into()
}

fn pack(ids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => packed = zstd::encode_all(&bytes[..], 1).unwrap(),
        _ => packed = bytes,
    }
    BASE64_STANDARD.encode(packed)
}

fn base64(ids: &[u32], compression: &str) -> String {
    let attribute = if compression.is_empty() {
        String::new()
    } else {
        format!(r#" compression="{compression}""#)
    };
    format!("<data encoding=\"base64\"{attribute}>\n {}\n</data>", pack(ids, compression))
}

#[test]
fn every_map_reads_back() {
    for map in generated() {
        assert_same(&read(with_image(&map, Format::Tmx, "a <b> & \"c\".png")), &map);
        assert_same(&read(with_image(&map, Format::Tmj, "a <b> & \"c\".png")), &map);
    }
    let mut map = read(ROWS);
    map.rest = Some(u32::MAX);
    assert_same(&read(with_image(&map, Format::Tmx, "tiles.png")), &map);
}

#[test]
fn a_makers_words_read_back_whatever_they_are() {
    let mut builder = read(ROWS).world.into_builder();
    for kind in ["chest \"<&>\" é", "minotaur", "Room", "marker", " padded "] {
        let marker = Marker::new(kind, Point::new(2, 1)).with("name", "a\n\tb").with("gold", -3);
        builder
            .add_marker(marker.with("odds", 0.1 + 0.2).with("whole", 2.0).with("mimic", true))
            .unwrap();
    }
    let id = builder.add_room(Room { x: 0, y: 0, width: 5, height: 3 }).unwrap();
    for name in ["name", "room", "room_", "depth", "inside-x", "inside-y"] {
        builder.set_room_property(id, name, "<mine>").unwrap();
    }
    let map = Map::new(builder.build());
    for format in [Format::Tmx, Format::Tmj] {
        assert_same(&read(map.write(format).unwrap()), &map);
    }
}

#[test]
fn every_layer_format_and_flip_reads_the_same() {
    let flipped: Vec<u32> = ids().iter().map(|id| id | FLIPS).collect();
    assert_eq!(read(with_data(&csv(&flipped))).world.to_string(), ROWS);
    let elements: String = flipped.iter().map(|id| format!(r#"<tile gid="{id}"/>"#)).collect();
    assert_eq!(read(with_data(&format!("<data>{elements}</data>"))).world.to_string(), ROWS);
    for compression in ["", "zlib", "gzip", "zstd"] {
        assert_eq!(read(with_data(&base64(&flipped, compression))).world.to_string(), ROWS);
        let mut tmj = tmj();
        tmj["layers"][0]["data"] = pack(&flipped, compression).into();
        tmj["layers"][0]["compression"] = compression.into();
        assert_eq!(read(tmj.to_string()).world.to_string(), ROWS);
    }
}

#[test]
fn an_object_is_on_the_tile_under_its_centre() {
    let nudged = tmx().replace(r#"x="16" y="32""#, r#"x="41.5" y="26""#);
    assert_eq!(middle_row(nudged), "#..@+");
    for key in [
        format!(r#"<object id="9" gid="{KEY}" x="32" y="32" width="16" height="16"/>"#),
        format!(
            r#"<object id="9" gid="{}" x="32" y="16" width="16" height="16" rotation="90"/>"#,
            KEY | FLIPS
        ),
        r#"<object id="9" class="Key" x="32" y="16" width="16" height="16"/>"#.into(),
        r#"<object id="9" type="key" x="40" y="20"><point/></object>"#.into(),
    ] {
        assert_eq!(middle_row(with_object(&key)), "#@k.+", "{key}");
    }
    let shifted = r#"<group offsetx="16"><objectgroup offsety="16"><object type="key" x="40" y="4"/></objectgroup></group>"#;
    assert_eq!(middle_row(with_layer(shifted)), "#@.k+");

    let mut tmj = tmj();
    let key = json!({ "gid": KEY | FLIPS, "x": 32, "y": 32, "width": 16, "height": 16 });
    tmj["layers"][1]["objects"].as_array_mut().unwrap().push(key);
    assert_eq!(middle_row(tmj.to_string()), "#@k.+");
}

#[test]
fn upper_layers_win_and_what_is_off_the_map_is_passed_over() {
    let mut upper = [0; 15];
    (upper[7], upper[8], upper[5]) = (WALL, KEY, FLOOR);
    let layer = format!(r#"<layer width="5" height="3">{}</layer>"#, csv(&upper));
    assert_eq!(middle_row(with_layer(&layer)), ".@#k+");
    assert_eq!(middle_row(with_object(r#"<object type="chest" x="-99" y="0"/>"#)), "#@..+");
}

#[test]
fn rooms_can_be_added_and_deleted() {
    let room = r#"<object type="room" x="1" y="-20" width="62" height="69"/>"#;
    assert_eq!(read(with_object(room)).world.rooms(), [Room { x: 0, y: 0, width: 4, height: 3 }]);

    let map = &generated()[0];
    let tmx = with_image(map, Format::Tmx, "tiles.png");
    let edited = read(tmx.replacen(r#"type="room""#, r#"type="gone""#, 1)).world;
    assert_eq!(edited.rooms(), &map.world.rooms()[1..]);
    let ends = |hallway: &byow::Hallway| [hallway.source(), hallway.destination()];
    let kept = map.world.hallways().iter().map(ends).filter(|ends| !ends.contains(&0));
    assert!(edited.hallways().iter().map(ends).eq(kept.map(|ends| ends.map(|id| id - 1))));
}

#[test]
fn errors_name_their_cause() {
    let mut unknown = ids();
    unknown[7] = 500;
    let key_at = |x, y| with_object(&format!(r#"<object id="9" type="key" x="{x}" y="{y}"/>"#));
    for (file, message) in [
        (key_at(0, 0), "column 1 of the grid: object 9 (key) is on wall"),
        (key_at(20, 20), "is on avatar"),
        (key_at(-1, 0), "object 9 (key) is off the map"),
        (with_object(r#"<object template="key.tx"/>"#), "its template `key.tx`"),
        (
            tmx().replace(r#"gid="8""#, r#"gid="10""#),
            "has the type `avatar` but shows the tile `key`",
        ),
        (
            with_data(&csv(&unknown)),
            "line 2, column 3 of the grid: nothing gives a meaning to 1 tile",
        ),
        (with_data(&csv(&ids()[1..])), "fewer tiles"),
        (with_data(&base64(&[0; 100_000], "zlib")), "more tiles"),
        (with_data(r#"<data><tile gid="1"/></data>"#), "fewer tiles"),
        (with_data(""), "no data"),
        (with_layer(&"<group>".repeat(1000)), "nested too deeply"),
        (with_layer(r#"<tileset firstgid="99" source="other.tsx"/>"#), "its tileset `other.tsx`"),
        (tmx().replace("orthogonal", "hexagonal"), "not orthogonal"),
        (tmx().replace(r#"width="5""#, r#"width="99999""#), "limit of 8192x8192"),
        (tmx().replace("</map>", ""), "ends before"),
        ("<?xml version=\"1.0\"?><svg/>".into(), "not a Tiled map"),
    ] {
        assert_has(error(file), message);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 600,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_file_with_a_wrong_number_is_read_or_refused(
        format in 0..3usize,
        which in any::<prop::sample::Index>(),
        number in prop::sample::select(&["", "0", "-1", "7", "1e99", "NaN", "2147483647", "4294967295"][..]),
    ) {
        let mut map = read(ROWS);
        let (room, hallway) = (Room { x: 0, y: 0, width: 5, height: 3 }, [Point::new(1, 1); 3]);
        map.world = map.world.with_rooms(vec![room], vec![byow::Hallway::new(0, 0, hallway)]).unwrap();
        let mut file = [with_image(&map, Format::Tmx, "a"), with_image(&map, Format::Tmj, "a"), text_of(&map, Format::Json)][format].clone().into_bytes();
        let digits: Vec<usize> = (0..file.len()).filter(|&at| file[at].is_ascii_digit()).collect();
        let at = *which.get(&digits);
        file.splice(at..=at, number.bytes());
        match Map::read(&file) {
            Ok(map) => assert_same(&read(map.write(Format::Json).unwrap()), &map),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
