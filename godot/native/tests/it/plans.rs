use std::collections::{BTreeMap, BTreeSet};

use byow_formats::{Format, Map, PlanFile, STARTER, WriteOptions, addon::Variant};

use crate::{Folder, Steps, field, items};

fn starter() -> Folder {
    STARTER.iter().fold(Folder::default(), |folder, (path, bytes)| folder.with(path, bytes))
}

fn rows(steps: &Steps) -> Vec<Vec<u8>> {
    Map::read(steps.json()).unwrap().world.to_string().lines().map(Vec::from).collect()
}

#[test]
fn the_level_is_that_of_the_one_way_in_up_to_the_last_seed() {
    let (folder, mut file) = (starter(), PlanFile::read(STARTER[0].1).unwrap());
    for (name, bytes) in STARTER.iter().filter(|it| it.0.ends_with(".tmx")) {
        let open = |link: &str| {
            folder
                .0
                .get(&format!("rooms/{link}"))
                .cloned()
                .ok_or(std::io::ErrorKind::NotFound.into())
        };
        file.add_linked_template(&name["rooms/".len()..], bytes, open).unwrap();
    }
    for seed in [7, i64::MAX as u64] {
        let level = file.source(None).unwrap().level(seed.to_string().parse().unwrap()).unwrap();
        let json = level.export(Format::Json, &WriteOptions::default()).unwrap();
        assert!(folder.steps("dungeon.toml", seed).unwrap().json() == json);
    }
}

#[test]
fn a_folder_may_be_given_as_one_of_godots_own_paths() {
    let plan = String::from_utf8_lossy(STARTER[0].1).replace("\"rooms\" #", "'res://art/rooms' #");
    let moved = |folder: Folder, (path, bytes): &(&str, &[u8])| {
        folder.with(&format!("res://art/{path}"), bytes)
    };
    let steps = STARTER
        .iter()
        .fold(Folder::default().with("plan.toml", plan), moved)
        .steps("plan.toml", 7)
        .unwrap();
    assert!(steps.json() == starter().steps("dungeon.toml", 7).unwrap().json());
    let paths = Vec::from_iter(steps.all("texture").map(|it| field(it, "path").to_string()));
    assert!(paths.contains(&"\"res://art/rooms/tiles.png\"".into()), "{paths:?}");
}

#[test]
fn bodies_cover_each_wall_and_pit_once_and_no_floor() {
    for seed in 0..5 {
        let steps = starter().steps("dungeon.toml", seed).unwrap();
        let mut covered = BTreeMap::new();
        for step in steps.all("body") {
            for area in items(step, "areas") {
                let &Variant::Rect2i([x, y, width, height]) = area else { panic!() };
                for at in (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y))) {
                    let glyph =
                        if *field(step, "is_pit") == Variant::Bool(true) { b'^' } else { b'#' };
                    assert_eq!(covered.insert(at, glyph), None);
                }
            }
        }
        for (row, y) in rows(&steps).iter().zip(0..) {
            for (glyph, x) in row.iter().zip(0..).filter(|it| *it.0 != b' ') {
                assert_eq!(covered.get(&(x, y)), Some(glyph).filter(|it| b"#^".contains(it)));
            }
        }
    }
}

/// Godot joins polygons only by edges that have both ends in common.
#[test]
fn the_mesh_is_one_piece_that_keeps_its_margin_from_walls() {
    let plan = "version = 2\nstart = 'a'\ngoal = 'b'\nrooms.c.keys = ['red']\n\
                links = [{ rooms = ['a', 'c', 'd', 'e', 'a'] }, { rooms = ['d', 'b'], lock = 'red' }]";
    let room = "#########\n#.......#\n#..#....#\n#....^^.#\n#.......#\n#########";
    let folder = Folder::default()
        .with("plan.toml", format!("templates = 'rooms'\n{plan}"))
        .with("rooms/a.txt", room);
    for seed in 0..10 {
        let steps = folder.steps("plan.toml", seed).unwrap();
        let (rows, mut by_edge, mut count) = (rows(&steps), BTreeMap::<_, Vec<usize>>::new(), 0);
        for polygon in steps.all("region").flat_map(|it| items(it, "polygons")) {
            let Variant::PackedVector2Array(corners) = polygon else { panic!() };
            let corners = Vec::from_iter(corners.iter().map(|it| it.map(|it| it as usize)));
            for (&[x, y], &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                by_edge.entry(BTreeSet::from([[x, y], next])).or_default().push(count);
                for (x, y) in [(x - 4, y - 4), (x + 3, y - 4), (x - 4, y + 3), (x + 3, y + 3)] {
                    assert!(!b"#^ ".contains(&rows[y / 16][x / 16]), "seed {seed}");
                }
            }
            count += 1;
        }
        let mut reached = BTreeSet::from([0]);
        while let Some(sides) = by_edge
            .values()
            .find(|it| it.len() == 2 && reached.contains(&it[0]) != reached.contains(&it[1]))
        {
            reached.extend(sides);
        }
        assert_eq!(reached.len(), count, "seed {seed}");
        assert!(by_edge.values().all(|it| it.len() <= 2));
    }
}

#[test]
fn a_fault_names_its_file_and_its_place() {
    let plan = "start = 'a'\ngoal = 'b'\ntemplates = 'rooms'\nlinks = [{ rooms = ['a', 'b'] }]";
    let error = |folder: Folder| folder.steps("plan.toml", 0).err().unwrap();
    assert_eq!(error(Folder::default()), "plan.toml: it is missing");
    assert!(
        error(Folder::default().with("plan.toml", "start = "))
            .starts_with("plan.toml: line 1, column 9: ")
    );
    let folder = Folder::default().with("plan.toml", plan).with("rooms/a.txt", "####\n#.&#\n####");
    assert!(error(folder).starts_with("rooms/a.txt: line 2, column 3: "));
}
