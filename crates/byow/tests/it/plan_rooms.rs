//! Rooms as a plan of version 2 places them: their doors, their markers and the room for their walls.

use std::collections::{BTreeMap, BTreeSet};

use byow::{
    Direction, Grid, Marker, Piece, Plan, Planner, Point, Random, Size, SolveOptions, Template,
    Tile, World,
    plan::{Socket, TemplateDetails, Thickness, Way},
    world::Passage,
};

use crate::{exact, sweep};

/// `T` is a counter, `s` spikes, `E` the exit, and `a`, `b`, `i` and `o` sockets: of two types, a way in and a way out.
fn template(name: &str, rows: &[&str]) -> Template {
    let width = rows.iter().map(|row| row.len()).max().unwrap();
    let plain = |row: &&str| {
        format!("{row:width$}").replace(['T', 's', 'E'], ".").replace(['a', 'b', 'i', 'o'], "#")
    };
    let mut builder =
        World::from_rows(&Vec::from_iter(rows.iter().map(plain))).unwrap().into_builder();
    let mut details = TemplateDetails::default();
    for (at, glyph) in cells(rows) {
        match glyph {
            'T' => builder.add_marker(Marker::new("counter", at)).unwrap(),
            's' => {
                builder.add_marker(Marker::new("spikes", at).with(Marker::WALKABLE, true)).unwrap()
            }
            'E' => details.exits.push(at),
            'a' | 'b' => drop(details.sockets.insert(at, Socket::new(glyph, None))),
            'i' => drop(details.sockets.insert(at, Socket::new("", Some(Way::In)))),
            'o' => drop(details.sockets.insert(at, Socket::new("", Some(Way::Out)))),
            _ => {}
        }
    }
    Template::with_details(name, builder.world(), details).unwrap()
}

fn cells<'a>(rows: &'a [impl AsRef<str>]) -> impl Iterator<Item = (Point, char)> + 'a {
    (0..).zip(rows).flat_map(|(y, row)| {
        (0..).zip(row.as_ref().chars()).map(move |(x, it)| (Point::new(x, y), it))
    })
}

fn size_of(rows: &[impl AsRef<str>]) -> Size {
    Size::new(rows.iter().map(|row| row.as_ref().len()).max().unwrap() as i32, rows.len() as i32)
}

fn turning(mut template: Template) -> Template {
    (template.turn, template.mirror) = (true, true);
    template
}

/// A row of rooms `r0`, `r1` and so on.
fn chain(rooms: usize, templates: impl IntoIterator<Item = Template>) -> Plan {
    of_version_2(
        exact::plan_of(&Vec::from_iter((1..rooms).map(|room| [room - 1, room]))),
        templates,
    )
}

fn of_version_2(mut plan: Plan, templates: impl IntoIterator<Item = Template>) -> Plan {
    (plan.version, plan.width, plan.templates) =
        (2, Plan::AS_ITS_DOORS, templates.into_iter().collect());
    plan
}

/// Each is the plan's graph, has no fault, and can be shut room by room.
fn levels(plan: &Plan, seeds: u32) -> Vec<World> {
    let planner = Planner::new(plan).unwrap();
    let level = |seed: u32| {
        let level = planner.generate(seed.into()).unwrap();
        assert_eq!(faults(plan, &level), Ok(()), "seed {seed}\n{level}");
        level
    };
    (0..seeds).map(level).collect()
}

