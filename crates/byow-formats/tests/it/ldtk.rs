//! LDtk projects as maps.

use byow::{Piece, Point, Tile, world::Property};
use byow_formats::{Map, ReadError};
use serde_json::{Value, json};

use crate::samples::{error, error_with_legend, with_legend};

const CELLAR: &str = include_str!("cellar.ldtk");
const LEGEND: &str =
    "empty=floor,type:water=pit,type:walls=wall,type:Player=avatar,type:Chest=marker:chest";
const GRID: &str = "/levels/0/layerInstances/1";

fn cellar(changes: &[(&str, Value)]) -> Value {
    let mut project: Value = CELLAR.parse().unwrap();
    for (path, value) in changes {
        let (owner, field) = path.rsplit_once('/').unwrap();
        project.pointer_mut(owner).unwrap()[field] = value.clone();
    }
    project
}

fn rows(project: &Value, legend: &str) -> String {
    with_legend(project.to_string(), legend).world.to_string()
}

fn refusal(project: &Value, legend: &str) -> String {
    error_with_legend(project.to_string(), legend)
}

fn suggested(project: &Value) -> String {
    error(project.to_string()).split('\'').nth_back(1).unwrap().into()
}

/// With one more layer, at the bottom.
fn with_layer(mut project: Value, def: Value, mut instance: Value) -> Value {
    (instance["layerDefUid"], instance["__identifier"]) =
        (def["uid"].clone(), def["identifier"].clone());
    project["defs"]["layers"].as_array_mut().unwrap().push(def);
    project["levels"][0]["layerInstances"].as_array_mut().unwrap().push(instance);
    project
}

fn level(name: &str, rest: u32) -> Value {
    let changes = [
        ("/levels/0/identifier", json!(name)),
        ("/levels/0/fieldInstances/0/__value", json!(rest)),
    ];
    cellar(&changes)["levels"][0].take()
}

#[test]
fn an_int_grid_and_entities_give_the_world_and_the_art_of_rules_needs_no_entry() {
    let map = with_legend(CELLAR, LEGEND);
    let pit = Tile::Pit.glyph();
    assert_eq!(map.world.to_string(), format!("######\n#@..+#\n#...{pit}#\n######\n"));
    assert_eq!((map.rest, map.warnings()), (Some(3), &[][..]));
    for walls in ["tile:Collisions:1=wall", "layer:Collisions=wall"] {
        let legend = format!("{walls},{}", LEGEND.replace("type:walls=wall,", ""));
        assert_eq!(with_legend(CELLAR, &legend).world, map.world, "{walls}");
    }
}

#[test]
fn fields_are_a_markers_properties() {
    let map = with_legend(CELLAR, LEGEND);
    let [chest] = map.world.markers() else { panic!() };
    let cell = [("x".into(), 3.into()), ("y".into(), 1.into())].into_iter().collect();
    let expected = [
        ("actor", true.into()),
        ("loot", Property::List(vec!["Axe".into(), "Gem".into()])),
        ("name", "old".into()),
        ("note", "one\ntwo".into()),
        ("opens", 2.into()),
        ("spills", Property::Table(cell)),
        ("twin", "far".into()),
        ("weight", 2.0.into()),
    ];
    assert_eq!(chest.at, Point::new(2, 2));
    assert_eq!(
        chest.properties,
        expected.into_iter().map(|(name, it)| (name.into(), it)).collect()
    );
    let map = with_legend(CELLAR, &format!("{LEGEND},property:loot:Gem=lock-key"));
    assert_eq!(map.world.piece(chest.at), Some(Piece::LockKey));
}

#[test]
fn the_suggested_legend_reads_the_level() {
    let legend = suggested(&cellar(&[]));
    assert_eq!(
        legend,
        "type:Chest=marker:Chest,empty=floor,type:water=pit,type:walls=wall,type:Player=avatar,type:Exit=door"
    );
    assert_eq!(rows(&cellar(&[]), &legend), rows(&cellar(&[]), LEGEND));

    let values = |first, second| {
        let values = json!([{"value": 1, "identifier": first}, {"value": 4, "identifier": second}]);
        suggested(&cellar(&[("/defs/layers/1/intGridValues", values)]))
    };
    assert!(
        values(None, Some("ladder"))
            .contains("empty=floor,type:ladder=floor,tile:Collisions:1=wall")
    );
    assert!(values(Some("Wall"), Some("Pit")).contains("empty=floor,type:Pit=pit,type:Wall=wall"));
    assert!(
        values(Some("ground"), Some("lava")).contains("empty=wall,type:ground=floor,type:lava=pit")
    );
}

