//! Painted levels as Tiled's files.

use byow::{Marker, Point};
use serde_json::{Value, json};

use super::samples::{Painted, painted, painting, text, tilesets};
use crate::{Format, Map, WriteOptions};

const ROWS: &str = "#@$k)P+";

fn tmj(map: &Painted, plan_folder: Option<&str>) -> Value {
    text(map, Format::Tmj, &WriteOptions { plan_folder, ..WriteOptions::default() })
        .parse()
        .unwrap()
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

fn with_markers(mut map: Painted, kinds: &[&str]) -> Painted {
    let mut builder = map.world.clone().into_builder();
    kinds.iter().for_each(|&kind| builder.add_marker(Marker::new(kind, Point::new(2, 0))).unwrap());
    map.world = builder.build();
    map
}

#[track_caller]
fn assert_reads_back(map: &Painted) {
    for format in [Format::Tmx, Format::Tmj] {
        let again = Map::read(&map.write(format).unwrap()).unwrap();
        assert_eq!((&again.world, again.warnings()), (&map.world, &[][..]));
    }
}

#[test]
fn a_makers_layers_keep_their_names_and_are_passed_over_on_reading() {
    let says_no = json!([{ "name": "Scenery", "type": "bool", "value": false }]);
    let layers = json!([
        { "name": "tiles", "data": [1, 2, 3, 4, 5, 0, 0] },
        { "name": "rooms", "layers": [{ "name": "inner", "data": vec![1; 7], "properties": says_no }] },
        { "name": "markers", "objects": [{ "id": 7, "type": "avatar" }], "properties": says_no },
    ]);
    let map = with_markers(painted(ROWS, tilesets(), layers), &["solid wall", "minotaur"]);
    assert_reads_back(&map);
    let file = tmj(&map, None);
    let names =
        json!(["tiles", "rooms", "markers", "byow-tiles", "actors", "byow-rooms", "byow-markers"]);
    assert_eq!(column(&file["layers"], "name"), names);
    assert_eq!(column(&file["layers"], "id"), json!([1, 2, 4, 5, 6, 7, 8]));
    assert_eq!(
        column(&file["layers"], "visible"),
        json!([true, true, true, false, true, false, true])
    );
    assert_eq!(column(&file["tilesets"], "firstgid"), json!([1, 5, 6]));
}

#[test]
fn what_the_art_shows_already_is_not_shown_twice() {
    let mut map = with_markers(painted(ROWS, tilesets(), json!([])), &["table", "rat"]);
    painting(&mut map).drawn_tiles.insert(Point::new(2, 0));
    painting(&mut map).drawn_markers.insert(0);
    let layers = &tmj(&map, None)["layers"];
    let actors = &layers[1]["objects"];
    assert_eq!(
        column(actors, "type"),
        json!(["one-way-right", "door", "avatar", "gold", "key", "pursuer"])
    );
    assert_eq!(column(actors, "visible"), json!([true, true, true, false, true, true]));
    assert_eq!(column(actors, "id"), json!([50, 51, 52, 53, 54, 55]));
    assert_eq!(column(&layers[3]["objects"], "type"), json!(["rat"]));
}

#[test]
fn a_thing_shows_the_makers_tile_of_its_type_and_is_read_as_itself() {
    let said = |name, value: Value| json!([{ "name": name, "value": value }]);
    for alignment in ["", "center", "topright"] {
        let mut sets = tilesets();
        sets[0]["tiles"] = json!([
            { "id": 0, "type": "avatar", "properties": said("byow", "wall".into()) },
            { "id": 1, "type": "Rat" },
            { "id": 2, "type": "LockKey", "properties": said("Consumed", true.into()) },
        ]);
        let tall = |id, kind| json!({ "id": id, "type": kind, "image": "tall.png", "imagewidth": 5, "imageheight": 9 });
        sets[1]["tiles"] = json!([tall(0, "avatar"), tall(1, "door"), tall(2, "exit")]);
        (sets[1]["objectalignment"], sets[1]["tileoffset"]) =
            (alignment.into(), json!({ "x": 3, "y": -7 }));
        let mut map = with_markers(painted("#@..&+", sets, json!([])), &["rat"]);
        let mut builder = map.world.clone().into_builder();
        builder.place(Point::new(3, 0), byow::Piece::LockKey).unwrap();
        map.world = builder.build();
        assert_reads_back(&map);
        let layers = &tmj(&map, None)["layers"];
        assert_eq!(column(&layers[1]["objects"], "gid").as_array().unwrap()[1..], [7, 5, 3]);
        assert_eq!(column(&layers[1]["objects"], "height"), json!([2, 2, 9, 2]));
        assert_eq!(layers[3]["objects"][0]["gid"], 2);
    }
}

#[test]
fn paths_are_from_the_exported_files_folder() {
    let paths =
        ["../../a.ogg", "./b/../c.ogg", "/d.ogg", "C:/e.ogg", "https://example.com/../f", ""];
    let file = |(name, path): (usize, &&str)| json!({ "name": name.to_string(), "type": "file", "value": path });
    let object = json!({ "properties": Vec::from_iter(paths.iter().enumerate().map(file)) });
    let layers = json!([{ "layers": [{ "objects": [object] }, { "type": "imagelayer", "image": "sky.png" }] }]);
    let file = tmj(&painted(ROWS, tilesets(), layers), Some("../plans/"));
    assert_eq!(
        column(&file["tilesets"], "image"),
        json!(["../plans/art/small.png", null, "byow-tiles.png"])
    );
    assert_eq!(file["tilesets"][1]["tiles"][0]["image"], "../plans/tall.png");
    let inner = &file["layers"][0]["layers"];
    assert_eq!(inner[1]["image"], "../plans/sky.png");
    let expected = json!(["../../a.ogg", "../plans/c.ogg", paths[2], paths[3], paths[4], ""]);
    assert_eq!(column(&inner[0]["objects"][0]["properties"], "value"), expected);
}
