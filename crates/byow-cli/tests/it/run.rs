use byow::Game;
use serde_json::json;

use crate::home::Home;

const MAP: &str = "#######\n#P..@k+\n#######\n";

#[test]
fn text_is_the_grid_and_nothing_is_saved_without_colon_q() {
    let home = Home::new();
    let game = Game::from_code("N12345SWWAAD").unwrap();
    assert_eq!(home.text("n12345swwaad"), game.floor().unwrap().to_string());
    assert!(home.saves().is_empty());
}

#[test]
fn json_has_the_state_of_a_chase_and_being_caught_is_no_error() {
    let home = Home::new();
    home.write("map.txt", MAP);
    let state = home.json("D --map map.txt");
    assert_eq!(state["rows"][1], "#.P..@+");
    let fields =
        ["avatar", "pursuers", "turn", "status", "has_key", "charges"].map(|name| &state[name]);
    assert_eq!(json!(fields), json!([[5, 1], [[2, 1]], 1, "playing", true, 0]));
    assert_eq!(home.json("DD --map map.txt")["status"], "won");
    assert_eq!(home.json("... --map map.txt")["status"], "caught");
    assert_eq!(home.json("... --map map.txt --rest 2")["status"], "playing");
}

#[test]
fn an_expedition_prints_its_choices_between_floors() {
    let home = Home::new();
    assert!(home.text("E7S").contains("\n1  Combat"));
    assert_eq!(home.json("E7S")["expedition"]["place"], "map");
    assert_eq!(home.json("E7S1")["expedition"]["place"], "floor");
}

#[test]
fn flags_and_codes_give_the_same_options() {
    let home = Home::new();
    let flagged = home.json("C42S --difficulty hard --size 60x20");
    assert_eq!(flagged, home.json("C42S@size=60x20,difficulty=hard"));
}

#[test]
fn keys_come_from_standard_input_and_results_go_to_a_file() {
    let home = Home::new();
    assert_eq!(home.byow_fed(0, "run - -o out.json", "\u{feff}N1S\r\n..\r\n").stdout, "");
    assert_eq!(home.read("out.json").lines().count(), 1);
    assert_eq!(home.read("out.json"), home.text("N1S.. --format json"));
}

#[test]
fn mistakes_are_named_and_nothing_is_saved() {
    let home = Home::new();
    home.write("two.txt", "#####\n#@.@#\n#####\n");
    for (arguments, cause) in [
        ("N1SWX:Q", "position 5"),
        ("N1S:QW", "position 6"),
        ("N9223372036854775808S:Q", "too large"),
        ("L:Q", "missing"),
        ("L --size 9x9", "--size has no effect"),
        ("N1S:Q --difficulty hard", "difficulty"),
        ("D:Q --map two.txt", "line 2, column 4"),
        ("N1S:Q -o out.png", "writes no .png format; choose --format from text, json"),
    ] {
        assert!(home.error(arguments).contains(cause), "{arguments}");
    }
    assert!(home.saves().is_empty());
}

#[test]
fn the_game_needs_a_terminal() {
    Home::new().byow(2, "").says("needs a terminal");
}

#[test]
fn the_game_says_why_it_cannot_come_from_standard_input() {
    let plan = "start = 'a'\ngoal = 'b'\nlinks = [{ rooms = ['a', 'b'] }]";
    for (arguments, input) in [("play --plan -", plan), ("play --map -", MAP), ("replay -", "N1S")]
    {
        Home::new().byow_fed(2, arguments, input).says("for the keyboard");
    }
}

#[cfg(unix)]
#[test]
fn keys_may_be_utf_16_or_fenced() {
    let home = Home::new();
    let fenced = "```text\r\nC42SDD\r\n```\r\n";
    let units = || "\u{feff}".encode_utf16().chain(fenced.encode_utf16());
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    for bytes in [fenced.into(), little, units().flat_map(u16::to_be_bytes).collect()] {
        home.write("keys", bytes);
        assert_eq!(home.sh(r#""$0" run - < keys"#).stdout, home.text("C42SDD"));
    }
}