#[test]
fn what_could_change_the_verdict_is_refused_and_tiled_is_not_mentioned() {
    let without = |entry| refusal(&cellar(&[]), &LEGEND.replace(entry, ""));
    assert!(without("type:water=pit,").contains("`tile:Collisions:4=wall`"));
    let classes = without(",type:Chest=marker:chest");
    let unsure = refusal(&cellar(&[]), "empty=floor,layer:Collisions=wall,property:deadly=snare");
    for message in [classes, unsure] {
        assert!(message.contains("the type `Chest`") && !message.contains("iled"), "{message}");
    }
}

#[test]
fn the_art_of_rules_counts_if_the_legend_picks_its_tiles_or_a_tag_sounds_solid() {
    let unnamed = "of the layer `Collisions art`";
    for entry in ["property:Lava=pit", "property:data:hot=pit", "tile:Stone:4=pit"] {
        assert!(refusal(&cellar(&[]), &format!("{LEGEND},{entry}")).contains(unnamed), "{entry}");
        let legend = format!("layer:Collisions art=ignore,{LEGEND},{entry}");
        assert_eq!(with_legend(CELLAR, &legend).world.tiles()[Point::new(3, 2)], Tile::Pit);
    }
    let rocky = cellar(&[("/defs/tilesets/0/enumTags/0/enumValueId", json!("Solid"))]);
    assert!(refusal(&rocky, LEGEND).contains(unnamed));
    assert!(suggested(&rocky).starts_with("layer:Collisions art=ignore"));
    assert_eq!(rows(&rocky, &suggested(&rocky)).lines().nth(2).unwrap().chars().nth(3), Some('#'));
}

#[test]
fn one_entry_names_all_the_stacked_tiles_of_a_layer() {
    let def = json!({"uid": 3, "identifier": "Crates", "__type": "Tiles", "gridSize": 8, "tilesetDefUid": 9});
    let tile = json!({"px": [24, 8], "src": [1, 1]});
    let instance = json!({"__cWid": 6, "__cHei": 4, "gridTiles": [tile, tile]});
    let project = with_layer(cellar(&[]), def, instance);
    assert!(refusal(&project, LEGEND).contains("1 tile of the layer `Crates`"));
    assert!(rows(&project, &format!("{LEGEND},layer:Crates=wall")).contains("#@.#+#"));
    assert_eq!(suggested(&project).matches("layer:").count(), 1);
}

#[test]
fn the_finest_int_grid_gives_the_cells_and_a_larger_tile_covers_several() {
    let def = json!({"uid": 3, "identifier": "Fine", "__type": "IntGrid", "gridSize": 4});
    let values = Vec::from_iter((0..96).map(|cell| u8::from(cell == 2 * 12 + 5)));
    let project =
        with_layer(cellar(&[]), def, json!({"__cWid": 12, "__cHei": 8, "intGridCsv": values}));
    let legend = "empty=floor,layer:Things=ignore,layer:Collisions=wall,layer:Fine=wall,layer:Collisions art=wall";
    let whole = "############\n";
    let inside = "##...#....##\n##........##\n##....######\n##....######\n";
    assert_eq!(rows(&project, legend), [whole, whole, inside, whole, whole].concat());
}

#[test]
fn a_level_is_picked_by_its_name_in_any_case() {
    let worlds = json!([
        {"identifier": "Up", "levels": [level("Hall", 1), level("Café", 2)]},
        {"identifier": "Empty", "levels": []},
        {"identifier": "Down", "levels": [level("Pit", 3), level("Hall", 4), level("End", 5)]},
    ]);
    let project = cellar(&[("/levels", json!([])), ("/worlds", worlds)]);
    let text = format!("\u{feff}{project:#}");
    let names = Map::level_names(text.as_bytes()).unwrap();
    assert_eq!(names, ["Up/Hall", "Café", "Pit", "Down/Hall", "End"]);
    for (name, rest) in names.iter().zip(1..) {
        let one = Map::only_level(text.as_bytes(), &name.to_uppercase()).unwrap();
        assert_eq!(with_legend(one, LEGEND).rest, Some(rest));
    }
    let listed = "`Up/Hall`, `Café`, `Pit`, `Down/Hall`, `End`";
    assert_eq!(error(&text), format!("the project has 5 levels: {listed}; pick one with --level"));
    let missing = |text: &str| Map::only_level(text.as_bytes(), "Attic").unwrap_err().to_string();
    assert_eq!(missing(&text), format!("it has no level `Attic`, only {listed}"));
    assert!(missing("#@#").contains("only an LDtk project has levels"));
    assert_eq!(Map::level_names(b"#@#"), Ok(Vec::new()));
}

