//! `byow solve` and `byow check`.

use serde_json::json;

use crate::home::{BYOW, Home};

const NEEDS_DIGGING: &str = "#######\n#@*#k.+\n#######\n";

#[test]
fn the_keys_of_a_solution_replay_to_a_win_at_par() {
    let home = Home::new();
    home.byow(0, "generate 42 --chase --difficulty hard -o floor.tmx");
    let answer = home.byow(0, "solve 42 --difficulty hard --format json").json();
    assert_eq!(home.byow(0, "solve --map floor.tmx --format json").json()["par"], answer["par"]);
    let text = home.byow(0, "solve 42 --difficulty hard").stdout;
    let keys = text.lines().last().unwrap();
    assert!(text.contains("walls left unbroken") && answer["keys"] == keys);
    for game in [format!("C42S{keys}@difficulty=hard"), format!("{keys} --map floor.tmx")] {
        let end = home.json(&game);
        assert_eq!((&end["status"], &end["turn"]), (&json!("won"), &answer["par"]));
    }
}

#[test]
fn an_expeditions_floor_as_text_has_its_par_under_its_rest() {
    let home = Home::new();
    for keys in ["E7S1", "E1S1", "E3S1", "E5S1"] {
        let game = home.json(keys);
        home.write("floor", home.text(keys));
        let check = format!("check floor --rest {} --format json", game["rest"]);
        assert!(game["par"].is_u64());
        assert_eq!(home.byow(0, &check).json()["par"], game["par"], "{keys}");
    }
}

#[test]
fn an_exported_text_has_the_verdict_of_its_seed() {
    let home = Home::new();
    for floor in ["29 --puzzle", "3 --chase --difficulty hard", "7 --generator quest"] {
        home.byow(0, &format!("generate {floor} -o floor.txt"));
        let verdict =
            |of| home.byow(0, &format!("solve {of}")).stdout.lines().next().map(String::from);
        assert_eq!(verdict("--map floor.txt"), verdict(floor));
    }
}

