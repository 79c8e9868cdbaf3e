//! What a map means to Tiled itself: classes, inherited properties, shapes and terrains.

use byow::{
    Marker, Point,
    world::{Properties, Property},
};
use byow_formats::{Format, TILED_PROJECT};
use serde_json::{Value, json};

use crate::{
    both::{Both, base, column, element, properties, property, rows, tile_layer},
    samples::{assert_has, push, read},
};

const PROJECT: &str = r#"{"propertyTypes": [
  {"name": "Boulder", "type": "class", "useAs": ["tile", "object"], "members": [
    {"name": "solid", "type": "bool", "value": true},
    {"name": "info", "type": "class", "propertyType": "Info", "value": {"mass": 9}}]},
  {"name": "Info", "type": "class", "useAs": ["property"], "members": [
    {"name": "kind", "type": "string", "value": "Rock"}, {"name": "mass", "type": "int", "value": 1}]}
]}"#;
const BARRED: &str = "#@.k#.+";

/// With a column of the tile 6, which is described so.
fn with_tile(mut tile: Value) -> Both {
    tile["id"] = 6.into();
    with_tile_as(&element("tile", &tile), tile)
}

/// For a tile whose XML is not what [`element`] would write.
fn with_tile_as(xml: &str, tile: Value) -> Both {
    let add = |it: &mut Value| push(&mut it["tilesets"][0]["tiles"], tile);
    let map = base().edited("</tileset>", &format!("{xml}</tileset>"), add);
    map.layer(tile_layer("upper", &column(7)))
}

#[test]
fn a_class_gives_its_defaults_and_a_tile_may_differ() {
    let boulder = with_tile(json!({ "type": "Boulder" }));
    let project = [(TILED_PROJECT, PROJECT)];
    for wall in ["solid", "info.kind:rock", "Info.Mass:9"] {
        let map = boulder.try_read(&format!("property:{wall}=wall"), &project).unwrap();
        assert!(rows(&map).contains(BARRED), "{wall}");
    }
    let hollow =
        with_tile(json!({ "class": "Boulder", "properties": property("solid", "bool", false) }));
    let map = hollow.try_read("layer:upper=ignore,property:solid=wall", &project).unwrap();
    assert_eq!(rows(&map), base().rows(""));
}

#[test]
fn a_class_whose_project_is_not_at_hand_gets_no_verdict_that_depends_on_it() {
    let solid = with_tile(json!({ "properties": property("solid", "bool", true) }));
    let map = solid.point("Boulder", [2, 2]);
    let legend = "layer:more=ignore,property:solid=wall";
    assert_has(map.refusal(legend), "the defaults of the class `Boulder`");
    let in_project = |project| map.try_read(legend, &[(TILED_PROJECT, project)]);
    assert_has(rows(&in_project(r#"{"folders":["."],"propertyTypes":[]}"#).unwrap()), BARRED);
    assert_has(rows(&in_project(PROJECT).unwrap()), "#@#k#.+");
    for broken in ["", "{"] {
        let error = in_project(broken).unwrap_err();
        assert!(error.to_string().starts_with("its Tiled project: "));
    }
}

#[test]
fn a_keys_class_may_say_that_it_is_used_up() {
    let legend = "type:Pass=key:small,type:Gate=lock:small";
    let one_lock = base().point("Pass", [1, 1]).point("Gate", [2, 1]);
    let two_locks = one_lock.clone().point("Gate", [3, 1]);
    assert_has(two_locks.refusal(legend), "used up may depend on the defaults of the class `Pass`");
    let project = r#"{"propertyTypes": [{"name": "Pass", "useAs": ["object"],
        "members": [{"name": "consumed", "type": "bool", "value": true}]}]}"#;
    let known = two_locks.try_read(legend, &[(TILED_PROJECT, project)]).unwrap();
    assert!(known.world.is_consumed("small"));

    let kept = property("consumed", "bool", false);
    let pass = json!({ "type": "Pass", "x": 20, "y": 20, "properties": kept });
    let stated = base().point("Gate", [2, 1]).point("Gate", [3, 1]).object(pass);
    let ours = base().point("lock-key", [1, 1]).point("lock", [2, 1]).point("lock", [3, 1]);
    let ignoring = format!("{legend},others=ignore");
    for map in
        [one_lock.read(legend), stated.read(legend), ours.read(""), two_locks.read(&ignoring)]
    {
        assert_eq!(map.world.consumed().count(), 0);
    }
}

