//! Levels from a plan are that plan, and can be finished.

use std::collections::BTreeSet;

use byow::{
    plan::{Spawn, SpawnTable},
    world::{Passage, Role},
    *,
};

use crate::{
    exact::{graph_of, grid_graph, plan_of, require_matches, sparse_graph, triangulation},
    sweep::cases,
};

/// Exact, with no fault, no way to get stuck, and no marker in the way.
#[track_caller]
pub fn assert_finishable(level: &World) {
    graph_of(level).unwrap_or_else(|fault| panic!("{fault}\n{level}"));
    let mut blocked = level.clone().into_builder();
    for marker in level.markers().iter().filter(|marker| level.tile(marker.at) == Tile::Floor) {
        assert_eq!(level.piece(marker.at), None);
        blocked.set_tile(marker.at, Tile::Wall).unwrap();
    }
    for world in [level, blocked.world()] {
        let findings = world.check(0, SolveOptions::default());
        assert!(findings.faults == 0 && !findings.is_undecided(), "{:?}\n{world}", findings.listed);
    }
}

pub fn template(name: &str, rows: &[&str]) -> Template {
    Template::new(name, &World::from_rows(rows).unwrap()).unwrap()
}

fn levels(plan: &Plan, seeds: u32) -> Vec<World> {
    let planner = Planner::new(plan).unwrap();
    let levels: Vec<World> =
        (0..seeds).map(|seed| planner.generate(seed.into()).unwrap()).collect();
    levels.iter().for_each(assert_finishable);
    levels
}

fn assert_exact(plan: &Plan, seeds: u32) -> Vec<World> {
    let levels = levels(plan, seeds);
    for level in &levels {
        require_matches(plan, level).unwrap_or_else(|fault| panic!("{fault}\n{level}"));
    }
    levels
}

fn roles(level: &World) -> Vec<&Role> {
    (0..level.rooms().len()).map(|id| level.room_role(id).unwrap()).collect()
}

fn crypt() -> Plan {
    let mut plan = Plan::new("gate", "tomb");
    plan.link(["gate", "hall", "well", "library", "hall"]);
    plan.link(["well", "chapel"]).lock = Some("red".into());
    plan.link(["chapel", "gate"]).one_way = true;
    plan.link(["chapel", "tomb"]).lock = Some("gold".into());
    plan.room("library").keys.push("red".into());
    plan.room("chapel").keys.push("gold".into());
    plan
}

#[test]
fn the_checker_sees_a_wall_that_is_missing() {
    let (plan, mut faults) = (crypt(), 0);
    for level in levels(&plan, 10) {
        let is_between = |at: Point| {
            let [up, left, down, right] = at
                .neighbours()
                .map(|next| level.room_at(next).filter(|_| level.tile(next) == Tile::Floor));
            [up.zip(down), left.zip(right)].into_iter().flatten().any(|(a, b)| a != b)
        };
        for at in level.size().points().filter(|&at| level.tile(at) == Tile::Wall && is_between(at))
        {
            let mut breached = level.clone().into_builder();
            breached.set_tile(at, Tile::Floor).unwrap();
            assert!(require_matches(&plan, breached.world()).is_err());
            faults += 1;
        }
    }
    assert!(faults > 20);
}

#[test]
fn sparse_graphs_are_laid_out_exactly_at_every_width() {
    let mut random = Random::new(1);
    for case in 0..cases(60, 3_000) {
        let rooms = 2 + random.next_int(60) as usize;
        let loops = random.next_int(1 + rooms as i32 / 8) as usize;
        let mut plan = plan_of(&sparse_graph(rooms, loops, 12, &mut random));
        plan.width = [1, 1, 1, 2, 3, 4][case as usize % 6];
        assert_exact(&plan, 2);
    }
}

