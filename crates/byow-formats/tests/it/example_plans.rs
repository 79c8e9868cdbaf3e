//! The plans that come with byow.

use std::{collections::BTreeSet, fs, ops::ControlFlow::Continue, path::Path};

use byow::{Piece, Tile, World};
use byow_formats::{PlanFile, Source};

pub fn example(name: &str) -> Source {
    let plans = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../plans");
    let mut file = PlanFile::read(&fs::read(plans.join(format!("{name}.toml"))).unwrap()).unwrap();
    let folders = file.inner_folders().into_iter().filter(|_| file.templates_folder().is_some());
    for folder in Vec::from_iter(folders.map(String::from)) {
        for entry in fs::read_dir(plans.join(name).join(&folder)).unwrap().map(Result::unwrap) {
            let path = format!("{folder}/{}", entry.file_name().display());
            file.add_template(&path, &fs::read(entry.path()).unwrap()).unwrap();
        }
    }
    let source = file.source(None).unwrap();
    assert_eq!(source.warnings(), [""; 0]);
    source
}

/// Something that was put there for this level, unlike furniture.
fn holds_something(level: &World, id: usize) -> bool {
    let is_here = |at| level.room_at(at) == Some(id);
    let furniture = ["table", "barrel", "statue", "brazier", "coffin", "bookcase"];
    level.pieces().iter().any(|&(at, piece)| is_here(at) && piece != Piece::Gold)
        || level.markers().iter().any(|it| is_here(it.at) && !furniture.contains(&&*it.kind))
        || level
            .tiles()
            .iter()
            .any(|(at, &tile)| tile == Tile::Door && level.rooms()[id].contains(at))
}

#[test]
fn twelve_seeds_have_twelve_graphs_and_every_dead_end_holds_something() {
    for (name, floor) in [("temple", 1), ("gauntlet", 1), ("gauntlet", 5), ("barrow", 1)] {
        let source = example(name).on_floor(floor).unwrap();
        assert_eq!(source.survey(12, &mut |_| Continue(())).unwrap().graphs, 12, "{name}");
        for seed in 0..12 {
            let level = source.level(seed.into()).unwrap();
            let level = level.world();
            for id in 0..level.rooms().len() {
                let ways = level.passages().iter().filter(|it| it.rooms.contains(&id)).count();
                assert!(ways > 1 || holds_something(level, id), "{name} {seed}, room {id}");
            }
        }
    }
}

#[test]
fn each_room_of_a_barrow_has_a_name_and_a_line_of_its_own() {
    let barrow = example("barrow");
    let mut titles = BTreeSet::new();
    for seed in 0..12 {
        let level = barrow.level(seed.into()).unwrap();
        let (world, rooms) = (level.world(), level.world().rooms().len());
        for property in ["name", "description"] {
            let text = |id| world.room_properties(id)[property].as_text().unwrap();
            let texts = BTreeSet::from_iter((0..rooms).map(text));
            assert!(texts.len() == rooms && !texts.iter().any(|it| it.contains('{')), "{texts:?}");
        }
        // One flight of steps, three tiles by two, in the first room.
        let steps = Vec::from_iter(world.markers_of("entrance").map(|it| world.room_at(it.at)));
        assert_eq!(steps, [Some(0); 6]);
        titles.insert(level.map().title().unwrap().to_string());
    }
    // Each seed draws by itself, and 5 and 9 draw the same.
    assert_eq!(titles.len(), 11, "{titles:?}");
}
