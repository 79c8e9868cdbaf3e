use byow::Game;
use byow_formats::Save;
use byow_ui::{App, Input, Key, Setup, Stored, scene::Tone};

use crate::{
    player::{Player, enabled_buttons, in_a_browser, text},
    puzzle_run::give_up,
};

#[test]
fn each_game_has_its_own_save_and_l_takes_the_latest() {
    let mut player = Player::after("N1S.~MN2S..~ML");
    assert_eq!(player.code(), "N2S..");
    assert_eq!(player.keys(".~MO2").code(), "N1S.");
    assert_eq!(player.keys("~ML").code(), "N1S.");
    assert_eq!(player.0.host().saves.len(), 2);
}

#[test]
fn load_offers_only_a_game_that_can_go_on() {
    let can_load = |player: &Player| enabled_buttons(&player.0).iter().any(|it| it.shortcut == "L");
    let mut player = Player::after("");
    assert!(!can_load(&player) && !can_load(player.keys("P5S").solve().keys("M")));
    assert_eq!(player.keys("L").0.scene().message[0].tone, Tone::Dim);
    give_up(player.keys("N1S.~MP6S").solve().keys("MX7S")).pause(1000).keys("M");
    assert!(player.choices().contains("Load: Go on with Explore 1"), "{}", player.choices());
    assert_eq!(player.keys("L").code(), "N1S.");
}

#[test]
fn leaving_saves_a_game_whose_save_another_tab_has_taken() {
    for (theirs, count) in [("LR.", 2), ("OX1Y", 1)] {
        let mut player = Player::with(in_a_browser());
        let keys = player.keys("P42S").floor().grade(u64::MAX).unwrap().keys();
        let own = player.keys(&keys[..14]).code();
        let mut other = Player(App::new(std::mem::take(player.0.host()), in_a_browser()));
        *player.0.host() = std::mem::take(other.keys(theirs).0.host());
        assert_eq!(player.keys("~ML").code(), own);
        assert_eq!(player.0.host().saves.len(), count);
    }
}

#[test]
fn a_pause_in_the_input_saves_the_game() {
    let mut player = Player::after("N1S.");
    assert!(player.send(Input::Idle).0.host().saves[0].text.contains("N1S.\n"));
}

#[test]
fn a_retry_outlasts_a_reload() {
    let mut player = Player::with(in_a_browser());
    let name = player.keys("P42S.R").0.save_changes().unwrap().unwrap();
    assert_eq!(player.restart(in_a_browser()).send(Input::Resume(name)).code(), "P42S");
}

#[test]
fn a_win_keeps_its_save_whatever_is_played_from_it() {
    let paste = || Input::Paste("U".into());
    for undo in [Input::Key(Key::Char('U')), paste()] {
        for setup in [Setup::default(), in_a_browser()] {
            let mut player = Player::with(setup);
            let won = player.keys("D").solve().keys("Q").game().keys();
            player.0.save().unwrap();
            player.send(undo.clone()).keys("R.~M");
            let keys = |save: &Stored| save.text.parse::<Save>().unwrap().restore().unwrap().keys();
            let saved: Vec<String> = player.0.host().saves.iter().map(keys).collect();
            assert_eq!(saved, ["P20280229S.", &won]);
        }
    }
}

#[test]
fn the_list_reaches_every_save() {
    let keys: String = (1..=11).map(|seed| format!("N{seed}S.~M")).collect();
    assert_eq!(Player::after(&keys).keys("O\t2").code(), "N1S.");
}

#[test]
fn opening_a_code_saves_the_game_in_progress_first() {
    let mut player = Player::after("N1S.");
    assert_eq!(player.send(Input::Open("N1S..".into())).keys("~MO2").code(), "N1S.");
}

#[test]
fn an_at_sign_with_no_options_loses_no_game() {
    let mut player = Player::after("X7S1.@\n");
    assert_eq!(player.keys("~MO2").code(), "E7S1.@rules=2");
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
    assert_eq!(player.tap("Keep playing").keys(".").code(), "N1S..");
    assert!(!player.send(Input::Interrupt).0.has_quit());
    player.0.host().is_full = false;
    assert!(player.tap("Try again").0.has_quit());
    assert!(player.0.host().saves[0].text.contains("N1S.."));
}

