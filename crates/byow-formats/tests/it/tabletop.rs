//! Universal VTT, and the page.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::{Marker, Point, Tile};
use byow_formats::{Format, Map, WriteOptions};
use quick_xml::{Reader, escape::unescape, events::Event};
use serde_json::{Value, json};

use crate::{
    plan::keep,
    samples::{Image, at_size, generated, list, picture, read, text_of},
};

const TWO_ROOMS: &str = "#######\n#..#..#\n#.....#\n#####+#\n";

fn uvtt(map: &Map, paper: bool) -> Value {
    let mut options = WriteOptions::default();
    (options.tile_size, options.paper) = (Some(20), paper);
    serde_json::from_slice(&map.write_with(Format::Uvtt, &options).unwrap()).unwrap()
}

fn image(file: &Value) -> Image {
    Image::decode(&BASE64_STANDARD.decode(file["image"].as_str().unwrap()).unwrap())
}

#[test]
fn a_plain_room_is_one_closed_line_and_a_picture_without_actors() {
    let file = uvtt(&read("#####\n#@..#\n#..P#\n#####\n"), false);
    let corners = [(4, 1), (4, 3), (1, 3), (1, 1), (4, 1)].map(|(x, y)| json!({ "x": x, "y": y }));
    assert_eq!(file["line_of_sight"], json!([corners]));
    assert_eq!(
        (&file["format"], &file["portals"], &file["lights"]),
        (&json!(0.3), &json!([]), &json!([]))
    );
    assert_eq!(
        file["resolution"],
        json!({ "map_origin": { "x": 0, "y": 0 }, "map_size": { "x": 5, "y": 4 }, "pixels_per_grid": 20 })
    );
    assert!(image(&file) == picture(&read("#####\n#...#\n#...#\n#####\n"), 20));
}

#[test]
fn the_outlines_part_each_open_tile_from_each_closed_one_once() {
    for map in generated().iter().chain([&read(".#.\n#.#\n.#."), &read("...\n.#.\n...")]) {
        let is_open = |at| !matches!(map.world.tile(at), Tile::Wall | Tile::Nothing);
        let mut borders = BTreeSet::new();
        for at in map.world.size().points().filter(|&at| is_open(at)) {
            let closed = at.neighbours().into_iter().filter(|&it| !is_open(it));
            borders.extend(closed.map(|it| Point::new(at.x + it.x + 1, at.y + it.y + 1)));
        }
        let file: Value = serde_json::from_slice(&at_size(map, Format::Uvtt, 1).unwrap()).unwrap();
        for line in list(&file["line_of_sight"]) {
            let corner = |it: &Value| {
                Point::new(it["x"].as_i64().unwrap() as i32, it["y"].as_i64().unwrap() as i32)
            };
            let corners: Vec<Point> = list(line).iter().map(corner).collect();
            assert_eq!(corners.first(), corners.last());
            assert!(
                corners.windows(3).all(|it| it[0].x != it[2].x && it[0].y != it[2].y),
                "a straight run is one segment"
            );
            for leg in corners.windows(2) {
                let (x, y) = ((leg[1].x - leg[0].x).signum(), (leg[1].y - leg[0].y).signum());
                // In halves of a tile.
                let middle = |step| {
                    Point::new(2 * leg[0].x + x * (2 * step + 1), 2 * leg[0].y + y * (2 * step + 1))
                };
                assert!(
                    (0..leg[0].manhattan(leg[1]) as i32).all(|step| borders.remove(&middle(step)))
                );
            }
        }
        assert!(borders.is_empty());
    }
}

#[test]
fn doorways_and_doors_are_closed_portals_from_wall_to_wall_and_are_drawn() {
    let file = uvtt(&read(TWO_ROOMS), true);
    let [doorway, door] = list(&file["portals"]) else { panic!() };
    assert_eq!(doorway["bounds"], json!([{ "x": 3.5, "y": 2.0 }, { "x": 3.5, "y": 3.0 }]));
    assert_eq!(door["bounds"], json!([{ "x": 5.0, "y": 3.5 }, { "x": 6.0, "y": 3.5 }]));
    assert_eq!(
        (&door["position"], &door["closed"]),
        (&json!({ "x": 5.5, "y": 3.5 }), &json!(true))
    );
    let is_light = |(x, y)| image(&file).at(x, y)[1] > 200;
    assert_eq!([(30, 50), (67, 50), (110, 70)].map(is_light), [true, false, false]);
    let (coloured, bare) = (image(&uvtt(&read(TWO_ROOMS), false)), picture(&read(TWO_ROOMS), 20));
    assert!(coloured.at(70, 50) != bare.at(70, 50) && coloured.at(30, 50) == bare.at(30, 50));
}

