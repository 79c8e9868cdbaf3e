//! A painted room keeps all that it was drawn with.

use std::collections::BTreeSet;

use byow::{Point, Seed, Size, SolveOptions, Tile, world::Shape};
use byow_formats::{Format, Level, Map, PlanFile, WriteError, WriteOptions};
use serde_json::{Value, json};

use crate::{
    both,
    painted::*,
    samples::{Image, assert_has, list, push},
};

const V2: &str = "version = 2";
const HALL: [&str; 9] = [
    "###########",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "###########",
];
const FLIPS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];

fn with(mut room: Value, layers: impl IntoIterator<Item = Value>) -> Value {
    layers.into_iter().for_each(|layer| push(&mut room["layers"], layer));
    room
}

fn edited(mut value: Value, fields: Value) -> Value {
    value.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    value
}

fn property(name: &str, kind: &str, value: impl Into<Value>) -> Value {
    both::property(name, kind, value)[0].take()
}

fn hall() -> Value {
    room(&HALL, |_| WALL)
}

fn one_tile(name: &str, x: i32, y: i32, gid: u32) -> Value {
    tile_layer(name, size_of(&HALL), |at| if at == Point::new(x, y) { gid } else { 0 })
}

fn picture(level: &Level) -> Result<Image, WriteError> {
    Ok(Image::decode(&level.export(Format::Png, &WriteOptions::default())?))
}

/// The pixels of a room's floor, as its file has them.
fn pixels_of(level: &Level, id: usize) -> Vec<[u8; 4]> {
    let (image, tile) = (picture(level).unwrap(), TILE as i32);
    let mut placement = level.world().room_role(id).unwrap().placement.unwrap();
    placement.origin = Point::new(placement.origin.x * tile, placement.origin.y * tile);
    let file = Size::new(size_of(&HALL).width * tile, size_of(&HALL).height * tile);
    let floor = Size::new(file.width - 2 * tile, file.height - 2 * tile).points();
    floor
        .map(|at| placement.place(at.plus(Point::new(tile, tile)), file))
        .map(|at| image.at(at.x as usize, at.y as usize))
        .collect()
}

#[test]
fn a_room_looks_the_same_however_it_is_mirrored_and_turned() {
    let flipped =
        tile_layer("Rugs", size_of(&HALL), |at| match at.y == 4 && (1..9).contains(&at.x) {
            true => {
                RUG + (0..3).filter(|bit| at.x >> bit & 1 == 1).map(|bit| FLIPS[bit]).sum::<u32>()
            }
            false => 0,
        });
    let shown = |id, gid, fields| {
        edited(edited(object(id, "", [6, 5, 3, 2]), json!({ "gid": gid })), fields)
    };
    let decor = objects(
        "Decor",
        json!([
            shown(1, 301, json!({})),
            shown(2, 301 + FLIPS[0], json!({ "rotation": 90, "x": 21, "y": 14 }))
        ]),
    );
    let mut room = with(
        hall(),
        [
            flipped,
            one_tile("Large", 1, 4, 301),
            one_tile("Large", 1, 7, 301 + FLIPS[2]),
            edited(
                one_tile("Shifted", 4, 2, RUG + 1),
                json!({ "offsetx": 1, "offsety": -2, "opacity": 0.5 }),
            ),
            json!({ "type": "group", "name": "Top", "offsetx": 1, "layers": [decor] }),
            json!({ "type": "imagelayer", "name": "Stain", "image": "../art/big.png", "offsetx": 13, "offsety": 23 }),
        ],
    );
    push(&mut room["tilesets"], edited(big(301), json!({ "tileoffset": { "x": 1, "y": 0 } })));

    let as_drawn = source(V2, "others=ignore", &[("hall", &room)]);
    let wanted = pixels_of(&as_drawn.level(Seed::from(0)).unwrap(), 1);
    let large = Image::decode(&open("../art/big.png").unwrap());
    let mut shown = Size::new(3 * TILE as i32, 2 * TILE as i32).points();
    assert!(shown.all(|at| wanted.contains(&large.at(at.x as usize, at.y as usize))));
    let (turned, mut postures) = (
        source("version = 2\nturn = true\nmirror = true", "others=ignore", &[("hall", &room)]),
        BTreeSet::new(),
    );
    for level in levels(&turned, 30) {
        let placement = level.world().room_role(1).unwrap().placement.unwrap();
        if postures.insert((placement.mirror, placement.turn)) {
            let pixels = pixels_of(&level, 1);
            let wrong = Vec::from_iter((0..wanted.len()).filter(|&at| pixels[at] != wanted[at]));
            assert_eq!(wrong, [0; 0], "{placement:?}");
        }
    }
    assert_eq!(postures.len(), 8);
}