fn faults(plan: &Plan, level: &World) -> Result<(), String> {
    exact::require_matches(plan, level)?;
    let findings = level.check(0, SolveOptions::default());
    if findings.faults > 0 || !findings.is_winnable() {
        return Err(format!("{:?}", findings.listed.first()));
    }
    for id in 0..level.rooms().len() {
        let doors = level.passages().iter().flat_map(|it| &it.doors).filter(|door| door.room == id);
        let mut seen = BTreeSet::from_iter(doors.flat_map(|door| door.tiles.clone()));
        let mut pending = vec![level.room_role(id).unwrap().inside];
        while let Some(at) = pending.pop() {
            if level.tile(at).is_walkable() && seen.insert(at) {
                level.rooms()[id]
                    .contains(at)
                    .then_some(())
                    .ok_or(format!("room {id} leaks at {at:?}"))?;
                pending.extend(at.neighbours());
            }
        }
    }
    for Passage { rooms, doors, tiles, .. } in level.passages() {
        let is_sound = Vec::from_iter(doors.iter().map(|it| it.room)) == rooms
            && doors.iter().flat_map(|it| &it.tiles).all(|at| tiles.contains(at));
        is_sound.then_some(()).ok_or(format!("the doors of {rooms:?}"))?;
    }
    Ok(())
}

/// Where in a level each cell of a room's rows is.
fn placed<'a>(
    level: &'a World,
    id: usize,
    rows: &'a [impl AsRef<str>],
) -> impl Iterator<Item = (Point, char)> + 'a {
    let placement = level.room_role(id).unwrap().placement.unwrap();
    cells(rows).map(move |(at, glyph)| (placement.place(at, size_of(rows)), glyph))
}

fn door_widths(level: &World) -> BTreeSet<usize> {
    level.passages().iter().flat_map(|it| &it.doors).map(|door| door.tiles.len()).collect()
}

const WIDE: [&str; 6] = ["###++###", "#......#", "+......+", "+......+", "#......#", "###++###"];

#[test]
fn a_placement_puts_each_cell_of_the_file_where_the_level_has_it() {
    let rows = ["          ", "  #####+# ", "  #^.$..# ", "  +...### ", "  #T..#   ", "  ###+#   "];
    for version in [1, 2] {
        let mut plan = chain(4, [turning(template("odd", &rows))]);
        (plan.version, plan.width) = (version, 1);
        let mut postures = BTreeSet::new();
        for (level, id) in levels(&plan, 20).iter().flat_map(|it| (0..4).map(move |id| (it, id))) {
            let placement = level.room_role(id).unwrap().placement.unwrap();
            postures.insert((placement.mirror, placement.turn));
            for (at, glyph) in placed(level, id, &rows) {
                match glyph {
                    '.' => assert_eq!(level.tile(at), Tile::Floor),
                    '^' => assert_eq!(level.tile(at), Tile::Pit),
                    '$' => assert_eq!(level.piece(at), Some(Piece::Gold)),
                    'T' => assert!(level.markers().iter().any(|it| it.at == at)),
                    _ => {}
                }
            }
        }
        assert_eq!(postures.len(), 8);
    }
}

#[test]
fn a_run_of_sockets_is_one_door_whether_it_is_open_locked_or_one_way() {
    for width in [Plan::AS_ITS_DOORS, 1, 3] {
        let mut plan = chain(5, [turning(template("wide", &WIDE))]);
        (plan.width, plan.consumed) = (width, vec!["small".into()]);
        (plan.links[0].lock, plan.links[2].lock) = (Some("small".into()), Some("small".into()));
        (plan.links[2].one_way, plan.links[3].one_way) = (true, true);
        plan.room("r0").keys = vec!["small".into(); 2];
        for level in levels(&plan, 10) {
            assert_eq!((door_widths(&level), level.locks().count()), ([2].into(), 4), "{level}");
            let one_ways =
                level.tiles().cells().iter().filter(|it| it.only_way().is_some()).count();
            assert!(one_ways == 4 || width == 1 && one_ways >= 2, "{level}");
        }
    }
}

#[test]
fn a_run_that_is_too_long_or_goes_round_a_corner_is_where_a_door_may_be() {
    let long = template("long", &["#+++++++++#", "#.........#", "#+++++++++#"]);
    let ring = template("ring", &["+++++++", "+.....+", "+.....+", "+++++++"]);
    for (template, widest_door) in [(long, None), (ring, None), (template("wide", &WIDE), Some(1))]
    {
        let mut plan = chain(3, [template]);
        plan.widest_door = widest_door;
        assert!(levels(&plan, 5).iter().all(|level| door_widths(level) == [1].into()));
    }
}

