//! Locks, keys, stairs, roles and passages in each format, and in saves.

use byow::{Code, Floor, Game, SolveOptions, Status, Verdict, World};
use byow_formats::{Format, Map, Omission, Save};
use serde_json::{Value, json};

use crate::{
    plan::keep,
    samples::{json_of, read, with_legend},
};

fn names(world: &World) -> (Vec<(byow::Point, &str)>, Vec<&str>) {
    (world.names().collect(), world.consumed().collect())
}

#[test]
fn json_keeps_all_of_a_level_and_tiled_all_but_its_list_of_passages() {
    for map in (0..5).map(keep).map(Map::new) {
        let again = read(map.write(Format::Json).unwrap());
        assert_eq!((&again.world, again.warnings()), (&map.world, &[][..]));
        for format in [Format::Tmx, Format::Tmj] {
            let again = read(map.write(format).unwrap()).world;
            assert_eq!(
                (again.to_string(), names(&again)),
                (map.world.to_string(), names(&map.world))
            );
            assert_eq!((again.markers(), again.rooms()), (map.world.markers(), map.world.rooms()));
            for id in 0..again.rooms().len() {
                assert_eq!(again.room_role(id), map.world.room_role(id));
                assert_eq!(again.room_properties(id), map.world.room_properties(id));
                assert!(again.room_floor(id).eq(map.world.room_floor(id)));
            }
            assert_eq!(map.omissions(format), [Omission::Passages(map.world.passages().len())]);
        }
        assert!(map.omissions(Format::Grid).contains(&Omission::Names(map.world.names().count())));
    }
}

#[test]
fn a_levels_json_has_the_fields_that_scripts_use() {
    let level = json_of(&Map::new(keep(7)), Format::Json);
    let glyph = |at: &Value| {
        let [x, y] = [0, 1].map(|axis| at[axis].as_u64().unwrap() as usize);
        char::from(level["rows"][y].as_str().unwrap().as_bytes()[x])
    };
    let list = |name: &str| level[name].as_array().unwrap().iter();
    let first = &level["rooms"][0];
    assert_eq!(
        [&first["name"], &first["depth"], &first["level"]],
        [&json!("gatehouse"), &json!(0), &json!(1)]
    );
    assert!(
        list("rooms").all(|room| glyph(&room["inside"]) == '.' && room["template"].is_string())
    );
    assert!(list("passages").map(|passage| &passage["rooms"]).eq(list("edges")));
    for passage in list("passages") {
        let glyphs: String = passage["tiles"].as_array().unwrap().iter().map(glyph).collect();
        assert_eq!(glyphs.contains('&'), passage["lock"].is_string());
        assert_eq!(glyphs.contains(['n', '(', 'u', ')']), passage["one_way"] == true);
    }
    assert!(
        list("markers").count() > 9
            && list("markers").all(|it| it["room"].is_u64() && it["properties"].is_object())
    );
    assert_eq!((&level["consumed"], list("locks").count()), (&json!(["small"]), 3));
}

#[test]
fn a_legend_names_keys_locks_stairs_and_markers() {
    let legend = "r=key:red, R=lock:red, d=stairs-down:a, e=stairs-up:a, x=marker:Chest";
    let world = with_legend("@rRd#ex+", legend).world;
    assert_eq!(world.to_string(), "@!&>#<.+\n");
    assert!(world.names().map(|(_, name)| name).eq(["red", "red", "a", "a"]));
    assert_eq!(world.markers()[0].kind, "Chest");
    assert!("r=wall:red".parse::<byow_formats::Legend>().is_err());
}

fn win(game: &mut Game, moves: usize) {
    let Verdict::Winnable(line) = game.floor().unwrap().solve(SolveOptions::default()) else {
        panic!()
    };
    let keys: String = line.keys().chars().take(moves).collect();
    game.apply(&Code::parse_moves(&keys).unwrap()).unwrap();
}

#[test]
fn a_save_holds_all_that_a_level_needs() {
    let mut game = Game::on_map(keep(7), 5).unwrap();
    win(&mut game, 60);
    let fixture = include_str!("../fixtures/plans-1/keep.byow");
    for text in [&Save::of(&game).to_string(), fixture, &fixture.replace('\n', "\r\n")] {
        let mut again = text.parse::<Save>().unwrap().restore().unwrap();
        let floor: &Floor = again.floor().unwrap();
        assert_eq!(
            (again.check(), floor.keys_held()),
            (game.check(), game.floor().unwrap().keys_held())
        );
        // A game has no use for placements and outlines.
        let (mut role, mut markers) =
            (keep(7).room_role(3).unwrap().clone(), keep(7).markers().to_vec());
        role.placement = None;
        markers.iter_mut().for_each(|marker| marker.outline = Default::default());
        assert_eq!(
            (floor.world().room_role(3), floor.world().markers()),
            (Some(&role), &markers[..])
        );
        win(&mut again, usize::MAX);
        assert_eq!(again.status(), Status::Won);
    }
    let (before, after) = (fixture.find("level:").unwrap(), fixture.find("keys:").unwrap());
    let stripped = [&fixture[..before], &fixture[after..]].concat();
    assert!(stripped.parse::<Save>().and_then(|save| save.restore()).is_err());
}
