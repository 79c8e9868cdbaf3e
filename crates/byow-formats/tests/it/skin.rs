//! Maps in a maker's own tileset.

use byow::{Direction, Point, Tile};
use byow_formats::{Format, Map, ReadError, Skin, WriteOptions};
use serde_json::{Value, json};

use crate::samples::{Image, assert_same, generated, read};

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

fn write(map: &Map, format: Format, shapes: &[u8]) -> Vec<u8> {
    let (skin, mut options) = (skin(&tileset(shapes), None).unwrap(), WriteOptions::default());
    assert_eq!(skin.warnings(), [""; 0]);
    options.skin = Some(&skin);
    map.write_with(format, &options).unwrap()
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
        for ((at, &tile), gid) in
            map.world.tiles().iter().zip(file["layers"][1]["data"].as_array().unwrap())
        {
            let Some(id) = gid.as_u64().unwrap().checked_sub(1) else {
                assert_ne!(tile, Tile::Wall);
                continue;
            };
            for (bit, way) in [
                (0, Direction::Up),
                (2, Direction::Right),
                (4, Direction::Down),
                (6, Direction::Left),
            ] {
                assert_eq!(
                    shapes[id as usize] >> bit & 1 == 1,
                    map.world.tile(at.step(way)) == Tile::Wall
                );
            }
            assert_eq!(
                picture.at(6 * at.x as usize + 3, 4 * at.y as usize + 2),
                [id as u8, 0, 255, 255]
            );
            let entry = file["tilesets"][0]["tiles"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["id"] == id)
                .unwrap();
            assert_eq!(entry["objectgroup"]["objects"][0]["width"], 6);
            assert!(
                entry["properties"]
                    .as_array()
                    .unwrap()
                    .contains(&json!({ "name": "collides", "type": "bool", "value": true }))
            );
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
    let without = |field: &str| {
        let mut tileset = tileset(&edges());
        tileset.as_object_mut().unwrap().remove(field);
        skin(&tileset, None).unwrap_err().to_string()
    };
    for (field, message) in [
        ("image", "one image"),
        ("wangsets", "no terrain set"),
        ("tiles", "no floor"),
        ("tilewidth", "pixels a side"),
    ] {
        assert!(without(field).contains(message), "{}", without(field));
    }
    let mut two = tileset(&edges()[..13]);
    two["wangsets"][0]["colors"].as_array_mut().unwrap().push(json!({ "name": "Moss" }));
    assert!(skin(&two, None).unwrap_err().to_string().starts_with("it has `Stone`, `Moss`"));
    assert!(skin(&two, Some("stone")).unwrap().warnings()[0].contains("lacks 3 shapes"));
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
        let (skin, mut options) = (skin(&tileset, None).unwrap(), WriteOptions::default());
        options.skin = Some(&skin);
        let again = Map::read(&map.write_with(Format::Tmx, &options).unwrap()).unwrap();
        assert_eq!(again.world.to_string(), map.world.to_string());
    }
}
