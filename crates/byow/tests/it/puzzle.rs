//! What every puzzle promises, and the grade that says so.

use std::{
    collections::{BTreeMap, HashSet},
    sync::OnceLock,
};

use byow::{floor::Monster, world::Species, *};

use crate::{
    referee::{self, Ruling, after, without},
    sweep,
};

const BUDGET: u64 = 10_000_000;

/// The first seeds' puzzles of a difficulty, with their codes. The tests share them.
fn puzzles(difficulty: Difficulty) -> &'static [(String, Floor, u32)] {
    static DEALT: [OnceLock<Vec<(String, Floor, u32)>>; 3] = [const { OnceLock::new() }; 3];
    let deal = |seed| {
        let code = format!("P{seed}S@difficulty={}", difficulty.name());
        let game = Game::from_code(&code).unwrap();
        (code, game.floor().unwrap().clone(), game.par().unwrap())
    };
    DEALT[difficulty as usize].get_or_init(|| (0..sweep::cases(100, 1000)).map(deal).collect())
}

fn ruling(grade: Grade) -> Ruling {
    Ruling { keys: grade.keys(), decisions: grade.decisions().into(), traps: grade.traps().into() }
}

#[test]
fn every_puzzle_is_small_winnable_and_takes_thought() {
    for (&difficulty, least_decisions) in Difficulty::ALL.iter().zip([3, 5, 8]) {
        for &(ref code, ref floor, par) in puzzles(difficulty) {
            let ruled = referee::rule(floor).expect(code);
            assert!(floor.size().width.max(floor.size().height) <= 11, "{code}");
            assert!(!floor.to_string().contains(Piece::PowerUp.glyph()), "{code}");
            assert_eq!(ruled.keys.len() as u32, par, "{code}");
            assert!(ruled.decisions.len() >= least_decisions && !ruled.traps.is_empty(), "{code}");
            assert!((par - ruled.decisions.last().unwrap()) * 100 <= par * 30, "{code}");
            for monster in floor.monsters() {
                assert_ne!(referee::par(&without(floor, monster)), Some(par), "{code}");
            }
            assert_eq!(floor.grade(BUDGET).map(ruling), Some(ruled), "{code}");
        }
    }
}

#[test]
fn puzzles_do_not_repeat_and_their_monsters_vary() {
    for &difficulty in Difficulty::ALL {
        let count = puzzles(difficulty).len() as u32;
        let (mut floors, mut mixes) = (HashSet::new(), BTreeMap::<Vec<&str>, u32>::new());
        for (code, floor, _) in puzzles(difficulty) {
            assert!(floors.insert(floor.to_string()), "{code}");
            let mut mix: Vec<_> = floor.monsters().iter().map(|it| it.species().name()).collect();
            mix.sort();
            *mixes.entry(mix).or_default() += 1;
        }
        println!("{}, of {count}: {mixes:?}", difficulty.name());
        let is_common = |species: &&Species| {
            let with_it = mixes.iter().filter(|(mix, _)| mix.contains(&species.name()));
            with_it.map(|(_, floors)| floors).sum::<u32>() * 10 >= count
        };
        assert!(Species::ALL.iter().filter(is_common).count() >= 4, "{mixes:?}");
        assert!(mixes.values().all(|&floors| floors * 3 <= count), "{mixes:?}");
    }
}

/// How near to the goal the avatar can be after so many turns. An earlier win is less still.
fn outlook(floor: &Floor, turns: i32) -> Option<i32> {
    match floor.status() {
        Status::Won => Some(-turns),
        _ if turns == 0 => floor.bare_distance().map(u32::cast_signed),
        _ => Move::ALL.iter().filter_map(|&step| outlook(&after(floor, step)?, turns - 1)).min(),
    }
}