#[test]
fn a_socket_is_cut_through_a_thick_wall_and_its_door_is_where_it_was_drawn() {
    for top in [["###+###", "#######"], ["#######", "###+###"], ["###+###", "###+###"]] {
        let rows = [top[0], top[1], "#.....#", "+.....#", "#######"];
        for level in levels(&chain(3, [turning(template("thick", &rows))]), 5) {
            let drawn = BTreeMap::from_iter(placed(&level, 1, &rows));
            let doors = level.passages().iter().flat_map(|it| &it.doors).filter(|it| it.room == 1);
            assert_eq!(
                Vec::from_iter(doors.flat_map(|it| &it.tiles).map(|at| drawn[at])),
                ['+'; 2]
            );
        }
    }
}

#[test]
fn a_tunnel_that_turns_at_its_socket_keeps_clear_of_the_door_beside_it() {
    let rows = ["#+####", "#....#", "+....+", "", "", "", " +", "", "", "###", "#^#", "###"];
    for version in [1, 2] {
        let mut plan = exact::plan_of(&[[0, 1], [1, 2], [1, 3]]);
        (plan.version, plan.templates) = (version, vec![turning(template("tunnel", &rows))]);
        let planner = Planner::new(&plan).unwrap();
        for seed in 0..10 {
            let level = planner.generate(seed.into()).unwrap();
            assert_eq!(exact::require_matches(&plan, &level), Ok(()), "seed {seed}\n{level}");
        }
    }
}

#[test]
fn a_gap_at_an_open_edge_is_one_door_and_is_sealed_if_it_is_not_used() {
    let marked = ["##.+##", "##..##", "#....#", "#....#", "##..##", "##+.##"];
    let marked_inside = ["##..##", "##+.##", "#....#", "#....#", "##.+##", "##..##"];
    let unmarked = ["##..##", "##..##", "#....#", "#....#", "##..##", "##..##"];
    for rows in [marked, marked_inside, unmarked] {
        for level in levels(&chain(3, [template("open", &rows)]), 5) {
            assert_eq!(door_widths(&level), [2].into());
            let walls = placed(&level, 0, &rows)
                .filter(|&(at, it)| it != '#' && level.tile(at) == Tile::Wall);
            assert_eq!(walls.count(), 2, "{level}");
        }
    }
}

#[test]
fn a_socket_on_the_edge_of_a_floor_with_no_walls_gets_a_door_in_the_wall_that_is_added() {
    let rows = ["..+..", ".....", "..+.."];
    for level in levels(&chain(3, [template("field", &rows)]), 5) {
        assert!(placed(&level, 1, &rows).all(|(at, _)| level.tile(at) == Tile::Floor));
    }
}

#[test]
fn what_nobody_can_reach_is_scenery_and_gets_no_key_and_no_spawn() {
    let counter = ["#######", "#.....#", "#TTTTT#", "#.....#", "+.....+", "#######"];
    let island =
        ["#########", "#.......#", "#..^^^..#", "+..^$^..+", "#..^^^..#", "#.......#", "#########"];
    let vault = ["#########", "#.#.....#", "###.....+", "+.......#", "#########"];
    for (rows, sealed, tile) in
        [(&counter[..], 10, Tile::Floor), (&island, 31, Tile::Pit), (&vault, 10, Tile::Wall)]
    {
        let mut plan = chain(3, [turning(template("odd", rows))]);
        (plan.spawn, plan.room("r1").keys) = (vec!["undead".into()], vec!["red".into(); 3]);
        for level in levels(&plan, 10) {
            let (at, _) = placed(&level, 1, rows).nth(sealed).unwrap();
            assert_eq!((level.tile(at), level.piece(at)), (tile, None));
            assert!(level.markers().iter().all(|it| it.at != at));
        }
    }
}

#[test]
fn a_room_in_a_moat_is_reached_by_a_bridge() {
    let rows = ["  ^^^  ", " ^###^ ", "^#...#^", "^#...#^", " ^###^ ", "  ^^^  "];
    let planner = Planner::new(&chain(3, [template("keep", &rows)])).unwrap();
    let findings = planner.generate(1.into()).unwrap().check(0, SolveOptions::default());
    assert!(findings.faults == 0 && findings.is_winnable());
}

