//! Each storey of a level as a map of its own.

use byow::{Point, SolveOptions, Tile, World};
use byow_formats::{Format, LevelError};
use serde_json::json;

use crate::{
    samples::{json_of, read, text_of},
    varied_plans::source,
};

const TOWER: &str = r#"version = 2
start = "a"
goal = "f"
spawn = "guards"
links = [{ rooms = ["a", "b", "c", "d", "e"] }, { rooms = ["e", "f"], lock = "red" }, { rooms = ["a", "g"] }]
rooms = { c.level = 2, e.level = 3, g = { level = 2, keys = ["red"] } }"#;

fn counts(world: &World) -> [usize; 4] {
    let tiles = world.tiles().cells().iter().filter(|&&it| it != Tile::Nothing).count();
    [tiles, world.rooms().len(), world.pieces().len(), world.markers().len()]
}

#[test]
fn together_they_have_all_of_the_level_and_each_reads_back() {
    for seed in 0..10 {
        let level = source(TOWER).level(seed.into()).unwrap();
        assert_eq!(level.storeys(), [1, 2, 3]);
        let storeys = [1, 2, 3].map(|it| level.storey(it).unwrap());
        let sum = |which: usize| storeys.iter().map(|it| counts(it.world())[which]).sum::<usize>();
        assert_eq!([0, 1, 2, 3].map(sum), counts(level.world()));
        for storey in &storeys {
            let world = storey.world();
            assert_eq!(&read(text_of(storey.map(), Format::Json)).world, world);
            let is_used =
                |x| (0..world.size().height).any(|y| world.tile(Point::new(x, y)) != Tile::Nothing);
            assert!(is_used(0) && is_used(world.size().width - 1), "{world}");
        }
    }
}

#[test]
fn stairs_say_where_they_lead_and_a_storey_has_no_verdict() {
    let level = source(TOWER).level(1.into()).unwrap();
    let [first, second, third] = [1, 2, 3]
        .map(|it| json_of(level.storey(it).unwrap().map(), Format::Json)["properties"].clone());
    assert_eq!(json!([first["storey"], third["storey"]]), json!([1, 3]));
    let stairs = second.as_object().unwrap().iter().filter(|it| it.0.starts_with("stairs-"));
    let stairs = Vec::from_iter(stairs);
    assert_eq!(stairs.len(), 3);
    for (name, to) in stairs {
        assert_eq!(if to == 1 { &first } else { &third }[name], 2);
    }
    assert!(matches!(level.storey(4), Err(LevelError::NoStorey(_))));
    assert!(matches!(
        level.storey(1).unwrap().prove(SolveOptions::default()),
        Err(LevelError::OneStorey)
    ));
}
