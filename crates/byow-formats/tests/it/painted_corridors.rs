//! Corridors are painted to match the rooms.

use std::collections::BTreeSet;

use byow::{Direction, Point, Seed, Tile, World, plan::Thickness};
use byow_formats::{Level, PlanFile, STARTER, Source};
use serde_json::{Value, json};

use crate::{
    painted::*,
    samples::{assert_has, push},
};

/// A loop, so that corridors bend.
const LOOP: &str = "version = 2\nwidth = 2\nlinks = [{ rooms = ['a', 'b', 'c', 'd', 'e', 'a'] }]";
/// Every corner of a wall, inner and outer.
pub const CROSS: [&str; 10] = [
    "   ####   ",
    "   #..#   ",
    "   #..#   ",
    "####..####",
    "#........#",
    "#........#",
    "####..####",
    "   #..#   ",
    "   #..#   ",
    "   ####   ",
];

fn is_floor(world: &World) -> impl Fn(Point) -> bool + Copy {
    move |at| world.tile(at).is_walkable()
}

/// The level is what its maker would get by drawing all of it with the rooms' brush.
fn assert_autotiled(level: &Level) {
    let (file, world) = (Exported::of(level), level.world());
    assert_eq!(level.art_warning(), None);
    for (at, &tile) in world.tiles().iter() {
        let wanted = match tile {
            Tile::Nothing => [0, 0],
            Tile::Wall => [0, autotile(is_floor(world), at)],
            _ => [FLOOR, 0],
        };
        assert_eq!(
            ["Ground", "Walls"].map(|layer| file.tile(layer, at)),
            wanted,
            "{at:?}\n{world}"
        );
    }
}

fn with_sample(fields: &str, rooms: &[(&str, &Value)], sample: &Value) -> Source {
    let mut file = plan(fields, "", rooms).unwrap();
    assert_has(file.source(None).unwrap_err(), "the file of its corridors was not given");
    file.set_corridors(sample.to_string().as_bytes(), open).unwrap();
    file.source(None).unwrap()
}

#[test]
fn corridors_and_doors_get_the_tiles_that_the_rooms_have_for_their_shapes() {
    let mut cross = autotiled(&CROSS);
    // A rug is not learned.
    let size = size_of(&CROSS);
    push(
        &mut cross["layers"],
        tile_layer("Rugs", size, |at| u32::from(at == Point::new(4, 4)) * RUG),
    );
    let source =
        source(LOOP, "layer:Rugs=ignore", &[("cross", &cross), ("cell", &autotiled(&CELL))]);
    for level in levels(&source, 10) {
        assert_autotiled(&level);
        let file = Exported::of(&level);
        let rugs = level.world().size().points().filter(|&at| file.tile("Rugs", at) != 0).count();
        assert_eq!(
            rugs,
            (0..5).filter(|&id| level.world().room_role(id).unwrap().template == "cross").count()
        );
    }
}

#[test]
fn an_exit_that_was_drawn_open_is_sealed_if_it_is_not_used() {
    let rows = ["   #..#   ", "####..####", "#........#", "#........#", "####..####", "   #..#   "];
    let open = room(&rows, |at| {
        autotile(|it| glyph(&rows, Point::new(it.x, it.y.clamp(0, 5))) == b'.', at)
    });
    let fields = "version = 2\n[template]\ncross = { weight = 0 }";
    levels(&source(fields, "", &[("open", &open), ("cross", &autotiled(&CROSS))]), 5)
        .for_each(|it| assert_autotiled(&it));
}

#[test]
fn a_shape_that_the_art_lacks_is_named_unless_all_its_walls_look_alike() {
    let level = |room| source("version = 2", "", &[("cell", &room)]).level(Seed::from(1)).unwrap();
    let warning = level(autotiled(&CELL)).art_warning().unwrap();
    assert_has(
        &warning,
        "the art lacks some shapes, which get the nearest tiles: a wall with floor ",
    );
    assert_has(&warning, " and below (");
    assert_eq!(level(room(&CELL, |_| WALL)).art_warning(), None);
}

