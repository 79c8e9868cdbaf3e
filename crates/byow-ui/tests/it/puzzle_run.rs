//! Expeditions under version 2.

use byow::{Game, Move, Random, Status};
use byow_ui::{Input, Record, Setup, scene::MarkKind};

use crate::player::Player;

/// Takes the first open choice until it is on a floor, or the run has ended.
fn to_floor(player: &mut Player) -> &mut Player {
    loop {
        match player.open_choice().filter(|_| player.game().floor().is_none()) {
            _ if player.choices().contains("Go on") => player.pause(1000).tap("Go on"),
            Some(choice) => player.pause(1000).tap(&choice),
            None => return player,
        };
    }
}

fn win(player: &mut Player) -> &mut Player {
    while to_floor(player).game().status() == Status::Playing {
        player.solve();
    }
    player
}

pub fn give_up(player: &mut Player) -> &mut Player {
    while to_floor(player).game().status() == Status::Playing {
        player.tap("Give up").pause(1000).tap("Give up");
    }
    player
}

/// On a first floor, just after a move that left no win without an item.
fn after_a_slip(can_still_win: bool) -> Player {
    let attempt = |seed| {
        let (mut player, mut random) = (Player::after(&format!("X{seed}S")), Random::new(seed));
        to_floor(&mut player);
        while player.best_line().is_some() {
            player.any_move(&mut random);
            player.run().report().is_none().then_some(())?;
        }
        let is_wanted = player.run().can_still_win() == Some(can_still_win);
        is_wanted.then_some(player)
    };
    (0..200).find_map(attempt).unwrap()
}

#[test]
fn each_version_has_a_letter_and_an_entry_of_its_own() {
    assert_eq!(Player::after("").tap("Expedition").keys("\n").code(), "E777S@rules=2");
    assert_eq!(Player::after("M").tap("Long expedition").keys("\n").code(), "E777S");
    assert!(!(Player::after("X").dialog() + &Player::after("X").choices()).contains("ersion"));
    for code in ["X42S1", "E42S1"] {
        let expected = Game::from_code(code).unwrap().code();
        assert_eq!(Player::after(code).code(), expected);
        let rest = Input::Paste(code[1..].into());
        assert_eq!(Player::after(&code[..1]).send(rest).code(), expected);
    }
}

#[test]
fn a_retry_of_a_run_under_way_asks_first() {
    let mut player = Player::after("X7S1.~R");
    assert!(player.dialog().starts_with("Start the whole expedition again?"));
    assert_eq!(player.keys("\n").game().keys(), "E7S1.");
    assert_eq!(player.keys("~R").tap("Start again").code(), "E7S@rules=2");
    assert_eq!(player.keys("~ML").game().keys(), "E7S1.");
}

#[test]
fn a_load_neither_opens_a_closed_report_nor_closes_an_open_one() {
    let mut player = Player::after("X7S199");
    let report = player.dialog();
    assert_eq!(player.restart(Setup::default()).keys("L").dialog(), report);
    assert_eq!(player.tap("Go on").restart(Setup::default()).keys("L").dialog(), "");
    assert!(!player.keys("~MO").choices().contains("read"));
    assert_ne!(player.keys("1").send(Input::Paste("9".into())).dialog(), "");
}

#[test]
fn a_load_shows_what_is_left_of_a_hint_and_no_new_one() {
    let floor = Player::after("X7S1").floor().clone();
    let open = Move::ALL.into_iter().filter(|&it| floor.preview(it) == Ok(Status::Playing));
    let left = open.map(|step| {
        let mut player = Player::after("X7S1H");
        let before = player.wait().keys(&step.key().to_string()).wait().marks(MarkKind::Hint);
        assert_eq!(player.restart(Setup::default()).keys("L").wait().marks(MarkKind::Hint), before);
        before.len()
    });
    let left: Vec<usize> = left.collect();
    assert!(left.contains(&2) && left.contains(&0), "{left:?}");
}

#[test]
fn a_key_string_or_a_code_is_version_1_unless_it_says_otherwise() {
    for code in ["E42S", "E42S1", "E42S1@rules=2"] {
        assert_eq!(Player::after("").send(Input::Paste(code.into())).code(), code);
        let mut player = Player::after("");
        code.chars().for_each(|typed| player.0.handle(Input::Typed(typed)));
        let expected = if code.contains('@') { player.keys("\n") } else { &mut player };
        assert_eq!(expected.code(), code);
    }
}