#[test]
fn the_densest_graphs_are_laid_out_exactly() {
    let mut random = Random::new(2);
    let star: Vec<_> = (1..40).map(|room| [0, room]).collect();
    let wheel: Vec<_> = (1..20).flat_map(|room| [[0, room], [room, room % 19 + 1]]).collect();
    let two_hubs: Vec<_> = (2..30).flat_map(|room| [[0, room], [1, room]]).collect();
    let triangles =
        (0..cases(4, 60) as usize).map(|case| triangulation(4 + 9 * (case % 12), &mut random));
    for (case, graph) in
        [star, wheel, two_hubs, grid_graph(6, 6)].into_iter().chain(triangles).enumerate()
    {
        let mut plan = plan_of(&graph);
        plan.width = 1 + case as u32 % 3 / 2;
        assert_exact(&plan, 1);
    }
}

#[test]
fn a_thousand_rooms_are_laid_out_exactly() {
    let plan = plan_of(&sparse_graph(1_000, 10, 8, &mut Random::new(3)));
    let level = Planner::new(&plan).unwrap().generate(Seed::from(0)).unwrap();
    assert_eq!(require_matches(&plan, &level), Ok(()));
}

#[test]
fn locks_and_one_way_doors_are_in_their_passages_and_cannot_be_walked_around() {
    for level in assert_exact(&crypt(), 40) {
        for passage in level.passages() {
            let tiles = |wanted: fn(Tile) -> bool| {
                Vec::from_iter(passage.tiles.iter().filter(|&&at| wanted(level.tile(at))))
            };
            let locks = tiles(|tile| tile == Tile::Lock).into_iter().map(|&at| level.name(at));
            assert!(locks.eq(passage.lock.as_deref()));
            assert_eq!(tiles(|tile| tile.only_way().is_some()).len(), usize::from(passage.one_way));
        }
        let locks = level.check(0, SolveOptions::default()).locks.unwrap();
        assert!(locks.keys.iter().map(|&at| level.name(at)).eq(["red", "gold"]));
        assert_eq!((locks.bypassed, locks.softlock), (Vec::new(), Some(false)));
        assert!(roles(&level).iter().map(|role| role.depth).eq([0, 1, 2, 2, 3, 4]));
    }
}

#[test]
fn the_exit_of_a_small_busy_goal_opens_onto_no_passage() {
    let mut plan = plan_of(&[[0, 1], [1, 2], [2, 0], [0, 3], [1, 3], [2, 3]]);
    plan.room("r3").templates.push("cell".into());
    for level in assert_exact(&plan, 100) {
        let exit = level.size().points().find(|&at| level.tile(at) == Tile::Door).unwrap();
        assert!(
            level.passages().iter().flat_map(|it| &it.tiles).all(|at| at.manhattan(exit) > 1),
            "{level}"
        );
    }
}

#[test]
fn a_goal_of_two_tiles_between_two_rooms_still_gets_its_exit() {
    let mut plan = Plan::new("a", "c");
    plan.link(["a", "b", "c", "d"]);
    plan.templates.push(template("slot", &["P..^"]));
    plan.templates[0].turn = true;
    assert_exact(&plan, 500);
}

#[test]
fn a_wide_corridor_is_that_wide() {
    for width in 2..=Plan::MAX_WIDTH {
        let mut plan = crypt();
        plan.width = width;
        for level in assert_exact(&plan, 6) {
            let square = Size::new(width as i32, width as i32);
            for Passage { tiles, .. } in level.passages() {
                let fits = |at: &Point| {
                    square.points().all(|by| tiles.contains(&Point::new(at.x + by.x, at.y + by.y)))
                };
                assert!(tiles.iter().any(fits), "{level}");
            }
        }
    }
}

#[test]
fn seeds_give_different_levels_and_a_seed_always_the_same() {
    let texts: BTreeSet<String> = levels(&crypt(), 50).iter().map(World::to_string).collect();
    assert_eq!(texts.len(), 50);
    assert_eq!(levels(&crypt(), 2), levels(&crypt(), 2));
}