#[test]
fn a_sample_takes_the_place_of_the_rooms_even_of_those_that_are_only_text() {
    let (fields, sample) = (format!("{LOOP}\ncorridors = 'rooms/sample.tmj'"), autotiled(&CROSS));
    let source = with_sample(&fields, &[("cell", &autotiled(&CELL)), ("sample", &sample)], &sample);
    for level in levels(&source, 5) {
        assert_autotiled(&level);
        assert!((0..5).all(|id| level.world().room_role(id).unwrap().template == "cell"));
    }
    let named = format!("{fields}\nrooms.a.template = 'sample'");
    let mut file = plan(&named, "", &[("cell", &autotiled(&CELL)), ("sample", &sample)]).unwrap();
    file.set_corridors(sample.to_string().as_bytes(), open).unwrap();
    assert_has(file.planner().unwrap_err(), "`sample` is not a template: it is the sample of");
    let mut file = plan(&fields, "", &[]).unwrap();
    file.add_template("cell.txt", CELL.join("\n").as_bytes()).unwrap();
    file.set_corridors(sample.to_string().as_bytes(), open).unwrap();
    levels(&file.source(None).unwrap(), 5).for_each(|it| assert_autotiled(&it));
}

#[test]
fn a_terrain_set_paints_corridors_in_the_rooms_own_layers_and_tileset() {
    let marks = |sides: u32| {
        Vec::from_iter((0..8).map(|bit| if bit % 2 == 0 { sides >> (bit / 2) & 1 } else { 0 }))
    };
    let tiles = Vec::from_iter(
        (0..16).map(|sides| json!({ "tileid": SHAPED - 1 + sides, "wangid": marks(sides) })),
    );
    let mut set = stone(1);
    set["wangsets"] = json!([{ "name": "set", "type": "edge", "colors": [{ "name": "wall" }], "wangtiles": tiles }]);
    set["tiles"] = json!([{ "id": FLOOR - 1, "type": "floor" }]);
    let joined = |is_wall: &dyn Fn(Point) -> bool, at: Point| {
        let [up, left, down, right] = at.neighbours().map(is_wall).map(u32::from);
        SHAPED + up + 2 * right + 4 * down + 8 * left
    };
    let cell = room(&CELL, |at| joined(&|it| glyph(&CELL, it) == b'#', at));
    let with_terrain = |room| {
        with_sample(&format!("{LOOP}\ncorridors = 'art/stone.tsj'"), &[("cell", room)], &set)
    };
    let tall = room(&[&CELL[..1], &CELL].concat(), |at| if at.y == 1 { RUG } else { WALL });
    let [source, too_low] = [&cell, &tall].map(with_terrain);
    let warning = |source| levels(source, 1).next().unwrap().art_warning();
    assert_has(warning(&too_low).unwrap(), "a terrain set lacks the tall walls");
    assert_eq!(warning(&source), None);
    for level in levels(&source, 5) {
        let (file, world) = (Exported::of(&level), level.world());
        assert_eq!(
            (file.0["tilesets"].as_array().unwrap().len(), &file.names()[..3]),
            (2, &["Ground", "Walls", "tiles"][..])
        );
        let outside = |at: &Point| world.rooms().iter().all(|room| !room.contains(*at));
        for at in world.size().points().filter(outside).filter(|&at| world.tile(at) == Tile::Wall) {
            assert_eq!(
                file.tile("Walls", at),
                joined(&|it| world.tile(it) == Tile::Wall, at),
                "{at:?}\n{world}"
            );
        }
        assert!(
            world
                .passages()
                .iter()
                .flat_map(|it| &it.tiles)
                .all(|&at| (file.tile("Ground", at), file.tile("Walls", at)) == (FLOOR, 0))
        );
    }
}

#[test]
fn a_file_that_corridors_cannot_be_painted_from_is_refused_with_the_cause() {
    let refusal = |fields: &str, bytes: &[u8]| {
        plan(&format!("version = 2\n{fields}"), "", &[])?.set_corridors(bytes, open)
    };
    let map = autotiled(&CELL).to_string();
    for (fields, bytes, cause) in [
        ("corridors = 'walls.png'", &b"\x89PNG"[..], "this is a picture"),
        ("terrain = 'wall'", b"", "`terrain` needs a tileset in `corridors`"),
        (
            "corridors = 'a.tmj'\nterrain = 'wall'",
            map.as_bytes(),
            "`terrain` is only for a tileset",
        ),
        ("corridors = 'a.txt'", b"###\n#.#\n###", "painted floor, and this has none"),
    ] {
        assert_has(refusal(fields, bytes).unwrap_err(), cause);
    }
}

