//! Tiled maps that byow did not write.

use serde_json::json;

use crate::{
    both::{Both, GROUND, a_games_map, base, property, suggestion, tile_layer},
    samples::{assert_has, error},
};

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
    let large = base()
        .without_objects()
        .object(json!({ "gid": 4, "x": 56, "y": 40, "width": 32, "height": 32 }));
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
    let map = base()
        .without_objects()
        .object(json!({ "type": "key", "x": 64, "y": 48, "polygon": corners }));
    assert_eq!(map.rows(""), base().rows("").replace('@', "."));
}

#[test]
fn ground_fills_all_of_its_shape() {
    let line = [json!({ "x": 0, "y": 0 }), json!({ "x": 0, "y": 32 })];
    for mut wall in [
        json!({ "x": 64, "y": 16, "width": 16, "height": 48 }),
        json!({ "x": 66, "y": 16, "width": 2, "height": 48 }),
        json!({ "x": 80, "y": 16, "width": 48, "height": 16, "rotation": 90 }),
        json!({ "x": 64, "y": 16, "width": 16, "height": 48, "ellipse": true }),
        json!({ "x": 72, "y": 24, "polyline": line }),
    ] {
        wall["type"] = "wall".into();
        let barred = base().object(wall);
        assert_eq!(barred.rows(""), "#######/#...#.#/#@.k#.+/#...#.#/#######");
        assert_eq!(barred.par(), None);
    }
}

#[test]
fn what_is_the_makers_own_refuses_no_map() {
    for map in [
        base().properties(property("tint", "color", ""), "<tileset"),
        base().properties(property("seed", "string", "mossy"), "<tileset"),
        base().object(json!({ "type": "hallway", "x": 16, "y": 16, "width": 64, "height": 16 })),
        base().layer((
            r#"<imagelayer name="sky"><image source="sky.png"/></imagelayer>"#.into(),
            json!({ "type": "imagelayer", "name": "sky", "image": "sky.png" }),
        )),
        base().object_as(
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
        .object(json!({ "template": "art/hound.tx", "x": 64, "y": 32 }))
        .object(json!({ "template": "chest.tj", "x": 64, "y": 48, "name": "Mimic" }));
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
    assert_has(world.to_string(), "#...P.#\n#@.k..+");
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
    let map = base().object(json!({ "template": r"art\hound.tj", "x": 64, "y": 32 }));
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
        .object(json!({ "gid": 4, "x": 0, "y": -48 }));
    assert_eq!(map.rows(""), "#@+/###");
    assert_eq!(
        map.read("").warnings(),
        ["the map is infinite; line 1, column 1 is its tile -1, -4"]
    );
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
            let legend = format!(
                "layer:Ground=floor, {walls}=wall, tile:1=door, {avatar}=avatar, layer:fence=ignore"
            );
            assert_eq!(
                a_games_map().rows(&legend),
                "#######/#@....#/#.....+/#.....#/#######",
                "{legend}"
            );
        }
    }
    assert_eq!(
        a_games_map().rows("empty=floor,layer:fence=pit,others=ignore"),
        ["....^.."; 5].join("/")
    );
}

#[test]
fn with_no_legend_the_error_lists_what_the_map_has_and_suggests_one_that_works() {
    let message = a_games_map().refusal("");
    assert_has(
        &message,
        "the layers `ground`, `Fence`, `more`; the properties `collides`; the types `Spawn`",
    );
    assert_eq!(a_games_map().rows(suggestion(&message)), "#######/#@..#.#/#...#../#...#.#/#######");
}

#[test]
fn a_small_file_that_would_take_long_is_refused() {
    let huge = base().untyped().edited(
        r#"width="7" height="5" tilewidth"#,
        r#"width="8192" height="8192" tilewidth"#,
        |it| (it["width"], it["height"]) = (8192.into(), 8192.into()),
    );
    let corners = vec![json!({ "x": 131_072, "y": 131_072 }), json!({ "x": 0, "y": 0 })];
    let covered = huge.object(json!({ "type": "wall", "polygon": corners }));
    assert_has(covered.refusal(""), "more than the limit");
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
    assert_has(error, "limit of 128 MiB");
}

#[test]
fn millions_of_empty_objects_are_refused_before_they_are_read() {
    let objects = "{},".repeat(4_000_000);
    let map =
        format!(r#"{{"tilewidth":16,"layers":[{{"objects":[{objects}{{}}]}}],"type":"map"}}"#);
    assert_has(error(map), "limit of a million objects");
}

#[test]
fn millions_of_properties_are_refused_before_they_are_read() {
    for (start, entry) in
        [("<map>", "<property/>"), (r#"{"tilewidth":1,"layers":[],"properties":["#, "{},")]
    {
        let map = format!("{start}{}{{}}]}}", entry.repeat(1_000_001));
        assert_has(error(map), "limit of a million properties");
    }
}

#[test]
fn a_legends_name_is_no_longer_than_any_other() {
    let legend =
        |letters| format!("x=marker:{}", "é".repeat(letters)).parse::<byow_formats::Legend>();
    assert!(legend(64).is_ok());
    assert_has(legend(65).unwrap_err(), "limit of 64 characters");
}