#[test]
fn a_walkable_marker_parts_no_room_and_a_solid_one_makes_the_far_socket_a_wall() {
    let rows = |band| ["###+###", "#.....#", band, "#.....#", "#.....#", "###+###"];
    assert_eq!(levels(&chain(3, [template("spiked", &rows("#sssss#"))]), 3).len(), 3);
    let error =
        Planner::new(&chain(3, [template("barred", &rows("#TTTTT#"))])).unwrap_err().to_string();
    assert!(error.contains("no door can be at the socket in its row 1, column 4"), "{error}");
}

#[test]
fn nothing_is_put_inside_a_large_marker_which_turns_with_its_room() {
    let rows = ["#######", "#.....#", "#.....#", "#.....#", "#.....#", "#######"];
    let mut table = Marker::new("table", Point::new(3, 3));
    table.outline.cells =
        Vec::from_iter(Size::new(3, 2).points().map(|it| it.minus(Point::new(1, 1))));
    let mut builder = World::from_rows(&rows).unwrap().into_builder();
    builder.add_marker(table).unwrap();
    let mut plan = chain(3, [turning(Template::new("hall", builder.world()).unwrap())]);
    (plan.spawn, plan.room("r1").keys) = (vec!["undead".into()], vec!["red".into()]);
    for level in levels(&plan, 30) {
        let covered = BTreeSet::from_iter(level.markers_of("table").flat_map(Marker::cells));
        let others = level.markers().iter().filter(|it| it.kind != "table").map(|it| it.at);
        assert!(
            others.chain(level.pieces().iter().map(|it| it.0)).all(|at| !covered.contains(&at))
        );
        for (id, table) in level.markers_of("table").enumerate() {
            let placement = level.room_role(id).unwrap().placement.unwrap();
            let drawn = Size::new(3, 2)
                .points()
                .map(|it| placement.place(it.plus(Point::new(2, 2)), size_of(&rows)));
            assert_eq!(BTreeSet::from_iter(table.cells()), drawn.collect());
            assert_eq!(table.outline.rotation, 90 * u16::from(placement.turn));
        }
    }
}

#[test]
fn a_room_that_its_markers_fill_is_refused_at_the_marker_unless_it_is_not_used() {
    let rooms = [("full", "#TT#"), ("empty", "#..#")];
    let mut plan = chain(2, rooms.map(|(name, row)| template(name, &["####", row, "####"])));
    let error = Planner::new(&plan).unwrap_err();
    assert!(error.to_string().contains("`walkable:counter`"), "{error}");
    assert_eq!(
        *error.part(),
        byow::plan::PlanPart::Template("full".into(), Some(Point::new(2, 1)))
    );
    plan.templates[0].weight = 0;
    assert_eq!(Planner::new(&plan).err(), None);
}

#[test]
fn drawn_stairs_and_exits_are_used_by_the_rooms_that_need_them_and_by_no_others() {
    let with = |name, glyph: char| {
        template(name, &["#######", "#.....#", &format!("+..{glyph}..+"), "#.....#", "#######"])
    };
    let mut plan =
        chain(6, [with("down", '>'), with("up", '<'), with("end", 'E'), with("plain", '.')]);
    plan.room("r3").level = Some(2);
    for level in levels(&plan, 10) {
        let roles = Vec::from_iter((0..6).map(|id| level.room_role(id).unwrap()));
        let names = Vec::from_iter(roles.iter().map(|it| it.template.as_str()));
        assert_eq!(names, ["plain", "plain", "down", "up", "plain", "end"]);
        let middle = |id: usize| roles[id].placement.unwrap().origin.plus(Point::new(3, 2));
        assert_eq!(
            (level.stairs(), level.tile(middle(5))),
            (vec![[middle(2), middle(3)]], Tile::Door)
        );
    }
    // Stairs that lead to no storey are the way out of the goal, and floor elsewhere.
    for level in levels(&chain(2, [with("down", '>')]), 3) {
        let middle = |id: usize| {
            level.room_role(id).unwrap().placement.unwrap().origin.plus(Point::new(3, 2))
        };
        assert_eq!([0, 1].map(|id| level.tile(middle(id))), [Tile::Floor, Tile::Door]);
    }
}

