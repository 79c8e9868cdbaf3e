//! What a level's document holds beyond its world.

use serde_json::{Value as Json, json};

use super::Project;
use crate::{
    files::no_file,
    legend::Legend,
    read::{Purpose, read_templates},
    tiled::document::{Document, FLIP_ACROSS, FLIP_DOWN, Layer},
};

const ART: &str = "/levels/0/layerInstances/1/autoLayerTiles";
const PLAYER: &str = "/levels/0/layerInstances/0/entityInstances/0";

fn cellar(changes: &[(&str, Json)]) -> Json {
    let mut project: Json = include_str!("../../tests/it/cellar.ldtk").parse().unwrap();
    for (path, value) in changes {
        let (owner, field) = path.rsplit_once('/').unwrap();
        project.pointer_mut(owner).unwrap()[field] = value.clone();
    }
    project
}

fn document(changes: &[(&str, Json)]) -> Document {
    let (text, legend) = (cellar(changes).to_string(), Legend::default());
    Project::parse(&text, &legend).unwrap().into_document(&mut no_file).unwrap()
}

fn leaves(layers: &[Layer]) -> Vec<&Layer> {
    layers
        .iter()
        .flat_map(|it| if it.layers().is_empty() { vec![it] } else { leaves(it.layers()) })
        .collect()
}

fn names(document: &Document) -> Vec<&str> {
    leaves(&document.layers).into_iter().map(|layer| layer.name.as_str()).collect()
}

/// As TMJ has it.
fn layer(document: &Document, name: &str) -> Json {
    json!(leaves(&document.layers).into_iter().find(|layer| layer.name == name).unwrap())
}

fn boxes(layer: &Json) -> Json {
    let objects = layer["objects"].as_array().unwrap().iter();
    objects.map(|it| json!([it["x"], it["y"], it["width"], it["height"]])).collect()
}

#[test]
fn tiles_keep_their_tileset_their_flips_and_their_tags() {
    let document = document(&[]);
    assert_eq!(names(&document), ["Collisions", "Collisions art", "Things"]);
    assert_eq!(document.backgroundcolor.as_deref(), Some("#102030"));
    assert_eq!(layer(&document, "Collisions")["visible"], false);
    let stone = &document.tilesets[1];
    assert_eq!((stone.margin, stone.spacing, stone.columns, stone.tilecount), (1, 2, 3, 6));
    assert_eq!(stone.image.as_ref().unwrap().source, "art/stone.png");
    assert_eq!(Vec::from_iter(stone.tiles[&4].properties.iter().map(|it| it.0)), ["Lava", "data"]);
    let ids = &layer(&document, "Collisions art")["data"];
    assert_eq!(ids[0], stone.firstgid);
    assert_eq!(ids[2 * 6 + 3], (stone.firstgid + 4) | FLIP_ACROSS | FLIP_DOWN);
}

#[test]
fn tiles_that_overlap_keep_their_order_whatever_their_offset_and_alpha() {
    let tile = |x: i32, alpha: f64| json!({"px": [x, 8], "src": [1, 1], "a": alpha});
    let tiles = json!([tile(8, 1.0), tile(11, 0.5), tile(16, 1.0), tile(32, 1.0), tile(32, 1.0)]);
    let document = document(&[(ART, tiles)]);
    let stack = ["Collisions art", "Collisions art 2 +3+0 50%", "Collisions art 3"];
    assert_eq!(names(&document)[1..4], stack);
    let columns = stack.map(|name| {
        let ids = &layer(&document, name)["data"];
        Vec::from_iter((0..6).filter(|x| ids[6 + x] != 0))
    });
    assert_eq!(columns, [vec![1, 4], vec![1], vec![2, 4]]);
    let shifted = layer(&document, stack[1]);
    assert_eq!([&shifted["offsetx"], &shifted["opacity"]], [&json!(3), &json!(0.5)]);
}

