//! What holds for all formats alike.

use byow::{Action, Game, Grid, Piece, Size, SolveOptions, Tile, Verdict, World, WorldBuilder};
use byow_formats::{Format, Map, Save, WriteError};

use crate::samples::{error, read, text_of};

const READ_BACK: [Format; 5] = [Format::Text, Format::Grid, Format::Json, Format::Tmx, Format::Tmj];

#[test]
fn every_tile_and_piece_reads_back() {
    let row: String =
        Piece::all().map(Piece::glyph).chain(Tile::ALL.iter().map(|tile| tile.glyph())).collect();
    let map = Map::new(World::from_rows(&[row]).unwrap());
    for &format in Format::ALL {
        let file = map.write(format).unwrap();
        if READ_BACK.contains(&format) {
            assert_eq!(read(file).world, map.world);
        } else {
            assert!(error(file).contains("a map is read from"), "{format:?}");
        }
    }
}

#[test]
fn an_expeditions_floor_keeps_its_par_and_can_be_saved_as_a_map() {
    let mut floors = 0;
    for seed in 0..12 {
        let mut game = Game::from_code(&format!("E{seed}S")).unwrap();
        game.submit(Action::Choose(1)).unwrap();
        let Some(floor) = game.floor() else { continue };
        let mut map = Map::new(floor.world().clone());
        map.rest = Some(floor.rest());
        for format in READ_BACK {
            let again = read(map.write(format).unwrap());
            let rest = if format == Format::Grid { floor.rest() } else { again.chase_rest() };
            if ![Format::Text, Format::Grid].contains(&format) {
                assert_eq!(again.rest, map.rest);
            }
            let findings = again.world.check(rest, SolveOptions::default());
            let Some(Verdict::Winnable(line)) = findings.verdict else { panic!("{floor}") };
            assert_eq!((findings.faults, Some(line.turns())), (0, game.par()));
        }
        let on_map = Game::on_map(map.world, floor.rest()).unwrap();
        let save: Save = Save::of(&on_map).to_string().parse().unwrap();
        assert_eq!(save.restore().unwrap().check(), on_map.check());
        floors += 1;
    }
    assert!(floors > 5);
}

#[test]
fn a_makers_own_seed_property_is_no_error() {
    let mut map = read("#@.+");
    map.seed = Some(12345.into());
    for format in [Format::Json, Format::Tmx, Format::Tmj] {
        let again = read(text_of(&map, format).replace("12345", "forest-3"));
        assert_eq!((&again.world, again.seed, again.warnings().len()), (&map.world, None, 1));
    }
}

#[test]
fn a_format_is_found_by_its_name_and_its_extensions() {
    for &format in Format::ALL {
        assert_eq!(Format::named(format.name()), Some(format));
        for extension in format.extensions() {
            let path = format!("a.b/c.{}", extension.to_uppercase());
            assert_eq!(Format::of_path(path.as_ref()), Some(format));
        }
    }
    assert_eq!((Format::named("txt"), Format::of_path("png".as_ref())), (None, None));
}

#[test]
fn a_tiled_map_that_cannot_fit_is_refused_unwritten_and_the_estimate_is_never_too_high() {
    let walls = WorldBuilder::new(Grid::new(Size::new(8192, 5500), Tile::Wall)).unwrap().build();
    for format in [Format::Tmx, Format::Tmj] {
        assert_eq!(format.check_size(Size::new(8192, 8192), None), Err(WriteError::FileTooLarge));
        assert_eq!(format.check_size(walls.size(), None), Ok(()));
        assert_eq!(Map::new(walls.clone()).write(format), Err(WriteError::FileTooLarge));

        // The estimate takes a room or a hallway to be at least 140 bytes.
        let dot = byow::Room { x: 0, y: 0, width: 1, height: 1 };
        let bytes = |rooms, hallways| {
            let hallways = vec![byow::Hallway::new(0, 0, [byow::Point::new(0, 0); 3]); hallways];
            let world = read(".").world.with_rooms(vec![dot; rooms], hallways).unwrap();
            Map::new(world).write(format).unwrap().len()
        };
        assert!(bytes(2, 0).min(bytes(1, 1)) - bytes(1, 0) >= 140);
    }
}
