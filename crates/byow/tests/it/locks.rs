//! Locks, one-way doors and stairs: their rules, and their proof against a search of every position.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use byow::{
    floor::{FloorError, Refusal},
    proof::Finding,
    *,
};

use crate::{solver, sweep};

/// `r`, `g` and `s` are keys, their capitals are locks, and `s` is consumed.
pub fn world(rows: &[impl AsRef<str>]) -> World {
    let ours = |row: &str| row.replace(['r', 'g', 's'], "!").replace(['R', 'G', 'S'], "&");
    let plain: Vec<String> = rows.iter().map(|row| ours(row.as_ref())).collect();
    let mut builder = World::from_rows(&plain).unwrap().into_builder();
    for (y, row) in (0..).zip(rows) {
        for (x, glyph) in (0..).zip(row.as_ref().chars()).filter(|it| "rgsRGS".contains(it.1)) {
            builder.set_name(Point::new(x, y), &glyph.to_lowercase().to_string()).unwrap();
        }
    }
    builder.consume("s").unwrap();
    builder.build()
}

fn play(rows: &[&str], keys: &str) -> (Floor, Result<(), Refusal>) {
    let mut floor = Floor::new(world(rows), 0).unwrap();
    let step = |key| *Move::ALL.iter().find(|step| step.key() == key).unwrap();
    let outcome = keys.chars().try_for_each(|key| floor.step(step(key)));
    (floor, outcome)
}

#[test]
fn a_key_opens_every_lock_of_its_name_and_no_other() {
    assert_eq!(play(&["@R"], "D").1, Err(Refusal::NeedsKey));
    let (floor, outcome) = play(&["@rRR.G"], "DDDDD");
    assert_eq!((floor.to_string(), outcome), ("....@&\n".into(), Err(Refusal::NeedsKey)));
    assert_eq!(floor.keys_held(), BTreeMap::from([("r", 1)]));
}

#[test]
fn a_consumed_key_opens_one_lock_for_good() {
    let (floor, outcome) = play(&["@sS.S"], "DDDAADDD");
    assert_eq!((floor.avatar().x, outcome), (3, Err(Refusal::NeedsKey)));
    assert!(floor.keys_held().is_empty());
}

#[test]
fn a_one_way_door_is_entered_only_the_way_that_it_leads() {
    for (rows, keys) in [(["@).", "###"], "DDA"), (["@.#", "u.#"], "SDA"), (["n.#", "@.#"], "WDA")]
    {
        let (floor, outcome) = play(&rows, keys);
        assert_eq!((floor.turn(), outcome), (2, Err(Refusal::OneWay)));
    }
    assert_eq!(play(&[".(@"], "ADAA").1, Ok(()));
}

#[test]
fn stairs_lead_to_those_of_their_name_or_else_in_reading_order() {
    let mut builder = World::from_rows(&["@>#>#<#<"]).unwrap().into_builder();
    let lands = |world: &World| {
        let mut floor = Floor::new(world.clone(), 0).unwrap();
        floor.step(Move::Go(Direction::Right)).map(|()| floor.avatar().x)
    };
    assert_eq!(lands(builder.world()), Ok(5));
    builder.set_name(Point::new(1, 0), "far").unwrap();
    let alone = Floor::new(builder.world().clone(), 0).unwrap_err();
    assert_eq!(alone, FloorError::UnpairedStairs(Point::new(1, 0)));
    builder.set_name(Point::new(7, 0), "far").unwrap();
    assert_eq!(lands(builder.world()), Ok(7));
}

#[test]
fn a_monster_passes_a_lock_only_once_it_is_open_and_never_a_one_way_door() {
    assert_eq!(play(&["P.R.@"], "......").0.status(), Status::Playing);
    assert_eq!(play(&["P.).@"], "......").0.status(), Status::Playing);
    assert_eq!(play(&["P....Rr@"], "AADD......").0.status(), Status::Caught);
}