#[test]
fn layers_merge_by_name_and_tilesets_by_content_whatever_their_numbers() {
    let first = with(
        hall(),
        [edited(one_tile("Rugs", 2, 2, RUG), json!({ "properties": [property("z", "int", 1)] }))],
    );
    let mut second = with(hall(), [one_tile("Moss", 3, 3, RUG + 1), one_tile("Rugs", 4, 4, RUG)]);
    for layer in second["layers"].as_array_mut().unwrap() {
        layer["data"] = list(&layer["data"])
            .iter()
            .map(|it| it.as_u64().unwrap())
            .map(|it| it + u64::from(it > 0))
            .collect();
    }
    second["tilesets"] = json!([big(1), stone(2)]);
    let fields = "version = 2\n[rooms]\na = { template = 'first' }\nb = { template = 'second' }";
    let exports =
        [[("first", &first), ("second", &second)], [("second", &second), ("first", &first)]].map(
            |rooms| {
                source(fields, "layer:Rugs=ignore,layer:Moss=ignore", &rooms)
                    .level(Seed::from(1))
                    .unwrap()
            },
        );
    let (level, file) = (&exports[0], Exported::of(&exports[0]));
    assert_eq!(file.0, Exported::of(&exports[1]).0);
    assert_eq!(file.names(), ["Ground", "Walls", "Moss", "Rugs", "tiles", "actors", "rooms"]);
    let origin = |id| level.world().room_role(id).unwrap().placement.unwrap().origin;
    assert_eq!(
        [(0, 2), (1, 4)].map(|(id, at)| file.tile("Rugs", origin(id).plus(Point::new(at, at)))),
        [RUG; 2]
    );
    assert!(list(&file.layer("Rugs")["properties"]).contains(&property("z", "int", 1)));
    let sets = list(&file.0["tilesets"]);
    assert_eq!(
        Vec::from_iter(sets.iter().map(|it| &it["image"])),
        ["art/big.png", "art/stone.png", "byow-tiles.png"]
    );
    assert_eq!(sets[1]["tiles"][0]["animation"], stone(1)["tiles"][0]["animation"]);
}

#[test]
fn objects_keep_their_properties_and_refer_to_those_of_their_own_room() {
    let lever = [
        property("opens", "object", 8),
        property("sound", "file", "../sound/click.ogg"),
        property("walkable", "bool", true),
    ];
    let things = json!([
        edited(object(7, "lever", [2, 2, 1, 1]), json!({ "properties": lever })),
        object(8, "chest", [4, 2, 1, 1])
    ]);
    let room = edited(
        with(hall(), [objects("Things", things)]),
        json!({ "properties": [property("music", "string", "drums")] }),
    );
    let level = source(V2, "", &[("hall", &room)]).level(Seed::from(1)).unwrap();
    let file = Exported::of(&level);
    assert_eq!(
        BTreeSet::from_iter(file.objects("Things").iter().map(|it| it["id"].as_u64())).len(),
        6
    );
    for [lever, chest] in file.objects("Things").as_chunks().0 {
        let wanted = [
            property("opens", "object", chest["id"].clone()),
            property("sound", "file", "sound/click.ogg"),
        ];
        assert_eq!(list(&lever["properties"])[..2], wanted);
        assert_eq!(
            chest["x"].as_i64().unwrap() - lever["x"].as_i64().unwrap(),
            2 * i64::from(TILE)
        );
    }
    assert!(!file.names().contains(&"markers") && level.world().markers().len() == 6);
    assert_eq!(level.world().room_properties(2)["music"], "drums".into());
}