/// A bot that looks four turns ahead, shuns the tiles that it has been on, and has one try.
fn short_sighted_bot_wins(start: &Floor) -> bool {
    let (mut floor, mut trail) = (start.clone(), Vec::new());
    while floor.status() == Status::Playing && floor.turn() < 80 {
        let place = |floor: &Floor| (floor.avatar(), floor.has_key());
        trail.push(place(&floor));
        let rated = Move::ALL.into_iter().filter_map(|step| {
            let next = after(&floor, step)?;
            let visits = trail.iter().filter(|&&old| old == place(&next)).count() as i32;
            Some((outlook(&next, 3)? + visits, next))
        });
        let Some((_, next)) = rated.min_by_key(|(rating, _)| *rating) else { return false };
        floor = next;
    }
    floor.status() == Status::Won
}

#[test]
fn a_short_sighted_bot_wins_clearly_less_at_each_step_of_difficulty() {
    let percent_won = |&difficulty| {
        let all = puzzles(difficulty);
        all.iter().filter(|(_, floor, _)| short_sighted_bot_wins(floor)).count() * 100 / all.len()
    };
    let won: Vec<usize> = Difficulty::ALL.iter().map(percent_won).collect();
    println!("percent won: {won:?}");
    assert!(won.windows(2).all(|pair| pair[0] >= pair[1] + 10), "{won:?}");
}

#[test]
fn the_grade_of_any_small_floor_is_the_referees() {
    let (mut random, mut graded) = (Random::new(5), 0);
    for case in 0..sweep::cases(1500, 30_000) {
        let mut cells = ['.'; 30];
        let mut glyph =
            |among: &str| among.as_bytes()[random.next_int(among.len() as i32) as usize];
        let monsters = [glyph("PMBHS"), glyph("PMBHS...")].map(char::from);
        for glyph in "######^".chars().chain(monsters).chain("k+@".chars()) {
            cells[random.next_int(30) as usize] = glyph;
        }
        for _ in 0..case % 2 * 2 {
            let bare: Vec<usize> = (0..30).filter(|&at| cells[at] == '.').collect();
            cells[random.pick(&bare).unwrap()] = '1';
        }
        let rows: Vec<String> = cells.chunks(6).map(String::from_iter).collect();
        let floor =
            Floor::new(World::from_rows(&rows).unwrap(), [0, 2, 3][case as usize % 3]).unwrap();
        let grade = floor.grade(BUDGET);
        assert_eq!(grade.clone().map(ruling), referee::rule(&floor), "{rows:#?}");
        if let Some(grade) = grade {
            let is_idle = |it: &&Monster| referee::par(&without(&floor, it)) == Some(grade.par());
            let idle: Vec<_> = floor.monsters().iter().filter(is_idle).map(Monster::at).collect();
            assert_eq!(grade.idle_monsters(), idle, "{rows:#?}");
            graded += u32::from(!grade.decisions().is_empty());
        }
    }
    assert!(graded >= 50, "{graded}");
}

#[test]
fn a_grade_gives_up_with_its_budget() {
    let game = Game::from_code("P1S").unwrap();
    assert_eq!(game.floor().unwrap().grade(20), None);
}

#[test]
fn a_puzzle_takes_no_option_but_its_difficulty() {
    for option in ["size=9x9", "rest=2", "generator=caves"] {
        let error = Game::from_code(&format!("P1S@{option}")).unwrap_err().to_string();
        assert!(error.contains(option.split('=').next().unwrap()), "{error}");
    }
}

#[test]
fn a_grade_breaks_no_wall_with_a_charge_that_it_has_picked_up() {
    let grade = |second_row| {
        let rows = ["#########", second_row, "#.#.#.###", "#.#...#M#", "#########"];
        Floor::new(World::from_rows(&rows).unwrap(), 0).unwrap().grade(BUDGET).unwrap()
    };
    assert_eq!(grade("#@*.#.k.+"), grade("#@..#.k.+"));
    assert_eq!(grade("#@*.#.k.+").keys(), "DDSSDDWWDDD");
}
