//! byow's own JSON.

use byow::{Hallway, Point, Room, Seed};
use serde_json::Value;

use crate::samples::{assert_same, error, generated, read};

const VERSION_1: &str = include_str!("../fixtures/map-1.json");

#[test]
fn every_map_reads_back_from_either_layout() {
    for map in generated() {
        let (outlined, line) = (map.to_json().unwrap(), map.to_json_line().unwrap());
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
    let now: Value = serde_json::from_slice(&read(VERSION_1).to_json().unwrap()).unwrap();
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
        (r#"{"version":2,"rows":7}"#, "version 2 needs a newer byow"),
        (r#"{"format":"byow-run-map","version":1}"#, "this is `byow-run-map`, not a map"),
        (r#"{"rows":["..",".x"]}"#, "line 2, column 2 of the grid: unknown glyph 'x'"),
        (r#"{"rows":["..","."]}"#, "line 2, column 2 of the grid: this row is not as wide"),
        ("{\"rows\":\n[\"é\",]}", "line 2, column 6: bad JSON: "),
        ("{\"rows\":[\".\"]}\n{\"rows\":[\".\"]}", "line 2, column 1: more follows"),
        (r#"{"seed":"-1","rows":["."]}"#, "a seed is a whole number"),
        (
            r#"{"rows":["."],"rooms":[{"id":0,"x":0,"y":0,"width":2,"height":1}]}"#,
            "room 0 is not inside",
        ),
        (r#"{"rows":["."],"rooms":[{"id":3,"x":0,"y":0,"width":1,"height":1}]}"#, "not room 3"),
        (r#"{"format":0.3,"line_of_sight":[]}"#, "this is Universal VTT"),
        ("{}", "missing field `rows`"),
    ] {
        assert!(error(json).contains(message), "{json}: {}", error(json));
    }
}
