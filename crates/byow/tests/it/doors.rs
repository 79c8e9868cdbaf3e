//! Every kind of ground, from every side: the step, routes, the solver and the graph of locks agree.

use byow::*;

/// The avatar, a key, the tile, floor and the exit, in a row that runs in a direction.
fn corridor(tile: Tile, way: Direction, has_key: bool) -> (Floor, [Point; 6]) {
    let mut row = [Point::new(6, 6); 6];
    (1..row.len()).for_each(|index| row[index] = row[index - 1].step(way));
    let mut builder = WorldBuilder::new(Grid::new(Size::new(13, 13), Tile::Wall)).unwrap();
    // The last door has the locks looked into, whatever the tile.
    let tiles = [Tile::Floor, Tile::Floor, tile, Tile::Floor, Tile::one_way(way), Tile::Door];
    row.iter().zip(tiles).for_each(|(&at, tile)| builder.set_tile(at, tile).unwrap());
    builder.place(row[0], Piece::Avatar).unwrap();
    if has_key {
        builder.place(row[1], Piece::LockKey).unwrap();
    }
    (Floor::new(builder.build(), 0).unwrap(), row)
}

#[test]
fn no_monster_passes_a_door_and_a_hound_catches_whoever_stands_in_one() {
    let status_after_waiting = |row: String, first: Move| {
        let mut floor = Floor::new(World::from_rows(&[row]).unwrap(), 0).unwrap();
        floor.step(first).unwrap();
        (0..8).for_each(|_| _ = floor.step(Move::Wait));
        floor.status()
    };
    for door in Tile::ALL.iter().filter(|tile| tile.is_inner_door() || tile.is_exit()) {
        for species in world::Species::ALL {
            let row = format!("{}.{}.@", species.glyph(), door.glyph());
            assert_eq!(
                status_after_waiting(row, Move::Wait),
                Status::Playing,
                "{door:?} {species:?}"
            );
        }
    }
    assert_eq!(status_after_waiting("P..@)..".into(), Move::Go(Direction::Right)), Status::Caught);
}

#[test]
fn all_that_crosses_a_tile_agrees_with_the_step() {
    for &tile in Tile::ALL {
        for (way, has_key) in Direction::ALL.into_iter().flat_map(|way| [(way, false), (way, true)])
        {
            let (mut floor, row) = corridor(tile, way, has_key);
            let case = format!("{tile:?}, going {way:?}, with a key: {has_key}");
            let findings = floor.world().check(0, SolveOptions::default());
            floor.step(Move::Go(way)).unwrap();

            let passes = floor.preview(Move::Go(way)).is_ok();
            let is_allowed = tile.is_walkable()
                && tile.only_way().is_none_or(|only| only == way)
                && (has_key || !tile.is_lock());
            assert_eq!(passes, is_allowed, "{case}");
            assert_eq!(floor.route_to(row[3]).is_some(), passes && !tile.is_exit(), "{case}");
            assert_eq!(findings.locks.unwrap().reachable, Some(passes), "{case}");
            assert_eq!(floor.any_win(SolveOptions::default()).is_some(), passes, "{case}");
            let par = floor.solve(SolveOptions::default()).into_solution().map(|it| it.turns());
            assert_eq!(par, passes.then_some(if tile.is_exit() { 1 } else { 4 }), "{case}");
            // The solver's lower bound counts every lock as open.
            assert_eq!(floor.bare_distance(), if tile.is_lock() { Some(4) } else { par }, "{case}");
        }
    }
}
