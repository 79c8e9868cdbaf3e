//! byow's own JSON.

use byow::{Game, Hallway, Marker, Point, Room, Seed};
use byow_formats::{Format, Map, Omission, game_to_json};
use serde_json::Value;

use crate::samples::{assert_has, assert_same, error, generated, in_part, json_of, read};

const VERSION_1: &str = include_str!("../fixtures/map-1.json");

#[test]
fn every_map_reads_back_from_either_layout() {
    for map in generated() {
        let (outlined, line) = (map.write(Format::Json).unwrap(), map.to_json_line().unwrap());
        assert_same(&read(&outlined), &map);
        assert_eq!(line.iter().filter(|&&byte| byte == b'\n').count(), 1);
        let value = |bytes| serde_json::from_slice::<Value>(bytes).unwrap();
        assert_eq!(value(&outlined), value(&line));
    }
}

#[test]
fn a_version_1_export_keeps_reading() {
    let map = read(VERSION_1);
    assert_eq!((map.seed, map.rest), (Some(Seed::from(42)), Some(4)));
    assert_eq!(map.options.to_string(), "rest=4,size=20x10");
    assert_eq!(map.world.avatar(), Some(Point::new(10, 3)));
    assert_eq!(map.world.rooms()[1], Room { x: 8, y: 0, width: 12, height: 7 });
    assert_eq!(map.world.hallways()[0], Hallway::new(2, 3, [Point::new(8, 7); 3]));
}

#[test]
fn every_field_of_version_1_is_still_written() {
    let now = json_of(&read(VERSION_1), Format::Json);
    let then: Value = serde_json::from_str(VERSION_1).unwrap();
    for (name, value) in then.as_object().unwrap() {
        assert_eq!(&now[name], value, "{name}");
    }
}

#[test]
fn rows_are_enough_and_unknown_fields_are_passed_over() {
    let map = read("\u{feff}\r\n{ \"title\": \"Cellar\",\r\n \"rows\": [\"#@+\"] }");
    assert_eq!(map.world.to_string(), "#@+\n");
}

