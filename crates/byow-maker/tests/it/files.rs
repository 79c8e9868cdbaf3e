//! A maker's own files, and the list of what they mean.

use byow_maker::{Shelf, Workpiece};
use serde_json::{Value, json};

use crate::bench::{command, facts, made, map_of, output, problem};

const CAVE: &str = r#"<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="../art/Rock.tsx"/>
 <layer name="Ground"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer>
 <layer name="Walls, high"><data encoding="csv">2,2,2,2,0,2,2,2,2</data></layer>
 <objectgroup name="Things"><object type="Spawn" x="12" y="12"/></objectgroup>
</map>"#;
const ROCK: &str = r#"<tileset name="rock" tilewidth="8" tileheight="8" tilecount="2"/>"#;

/// The first file is the map.
fn brought(files: &[(&str, &str)], picks: Value) -> Workpiece {
    let mut shelf = Shelf::default();
    files.iter().for_each(|(name, text)| shelf.add(name, text.as_bytes()));
    let reading = json!({ "name": files[0].0, "picks": picks, "legend": "", "rest": "", "has_open_edges": false });
    made(json!({ "file": reading }), &shelf)
}

/// Each as `theirs usual pick`.
fn rows(piece: &Workpiece) -> Vec<String> {
    let word = |meaning: &Option<String>| meaning.clone().unwrap_or("-".into());
    let rows = piece.sight().rows.iter();
    rows.map(|row| format!("{} {} {}", row.theirs, word(&row.usual), word(&row.pick))).collect()
}

#[test]
fn a_text_map_lists_its_glyphs_whether_or_not_they_are_known() {
    let files = [("my level.txt", "🧱🧱🧱🧱\r\n🧱@,=\r\n🧱🧱🧱🧱\r\n")];
    let unread = brought(&files, Value::Null);
    assert_eq!(rows(&unread), ["🧱 - -", ", - -", "= - -", "@ avatar -"]);
    assert!(problem(&unread).message.contains("unknown glyphs"));

    let read = brought(&files, json!([["🧱", "wall"], [",", "floor"], ["=", "door"]]));
    assert_eq!(read.proof().unwrap().headline, "Winnable, par 2");
    let start =
        "byow generate --map 'my level.txt' --legend '🧱=wall,,=floor,==door' -o 'my level-";
    assert!(command(&read, &output("json")).starts_with(start));
}

#[test]
fn a_moving_ai_map_lists_its_own_meanings() {
    let piece = brought(&[("a.map", "type octile\nheight 1\nwidth 3\nmap\n@.@\n")], Value::Null);
    assert_eq!(rows(&piece), ["@ wall -", ". floor -"]);
}

#[test]
fn a_tiled_map_asks_for_its_tileset_and_is_then_read_by_a_guess_that_says_so() {
    let alone = problem(&brought(&[("cave.tmx", CAVE)], Value::Null));
    assert!(alone.message.contains("Rock.tsx") && alone.message.contains("add that file"));

    let files = [("cave.tmx", CAVE), ("rock.tsx", ROCK)];
    let guessed = brought(&files, Value::Null);
    let expected = [
        "empty - -",
        "layer:Ground - floor",
        "layer:Walls, high - wall",
        "layer:Things - -",
        "type:Spawn - avatar",
        "others - -",
    ];
    assert_eq!(rows(&guessed), expected);
    assert_eq!(map_of(&guessed).world.to_string(), "###\n#@#\n###\n");
    assert!(facts(&guessed).warnings[0].contains("a guess"));

    let mut picks = vec![["layer:Walls, high", "pit"], ["empty", "floor"]];
    assert!(problem(&brought(&files, json!(picks))).message.contains("the layer `Ground`"));
    picks.push(["others", "ignore"]);
    let picked = brought(&files, json!(picks));
    assert_eq!(map_of(&picked).world.to_string(), "^^^\n^.^\n^^^\n");
    let unpicked = problem(&brought(&files, json!([]))).message;
    assert!(unpicked.contains("needs a legend") && !unpicked.contains("--legend"), "{unpicked}");
}

#[test]
fn a_map_in_our_own_tiles_is_read_with_no_guess() {
    let ours = crate::bench::drawn(&["#####", "#@.k+", "#####"], &[]);
    let tmx =
        String::from_utf8(ours.write(&output("tmx"), &Shelf::default(), &mut |_| {}).unwrap())
            .unwrap();
    let piece = brought(&[("ours.tmx", &tmx)], Value::Null);
    assert_eq!((facts(&piece).warnings, facts(&piece).rest), (vec![], 3));
}
