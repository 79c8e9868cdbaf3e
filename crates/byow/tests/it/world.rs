//! Building and editing worlds, and what can be asked of their rooms.

use byow::{world::WorldError, *};

fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

#[test]
fn every_tile_and_piece_has_a_glyph_of_its_own() {
    let row: String =
        Tile::ALL.iter().map(|tile| tile.glyph()).chain(Piece::all().map(Piece::glyph)).collect();
    let world = World::from_rows(&[&row]).unwrap();
    assert_eq!(&world.tiles().cells()[..Tile::ALL.len()], Tile::ALL);
    assert!(world.pieces().iter().map(|&(_, piece)| piece).eq(Piece::all()));
    // New tiles come last, just before the pieces.
    let (tiles, pieces) = row.split_at(Tile::ALL.len());
    assert!(tiles.starts_with(" #.+^&n(u)"), "{tiles}");
    assert!(pieces.starts_with("@k*$%PASMBHW") && pieces.ends_with("9!><"), "{pieces}");
}

#[test]
fn a_door_is_hung_and_a_piece_moved_with_the_rest_kept() {
    let before = Blueprint::new(&Options::default()).unwrap().generate(Seed::from(1));
    let (door, start) = (before.doorways()[0].at, before.avatar().unwrap());
    let mut builder = before.clone().into_builder();
    builder.set_tile(door, Tile::Door).unwrap();
    let avatar = builder.remove_piece(start).unwrap();
    builder.place(before.rooms()[0].centre(), avatar).unwrap();
    builder.set_room_property(2, "name", "crypt").unwrap();
    let after = builder.build();
    assert_eq!((after.tile(door), after.avatar()), (Tile::Door, Some(before.rooms()[0].centre())));
    assert_eq!((after.rooms(), after.hallways()), (before.rooms(), before.hallways()));
    assert_eq!(after.room_properties(2)["name"].as_text(), Some("crypt"));
    assert!(after.room_properties(1).is_empty());
    let replanned = after.with_rooms(before.rooms().to_vec(), Vec::new()).unwrap();
    assert!(replanned.room_properties(2).is_empty());
}

#[test]
fn a_bad_edit_is_refused_and_changes_nothing() {
    use WorldError::*;
    let world = World::from_rows(&["@.#k"]).unwrap();
    let mut builder = world.clone().into_builder();
    let endless = Marker::new("trap", at(1, 0)).with("odds", f64::NAN);
    for (result, error) in [
        (builder.set_tile(at(4, 0), Tile::Wall), Outside(at(4, 0))),
        (builder.set_tile(at(0, 0), Tile::Pit), NotOnFloor(at(0, 0))),
        (builder.set_tile(at(3, 0), Tile::Wall), NotOnFloor(at(3, 0))),
        (builder.place(at(0, -1), Piece::Gold), Outside(at(0, -1))),
        (builder.place(at(2, 0), Piece::Gold), NotOnFloor(at(2, 0))),
        (builder.place(at(0, 0), Piece::Gold), Occupied(at(0, 0))),
        (builder.place(at(1, 0), Piece::Teleporter(10)), BadTeleporter(at(1, 0))),
        (builder.add_room(Room { x: 1, y: 0, width: i32::MAX, height: 1 }).map(drop), BadRoom(0)),
        (builder.add_hallway(Hallway::new(0, 0, [at(0, 0); 3])), BadHallway(0)),
        (builder.set_room_property(0, "depth", 1), NoSuchRoom(0)),
        (builder.add_marker(Marker::new("stairs", at(0, 1))), Outside(at(0, 1))),
        (builder.add_marker(endless), NotFinite("odds".into())),
    ] {
        assert_eq!(result, Err(error));
    }
    assert_eq!(builder.build(), world);
    let start = |width| WorldBuilder::new(Grid::new(Size::new(width, 1), Tile::Floor)).err();
    assert_eq!([-1, 0, 8192, 8193].map(start), [Some(Empty), Some(Empty), None, Some(TooLarge)]);
}

#[test]
fn markers_stop_at_their_limit_and_change_no_game() {
    let world = World::from_rows(&["@.+"]).unwrap();
    let mut builder = world.clone().into_builder();
    let mut add = || builder.add_marker(Marker::new("lava", at(1, 0)));
    (0..World::MAX_MARKERS).for_each(|_| add().unwrap());
    assert_eq!(add(), Err(WorldError::TooManyMarkers));
    let check = |world: &World| Game::on_map(world.clone(), 0).unwrap().check();
    assert_eq!(check(builder.world()), check(&world));
    builder.retain_markers(|marker| marker.kind != "lava");
    assert_eq!(builder.build(), world);
}

