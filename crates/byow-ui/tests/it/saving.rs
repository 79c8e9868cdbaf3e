use byow_ui::{App, Input, Setup};

use crate::player::{Memory, Player};

#[test]
fn each_game_has_its_own_save_and_l_takes_the_latest() {
    let mut player = Player::after("N1S.~MN2S..~ML");
    assert_eq!(player.game().code(), "N2S..");
    assert_eq!(player.keys(".~MO2").game().code(), "N1S.");
    assert_eq!(player.keys("~ML").game().code(), "N1S.");
    assert_eq!(player.0.host().saves.len(), 2);
}

#[test]
fn the_list_reaches_every_save() {
    let keys: String = (1..=11).map(|seed| format!("N{seed}S~M")).collect();
    assert_eq!(Player::after(&keys).keys("O\t2").game().code(), "N1S");
}

#[test]
fn opening_a_code_saves_the_game_in_progress_first() {
    let mut player = Player::after("N1S.");
    assert_eq!(player.send(Input::Open("N1S..".into())).keys("~MO2").game().code(), "N1S.");
}

#[test]
fn colon_q_saves_and_quits_from_anywhere() {
    for keys in ["N1S", "N1S?", "N1S~", "E7S1I", "N1S~Y"] {
        let mut player = Player::after(keys);
        assert!(player.keys(":q").0.has_quit(), "{keys}");
        assert_eq!(player.0.host().saves.len(), 1);
    }
}

#[test]
fn a_failed_save_keeps_the_game_open() {
    let mut player = Player::after("N1S.");
    player.0.host().is_full = true;
    assert!(player.keys(":Q").dialog().contains("store is full"));
    assert_eq!(player.tap("Keep playing").keys(".").game().code(), "N1S..");
    assert!(!player.send(Input::Interrupt).0.has_quit());
    player.0.host().is_full = false;
    assert!(player.tap("Try again").0.has_quit());
    assert!(player.0.host().saves[0].text.contains("N1S.."));
}

#[test]
fn a_missing_or_damaged_save_gets_a_message_and_the_menu() {
    assert!(Player::after("L").message().contains("missing"));
    let mut player = Player::after("N1S~M");
    player.0.host().saves[0].text.truncate(30);
    assert!(player.keys("L").message().contains("damaged"));
    assert_eq!(player.keys("N2S").game().code(), "N2S");
}

#[test]
fn autosave_follows_every_action_and_reports_a_full_store() {
    let mut player =
        Player(App::new(Memory::default(), Setup { autosave: true, ..Setup::default() }));
    assert!(player.keys("N1S..").0.host().saves[0].text.contains("N1S..\n"));
    assert!(player.send(Input::Open("N2S..".into())).0.host().saves[0].text.contains("N2S..\n"));
    let name = player.0.host().saves[1].name.clone();
    assert_eq!(player.send(Input::Resume(name)).keys(".").game().code(), "N1S...");
    assert_eq!(player.0.host().saves.len(), 2);
    player.0.host().is_full = true;
    assert!(player.keys(".").message().contains("store is full"));
}