#[test]
fn a_verdict_says_its_rest_and_its_warnings() {
    let home = Home::new();
    home.write("map.json", r######"{"seed":"x","rows":["#####","#P#@+","#####"]}"######);
    home.write("calm.txt", "####\n#@.+\n####\n");
    for command in ["check --allow unreachable", "solve --map"] {
        let said = |more| home.byow(0, &format!("{command} {more}"));
        assert!(said("map.json").stdout.contains(", when pursuers rest 1 turn in 5\n"));
        assert!(said("map.json --rest 0").stdout.contains(", when pursuers never rest\n"));
        assert!(!said("calm.txt").stdout.contains("rest"));
        let answer = said("map.json --rest 2 --format json").json();
        assert_eq!(answer["rest"], 2);
        assert!(answer["warnings"][0].as_str().unwrap().starts_with("the seed `x`"));
        assert_eq!(said("calm.txt --format json").json()["warnings"], json!([]));
    }
}

#[test]
fn a_map_in_doubt_is_converted_but_not_proven_or_played() {
    let home = Home::new();
    home.write("map.txt", "# # # #\n# @ . +\n# # # #\n");
    home.byow(0, "generate --map map.txt");
    for command in ["check", "solve --map", "run D --map", "generate --route -o a.png --map"] {
        home.byow(2, &format!("{command} map.txt"))
            .says("error: map.txt: every second column is empty");
    }
}

#[test]
fn each_verdict_has_its_status() {
    let home = Home::new();
    home.write("map.txt", NEEDS_DIGGING);
    let verdict = home.byow(1, "solve --map map.txt").stdout;
    assert!(verdict.starts_with("unwinnable, with walls left unbroken"));
    assert!(home.byow(0, "solve --map map.txt --dig").stdout.ends_with("\nDDDDD\n"));
    assert_eq!(home.byow(3, "solve 42 --max-states 2 --format json").json()["verdict"], "unknown");
    home.byow(0, "generate 42 --chase -o floor.txt");
    home.byow(0, "check floor.txt");
    home.byow(3, "check floor.txt --max-states 2");
}

#[test]
fn a_verdict_keeps_its_status_when_the_pipe_has_closed() {
    let home = Home::new();
    home.write("map.txt", NEEDS_DIGGING);
    for (status, arguments) in [
        (1, "check map.txt"),
        (1, "check map.txt --format json"),
        (1, "solve --map map.txt"),
        (0, "solve --map map.txt --dig"),
        (3, "solve 42 --max-states 2"),
        (1, "search --seeds 0..9 --where rooms>99"),
        (0, "search --seeds 0..9"),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let ended = home.command(BYOW).args(arguments.split(' ')).stdout(closed).output().unwrap();
        assert_eq!(ended.status.code(), Some(status), "{arguments}");
    }
}

#[test]
fn a_malformed_map_is_an_error_with_its_line_and_column() {
    let home = Home::new();
    for (map, message) in [
        ("\n\n#@.@+\n", "map.txt: line 3, column 4: a second avatar"),
        ("#@.3+\n", "line 1, column 4: teleporter 3 is unpaired"),
        ("#@.x+\n", "line 1, column 4: unknown glyph 'x'"),
        ("#...+\n", "no avatar"),
    ] {
        home.write("map.txt", map);
        assert!(home.byow(2, "solve --map map.txt").stderr.contains(message), "{map}");
    }
}

#[test]
fn check_gives_the_lines_and_columns_of_the_file() {
    let home = Home::new();
    home.write("map.txt", "\r\n██████\r\n█··█·█\r\n█··███\r\n█· █\r\n");
    let arguments = "check map.txt --legend █=wall,·=floor";
    assert_eq!(
        home.byow(1, arguments).stdout,
        "map.txt:3:5: fault: unreachable floor: this tile is cut off\n\
         map.txt:5:2: fault: floor on the border of the map\n\
         map.txt:5:3: fault: a gap in the wall: floor touches empty space here\n\
         map.txt:2:1: note: 88% of the grid is used, and 25% is floor\n\
         3 faults, 1 note\n"
    );
    let first = home.byow(1, &format!("{arguments} --format json")).json()["findings"][0].take();
    assert_eq!(
        ["severity", "kind", "line", "column", "at"].map(|field| first[field].clone()),
        [json!("fault"), json!("unreachable"), json!(3), json!(5), json!([4, 1])]
    );
}

#[test]
fn a_puzzle_is_generated_solved_graded_and_played_alike() {
    let home = Home::new();
    home.byow(0, "generate 7 --puzzle --difficulty hard -o floor.json");
    let answer = home.byow(0, "solve 7 --puzzle --difficulty hard --format json").json();
    let end = home.json(&format!("P7S{}@difficulty=hard", answer["keys"].as_str().unwrap()));
    assert_eq!((&end["status"], &end["turn"]), (&json!("won"), &answer["par"]));
    let grade = &home.byow(0, "check floor.json --format json").json()["grade"];
    assert!(grade["decisions"].as_array().unwrap().len() >= 6, "{grade}");
    home.byow(0, "check floor.json").prints("decisions");

    home.byow(0, "generate 7 --puzzle --count 12 -o sheet.png");
    home.byow(2, "generate 7 --puzzle --chase").says("--chase");
    home.byow(2, "generate 7 --puzzle --size 9x9").says("size");
}

#[test]
fn when_the_budget_runs_out_any_win_is_looked_for() {
    let home = Home::new();
    home.byow(0, "generate 42 --chase --difficulty hard -o floor.json");
    for floor in ["42 --difficulty hard", "--map floor.json"] {
        let solve = format!("solve {floor} --dig --max-states 20000");
        let answer = home.byow(3, &format!("{solve} --format json")).json();
        assert_eq!(answer["verdict"], "unknown");
        assert_eq!((answer.get("par"), answer.get("keys")), (None, None));
        let keys = answer["best"]["keys"].as_str().unwrap();
        assert!(home.byow(3, &solve).stdout.ends_with(&format!("\n{keys}\n")));
        let end = home.json(&format!("{keys} --map floor.json"));
        assert_eq!((&end["status"], &end["turn"]), (&json!("won"), &answer["best"]["turns"]));
    }
    let checked = home.byow(0, "check floor.json --dig --max-states 20000 --format json").json();
    assert_eq!((&checked["verdict"], &checked["par"]), (&json!("winnable"), &json!(null)));
}

#[test]
fn check_takes_many_files_and_ends_with_the_worst_status() {
    let home = Home::new();
    home.write("sound.txt", "#####\n#@k.+\n##+##\n");
    home.write("open.txt", "#.#\n#. \n###\n");
    let report = home.byow(1, "check open.txt sound.txt");
    report.prints("open.txt: 2 faults");
    report.prints("sound.txt: 0 faults");
    report.prints("sound.txt:3:3: note: each of the 2 + is an exit");
    home.byow(1, "check sound.txt open.txt --allow gap");
    let lines =
        home.byow(0, "check sound.txt open.txt --allow Gap,floor-on-border --format json").stdout;
    let file = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["file"].take();
    assert!(lines.lines().map(file).eq(["sound.txt", "open.txt"]) && !lines.contains("gap"));
    home.byow(2, "check gone.txt open.txt").prints("open.txt: 2 faults");
}

#[test]
fn check_has_status_0_only_if_it_proved_something() {
    let home = Home::new();
    for (row, status, lack) in [("#@.&.!.#", 1, "no door"), ("#..&.!.+", 3, "no avatar")] {
        home.write("map.txt", format!("########\n{row}\n########\n"));
        assert!(home.byow(status, "check map.txt").stdout.contains(lack), "{row}");
    }
}

#[test]
fn solve_gives_a_win_wherever_check_knows_one() {
    let home = Home::new();
    home.byow(0, "generate 7 --generator quest --rooms 25 --locks 4 -o level.txt");
    home.byow(0, "check level.txt --max-states 2000").prints("winnable");
    let solved = home.byow(3, "solve --map level.txt --max-states 2000").stdout;
    assert!(solved.starts_with("unknown: it can be won"), "{solved}");
    let keys = solved.lines().last().unwrap();
    assert_eq!(home.json(&format!("{keys} --map level.txt"))["status"], "won");
}
