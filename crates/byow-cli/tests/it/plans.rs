//! Plans, quests, and the proof of locks.

use std::fs;

use serde_json::json;

use crate::home::{BYOW, Home};

const PLAN: &str = r#"start = "gate"
goal = "tomb"
templates = "rooms"
links = [{ rooms = ["gate", "vault"] }, { rooms = ["gate", "tomb"], lock = "red" }]
rooms.vault.keys = ["red"]
"#;

const CELL: &str = "#####\n#...#\n#...#\n#...#\n#####\n";

fn home_with_plan() -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path("game/rooms/old.txt")).unwrap();
    home.write("game/plan.toml", PLAN);
    home.write("game/rooms/cell.txt", CELL);
    home.write("game/rooms/._cell.txt", [0, 5, 22, 7]);
    home
}

#[test]
fn every_example_plan_gives_levels_that_pass_the_check() {
    let home = Home::new();
    for name in ["temple", "gauntlet", "barrow"] {
        let plan = format!("{}/../../plans/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        let made = home
            .command(BYOW)
            .args(["generate", "0", "--count", "10", "--format", "json", "--plan", &plan])
            .output();
        let levels = String::from_utf8(made.unwrap().stdout).unwrap();
        assert_eq!(levels.lines().count(), 10);
        for level in levels.lines() {
            home.write("level.json", level);
            let locks = &home.byow(0, "check level.json --format json").json()["locks"];
            assert_eq!(locks["softlock"], false, "{name}");
            assert_eq!(locks["bypassed"], json!([]), "{name}");
        }
    }
}

#[test]
fn a_level_is_solved_played_saved_and_finished_without_its_plan() {
    let home = home_with_plan();
    let level = home.byow(0, "generate 7 --plan game/plan.toml --format json").json();
    assert_eq!((&level["seed"], &level["rooms"][1]["template"]), (&json!("7"), &json!("cell")));
    assert_eq!(home.json("7 --plan game/plan.toml")["rows"], level["rows"]);
    let solved = home.byow(0, "solve 7 --plan game/plan.toml --format json").json();
    let keys = solved["keys"].as_str().unwrap();
    let (most, last) = keys.split_at(keys.len() - 1);
    let saved = home.json(&format!("N7S{most}:Q --plan game/plan.toml"));
    assert_eq!(saved["keys_held"], json!({ "red": 1 }));
    assert_eq!(home.saves(), ["level.byow"]);
    fs::remove_dir_all(home.path("game")).unwrap();
    assert_eq!(home.json(&format!("L{last}"))["status"], "won");
}

#[test]
fn a_quests_printed_plan_gives_its_level() {
    let home = Home::new();
    home.byow(0, "generate 7 --generator quest --rooms 25 --locks 4 --print-plan -o quest.toml");
    let quest = home.byow(0, "generate 7 --generator quest --rooms 25 --locks 4");
    assert_eq!(home.byow(0, "generate 7 --plan quest.toml").stdout, quest.stdout);
    assert_eq!(quest.stdout.matches('&').count(), 4);
    assert_eq!(quest.stdout.matches(" at row ").count(), 8);
    let solved = home.byow(0, "solve 7 --generator quest --rooms 25 --locks 4").stdout;
    assert_eq!(solved, home.byow(0, "solve 7 --plan quest.toml").stdout);
    home.byow(2, "generate 7 --generator quest --print-plan -o plan.png");
    home.byow(0, "generate 0 --count 4 --generator quest --route -o sheet.png");
    home.byow(0, "generate 7 --generator quest --rooms 25 --size 40x20").says("of the 25 rooms");
}

#[test]
fn mistakes_name_their_file_and_nothing_is_overwritten() {
    let home = home_with_plan();
    for (arguments, cause) in [
        ("generate 1 --plan game/plan.toml --loops 2", "--loops has no effect with --plan"),
        (
            "generate 1 --plan game/plan.toml --size 8x8",
            "game/plan.toml: seed 1: found no way to fit",
        ),
        ("generate 1 --plan game/plan.toml -o game/rooms/cell.txt", "would overwrite a template"),
        ("generate 1 --plan game/plan.toml -o game/rooms/../rooms/new.json", "would become one"),
        ("run 1 --plan game/plan.toml --save game/plan.toml", "would overwrite the plan"),
        (
            "solve 1 --plan game/plan.toml --format text -o game/plan.toml",
            "would overwrite the plan",
        ),
        ("run C1S --plan game/plan.toml", "start as N7S does"),
        ("generate 1 --print-plan", "add --plan or --generator quest"),
        ("generate 1 --consumed small", "no effect without --map"),
    ] {
        home.byow(2, arguments).says(cause);
    }
    assert_eq!(home.read("game/plan.toml"), PLAN);
    home.byow(0, "generate 1 --plan game/plan.toml -o game/rooms/level.png");
    for (template, cause) in [
        ("#..*#\n", "odd.txt: line 1, column 4"),
        ("\n", "odd.txt: the map is empty"),
        ("#####\n#.q.#\n#####\n", "'q'; a template is made of"),
    ] {
        home.write("game/rooms/odd.txt", template);
        home.byow(2, "generate 1 --plan game/plan.toml").says(cause);
    }
    home.write("plan.toml", PLAN);
    home.byow(2, "generate 1 --plan plan.toml").says("cannot read its templates in rooms");
}

#[test]
fn a_key_spent_on_the_wrong_door_is_a_softlock_and_the_map_is_still_winnable() {
    let home = Home::new();
    home.write("level.txt", "#########\n#.S@s.S.+\n#########\n");
    let check = "check level.txt --legend s=key:small,S=lock:small";
    home.byow(0, check).prints("in order: small (at 2:5)");
    home.byow(1, &format!("{check} --consumed small")).prints("level.txt:2:3: fault: a softlock");
    let report = home.byow(1, &format!("{check} --consumed small --format json")).json();
    assert_eq!(report["verdict"], "winnable");
    assert_eq!(report["findings"][0]["kind"], "softlock");
    assert_eq!(report["findings"][0]["trail"], json!([[2, 1]]));
    assert_eq!(report["locks"]["keys"], json!([{ "name": "small", "at": [4, 1] }]));
    home.byow(1, &format!("{check} --consumed Small"));
    home.byow(2, &format!("{check} --consumed smal"))
        .says("error: level.txt: no key is named `smal`");
    home.byow(1, &format!("{check} --consumed small,big"));
}

#[test]
fn templates_may_be_in_a_folder_above_but_no_other_file_there_is_quoted() {
    let home = Home::new();
    ["game", "rooms"].iter().for_each(|name| fs::create_dir(home.path(name)).unwrap());
    home.write(
        "game/plan.toml",
        "templates = '../rooms'\nstart = 'a'\ngoal = 'b'\nlinks = [{ rooms = ['a', 'b'] }]",
    );
    home.write("rooms/cell.txt", CELL);
    home.byow(0, "generate 1 --plan game/plan.toml");
    home.write("rooms/notes.txt", "My word is zqxj\n");
    let said = home.byow(2, "generate 1 --plan game/plan.toml").stderr;
    assert!(said.contains("notes.txt") && !said.contains("zq") && !said.contains("word"), "{said}");
}

#[test]
fn scenes_among_the_templates_are_not_left_out_in_silence() {
    let home = Home::new();
    home.write("plan.toml", PLAN.replace(r#""rooms""#, "''"));
    home.write("cell.txt", CELL);
    home.write("hall.tscn", "[gd_scene format=3]");
    home.byow(0, "generate 1 --plan plan.toml").says("only the add-on for Godot reads");
    let report = home.byow(0, "check plan.toml --format json").stdout;
    assert!(report.contains("only the add-on for Godot reads"), "{report}");
}

#[test]
fn an_empty_name_for_the_folder_of_templates_is_the_plans_own() {
    let home = Home::new();
    home.write("plan.toml", PLAN.replace(r#""rooms""#, "''"));
    home.write("cell.txt", CELL);
    let level = home.byow(0, "generate 1 --plan plan.toml --format json").json();
    assert_eq!(level["rooms"][0]["template"], "cell");
}

#[test]
fn rooms_whose_names_differ_only_in_case_get_a_warning() {
    let home = Home::new();
    home.write(
        "plan.toml",
        "start = 'yard'\ngoal = 'keep'\nlinks = [{ rooms = ['yard', 'keep', 'Yard'] }]",
    );
    let solved = home.byow(0, "solve 1 --plan plan.toml --format json");
    let warning = solved.json()["warnings"][0].as_str().unwrap().to_owned();
    assert!(warning.contains("`Yard`") && warning.contains("`yard`"));
    solved.says(&warning);
}