#[test]
fn furniture_that_counts_as_wall_is_not_taken_for_the_shape_of_a_wall() {
    let rows = ["########", "#......#", "#......#", "#......#", "#......#", "########"];
    let mut hall = autotiled(&rows);
    push(
        &mut hall["layers"],
        tile_layer("Tables", size_of(&rows), |at| {
            u32::from(at.y < 3 && (3..5).contains(&at.x) && at.y > 0) * RUG
        }),
    );
    let fields = "version = 2\nwidth = 2\n[template]\ncross = { weight = 0 }";
    let source =
        source(fields, "layer:Tables=wall", &[("hall", &hall), ("cross", &autotiled(&CROSS))]);
    for level in levels(&source, 5) {
        let (file, world) = (Exported::of(&level), level.world());
        let looks_open = |at| {
            world.tile(at).is_walkable()
                || world.size().contains(at) && file.tile("Tables", at) != 0
        };
        for at in
            world.size().points().filter(|&at| world.tile(at) == Tile::Wall && !looks_open(at))
        {
            assert_eq!(
                (file.tile("Ground", at), file.tile("Walls", at)),
                (0, autotile(looks_open, at)),
                "{at:?}\n{world}"
            );
        }
    }
}

#[test]
fn thickness_is_that_of_the_walls_and_not_of_the_rock_behind_them() {
    let thickness = |margin: i32, rock: u32| {
        let size = byow::Size::new(12 + 2 * margin, 14 + 2 * margin);
        let inside = |at: Point| at.minus(Point::new(margin + 1, margin + 3));
        let is_floor = |at| byow::Size::new(10, 10).contains(inside(at));
        let wall = |at: Point| match inside(at) {
            _ if is_floor(at) => 0,
            Point { x: -1..=10, y: y @ -3..=-1 } => SHAPED + y.unsigned_abs(),
            Point { x: x @ -1..=10, y: 0..=10 } => {
                SHAPED + 10 + (x + 1).unsigned_abs().min(1) + u32::from(x == 10)
            }
            _ => rock,
        };
        let mut room = room(&CELL, |_| WALL);
        (room["width"], room["height"]) = (size.width.into(), size.height.into());
        room["layers"] = json!([
            tile_layer("Ground", size, |at| u32::from(is_floor(at)) * FLOOR),
            tile_layer("Walls", size, wall)
        ]);
        plan("version = 2", "", &[("room", &room)]).unwrap().plan().unwrap().thickness
    };
    for (margin, rock) in [(0, 0), (2, 0), (1, WALL), (6, WALL)] {
        assert_eq!(
            thickness(margin, rock),
            Some(Thickness { top: 3, side: 1, bottom: 1 }),
            "{margin}"
        );
    }
}

#[test]
fn walls_with_a_lawn_round_them_are_measured_and_their_tops_lie_over_the_floor_behind() {
    let [lawn, rock, inside] = ["................", "###############.", "#.............#."];
    let rows = [&[lawn; 2][..], &[rock; 6], &[inside, inside, rock].repeat(2), &[lawn; 2]].concat();
    let [over_face, over_floor, over_rock] = [0, 1, 2].map(|it| SHAPED + it);
    let is_wall = |at: Point, down| glyph(&rows, at.plus(Point::new(0, down))) == b'#';
    let top = |at| match [0, 1, 2].map(|down| is_wall(at, down)) {
        [_, false, _] => 0,
        [_, _, false] => over_face,
        [false, ..] => over_floor,
        _ => over_rock,
    };
    let mut keep = room(&rows, |_| WALL);
    push(&mut keep["layers"], tile_layer("Tops", size_of(&rows), top));
    let (legend, rooms) = ("layer:Tops=ignore", [("keep", &keep)]);
    assert_eq!(
        plan("version = 2", legend, &rooms).unwrap().plan().unwrap().thickness.unwrap().top,
        2
    );
    for level in levels(&source("version = 2", legend, &rooms), 3) {
        let (file, world) = (Exported::of(&level), level.world());
        let is_open =
            |at: Point, [x, y]: [i32; 2]| world.tile(at.plus(Point::new(x, y))).is_walkable();
        let is_behind_an_outer_wall = |&at: &Point| {
            (-1..=1).all(|x| is_open(at, [x, -1]) && is_open(at, [x, 0]) && !is_open(at, [x, 1]))
                && world.tile(at.plus(Point::new(0, 2))) == Tile::Nothing
        };
        let cells = world.size().points().filter(is_behind_an_outer_wall);
        assert_eq!(BTreeSet::from_iter(cells.map(|at| file.tile("Tops", at))), [over_floor].into());
    }
}

