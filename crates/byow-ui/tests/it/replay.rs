use byow::Game;
use byow_ui::{Input, Key, Record};

use crate::player::Player;

fn position(player: &Player) -> usize {
    player.0.scene().timeline.unwrap().position
}

#[test]
fn a_finished_code_plays_back_and_the_game_in_progress_stays() {
    let won = Player::after("C42S").solve().game().clone();
    let mut player = Player::after("N1SW.");
    let before = player.code();
    assert_eq!(position(player.send(Input::Open(won.code()))), 0);
    assert_eq!(position(player.wait()), won.log().len());
    assert_eq!(player.tap("Leave").code(), before);
    assert!(player.record(Record::Bests).is_empty());
}

#[test]
fn it_pauses_steps_and_changes_speed() {
    let mut player = Player::after("C42S");
    let pace = player.solve().tap("Watch par").0.next_tick().unwrap();
    assert_eq!(player.tap("Faster").0.next_tick(), Some(pace / 2));
    assert_eq!(player.send(Input::Tick).tap("Pause").0.next_tick(), None);
    assert_eq!(position(player.tap("Step").tap("Step").tap("Back")), 2);
    assert_eq!(position(player.send(Input::Key(Key::End)).tap("Play")), 0);
}

#[test]
fn seeking_shows_the_game_as_it_was() {
    let game = Game::from_code(&format!("C42S{}", "WDU.ASUP".repeat(12))).unwrap();
    let mut player = Player::after("");
    player.0.watch(game.clone(), None);
    for wanted in [40, 3, 33, 32, 0, game.log().len(), 17] {
        let keys: String = game.log()[..wanted].iter().map(ToString::to_string).collect();
        let then = Player::after(&format!("C42S{keys}"));
        player.send(Input::Seek(wanted));
        assert_eq!(player.0.scene().status, then.0.scene().status);
    }
}