#[test]
fn a_cave_has_no_doors_even_as_text() {
    for map in generated().iter().filter(|map| map.rest.is_none()) {
        let is_cave = map.options.generator == Some(byow::Generator::Caves);
        for map in [map, &read(map.world.to_string())] {
            assert_eq!(uvtt(map, false)["portals"] == json!([]), is_cave, "{}", map.world);
        }
    }
}

/// The page's words, a line of type to an entry, and the names of its elements.
fn page(map: &Map, title: &str, players: bool) -> (Vec<String>, BTreeSet<String>) {
    let mut options = WriteOptions::default();
    (options.title, options.players) = (Some(title), players);
    let file = String::from_utf8(map.write_with(Format::Svg, &options).unwrap()).unwrap();
    let (mut reader, mut words, mut elements) =
        (Reader::from_str(&file), Vec::new(), BTreeSet::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().into_inner() == "text" => {
                let inside = reader.read_text(tag.name()).unwrap();
                let inside = inside.replace("<tspan class=\"name\">", "").replace("</tspan>", "");
                assert!(!inside.contains('<'), "{inside}");
                words.push(unescape(&inside).unwrap().into());
            }
            Event::Start(tag) | Event::Empty(tag) => {
                elements.insert(tag.name().into_inner().into());
            }
            Event::Eof => return (words, elements),
            _ => {}
        }
    }
}

#[test]
fn the_game_masters_page_numbers_and_names_every_room_and_the_players_tells_nothing() {
    let map = Map::new(keep(7));
    let (words, _) = page(&map, "the keep", false);
    assert!(words.iter().any(|it| it.starts_with("1. Gatehouse. The start")), "{words:?}");
    for id in 0..map.world.rooms().len() {
        assert!(words.contains(&(id + 1).to_string()));
        assert!(words.join(" ").to_lowercase().contains(&map.world.room_role(id).unwrap().name));
    }
    for word in ["The keep", "Locked", "Stairs down", "Door"] {
        assert!(words.contains(&word.into()), "{word}");
    }

    let (levels, told): (Vec<_>, Vec<_>) =
        page(&map, "the keep", true).0.into_iter().partition(|it| it.starts_with("Level "));
    let told = told.join(" ").to_lowercase();
    assert_eq!(levels.len(), 3);
    assert!(
        told.contains("stairs down") && !told.contains(|it: char| it.is_ascii_digit()),
        "{told}"
    );
    assert!(
        !["key", "lock", "gatehouse", "one way", "monster"].iter().any(|it| told.contains(it)),
        "{told}"
    );
}

#[test]
fn the_paper_lies_the_way_that_shows_the_map_larger() {
    for (width, height, paper) in [(90, 20, "0 0 297 210"), (40, 60, "0 0 210 297")] {
        let map = read(format!("{}\n", ".".repeat(width)).repeat(height));
        let file = text_of(&map, Format::Svg);
        assert!(file.contains(&format!("viewBox=\"{paper}\"")), "{width}x{height}");
    }
}

#[test]
fn a_makers_names_stay_text_on_the_page() {
    let name = "</text><script>&\"";
    let mut builder = read("#####\n#.!&#\n#####\n").world.into_builder();
    let id = builder.add_room(byow::Room { x: 0, y: 0, width: 5, height: 3 }).unwrap();
    builder.set_room_property(id, "name", name).unwrap();
    builder.set_room_property(id, "description", format!("\0\u{1b}\u{ffff} {name}")).unwrap();
    builder.set_name(Point::new(2, 1), name).unwrap();
    builder.add_marker(Marker::new(name, Point::new(1, 1))).unwrap();
    let (words, elements) = page(&Map::new(builder.build()), name, false);
    assert_eq!(
        (words.join(" ").matches(name).count(), elements.contains("script")),
        (6, false),
        "{words:?}"
    );
    assert!(!words.concat().contains(['\0', '\u{1b}', '\u{ffff}']));
}

