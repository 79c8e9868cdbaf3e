//! Locks and one-way doors of several tiles: their rules, and their proof against a plain twin.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use byow::{
    floor::{Event, FloorError, Refusal},
    *,
};

use crate::{locks, solver, sweep};

/// With the glyphs of [`locks::world`].
fn wide(rows: &[impl AsRef<str>]) -> World {
    let mut builder = locks::world(rows).into_builder();
    builder.set_wide_locks(true);
    builder.build()
}

fn played(world: World, keys: &str) -> Game {
    let mut game = Game::on_map(world, 0).unwrap();
    game.apply(&Code::parse_moves(keys).unwrap()).unwrap();
    game
}

/// Each finding but the usage and the verdict, as `name x,y`.
fn found(rows: &[impl AsRef<str>]) -> Vec<String> {
    let listed = wide(rows).check(0, SolveOptions::default()).listed;
    let plain = ["usage", "winnable", "unwinnable", "key_order", "floor_on_border"];
    let listed = listed.iter().filter(|it| !plain.contains(&it.kind.name()));
    listed.map(|it| format!("{} {},{}", it.kind.name(), it.at.x, it.at.y)).collect()
}

const GATE: [&str; 3] = ["#..S.", "@ssS.", "#..S."];

#[test]
fn a_step_onto_any_tile_opens_them_all_for_one_key_and_undo_shuts_them() {
    let mut game = played(wide(&GATE), "DDD");
    let floor = game.floor().unwrap();
    assert_eq!(floor.to_string(), "#....\n...@.\n#....\n");
    assert_eq!(floor.keys_held(), BTreeMap::from([("s", 1)]));
    let is_unlocked = |event: &&Event| matches!(event, Event::Unlocked { .. });
    assert!(
        floor.events().iter().filter(is_unlocked).eq([&Event::Unlocked { at: floor.avatar() }])
    );
    game.submit(Action::Undo).unwrap();
    assert_eq!(game.floor().unwrap().to_string(), "#..&.\n..@&.\n#..&.\n");
    assert_eq!(game.floor().unwrap().keys_held(), BTreeMap::from([("s", 2)]));
}

#[test]
fn without_the_flag_each_tile_is_a_lock_and_the_check_value_differs() {
    let game = played(locks::world(&GATE), "DDDS");
    assert_eq!(game.floor().unwrap().to_string(), "#..&.\n.....\n#..@.\n");
    assert!(game.floor().unwrap().keys_held().is_empty());
    assert_ne!(played(locks::world(&GATE), "").check(), played(wide(&GATE), "").check());
}

#[test]
fn locks_of_other_names_or_at_corners_stay_apart() {
    let world = wide(&["SSR.", "S.RS", ".S.."]);
    assert!(world.whole_locks().map(|tiles| tiles.len()).eq([3, 2, 1, 1]));
    assert!(world.has_joined_locks() && !wide(&["SR", "RS"]).has_joined_locks());
}

#[test]
fn a_monster_comes_through_any_tile_of_an_open_lock() {
    let floor = |keys| played(wide(&["@rR#", "##R#", "##RP"]), keys).floor().unwrap().clone();
    assert_eq!(floor("D").monsters()[0].at(), Point::new(3, 2));
    assert_eq!(floor("DD").monsters()[0].at(), Point::new(2, 2));
}

#[test]
fn a_click_on_a_lock_may_cross_that_lock_and_no_other() {
    let floor = played(wide(&["@sSS.S"]), "D").floor().unwrap().clone();
    let route = |x| floor.route_to(Point::new(x, 0)).map(|route| route.len());
    assert_eq!([3, 4, 5].map(route), [Some(2), None, None]);
    let mut keyless = Floor::new(wide(&["@SS"]), 0).unwrap();
    assert_eq!(keyless.step(Move::Go(Direction::Right)), Err(Refusal::NeedsKey));
}