#[test]
fn a_lost_position_is_told_for_free_and_so_is_whether_an_item_can_save_it() {
    let verdicts = [(true, "Only an item can win now."), (false, "No win remains, even with")];
    for (can_still_win, verdict) in verdicts {
        let mut player = after_a_slip(can_still_win);
        let code = player.code();
        assert!(player.wait().message().starts_with(verdict), "{code}: {}", player.message());
        assert_eq!(player.keys("H").wait().code(), code);
        assert!(player.restart(Default::default()).keys("L").wait().message().starts_with(verdict));
        assert!(!player.keys("U").wait().message().starts_with(verdict));
    }
}

#[test]
fn giving_up_a_lost_position_names_the_turn_that_lost_it() {
    let mut player = after_a_slip(false);
    let turn = player.floor().turn();
    let told = player.tap("Give up").pause(1000).tap("Give up").wait().dialog();
    assert!(told.contains(&format!("Turn {turn} lost it")), "{told}");
    assert_eq!(player.pause(1000).tap(&format!("Back to turn {turn}")).floor().turn(), turn - 1);
    assert!(player.best_line().is_some());
}

#[test]
fn a_hint_shows_three_moves_and_peeking_is_free() {
    let mut player = Player::after("X7S");
    let code = to_floor(&mut player).code();
    assert_eq!(player.tap("Peek").tap("Peek").code(), code);
    assert_eq!(player.keys("H").wait().marks(MarkKind::Hint).len(), 3);
}

#[test]
fn the_best_score_of_each_seed_and_version_is_kept() {
    let mut player = Player::after("X7S");
    assert!(give_up(&mut player).dialog().contains("Your best on this seed."));
    let score = win(player.pause(1000).keys("MX7S")).run().score();
    let best = format!("Your best on this seed is {score} points.");
    assert!(give_up(player.pause(1000).keys("MX7S")).dialog().contains(&best));
    let kept = format!("byow bests 2\nexpedition 2 normal 7 {score} 12 unassisted out\n");
    assert_eq!(*player.record(Record::Bests), kept);

    assert!(give_up(player.pause(1000).keys("ME7S")).dialog().contains("Your best on this seed."));
    let list = player.pause(1000).keys("MB").choices();
    assert!(list.starts_with("Expedition 7 v1: "), "{list}");
    assert!(list.contains(&format!("Expedition 7 v2: {score} points, and out alive.")), "{list}");
    assert_eq!(player.keys("2").code(), "E7S@rules=2");
}

#[test]
fn a_run_that_somebody_else_began_is_assisted() {
    let mut friend = Player::after("X7S");
    let code = to_floor(&mut friend).solve().code();
    let mut player = Player::after("");
    give_up(player.send(Input::Paste(code)).wait());
    assert!(player.record(Record::Bests).ends_with(" assisted fell\n"));
}

#[test]
fn a_shared_result_gives_no_move_away_and_opens_the_same_run() {
    let mut player = Player::after("X7S");
    to_floor(&mut player).solve();
    to_floor(&mut player).keys("H").solve();
    let run = give_up(&mut player).run();
    let (score, depth) = (run.score(), run.map().route().len() - 1);
    let shared = player.pause(1000).keys("CC").0.host().shared.clone();
    let heading = format!("byow expedition 7 v2: {score} points, fell at depth {depth}");
    assert_eq!(shared, format!("{heading}\n🟩🟨🟥\nX7S"));

    let mut friend = Player::after("");
    friend.send(Input::Paste(format!("Beat this! {shared} :)")));
    assert_eq!(friend.code(), Game::from_code("E7S@rules=2").unwrap().code());
}

#[test]
fn the_last_heart_is_not_given_up_for_another_try() {
    let mut player = Player::after("X7S");
    for hearts in (1..=4).rev() {
        let question = to_floor(&mut player).tap("Give up").dialog();
        assert_eq!(question.contains("ends the run"), hearts == 1, "{question}");
        player.pause(1000).tap("Give up");
    }
}

#[test]
fn no_undo_is_advised_that_would_be_refused() {
    let advice = |keys: &str| {
        Player::after("").send(Input::Paste(format!("E7S1{keys}@rules=2"))).wait().message()
    };
    assert!(advice("A").to_lowercase().ends_with("undo or give up."));
    for keys in ["AI1", "AUA"] {
        assert!(!advice(keys).to_lowercase().contains("undo"), "{keys}");
    }
}