#[test]
fn a_marker_has_the_size_and_the_shape_of_its_object_and_only_version_2_spawns_round_it() {
    let table = edited(object(1, "table", [2, 2, 7, 4]), json!({ "ellipse": true }));
    let room = with(hall(), [objects("Things", json!([table]))]);
    let spawns_inside = |version| {
        let source =
            source(&format!("version = {version}\nspawn = 'undead'"), "", &[("hall", &room)]);
        let inside =
            levels(&source, 10).map(|level| {
                let (tables, spawned): (Vec<_>, Vec<_>) =
                    level.world().markers().iter().partition(|it| it.kind == "table");
                assert!(tables.iter().all(|it| it.outline.shape == Shape::Ellipse
                    && it.outline.bounds().1 == Size::new(7, 4)));
                spawned
                    .iter()
                    .filter(|it| tables.iter().any(|table| table.cells().any(|at| at == it.at)))
                    .count()
            });
        inside.sum::<usize>()
    };
    assert!(spawns_inside(1) > 0 && spawns_inside(2) == 0);
}

#[test]
fn sockets_and_places_that_a_room_does_not_use_are_left_out() {
    let socket = |id, cells, way| {
        edited(
            object(id, "Socket", cells),
            json!({ "properties": [property("way", "string", way)] }),
        )
    };
    let sockets = json!([
        socket(1, [0, 3, 1, 3], "in"),
        socket(2, [10, 3, 1, 3], "out"),
        object(3, "boss door", [4, 0, 2, 1])
    ]);
    let places = json!([object(4, "avatar", [2, 2, 1, 1]), object(5, "exit", [8, 6, 1, 1])]);
    let room = with(hall(), [objects("Doors", sockets), objects("Places", places)]);
    let fields = "version = 2\nlinks = [{ rooms = ['a', 'b', 'c'], socket = '' }]";
    let level = source(fields, "type:boss door=socket:boss", &[("hall", &room)])
        .level(Seed::from(1))
        .unwrap();
    let (file, world) = (Exported::of(&level), level.world());
    assert_eq!(
        Vec::from_iter(file.objects("Places").iter().map(|it| &it["type"])),
        ["avatar", "exit"]
    );
    assert_eq!(file.objects("Doors").len(), 4);
    let origin = |id| world.room_role(id).unwrap().placement.unwrap().origin;
    assert_eq!(
        (world.avatar(), world.tile(origin(2).plus(Point::new(8, 6)))),
        (Some(origin(0).plus(Point::new(2, 2))), Tile::Door)
    );
    for passage in world.passages() {
        let firsts = Vec::from_iter(
            passage.doors.iter().map(|it| (it.tiles[0].minus(origin(it.room)), it.tiles.len())),
        );
        assert_eq!(firsts, [(Point::new(10, 3), 3), (Point::new(0, 3), 3)]);
    }
}

#[test]
fn floor_behind_a_door_within_a_room_keeps_its_art_and_the_door_gets_a_warning() {
    let rows = ["###########", "#.....#...#", "#.........#", "#.....#...#", "###########"];
    let suite =
        with(autotiled(&rows), [objects("Doors", json!([object(1, "socket", [6, 2, 1, 1])]))]);
    let source = plan("version = 2", "", &[("suite", &suite)]).unwrap().source(None).unwrap();
    let [warning] = source.warnings() else { panic!("{:?}", source.warnings()) };
    assert_has(warning, "`suite.tmj`: line 3, column 7: none of its sockets leads out");
    for level in levels(&source, 3) {
        let (file, world) = (Exported::of(&level), level.world());
        for id in 0..3 {
            let at = world.room_role(id).unwrap().placement.unwrap().origin.plus(Point::new(8, 2));
            assert_eq!((world.tile(at), file.tile("Ground", at)), (Tile::Wall, FLOOR));
        }
    }
}

#[test]
fn an_exit_shows_byows_sprite_unless_something_is_painted_there() {
    for (rug_x, is_shown) in [(3, false), (1, true)] {
        let exit = objects("Places", json!([object(1, "exit", [3, 2, 1, 1])]));
        let rugs =
            tile_layer("Rugs", size_of(&CELL), |at| u32::from(at == Point::new(rug_x, 2)) * RUG);
        let cell = with(autotiled(&CELL), [rugs, exit]);
        let level = source("version = 2", "layer:Rugs=ignore", &[("cell", &cell)]).level(1.into());
        let file = Exported::of(&level.unwrap());
        let door = file.objects("actors").iter().find(|it| it["type"] == "door").unwrap();
        assert_eq!(door["visible"] != false, is_shown);
    }
}

