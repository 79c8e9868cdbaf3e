//! What the proof says once a floor has ended.

use byow::{Random, Status};
use byow_ui::{Input, scene::MarkKind};

use crate::player::{Player, assert_shows};

/// A step down is into a dead end, which the pursuer then closes.
const DEAD_END: [&str; 5] = ["##########", "#P...@..k+", "#####.####", "#####.####", "##########"];

#[test]
fn a_loss_names_its_turn_and_shows_the_better_move_only_if_asked() {
    let mut player = Player::on_map(&DEAD_END, 0);
    let told = player.keys("SS....").wait().dialog();
    assert_shows(&told, &["You lasted 6 turns. Par is 4.\nUnassisted.\nTurn 2 lost it."]);
    assert_eq!(player.marks(MarkKind::Slip), [[5, 3]]);

    player.tap("Back to turn 2").wait();
    assert_eq!((player.code(), player.floor().turn()), ("SS....UUUUU".into(), 1));
    assert!(player.message().contains("Going down lost it"));
    assert!(player.marks(MarkKind::Hint).is_empty());
    assert!(player.keys("H").wait().message().starts_with("Hint: up"));
    assert!(player.keys("W").marks(MarkKind::Slip).is_empty());
}

#[test]
fn a_wall_that_could_have_been_broken_keeps_a_floor_alive() {
    let mut player = Player::on_map(&["########", "#P@*#k.+", "########"], 0);
    assert!(player.keys("D.").wait().dialog().contains("Turn 2 lost it"));
    let mut player = Player::on_map(&["######", "#@Pk.+", "######"], 0);
    assert!(player.keys(".").wait().dialog().contains("This floor has no win."));
    assert_eq!(player.keys("B").floor().turn(), 1);
}

#[test]
fn a_win_over_par_marks_the_turns_that_leaked() {
    let mut player = Player::on_map(&["#######", "#.@.k.+", "#######"], 0);
    let told = player.keys("ADD.DDD").wait().dialog();
    assert_shows(&told, &["A shorter way was open on turns 1 (+2), 4 (+1)."]);
    assert_eq!(player.marks(MarkKind::Slip), [[1, 1], [3, 1]]);
    assert!(player.keys("B").message().contains("Going left cost 2 turns"));
    assert!(!player.keys("DDDD").wait().choices().contains("Back to"));
}

#[test]
fn the_turn_that_is_named_is_the_first_after_which_no_win_remained() {
    let mut random = Random::new(3);
    for seed in 0..12 {
        let (mut player, mut lost) = (Player::after(&format!("P{seed}S")), None);
        while player.floor().status() == Status::Playing {
            player.any_move(&mut random);
            lost = lost.or(player.best_line().is_none().then(|| player.floor().turn()));
        }
        let expected = format!("Turn {} lost it.", lost.unwrap());
        assert!(player.wait().dialog().contains(&expected), "{}", player.code());
        player.restart(Default::default()).keys("L");
        assert!(player.wait().dialog().contains(&expected), "{}", player.code());
    }
}

#[test]
fn an_expedition_goes_back_by_making_the_moves_again() {
    let mut player = Player::after("E3S1");
    let (mut before, mut random) = (player.floor().clone(), Random::new(1));
    while player.run().report().is_none() {
        if player.best_line().is_some() {
            before = player.floor().clone();
        }
        player.any_move(&mut random);
    }
    let turn = before.turn() + 1;
    let told = player.wait().dialog();
    assert!(told.contains(&format!("Turn {turn} lost it")), "{turn}: {told}");
    assert_eq!(player.restart(Default::default()).keys("L").wait().dialog(), told);
    let hearts = player.run().hearts();
    player.pause(1000).tap(&format!("Back to turn {turn}"));
    assert_eq!((player.floor().turn(), player.floor().to_string()), (turn - 1, before.to_string()));
    assert_eq!(player.run().hearts(), hearts);
}

#[test]
fn a_floor_that_was_given_up_while_it_could_be_won_blames_no_turn() {
    let mut player = Player::after("E7S1");
    player.keys(".").send(Input::Typed('9')).wait();
    assert!(player.dialog().contains("heart") && !player.dialog().contains("lost it"));
}
