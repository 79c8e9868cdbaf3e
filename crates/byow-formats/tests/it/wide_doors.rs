//! Wide locks in each format that gives a verdict, and wide doors on a tabletop.

use byow::{Code, Game, Verdict};
use byow_formats::{Format, Map, Omission, Save};
use serde_json::{Value, json};

use crate::{
    level_geometry::level,
    samples::{assert_has, error, json_of, list, read, text_of, verdict, with_legend},
};

/// With one key, it is won only if the two tiles are one lock.
const DEEP: &str = "#######\n#@!&&.+\n#######\n\nconsumed: \"\"\nlocks: wide\n";

#[test]
fn text_json_and_saves_keep_wide_locks_and_the_grid_says_that_it_does_not() {
    let map = read(DEEP);
    assert!(matches!(verdict(&map.world, 0), Verdict::Winnable(_)));
    assert_eq!(verdict(&read(DEEP.replace("locks: wide", "")).world, 0), Verdict::Unwinnable);
    assert_eq!(text_of(&map, Format::Text), DEEP);
    assert_eq!(read(text_of(&map, Format::Json)).world, map.world);
    assert!(map.omissions(Format::Grid).contains(&Omission::WideLocks));
    assert_eq!(map.omissions(Format::Text), []);

    for map in [map, read("@!&&.+\n\nLocks: Wide")] {
        let mut game = Game::on_map(map.world.clone(), 0).unwrap();
        game.apply(&Code::parse_moves("DDD").unwrap()).unwrap();
        let again = Save::of(&game).to_string().parse::<Save>().unwrap().restore().unwrap();
        assert_eq!((again.check(), again.floor().unwrap().world()), (game.check(), &map.world));
    }
}

#[test]
fn only_a_file_that_an_older_byow_would_misjudge_is_of_version_2() {
    for (text, flag, version) in [
        ("@!&&.+", None, 1),
        ("@!&.&+\nlocks: wide", Some(&json!(true)), 1),
        ("@!&&.+\nlocks: wide", Some(&json!(true)), 2),
    ] {
        let (map, json) = (read(text), json_of(&read(text), Format::Json));
        assert_eq!((json.get("wide_locks"), &json["version"]), (flag, &json!(version)));
        let save = Save::of(&Game::on_map(map.world, 0).unwrap()).to_string();
        assert!(save.starts_with(&format!("byow save {version}\n")), "{save}");
    }
}

#[test]
fn the_flag_may_be_typed_loosely_and_a_bad_one_is_an_error() {
    let json = |field: &str| format!(r#"{{"rows":["@!&&.+"],{field}}}"#);
    assert!(read(json(r#""wideLocks":"True""#)).world.has_wide_locks());
    assert!(!read(json(r#""wide_locks":false"#)).world.has_wide_locks());
    assert_has(error(json(r#""wide_locks":2"#)), "`wide_locks` is true or false");
    assert_has(error("@!&&.+\nlocks: red"), "`locks` can only be `wide`, not `red`");
}

#[test]
fn a_wide_lock_counts_once_against_its_key() {
    let text = "@!&&.+\nconsumed: smal\n";
    assert_has(error(text), "has 2 locks");
    assert!(read(format!("{text}locks: wide")).require_provable().is_ok());
}

/// The two ends of each.
fn portals(map: &Map) -> Vec<[f64; 4]> {
    let ends = |portal: &Value| {
        [(0, "x"), (0, "y"), (1, "x"), (1, "y")]
            .map(|(end, axis)| portal["bounds"][end][axis].as_f64().unwrap())
    };
    let file = crate::samples::at_size(map, Format::Uvtt, 8).unwrap();
    list(&serde_json::from_slice::<Value>(&file).unwrap()["portals"]).iter().map(ends).collect()
}

#[test]
fn a_row_of_locks_or_one_way_doors_is_one_door_of_that_width() {
    let rows = "########\n#@r.)..#\n#...)..#\n#RRR####\n#...####\n########\n";
    let map = |lines: &str| with_legend(format!("{rows}{lines}"), "r=key:red,R=lock:red");
    assert_eq!(portals(&map("")).len(), 5);
    assert_eq!(portals(&map("locks: wide")), [[4.5, 1.0, 4.5, 3.0], [1.0, 3.5, 4.0, 3.5]]);
    let page = text_of(&map("locks: wide"), Format::Svg);
    assert_has(&page, r#"<g transform="translate(2.5 3.5)rotate(0)"><path d="M-1.5 0H1.5""#);
    assert_eq!((page.matches(">red</text>").count(), page.contains("{wall}")), (2, false));
}

#[test]
fn a_levels_doors_hang_where_its_passages_say() {
    let doors = [[5.5, 2.0, 5.5, 4.0], [8.5, 2.0, 8.5, 4.0], [12.5, 3.0, 12.5, 4.0]];
    assert_eq!(portals(&Map::new(level(true))), doors);
    assert_eq!(portals(&Map::new(level(false))), doors[2..]);
}
