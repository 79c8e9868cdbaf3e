//! A maker's own files, and the list of what they mean.

use byow_maker::{Choices, Shelf, Workpiece};
use serde_json::{Value, json};

use crate::bench::{command, facts, made_with, map_of, output, problem, written};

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
    made_with(json!({ "file": reading }), &shelf)
}

/// Each as `theirs usual guess`.
fn rows(piece: &Workpiece) -> Vec<String> {
    let Choices { rows, guess, .. } = piece.sight().choices;
    let guessed = |theirs| guess.iter().find(|it| it.0 == theirs).map_or("-", |it| &it.1);
    let words = rows
        .iter()
        .map(|it| [&it.theirs, it.usual.as_deref().unwrap_or("-"), guessed(it.theirs.clone())]);
    words.map(|words| words.join(" ")).collect()
}

#[test]
fn a_text_map_lists_its_glyphs_whether_or_not_they_are_known() {
    let files = [("my level.txt", "🧱🧱🧱🧱\r\n🧱@,=\r\n🧱🧱🧱🧱\r\n")];
    let unread = brought(&files, Value::Null);
    // A legend's own `=` is tried here, and a new tile may take that glyph.
    let equals = format!("= {} -", byow::Tile::from_glyph('=').map_or("-", byow::Tile::name));
    assert_eq!(rows(&unread), ["🧱 - -", ", - -", &equals, "@ avatar -"]);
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
fn objects_that_have_no_types_are_listed_by_name() {
    let named = CAVE.replace("type=", "name=");
    let picks = json!([["layer:Ground", "floor"], ["name:Spawn", "avatar"], ["others", "ignore"]]);
    let piece = brought(&[("cave.tmx", &named), ("rock.tsx", ROCK)], picks);
    assert_eq!(map_of(&piece).world.to_string(), "...\n.@.\n...\n");
}

#[test]
fn a_map_in_our_own_tiles_is_read_with_no_guess() {
    let ours = crate::bench::drawn(&["#####", "#@.k+", "#####"], &[]);
    let piece = brought(&[("ours.tmx", &written(&ours, &output("tmx")))], Value::Null);
    assert_eq!((facts(&piece).warnings, facts(&piece).rest), (vec![], 3));
}

#[test]
fn an_ldtk_project_offers_its_levels_and_starts_with_the_first() {
    let level = |cells: &[u8]| {
        let layer = json!({ "__identifier": "Rock", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 8, "__cWid": 2, "__cHei": 1, "intGridCsv": cells });
        json!({ "identifier": "Any", "pxWid": 16, "pxHei": 8, "layerInstances": [layer] })
            .to_string()
    };
    let apart = |name| json!({ "identifier": name, "pxWid": 16, "pxHei": 8, "externalRelPath": format!("world/{name}.ldtkl") });
    let values = [json!({ "value": 1, "identifier": "walls" })];
    let layers = [
        json!({ "uid": 1, "identifier": "Rock", "__type": "IntGrid", "gridSize": 8, "intGridValues": values }),
    ];
    let defs = json!({ "layers": layers, "entities": [], "tilesets": [] });
    let project =
        json!({ "jsonVersion": "1.5.3", "defs": defs, "levels": [apart("Cave"), apart("Keep")] });
    let mut shelf = Shelf::default();
    shelf.add("./world.ldtk", project.to_string().as_bytes());
    shelf.add("world/Cave.ldtkl", level(&[1, 0]).as_bytes());
    shelf.add("Keep.ldtkl", level(&[0, 1]).as_bytes());

    for (asked, read, rows) in [("", "Cave", "#.\n"), ("Keep", "Keep", ".#\n")] {
        let reading = json!({ "name": "./world.ldtk", "level": asked, "picks": [], "legend": "empty=floor,type:walls=wall", "rest": "", "has_open_edges": false });
        let piece = made_with(json!({ "file": reading }), &shelf);
        assert_eq!(piece.sight().choices.levels, ["Cave", "Keep"]);
        assert_eq!(map_of(&piece).world.to_string(), rows);
        assert!(
            command(&piece, &output("json")).contains(&format!("--map world.ldtk --level {read} "))
        );
    }
}

/// Its floor lies over its walls, so in the order of the layers all would be floor.
const YARD: &str = r#"<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="a, b" tilewidth="8" tileheight="8" margin="1" spacing="2">
  <image source="..\art\yard.png" width="30" height="20"/>
 </tileset>
 <tileset firstgid="7" name="props"><tile id="3"><image source="hero.png"/></tile></tileset>
 <layer name="Walls"><data encoding="csv">2,3,5,2147483650,0,0,0,0</data></layer>
 <layer name="Floor"><data encoding="csv">1,1,1,1,1,1,1,1</data></layer>
 <objectgroup name="Things"><object gid="10" x="8" y="16" width="8" height="8"/></objectgroup>
</map>"#;

#[test]
fn the_legend_has_the_order_of_the_picks_and_a_guess_has_the_floor_first() {
    let files = [("yard.tmx", YARD)];
    let guess = json!(brought(&files, Value::Null).sight().choices.guess);
    assert_eq!(guess, json!([["layer:Floor", "floor"], ["layer:Walls", "wall"]]));
    let mut picks = [["layer:Floor", "floor"], ["layer:Walls", "wall"], ["others", "ignore"]];
    assert_eq!(map_of(&brought(&files, json!(picks))).world.to_string(), "####\n....\n");
    picks.swap(0, 1);
    assert!(problem(&brought(&files, json!(picks))).message.contains("put the floor first"));
}

#[test]
fn each_layer_lists_its_tiles_with_their_pictures_and_their_places() {
    let piece = brought(&[("yard.tmx", YARD)], Value::Null);
    let [walls, _, things] = &piece.sight().choices.layers[..] else { panic!() };
    let tiles = walls.tiles.iter().chain(&things.tiles);
    let tiles =
        tiles.map(|it| json!([it.theirs, it.count, it.image, it.part, it.sketch[7], it.sketch[8]]));
    let expected = [
        json!(["tile:a, b:1", 2, "yard.png", [11, 1, 8, 8], 0xff00_00ff_u32, 0]),
        json!(["tile:a, b:2", 1, "yard.png", [21, 1, 8, 8], 0xff00, 0]),
        json!(["tile:a, b:4", 1, "yard.png", [11, 11, 8, 8], 0xff_0000, 0]),
        json!(["tile:props:3", 1, "hero.png", null, 0, 0xff00]),
    ];
    assert_eq!(Vec::from_iter(tiles), expected);
}

#[test]
fn tiles_are_picked_one_by_one_and_the_legend_has_them_as_ranges() {
    let picks = json!([
        ["layer:Floor", "floor"],
        ["tile:a, b:2", "pit"],
        ["tile:a, b:4", "pit"],
        ["tile:a, b:3", "pit"],
        ["tile:a, b:1", "pit"],
        ["tile:props:3", "avatar"],
    ]);
    let piece = brought(&[("yard.tmx", YARD)], picks);
    assert_eq!(map_of(&piece).world.to_string(), "^^^^\n.@..\n");
    let legend = "'layer:Floor=floor,tile:a, b:1-2=pit,tile:a, b:4=pit,tile:props:3=avatar'";
    assert!(command(&piece, &output("json")).contains(legend));
}

#[test]
fn a_map_of_very_many_tiles_lists_its_commonest() {
    let ids = Vec::from_iter((1..=2_499).chain([2_499]).map(|id| id.to_string())).join(",");
    let map = format!(
        r#"<map orientation="orthogonal" width="50" height="50" tilewidth="8" tileheight="8">
        <tileset firstgid="1"/><layer><data encoding="csv">{ids}</data></layer></map>"#
    );
    let piece = brought(&[("many.tmx", &map)], Value::Null);
    let layer = &piece.sight().choices.layers[0];
    assert_eq!((layer.tiles.len(), layer.more), (2_000, 499));
    assert_eq!(layer.tiles.last().unwrap().theirs, "tile:2498");
}
