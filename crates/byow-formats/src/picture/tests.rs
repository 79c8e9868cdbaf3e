//! Pictures of paintings, pixel by pixel.

use std::sync::Arc;

use byow::Point;
use serde_json::{Value, json};

use crate::{
    Format, Map, WriteOptions,
    pixels::Pixels,
    tiled::{
        document::{FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN},
        samples::{Painted, painted, painting, png, tilesets},
    },
};

fn pixels(map: &Painted, tile_size: Option<u32>) -> Pixels {
    let options = WriteOptions { tile_size, ..WriteOptions::default() };
    Pixels::decode(&map.write_with(Format::Png, &options).unwrap(), None).unwrap()
}

/// With a space between its lines.
fn letters(map: &Painted, tile_size: Option<u32>) -> String {
    let Pixels { width, pixels } = pixels(map, tile_size);
    let line = |line: &[[u8; 4]]| String::from_iter(line.iter().map(|it| char::from(it[0])));
    Vec::from_iter(pixels.chunks(width).map(line)).join(" ")
}

fn drawn(rows: &str, layers: Value) -> String {
    letters(&painted(rows, tilesets(), layers), None)
}

#[test]
fn a_tile_is_flipped_across_its_diagonal_first() {
    let ids =
        [0, FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL, FLIP_DIAGONAL | FLIP_ACROSS].map(|it| it | 1);
    assert_eq!(drawn(".....", json!([{ "data": ids }])), "abbacdacca cddcabbddb");
}

#[test]
fn upper_layers_cover_lower_ones_and_hidden_ones_cover_nothing() {
    let hidden = json!({ "type": "group", "visible": false, "layers": [{ "data": [3, 3] }] });
    assert_eq!(drawn("..", json!([{ "data": [1, 0] }, { "data": [2, 2] }, hidden])), "ebe_ ch_h");
}

#[test]
fn a_large_tile_stands_on_the_bottom_left_of_its_cell() {
    let layers = json!([{ "data": [1, 0, 0, 5, 5 | FLIP_DIAGONAL, 0] }]);
    assert_eq!(drawn("...\n...", layers), "AB____ CD____ EFACEG GHBDFH");
}

#[test]
fn a_tall_tile_is_whole_wherever_a_band_ends() {
    let ids = Vec::from_iter((0..70).map(|row| 5 * (row % 2)));
    let picture = drawn(&".\n".repeat(70), json!([{ "data": ids, "offsety": -1 }]));
    assert_eq!(picture, "AB CD EF GH ".repeat(35)[3..].to_owned() + "__");
}

#[test]
fn a_groups_offset_opacity_and_tint_add_to_its_layers() {
    let layer = json!({ "data": [1, 0], "offsetx": 2, "opacity": 0.5 });
    let group = json!([{ "layers": [layer], "offsetx": -1, "tintcolor": "#80ffff" }]);
    let picture = pixels(&painted("..", tilesets(), group), None);
    assert_eq!([0, 1].map(|x| picture.pixels[x][0]), [b'_', b'_' / 2 + b'a' / 4]);
}

#[test]
fn a_tileset_gives_its_tiles_an_offset_a_key_a_part_and_a_first_frame() {
    let mut sets = tilesets();
    (sets[0]["tileoffset"], sets[0]["transparentcolor"]) = (json!({ "x": 1 }), json!("#690000"));
    sets[0]["tiles"] = json!([{ "id": 0, "animation": [{ "tileid": 2, "duration": 9 }] }]);
    sets[1]["tiles"][0] = json!({ "id": 0, "image": "tall.png", "y": 1, "width": 2, "height": 2 });
    let map = painted("...", sets, json!([{ "data": [1, 0, 5] }]));
    assert_eq!(letters(&map, None), "__j_CD _kl_EF");
}

