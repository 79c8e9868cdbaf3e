//! Painted levels as scenes.

use serde_json::{Value, json};

use crate::{
    Format, WriteOptions,
    tiled::{
        document::FLIP_DIAGONAL,
        samples::{painted, text, tilesets},
    },
};

fn scene(tilesets: Value, layers: Value) -> String {
    text(&painted("#.", tilesets, layers), Format::Tscn, &WriteOptions::default())
}

/// The one whose heading has these words must have each of these lines.
#[track_caller]
fn assert_section(scene: &str, heading: &str, lines: &[&str]) {
    let is_it = |section: &&str| section.lines().next().is_some_and(|it| it.contains(heading));
    let section = scene.split("\n\n").find(is_it).expect(heading);
    lines
        .iter()
        .for_each(|line| assert!(section.lines().any(|it| it == *line), "{line}: {section}"));
}

#[test]
fn each_layer_is_a_node_and_only_the_hidden_one_collides() {
    let rug = json!({ "name": "a/b", "data": [1, 0], "opacity": 0.5, "tintcolor": "#ff0000", "offsetx": 3 });
    let scene = scene(tilesets(), json!([{ "name": "Rugs", "layers": [rug, rug] }]));
    let looks =
        ["modulate = Color(1, 0, 0, 0.5)", "position = Vector2(3, 0)", "collision_enabled = false"];
    assert_section(&scene, r#""a_b" type="TileMapLayer" parent="Rugs""#, &looks);
    assert_section(&scene, r#""a_b_1" type="TileMapLayer" parent="Rugs""#, &looks);
    assert_section(&scene, r#""tiles" type="TileMapLayer""#, &["visible = false"]);
    assert_eq!(scene.matches("collision_enabled").count(), 2);
    assert!(scene.contains("polygon_0/points = PackedVector2Array(-1, -1, 1, -1, 1, 1, -1, 1)"));
}

#[test]
fn a_large_tile_has_an_origin_for_each_way_that_it_is_flipped() {
    let scene = scene(tilesets(), json!([{ "data": [5, 5 | FLIP_DIAGONAL] }]));
    let lines = [
        "0:0/0/texture_origin = Vector2i(0, 1)",
        "0:0/1/transpose = true",
        "0:0/1/texture_origin = Vector2i(-1, 0)",
    ];
    assert_section(&scene, "atlas_1", &lines);
}

#[test]
fn evenly_spaced_frames_are_animated_and_others_show_the_first() {
    let frames = |ids: &[u32]| {
        Value::from_iter(ids.iter().map(|id| json!({ "tileid": id, "duration": 250 })))
    };
    let mut sets = tilesets();
    sets[0]["tiles"] = json!([{ "id": 0, "animation": frames(&[1, 3]) }, { "id": 1, "animation": frames(&[2, 3, 2]) }]);
    let scene = scene(sets, json!([{ "data": [1, 2] }]));
    let even = [
        "margins = Vector2i(2, 0)",
        "separation = Vector2i(2, 0)",
        "0:0/animation_frame_1/duration = 0.25",
    ];
    assert_section(&scene, "atlas_1", &even);
    assert_section(&scene, "atlas_2", &["margins = Vector2i(4, 0)"]);
    assert_eq!(scene.matches("animation_columns").count(), 1);
}

#[test]
fn an_object_has_its_size_its_shape_and_a_path_to_what_it_refers_to() {
    let refers = |name, id| json!({ "name": name, "type": "object", "value": id });
    let lever = json!({ "id": 1, "type": "lever", "width": 4, "height": 2, "ellipse": true,
                        "properties": [refers("opens", 2), refers("unset", 0)] });
    let gate = json!({ "id": 2, "name": "gate", "gid": 5, "y": 2, "width": 4, "height": 4 });
    let layers = json!([{ "name": "A", "objects": [lever] }, { "name": "B", "layers": [{ "name": "C", "objects": [gate] }] }]);
    let scene = scene(tilesets(), layers);
    let lines = [
        "position = Vector2(2, 1)",
        "metadata/size = Vector2(4, 2)",
        "metadata/shape = \"ellipse\"",
        r#"metadata/properties = {"opens": NodePath("../../B/C/gate_0"), "unset": NodePath("")}"#,
    ];
    assert_section(&scene, "lever_0", &lines);
    assert_section(
        &scene,
        r#""Sprite2D" parent="B/C/gate_0""#,
        &["transform = Transform2D(2, 0, 0, 1, 0, 0)"],
    );
}

#[test]
fn a_tile_that_its_tileset_lacks_is_named() {
    let error =
        painted("#.", tilesets(), json!([{ "name": "Rugs", "data": [0, 9] }])).write(Format::Tscn);
    let expected = "line 1, column 2 of the layer `Rugs`: the tileset `loose` has no tile 4";
    assert_eq!(error.unwrap_err().to_string(), expected);
}
