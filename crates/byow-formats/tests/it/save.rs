//! Saves, and the codes that stand for them.

use byow::{Code, Game, World};
use byow_formats::{Save, SaveError};

fn restore(text: &str) -> Result<Game, SaveError> {
    text.parse::<Save>()?.restore()
}

fn games() -> [Game; 4] {
    let world = World::from_rows(&["  #######", "  #P..@k+", "  #######", "         "]).unwrap();
    let mut on_map = Game::on_map(world, 2).unwrap();
    on_map.apply(&Code::parse_moves(".D").unwrap()).unwrap();
    let long = format!("N5S{}@size=30x12", "WASD.".repeat(60));
    let [a, b, c] =
        [&long, "C42SWUHQ@difficulty=easy", "E7S1.I1"].map(|code| Game::from_code(code).unwrap());
    [a, b, c, on_map]
}

#[test]
fn a_save_reads_the_same_however_an_editor_leaves_it() {
    for game in games() {
        let text = Save::of(&game).to_string();
        for variant in [
            text.clone(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            format!("```text\n{text}```\n"),
            text.replace("rules: 1", "RULES :\n 1"),
            text.replace('\n', " \t\n\n  "),
            format!("\n\n{}", text.trim_end()),
            text.replace("keys:\n", "keys: ").replace("SD", "S\nD").replace("size=", "si\nze="),
        ] {
            let restored = restore(&variant).unwrap_or_else(|error| panic!("{error}: {variant}"));
            assert_eq!(Save::of(&restored).to_string(), text);
        }
    }
}

#[test]
fn a_save_that_is_cut_anywhere_is_damaged() {
    for game in games() {
        let text = Save::of(&game).to_string();
        for length in 0..text.trim_end().len() {
            let result = restore(&text[..length]);
            assert!(matches!(result, Err(SaveError::Damaged(_))), "{}", &text[..length]);
        }
    }
}

#[test]
fn a_changed_byte_never_gives_another_state() {
    let [explore, _, _, on_map] = games();
    for game in [explore, on_map] {
        let text = Save::of(&game).to_string();
        for index in 0..text.len() {
            for replacement in ["", "D", "7", ":", "\n", "é"] {
                let changed = format!("{}{replacement}{}", &text[..index], &text[index + 1..]);
                assert!(
                    restore(&changed).ok().is_none_or(|it| it.check() == game.check()),
                    "{changed}"
                );
            }
        }
    }
}

#[test]
fn each_fault_has_its_own_error() {
    let text = Save::of(&Game::from_code("N1S..").unwrap()).to_string();
    let error = |text: &str| restore(text).unwrap_err();
    assert_eq!(error("byow save 3\nanything"), SaveError::NewerFormat(3));
    assert_eq!(error(&text.replace("rules: 1", "rules: 99")), SaveError::NewerRules(99));
    assert_eq!(error(&text.replace("S..", "S.")), SaveError::CheckDiffers);
    for (text, cause) in [
        (text.repeat(2), "twice"),
        (text.replace("note", "mood"), "unknown field `mood`"),
        (format!("My game\n{text}"), "does not start with"),
        ("N\u{0}1\u{0}S\u{0}".into(), "not UTF-8"),
        (format!("{text}\nSent from my phone"), "`Sent from my phone` follows its check value"),
        (text.replace("options:", "options: size=big"), "damaged"),
        ("LWW".into(), "L continues a saved game"),
        ("N1S@rules=99".into(), "newer"),
    ] {
        assert!(error(&text).to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_save_from_a_later_release_needs_a_newer_byow() {
    let [explore, _, _, on_map] = games().map(|game| Save::of(&game).to_string());
    let later_rules = explore.replace("rules: 1", "relics: 3\nrules: 99\nplan: a: b");
    assert_eq!(restore(&later_rules).unwrap_err(), SaveError::NewerRules(99));
    for (text, feature) in [
        (explore.replace("size=", "towers=3,size="), "the option `towers`"),
        (explore.replace("size=", "generator=maze,size="), "the option `generator`"),
        (explore.replace("size=", "difficulty=cruel,size="), "the option `difficulty`"),
        (explore.replace("N5S", "Z5S"), "the mode `Z`"),
        (on_map.replace("P..", "P~."), "the glyph '~'"),
    ] {
        let message = restore(&text).unwrap_err().to_string();
        assert!(message.contains("needs a newer byow") && message.contains(feature), "{message}");
    }
}

#[test]
fn a_bare_code_is_a_save() {
    let save: Save = "\u{feff}c42s w\r\nu:q@diffi\r\nculty=easy\r\n".parse().unwrap();
    let expected = Game::from_code("C42SWU@difficulty=easy").unwrap().code();
    assert_eq!(save.restore().unwrap().code(), expected);
    assert_eq!(restore(&save.to_string()).unwrap().code(), expected);
}

/// These files are never rewritten: every later release must load them to the same state.
#[test]
fn saves_of_version_1_load() {
    for (text, note, avatar) in [
        (include_str!("../fixtures/saves-1/explore.byow"), "turn 4", Some((57, 12))),
        (include_str!("../fixtures/saves-1/chase.byow"), "won, turn 86", None),
        (include_str!("../fixtures/saves-1/expedition.byow"), "score 1183, hearts 5", Some((4, 2))),
        (include_str!("../fixtures/saves-1/map.byow"), "turn 3", Some((8, 1))),
    ] {
        let game = restore(text).unwrap();
        let floor = game.floor().unwrap();
        let is_inside = floor.tile(floor.avatar()) == byow::Tile::Floor;
        assert_eq!(is_inside.then(|| (floor.avatar().x, floor.avatar().y)), avatar);
        assert_eq!(Save::of(&game).note(), note);
    }
}

#[test]
fn no_note_can_damage_a_save() {
    let save = Save::of(&Game::from_code("N1S..").unwrap()).with_note("mine\ncheck: 0 ");
    let again: Save = save.to_string().parse().unwrap();
    assert_eq!((again.note(), again.keys()), ("minecheck 0", "N1S.."));
    assert!(again.restore().is_ok());
}