#[test]
fn an_exit_that_is_not_drawn_is_far_from_the_way_in() {
    let rows =
        ["##############", "#............#", "+............#", "#............#", "##############"];
    for thickness in [None, Some(Thickness::THIN)] {
        let mut plan = chain(2, [turning(template("long", &rows))]);
        plan.thickness = thickness;
        for level in levels(&plan, 10) {
            let exit = level.size().points().find(|&at| level.tile(at) == Tile::Door).unwrap();
            assert!(exit.manhattan(level.passages()[0].doors[1].tiles[0]) >= 12, "{level}");
        }
    }
}

/// The glyph that each end of each passage is at, in the order of its rooms.
fn sockets_used(level: &World, rows: &[&str]) -> Vec<[char; 2]> {
    let glyph = |passage: &Passage, end: usize| {
        let door = &passage.doors[end];
        placed(level, door.room, rows).find(|it| it.0 == door.tiles[0]).unwrap().1
    };
    level.passages().iter().map(|it| [glyph(it, 0), glyph(it, 1)]).collect()
}

#[test]
fn a_socket_is_joined_only_to_its_own_type_and_a_link_can_name_that() {
    let rows = ["###a###", "#.....#", "b.....b", "#.....#", "###a###"];
    let mut plan = chain(6, [turning(template("typed", &rows))]);
    plan.links[2].socket = Some("b".into());
    let used = Vec::from_iter(levels(&plan, 20).iter().map(|level| sockets_used(level, &rows)));
    assert!(used.iter().all(|it| it[2] == ['b'; 2] && it.iter().all(|[a, b]| a == b)));
    assert_eq!(BTreeSet::from_iter(used.iter().map(|it| it[0])).len(), 2);
}

#[test]
fn a_room_is_entered_by_a_way_in_however_its_link_was_written() {
    let rows = ["###o###", "#.....#", "i.....o", "#.....#", "###i###"];
    let links = [[0, 1], [2, 1], [1, 3], [3, 4], [4, 5], [5, 3]];
    let plan = of_version_2(exact::plan_of(&links), [turning(template("ways", &rows))]);
    for level in levels(&plan, 20) {
        let (out, back) = (['o', 'i'], ['i', 'o']);
        assert_eq!(sockets_used(&level, &rows), [out, back, out, out, out, out]);
    }
}

#[test]
fn either_of_two_unlike_sockets_that_touch_can_be_used() {
    let rows = ["##ab##", "#....#", "#....#", "##ba##"];
    let mut plan = chain(3, [template("typed", &rows)]);
    for kinds in [['a', 'a'], ['a', 'b'], ['b', 'a'], ['b', 'b']] {
        (0..2).for_each(|link| plan.links[link].socket = Some(kinds[link].into()));
        for level in levels(&plan, 5) {
            assert_eq!(sockets_used(&level, &rows), kinds.map(|kind| [kind; 2]));
        }
    }
}

#[test]
fn sockets_that_cannot_be_matched_are_refused_with_their_rooms() {
    let room = |name, wall| template(name, &["#####", wall, "#####"]);
    let refusal = |mut plan: Plan, names: &[&str]| {
        (0..)
            .zip(names)
            .for_each(|(id, name)| plan.room(&format!("r{id}")).templates = vec![name.to_string()]);
        Planner::new(&plan).unwrap_err().to_string()
    };
    let unlike = refusal(chain(2, [room("a", "a...a"), room("b", "b...b")]), &["a", "b"]);
    assert!(unlike.starts_with("found no type of socket that both `r0` and `r1` have"), "{unlike}");
    let no_way_out = refusal(chain(2, [room("in", "i...i")]), &[]);
    assert_eq!(no_way_out, "no template for `r0` has the sockets that it needs: a way out to `r1`");
    let mut misspelt = chain(2, [room("a", "a...a")]);
    misspelt.links[0].socket = Some("A".into());
    assert_eq!(
        refusal(misspelt, &[]),
        "no template has a socket of the type `A`; did you mean `a`?"
    );
}