#[test]
fn objects_are_stretched_turned_aligned_and_drawn_in_their_order() {
    let objects = |all: Value| json!([{ "objects": all }]);
    let wide = json!([{ "gid": 1 | FLIP_ACROSS, "y": 2, "width": 4, "height": 2 }]);
    assert_eq!(drawn("..", objects(wide)), "bbaa ddcc");
    assert_eq!(drawn("..", objects(json!([{ "gid": 5, "rotation": 90 }]))), "GECA HFDB");
    let unseen = json!([{ "gid": 1, "y": 2, "visible": false }, { "width": 4, "height": 2 }]);
    assert_eq!(drawn("..", objects(unseen)), "____ ____");

    let two = json!([{ "gid": 1, "y": 2 }, { "gid": 3, "y": 1 }]);
    assert_eq!(drawn(".", objects(two.clone())), "ab cd");
    assert_eq!(drawn(".", json!([{ "objects": two, "draworder": "index" }])), "kl cd");

    let mut sets = tilesets();
    sets[0]["objectalignment"] = "center".into();
    let map = painted("..", sets, objects(json!([{ "gid": 1, "x": 2, "y": 1 }])));
    assert_eq!(letters(&map, None), "_ab_ _cd_");
}

#[test]
fn an_image_layer_may_repeat() {
    let layer = |repeats| json!([{ "type": "imagelayer", "image": "tall.png", "offsetx": 1, "repeatx": repeats }]);
    assert_eq!([false, true].map(|it| drawn("..", layer(it))), ["_AB_ _CD_", "BABA DCDC"]);
}

#[test]
fn a_larger_picture_repeats_pixels_and_a_smaller_one_averages_them() {
    let map = painted("..", tilesets(), json!([{ "data": [1, 3] }]));
    assert_eq!(letters(&map, Some(4)), "aabbiijj aabbiijj ccddkkll ccddkkll");
    assert_eq!(letters(&map, Some(1)), "ck");
}

#[test]
fn the_route_is_drawn_over_the_art() {
    let mut map = painted("..", tilesets(), json!([{ "data": [1, 1] }]));
    map.route = vec![Point::new(0, 0), Point::new(1, 0)];
    let route = crate::tileset::palette::rgb(super::painter::ROUTE);
    let is_route = pixels(&map, None).pixels.into_iter().map(|it| it[..3] == route);
    assert_eq!(Vec::from_iter(is_route), [true, true, true, false, false, false, false, false]);
}

#[test]
fn plain_and_paper_pictures_are_as_if_it_were_not_painted() {
    let map = painted("#.", tilesets(), json!([{ "data": [1, 1] }]));
    for (plain, paper) in [(true, false), (false, true)] {
        let options = WriteOptions { plain, paper, ..WriteOptions::default() };
        let unpainted = Map::new(map.world.clone()).write_with(Format::Png, &options);
        assert_eq!(map.write_with(Format::Png, &options), unpainted);
    }
}

#[test]
fn bad_art_is_named() {
    let error = |id: u32, file: Result<Vec<u8>, &str>| {
        let mut map = painted("..", tilesets(), json!([{ "name": "Rugs", "data": [0, id] }]));
        let images = Arc::make_mut(&mut painting(&mut map).images);
        images.insert("art/small.png".into(), file.clone().map(Arc::from).map_err(String::from));
        assert!(map.write(Format::Tmx).is_ok());
        map.write(Format::Png).unwrap_err().to_string()
    };
    let narrow = || Ok(png(&["ab", "cd"]));
    assert_eq!(error(1, Err("it is gone")), "the image `art/small.png`: it is gone");
    assert!(error(1, Ok(b"GIF89a and more".into())).contains("small.png`: it must be a PNG"));
    assert_eq!(
        error(2, narrow()),
        "the image `art/small.png`: at 2x2 pixels it is too small for tile 1 of the tileset `small` \
         (line 1, column 2 of the layer `Rugs`)"
    );
    assert_eq!(
        error(6, narrow()),
        "line 1, column 2 of the layer `Rugs`: the tileset `loose` has no tile 1"
    );
}

#[test]
fn objects_that_would_take_minutes_to_draw_are_refused() {
    let huge = json!({ "gid": 1, "y": 1e6, "width": 1e6, "height": 1e6 });
    let rows = format!("{}\n", ".".repeat(500)).repeat(500);
    let map = painted(&rows, tilesets(), json!([{ "name": "Fog", "objects": vec![huge; 5000] }]));
    assert!(
        map.write(Format::Png).unwrap_err().to_string().contains("`Fog` there are more pixels")
    );
}
