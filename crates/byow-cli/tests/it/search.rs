//! `byow search`.

use serde_json::Value;

use crate::home::Home;

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_matches_are_those_of_generate_on_any_number_of_threads() {
    let home = Home::new();
    let worlds = objects(&home.byow(0, "generate 100 --count 500 --format json").stdout);
    let matching =
        worlds.iter().filter(|world| (21..23).contains(&world["rooms"].as_array().unwrap().len()));
    let seeds: Vec<String> =
        matching.map(|world| format!("{}\n", world["seed"].as_str().unwrap())).collect();
    for threads in [1, 2, 7] {
        let search = format!(
            "search --seeds 100..600 --where rooms>=21 --where rooms<23 --threads {threads}"
        );
        let ran = home.byow(0, &search);
        assert_eq!((ran.stdout, ran.stderr), (seeds.concat(), String::new()));
        assert_eq!(home.byow(0, &format!("{search} --limit 5")).stdout, seeds[..5].concat());
    }
}

#[test]
fn a_range_leaves_out_its_end_and_can_reach_the_last_seed() {
    let home = Home::new();
    assert_eq!(home.byow(0, "search --seeds 3..5").stdout, "3\n4\n");
    assert_eq!(
        home.byow(0, "search --seeds 9223372036854775807..").stdout,
        "9223372036854775807\n"
    );
    assert_eq!(home.byow(1, "search --seeds 3..3").stdout, "");
    assert_eq!(home.byow(1, "search --seeds 0..50 --where rooms>99").stdout, "");
}

#[test]
fn a_floor_has_the_par_that_solve_gives() {
    let home = Home::new();
    let search =
        "search --seeds 0..50 --chase --size 30x15 --where detour>=3 --limit 2 --format json";
    let found = objects(&home.byow(0, search).stdout);
    assert_eq!(found.len(), 2);
    for floor in found {
        let solve = format!("solve {} --size 30x15 --format json", floor["seed"].as_str().unwrap());
        assert_eq!(home.byow(0, &solve).json()["par"], floor["par"]);
        assert!(floor["detour"].as_u64().unwrap() >= 3);
    }
}

#[test]
fn a_seed_with_no_floor_does_not_match() {
    let home = Home::new();
    let cramped = "--chase --size 8x8 --generator rooms --rooms 1 --room-width 3 --room-height 3";
    home.byow(2, &format!("generate 0 {cramped}"));
    home.byow(1, &format!("search --seeds 0..3 {cramped}"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_says_where_to_resume_with_no_seed_lost_or_repeated() {
    use std::{io::Read, process::Stdio};

    let home = Home::new();
    let mut search = home.command(crate::home::BYOW);
    search
        .args(["search", "--seeds", "0..999999999999"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut search = search.spawn().unwrap();
    let mut first = [0; 2];
    search.stdout.as_mut().unwrap().read_exact(&mut first).unwrap();
    home.sh(&format!("kill -INT {}", search.id()));
    let output = search.wait_with_output().unwrap();

    let seeds = String::from_utf8([&first[..], &output.stdout].concat()).unwrap();
    let count = seeds.lines().count();
    assert!(seeds.lines().eq((0..count).map(|seed| seed.to_string())));
    let advice = format!("interrupted; resume with --seeds {count}..999999999999\n");
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(String::from_utf8(output.stderr).unwrap(), advice);
}

#[test]
fn decisions_and_traps_are_those_that_check_reports() {
    let home = Home::new();
    let search =
        "search --puzzle --seeds 0..12 --where decisions>=6 --where traps>=3 --format json";
    let found = objects(&home.byow(0, search).stdout);
    assert!((1..12).contains(&found.len()));
    for measures in found {
        let seed = measures["seed"].as_str().unwrap();
        home.byow(0, &format!("generate {seed} --puzzle -o {seed}.json"));
        let findings = home.byow(0, &format!("check {seed}.json --format json")).json();
        for name in ["decisions", "traps"] {
            assert_eq!(measures[name], findings["grade"][name].as_array().unwrap().len());
        }
    }
}

#[test]
fn bursts_tails_digs_and_idle_monsters_follow_from_check_and_solve() {
    let home = Home::new();
    let options = "--chase --size 17x11 --difficulty hard";
    let conditions =
        "--where bursts>=2 --where tail_share<=60% --where dig_saving>0 --where idle_monsters<2";
    let search = format!("search --seeds 0..200 {options} {conditions} --limit 4 --format json");
    let found = objects(&home.byow(0, &search).stdout);
    assert_eq!(found.len(), 4);
    for measures in found {
        let seed = measures["seed"].as_str().unwrap();
        home.byow(0, &format!("generate {seed} {options} -o {seed}.json"));
        let findings = home.byow(0, &format!("check {seed}.json --format json")).json();
        let dug = home.byow(0, &format!("solve {seed} {options} --dig --format json")).json();
        let (grade, number) = (&findings["grade"], |value: &Value| value.as_f64().unwrap());
        let par = number(&findings["par"]);
        let share = |turns: f64| (turns * 1e4 / par).round() / 1e4;
        let decisions = grade["decisions"].as_array().unwrap();
        let lulls = decisions.windows(2).filter(|it| number(&it[1]) - number(&it[0]) > 3.0);
        assert_eq!(measures["bursts"], lulls.count() + 1);
        assert_eq!(measures["tail_share"], share(number(&grade["tail"])));
        assert_eq!(measures["dig_saving"], share(par - number(&dug["par"])));
        assert_eq!(measures["idle_monsters"], grade["idle_monsters"].as_array().unwrap().len());
    }
}

#[test]
fn a_slow_measure_is_given_of_any_puzzle_but_of_a_chase_only_if_it_is_named() {
    let home = Home::new();
    let given = |floor: &str| {
        let found = home.byow(0, &format!("search --seeds 0..1 {floor} --format json")).json();
        ["bursts", "tail_share", "dig_saving", "idle_monsters"].map(|it| found[it].is_number())
    };
    assert_eq!(given("--puzzle"), [true; 4]);
    assert_eq!(given("--chase --size 17x11 --where dig_saving<1"), [false, false, true, false]);
    home.byow(2, "search --seeds 0..1 --where bursts>1").says("add --chase");
}