#[test]
fn scenery_that_runs_to_a_rooms_edge_is_walled_off_from_the_next_room() {
    let rows = ["#########", ".........", "#########", "#########", "#######..", "#########"];
    let is_floor = |it: Point| glyph(&rows, Point::new(it.x.clamp(0, 8), it.y)) == b'.';
    let cell = room(&rows, |at| autotile(is_floor, at));
    let fields = "version = 2\n[template]\ncross = { weight = 0 }";
    let source = source(fields, "", &[("cell", &cell), ("cross", &autotiled(&CROSS))]);
    let mut in_other_rooms = 0;
    for level in levels(&source, 5) {
        let (file, world) = (Exported::of(&level), level.world());
        let origins = [0, 1, 2].map(|id| world.room_role(id).unwrap().placement.unwrap().origin);
        let beyond = origins.map(|origin| origin.plus(Point::new(9, 4)));
        for at in beyond.into_iter().filter(|&at| world.size().contains(at)) {
            let wall = autotile(|it| it == at.step(Direction::Left), at);
            assert_eq!(file.tile("Walls", at), wall, "{world}");
            in_other_rooms += origins.iter().filter(|origin| origin.x == at.x).count();
        }
    }
    assert!(in_other_rooms > 0);
}

#[test]
fn the_layers_that_one_of_ldtks_is_stacked_in_are_learned_as_one() {
    let layer = |name, own| {
        let is_its = |at: Point| glyph(&CROSS, at) == b'#' && (at.x + at.y) % 3 == own;
        tile_layer(name, size_of(&CROSS), |at| u32::from(is_its(at)) * WALL)
    };
    let mut cross = autotiled(&CROSS);
    cross["layers"][1] = layer("Walls", 0);
    let above = [layer("Walls 2", 1), layer("Walls 3", 2)];
    push(&mut cross["layers"], json!({ "type": "group", "name": "Walls", "layers": above }));
    for level in levels(&source(LOOP, "", &[("cross", &cross)]), 5) {
        let layers = &Exported::of(&level).0["layers"];
        let pile = [&layers[1], &layers[2]["layers"][0], &layers[2]["layers"][1]];
        for (index, &tile) in level.world().tiles().cells().iter().enumerate() {
            let painted = pile.iter().filter(|layer| layer["data"][index] != 0).count();
            assert_eq!(painted, usize::from(tile == Tile::Wall), "{index}\n{}", level.world());
        }
    }
}

#[test]
fn the_starters_levels_have_no_seam_and_no_warning() {
    let file = |path: &str| STARTER.iter().find(|it| it.0 == path).map(|it| it.1.to_vec());
    let mut plan = PlanFile::read(&file("dungeon.toml").unwrap()).unwrap();
    for (name, bytes) in
        STARTER.iter().filter_map(|(path, bytes)| Some((path.strip_prefix("rooms/")?, bytes)))
    {
        if PlanFile::is_template(name) {
            let open = |link: &str| {
                file(&format!("rooms/{link}")).ok_or(std::io::ErrorKind::NotFound.into())
            };
            plan.add_linked_template(name, bytes, open).unwrap();
        }
    }
    let source = plan.source(None).unwrap();
    assert_eq!(source.warnings(), [""; 0]);
    for level in levels(&source, 8) {
        let (file, world) = (Exported::of(&level), level.world());
        assert_eq!(level.art_warning(), None);
        let [floor, walls] =
            ["floor", "walls"].map(|name| file.layer(name)["data"].as_array().unwrap());
        let is_open = |at| !matches!(world.tile(at), Tile::Wall | Tile::Nothing);
        let mut used = BTreeSet::new();
        for (index, at) in world.size().points().enumerate() {
            let is_walled = (-1..=3).any(|y| (-1..=1).any(|x| is_open(at.plus(Point::new(x, y)))));
            assert_eq!(walls[index] != 0, is_walled && !is_open(at), "{at:?}");
            assert!(!is_open(at) || floor[index] != 0, "{at:?}");
            used.insert(walls[index].as_u64());
        }
        assert!(used.len() > 12);
    }
}
