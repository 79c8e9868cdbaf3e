//! Tiled maps that byow did not write. Each case is given in both syntaxes, which must agree.

use std::io;

use byow::{Floor, SolveOptions, Verdict};
use byow_formats::{Map, ReadError};
use serde_json::{Value, json};

const GROUND: [[u32; 7]; 5] =
    [[3; 7], [3, 1, 1, 1, 1, 1, 3], [3, 1, 1, 1, 1, 1, 2], [3, 1, 1, 1, 1, 1, 3], [3; 7]];
const TYPES: [&str; 6] = ["floor", "door", "wall", "avatar", "key", "pursuer"];

/// A map with an avatar at (1, 2), a key at (3, 2) and a door at (6, 2).
#[derive(Clone)]
struct Both {
    xml: String,
    json: Value,
}

fn tile_layer(name: &str, ids: &[u32]) -> (String, Value) {
    let csv = ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let xml = format!(
        r#"<layer name="{name}" width="7" height="5"><data encoding="csv">{csv}</data></layer>"#
    );
    (xml, json!({ "type": "tilelayer", "name": name, "width": 7, "height": 5, "data": ids }))
}

fn base() -> Both {
    let tiles: String = TYPES
        .iter()
        .zip(0..)
        .map(|(kind, id)| format!(r#"<tile id="{id}" type="{kind}"/>"#))
        .collect();
    let (layer, ground) = tile_layer("ground", GROUND.as_flattened());
    let xml = format!(
        r#"<map orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">{tiles}</tileset>{layer}<objectgroup name="things">
<object id="1" gid="4" x="16" y="48" width="16" height="16"/><object id="2" gid="5" x="48" y="48" width="16" height="16"/>
</objectgroup></map>"#
    );
    let tiles: Vec<Value> =
        TYPES.iter().zip(0..).map(|(kind, id)| json!({ "id": id, "type": kind })).collect();
    let objects = [(1, 4, 16), (2, 5, 48)].map(
        |(id, gid, x)| json!({ "id": id, "gid": gid, "x": x, "y": 48, "width": 16, "height": 16 }),
    );
    let json = json!({
        "orientation": "orthogonal", "width": 7, "height": 5, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{ "firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16, "tiles": tiles }],
        "layers": [ground, { "type": "objectgroup", "name": "things", "objects": objects }],
    });
    Both { xml, json }
}

impl Both {
    #[track_caller]
    fn edited(mut self, from: &str, to: &str, edit: impl FnOnce(&mut Value)) -> Both {
        assert!(self.xml.contains(from), "{from}");
        edit(&mut self.json);
        Both { xml: self.xml.replace(from, to), ..self }
    }

    fn layer(self, (xml, fields): (String, Value)) -> Both {
        self.edited("</map>", &format!("{xml}</map>"), |it| {
            it["layers"].as_array_mut().unwrap().push(fields)
        })
    }

    fn object(self, xml: &str, fields: Value) -> Both {
        let group = json!({ "type": "objectgroup", "name": "more", "objects": [fields] });
        self.layer((format!(r#"<objectgroup name="more">{xml}</objectgroup>"#), group))
    }

    fn without_objects(self) -> Both {
        let xml = self.xml.clone();
        let objects = &xml[xml.find("<object ").unwrap()..xml.find("</objectgroup>").unwrap()];
        self.edited(objects, "", |it| it["layers"][1]["objects"] = json!([]))
    }

    /// As a map of a real game is: no tile has a type.
    fn untyped(self) -> Both {
        let xml = self.xml.clone();
        let tiles = &xml[xml.find("<tile ").unwrap()..xml.find("</tileset>").unwrap()];
        self.without_objects().edited(tiles, "", |it| it["tilesets"][0]["tiles"] = json!([]))
    }

    #[track_caller]
    fn try_read(&self, legend: &str, files: &[(&str, &str)]) -> Result<Map, ReadError> {
        let open = |path: &str| {
            let file = files.iter().find(|file| file.0 == path);
            file.map(|file| file.1.into()).ok_or(io::Error::other("no such file"))
        };
        let [tmx, tmj] = [self.xml.clone(), self.json.to_string()]
            .map(|text| Map::read_linked(text.as_bytes(), &legend.parse().unwrap(), open));
        let outcome = |read: &Result<Map, ReadError>| {
            read.as_ref()
                .map(|it| (it.world.clone(), it.warnings().to_vec()))
                .map_err(ToString::to_string)
        };
        assert_eq!(outcome(&tmx), outcome(&tmj));
        tmx
    }

    #[track_caller]
    fn read(&self, legend: &str) -> Map {
        self.try_read(legend, &[]).unwrap()
    }

    #[track_caller]
    fn rows(&self, legend: &str) -> String {
        self.read(legend).world.to_string().lines().collect::<Vec<_>>().join("/")
    }

    #[track_caller]
    fn par(&self) -> Option<u32> {
        match Floor::new(self.read("").world, 0).unwrap().solve(SolveOptions::default()) {
            Verdict::Winnable(line) => Some(line.turns()),
            _ => None,
        }
    }
}

/// The ids of a layer with this tile down its fifth column.
fn column(gid: u32) -> Vec<u32> {
    (0..35).map(|index| if index % 7 == 4 { gid } else { 0 }).collect()
}

#[test]
fn a_tilesets_alignment_says_where_its_objects_hang() {
    assert_eq!(base().par(), Some(5));
    let aligned = |map: Both, to: &str| {
        map.edited(r#"name="t""#, &format!(r#"name="t" objectalignment="{to}""#), |it| {
            it["tilesets"][0]["objectalignment"] = to.into()
        })
    };
    let raised = base().edited(r#"x="16" y="48""#, r#"x="16" y="32""#, |it| {
        it["layers"][1]["objects"][0]["y"] = 32.into()
    });
    assert_eq!(aligned(raised, "topleft").par(), Some(7));
    let large = base().without_objects().object(
        r#"<object gid="4" x="56" y="40" width="32" height="32"/>"#,
        json!({ "gid": 4, "x": 56, "y": 40, "width": 32, "height": 32 }),
    );
    let alignments = [
        "topleft",
        "top",
        "topright",
        "left",
        "center",
        "right",
        "bottomleft",
        "bottom",
        "bottomright",
    ];
    for (index, alignment) in (0..).zip(alignments) {
        let at = aligned(large.clone(), alignment).read("").world.avatar().unwrap();
        assert_eq!((at.x, at.y), (4 - index % 3, 3 - index / 3), "{alignment}");
    }
}

#[test]
fn an_object_with_no_size_has_its_tiles() {
    let sizeless = base().edited(r#" width="16" height="16"/>"#, "/>", |it| {
        for object in it["layers"][1]["objects"].as_array_mut().unwrap() {
            object.as_object_mut().unwrap().retain(|name, _| name != "width" && name != "height");
        }
    });
    assert_eq!(sizeless.rows(""), base().rows(""));
}

#[test]
fn a_polygon_is_where_it_is_drawn_and_not_at_its_anchor() {
    let corners = [(0, 0), (-16, 0), (-16, -16), (0, -16)].map(|(x, y)| json!({ "x": x, "y": y }));
    let map = base().without_objects().object(
        r#"<object type="key" x="64" y="48"><polygon points="0,0 -16,0 -16,-16 0,-16"/></object>"#,
        json!({ "type": "key", "x": 64, "y": 48, "polygon": corners }),
    );
    assert_eq!(map.rows(""), base().rows("").replace('@', "."));
}

#[test]
fn ground_fills_all_of_its_shape() {
    let wall = |attributes: &str, inside: &str, mut fields: Value| {
        fields["type"] = "wall".into();
        base().object(&format!(r#"<object type="wall" {attributes}>{inside}</object>"#), fields)
    };
    let line = [json!({ "x": 0, "y": 0 }), json!({ "x": 0, "y": 32 })];
    for barred in [
        wall(
            r#"x="64" y="16" width="16" height="48""#,
            "",
            json!({ "x": 64, "y": 16, "width": 16, "height": 48 }),
        ),
        wall(
            r#"x="66" y="16" width="2" height="48""#,
            "",
            json!({ "x": 66, "y": 16, "width": 2, "height": 48 }),
        ),
        wall(
            r#"x="80" y="16" width="48" height="16" rotation="90""#,
            "",
            json!({ "x": 80, "y": 16, "width": 48, "height": 16, "rotation": 90 }),
        ),
        wall(
            r#"x="64" y="16" width="16" height="48""#,
            "<ellipse/>",
            json!({ "x": 64, "y": 16, "width": 16, "height": 48, "ellipse": true }),
        ),
        wall(
            r#"x="72" y="24""#,
            r#"<polyline points="0,0 0,32"/>"#,
            json!({ "x": 72, "y": 24, "polyline": line }),
        ),
    ] {
        assert_eq!(barred.rows(""), "#######/#...#.#/#@.k#.+/#...#.#/#######");
        assert_eq!(barred.par(), None);
    }
}

#[test]
fn what_would_vanish_gets_a_warning() {
    let walled = base().layer(tile_layer("walls", &column(40)));
    assert_eq!(
        walled.read("").warnings(),
        ["passed over 5 tiles of the layer `walls`, which have no type that byow knows"]
    );
    assert_eq!(walled.rows("layer:walls=wall"), "#######/#...#.#/#@.k#.+/#...#.#/#######");

    let classed = base().object(
        r#"<object id="3" type="enemy" gid="6" x="64" y="48" width="16" height="16"/>"#,
        json!({ "id": 3, "class": "enemy", "gid": 6, "x": 64, "y": 48, "width": 16, "height": 16 }),
    );
    assert!(classed.read("").warnings()[0].contains("the legend type:enemy=pursuer makes it one"));
    assert!(classed.rows("type:enemy=pursuer").contains("#@.kP.+"));
}

#[test]
fn what_is_the_makers_own_refuses_no_map() {
    let property = |kind: &str, name: &str, value: &str| {
        let xml = format!(
            r#"<properties><property name="{name}" type="{kind}" value="{value}"/></properties><tileset"#
        );
        base().edited("<tileset", &xml, |it| {
            it["properties"] = json!([{ "name": name, "type": kind, "value": value }])
        })
    };
    for map in [
        property("color", "tint", ""),
        property("string", "seed", "mossy"),
        base().object(
            r#"<object type="hallway" x="16" y="16" width="64" height="16"/>"#,
            json!({ "type": "hallway", "x": 16, "y": 16, "width": 64, "height": 16 }),
        ),
        base().layer((
            r#"<imagelayer name="sky"><image source="sky.png"/></imagelayer>"#.into(),
            json!({ "type": "imagelayer", "name": "sky", "image": "sky.png" }),
        )),
        base().object(
            r#"<object x="1" y="1"><text wrap="1">Hello &amp; welcome</text></object>"#,
            json!({ "x": 1, "y": 1, "text": { "text": "Hello" } }),
        ),
    ] {
        assert_eq!(map.par(), Some(5));
    }
}

#[test]
fn tilesets_and_templates_may_be_files_of_their_own_in_either_syntax() {
    let Both { xml, json } = base();
    let tsx = &xml[xml.find("<tileset").unwrap()..xml.find("<layer").unwrap()];
    let tsj = json["tilesets"][0].to_string();
    let linked = base()
        .edited(tsx, r#"<tileset firstgid="1" source="art/t.tsx"/>"#, |it| {
            it["tilesets"][0] = json!({ "firstgid": 1, "source": "art/t.tsx" })
        })
        .object(
            r#"<object template="art/hound.tx" x="64" y="32"/>"#,
            json!({ "template": "art/hound.tx", "x": 64, "y": 32 }),
        )
        .object(
            r#"<object template="chest.tj" x="64" y="48" name="Mimic"/>"#,
            json!({ "template": "chest.tj", "x": 64, "y": 48, "name": "Mimic" }),
        );
    let files = [
        ("art/t.tsx", tsx),
        ("art/t.tsj", &tsj),
        (
            "art/hound.tx",
            r#"<template><tileset firstgid="11" source="t.tsj"/><object gid="16" width="16" height="16"/></template>"#,
        ),
        (
            "chest.tj",
            r#"{"object":{"type":"chest","name":"Box","width":16,"height":16,"properties":[{"name":"gold","type":"int","value":5}]}}"#,
        ),
    ];
    let world = linked.try_read("", &files).unwrap().world;
    assert!(world.to_string().contains("#...P.#\n#@.k..+"));
    assert_eq!(
        world.markers(),
        [byow::Marker::new("chest", byow::Point::new(4, 3)).with("gold", 5).with("name", "Mimic")]
    );
    assert_eq!(
        linked.try_read("", &files[1..]).unwrap_err().to_string(),
        "its tileset `art/t.tsx`: no such file"
    );
}

#[test]
fn a_templates_tileset_is_found_by_the_paths_of_windows() {
    let tileset = base().json["tilesets"][0].to_string();
    let map = base().object(
        r#"<object template="art\hound.tj" x="64" y="32"/>"#,
        json!({ "template": r"art\hound.tj", "x": 64, "y": 32 }),
    );
    for (source, path) in [("t.tsj", "art/t.tsj"), ("D:/tiles/t.tsj", "D:/tiles/t.tsj")] {
        let template =
            json!({ "tileset": { "firstgid": 1, "source": source }, "object": { "gid": 6 } });
        let read = map.try_read("", &[("art/hound.tj", &template.to_string()), (path, &tileset)]);
        assert!(read.unwrap().world.to_string().contains('P'));
    }
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles() {
    let chunks = [(-2, [0, 3, 0, 3]), (0, [1, 2, 3, 3])];
    let xml: String = chunks
        .map(|(x, [a, b, c, d])| {
            format!(r#"<chunk x="{x}" y="-4" width="2" height="2">{a},{b},{c},{d}</chunk>"#)
        })
        .concat();
    let chunks =
        chunks.map(|(x, data)| json!({ "x": x, "y": -4, "width": 2, "height": 2, "data": data }));
    let map = base()
        .without_objects()
        .edited("<map ", r#"<map infinite="1" "#, |it| it["infinite"] = true.into())
        .edited(
            &tile_layer("ground", GROUND.as_flattened()).0,
            &format!(r#"<layer><data encoding="csv">{xml}</data></layer>"#),
            |it| it["layers"][0] = json!({ "type": "tilelayer", "chunks": chunks }),
        )
        .object(r#"<object gid="4" x="0" y="-48"/>"#, json!({ "gid": 4, "x": 0, "y": -48 }));
    assert_eq!(map.rows(""), "#@+/###");
    assert_eq!(
        map.read("").warnings(),
        ["the map is infinite; line 1, column 1 is its tile -1, -4"]
    );
}

/// Ground of the tiles 0 to 2, of which 2 collides; a fence; and a spawn point.
fn a_games_map() -> Both {
    let tile = r#"<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties><objectgroup><object/></objectgroup></tile>
<tile id="0"><properties><property name="collides" type="bool" value="false"/></properties></tile>
<wangsets><wangset><wangcolor name="Rock"/><wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>"#;
    let collides = |value| json!([{ "name": "collides", "type": "bool", "value": value }]);
    let map = base().untyped().edited("</tileset>", tile, |it| {
        it["tilesets"][0]["tiles"] = json!([{ "id": 2, "properties": collides(true), "objectgroup": { "objects": [{}] } }, { "id": 0, "properties": collides(false) }]);
        it["tilesets"][0]["wangsets"] = json!([{ "colors": [{ "name": "Rock" }], "wangtiles": [{ "tileid": 2, "wangid": [0, 1, 0, 1, 0, 1, 0, 1] }] }]);
    });
    let spawn = r#"<object type="Spawn" name="one" x="20" y="20"><point/></object>"#;
    map.layer(tile_layer("Fence", &column(9)))
        .object(spawn, json!({ "type": "Spawn", "name": "one", "x": 20, "y": 20, "point": true }))
}

#[test]
fn a_legend_picks_tiles_and_objects_in_any_way_that_a_game_does() {
    for walls in [
        "property:collides",
        "property:Collides:true",
        "collision",
        "terrain:rock",
        "tile:2",
        "tile:t:2-7",
    ] {
        for avatar in ["type:spawn", "class:Spawn", "name:one", "layer:more"] {
            let legend = format!("layer:Ground=floor, {walls}=wall, tile:1=door, {avatar}=avatar");
            assert_eq!(
                a_games_map().rows(&legend),
                "#######/#@....#/#.....+/#.....#/#######",
                "{legend}"
            );
        }
    }
    assert_eq!(a_games_map().rows("empty=floor,layer:fence=pit"), ["....^.."; 5].join("/"));
}

#[test]
fn the_later_entry_wins_and_what_none_names_is_counted() {
    let map = a_games_map();
    assert_eq!(map.rows("layer:ground=floor,layer:fence=wall"), ["....#.."; 5].join("/"));
    assert_eq!(map.rows("layer:fence=wall,layer:ground=floor"), ["......."; 5].join("/"));
    assert_eq!(
        map.read("layer:ground=floor").warnings(),
        [
            "passed over 5 tiles of the layer `Fence`, which the legend does not name",
            "passed over 1 object of the layer `more`, which the legend does not name; kept as markers: `Spawn`"
        ]
    );
    assert_eq!(
        map.read("layer:ground=floor,layer:fence=ignore,type:spawn=marker:start").warnings(),
        [""; 0]
    );
    assert!(
        map.read("layer:ground=floor,layer:Fense=wall").warnings()[0].starts_with(
            "nothing on the map is `layer:Fense`; it has the layers `ground`, `Fence`"
        )
    );
}

#[test]
fn no_wall_lock_or_pit_is_lost_to_a_legend_in_silence() {
    let with = |kind: &str, x: u32| {
        let xml = format!(r#"<object type="{kind}" x="{x}" y="20"><point/></object>"#);
        a_games_map().object(&xml, json!({ "type": kind, "x": x, "y": 20, "point": true }))
    };
    let legend = "layer:ground=floor,collision=wall,layer:fence=ignore,type:spawn=ignore";
    for (kind, row) in [("pit", "#.^...#"), ("wall", "#.#...#"), ("door", "#.+...#")] {
        assert_eq!(with(kind, 36).rows(legend).split('/').nth(1), Some(row));
    }
    assert_eq!(
        with("door", 4).read(legend).warnings(),
        [
            "object 0 (door) is on the legend's wall, and is passed over; a last entry that makes it door keeps it"
        ]
    );
    assert!(with("door", 4).rows(&format!("{legend},type:door=exit")).contains("/+.....#/"));
    assert_eq!(
        a_games_map().read("layer:fence=wall,layer:ground=floor,layer:more=ignore").warnings(),
        ["later entries cover all that is `layer:fence`; put the floor first"]
    );
}

#[test]
fn with_no_legend_the_error_lists_what_the_map_has_and_suggests_one_that_works() {
    let message = a_games_map().try_read("", &[]).unwrap_err().to_string();
    assert!(
        message.contains(
            "the layers `ground`, `Fence`, `more`; the properties `collides`; the types `Spawn`"
        ),
        "{message}"
    );
    let suggestion = message.split('\'').rev().nth(1).unwrap();
    assert_eq!(a_games_map().rows(suggestion), "#######/#@....#/#....../#.....#/#######");
}

#[test]
fn a_small_file_that_would_take_long_is_refused() {
    let huge = base().untyped().edited(
        r#"width="7" height="5" tilewidth"#,
        r#"width="8192" height="8192" tilewidth"#,
        |it| (it["width"], it["height"]) = (8192.into(), 8192.into()),
    );
    let corners = vec![json!({ "x": 131_072, "y": 131_072 }), json!({ "x": 0, "y": 0 })];
    let covered = huge.object(
        r#"<object type="wall"><polygon points="131072,131072 0,0"/></object>"#,
        json!({ "type": "wall", "polygon": corners }),
    );
    assert!(covered.try_read("", &[]).unwrap_err().to_string().contains("more than the limit"));
}

#[test]
fn a_template_that_would_fill_memory_with_its_copies_is_refused() {
    let template =
        json!({ "object": { "type": "sign", "properties": { "text": "a".repeat(1 << 20) } } });
    let xml = r#"<object template="sign.tj"/>"#.repeat(200);
    let objects = vec![json!({ "template": "sign.tj" }); 200];
    let map =
        base().layer((format!("<objectgroup>{xml}</objectgroup>"), json!({ "objects": objects })));
    let error = map.try_read("", &[("sign.tj", &template.to_string())]).unwrap_err();
    assert!(error.to_string().contains("limit of 128 MiB"), "{error}");
}

#[test]
fn millions_of_empty_objects_are_refused_before_they_are_read() {
    let objects = "{},".repeat(4_000_000);
    let map =
        format!(r#"{{"tilewidth":16,"layers":[{{"objects":[{objects}{{}}]}}],"type":"map"}}"#);
    let error = byow_formats::Map::read(map.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("limit of 4 million"), "{error}");
}

#[test]
fn a_legends_name_is_no_longer_than_any_other() {
    let legend =
        |letters| format!("x=marker:{}", "é".repeat(letters)).parse::<byow_formats::Legend>();
    assert!(legend(64).is_ok());
    assert!(legend(65).unwrap_err().to_string().contains("limit of 64 characters"));
}