#[test]
fn what_version_1_lacks_is_refused_with_the_version_that_has_it() {
    let edits: [fn(&mut Plan); 3] = [
        |plan| plan.thickness = Some(Thickness::THIN),
        |plan| plan.widest_door = Some(2),
        |plan| plan.links[0].socket = Some("boss".into()),
    ];
    for edit in edits {
        let mut plan = exact::plan_of(&[[0, 1]]);
        edit(&mut plan);
        assert!(Planner::new(&plan).unwrap_err().to_string().ends_with("needs `version = 2`"));
    }
}

fn between(random: &mut Random, low: i32, high: i32) -> i32 {
    low + random.next_int(high - low + 1)
}

/// A rectangle with a corner cut off, things in it, and runs of sockets in thick and thin walls or none at all.
fn random_rows(is_picky: bool, random: &mut Random) -> Vec<String> {
    let (size, wall) =
        (Size::new(between(random, 12, 20), between(random, 12, 18)), between(random, 1, 3));
    let notch = Point::new(between(random, 0, 3), between(random, 0, 3));
    let is_floor = |at: Point| {
        let inside = at.minus(Point::new(wall, wall));
        Size::new(size.width - 2 * wall, size.height - 2 * wall).contains(inside)
            && (inside.x >= notch.x || inside.y >= notch.y)
    };
    let mut thing = || {
        random
            .pick(&"Ts^$#..........................................".chars().collect::<Vec<_>>())
            .unwrap()
    };
    let mut grid = Grid::from_fn(size, |at| if is_floor(at) { thing() } else { '#' });
    for way in Direction::ALL.into_iter().filter(|_| is_picky || size.width % 4 > 0) {
        let (width, depth, is_open) =
            (between(random, 1, 4), between(random, 0, wall - 1), random.next_int(4) == 0);
        let glyph = if is_picky { random.pick(&['+', '+', 'i', 'o', 'a']).unwrap() } else { '+' };
        let cell = |along: i32, depth: i32| match way {
            Direction::Up => Point::new(size.width / 2 - 1 + along, depth),
            Direction::Down => Point::new(size.width / 2 - 1 + along, size.height - 1 - depth),
            Direction::Left => Point::new(depth, size.height / 2 - 1 + along),
            Direction::Right => Point::new(size.width - 1 - depth, size.height / 2 - 1 + along),
        };
        for along in 0..width {
            (0..wall).filter(|_| is_open).for_each(|depth| grid[cell(along, depth)] = '.');
            grid[cell(along, depth)] = glyph;
        }
    }
    grid.rows().map(String::from_iter).collect()
}

/// No room overlaps another, and a corridor's walls are on no floor or wall but its own and its rooms'.
fn crowding(level: &World, Thickness { top, side, bottom }: Thickness) -> Option<String> {
    let (rooms, mut owners) = (level.rooms(), BTreeMap::new());
    if let Some(id) =
        (0..rooms.len()).find(|&id| rooms[..id].iter().any(|it| it.overlaps(rooms[id], 0)))
    {
        return Some(format!("room {id} overlaps"));
    }
    for (index, passage) in level.passages().iter().enumerate() {
        let is_outside = |at: &Point| !passage.rooms.iter().any(|&id| rooms[id].contains(*at));
        let walled = Size::new(1 + 2 * side as i32, 1 + (top + bottom) as i32);
        let corners = passage
            .tiles
            .iter()
            .copied()
            .filter(is_outside)
            .map(|at| at.minus(Point::new(side as i32, top as i32)));
        for at in corners
            .flat_map(|corner| walled.points().map(move |it| corner.plus(it)))
            .filter(is_outside)
        {
            let is_taken = rooms.iter().any(|room| room.contains(at))
                || *owners.entry(at).or_insert(index) != index;
            if is_taken || !level.size().contains(at) {
                return Some(format!("passage {index} has no room for its wall at {at:?}"));
            }
        }
    }
    None
}

