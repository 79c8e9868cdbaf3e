//! Playing a puzzle.

use byow::Status;
use byow_ui::{Record, Setup, scene::MarkKind};

use crate::player::{Player, in_a_browser};

/// The keys of the first par line up to its first trap, and then the move that falls for it.
pub fn into_a_trap(player: &mut Player) {
    let grade = player.floor().grade(u64::MAX).unwrap();
    player.keys(&grade.keys()[..grade.traps()[0] as usize - 1]);
    let is_trap = |step: &byow::Move| {
        let mut next = player.floor().clone();
        next.step(*step).is_ok()
            && next.status() == Status::Playing
            && next.grade(u64::MAX).is_none()
    };
    let step = byow::Move::ALL.into_iter().find(is_trap).unwrap();
    player.keys(&step.key().to_string());
}

#[test]
fn the_menu_deals_one_at_any_difficulty() {
    assert_eq!(Player::after("P7S").code(), "P7S");
    assert_eq!(Player::after("P\t\n").code(), "P777S@difficulty=hard");
}

#[test]
fn peeking_shows_each_monsters_answer_and_enter_makes_the_move() {
    let mut player = Player::on_map(&["######", "#B.^.#", "#k##@#", "+...M#", "######"], 3);
    assert_eq!(player.monsters(), ["B Boar stays; can fall in ^", "M Minotaur up; catches you"]);
    let peeked = player.keys(" ").monsters();
    assert_eq!(peeked, ["B Boar stays; aims right", "M Minotaur up, up; catches you"]);
    assert!(player.message().starts_with("Up? Enter") && player.floor().turn() == 0);
    assert_eq!(player.keys("\n").code(), "W");

    let mut player = Player::on_map(&["######", "#B.^@#", "#k##.#", "+....#", "######"], 3);
    assert_eq!(player.keys(".\n ").monsters(), ["B Boar right, right; falls"]);
    assert_eq!((player.marks(MarkKind::Intent), player.floor().turn()), (vec![[2, 1], [3, 1]], 1));
}

#[test]
fn it_says_when_no_win_remains_even_after_a_reload() {
    let mut player = Player::after("P7S");
    into_a_trap(&mut player);
    assert_eq!(player.wait().message(), "No win remains from here. Undo or retry.");
    assert!(player.restart(Setup::default()).keys("L").wait().message().starts_with("No win"));
    assert!(!player.keys("U").wait().message().starts_with("No win"));
}

#[test]
fn a_hint_is_one_move() {
    let mut player = Player::after("P7SH");
    assert_eq!(player.wait().marks(MarkKind::Hint).len(), 1);
}

#[test]
fn tries_share_a_save_until_one_wins() {
    let mut player = Player::with(in_a_browser());
    player.keys("P7S");
    for _ in 0..3 {
        into_a_trap(&mut player);
        assert_eq!(player.keys("R").code(), "P7S");
    }
    assert!(player.solve().dialog().contains("exactly par!\nUnassisted."));
    assert_eq!(player.0.host().saves.len(), 1);
    into_a_trap(player.keys("R"));
    assert_eq!(player.0.host().saves.len(), 2);
}

#[test]
fn its_best_results_are_listed_apart_from_those_of_chases() {
    let mut player = Player::after("P7S");
    let par = player.solve().game().par().unwrap();
    let expected = format!("byow bests 2\npuzzle 1 normal 7 {par} {par} unassisted lit\n");
    assert_eq!(*player.record(Record::Bests), expected);
    assert_eq!(player.record(Record::PuzzleBests), "");
    player.keys("MC7S").solve();
    assert!(player.keys("MB").choices().starts_with("Puzzle 7 normal"));
    assert!(player.keys("X").choices().starts_with("Chase 7 normal"));
    assert_eq!(player.keys("XX1").code(), "P7S");
}