#[test]
fn a_tile_within_two_rooms_belongs_to_the_smaller_and_a_doorway_to_none() {
    let rows = ["#########", "#.......#", "#.##.##.#", "#.#...#.#", "#.#####.#", "#########"];
    let rooms =
        vec![Room { x: 0, y: 0, width: 9, height: 6 }, Room { x: 2, y: 2, width: 5, height: 3 }];
    let world = World::from_rows(&rows).unwrap().with_rooms(rooms, Vec::new()).unwrap();
    assert_eq!(
        [at(1, 1), at(4, 3), at(0, 0)].map(|at| world.room_at(at)),
        [Some(0), Some(1), None]
    );
    assert!(world.room_floor(1).eq([at(3, 3), at(4, 3), at(5, 3)]));
    assert_eq!(world.room_floor(2).count(), 0);

    let split = Blueprint::new(&"generator=split".parse().unwrap()).unwrap().generate(1.into());
    assert!(split.doorways().iter().all(|doorway| split.room_at(doorway.at).is_none()));
}

#[test]
fn every_generators_rooms_share_out_their_floor() {
    for generator in Generator::ALL {
        let options = format!("generator={}", generator.name()).parse().unwrap();
        for seed in 0..30 {
            let world = Blueprint::new(&options).unwrap().generate(Seed::from(seed));
            for id in 0..world.rooms().len() {
                let is_its =
                    |&at: &Point| world.tile(at) == Tile::Floor && world.room_at(at) == Some(id);
                assert!(world.room_floor(id).eq(world.size().points().filter(is_its)));
                assert!(world.room_floor(id).next().is_some(), "{options} {seed} {id}");
            }
        }
    }
}

fn open_floor(side: i32) -> WorldBuilder {
    WorldBuilder::new(Grid::new(Size::new(side, side), Tile::Floor)).unwrap()
}

fn table(cells: impl IntoIterator<Item = Point>) -> Marker {
    let mut marker = Marker::new("table", at(0, 0));
    marker.outline.cells = cells.into_iter().collect();
    marker
}

#[test]
fn a_markers_outline_is_checked_and_put_in_order() {
    let mut builder = open_floor(200);
    let (mut turned, mut far) = (table([at(0, 0)]), table([at(0, 0)]));
    turned.outline.rotation = 360;
    far.outline.shape = world::Shape::Polyline(vec![at(i32::MIN, 0)]);
    for (marker, cause) in [
        (table([]), "must cover its own tile"),
        (table([at(1, 0)]), "must cover its own tile"),
        (table([at(0, 0), at(-1, 0)]), "(-1, 0) is outside"),
        (table([at(0, 0), at(128, 0)]), "limit of 128x128"),
        (table([at(0, 0), at(i32::MAX, i32::MIN)]), "limit of 128x128"),
        (turned, "0 to 359"),
        (far, "no point farther"),
    ] {
        let error = builder.add_marker(marker).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    builder.add_marker(table([at(0, 1), at(0, 0), at(0, 1)])).unwrap();
    assert_eq!(builder.world().markers(), [table([at(0, 0), at(0, 1)])]);
}

#[test]
fn markers_cover_a_limited_number_of_tiles_however_the_world_is_edited() {
    let (mut builder, largest) = (open_floor(128), table(Size::new(128, 128).points()));
    (0..61).for_each(|_| builder.add_marker(largest.clone()).unwrap());
    let mut builder = builder.build().into_builder();
    assert_eq!(builder.add_marker(largest.clone()), Err(WorldError::MarkersTooLarge));
    builder.retain_markers(|_| false);
    assert_eq!(builder.add_marker(largest), Ok(()));
}

#[test]
fn doors_and_placements_are_checked() {
    let mut builder = open_floor(5);
    (0..2).for_each(|x| _ = builder.add_room(Room { x, y: 0, width: 3, height: 3 }).unwrap());
    let door = |room, tiles: &[Point]| world::PassageDoor::new(room, tiles.into(), Direction::Up);
    let (inside, outside) = ([at(1, 1)], [at(5, 1)]);
    for (doors, outcome) in [
        (vec![door(0, &inside)], Err(WorldError::BadDoors(0))),
        (vec![door(1, &inside), door(0, &inside)], Err(WorldError::BadDoors(0))),
        (vec![door(0, &inside), door(1, &[])], Err(WorldError::BadDoors(0))),
        (vec![door(0, &inside), door(1, &outside)], Err(WorldError::Outside(outside[0]))),
        (vec![door(0, &inside), door(1, &inside)], Ok(())),
    ] {
        let mut passage = world::Passage::new([0, 1], Vec::new());
        passage.doors = doors;
        assert_eq!(builder.add_passage(passage), outcome);
    }
    for (turn, origin, is_taken) in
        [(4, at(0, 0), false), (0, at(i32::MAX, 0), false), (3, at(-9, 0), true)]
    {
        let mut role = world::Role::new("hall", at(1, 1));
        role.placement = Some(world::Placement { mirror: true, turn, origin });
        assert_eq!(
            builder.set_room_role(0, role).err(),
            (!is_taken).then_some(WorldError::BadPlacement(0))
        );
    }
}