#[test]
fn any_rooms_give_the_plans_graph_with_room_for_their_walls() {
    let (mut made, cases) = (0, sweep::cases(150, 20_000));
    for case in 0..cases {
        let random = &mut Random::new(case as u64);
        let (rooms, is_picky) = (between(random, 2, 12) as usize, random.next_int(4) == 0);
        let links = exact::sparse_graph(
            rooms,
            if rooms > 7 { between(random, 0, 2) as usize } else { 0 },
            6,
            random,
        );
        let drawn = Vec::from_iter((0..6).map(|_| random_rows(is_picky, random)));
        let templates = drawn.iter().enumerate().map(|(index, rows)| {
            let template =
                template(&format!("t{index}"), &Vec::from_iter(rows.iter().map(String::as_str)));
            if is_picky || index % 2 == 0 { turning(template) } else { template }
        });
        let mut plan = of_version_2(exact::plan_of(&links), templates);
        let [top, side, bottom] = [(); 3].map(|()| between(random, 1, 4) as u32);
        plan.thickness = random.next_boolean().then_some(Thickness { top, side, bottom });
        (plan.width, plan.links[0].width) =
            (between(random, 0, 4) as u32, random.pick(&[None, None, Some(1), Some(3)]).unwrap());
        plan.links
            .iter_mut()
            .for_each(|link| link.lock = (random.next_int(4) == 0).then(|| "red".into()));
        (plan.room("r0").keys, plan.spawn) = (vec!["red".into()], vec!["beasts".into()]);
        plan.room(&format!("r{}", rooms - 1)).level = Some(between(random, 1, 2));
        // Only a room with more links than any template has doors is refused.
        let Ok(planner) = Planner::new(&plan) else { continue };
        let level =
            planner.generate(case.into()).unwrap_or_else(|error| panic!("case {case}: {error}"));
        assert_eq!(faults(&plan, &level), Ok(()), "case {case}\n{level}");
        assert_eq!(
            plan.thickness.and_then(|it| crowding(&level, it)),
            None,
            "case {case}\n{level}"
        );
        made += 1;
    }
    assert!(3 * made > 2 * cases, "{made} of {cases}");
}

/// A small floor amid walls and nothing, with sockets strewn anywhere, so that their ways in and out bend and cross.
fn strewn_rows(random: &mut Random) -> Vec<String> {
    let size = Size::new(between(random, 7, 14), between(random, 7, 14));
    let corner = Point::new(between(random, 0, 3), between(random, 0, 3));
    let glyph = |at: Point| {
        let is_floor = Size::new(4, 4).contains(at.minus(corner));
        let glyphs = if is_floor { "............#^" } else { "+#####  " };
        char::from(random.pick(glyphs.as_bytes()).unwrap())
    };
    Grid::from_fn(size, glyph).rows().map(String::from_iter).collect()
}

#[test]
fn passages_stay_apart_wherever_the_sockets_are() {
    let (mut made, cases) = (0, sweep::cases(150, 20_000));
    for case in 0..cases {
        let random = &mut Random::new(case as u64);
        let rows = strewn_rows(random);
        let own = template("strewn", &Vec::from_iter(rows.iter().map(String::as_str)));
        let mut plan = exact::plan_of(&[[0, 1], [1, 2], [2, 0], [1, 3]]);
        (plan.version, plan.templates) = (1 + case % 2, vec![turning(own)]);
        let Ok(level) = Planner::new(&plan).and_then(|it| it.generate(case.into())) else {
            continue;
        };
        let rows = rows.join("\n");
        assert_eq!(exact::require_matches(&plan, &level), Ok(()), "case {case}\n{rows}\n{level}");
        made += 1;
    }
    assert!(3 * made > cases, "{made} of {cases}");
}
