//! Expeditions under version 1.

use byow::{Game, Move, Status};
use byow_ui::{
    Input, Key, Target,
    scene::{MarkKind, RouteMap, Stage, StopState},
};

use crate::player::{Player, enabled_buttons, hinted_key, text};

fn route(player: &Player) -> RouteMap {
    let Stage::Route(map) = player.0.scene().stage else { panic!("no run map") };
    map
}

/// On the first floor of some expedition where waiting is caught, a wait away from that.
fn about_to_be_caught() -> Player {
    let cornered = |seed| {
        let mut player = Player::after(&format!("E{seed}S1"));
        (0..40).find(|_| {
            let next = player.game().floor().map(|floor| floor.preview(Move::Wait));
            next == Some(Ok(Status::Caught)) || player.keys(".").game().floor().is_none()
        })?;
        player.game().floor().is_some().then_some(player)
    };
    (0..50).find_map(cornered).unwrap()
}

#[test]
fn a_whole_run_can_be_won_with_buttons() {
    let mut player = Player::after("E7S");
    while player.game().status() == Status::Playing {
        match player.game().floor() {
            Some(_) => player.solve(),
            None => player.tap(&player.open_choice().unwrap()),
        };
        if player.run().report().is_some() {
            player.tap("Go on");
        }
    }
    assert!(player.dialog().starts_with("You are out!"));
}

#[test]
fn no_offer_repeats_its_own_name() {
    let (mut player, mut named) = (Player::after("X7S"), 0);
    while player.game().status() == Status::Playing {
        let choices = player.run().choices();
        for choice in &choices {
            let own_name = format!("+{}", choice.label.to_lowercase());
            assert!(!choice.detail.contains(&own_name), "{choice:?}");
        }
        named += usize::from(player.dialog().starts_with("The hoard"));
        let open = || choices.iter().filter(|choice| choice.refusal.is_none());
        match open().find(|choice| choice.label == "Elite").or(open().next()) {
            _ if player.game().floor().is_some() => player.solve().keys(" "),
            choice => player.keys(&format!("{} ", choice.unwrap().number)),
        };
    }
    assert!(named > 0);
}

#[test]
fn a_stop_is_entered_by_a_second_tap_or_by_arrows_and_enter() {
    let mut player = Player::after("E7S");
    let stops = route(&player).stops;
    let second = Target::Stop(stops.iter().find(|stop| stop.choice == Some('2')).unwrap().id);
    let last = Target::Stop(stops.last().unwrap().id);
    assert!(player.send(Input::Click(last)).send(Input::Click(last)).message().contains("warden"));
    assert_eq!(player.send(Input::Click(second)).code(), "E7S");
    assert_eq!(player.send(Input::Click(second)).code(), "E7S2");

    let down = || Input::Key(Key::Down);
    assert_eq!(Player::after("E7S").send(down()).send(down()).keys("\n").code(), "E7S2");
}

#[test]
fn the_arrows_look_ahead_to_the_warden_and_come_back() {
    let mut player = Player::after("E7S");
    (0..20).for_each(|_| player.0.handle(Input::Key(Key::Right)));
    assert!(player.keys("\n").message().starts_with("Final: "));
    (0..20).for_each(|_| player.0.handle(Input::Key(Key::Left)));
    assert_eq!(player.keys("\n").game().log().len(), 1);
}

#[test]
fn the_map_shows_what_is_done_open_and_out_of_reach() {
    let map = route(Player::after("E7S1").solve().keys("\n"));
    let count = |state| map.stops.iter().filter(|stop| stop.state == state).count();
    assert_eq!((count(StopState::Completed), count(StopState::Current)), (1, 1));
    assert!(count(StopState::Available) > 0 && count(StopState::Missed) >= map.layers[1] - 1);
}

#[test]
fn each_monster_has_its_rule_in_view() {
    let player = Player::after("E7S1");
    let lines: Vec<String> = player.0.scene().panels[0].lines.iter().map(text).collect();
    assert!(player.floor().monsters().iter().all(|it| lines.contains(&it.rule().to_string())));
}

#[test]
fn keys_do_not_run_on_into_the_restarted_floor() {
    let mut player = about_to_be_caught();
    assert!(player.hold('.').keys("WASD.").dialog().contains("caught you"));
    let board = player.board();
    assert!(board.actors[1..].iter().any(|monster| monster.at == board.actors[0].at));
    player.keys("\n").send(Input::Repeat(Key::Char('.')));
    assert_eq!((player.floor().turn(), player.dialog()), (0, String::new()));
}

#[test]
fn a_key_string_waits_for_no_dialog() {
    let keys = about_to_be_caught().game().keys() + "..I19.";
    let mut player = Player::after("");
    keys.chars().for_each(|typed| player.0.handle(Input::Typed(typed)));
    assert_eq!(player.code(), Game::from_code(&keys).unwrap().code());
}

#[test]
fn giving_up_is_confirmed_and_cancelled_prompts_leave_no_trace() {
    assert_eq!(Player::after("E7S19\nI~R").code(), "E7S1");
    assert_eq!(Player::after("E7S1").tap("Give up").tap("Give up").code(), "E7S19");
    assert_eq!(Player::after("E7S1").tap("Pack").tap("1").code(), "E7S1I1");
    assert_eq!(Player::after("E7S1").tap("I1").code(), "E7S1I1");
}

#[test]
fn a_hint_is_paid_for_once_and_outlasts_a_reload() {
    let mut player = Player::after("E7S1");
    let hint = player.keys("H").wait().message();
    assert!(hint.starts_with("Hint: "));
    assert_eq!(player.keys("PH").tap("Hint $0").wait().message(), hint);
    assert_eq!(player.keys("~ML").wait().message(), hint);
    assert_eq!(player.keys("H").code(), "E7S1HP");
    let rest = player.keys(hinted_key(&hint)).wait().message();
    assert_eq!(player.keys("~ML").wait().marks(MarkKind::Hint).len(), 5, "{rest}");
}

#[test]
fn under_a_catch_only_what_works_is_offered() {
    let mut player = about_to_be_caught();
    let offered = enabled_buttons(&player.keys(".").0).into_iter().map(|it| it.label.text);
    assert_eq!(offered.collect::<Vec<_>>(), ["Go on", "Help", "Quit"]);
}