#[test]
fn scattered_tiles_are_objects_in_one_layer() {
    let tiles = (1..6).map(|it| json!({"px": [it, 8], "src": [1, 1]})).collect();
    let document = document(&[(ART, tiles)]);
    let expected = Json::from_iter((1..6).map(|it| json!([it, 16, 8, 8])));
    assert_eq!(boxes(&layer(&document, "Collisions art 2 loose")), expected);
}

#[test]
fn whole_cells_of_a_layers_offset_move_its_tiles() {
    let document = document(&[("/levels/0/layerInstances/1/__pxTotalOffsetY", json!(-10))]);
    let art = layer(&document, "Collisions art");
    assert_eq!(art["offsety"], -2);
    assert_eq!(Vec::from_iter((0..24).filter(|&cell| art["data"][cell] != 0)), [6 + 3]);
}

#[test]
fn an_entity_shows_its_tile_and_a_picture_of_another_size_is_an_object_of_its_own() {
    let plain = document(&[]);
    let things = layer(&plain, "Things");
    assert_eq!(things["objects"][0]["gid"], plain.tilesets[1].firstgid + 2);
    assert_eq!(boxes(&things)[0], json!([8, 16, 8, 8]));

    let wide = |mode: &str| {
        let width = format!("{PLAYER}/width");
        document(&[(&width, json!(12)), ("/defs/entities/0/tileRenderMode", json!(mode))])
    };
    assert_eq!(boxes(&layer(&wide("Stretch"), "Things"))[0], json!([6, 16, 12, 8]));
    assert_eq!(boxes(&layer(&wide("FitInside"), "Things"))[0], json!([6, 8, 12, 8]));
    assert_eq!(boxes(&layer(&wide("FitInside"), "Things art")), json!([[8, 16, 8, 8]]));
    let repeated = wide("Repeat");
    assert_eq!(boxes(&layer(&repeated, "Things art")), json!([[6, 16, 8, 8], [14, 16, 4, 8]]));
    let part = repeated.tilesets[2].tiles[&0].part;
    assert_eq!(json!(part), json!({"x": 21, "y": 1, "width": 4, "height": 8}));
}

#[test]
fn a_background_image_is_cropped_and_scaled_below_all_else() {
    let laid = json!({"topLeftPx": [0, 4], "scale": [2, 2], "cropRect": [3, 0, 24, 12]});
    let document =
        document(&[("/levels/0/bgRelPath", json!("sky.png")), ("/levels/0/__bgPos", laid)]);
    assert_eq!(boxes(&json!(document.layers[0])), json!([[0, 28, 48, 24]]));
    let tile = json!(document.tilesets[0].tiles[&0]);
    assert_eq!(
        [&tile["image"], &tile["x"], &tile["width"]],
        [&json!("sky.png"), &json!(3), &json!(24)]
    );
}

#[test]
fn each_level_is_a_template_and_a_bad_one_spoils_no_other() {
    let mut project = cellar(&[]);
    let mut bad = project["levels"][0].clone();
    (bad["identifier"], bad["layerInstances"][1]["intGridCsv"]) = (json!("Bad"), json!([1]));
    project["levels"].as_array_mut().unwrap().insert(0, bad);
    let read = |text: &str, legend: &str| {
        let legend = legend.parse().unwrap();
        read_templates(text.as_bytes(), &legend, Purpose::Conversion, &mut no_file).unwrap()
    };
    let levels = read(&project.to_string(), "empty=floor,type:walls=wall");
    let [(Some(first), Err(error)), (Some(second), Ok(map))] = &levels[..] else {
        panic!("{levels:?}")
    };
    assert_eq!([first, second], ["Bad", "Cellar"]);
    assert!(error.to_string().contains("fewer values than the 24"), "{error}");
    // The point is an object, whose id follows those of the three entities.
    assert_eq!(map.world.markers().last().unwrap().properties["spills"], 4.into());
    assert!(matches!(read("#.#", "")[..], [(None, Ok(_))]));
}
