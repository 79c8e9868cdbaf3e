//! The daily puzzle. The host's day is Tuesday 29 February 2028.

use byow::{Random, Status};
use byow_ui::{Input, Record, Setup};

use crate::{
    player::{Player, assert_shows},
    puzzle::into_a_trap,
};

const TODAY: &str = "P20280229S@difficulty=easy";

fn on_day(days: i64) -> Player {
    let mut player = Player::after("");
    player.0.host().days = days;
    player
}

fn shared(player: &mut Player) -> String {
    player.keys("CC~").0.host().shared.clone()
}

#[test]
fn it_is_numbered_and_grows_harder_through_the_players_own_week() {
    let name = |player: &mut Player| player.keys("D").heading();
    let week: Vec<String> = (-1..6).map(|days| name(&mut on_day(days))).collect();
    let levels = ["easy", "easy", "normal", "normal", "normal", "hard", "hard"];
    let expected = (435..).zip(levels).map(|(number, level)| format!("Daily #{number} {level}"));
    assert_eq!(week, expected.collect::<Vec<_>>());

    let mut east = on_day(0);
    east.0.host().zone = 1;
    assert_eq!(east.keys("D").code(), "P20280301S");
    assert_eq!(name(&mut on_day(-435)), "Daily #1 easy");
    assert!(on_day(-436).keys("D").message().contains("2026-12-20 has no daily puzzle"));
}

#[test]
fn d_resumes_todays_whatever_was_played_since() {
    let mut player = Player::after("D");
    let keys = player.floor().grade(u64::MAX).unwrap().keys();
    player.keys(&keys[..3]).keys("~MC42S.~MP20280229S.").restart(Setup::default());
    assert_eq!(player.keys("D").game().keys(), format!("P20280229S{}", &keys[..3]));
    player.keys(&keys[3..]).restart(Setup::default());
    assert!(player.choices().contains("#436, solved. Streak 1"));
    assert!(player.keys("D").choices().contains("1 try, unassisted"));
}

#[test]
fn the_result_counts_all_tries_up_to_the_first_win_and_gives_no_move_away() {
    let mut player = Player::after("D");
    let grade = player.floor().grade(u64::MAX).unwrap();
    let (par, decisions) = (grade.par(), grade.decisions().len());
    into_a_trap(player.keys("RR"));
    player.keys("R").solve();
    let result = shared(&mut player);
    let [words, squares, code] = result.lines().collect::<Vec<_>>()[..] else { panic!("{result}") };
    assert_eq!(words, format!("byow daily #436: {par} turns, par {par}, 2 tries, unassisted"));
    let count = |square| squares.matches(square).count();
    assert_eq!((count('🟥'), count('🟩'), code), (1, decisions - 1, TODAY));

    player.keys("RH").solve();
    assert_eq!(shared(&mut player), result);
}

#[test]
fn a_try_that_a_full_store_refused_is_stored_once_it_has_room() {
    let play = |is_full_for: [bool; 2]| {
        let mut player = Player::after("D");
        for (is_full, opening) in is_full_for.into_iter().zip(["R", "RHR"]) {
            player.0.host().is_full = is_full;
            into_a_trap(player.keys(opening));
        }
        player.0.host().is_full = false;
        player.keys("R").solve().restart(Setup::default());
        shared(player.keys("D"))
    };
    let result = play([false, false]);
    assert!(result.contains("3 tries, assisted") && result.contains('🟥'), "{result}");
    assert_eq!([[false, true], [true, false], [true, true]].map(play), [result.as_str(); 3]);
}

#[test]
fn a_win_that_a_full_store_refused_counts_once_it_has_room() {
    let won = || {
        let mut player = Player::after("D");
        player.0.host().is_full = true;
        player.solve().0.host().is_full = false;
        player.0.host().days = 1;
        player
    };
    assert!(won().send(Input::Idle).record(Record::Daily).ends_with(" on-time\n"));
    assert!(won().keys("M").record(Record::Daily).ends_with(" on-time\n"));
}

#[test]
fn a_win_that_only_its_save_knows_of_is_recorded_when_that_is_opened() {
    let mut player = Player::after("D");
    let recorded = player.solve().keys("M").record(Record::Daily).clone();
    player.record(Record::Daily).clear();
    assert_eq!(*player.restart(Setup::default()).keys("D").record(Record::Daily), recorded);
}

#[test]
fn a_menu_that_is_left_open_follows_the_date() {
    let mut player = Player::after("D");
    assert!(player.solve().keys("M").choices().contains("#436, solved"));
    player.0.host().days = 1;
    assert!(player.send(Input::Idle).choices().contains("#437, normal. Streak 1"));
}

#[test]
fn the_daily_never_goes_on_with_a_friends_game() {
    let link = Input::Open(TODAY.replace('@', ".@"));
    let mut player = on_day(0);
    assert!(player.send(link).message().contains("These moves are a link's"));
    assert!(player.keys("~MO1").message().contains("These moves are a link's"));
    assert!(player.keys("~ML").0.game().is_none());
    assert_eq!(player.keys("D").floor().turn(), 0);
    assert!(shared(player.solve()).contains("1 try, unassisted"));
}

#[test]
fn load_and_a_retry_of_a_friends_game_lead_to_ones_own() {
    for keys in ["~ML", "R", "R~MD"] {
        let mut player = Player::after("D");
        let line = player.floor().grade(u64::MAX).unwrap().keys();
        player.keys(&line[..2]).send(Input::Open(TODAY.replace('@', &format!("{}@", &line[..5]))));
        assert_eq!(player.keys(keys).floor().turn(), 2, "{keys}");
    }
}

