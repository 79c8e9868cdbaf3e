//! Plans that vary by seed and by floor.

use std::fs;

use serde_json::json;

use crate::home::Home;

const PLAN: &str = r#"version = 2
templates = "rooms"
start = "gate"
goal = "tomb"
floors = 3
links = [{ rooms = ["gate", "way"] }, { rooms = ["way", "tomb"], lock = "red" }]
add = [{ room = "cellar", to = ["hall"] }]
keys.red = {}
rooms = { hall.run = "1 + 1 per floor", tomb.template = "boss", cellar.level = 2 }
[[part.way]]
links = [{ rooms = ["hall"] }]
[[part.way]]
links = [{ rooms = ["hall", "well"] }]
"#;

fn home() -> Home {
    let home = Home::new();
    for folder in ["boss", "backup"] {
        fs::create_dir_all(home.path("game/rooms").join(folder)).unwrap();
    }
    home.write("game/plan.toml", PLAN);
    home.write("game/rooms/backup/cell.txt", "not a map");
    for name in ["cell", "boss/pit"] {
        home.write(
            &format!("game/rooms/{name}.txt"),
            "#######\n#.....#\n#.....#\n#.....#\n#.....#\n#######\n",
        );
    }
    home
}

#[test]
fn the_plan_that_a_seed_drew_gives_its_level_from_wherever_it_is_written() {
    let home = home();
    fs::create_dir(home.path("out")).unwrap();
    home.byow(0, "generate 7 --plan game/plan.toml --floor 2 --print-plan -o out/seven.toml");
    let text = home.read("out/seven.toml");
    assert!(
        text.starts_with("# The graph of seed 7 with --floor 2.\n") && !text.contains("[[part")
    );
    let level =
        |plan| home.byow(0, &format!("generate 7 --plan {plan} --floor 2 --format json")).json();
    assert_eq!(level("out/seven.toml"), level("game/plan.toml"));
    home.byow(2, "generate 7 --plan game/plan.toml --print-plan -o game/plan.toml");
    assert_eq!(home.read("game/plan.toml"), PLAN);
}

#[test]
fn check_says_what_each_floor_gives() {
    let home = home();
    let report = home.byow(0, "check game/plan.toml --count 20 --format json").json();
    let floors = report["floors"].as_array().unwrap();
    assert_eq!(
        json!(Vec::from_iter(floors.iter().map(|it| &it["rooms"]))),
        json!([[4, 5], [5, 6], [6, 7]])
    );
    let [first, second] = [0, 1].map(|it| &floors[0]["parts"][it]);
    assert_eq!(json!([first["line"], second["line"]]), json!([10, 12]));
    assert_eq!(first["levels"].as_u64().unwrap() + second["levels"].as_u64().unwrap(), 20);
    assert_eq!(
        floors[0]["templates"][0],
        json!({ "name": "boss/pit", "levels": 20, "least": 1, "most": 1, "total": 20 })
    );
    let text = home.byow(0, "check game/plan.toml --count 20 --floor 3");
    ["6-7", "way, line 12", "100% ×3"].into_iter().for_each(|it| text.prints(it));

    home.write("game/plan.toml", PLAN.replace("floors = 3", "floors = 3\ntotal.rooms = '4-5'"));
    home.byow(2, "check game/plan.toml").says("line 6, column 7: on floor 3, ");
}

#[test]
fn a_floor_is_played_and_a_storey_is_only_exported() {
    let home = home();
    let solved = home.byow(0, "solve 7 --plan game/plan.toml --floor 3 --format json").json();
    let keys = solved["keys"].as_str().unwrap();
    assert_eq!(home.json(&format!("N7S{keys} --plan game/plan.toml --floor 3"))["status"], "won");
    let cellar = home.byow(0, "generate 7 --plan game/plan.toml --storey 2 --format json").json();
    assert_eq!(json!([cellar["rooms"][0]["name"], cellar["rooms"][1]]), json!(["cellar", null]));
    home.byow(2, "generate 7 --plan game/plan.toml --storey 3").says("it has 1, 2");
    home.byow(2, "generate 7 --plan game/plan.toml --floor 4").says("the plan has 3 floors");
    home.byow(2, "generate 7 --floor 2").says("--plan");
}
