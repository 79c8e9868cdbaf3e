//! Paths and sight, against plain versions on random scatterings of walls.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use byow::{Pathfinder, Point, Tile, World, field_of_view};
use proptest::prelude::*;

use crate::seeded;

fn rubble() -> impl Strategy<Value = World> {
    (1..14_usize, 1..14_usize, 1..6_u32).prop_flat_map(|(width, height, walls)| {
        let row = prop::collection::vec(prop_oneof![8 => Just('.'), walls => Just('#')], width);
        prop::collection::vec(row.prop_map(String::from_iter), height)
            .prop_map(|rows| World::from_rows(&rows).unwrap())
    })
}

fn plain_distances(world: &World, from: Point) -> BTreeMap<Point, u32> {
    let (mut distances, mut queue) = (BTreeMap::new(), VecDeque::from([(from, 0)]));
    while let Some((at, distance)) = queue.pop_front() {
        if world.tile(at) == Tile::Floor && !distances.contains_key(&at) {
            distances.insert(at, distance);
            queue.extend(at.neighbours().map(|next| (next, distance + 1)));
        }
    }
    distances
}

/// Shadowcasting by recursion, with slopes as (columns, rows) and a search in place of rounding.
fn plain_scan(
    world: &World,
    position: &dyn Fn(i32, i32) -> Point,
    (depth, mut start, end): (i32, (i32, i32), (i32, i32)),
    seen: &mut BTreeSet<Point>,
) {
    let touched = move |column: &i32| {
        (2 * column + 1) * start.1 > 2 * depth * start.0
            && (2 * column - 1) * end.1 < 2 * depth * end.0
    };
    let mut was_wall = None;
    for column in (-depth..=depth).filter(touched) {
        let is_wall = world.tile(position(depth, column)) != Tile::Floor;
        if is_wall || (column * start.1 >= depth * start.0 && column * end.1 <= depth * end.0) {
            seen.insert(position(depth, column));
        }
        let edge = (2 * column - 1, 2 * depth);
        match (was_wall, is_wall) {
            (Some(true), false) => start = edge,
            (Some(false), true) => plain_scan(world, position, (depth + 1, start, edge), seen),
            _ => {}
        }
        was_wall = Some(is_wall);
    }
    if was_wall == Some(false) {
        plain_scan(world, position, (depth + 1, start, end), seen);
    }
}

fn plain_sight(world: &World, origin: Point, radius: i32) -> Vec<Point> {
    let mut seen = BTreeSet::from([origin]);
    for (dx, dy) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
        let position = |depth, column| {
            Point::new(origin.x + depth * dx + column * dy, origin.y + depth * dy + column * dx)
        };
        plain_scan(world, &position, (1, (-1, 1), (1, 1)), &mut seen);
    }
    let near =
        |at: &Point| (at.x - origin.x).pow(2) + (at.y - origin.y).pow(2) <= radius * (radius + 1);
    seen.into_iter().filter(|&at| world.size().contains(at)).filter(near).collect()
}

fn sight(world: &World, origin: Point, radius: u32) -> Vec<Point> {
    let mut seen = Vec::new();
    field_of_view(world, origin, radius, |at| seen.push(at));
    seen.sort();
    seen
}

#[test]
fn a_pillar_casts_a_shadow() {
    let world = World::from_rows(&[".......", ".......", "@.#....", ".......", "......."]).unwrap();
    let seen = sight(&world, world.avatar().unwrap(), u32::MAX);
    let glyph = |x, y| {
        if seen.contains(&Point::new(x, y)) { world.tile(Point::new(x, y)).glyph() } else { '?' }
    };
    let rows: Vec<String> = (0..5).map(|y| (0..7).map(|x| glyph(x, y)).collect()).collect();
    assert_eq!(rows, [".......", ".....??", "..#????", ".....??", "......."]);
}

#[test]
fn doors_are_walked_through_and_not_seen_through() {
    let world = World::from_rows(&[".+."]).unwrap();
    let [left, door, right] = [0, 1, 2].map(|x| Point::new(x, 0));
    assert_eq!(Pathfinder::new(&world).shortest_path(left, right), Some(vec![left, door, right]));
    assert_eq!(sight(&world, left, 9), [left, door]);
}

#[test]
fn nothing_is_reached_or_seen_from_outside_the_grid() {
    let world = World::from_rows(&["..."]).unwrap();
    let mut pathfinder = Pathfinder::new(&world);
    for outside in [Point::new(-1, 0), Point::new(3, 0), Point::new(i32::MIN, i32::MAX)] {
        assert_eq!(pathfinder.distances(outside).iter().count(), 0);
        assert_eq!(pathfinder.distances(Point::new(0, 0)).get(outside), None);
        assert_eq!(pathfinder.shortest_path(outside, Point::new(0, 0)), None);
        assert_eq!(pathfinder.shortest_path(Point::new(0, 0), outside), None);
        assert_eq!(sight(&world, outside, 9), []);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn one_pathfinder_agrees_with_a_plain_search_again_and_again(world in rubble()) {
        let mut pathfinder = Pathfinder::new(&world);
        for from in world.size().points().step_by(3) {
            let expected = plain_distances(&world, from);
            prop_assert_eq!(&BTreeMap::from_iter(pathfinder.distances(from).iter()), &expected);
            for to in world.size().points() {
                let path = pathfinder.shortest_path(from, to);
                prop_assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), expected.get(&to).copied());
                if let Some(path) = path {
                    prop_assert_eq!((path[0], path[path.len() - 1]), (from, to));
                    prop_assert!(path.windows(2).all(|step| step[0].manhattan(step[1]) == 1));
                    prop_assert!(path.iter().all(|&at| world.tile(at) == Tile::Floor));
                }
            }
        }
    }

    #[test]
    fn sight_equals_plain_shadowcasting_with_each_tile_once(world in rubble(), radius in 0..20_u32) {
        for origin in world.size().points() {
            prop_assert_eq!(sight(&world, origin, radius), plain_sight(&world, origin, radius as i32));
        }
    }

    #[test]
    fn floor_sees_the_floor_that_sees_it(world in rubble(), radius in 0..20_u32) {
        let floor = world.size().points().filter(|&at| world.tile(at) == Tile::Floor);
        let views: BTreeMap<_, _> = floor.map(|at| (at, sight(&world, at, radius))).collect();
        for (origin, seen) in &views {
            prop_assert!(seen.iter().filter_map(|at| views.get(at)).all(|back| back.contains(origin)));
        }
    }
}
