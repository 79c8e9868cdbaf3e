//! Maps in a maker's own tileset.

use byow::{Direction, Point, Tile};
use byow_formats::{Format, Map, ReadError, Skin, WriteOptions};
use serde_json::{Value, json};

use crate::samples::{Image, assert_has, assert_same, generated, list, push, read};

/// Tiles are 6 pixels wide and 4 high, in one row, with a margin and a spacing of 1. Red is a tile's id.
fn image(tiles: usize) -> Vec<u8> {
    let (width, mut file) = (7 * tiles + 1, Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width as u32, 6);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> = (0..6 * width).flat_map(|at| [(at % width / 7) as u8, 0, 255]).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// Which of a tile's eight sides and corners are wall, one bit each and clockwise from above.
fn shapes(keep: impl Fn(u8) -> bool) -> Vec<u8> {
    (0..=u8::MAX).filter(|&bits| keep(bits)).collect()
}

fn edges() -> Vec<u8> {
    shapes(|bits| bits & 0xaa == 0)
}

fn corners() -> Vec<u8> {
    shapes(|bits| bits & 0x55 == 0)
}

fn blobs() -> Vec<u8> {
    shapes(|bits| bits & 0xaa & !(bits.rotate_left(1) & bits.rotate_right(1)) == 0)
}

/// A tile for each shape, then the floor, then a door.
fn tileset(shapes: &[u8]) -> Value {
    let marked = |(id, bits): (usize, &u8)| json!({ "tileid": id, "wangid": Vec::from_iter((0..8).map(|bit| bits >> bit & 1)) });
    json!({
        "name": "mine", "image": "mine.png", "tilewidth": 6, "tileheight": 4, "margin": 1, "spacing": 1,
        "tiles": [{ "id": 0, "type": "wall" }, { "id": shapes.len(), "type": "floor" }, { "id": shapes.len() + 1, "type": "Door" }],
        "wangsets": [{ "name": "set", "colors": [{ "name": "Stone" }], "wangtiles": Vec::from_iter(shapes.iter().enumerate().map(marked)) }],
    })
}

fn skin(tileset: &Value, walls: Option<&str>) -> Result<Skin, ReadError> {
    Skin::read(tileset.to_string().as_bytes(), walls, |_| Ok(image(49)))
}

fn write_in(skin: &Skin, map: &Map, format: Format) -> Vec<u8> {
    let mut options = WriteOptions::default();
    options.skin = Some(skin);
    map.write_with(format, &options).unwrap()
}

fn write(map: &Map, format: Format, shapes: &[u8]) -> Vec<u8> {
    let skin = skin(&tileset(shapes), None).unwrap();
    assert_eq!(skin.warnings(), [""; 0]);
    write_in(&skin, map, format)
}

/// What a TMJ file's first tileset says of a tile.
fn entry(file: &Value, id: u64) -> &Value {
    list(&file["tilesets"][0]["tiles"]).iter().find(|it| it["id"] == id).unwrap()
}

#[test]
fn a_map_in_any_terrain_set_reads_back() {
    assert_eq!([edges(), corners(), blobs()].map(|it| it.len()), [16, 16, 47]);
    for map in &generated()[..8] {
        for (shapes, format) in [edges(), corners(), blobs()]
            .iter()
            .flat_map(|it| [(it, Format::Tmx), (it, Format::Tmj)])
        {
            let again = read(write(map, format, shapes));
            assert_same(&again, map);
            assert_eq!(again.warnings(), [""; 0]);
        }
    }
}

#[test]
fn each_wall_is_the_tile_that_joins_its_neighbours_and_collides() {
    let map = &generated()[13];
    for shapes in [edges(), blobs()] {
        let file: Value = serde_json::from_slice(&write(map, Format::Tmj, &shapes)).unwrap();
        assert_eq!((&file["tilewidth"], &file["tileheight"]), (&json!(6), &json!(4)));
        let picture = Image::decode(&write(map, Format::Png, &shapes));
        assert_eq!(picture.size(), (41 * 6, 23 * 4));
        for ((at, &tile), gid) in map.world.tiles().iter().zip(list(&file["layers"][1]["data"])) {
            let Some(id) = gid.as_u64().unwrap().checked_sub(1) else {
                assert_ne!(tile, Tile::Wall);
                continue;
            };
            let joins = [0, 6, 4, 2].map(|bit| shapes[id as usize] >> bit & 1 == 1);
            assert_eq!(joins, Direction::ALL.map(|way| map.world.tile(at.step(way)) == Tile::Wall));
            let middle = picture.at(6 * at.x as usize + 3, 4 * at.y as usize + 2);
            assert_eq!(middle, [id as u8, 0, 255, 255]);
            let collides = json!({ "name": "collides", "type": "bool", "value": true });
            assert!(list(&entry(&file, id)["properties"]).contains(&collides));
            assert_eq!(entry(&file, id)["objectgroup"]["objects"][0]["width"], 6);
        }
    }
}

#[test]
fn tiles_of_corners_lie_between_the_cells_and_a_typed_tile_draws_its_thing() {
    let picture = Image::decode(&write(&read("####\n#..+\n####\n"), Format::Png, &corners()));
    let id = |Point { x, y }| usize::from(picture.at(x as usize, y as usize)[0]);
    // Round the top left corner of the floor, only the bottom right is not wall.
    assert_eq!(corners()[id(Point::new(6, 4))], 0b1010_0010);
    assert_eq!(id(Point::new(21, 6)), 17);
}

#[test]
fn what_a_tileset_lacks_is_named() {
    for (field, message) in [
        ("image", "one image"),
        ("wangsets", "no terrain set"),
        ("tiles", "no floor"),
        ("tilewidth", "pixels a side"),
    ] {
        let mut tileset = tileset(&edges());
        tileset.as_object_mut().unwrap().remove(field);
        assert_has(skin(&tileset, None).unwrap_err(), message);
    }
    let mut two = tileset(&edges()[..13]);
    push(&mut two["wangsets"][0]["colors"], json!({ "name": "Moss" }));
    assert!(skin(&two, None).unwrap_err().to_string().starts_with("it has `Stone`, `Moss`"));
    assert_has(&skin(&two, Some("stone")).unwrap().warnings()[0], "lacks 3 shapes");
    let jpeg =
        Skin::read(two.to_string().as_bytes(), None, |_| Ok(b"\xff\xd8\xff and so on".into()));
    assert!(jpeg.unwrap_err().to_string().starts_with("its image `mine.png`: it must be a PNG"));
}

#[test]
fn a_tile_of_the_walls_terrain_is_a_wall_whatever_its_type() {
    let map = read("######\n#@.k.+\n######");
    for (shapes, kind) in [(corners(), "floor"), (edges(), "floor"), (edges(), "avatar")] {
        let mut tileset = tileset(&shapes);
        let typed = (1..16).map(|id| json!({ "id": id, "type": kind }));
        tileset["tiles"].as_array_mut().unwrap().extend(typed);
        let again = read(write_in(&skin(&tileset, None).unwrap(), &map, Format::Tmx));
        assert_eq!(again.world.to_string(), map.world.to_string());
    }
}

/// The TMJ of a ring of walls with a cross in it, and the warnings of its tileset.
fn drawn(tileset: &Value, walls: Option<&str>) -> (Value, Vec<String>) {
    let skin = skin(tileset, walls).unwrap();
    let file = write_in(&skin, &read("#####\n#.#.#\n#####\n#.#..\n"), Format::Tmj);
    (serde_json::from_slice(&file).unwrap(), skin.warnings().to_vec())
}

fn wall_ids(tileset: &Value, walls: Option<&str>) -> Value {
    drawn(tileset, walls).0["layers"][1]["data"].take()
}

#[test]
fn a_set_that_may_be_turned_is_completed_by_its_turns() {
    let few = [0b1, 0b1_0001, 0b101, 0b1_0101, 0b101_0101];
    let mut tileset = tileset(&few);
    (tileset["tilewidth"], tileset["tiles"][0]) = (4.into(), json!({ "id": 7 }));
    assert_has(&drawn(&tileset, None).1[0], "lacks 10 shapes");
    tileset["transformations"] = json!({ "rotate": true });
    assert_eq!(drawn(&tileset, None).1, [""; 0]);
    // The corner that joins up and right, in the four corners of the ring.
    let ids = wall_ids(&tileset, None);
    let turned = |index: usize| ids[index].as_u64().map(|gid| (gid & 0xff, gid >> 29));
    assert_eq!([0, 4, 14].map(turned), [Some((3, 0b101)), Some((3, 0b110)), Some((3, 0b011))]);
}

#[test]
fn a_set_is_drawn_by_its_type_and_by_what_its_art_can_show() {
    let expected = wall_ids(&tileset(&corners()), None);
    let with_sides = |bits: u8| bits | bits.rotate_left(1) & bits.rotate_right(1);
    for kind in ["corner", "mixed"] {
        let mut marked = tileset(&Vec::from_iter(corners().into_iter().map(with_sides)));
        marked["wangsets"][0]["type"] = kind.into();
        assert_eq!(wall_ids(&marked, None), expected, "{kind}");
    }
    let mut old = tileset(&corners());
    old.as_object_mut().unwrap().remove("wangsets");
    old["terrains"] = json!([{ "name": "Wall" }]);
    for (id, bits) in corners().into_iter().enumerate().skip(1) {
        let terrain = [7, 1, 5, 3].map(|bit| i32::from(bits >> bit & 1) - 1);
        push(&mut old["tiles"], json!({ "id": id, "terrain": terrain }));
    }
    assert_eq!(wall_ids(&old, None), expected);
}

#[test]
fn any_of_the_sets_that_share_a_terrains_name_can_be_named() {
    let mut two = tileset(&edges());
    let mut second = two["wangsets"][0].clone();
    second["name"] = "Garden".into();
    for tile in second["wangtiles"].as_array_mut().unwrap() {
        tile["tileid"] = (tile["tileid"].as_u64().unwrap() + 20).into();
    }
    push(&mut two["wangsets"], second);
    let first_id = |walls| wall_ids(&two, Some(walls))[0].as_u64().unwrap();
    assert_eq!(["garden", "Garden: stone"].map(first_id), [first_id("set:Stone") + 20; 2]);
    assert_has(skin(&two, None).unwrap_err(), "`set:Stone`, `Garden:Stone`");
}

#[test]
fn a_guess_of_the_walls_that_fails_is_named() {
    let mut tileset = tileset(&corners()[15..]);
    tileset["tiles"] = json!([]);
    tileset["wangsets"][0]["colors"] = json!([{ "name": "wall_foot" }, { "name": "chasm" }]);
    let message = skin(&tileset, None).unwrap_err().to_string();
    assert!(
        message.contains("`wall_foot` as its walls") && message.contains("--walls"),
        "{message}"
    );
}

#[test]
fn what_a_tileset_says_of_its_tiles_is_kept() {
    let mut tileset = tileset(&edges());
    let properties = json!([
        { "name": "stats", "type": "class", "propertytype": "Stats", "value": { "cost": 3 } },
        { "name": "tags", "type": "list", "value": [{ "type": "string", "value": "wet" }] },
    ]);
    tileset["tileoffset"] = json!({ "x": 0, "y": 4 });
    let shape = json!({ "id": 1, "width": 6, "height": 2, "capsule": true });
    tileset["tiles"][2] =
        json!({ "id": 17, "properties": properties, "objectgroup": { "objects": [shape] } });
    let file = drawn(&tileset, None).0;
    let (set, tile) = (&file["tilesets"][0], entry(&file, 17));
    assert_eq!((&set["tileoffset"], &tile["properties"]), (&tileset["tileoffset"], &properties));
    let kept = &tile["objectgroup"]["objects"][0];
    assert_eq!(
        (&kept["capsule"], &kept["height"], &kept["visible"]),
        (&json!(true), &json!(2), &json!(true))
    );
}