#[test]
fn optional_rooms_and_runs_give_every_length() {
    let mut plan = Plan::new("a", "d");
    plan.link(["a", "b", "c", "d"]);
    plan.link(["c", "closet"]);
    (plan.room("b").chance, plan.room("closet").chance, plan.room("c").run) =
        (50, 50, (2..=4).into());
    let shape = |level: &World| {
        ["b", "c", "closet"].map(|name| roles(level).iter().filter(|it| it.name == name).count())
    };
    let levels = levels(&plan, 150);
    assert!(levels.iter().all(|level| level.passages().len() + 1 == level.rooms().len()));
    let shapes: BTreeSet<_> = levels.iter().map(shape).collect();
    let every = (0..2).flat_map(|b| (2..5).flat_map(move |c| [[b, c, 0], [b, c, 1]]));
    assert!(shapes.into_iter().eq(every));
}

#[test]
fn stairs_untangle_a_plan_that_is_not_planar() {
    let mut plan =
        plan_of(&Vec::from_iter((0..5).flat_map(|to| (0..to).map(move |from| [from, to]))));
    assert!(Planner::new(&plan).is_err());
    plan.room("r4").level = Some(2);
    for level in assert_exact(&plan, 10) {
        assert_eq!(level.stairs().len(), 4);
        for [down, up] in level.stairs() {
            let has_both = |it: &Passage| it.tiles.contains(&down) && it.tiles.contains(&up);
            assert!(level.passages().iter().any(|it| it.stairs && has_both(it)));
            assert!(down.x < up.x);
        }
    }
}

#[test]
fn doors_are_only_at_sockets_and_rooms_turn_only_if_they_may() {
    let mut plan = plan_of(&[[0, 1], [1, 2], [2, 3], [3, 0], [3, 4]]);
    plan.templates = vec![template("bar", &["###+###", "+.....+", "#.....#", "#######"])];
    for level in assert_exact(&plan, 20) {
        for room in level.rooms() {
            assert_eq!((room.width, room.height), (7, 4));
            let rim = Size::new(7, 4).points().filter(|at| at.x % 6 == 0 || at.y % 3 == 0);
            let mut doors = rim
                .filter(|at| level.tile(Point::new(room.x + at.x, room.y + at.y)) == Tile::Floor);
            assert!(doors.all(|at| [(3, 0), (0, 1), (6, 1)].contains(&(at.x, at.y))), "{level}");
        }
    }
    plan.templates[0].turn = true;
    assert!(assert_exact(&plan, 5).iter().flat_map(World::rooms).any(|room| room.height == 7));
}

#[test]
fn templates_are_drawn_by_weight_or_by_name() {
    let mut plan = plan_of(&Vec::from_iter((1..21).map(|room| [room - 1, room])));
    let square = |name, weight| {
        let mut square = template(name, &["...", "...", "..."]);
        square.weight = weight;
        square
    };
    plan.templates = vec![square("common", 3), square("rare", 1), square("named", 0)];
    plan.room("r0").templates.push("named".into());
    let levels = levels(&plan, 50);
    let count = |name| levels.iter().flat_map(roles).filter(|role| role.template == name).count();
    assert_eq!(count("named"), 50);
    assert!((210..290).contains(&count("rare")), "{} of 1,000", count("rare"));
    assert!(Template::built_in().len() >= 20);
}

/// A room of any shape: a random walk, with or without sockets.
fn blob(random: &mut Random) -> Option<Template> {
    let (mut tiles, mut at) = (Grid::new(Size::new(14, 14), Tile::Nothing), Point::new(7, 7));
    for _ in 0..5 + random.next_int(90) {
        tiles[at] = Tile::Floor;
        let next = at.step(Direction::ALL[random.next_int(4) as usize]);
        at = Point::new(next.x.clamp(1, 12), next.y.clamp(1, 12));
    }
    let is_rim = |&at: &Point| {
        tiles[at] == Tile::Nothing
            && at.neighbours().iter().any(|&it| tiles.get(it) == Some(Tile::Floor))
    };
    let rim: Vec<Point> = tiles.size().points().filter(is_rim).collect();
    for _ in 0..5 * random.next_int(2) {
        tiles[random.pick(&rim)?] = Tile::Door;
    }
    let mut blob = Template::new("blob", WorldBuilder::new(tiles).unwrap().world()).ok()?;
    (blob.turn, blob.mirror) = (random.next_boolean(), random.next_boolean());
    Some(blob)
}