#[test]
fn rooms_that_would_take_long_to_tell_apart_get_no_key() {
    let world = read(format!("{}\n", ".".repeat(400)).repeat(400)).world;
    let has_key = |rooms| {
        let whole = byow::Room { x: 0, y: 0, width: 400, height: 400 };
        let map = Map::new(world.clone().with_rooms(vec![whole; rooms], Vec::new()).unwrap());
        page(&map, "", false).0.iter().any(|it| it.starts_with("1. Chamber."))
    };
    assert_eq!([1, 1_000].map(has_key), [true, false]);
}

#[test]
fn caverns_are_looked_for_only_among_as_few_rooms_as_a_level_has() {
    let portals = |rooms| {
        let left = byow::Room { x: 0, y: 0, width: 4, height: 4 };
        let world = read(TWO_ROOMS).world.with_rooms(vec![left; rooms], Vec::new()).unwrap();
        let (mut builder, mut role) =
            (world.into_builder(), byow::world::Role::new("a", Point::new(1, 1)));
        role.template = "cavern".into();
        builder.set_room_role(0, role).unwrap();
        uvtt(&Map::new(builder.build()), false)["portals"].as_array().unwrap().len()
    };
    assert_eq!([1, byow::Plan::MAX_ROOMS + 1].map(portals), [1, 2]);
}

#[test]
fn the_players_picture_hides_what_their_page_does_and_shows_the_furniture() {
    let rooms = |middle: &str| {
        read(format!("###########\n#....#....#\n{middle}\n#....#....#\n###########"))
    };
    let with = |kind: &str| {
        let mut builder = rooms("#.........#").world.into_builder();
        builder.add_marker(byow::Marker::new(kind, Point::new(2, 1))).unwrap();
        Map::new(builder.build())
    };
    for paper in [false, true] {
        let bare = uvtt(&rooms("#.........#"), paper);
        for secret in
            [rooms("#%k$*.1!P1#"), rooms("#....&....#"), rooms("#....)....#"), with("trap")]
        {
            assert!(uvtt(&secret, paper) == bare, "{}", secret.world);
        }
        assert!(image(&uvtt(&with("table"), paper)) != image(&bare));
    }
}

#[test]
fn a_tabletops_picture_is_no_wider_than_webp_holds() {
    let corridor = |width: usize| read(".".repeat(width));
    let side = |width| {
        let file: Value = serde_json::from_slice(&corridor(width).write(Format::Uvtt)?).unwrap();
        Ok::<_, byow_formats::WriteError>(file["resolution"]["pixels_per_grid"].as_u64().unwrap())
    };
    assert_eq!([255, 256, 2047].map(|width| side(width).unwrap()), [64, 63, 8]);
    assert!(side(2048).is_err() && at_size(&corridor(256), Format::Uvtt, 64).is_err());
}

#[test]
fn no_name_of_a_key_or_a_lock_lies_over_a_rooms_number() {
    let numbers_in = |line: &str| {
        let words = line.split(|it: char| !(it.is_ascii_digit() || it == '.' || it == '-'));
        Vec::from_iter(words.filter_map(|it| it.parse::<f64>().ok()))
    };
    let quest = byow::Blueprint::new(&"generator=quest".parse().unwrap()).unwrap();
    for seed in 0..20 {
        let page = text_of(&Map::new(quest.generate(seed.into())), Format::Svg);
        let of_class =
            |start| Vec::from_iter(page.lines().filter(|it| it.starts_with(start)).map(numbers_in));
        let (patches, numbers) =
            (of_class(r#"<rect class="patch""#), of_class(r#"<text class="number""#));
        assert!(!patches.is_empty() && !numbers.is_empty());
        for (patch, number) in
            patches.iter().flat_map(|it| numbers.iter().map(move |other| (it, other)))
        {
            let (&[left, top, width, height, ..], &[x, foot, scale, number]) =
                (&patch[..], &number[..])
            else {
                panic!("{number:?}")
            };
            // A digit is about 0.55 of its type's size across, and 0.7 high.
            let (half, tall) =
                (20.0 * scale * if number < 10.0 { 0.28 } else { 0.55 }, 14.0 * scale);
            let is_apart = x + half <= left
                || left + width <= x - half
                || foot <= top
                || top + height <= foot - tall;
            assert!(is_apart, "seed {seed}, room {number}");
        }
    }
}
