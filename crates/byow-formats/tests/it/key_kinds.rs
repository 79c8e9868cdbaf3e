//! Keys that are brought, and keys of other kinds, in each format.

use byow::{Code, Game, Verdict};
use byow_formats::{Format, Omission, Save};
use serde_json::json;

use crate::{
    samples::{assert_has, error, json_of, list, read, text_of, verdict},
    varied_plans::source,
};

const BROUGHT: &str = "#######\n#@.&.&+\n#######\n\nlock at row 2, column 4: small\nlock at row 2, column 6: small\nconsumed: small\nbrought: small, small\n";
const KINDS: &str = r#"version = 2
start = "a"
goal = "b"
links = [{ rooms = ["a", "b"], lock = ["red", "hook"], properties = { sound = "creak" } }]
properties = { title = "Mill", seed = "mine" }
keys.red = { kind = "switch", lock-look = "bars" }
keys.hook = { kind = "ability", look = "grapple" }"#;

#[test]
fn brought_keys_count_in_the_verdict_and_are_kept_by_all_but_the_grid() {
    let map = read(BROUGHT);
    assert!(matches!(verdict(&map.world, 0), Verdict::Winnable(_)));
    assert_eq!(
        verdict(&read(BROUGHT.replace("small, small", "small")).world, 0),
        Verdict::Unwinnable
    );
    assert_eq!(text_of(&map, Format::Text), BROUGHT);
    let tiled = [Format::Tmx, Format::Tmj].into_iter().filter(|_| cfg!(feature = "read-tiled"));
    for format in tiled.chain([Format::Json]) {
        assert_eq!(read(text_of(&map, format)).world, map.world);
    }
    assert!(map.omissions(Format::Grid).contains(&Omission::Brought(2)));
    assert_has(text_of(&map, Format::Tscn), r#"metadata/brought = ["small", "small"]"#);
    assert_has(error(r#"{"rows":["@&+"],"brought":[3]}"#), "`brought` is a list of the names");
}

#[test]
fn a_file_with_brought_keys_is_of_version_2_and_its_save_goes_on() {
    let map = read(BROUGHT);
    assert_eq!(json_of(&map, Format::Json)["version"], 2);
    let mut game = Game::on_map(map.world, 0).unwrap();
    game.apply(&Code::parse_moves("DD").unwrap()).unwrap();
    let save = Save::of(&game).to_string();
    assert!(save.starts_with("byow save 2\n"), "{save}");
    let mut again = save.parse::<Save>().unwrap().restore().unwrap();
    again.apply(&Code::parse_moves("DDD").unwrap()).unwrap();
    assert_eq!(again.floor().unwrap().status(), byow::floor::Status::Won);
}

#[test]
fn json_keeps_kinds_properties_and_all_the_locks_of_a_passage() {
    let level = source(KINDS).level(1.into()).unwrap();
    let json = json_of(level.map(), Format::Json);
    assert_eq!(
        json["key_kinds"][1],
        json!({ "name": "red", "kind": "switch", "look": null, "lock_look": "bars" })
    );
    let passage = &json["passages"][0];
    assert_eq!(
        json!([
            passage["lock"],
            passage["locks"],
            passage["properties"],
            json["properties"]["title"]
        ]),
        json!(["red", ["red", "hook"], { "sound": "creak" }, "Mill"])
    );
    assert_eq!(&read(json.to_string()).world, level.world());
}

#[test]
fn tiled_and_the_page_say_what_a_key_is() {
    let level = source(KINDS).level(1.into()).unwrap();
    let file = json_of(level.map(), Format::Tmj);
    let actors = list(&file["layers"]).iter().find(|it| it["name"] == "actors").unwrap();
    let key = |name: &str| {
        list(&actors["objects"])
            .iter()
            .find(|it| it["name"] == name && it["type"] == "lock-key")
            .unwrap()
    };
    assert_eq!(
        key("red")["properties"],
        json!([
            { "name": "key-kind", "type": "string", "value": "switch" },
            { "name": "lock-look", "type": "string", "value": "bars" }
        ])
    );
    let sprite = |name| key(name)["gid"].as_u64().unwrap() - 1;
    assert_eq!([sprite("red"), sprite("hook")], [109, 123]);
    let names = Vec::from_iter(list(&file["properties"]).iter().map(|it| &it["name"]));
    assert_eq!(json!(names), json!(["seed", "seed_", "title"]));
    let page = text_of(level.map(), Format::Svg);
    ["Switch", "Ability", "hook ability", "bars"]
        .into_iter()
        .for_each(|words| assert_has(&page, words));
}

#[cfg(feature = "read-tiled")]
#[test]
fn kinds_and_the_levels_properties_come_back_from_tiled() {
    let plan = KINDS.replace(r#"seed = "mine""#, r#"seed = "mine", seed_ = 2"#);
    let level = source(&plan).level(1.into()).unwrap();
    for format in [Format::Tmx, Format::Tmj] {
        let again = read(text_of(level.map(), format));
        assert_eq!(again.world.key_kinds(), level.world().key_kinds());
        assert_eq!(again.world.properties(), level.world().properties());
        assert_eq!((again.warnings(), again.left_behind(format)), (&[][..], None));
        assert_eq!(level.map().omissions(format), [Omission::Passages(1)]);
    }
    let edited = read(text_of(level.map(), Format::Tmx).replacen("\"bars\"", "\"gate\"", 1));
    assert_eq!(
        edited.warnings(),
        ["the `lock-look` of `red` is both `gate` and `bars`; the first is kept"]
    );
    let unused = read(r#"{"rows":["@+"],"key_kinds":[{"name":"wings","kind":"ability"}]}"#);
    assert_eq!(unused.omissions(Format::Tmx), [Omission::KeyKinds(1)]);
}

#[cfg(feature = "read-tiled")]
#[test]
fn a_look_is_the_makers_tile_of_that_type_or_gets_a_warning() {
    use crate::painted::{CELL, Exported, autotiled, plan};

    let mut cell = autotiled(&CELL);
    cell["tilesets"][0]["tiles"] = json!([{ "id": 8, "type": "Lever" }]);
    let fields = "version = 2\nlinks = [{ rooms = ['a', 'c'], lock = 'red' }]\nkeys.red = { look = 'lever', lock-look = 'bras' }";
    let source = plan(fields, "", &[("cell", &cell)]).unwrap().source(None).unwrap();
    assert_eq!(
        source.warnings(),
        ["line 8, column 6: no tile of the rooms' tilesets has the type `bras`"]
    );
    let file = Exported::of(&source.level(1.into()).unwrap());
    let key = file.objects("actors").iter().find(|it| it["type"] == "lock-key").unwrap();
    let stone = list(&file.0["tilesets"]).iter().find(|it| it["name"] == "stone").unwrap();
    assert_eq!(key["gid"], stone["firstgid"].as_u64().unwrap() + 8);
}