#[test]
fn a_wide_door_gets_at_most_one_finding() {
    for (rows, findings) in [
        (["#..S..S.#", "#@sS.sS.+", "#..S..S.#"], &[][..]),
        (["#..R..###", "#@.Rr.+##", "#..R..###"], &["sealed 3,0"]),
        (["#..R..###", "#@rR..+##", "#.....###"], &["bypassed 3,0"]),
        (["..S..S.##", "..S@sS.+#", "..S..S.##"], &["softlock 2,0"]),
        (["..)..####", "+@)..####", "..)..####"], &["softlock 2,0"]),
        (["#RRR#####", "#@r.+####", "#...#####"], &[]),
    ] {
        assert_eq!(found(&rows), findings, "{rows:?}");
    }
}

#[test]
fn a_hundred_wide_doors_in_a_row_take_a_small_budget() {
    let row = |start: &str, key: &str, end: &str| {
        format!("{start}{}{end}", format!("{key}S.).").repeat(50))
    };
    let mut rows = vec![row(".", ".", "#"); 8];
    rows[4] = row("@", "s", "+");
    let (world, options) = (wide(&rows), solver::options(false, 20_000));
    assert_eq!(world.check(0, options).locks.unwrap().reachable, Some(true));
    locks::assert_any_proven_win_is_shown(&world, options.max_states, "");
}

#[test]
fn too_many_tiles_of_wide_locks_are_refused() {
    let mut rows = vec!["&".repeat(1_000); 101];
    rows[100].replace_range(1..2, "@");
    let error = Floor::new(wide(&rows), 0).unwrap_err();
    assert_eq!(error, FloorError::TooManyLocks(Point::new(0, 100)));
    assert!(Floor::new(locks::world(&rows), 0).is_ok());
}

/// A game as nothing but its glyphs, by rules that share no code with the engine's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Twin {
    glyphs: BTreeMap<(i32, i32), char>,
    at: (i32, i32),
    /// Sorted.
    keys: Vec<char>,
}

const WAYS: [(char, i32, i32); 4] = [('n', 0, -1), ('(', -1, 0), ('u', 0, 1), (')', 1, 0)];

impl Twin {
    fn of(rows: &[String]) -> Twin {
        let rows = (0..).zip(rows);
        let cells =
            rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| ((x, y), it)));
        let glyphs: BTreeMap<_, _> = cells.collect();
        let at = *glyphs.iter().find(|it| *it.1 == '@').unwrap().0;
        Twin { glyphs, at, keys: Vec::new() }
    }

    fn is_won(&self) -> bool {
        self.glyphs[&self.at] == '+'
    }

    fn open(&mut self, (x, y): (i32, i32), lock: char) {
        if self.glyphs.get(&(x, y)) == Some(&lock) {
            self.glyphs.insert((x, y), '.');
            WAYS.iter().for_each(|(_, dx, dy)| self.open((x + dx, y + dy), lock));
        }
    }

    fn after(&self, (way, dx, dy): (char, i32, i32)) -> Option<Twin> {
        let at = (self.at.0 + dx, self.at.1 + dy);
        let mut next = Twin { at, ..self.clone() };
        match *self.glyphs.get(&at).filter(|_| !self.is_won())? {
            '#' => return None,
            door @ ('n' | '(' | 'u' | ')') if door != way => return None,
            '1' => next.at = *self.glyphs.iter().find(|it| *it.1 == '1' && *it.0 != at)?.0,
            key @ ('r' | 's') => {
                next.glyphs.insert(at, '.');
                next.keys.push(key);
                next.keys.sort_unstable();
            }
            lock @ ('R' | 'S') => {
                let key = self.keys.iter().position(|&it| it == lock.to_ascii_lowercase())?;
                if lock == 'S' {
                    next.keys.remove(key);
                }
                next.open(at, lock);
            }
            _ => {}
        }
        Some(next)
    }

    /// Par, and whether a lost position can be reached.
    fn solved(self) -> (Option<u32>, bool) {
        let (mut games, mut ids) = (vec![(self.clone(), 0)], HashMap::from([(self, 0)]));
        let mut before = vec![Vec::new()];
        for index in 0.. {
            let Some((game, turns)) = games.get(index).cloned() else { break };
            for next in WAYS.into_iter().filter_map(|way| game.after(way)) {
                let id = *ids.entry(next.clone()).or_insert(games.len());
                if id == games.len() {
                    games.push((next, turns + 1));
                    before.push(Vec::new());
                }
                before[id].push(index);
            }
        }
        let mut pending: Vec<usize> = (0..games.len()).filter(|&id| games[id].0.is_won()).collect();
        let par = pending.first().map(|&id| games[id].1);
        let mut hopeful = BTreeSet::from_iter(pending.clone());
        while let Some(id) = pending.pop() {
            pending.extend(before[id].iter().filter(|&&earlier| hopeful.insert(earlier)));
        }
        (par, par.is_some() && hopeful.len() < games.len())
    }
}