#[test]
fn any_plan_that_is_accepted_gives_levels_that_can_be_finished() {
    let (mut random, mut accepted, count) = (Random::new(4), 0, cases(600, 30_000));
    for _ in 0..count {
        let rooms = 6 + random.next_int(8) as usize;
        let mut plan = plan_of(&sparse_graph(rooms, random.next_int(3) as usize, 6, &mut random));
        let mut one_in = |odds| random.next_int(odds) == 0;
        for link in &mut plan.links {
            link.lock = one_in(6).then(|| if one_in(2) { "a" } else { "b" }.into());
            (link.one_way, link.width) = (one_in(12), one_in(12).then_some(3));
        }
        (plan.spawn, plan.consumed) =
            (vec!["undead".into()], Vec::from_iter(one_in(2).then(|| "a".into())));
        for room in 0..rooms {
            let keys = ["a", "b"].into_iter().filter(|_| one_in(4)).map(String::from).collect();
            let room = plan.room(&format!("r{room}"));
            (room.keys, room.level) = (keys, one_in(10).then_some(2));
            room.chance = if room.keys.is_empty() && one_in(8) { 50 } else { 100 };
            room.run = if one_in(8) { 1..=3 } else { 1..=1 }.into();
        }
        if one_in(2) {
            plan.templates.extend(blob(&mut random));
        }
        if Planner::new(&plan).is_ok() {
            accepted += 1;
            levels(&plan, 2);
        }
    }
    assert!(accepted > count / 6, "{accepted}");
}

#[test]
fn a_spawn_table_keeps_to_its_depths_and_moves_no_wall() {
    let mut plan = crypt();
    let bare = levels(&plan, 20);
    let mut deep = Spawn::new("lich", 5);
    deep.depth = 3..=9;
    deep.properties.insert("hearts".into(), 9.into());
    plan.spawns.insert("crowd".into(), SpawnTable::new(32..=32, vec![Spawn::new("rat", 1), deep]));
    plan.spawn = vec!["crowd".into()];
    for (level, bare) in levels(&plan, 20).iter().zip(&bare) {
        assert_eq!((level.tiles(), level.pieces()), (bare.tiles(), bare.pieces()));
        let depths = |kind| {
            let depth =
                |marker: &Marker| level.room_role(level.room_at(marker.at).unwrap()).unwrap().depth;
            BTreeSet::from_iter(level.markers_of(kind).map(depth))
        };
        assert!(depths("lich").first() >= Some(&3) && depths("rat").first() == Some(&1), "{level}");
        assert!(level.markers_of("lich").all(|lich| lich.properties["hearts"] == 9.into()));
    }
}

#[test]
fn a_level_fits_the_size_that_it_is_given_or_says_so() {
    let planner = Planner::new(&crypt()).unwrap();
    for seed in (0..20).map(Seed::from) {
        let level = planner.generate_within(seed, Size::new(50, 24)).unwrap();
        assert_eq!((level.size(), require_matches(&crypt(), &level)), (Size::new(50, 24), Ok(())));
    }
    for side in [-1, 0, 9, 9_000] {
        assert!(planner.generate_within(Seed::from(0), Size::new(side, side)).is_err());
    }
}

#[test]
fn a_grid_that_holds_a_room_but_no_stairs_is_too_small() {
    let mut plan = plan_of(&[[0, 1]]);
    plan.templates.push(template("dot", &["."]));
    plan.room("r1").level = Some(2);
    let level = Planner::new(&plan).unwrap().generate_within(Seed::from(0), Size::new(3, 3));
    assert!(level.unwrap_err().to_string().contains("no way to fit"));
}

#[test]
fn a_template_may_wall_a_pit_in() {
    let mut plan = plan_of(&[[0, 1], [1, 2], [2, 0]]);
    plan.templates.push(template("well", &[".....", ".###.", ".#^#.", ".###.", "....."]));
    let level = Planner::new(&plan).unwrap().generate(Seed::from(0)).unwrap();
    assert_eq!(graph_of(&level).unwrap().len(), 3);
    assert_eq!(level.check(0, SolveOptions::default()).faults, 0);
}
