//! What may be called unassisted.

use byow::Game;
use byow_ui::{Input, Record, Setup};

use crate::player::Player;

fn par() -> String {
    Game::from_code("C42S").unwrap().chase().unwrap().solution().keys()
}

/// The end screen and the best results must agree.
fn is_unassisted(player: &mut Player) -> bool {
    let is_claimed = player.dialog().contains("Unassisted");
    assert!(is_claimed || player.dialog().contains("Assisted"), "{}", player.dialog());
    assert_eq!(player.record(Record::Bests).contains("unassisted"), is_claimed);
    is_claimed
}

#[test]
fn a_floor_whose_par_was_watched_is_assisted_however_it_is_reached() {
    let watched = || {
        let mut player = Player::after(&format!("C42S{}", ".".repeat(200)));
        player.tap("Watch par");
        player
    };
    assert!(!is_unassisted(watched().tap("Try it").solve()));
    assert!(!is_unassisted(watched().tap("Leave").tap("Retry").solve()));
    assert!(!is_unassisted(watched().keys("~MC42S").solve()));
    assert!(!is_unassisted(watched().restart(Setup::default()).keys("C42S").solve()));
    assert!(is_unassisted(watched().keys("~MC\t42S").solve()));
}

#[test]
fn hints_for_most_of_the_way_count_after_a_retry_and_a_few_do_not() {
    let hinted = |moves: &str| {
        let sixes: Vec<_> = moves.as_bytes().chunks(6).map(String::from_utf8_lossy).collect();
        Player::after(&format!("C42SHH{}", sixes.join("HH")))
    };
    assert!(is_unassisted(hinted(&par()[..30]).keys("~R").solve()));
    assert!(!is_unassisted(hinted(&par()[..70]).keys("~R").solve()));
}

#[test]
fn a_store_that_is_full_does_not_make_it_unassisted() {
    let mut player = Player::after(&format!("C42S{}", ".".repeat(200)));
    player.0.host().is_full = true;
    player.tap("Watch par").0.host().is_full = false;
    assert!(!is_unassisted(player.tap("Try it").solve()));
}

#[test]
fn watching_par_after_a_win_does_not_change_the_win() {
    let mut player = Player::after("C42S");
    player.solve().tap("Watch par").restart(Setup::default());
    assert!(is_unassisted(player.keys("O1")));
}

#[test]
fn given_keys_are_help_even_after_a_save_but_not_after_a_retry() {
    let keys = par();
    let (given, last) = keys.split_at(keys.len() - 1);
    let ways = [
        ("", Input::Open(format!("C42S{given}"))),
        ("", Input::Paste(format!("C42S{given}"))),
        ("C42S", Input::Paste(given.into())),
        ("C42S:Q", Input::Paste(format!("L{given}"))),
    ];
    for (before, input) in ways {
        let opened = || {
            let mut player = Player::with(Setup::default());
            player.keys(before).send(input.clone());
            player
        };
        assert!(!is_unassisted(opened().keys(last)), "{input:?}");
        assert_eq!(opened().keys(last).code(), format!("C42S{keys}"));
        assert!(!is_unassisted(opened().restart(Setup::default()).keys("L").keys(last)));
        let file = opened().0.save_text().unwrap().1;
        assert!(!is_unassisted(Player::opening(&file).keys(last)));
        assert!(is_unassisted(opened().keys("~R").solve()));
    }
}

#[test]
fn a_quest_from_a_link_is_assisted() {
    const QUEST: &str = "N7S@generator=quest,rooms=6";
    let mut own = Player::opening(QUEST);
    assert!(own.solve().dialog().contains("Unassisted"));
    assert!(Player::opening(&QUEST.replace('@', ".@")).solve().dialog().contains("Assisted"));
    let mut friend = Player::opening(&own.code());
    assert!(friend.wait().tap("Try it").solve().dialog().contains("Assisted"));
}

#[test]
fn a_best_result_that_a_full_store_refused_is_stored_once_it_has_room() {
    let mut player = Player::after("C42S");
    player.0.host().is_full = true;
    player.solve().0.host().is_full = false;
    assert!(player.send(Input::Idle).record(Record::Bests).contains("unassisted"));
}

#[test]
fn ones_own_save_and_a_link_without_moves_are_no_help() {
    let begun = || Player::after(&format!("C42S{}", &par()[..50]));
    assert!(is_unassisted(begun().restart(Setup::default()).keys("L").solve()));
    let file = begun().0.save_text().unwrap().1;
    assert!(is_unassisted(Player::opening(&file).solve()));
    assert!(is_unassisted(Player::opening("C42SQ").solve()));
}

#[test]
fn most_of_a_friends_win_is_help_but_a_glimpse_or_ones_own_is_not() {
    let link = || Input::Open(format!("C42S{}", par()));
    assert!(!is_unassisted(Player::after("").send(link()).wait().tap("Try it").solve()));
    assert!(is_unassisted(Player::after("").send(link()).send(Input::Tick).tap("Try it").solve()));
    assert!(is_unassisted(Player::after("C42S").solve().send(link()).wait().tap("Try it").solve()));
}