#[test]
fn a_guess_at_a_templates_legend_is_given_as_a_line_for_the_plan() {
    let mut file: PlanFile =
        "version = 2\nstart = 'a'\ngoal = 'b'\nlinks = [{ rooms = ['a', 'b'] }]".parse().unwrap();
    let refusal =
        file.add_linked_template("cell.tmj", autotiled(&CELL).to_string().as_bytes(), open);
    assert_has(refusal.unwrap_err(), "the line legend = 'layer:Ground=floor,layer:Walls=wall'");
    let project = include_str!("cellar.ldtk").replace("Exit", "Door");
    let refusal = file.add_linked_template("cellar.ldtk", project.as_bytes(), open);
    assert_has(refusal.unwrap_err(), "type:Door=walkable:door");
}

#[test]
fn a_painted_level_reads_back_with_its_verdict_and_can_be_had_plain() {
    let room = with(
        hall(),
        [objects(
            "Doors",
            json!([object(1, "socket", [0, 3, 1, 2]), object(2, "socket", [10, 3, 1, 2])]),
        )],
    );
    let fields = "version = 2\nconsumed = 'k'\nlinks = [{ rooms = ['a', 'b', 'c'], lock = 'k' }]\n[rooms]\na = { keys = ['k', 'k'] }";
    let level = source(fields, "", &[("hall", &room)]).level(Seed::from(1)).unwrap();
    for format in [Format::Tmx, Format::Tmj] {
        let again = Map::read(&level.export(format, &WriteOptions::default()).unwrap()).unwrap();
        assert_eq!(again.world.to_string(), level.world().to_string());
        let findings = Level::from(again).check(SolveOptions::default()).unwrap();
        assert!(findings.faults == 0 && findings.is_winnable());
    }
    let mut options = WriteOptions::default();
    options.plain = true;
    let plain =
        Exported(serde_json::from_slice(&level.export(Format::Tmj, &options).unwrap()).unwrap());
    assert_eq!(plain.names(), ["tiles", "actors", "rooms"]);
}

#[test]
fn a_plan_of_version_1_keeps_its_levels_and_gains_its_art() {
    let painted = source("", "", &[("cell", &room(&CELL, |_| WALL))]);
    let mut file: PlanFile =
        "start = 'a'\ngoal = 'c'\nlinks = [{ rooms = ['a', 'b', 'c'] }]".parse().unwrap();
    file.add_template("cell.txt", CELL.join("\n").as_bytes()).unwrap();
    for (level, plain) in levels(&painted, 10).zip(levels(&file.source(None).unwrap(), 10)) {
        assert_eq!((level.world(), plain.art().is_none()), (plain.world(), true));
        let file = Exported::of(&level);
        for (at, &tile) in level.world().tiles().iter().filter(|it| *it.1 != Tile::Nothing) {
            let wanted = if tile == Tile::Wall { [0, WALL] } else { [FLOOR, 0] };
            assert_eq!(["Ground", "Walls"].map(|layer| file.tile(layer, at)), wanted, "{at:?}");
        }
    }
}

#[test]
fn bad_art_is_named_and_costs_a_plan_of_version_1_only_its_art() {
    let mut lost = hall();
    lost["tilesets"][0]["image"] = "gone.png".into();
    let level = source(V2, "", &[("hall", &lost)]).level(Seed::from(1)).unwrap();
    assert_has(picture(&level).err().unwrap(), "the image `rooms/gone.png`");
    assert!(
        level.art().unwrap().require_images().is_err()
            && level.export(Format::Json, &WriteOptions::default()).is_ok()
    );

    let (hall, larger) = (hall(), edited(hall(), json!({ "tilewidth": 8, "tileheight": 8 })));
    let (rooms, problem) = (
        [("hall", &hall), ("larger", &larger)],
        "`hall` has tiles of 4x4 pixels, but the template `larger` has tiles of 8x8",
    );
    assert_has(plan(V2, "", &rooms).unwrap().source(None).unwrap_err(), problem);
    assert_has(&plan("", "", &rooms).unwrap().source(None).unwrap().warnings()[0], problem);
    let narrow = edited(hall, json!({ "tilewidth": 2 }));
    assert_has(
        plan("version = 2\nturn = true", "", &[("hall", &narrow)])
            .unwrap()
            .source(None)
            .unwrap_err(),
        "are not square",
    );
}