#[test]
fn a_missing_or_damaged_save_gets_a_message_and_the_menu() {
    assert!(Player::after("").send(Input::Paste("L".into())).message().contains("missing"));
    let mut player = Player::after("N1S.~M");
    player.0.host().saves[0].text.truncate(30);
    assert!(player.keys("L").message().contains("damaged"));
    assert_eq!(player.keys("N2S").code(), "N2S");
}

#[test]
fn autosave_follows_every_action_and_reports_a_full_store() {
    let mut player = Player::with(in_a_browser());
    assert!(player.keys("N1S..").0.host().saves[0].text.contains("N1S..\n"));
    assert!(player.send(Input::Open("N2S..".into())).0.host().saves[0].text.contains("N2S..\n"));
    let name = player.0.host().saves[1].name.clone();
    assert_eq!(player.send(Input::Resume(name)).keys(".").code(), "N1S...");
    assert_eq!(player.0.host().saves.len(), 2);
    player.0.host().is_full = true;
    assert!(player.keys(".").message().contains("store is full"));
}

#[test]
fn a_game_with_no_moves_is_saved_only_on_request() {
    let mut player = Player::after("N1S.");
    player.restart(in_a_browser()).send(Input::Open("C42S".into())).keys("QP~ME7S");
    assert_eq!(player.send(Input::Interrupt).keys("L").code(), "N1S.");
    assert_eq!(player.0.host().saves.len(), 1);
    assert_eq!(player.keys("~MC42S:QL").code(), "C42S");
}

#[test]
fn the_unplayed_saves_of_the_first_releases_page_hide_no_game() {
    let mut player = Player::after("N1S.~M");
    let text = Save::of(&Game::from_code("E7S").unwrap()).to_string();
    player.0.host().saves.insert(0, Stored { name: "expedition-7".into(), text });
    // In a terminal it came from `:Q`.
    assert_eq!(player.keys("L").code(), "E7S");
    assert_eq!(player.restart(in_a_browser()).keys("L").code(), "N1S.");
    player.keys("~M").0.host().saves.remove(0);
    assert_eq!(player.keys("L").code(), "E7S");
}

#[test]
fn the_list_has_dates_and_deletes_after_asking() {
    let mut player = Player::after("N1S.~MN2S.~MO");
    let row = player.0.scene().dialog.unwrap().buttons.remove(0);
    assert_eq!(text(&row.detail), "2028-02-29 23:59, turn 1");
    assert!(player.tap("Delete").tap("1").dialog().contains("Explore 2"));
    assert_eq!(player.keys("\n").0.host().saves.len(), 2);
    assert_eq!(player.tap("1").tap("Delete").0.scene().dialog.unwrap().rows, 1);
    assert_eq!(player.keys("1").code(), "N1S.");
    assert!(player.keys("~MOX1YL").message().contains("No game is under way"));
}

#[test]
fn the_save_of_a_replay_is_the_whole_game_on_screen() {
    let won = Player::after("C42S").solve().code();
    let (stem, text) = Player::after("N1S.").send(Input::Open(won.clone())).0.save_text().unwrap();
    let restored = text.parse::<Save>().unwrap().restore().unwrap();
    assert_eq!((&*stem, restored.code()), ("chase-42", won));
}

#[test]
fn the_save_of_a_catch_opens_at_the_catch_and_its_code_as_a_replay() {
    let caught = Player::after(&format!("C42S{}", ".".repeat(200)));
    let (mut player, save) = (Player::opening(&caught.code()), caught.0.save_text().unwrap().1);
    assert!(player.0.scene().timeline.is_some());
    assert!(player.send(Input::Open(save)).dialog().starts_with("Caught"));
    assert_eq!(player.tap("Undo").floor().turn(), caught.floor().turn() - 1);
}
