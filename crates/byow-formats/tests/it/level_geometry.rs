//! Placements, the doors of passages and the outlines of markers, in JSON.

use byow::{
    Direction, Game, Marker, Point, Room, World,
    world::{Outline, Passage, PassageDoor, Placement, Role, Shape},
};
use byow_formats::{Format, Map, Save};
use serde_json::{Value, json};

use crate::samples::{assert_has, json_of, read};

const ROWS: [&str; 7] = [
    "#############",
    "#....########",
    "#@..........#",
    "#...........+",
    "#....####...#",
    "#....####...#",
    "#############",
];

fn points(pairs: &[[i32; 2]]) -> Vec<Point> {
    pairs.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

/// Two rooms and a passage two tiles wide. The first room's wall is two thick.
pub fn level(has_geometry: bool) -> World {
    let mut builder = World::from_rows(&ROWS).unwrap().into_builder();
    for (x, width, name) in [(0, 7, "hall"), (8, 5, "vault")] {
        let id = builder.add_room(Room { x, y: 0, width, height: 7 }).unwrap();
        let mut role = Role::new(name, Point::new(x + 2, 2));
        let placement = Placement { mirror: true, turn: 3, origin: Point::new(-1, 0) };
        role.placement = (has_geometry && id == 0).then_some(placement);
        builder.set_room_role(id, role).unwrap();
    }
    let tiles = (2..4).flat_map(|y| (5..9).map(move |x| Point::new(x, y)));
    let mut passage = Passage::new([0, 1], tiles.collect());
    if has_geometry {
        passage.doors = vec![
            PassageDoor::new(0, points(&[[5, 2], [6, 2], [5, 3], [6, 3]]), Direction::Right),
            PassageDoor::new(1, points(&[[8, 2], [8, 3]]), Direction::Left),
        ];
    }
    builder.add_passage(passage).unwrap();
    let corners = points(&[[-500, -500], [1_333, 1], [0, 1_500]]);
    for (kind, [x, y], cells, rotation, shape) in [
        (
            "table",
            [2, 4],
            &[[-1, 0], [0, 0], [1, 0], [-1, 1], [0, 1], [1, 1]][..],
            90,
            Shape::Ellipse,
        ),
        ("rug", [9, 3], &[[0, 0], [1, 0], [0, 1]], 0, Shape::Polygon(corners.clone())),
        ("rat", [3, 1], &[[0, 0]], 0, Shape::Rectangle),
        ("rope", [4, 1], &[[0, 0]], 359, Shape::Polyline(corners)),
        ("pin", [1, 1], &[[0, 0]], 0, Shape::Point),
        ("log", [11, 5], &[[0, -1], [0, 0]], 0, Shape::Capsule),
    ] {
        let mut marker = Marker::new(kind, Point::new(x, y));
        if has_geometry {
            marker.outline = Outline { cells: points(cells), rotation, shape };
        }
        builder.add_marker(marker).unwrap();
    }
    builder.build()
}

fn written() -> Value {
    json_of(&Map::new(level(true)), Format::Json)
}

fn edited(pointer: &str, value: Value) -> Map {
    let mut json = written();
    *json.pointer_mut(pointer).unwrap() = value;
    read(json.to_string())
}

#[test]
fn a_level_is_written_and_read_back_whole() {
    let json = written();
    assert_eq!(
        json["rooms"][0]["placement"],
        json!({ "mirror": true, "turn": 3, "origin": [-1, 0] })
    );
    assert_eq!(json["rooms"][1].get("placement"), None);
    assert_eq!(
        json["passages"][0]["doors"][1],
        json!({ "room": 1, "tiles": [[8, 2], [8, 3]], "facing": "left" })
    );
    assert_eq!(
        json["markers"][1],
        json!({
            "kind": "rug", "at": [9, 3], "room": 1, "size": [2, 2], "corner": [9, 3], "anchor": [0, 0],
            "rotation": 0, "shape": "polygon", "points": [[9.0, 3.0], [10.833, 3.501], [9.5, 5.0]],
            "cells": [[9, 3], [10, 3], [9, 4]], "properties": {},
        })
    );
    assert_eq!(
        json["markers"][2],
        json!({
            "kind": "rat", "at": [3, 1], "room": 0, "size": [1, 1], "corner": [3, 1], "rotation": 0,
            "shape": "rectangle", "properties": {},
        })
    );
    assert_eq!(
        (&json["markers"][0]["corner"], json["markers"][0].get("cells")),
        (&json!([1, 4]), None)
    );
    let again = read(json.to_string());
    assert_eq!((&again.world, again.warnings()), (&level(true), &[][..]));
}

#[test]
fn a_map_that_is_no_level_has_only_the_outlines_that_say_something() {
    let world = level(true).with_rooms(Vec::new(), Vec::new()).unwrap();
    let json = json_of(&Map::new(world.clone()), Format::Json);
    assert_eq!(json["markers"][2], json!({ "kind": "rat", "at": [3, 1], "properties": {} }));
    assert_eq!(read(json.to_string()).world, world);
}

#[test]
fn a_marker_moves_with_its_outline_even_within_its_own_box() {
    for (index, marker) in level(true).markers().iter().enumerate() {
        for [x, y] in [[marker.at.x + 1, marker.at.y], [6, 2]] {
            let map = edited(&format!("/markers/{index}/at"), json!([x, y]));
            let moved = &map.world.markers()[index];
            assert_eq!((moved.at, &moved.outline), (Point::new(x, y), &marker.outline));
        }
    }
}

#[test]
fn a_size_alone_lies_round_the_marker_and_a_corner_pins_it() {
    for (fields, first) in [
        (r#""size":[3,2],"rotation":-90.2"#, [1, 1]),
        (r#""size":[3,2],"corner":[2,2],"rotation":630"#, [2, 2]),
    ] {
        let map = read(format!(
            r#"{{"rows":{},"markers":[{{"kind":"a","at":[2,2],{fields}}}]}}"#,
            json!(ROWS)
        ));
        let marker = &map.world.markers()[0];
        assert_eq!((marker.cells().next(), marker.cells().count()), (points(&[first]).pop(), 6));
        assert_eq!(marker.outline.rotation, 270);
    }
}

#[test]
fn a_bad_outline_is_a_warning_and_leaves_a_marker_of_one_tile() {
    for (index, field, value, cause) in [
        (0, "size", json!("large"), "expected `size` as"),
        (0, "size", json!([0, 2]), "at least 1"),
        (0, "size", json!([i32::MAX, i32::MAX]), "limit of 128x128"),
        (0, "size", json!([100, 2]), "outside the map"),
        (0, "at", json!([0, 0]), "outside the map"),
        (0, "anchor", json!([i32::MIN, 0]), "outside its box"),
        (0, "shape", json!("blob"), "not `blob`"),
        (0, "shape", json!("polygon"), "needs `points`"),
        (1, "points", json!([[1e300, 0]]), "no point farther"),
        (1, "cells", json!([]), "its own tile"),
        (1, "cells", json!([[i32::MIN, 0], [i32::MAX, 0]]), "limit of 128x128"),
    ] {
        let map = edited(&format!("/markers/{index}/{field}"), value);
        let [warning] = map.warnings() else { panic!("{field}: {:?}", map.warnings()) };
        assert_has(warning, &format!("the outline of marker {} is passed over", index + 1));
        assert_has(warning, cause);
        assert_eq!(
            (map.world.markers().len(), &map.world.markers()[index].outline),
            (6, &Outline::default())
        );
    }
}

#[test]
fn large_markers_past_the_limit_lose_their_outlines() {
    let marker = json!({ "kind": "lake", "at": [64, 64], "size": [128, 128] });
    let map = read(
        json!({ "rows": vec![".".repeat(128); 128], "markers": vec![marker; 5_000] }).to_string(),
    );
    assert_has(&map.warnings()[0], "marker 62 is passed over: the markers cover more than");
    let large = map.world.markers().iter().filter(|it| it.outline.cells.len() > 1);
    assert_eq!((large.count(), map.world.markers().len()), (61, 5_000));
}

#[test]
fn a_bad_placement_or_door_is_a_warning_and_loses_nothing_else() {
    for (pointer, value, cause) in [
        (
            "/rooms/0/placement/turn",
            json!(4),
            "`placement` in entry 1 of `rooms` is passed over: room 0",
        ),
        ("/rooms/0/placement", json!("left"), "expected such as"),
        ("/passages/0/doors/0/room", json!(7), "`doors` in entry 1 of `passages` is passed over"),
        ("/passages/0/doors/0/facing", json!("north"), "expected such as"),
        ("/passages/0/doors/1/tiles/0", json!([99, 0]), "outside the map"),
    ] {
        let map = edited(pointer, value);
        assert_has(map.warnings().join("\n"), cause);
        let (role, passage) = (map.world.room_role(0).unwrap(), &map.world.passages()[0]);
        let lost = [role.placement.is_none(), passage.doors.is_empty()];
        assert_eq!(lost, ["/rooms", "/passages"].map(|list| pointer.starts_with(list)));
    }
}

#[test]
fn a_save_is_the_same_with_geometry_and_without() {
    let save = |has_geometry| Save::of(&Game::on_map(level(has_geometry), 0).unwrap()).to_string();
    assert_eq!(save(true), save(false));
}
