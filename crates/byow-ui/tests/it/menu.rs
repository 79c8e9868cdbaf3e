use byow::Game;
use byow_ui::{Input, Key};

use crate::player::Player;

#[test]
fn the_keyboard_types_key_strings() {
    for keys in ["n12345swwaad", "N0007S W:xA.Q", "C42SWWDpquUh:", "P7SWASD"] {
        assert_eq!(Player::after(keys).code(), Game::from_code(keys).unwrap().code());
    }
}

#[test]
fn an_unknown_key_does_nothing_and_a_bare_q_does_not_quit() {
    let player = Player::after("j!N1y2S%NCELR5IQ");
    assert_eq!((player.code().as_str(), player.0.has_quit()), ("N12SQ", false));
}

#[test]
fn a_seed_can_be_corrected_pasted_tapped_or_left_to_chance() {
    assert_eq!(Player::after("N129<3\n").code(), "N123S");
    assert_eq!(Player::after("N4").send(Input::Paste(" 56\r\n".into())).keys("S").code(), "N456S");
    assert_eq!(Player::after("N4").send(Input::Edit("8 1".into())).keys("S").code(), "N81S");
    assert_eq!(Player::after("N\n").code(), "N777S");
    let mut touch = Player::after("");
    touch.tap("Chase").tap("4").tap("3").tap("Backspace").tap("2").tap("Difficulty").tap("Start");
    assert_eq!(touch.code(), "C42S@difficulty=hard");
}

#[test]
fn an_oversized_seed_is_refused_and_never_cut_short() {
    assert!(Player::after("N9223372036854775808").message().contains("too large"));
    let mut player = Player::after("N");
    assert!(player.send(Input::Paste("9".repeat(20))).message().contains("9223372036854775807"));
    assert!(player.keys("S").0.game().is_none());
}

#[test]
fn the_arrows_and_enter_work_the_menu() {
    let mut player = Player::after("");
    assert!(player.send(Input::Key(Key::Down)).keys("\t\n").dialog().starts_with("Puzzle"));
    assert!(Player::after("").send(Input::Key(Key::Up)).keys("\n").0.has_quit());
}

#[test]
fn the_rest_is_one_step_away_and_its_keys_work_on_either_menu() {
    for keys in ["Y", "MY"] {
        let mut player = Player::after("");
        player.0.host().zone = 3600;
        assert_eq!(player.keys(keys).code(), "C20280229S");
    }
    assert_eq!(Player::after("").tap("More").tap("New world").keys("5S").code(), "N5S");
}

#[test]
fn a_new_world_can_be_of_any_generator_and_the_choice_is_for_it_alone() {
    let codes = ["N", "N\t", "N\t\t", "N\t\t\t"].map(|keys| Player::after(keys).keys("7S").code());
    assert_eq!(codes, ["N7S", "N7S@generator=split", "N7S@generator=caves", "N7S@generator=quest"]);
    assert_eq!(Player::after("N\t\t7S~MC42S").code(), "C42S");
}

#[test]
fn a_game_code_can_be_typed_pasted_or_linked() {
    let code = "C42SWASDWASD@difficulty=hard,size=60x20";
    let expected = Game::from_code(code).unwrap().code();
    for keys in [format!("{code}\n"), format!("G{code}\n")] {
        let mut player = Player::after(&keys);
        assert_eq!(player.code(), expected);
        assert!(player.0.host().saves.is_empty());
    }
    for pasted in
        [format!("{code}\n"), format!("https://example.org/#{}", code.replace('@', "%40"))]
    {
        assert_eq!(Player::after("").send(Input::Paste(pasted)).code(), expected);
    }
}

#[test]
fn a_bad_code_gets_a_harmless_message_and_the_menu() {
    let mut player = Player::opening("C42S\u{1b}[2J");
    let message = player.message();
    assert!(message.contains("position 5") && !message.contains('\u{1b}'), "{message}");
    assert_eq!(player.keys("N1S").code(), "N1S");
}