#[test]
fn a_click_spends_no_key_on_the_way() {
    let route = |rows, x| play(rows, "D").0.route_to(Point::new(x, 0)).map(|route| route.len());
    assert_eq!((route(&["@sS."], 3), route(&["@sS."], 2)), (None, Some(1)));
    assert_eq!((route(&["@rR."], 3), route(&["@.(."], 3)), (Some(2), None));
}

/// Each finding about locks, with the columns of its trail.
fn found(rows: &[impl AsRef<str>]) -> Vec<String> {
    let about_locks = ["softlock", "key_order", "bypassed", "sealed", "locks_undecided"];
    let listed = world(rows).check(0, SolveOptions::default()).listed;
    let describe = |it: &Finding| {
        let trail: Vec<i32> = it.trail().iter().map(|at| at.x).collect();
        format!("{} {} {trail:?}", it.kind.name(), it.at.x)
    };
    listed.iter().filter(|it| about_locks.contains(&it.kind.name())).map(describe).collect()
}

#[test]
fn the_order_has_only_the_keys_that_are_needed() {
    assert_eq!(found(&["sgR.r@.G+"]), ["key_order 5 [4, 1]"]);
    assert_eq!(found(&["@Rr+"]), ["sealed 1 []"]);
}

#[test]
fn a_key_that_cannot_be_missed_is_in_the_order_if_the_way_back_needs_it() {
    let locks = world(&["#r)k", "#@.R", "#+##"]).check(0, SolveOptions::default()).locks.unwrap();
    assert_eq!(locks.keys, [Point::new(1, 0), Point::new(3, 0)]);
}

#[test]
fn a_softlock_shows_the_doors_that_lead_to_it() {
    assert_eq!(found(&[".S.Ss@sS+"]), ["softlock 1 [3, 1]", "key_order 5 [4]"]);
    assert_eq!(found(&["r.@).R+"]), ["softlock 3 [3]", "key_order 2 [0]"]);
    assert_eq!(found(&["@r.).R+"]), ["key_order 0 [1]"], "the key cannot be stepped over");
}

#[test]
fn a_lock_with_a_way_round_is_noted_and_a_double_door_is_not() {
    assert_eq!(found(&["@rR.+", "#...#"]), ["key_order 0 []", "bypassed 2 []"]);
    assert_eq!(found(&["@rR.+", "#.R.#"]), ["key_order 0 [1]"]);
}

/// A hall with a closet behind a consumed lock at every other tile.
fn closets(count: usize, contents: &str, keys: usize) -> Vec<String> {
    let hall = format!("@{}{}SS+", "s".repeat(keys), ".".repeat(2 * count));
    let row = |cell: &str| "#".repeat(1 + keys) + &format!("{cell}#").repeat(count) + "###";
    vec![hall, row("S"), row(contents)]
}

#[test]
fn many_closets_are_no_burden() {
    assert_eq!(found(&closets(200, "s", 2)), ["key_order 0 [1, 2]"]);
    assert!(found(&closets(60, ".", 20))[0].starts_with("softlock"));
}

#[test]
fn a_budget_that_runs_out_claims_nothing() {
    let findings = world(&closets(60, ".", 20)).check(0, solver::options(false, 3));
    assert!(findings.is_undecided() && findings.locks.unwrap().softlock.is_none());
}

/// Par and whether a lost position can be reached, by trying every move in every position.
fn brute_force(start: &Floor) -> (Option<u32>, bool) {
    let identity = |floor: &Floor| floor.to_string() + &format!("{:?}", floor.keys_held());
    let (mut floors, mut ids) = (vec![start.clone()], HashMap::from([(identity(start), 0)]));
    let mut before = vec![Vec::new()];
    for index in 0.. {
        let Some(floor) = floors.get(index).cloned() else { break };
        for step in &Move::ALL[..4] {
            let mut next = floor.clone();
            if next.step(*step).is_ok() {
                let id = *ids.entry(identity(&next)).or_insert(floors.len());
                if id == floors.len() {
                    floors.push(next);
                    before.push(Vec::new());
                }
                before[id].push(index);
            }
        }
    }
    let mut pending: Vec<usize> =
        (0..floors.len()).filter(|&id| floors[id].status() == Status::Won).collect();
    let par = pending.first().map(|&id| floors[id].turn());
    let mut hopeful: BTreeSet<usize> = pending.iter().copied().collect();
    while let Some(id) = pending.pop() {
        pending.extend(before[id].iter().filter(|&&earlier| hopeful.insert(earlier)));
    }
    (par, par.is_some() && hopeful.len() < floors.len())
}