#[test]
fn a_fault_in_a_picked_level_has_its_place_in_the_whole_file() {
    let mut bad = level("Bad", 1);
    bad["pxWid"] = json!("wide");
    let project = cellar(&[("/levels", json!([level("Café", 1), bad]))]);
    for text in [format!("{project}"), format!("{project:#}")] {
        let picked = Map::read(&Map::only_level(text.as_bytes(), "Bad").unwrap()).unwrap_err();
        assert_eq!(picked, Map::read(text.as_bytes()).unwrap_err());
        assert!(picked.place().is_some() && picked.to_string().contains("\"wide\""), "{picked}");
    }
}

#[test]
fn a_level_in_a_file_of_its_own_is_opened_from_its_project_and_not_alone() {
    let project = cellar(&[
        ("/levels/0/layerInstances", Value::Null),
        ("/levels/0/externalRelPath", json!("world/Cellar.ldtkl")),
    ]);
    let read = |linked: &str| -> Result<Map, ReadError> {
        Map::read_linked(project.to_string().as_bytes(), &LEGEND.parse().unwrap(), |path| {
            assert_eq!(path, "world/Cellar.ldtkl");
            Ok(linked.into())
        })
    };
    let own = level("Cellar", 3).to_string();
    assert_eq!(read(&own).unwrap().world, with_legend(CELLAR, LEGEND).world);
    assert_eq!(
        read("\"a secret\"").unwrap_err().to_string(),
        "its level `world/Cellar.ldtkl`: this is not an LDtk level"
    );
    assert!(error(&own).ends_with("give the .ldtk file"));
}

#[test]
fn a_project_from_before_ldtk_0_8_is_read() {
    let mut project = cellar(&[
        ("/defs/layers/1/intGridValues", json!([{"identifier": "walls"}, {"identifier": "water"}])),
        (&format!("{GRID}/intGridCsv"), Value::Null),
        (&format!("{GRID}/intGrid"), json!([{"coordId": 0, "v": 0}, {"coordId": 1, "v": 1}])),
    ]);
    project["levels"][0]["layerInstances"][0]["entityInstances"][0] = json!({
        "__identifier": "Player", "defUid": 5, "px": [12, 16], "__tile": {"tilesetUid": 9, "srcRect": [1, 1]}
    });
    let pit = Tile::Pit.glyph();
    assert_eq!(rows(&project, LEGEND), format!("#{pit}....\n.@..+.\n......\n......\n"));
}

#[test]
fn a_damaged_project_gets_an_error_that_names_the_cause() {
    let (values, player) =
        (format!("{GRID}/intGridCsv"), "/levels/0/layerInstances/0/entityInstances/0");
    let (def, width, height) =
        (format!("{player}/defUid"), format!("{player}/width"), format!("{player}/height"));
    let vast = json!(4_000_000_000_u32);
    let repeat = ("/defs/entities/0/tileRenderMode", json!("Repeat"));
    for (changes, cause) in [
        (&[("/levels", json!([]))][..], "has no level"),
        (&[("/levels/0/layerInstances", Value::Null)], "no `layerInstances`"),
        (&[("/levels/0/pxWid", vast.clone())], "8192"),
        (&[("/defs/layers/1/gridSize", json!(0))], "a grid size of 0"),
        (&[("/defs/layers/1/uid", json!(70))], "`Collisions` has no definition"),
        (&[("/defs/layers/1/__type", json!("Voxels"))], "of the type `Voxels`"),
        (&[("/defs/layers/1/intGridValues/0/value", vast.clone())], "need more than"),
        (&[(&values, json!([1, 0]))], "fewer values than the 24"),
        (&[(&values, json!(vec![1; 25]))], "more values than the 24"),
        (&[(&def, json!(70))], "the entity `Player` has no definition"),
        (&[repeat, (&width, vast.clone()), (&height, vast.clone())], "the limit of 256 MiB"),
    ] {
        let message = refusal(&cellar(changes), LEGEND);
        assert!(message.contains(cause), "{message}");
    }
    let shrunk = cellar(&[("/defs/tilesets/0/pxHei", json!(10))]);
    let message = refusal(&shrunk, "layer:Collisions art=wall");
    assert!(message.starts_with("line 3, column 4 of the grid: the layer `Collisions` has a tile"));
}

#[test]
fn no_number_in_a_project_causes_a_panic() {
    let numbers = CELLAR.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    for number in numbers {
        let (before, rest) = CELLAR.split_at(number.as_ptr().addr() - CELLAR.as_ptr().addr());
        for other in ["0", "-1", "2147483647", "4294967295", "1e308", "-1e308"] {
            let text = [before, other, &rest[number.len()..]].concat();
            if let Err(error) = Map::read(text.as_bytes()) {
                assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