#[test]
fn a_maps_class_may_say_how_often_monsters_rest() {
    let calm = base().edited("<map ", r#"<map class="Crypt" "#, |it| it["class"] = "Crypt".into());
    let hunted = calm.clone().point("pursuer", [1, 1]);
    assert_has(hunted.refusal(""), "rest may depend on the defaults of the class `Crypt`");
    let project = r#"{"propertyTypes": [{"name": "Crypt", "useAs": ["map"],
        "members": [{"name": "rest", "type": "int", "value": 2}]}]}"#;
    assert_eq!(hunted.try_read("", &[(TILED_PROJECT, project)]).unwrap().rest, Some(2));
    assert_eq!((calm.read("").rest, hunted.read("others=ignore").rest), (None, None));
    let stated = hunted.properties(property("rest", "int", 3), "</map>");
    assert_eq!(stated.read("").rest, Some(3));
}

#[test]
fn consumed_and_rest_in_another_place_are_read_or_refused() {
    let json = property("consumed", "bool", true);
    let xml = properties(&json);
    let of_layer = base().layer((
        format!(r#"<objectgroup name="keys">{xml}<object type="lock-key" name="a" x="20" y="20"/></objectgroup>"#),
        json!({ "type": "objectgroup", "name": "keys", "properties": json,
            "objects": [{ "type": "lock-key", "name": "a", "x": 20, "y": 20 }] }),
    ));
    assert!(of_layer.read("").world.is_consumed("a"));

    let in_class = |list: Value| {
        let members = json!({ list[0]["name"].as_str().unwrap(): list[0]["value"] });
        let inside = properties(&list);
        let xml = format!(
            r#"<properties><property name="my" type="class">{inside}</property></properties>"#
        );
        (xml, property("my", "class", members))
    };
    let (xml, json) = in_class(json);
    let key = base().object_as(
        &format!(r#"<object type="lock-key" x="20" y="20">{xml}</object>"#),
        json!({ "type": "lock-key", "x": 20, "y": 20, "properties": json }),
    );
    let pursuer =
        json!({ "type": "pursuer", "x": 20, "y": 20, "properties": property("Rest", "int", 0) });
    let (xml, json) = in_class(property("rest", "int", 0));
    let hunted = base().point("pursuer", [1, 1]);
    let hunted = hunted.edited("</map>", &format!("{xml}</map>"), |it| it["properties"] = json);
    for (map, cause) in [
        (key, "`my.consumed` is not"),
        (base().object(pursuer), "move it to the map"),
        (hunted, "`my.rest` is not"),
    ] {
        assert_has(map.refusal(""), cause);
        assert!(map.read("others=ignore").warnings().is_empty());
    }
}

#[test]
fn a_legend_reaches_the_members_of_a_class_and_the_items_of_a_list() {
    let map = with_tile_as(
        r#"<tile id="6"><properties>
<property name="info" type="class" propertytype="Info"><properties><property name="kind" value="Wall"/></properties></property>
<property name="tags" type="list"><item value="damp"/><item value="hard"/></property></properties></tile>"#,
        json!({ "id": 6, "properties": [
            { "name": "info", "type": "class", "propertytype": "Info", "value": { "kind": "Wall" } },
            { "name": "tags", "type": "list", "value": [{ "type": "string", "value": "damp" }, { "type": "string", "value": "hard" }] },
        ] }),
    );
    for wall in ["info.kind:Wall", "tags:hard"] {
        assert!(map.rows(&format!("property:{wall}=wall")).contains(BARRED), "{wall}");
    }
}

#[test]
fn a_marker_has_its_tiles_properties_and_its_lists_and_classes() {
    let map = with_tile(json!({ "type": "chest", "properties": property("gold", "int", 50) })).object_as(
        r#"<object gid="7" x="32" y="32" width="16" height="16"><properties>
<property name="loot" type="list"><item value="rope"/><item type="int" value="2"/></property>
<property name="trap" type="class" propertytype="Trap"><properties><property name="harm" type="int" value="3"/></properties></property>
</properties></object>"#,
        json!({ "gid": 7, "x": 32, "y": 32, "width": 16, "height": 16, "properties": [
            { "name": "loot", "type": "list", "value": [{ "type": "string", "value": "rope" }, { "type": "int", "value": 2 }] },
            { "name": "trap", "type": "class", "propertytype": "Trap", "value": { "harm": 3 } },
        ] }),
    );
    let map = map.read("layer:upper=ignore,type:chest=marker:chest,layer:upper=ignore");
    let chest = Marker::new("chest", Point::new(2, 1))
        .with("gold", 50)
        .with("loot", Property::List(vec!["rope".into(), 2.into()]))
        .with("trap", Property::Table(Properties::from([("harm".into(), 3.into())])));
    assert_eq!(map.world.markers(), [chest]);
    for format in [Format::Json, Format::Tmx, Format::Tmj] {
        assert_eq!(read(map.write(format).unwrap()).world, map.world, "{format:?}");
    }
}

#[test]
fn a_line_fills_the_cells_that_it_runs_through_or_along() {
    let line = |kind: &str, [x, y, across, down]: [i32; 4]| {
        let points = json!([{ "x": 0, "y": 0 }, { "x": across, "y": down }]);
        base().without_objects().object(json!({ "type": kind, "x": x, "y": y, "polyline": points }))
    };
    for (kind, ends, expected) in [
        ("pit", [40, 16, 0, 32], "#######/#.^...#/#.^...+/#.....#/#######"),
        ("pit", [40, 48, 0, -32], "#######/#.^...#/#.^...+/#.....#/#######"),
        ("pit", [16, 56, 48, 0], "#######/#.....#/#.....+/#^^^..#/#######"),
        ("door", [0, 16, 0, 32], "#######/+.....#/+.....+/#.....#/#######"),
        ("door", [112, 16, 0, 32], "#######/#.....+/#.....+/#.....#/#######"),
    ] {
        assert_eq!(line(kind, ends).rows(""), expected, "{ends:?}");
    }
}

#[test]
fn a_capsule_has_round_ends() {
    let map = base()
        .untyped()
        .object(json!({ "type": "pit", "width": 112, "height": 80, "capsule": true }));
    assert_eq!(map.rows("layer:ground=floor"), ".^^^^^./^^^^^^^/^^^^^^^/^^^^^^^/.^^^^^.");
}

#[test]
fn a_tile_is_of_a_terrain_that_has_half_of_its_corners() {
    for (count, is_wall) in [(1, false), (2, true), (4, true)] {
        let corners = Vec::from_iter((0..4).map(|corner| u8::from(corner < count)));
        let marks = Vec::from_iter(corners.iter().flat_map(|&mark| [0, mark]));
        let csv = |ids: Vec<String>| ids.join(",");
        let xml = format!(
            r#"<wangsets><wangset type="corner"><wangcolor name="Rock"/><wangtile tileid="6" wangid="{}"/></wangset></wangsets></tileset>"#,
            csv(marks.iter().map(u8::to_string).collect())
        );
        let new = with_tile(json!({})).edited("</tileset>", &xml, |it| {
            it["tilesets"][0]["wangsets"] = json!([{ "type": "corner", "colors": [{ "name": "Rock" }], "wangtiles": [{ "tileid": 6, "wangid": marks }] }])
        });
        let terrain = csv(corners.iter().map(|&it| "0".repeat(it.into())).collect());
        let old = with_tile_as(
            &format!(r#"<tile id="6" terrain="{terrain}"></tile>"#),
            json!({ "id": 6, "terrain": Vec::from_iter(corners.iter().map(|&it| i32::from(it) - 1)) }),
        )
        .edited(
            "</tileset>",
            r#"<terraintypes><terrain name="Rock"/></terraintypes></tileset>"#,
            |it| it["tilesets"][0]["terrains"] = json!([{ "name": "Rock" }]),
        );
        for map in [new, old] {
            let rows = map.rows("layer:upper=ignore,terrain:rock=wall,others=ignore");
            assert_eq!(rows.contains(BARRED), is_wall, "{count} corners");
        }
    }
}

#[test]
fn lists_are_no_deeper_than_the_limit_with_no_project_too() {
    let nested = |depth: usize| {
        let value =
            (1..depth).fold(json!([]), |inner, _| json!([{ "type": "list", "value": inner }]));
        let properties = property("a", "list", value);
        base().object(json!({ "type": "gold", "x": 36, "y": 20, "properties": properties }))
    };
    assert!(nested(16).rows("").contains('$'));
    assert_has(nested(17).refusal(""), "more than 16 deep");
}
