//! What Tiled's files and Godot's scenes say of placements, doors, large markers and wide locks.

use byow::{
    Direction, Marker, Point, Room,
    world::{Passage, PassageDoor, Placement, Role},
};
use byow_formats::{Format, Map};
use serde_json::json;

use crate::samples::{assert_has, json_of, list, read, text_of};

fn level() -> Map {
    let mut builder = read("#######\n#.....#\n#.....#\n#######\n").world.into_builder();
    for x in [0, 3] {
        let id = builder.add_room(Room { x, y: 0, width: 4, height: 4 }).unwrap();
        let mut role = Role::new("hall", Point::new(x + 1, 1));
        role.placement =
            Some(Placement { mirror: x > 0, turn: x as u8, origin: Point::new(-1, x) });
        builder.set_room_role(id, role).unwrap();
        builder.set_room_property(id, "placement-turn", "mine").unwrap();
    }
    let tiles = vec![Point::new(3, 1), Point::new(3, 2)];
    let mut passage = Passage::new([0, 1], tiles.clone());
    let door = |(room, facing)| PassageDoor::new(room, tiles.clone(), facing);
    passage.doors = [(0, Direction::Right), (1, Direction::Left)].map(door).into();
    builder.add_passage(passage).unwrap();
    builder.add_marker(Marker::new("passage-door", Point::new(1, 1)).with("room", 1)).unwrap();
    builder.set_wide_locks(true);
    Map::new(builder.build())
}

#[test]
fn placements_and_wide_locks_read_back_and_doors_do_no_harm() {
    let map = level();
    for format in [Format::Tmx, Format::Tmj] {
        let again = read(map.write(format).unwrap());
        for id in 0..2 {
            assert_eq!(again.world.room_role(id), map.world.room_role(id));
            assert_eq!(again.world.room_properties(id), map.world.room_properties(id));
        }
        assert!(again.world.has_wide_locks());
        assert_eq!(again.world.markers(), map.world.markers());
        assert_eq!((again.warnings(), again.left_behind(format)), (&[][..], None));
    }
}

#[test]
fn a_door_has_its_size_its_room_its_passage_and_its_facing() {
    let door = &json_of(&level(), Format::Tmj)["layers"][2]["objects"][3];
    let fields = ["type", "x", "y", "width", "height"].map(|name| &door[name]);
    assert_eq!(json!(fields), json!(["passage-door", 48, 16, 16, 32]));
    let values = Vec::from_iter(list(&door["properties"]).iter().map(|it| &it["value"]));
    assert_eq!(json!(values), json!(["left", 0, 1]));

    let scene = text_of(&level(), Format::Tscn);
    assert_has(
        &scene,
        r#"metadata/placement = {"mirror": true, "turn": 3, "origin": Vector2i(-1, 3)}"#,
    );
    let node = r#"type="StaticBody2D" parent="rooms/hall_1" groups=["passage-door"]]
position = Vector2(-24, 0)
metadata/room = 1
metadata/passage = 0
metadata/secret = false
metadata/properties = {}
metadata/facing = "left"
metadata/size = Vector2(16, 32)"#;
    assert_has(&scene, node);
}

#[test]
fn a_large_marker_is_an_object_of_its_size() {
    let (mut builder, mut table) =
        (read("....\n....").world.into_builder(), Marker::new("table", Point::new(2, 1)));
    table.outline.cells = (-1..=0).flat_map(|y| (-1..=1).map(move |x| Point::new(x, y))).collect();
    builder.add_marker(table).unwrap();
    let map = Map::new(builder.build());
    let object = &json_of(&map, Format::Tmj)["layers"][3]["objects"][0];
    assert_eq!(
        json!(["x", "y", "width", "height"].map(|name| &object[name])),
        json!([16, 32, 48, 32])
    );
    assert_has(
        text_of(&map, Format::Tscn),
        "metadata/cell = Vector2i(2, 1)\nmetadata/size = Vector2(48, 32)",
    );
}
