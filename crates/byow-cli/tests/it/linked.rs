//! Tiled and LDtk files that link to others.

use std::fs;

use crate::home::Home;

/// A map in `maps`, whose tileset is in `art`.
fn project() -> Home {
    let home = Home::new();
    ["maps", "art"].iter().for_each(|name| fs::create_dir(home.path(name)).unwrap());
    home.byow(0, "generate 42 --chase --size 20x15 -o art/map.tmx");
    let map = home.read("art/map.tmx");
    let tileset = &map[map.find("<tileset").unwrap()..map.find("<layer").unwrap()];
    home.write("art/mine.tsx", tileset);
    home.write(
        "maps/map.tmx",
        map.replace(tileset, r#"<tileset firstgid="1" source="../art/mine.tsx"/>"#),
    );
    home
}

#[test]
fn a_tileset_is_found_from_its_maps_folder_and_is_never_overwritten() {
    let home = project();
    assert_eq!(
        home.byow(0, "solve --map maps/map.tmx").stdout,
        home.byow(0, "solve 42 --size 20x15").stdout
    );
    let before = home.read("art/mine.tsx");
    home.byow(2, "check maps/map.tmx art/map.tmx -o art/mine.tsx");
    home.byow(2, "solve --map maps/map.tmx -o art/mine.tsx");
    home.byow(2, "generate 1 --tileset art/mine.tsx --format tmx -o art/mine.tsx");
    home.byow(2, "generate 1 --tileset art/mine.tsx -o art/byow-tiles.png");
    assert_eq!(home.read("art/mine.tsx"), before);

    home.write("maps/odd.tmx", home.read("maps/map.tmx").replace("../art/mine.tsx", "../art"));
    home.byow(2, "check maps/odd.tmx").says("its tileset `../art`: it is not a plain file");
}

#[test]
fn an_export_refers_to_the_makers_image_from_its_own_folder() {
    let home = project();
    for extension in ["tmx", "tmj", "tscn"] {
        home.byow(0, &format!("generate 3 --tileset art/mine.tsx -o maps/3.{extension}"));
        assert!(home.read(&format!("maps/3.{extension}")).contains("\"../art/byow-tiles.png\""));
    }
    assert_eq!(home.byow(0, "generate --map maps/3.tmx").stdout, home.byow(0, "generate 3").stdout);
}

#[test]
fn a_tilesets_other_files_are_referred_to_from_the_exports_folder_too() {
    let home = project();
    let sound =
        r#"<properties><property name="step" type="file" value="step.wav"/></properties><image"#;
    home.write("art/mine.tsx", home.read("art/mine.tsx").replacen("<image", sound, 1));
    home.byow(0, "generate 3 --tileset art/mine.tsx -o maps/3.tmx");
    assert!(home.read("maps/3.tmx").contains("\"../art/step.wav\""));
}

#[test]
fn a_project_is_found_above_its_map_or_named() {
    let home = project();
    let map = r#"{"orientation":"orthogonal","width":3,"height":1,"tilewidth":8,"tileheight":8,"layers":[
        {"objects":[{"type":"avatar","x":4,"y":4},{"type":"Crate","x":12,"y":4},{"type":"door","x":20,"y":4}]}]}"#;
    home.write("maps/crate.tmj", map);
    let class = |solid: bool| {
        format!(
            r#"{{"propertyTypes":[{{"name":"Crate","useAs":["object"],"members":[{{"name":"solid","type":"bool","value":{solid}}}]}}]}}"#
        )
    };
    let solve =
        "solve --map maps/crate.tmj --legend empty=floor,type:crate=ignore,property:solid=wall";
    let unsure = solve.replace("type:crate=ignore,", "");
    home.byow(2, &unsure).says("the defaults of the class `Crate`");
    home.write("game.tiled-project", class(true));
    home.byow(1, solve);
    home.write("other.tiled-project", class(false));
    home.byow(2, solve).says("name one with --project");
    home.byow(0, &format!("{solve} --project other.tiled-project"));
}

#[test]
fn a_level_of_an_ldtk_project_is_picked_by_name_and_its_file_is_never_overwritten() {
    let home = Home::new();
    fs::create_dir_all(home.path("maps/world")).unwrap();
    let level = |name: &str, more: &str| {
        format!(r#"{{"identifier":"{name}","pxWid":24,"pxHei":8,{more}}}"#)
    };
    let [hall, cave] = ["Hall", "Cave"]
        .map(|name| level(name, &format!(r#""externalRelPath":"world/{name}.ldtkl""#)));
    let defs = r#"{"layers":[{"uid":1,"identifier":"Walls","__type":"IntGrid","gridSize":8}]}"#;
    let project = format!(r#"{{"jsonVersion":"1.5.3","defs":{defs},"levels":[{hall},{cave}]}}"#);
    home.write("maps/world.ldtk", project);
    let layers = r#""layerInstances":[
        {"layerDefUid":1,"__identifier":"Walls","__cWid":3,"__cHei":1,"intGridCsv":[1,0,1]}]"#;
    home.write("maps/world/Cave.ldtkl", level("Cave", layers));

    let map = "--map maps/world.ldtk --legend empty=floor,layer:Walls=wall";
    assert_eq!(home.byow(0, &format!("generate {map} --level cave")).stdout, "#.#\n");
    home.byow(2, &format!("generate {map}")).says("`Hall`, `Cave`; pick one with --level");
    home.byow(2, &format!("generate {map} --level hall")).says("its level `world/Hall.ldtkl`");
    home.byow(2, "check maps/world/Cave.ldtkl").says("give the .ldtk file");
    home.byow(2, "generate 1 --level Cave").says("--level has no effect without --map");
    home.byow(2, &format!("generate {map} --level Cave --format json -o maps/world/Cave.ldtkl"))
        .says("would overwrite");
}
