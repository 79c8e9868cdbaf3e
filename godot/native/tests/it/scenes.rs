use std::collections::BTreeMap;

use byow_formats::{Map, addon::Variant};
use serde_json::{Value, json};

use crate::{Folder, Steps, field, items};

const BOX: &str = "###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###";
const PLAN: &str = "version = 2\nstart = 'a'\ngoal = 'b'\ntemplates = 'rooms'\nlinks = [{ rooms = ['a', 'c', 'b'] }]\n";

/// As the add-on describes one whose top left cell is (-3, 10). Each layer is its name, its glyphs and whether it
/// collides, and has one tile, in the column of its number. `+` is also a socket.
fn scene(rows: &str, layers: &[(&str, &str, bool)]) -> Value {
    let cells = |glyphs: &str| {
        let all = rows
            .lines()
            .zip(10..)
            .flat_map(|(row, y)| row.chars().zip(-3..).map(move |(it, x)| (it, [x, y])));
        Vec::from_iter(all.filter(|it| glyphs.contains(it.0)).map(|it| it.1))
    };
    let tile = |(look, &(.., collides)): (usize, &(&str, &str, bool))| {
        let cell = [0, look, 0, 0];
        json!({ "look": look, "cell": cell, "flips": 0, "collides": collides })
    };
    let layer = |(index, &(path, glyphs, collides)): (usize, &(&str, &str, bool))| {
        let own = Vec::from_iter(cells(glyphs).into_iter().map(|[x, y]| json!([x, y, index, 0])));
        let solid = cells(if collides { glyphs } else { "" });
        json!({ "path": path, "visible": true, "offset": [0, 0], "cells": own, "solid": solid })
    };
    let socket = |at| json!({ "class": "socket", "path": format!("{at:?}"), "cells": [at], "kind": "", "way": 0 });
    json!({
        "tile": [16, 16],
        "properties": {},
        "tiles": Vec::from_iter(layers.iter().enumerate().map(tile)),
        "layers": Vec::from_iter(layers.iter().enumerate().map(layer)),
        "nodes": Vec::from_iter(cells("+").into_iter().map(socket)),
    })
}

fn steps(scene: &Value, more: &str, seed: u64) -> Result<Steps, String> {
    Folder::default()
        .with("plan.toml", format!("{PLAN}{more}"))
        .with("rooms/box.tscn", scene.to_string())
        .steps("plan.toml", seed)
}

/// By cell, the column of its topmost tile.
fn painted(steps: &Steps) -> BTreeMap<(i32, i32), i32> {
    let cells = steps.all("cells").flat_map(|it| match field(it, "cells") {
        Variant::PackedInt32Array(numbers) => numbers.chunks(6),
        _ => panic!(),
    });
    cells.map(|it| ((it[0], it[1]), it[3])).collect()
}

#[test]
fn a_cell_is_what_its_collision_its_layers_name_or_the_legend_says() {
    let rows = "###+###\n#.....#\n#.ab..#\n+.....+\n#.cd..#\n#.....#\n###+###";
    let layers = [
        ("Ground", ".abcd", false),
        ("Group/Walls", "#+", false),
        ("Crates", "a", true),
        ("Lava", "bc", true),
        ("Bridges", "c", false),
        ("Spikes", "d", true),
    ];
    let legend = "legend = 'layer:lava=pit,layer:bridges=floor,layer:spikes=floor'";
    let world = Map::read(steps(&scene(rows, &layers), legend, 0).unwrap().json()).unwrap().world;
    let (room, text) = (world.rooms()[1], world.to_string());
    let row = |y: i32| &text.lines().nth((room.y + y) as usize).unwrap()[room.x as usize..][..7];
    // What collides under a bridge is still in the way.
    assert_eq!([row(2), row(4)], ["#.#^..#", "#.^...#"]);
}

#[test]
fn doors_are_opened_and_corridors_painted_in_the_rooms_own_tiles() {
    let room = scene(BOX, &[("Ground", ".", false), ("Stone", "#+", true)]);
    for seed in 0..5 {
        let steps = steps(&room, "turn = true", seed).unwrap();
        let (world, painted) = (Map::read(steps.json()).unwrap().world, painted(&steps));
        for (row, y) in world.to_string().lines().zip(0..) {
            for (glyph, x) in row.chars().zip(0..) {
                assert_eq!(
                    painted.get(&(x, y)).copied(),
                    (glyph != ' ').then_some(i32::from(glyph == '#'))
                );
            }
        }
        assert_eq!(steps.all("body").count(), 0, "its walls collide by themselves");
        assert_eq!(
            Vec::from_iter(steps.all("content").map(|it| items(it, "unused").len())),
            [3, 2, 3]
        );
    }
}

#[test]
fn a_tile_that_collides_is_not_left_in_a_door() {
    let steps = steps(
        &scene(BOX, &[("Ground", ".", false), ("Stone", "#+", true), ("Bars", "+", true)]),
        "",
        0,
    )
    .unwrap();
    let (world, painted) = (Map::read(steps.json()).unwrap().world, painted(&steps));
    let doors = Vec::from_iter(world.passages().iter().flat_map(|it| &it.tiles));
    assert!(!doors.is_empty() && doors.iter().all(|at| painted[&(at.x, at.y)] == 0));
}

#[test]
fn a_fault_is_named_by_the_scenes_own_cell() {
    let mut room = scene(BOX, &[("Ground", ".", false), ("Stone", "#+", true)]);
    let marker = json!({
        "class": "marker", "path": "Key", "cells": [[-3, 11]], "kind": "key", "walkable": false, "properties": {},
    });
    room["nodes"].as_array_mut().unwrap().push(marker);
    assert_eq!(
        steps(&room, "", 0).err().unwrap(),
        "rooms/box.tscn: cell (-3, 11): `Key`: it is not on floor"
    );
}