fn random_rows(random: &mut Random) -> Vec<String> {
    let mixes = ["####.....rRgG()un", "#####....ssSSS", "######.....sSSrR)uk", "#####......()unrR"];
    let mix: Vec<char> = random.pick(&mixes).unwrap().chars().collect();
    let (width, height) = (3 + random.next_int(4) as usize, 2 + random.next_int(3) as usize);
    let mut cells: Vec<char> = (0..width * height).map(|_| random.pick(&mix).unwrap()).collect();
    let fixed = random.pick(&["@+", "@+", "@+<>", "@+11"]).unwrap();
    cells.splice(..fixed.len(), fixed.chars());
    random.shuffle(&mut cells);
    cells.chunks(width).map(String::from_iter).collect()
}

#[track_caller]
pub fn assert_any_proven_win_is_shown(world: &World, max_states: u64, shown: &str) {
    let (options, mut floor) =
        (solver::options(false, max_states), Floor::new(world.clone(), 0).unwrap());
    let findings = world.check(0, options);
    let is_proven = findings.locks.as_ref().is_some_and(|it| it.reachable == Some(true));
    if findings.is_winnable() || is_proven {
        let line = match floor.solve(options) {
            Verdict::Winnable(solution) => Some(solution.moves().to_vec()),
            _ => floor.any_win(options),
        };
        line.into_iter().flatten().for_each(|step| floor.step(step).unwrap());
        assert_eq!(floor.status(), Status::Won, "within {max_states} states\n{shown}");
    }
}

#[test]
fn the_proof_and_the_solver_agree_with_brute_force() {
    let (mut random, mut tally) = (Random::new(14), [0; 3]);
    let mut random_budget = Random::new(15);
    let cases = sweep::cases(6_000, 1_000_000);
    for _ in 0..cases {
        let rows = random_rows(&mut random);
        let (world, shown) = (world(&rows), rows.join("\n"));
        let findings = world.check(0, SolveOptions::default());
        let Some(locks) = findings.locks else { continue };
        let floor = Floor::new(world.clone(), 0).unwrap();
        let (par, softlock) = brute_force(&floor);
        let proven = (locks.reachable, locks.softlock);
        assert_eq!(proven, (Some(par.is_some()), Some(softlock)), "\n{shown}");
        match floor.solve(SolveOptions::default()) {
            Verdict::Winnable(solution) => assert_eq!(Some(solution.turns()), par, "\n{shown}"),
            verdict => assert_eq!((verdict, par), (Verdict::Unwinnable, None), "\n{shown}"),
        }
        assert_any_proven_win_is_shown(&world, random_budget.next_int(200) as u64, &shown);
        let mut builder = world.clone().into_builder();
        for &(at, piece) in world.pieces().iter().filter(|(at, _)| !locks.keys.contains(at)) {
            if piece == Piece::LockKey {
                builder.remove_piece(at);
            }
        }
        let (with_those_keys, _) = brute_force(&Floor::new(builder.build(), 0).unwrap());
        assert_eq!(with_those_keys.is_some(), par.is_some(), "\n{shown}");
        tally[usize::from(par.is_some()) + usize::from(softlock)] += 1;
    }
    println!("of {cases} maps, unwinnable, sound and with a softlock: {tally:?}");
    assert!(tally.iter().all(|&count| count > cases / 20), "{tally:?}");
}