#[test]
fn a_friends_result_leads_to_ones_own_game_or_result() {
    let result = || Input::Paste(shared(Player::after("D").solve()));
    let mut player = Player::after("D");
    let keys = player.floor().grade(u64::MAX).unwrap().keys();
    assert_eq!(player.keys(&keys[..3]).send(result()).floor().turn(), 3);
    player.keys(&keys[3..]).keys("M").send(result());
    assert_shows(&player.choices(), &["1 try, unassisted"]);
    assert_eq!(player.keys("M").0.host().saves.len(), 1);
    player.0.host().saves.clear();
    assert!(player.send(result()).dialog().contains("You have solved it: 14 turns"));
}

#[test]
fn a_friends_win_is_not_shown_unasked_before_ones_own() {
    let link = || Input::Open(Player::after("D").solve().code());
    let mut player = on_day(0);
    assert!(player.send(link()).wait().0.scene().timeline.is_none());
    assert!(shared(player.keys("\n").solve()).contains("1 try, unassisted"));
    assert!(player.send(link()).0.scene().timeline.is_some());
    let mut player = on_day(0);
    player.send(link()).tap("Watch").wait().tap("Try it");
    assert!(shared(player.solve()).contains(", assisted"));
}

#[test]
fn help_in_any_try_is_told() {
    for keys in ["HR", ".UR"] {
        assert!(shared(Player::after("D").keys(keys).solve()).contains(", assisted\n"), "{keys}");
    }
    let (mut player, mut random) = (Player::after("D"), Random::new(1));
    while player.floor().status() == Status::Playing {
        player.any_move(&mut random);
    }
    assert!(player.dialog().contains("Only Retry keeps"));
    assert!(!player.keys("V~").dialog().contains("Only Retry keeps"));
    assert!(shared(player.keys("R").solve()).contains("2 tries, assisted\n"));
}

#[test]
fn a_friend_is_invited_by_the_link_or_by_the_whole_result() {
    let result = shared(Player::after("D").solve());
    let linked = result.replace(TODAY, &format!("https://example.org/#{TODAY}"));
    let quoted = format!("Look! {}. Can you beat it?", linked.replace('\n', "\n> "));
    let pastes = [result, linked, quoted].map(Input::Paste);
    for input in pastes.into_iter().chain([Input::Open(TODAY.into())]) {
        let mut friend = on_day(3);
        let greeting = friend.send(input).dialog();
        assert!(greeting.starts_with("Daily #436 easy\nTuesday 29 February 2028"));
        assert!(friend.tap("Play").solve().choices().contains("1 try, unassisted"));
    }
    assert_eq!(Player::after("D").dialog(), "");
}

#[test]
fn a_link_with_moves_is_help_only_once_it_is_played_on() {
    let mut player = Player::after("D");
    let keys = player.floor().grade(u64::MAX).unwrap().keys();
    let link = Input::Open(TODAY.replace('@', &format!("{}@", &keys[..2])));
    player.keys(&keys[..1]).send(link.clone()).keys("~MD");
    assert_eq!(player.floor().turn(), 1);
    assert!(shared(player.solve()).contains("1 try, unassisted"));
    assert!(shared(on_day(0).send(link).solve()).contains("1 try, assisted"));
}

#[test]
fn a_streak_counts_days_solved_on_time_and_the_archive_has_the_rest() {
    let mut player = on_day(0);
    for days in [0, 1, 3, 4] {
        player.0.host().days = days;
        player.keys("D").solve().keys("M");
    }
    assert!(player.keys("A").dialog().ends_with("a streak of 2 days"));
    assert!(player.choices().contains("Daily #438 normal: Thursday 2 March 2028: not tried"));
    assert!(player.keys("3").solve().keys("MA").dialog().ends_with("a streak of 2 days"));
    assert!(player.choices().contains("unassisted, late\n"));
    for (days, streak) in [(5, "2 days"), (6, "0 days")] {
        player.0.host().days = days;
        assert!(player.keys("~A").dialog().ends_with(streak));
    }
}

#[test]
fn next_never_opens_a_day_to_come() {
    for (keys, next) in [("D", "P777S@difficulty=easy"), ("P20280300S", "P777S")] {
        assert_eq!(Player::after(keys).solve().keys("N").code(), next);
    }
    assert_eq!(Player::after("P8S").solve().keys("N").code(), "P9S");
}

#[test]
fn a_record_that_cannot_be_read_is_left_alone_and_the_result_can_still_be_shared() {
    for (record, cause) in [("byow daily 2\n", "a newer byow"), ("byow daily 1\n?\n", "line 2")] {
        let mut player = on_day(0);
        *player.record(Record::Daily) = record.into();
        assert!(player.keys("A").message().contains(cause));
        assert!(shared(player.keys("D").solve()).contains("1 try"));
        assert_eq!(player.record(Record::Daily), record);
    }
}

#[test]
fn a_record_as_an_editor_saves_it_reads_the_same() {
    let mut player = on_day(0);
    *player.record(Record::Daily) = "\u{feff}byow daily 1\r\n\r\n\
        20280228  14 3 assisted o+x 16 on-time \r\n20280229 12 1 unassisted xoo unsolved"
        .into();
    let rows = player.keys("A").choices();
    assert_shows(&rows, &["not solved, 1 try", "16 turns, par 14, 3 tries, assisted"]);
}