#[test]
fn errors_name_their_cause() {
    for (json, message) in [
        (r#"{"format":"byow-map","version":3,"rows":7}"#, "version 3 needs a newer byow"),
        (r#"{"format":"byow-run-map","version":1}"#, "this is `byow-run-map`, not a map"),
        (r#"{"rows":["..",".x"]}"#, "line 2, column 2 of the grid: unknown glyph 'x'"),
        (r#"{"rows":["..","."]}"#, "line 2, column 2 of the grid: this row is not as wide"),
        ("{\"rows\":\n[\"é\",]}", "line 2, column 6: bad JSON: "),
        ("{\"rows\":[\".\"]}\n{\"rows\":[\".\"]}", "line 2, column 1: more follows"),
        (
            r#"{"rows":["."],"rooms":[{"id":0,"x":0,"y":0,"width":2,"height":1}]}"#,
            "room 0 is not inside",
        ),
        (r#"{"rows":["."],"rooms":[{"id":3,"x":0,"y":0,"width":1,"height":1}]}"#, "not room 3"),
        (r#"{"format":0.3,"line_of_sight":[]}"#, "this is Universal VTT"),
        (r#"{"format":"byow-map"}"#, "missing field `rows`"),
        ("{}", "another program's JSON"),
        (r#"{"rows":3,"columns":3,"cells":[[0,1]]}"#, "another program's JSON"),
        (r#"{"version":"1.5","levels":[],"defs":{"layers":[]}}"#, "another program's JSON"),
        ("[[1,1],\n [1,0]]", "another program's JSON"),
        (r#"{"tilewidth":16,"image":"a.png"}"#, "a Tiled tileset, not a map"),
    ] {
        assert_has(error(json), message);
    }
}

#[test]
fn markers_and_the_properties_of_rooms_read_back_and_text_owns_up_to_losing_them() {
    let mut builder = read(VERSION_1).world.into_builder();
    let chest = Marker::new("chest \"<&>\" é", Point::new(3, 2)).with("gold", i64::MIN);
    builder
        .add_marker(chest.with("odds", 0.1 + 0.2).with("whole", 2.0).with("mimic", true))
        .unwrap();
    builder.add_marker(Marker::new("torch", Point::new(0, 0))).unwrap();
    builder.set_room_property(1, "name", "crypt").unwrap();
    let mut map = Map::new(builder.build());
    map.rest = Some(4);
    assert_same(&read(map.write(Format::Json).unwrap()), &map);
    let json = json_of(&map, Format::Json);
    assert_eq!(json["markers"][1].to_string(), r#"{"at":[0,0],"kind":"torch","properties":{}}"#);
    assert_eq!(json["rooms"][1]["properties"]["name"], "crypt");

    let lost = [Omission::Rest(4), Omission::Markers(2), Omission::RoomProperties(1)];
    assert_eq!(map.omissions(Format::Grid), lost);
    assert_eq!(map.omissions(Format::Text), lost[1..]);
    assert_eq!(map.omissions(Format::Tmx), []);
    assert_eq!(map.omissions(Format::Json), []);
}

#[test]
fn what_decides_no_tile_is_passed_over_with_a_warning() {
    for (fields, warning) in [
        (r#""seed":"forest-3""#, "the seed `forest-3` is passed over"),
        (r#""seed":{"x":1}"#, "the seed `"),
        (r#""options":"size=9x9,biome=ice,rules=2""#, "`biome=ice` is passed over"),
        (r#""options":["a"]"#, "is passed over"),
        (r#""markers":{"mine":1}"#, "`markers` is passed over"),
        (r#""markers":[{"kind":"a","at":[5,0]},7]"#, "(5, 0) is outside the map (and 1 more)"),
        (r#""markers":[{"kind":"a","at":[0,0],"properties":{"b":[null]}}]"#, "`b` is null"),
        (r#""rooms":[{"id":0,"x":0,"y":0,"width":1,"height":1,"properties":3}]"#, "of room 0"),
    ] {
        let map = read(format!(r#"{{"rows":["@+"],"rest":2,{fields}}}"#));
        assert_eq!((map.world.to_string(), map.rest), ("@+\n".into(), Some(2)));
        assert!(matches!(map.warnings(), [only] if only.contains(warning)), "{:?}", map.warnings());
    }
    let map = read(r#"{"rows":["."],"seed":42,"options":"biome=ice,size=9x9"}"#);
    assert_eq!((map.seed, map.options.to_string()), (Some(42.into()), "size=9x9".into()));
}

#[test]
fn a_rest_is_read_as_people_type_it_or_refused() {
    let file = |fields| format!(r#"{{"rows":["@P+"],{fields}}}"#);
    for (fields, rest) in [
        (r#""Rest":0"#, Some(0)),
        (r#""rest":" 0""#, Some(0)),
        (r#""rest":null,"REST ":"2""#, Some(2)),
        (r#""options":"size=9x9, Rest=2""#, Some(2)),
        (r#""rest":null,"Options":"difficulty=hard""#, Some(0)),
        (r#""rest":3,"options":"difficulty=hard""#, Some(3)),
        (r#""options":"forest=2""#, None),
    ] {
        assert_eq!(read(file(fields)).rest, rest, "{fields}");
    }
    assert!(read(file(r#""rest":3,"options":"rest=0""#)).warnings()[0].contains("`rest` is 3"));
    for (fields, message) in [
        (r#""rest":"never""#, "line 1, column 24: `rest` is a whole number"),
        (r#""rest":-1"#, "`rest` is a whole number"),
        (r#""rest":5,"Rest":0"#, "`rest` is given twice"),
        (r#""options":"difficulty=brutal""#, "`difficulty=brutal` is not understood"),
        (r#""options":{"rest":0}"#, "is not understood"),
    ] {
        assert_has(error(file(fields)), message);
    }
}

#[test]
fn a_list_that_differs_from_the_rows_is_never_passed_over_in_silence() {
    let file = |fields| format!(r#"{{"rows":["@.k+P"],{fields}}}"#);
    let piece = |kind, x| format!(r#"{{"kind":"{kind}","at":[{x},0]}}"#);
    let (avatar, key, hound) = (piece("avatar", 0), piece("key", 2), piece("pursuer", 4));
    let with = |kind| format!(r#""pieces":[{avatar},{},{key},{hound}]"#, piece(kind, 1));
    for (fields, warning) in [
        (format!(r#""pieces":[{avatar},{},{key}]"#, piece("pursuer", 1)), "pursuer that `pieces`"),
        (with("gold"), "the gold that `pieces` has at [1,0]; the map is what `rows` has"),
        (format!(r#""pieces":[{avatar}]"#), "`rows` has pieces that `pieces` lacks"),
        (r#""doors":[[1,0]]"#.into(), "the door that `doors` has at [1,0]"),
        (r#""locks":7"#.into(), "a list is passed over from line 1, column 27"),
    ] {
        let map = read(file(fields));
        assert!(matches!(map.warnings(), [only] if only.contains(warning)), "{:?}", map.warnings());
    }
    let added = ["pursuer", "Hound", "snare", "teleporter", "PowerUp", "wall"].map(with);
    let others = [
        format!(r#""pieces":[{}]"#, piece("door", 1)),
        r#""doors":[[1,0],[3,0]]"#.into(),
        r#""locks":[{"at":[1,0],"name":"red"}]"#.into(),
    ];
    for file in added.into_iter().chain(others).map(file) {
        let (refusal, converted) = (error(&file), in_part(&file, ""));
        assert!(
            refusal.ends_with("[1,0]; put its glyph in `rows`, or delete its entry"),
            "{refusal}"
        );
        assert_eq!(
            (converted.warnings(), &*converted.world.to_string()),
            (&[refusal][..], "@.k+P\n")
        );
    }
    let out_of_order = file(format!(r#""pieces":[{avatar},{key},{}]"#, piece("pursuer", 1)));
    assert!(error(out_of_order).ends_with("set its `at` to where its glyph is"));
    assert!(error(file(with("monster"))).ends_with("put a thing of your own in `markers`"));
}

#[test]
fn a_comment_above_it_is_called_one() {
    assert!(error("// Level 1\n{\"rows\":[\"@+\"]}").contains("JSON has no comments"));
}

#[test]
fn only_the_maps_own_rows_are_held_to_the_limit() {
    let rows = format!(r#""rows":[{}"."]"#, r#"".","#.repeat(8192));
    assert!(error(format!(r#"{{"width":1,{rows}}}"#)).contains("limit of 8192x8192"));
    assert_eq!(read(format!(r#"{{"mine":{{{rows}}},"rows":["@+"]}}"#)).world.to_string(), "@+\n");
}

#[test]
fn a_games_json_has_the_rest_of_the_floor_in_play() {
    let rest = |code| {
        let json = game_to_json(&Game::from_code(code).unwrap());
        serde_json::from_str::<Value>(&json).unwrap().get("rest").unwrap().as_u64()
    };
    assert_eq!(
        ["C1S", "C1S@rest=0", "E7S1", "E7S", "N1S"].map(rest),
        [Some(5), Some(0), Some(3), None, None]
    );
}