#[test]
fn an_entry_of_the_legend_is_warned_of_only_if_no_template_has_it() {
    let (bare, rugged) = (hall(), with(hall(), [one_tile("Rugs", 2, 2, RUG)]));
    let rooms = [("bare", &bare), ("rugged", &rugged)];
    assert_eq!(plan(V2, "layer:Rugs=ignore", &rooms).unwrap().warnings(), [""; 0]);
    let warnings =
        plan(V2, "layer:Rugs=ignore,type:Torch=marker:torch", &rooms).unwrap().warnings();
    assert_eq!(warnings, ["line 4, column 10: nothing in any template is `type:Torch`"]);
}

#[test]
fn a_new_field_without_its_version_says_so() {
    for (fields, legend) in [
        ("corridors = 'a.tmx'", ""),
        ("thickness = { top = 2 }", ""),
        ("widest-door = 2", ""),
        ("", "type:Door=socket"),
        ("", "s=walkable:spikes"),
    ] {
        let error = plan(fields, legend, &[("hall", &hall())])
            .and_then(|file| file.source(None))
            .unwrap_err();
        assert!(
            error.to_string().ends_with("needs `version = 2`") && error.place().is_some(),
            "{error}"
        );
    }
    assert_has(
        plan("version = 3", "", &[("hall", &hall())]).unwrap().source(None).unwrap_err(),
        "versions 1 to 2",
    );
}

#[test]
fn the_levels_of_an_ldtk_project_are_templates_and_one_that_is_no_room_is_left_out() {
    let mut project: Value = include_str!("cellar.ldtk").parse().unwrap();
    let mut solid = edited(project["levels"][0].clone(), json!({ "identifier": "Rock" }));
    solid["layerInstances"][0]["entityInstances"] = json!([]);
    solid["layerInstances"][1]["intGridCsv"] = json!(vec![1; 24]);
    push(&mut project["levels"], solid);
    let source = |tuning: &str| {
        let legend = "empty=floor,type:water=pit,type:walls=wall,type:Player=avatar,type:Chest=walkable:chest";
        let text = format!(
            "version = 2\nstart = 'a'\ngoal = 'b'\ntemplates = '.'\nlegend = '{legend}'\nlinks = [{{ rooms = ['a', 'b'] }}]\n{tuning}"
        );
        let mut file: PlanFile = text.parse().unwrap();
        file.add_linked_template("world.ldtk", project.to_string().as_bytes(), |_| Ok(png(30, 20)))
            .unwrap();
        file.source(None).unwrap()
    };
    assert_has(
        &source("").warnings()[0],
        "template `world.ldtk`: level `Rock`: it has no floor; it is left out",
    );
    let source = source("[template]\nRock = { weight = 0 }");
    let level = source.level(Seed::from(1)).unwrap();
    assert_eq!(
        (source.warnings().len(), &*level.world().room_role(1).unwrap().template),
        (0, "Cellar")
    );
    assert!(Exported::of(&level).names().contains(&"Collisions art") && picture(&level).is_ok());
}

#[test]
fn a_text_template_says_in_its_legend_what_its_sockets_and_markers_are() {
    let text = "version = 2\nstart = 'a'\ngoal = 'c'\nlegend = 'i=way-in,o=way-out,s=walkable:spikes,E=exit'\nlinks = [{ rooms = ['a', 'b', 'c'] }]";
    let mut file: PlanFile = text.parse().unwrap();
    file.add_template("trap.txt", b"#######\ni..s..o\n#..s.E#\n#######\n").unwrap();
    let level = file.source(None).unwrap().level(Seed::from(1)).unwrap();
    let origins =
        [0, 1, 2].map(|id| level.world().room_role(id).unwrap().placement.unwrap().origin);
    assert!(origins.is_sorted_by_key(|it| it.x));
    assert_eq!(level.world().tile(origins[2].plus(Point::new(5, 2))), Tile::Door);
    // Pits round a room are no title.
    file.add_template("isle.txt", b"  ^\n ^#^\n^#.#^\n ^#^\n").unwrap();
}