/// Strokes of walls and doors over a floor, and then what lies on it.
fn random_rows(random: &mut Random) -> Vec<String> {
    let (width, height) = (4 + random.next_int(4) as usize, 2 + random.next_int(3) as usize);
    let mut cells = vec!['.'; width * height];
    for _ in 0..3 + random.next_int(5) {
        let glyph = random.pick(&['#', '#', 'S', 'S', 'S', 'R', '(', ')', 'u', 'n']).unwrap();
        let is_upright = "()".contains(glyph) || !"un".contains(glyph) && random.next_int(3) > 0;
        let first = random.next_int(if is_upright { 2 * width } else { cells.len() } as _) as usize;
        let stroke = cells[first..].iter_mut().step_by(if is_upright { width } else { 1 });
        stroke.take(2 + random.next_int(3) as usize).for_each(|cell| *cell = glyph);
    }
    let mut places: Vec<usize> = (0..cells.len()).collect();
    random.shuffle(&mut places);
    let things = random.pick(&["@+s", "@+ss", "@+sr", "@+ssr", "@+s11"]).unwrap();
    things.chars().zip(places).for_each(|(glyph, place)| cells[place] = glyph);
    cells.chunks(width).map(String::from_iter).collect()
}

#[test]
fn the_proof_and_the_solver_agree_with_the_twin() {
    let (mut random, mut tally) = (Random::new(25), [0; 4]);
    let cases = sweep::cases(4_000, 100_000);
    for _ in 0..cases {
        let rows = random_rows(&mut random);
        let (world, shown) = (wide(&rows), rows.join("\n"));
        let Some(report) = world.check(0, SolveOptions::default()).locks else { continue };
        let (par, softlock) = Twin::of(&rows).solved();
        let proven = (report.reachable, report.softlock);
        assert_eq!(proven, (Some(par.is_some()), Some(softlock)), "\n{shown}");
        let solved = |world| match Floor::new(world, 0).unwrap().solve(SolveOptions::default()) {
            Verdict::Winnable(solution) => Some(solution.turns()),
            Verdict::Unwinnable => None,
            unknown => panic!("{unknown:?}\n{shown}"),
        };
        assert_eq!(solved(world.clone()), par, "\n{shown}");
        // So few states that the line must come from the graph of locks.
        locks::assert_any_proven_win_is_shown(&world, 1 + random.next_int(8) as u64, &shown);
        tally[usize::from(par.is_some()) + usize::from(softlock)] += 1;
        tally[3] += usize::from(solved(locks::world(&rows)) != par);
    }
    println!(
        "of {cases} maps, unwinnable, sound, with a softlock and changed by the flag: {tally:?}"
    );
    assert!(tally.iter().all(|&count| count > cases as usize / 100), "{tally:?}");
}
