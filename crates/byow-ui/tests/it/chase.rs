use std::ops::ControlFlow;

use byow::{Chase, Game, Mode, Options, Point, Seed, Status};
use byow_ui::{Input, Record, Setup, Target, scene::MarkKind};

use crate::player::{Player, assert_shows, hinted_key, text};

const CORRIDOR: [&str; 3] = ["##############", "#@..........P#", "##############"];
const LOOP: [&str; 5] = ["########", "#P....k#", "#.####.#", "#..@...+", "########"];

const DIGGER: [&str; 3] = ["########", "#@*#.k.+", "########"];

fn lively_code(from: u32, options: &str) -> String {
    let mut options: Options = options.parse().unwrap();
    options.size = Chase::LIVELY_SIZE;
    let seed = Chase::find_lively(Seed::from(from), &options, &mut |_| ControlFlow::Continue(()));
    Game::new(Mode::Chase, seed.unwrap().unwrap(), &options).unwrap().code()
}

#[test]
fn any_chase_and_the_next_are_lively_ones_and_keep_their_best_results() {
    let mut player = Player::after("C\t\n");
    let (first, seed) = (player.code(), player.game().seed().unwrap().get());
    assert_eq!(first, lively_code(777, "difficulty=hard"));
    assert!(player.solve().dialog().contains("Your best on this floor."));
    let (par, size) = (player.game().par().unwrap(), Chase::LIVELY_SIZE);
    let line = format!("byow bests 2\nchase 1 hard {seed} {par} {par} unassisted lit {size}\n");
    assert_eq!(*player.record(Record::Bests), line);
    assert_eq!(player.keys("N").code(), lively_code(seed as u32 + 1, "difficulty=hard"));
    assert_eq!(player.keys("~MB1").code(), first);
}

#[test]
fn a_chase_of_ones_own_design_is_followed_by_its_next_seed() {
    assert_eq!(Player::after("GC5S@size=30x12\n").solve().keys("N").code(), "C6S@size=30x12");
}

#[test]
fn a_chase_has_peek_and_retry_and_only_a_short_try_is_dropped() {
    for (opening, saves) in [("C\n", 1), ("C42S", 2)] {
        let mut player = Player::after(opening);
        player.send(Input::Resize { columns: 80, rows: 30 });
        assert!(player.tap("Peek").message().contains("Enter makes this move"));
        assert!(!player.marks(MarkKind::Intent).is_empty());
        player.keys("\n").send(Input::Idle);
        assert_eq!(player.tap("Retry").floor().turn(), 0);
        assert_eq!(player.keys(".~M").0.host().saves.len(), saves);
    }
}

#[test]
fn retry_stays_after_the_last_monster_has_fallen() {
    let mut player = Player::on_map(&["########", "#+k@.^M#", "########"], 0);
    assert!(player.keys(".").floor().monsters().is_empty());
    assert_eq!(player.tap("Retry").keys(".R").floor().turn(), 0);
}

#[test]
fn a_stray_step_spends_no_charge_however_often_it_is_drummed() {
    let mut player = Player::on_map(&DIGGER, 0);
    (0..8).for_each(|_| _ = player.pause(150).keys("D"));
    assert!(player.message().starts_with("Break this wall?") && player.floor().charges() == 3);
    assert_eq!(player.pause(500).keys("W").pause(500).keys(".D").floor().charges(), 3);
    assert_eq!(player.pause(500).keys("D").floor().charges(), 2);
}

#[test]
fn a_wall_that_was_meant_is_broken_with_no_further_question() {
    let digger = || Player::on_map(&DIGGER, 0);
    assert_eq!(digger().keys("DD\n").floor().charges(), 2);
    assert_eq!(digger().keys("DH").wait().keys("D").floor().charges(), 2);
    assert_eq!(digger().keys("D").send(Input::Typed('D')).floor().charges(), 2);
    assert_eq!(digger().keys("D").click([3, 1]).click([3, 1]).floor().charges(), 2);
}

#[test]
fn a_held_key_stops_short_of_danger_and_a_fresh_press_goes_on() {
    let mut player = Player::on_map(&CORRIDOR, 0);
    assert!(player.hold('D').message().contains("stop short"));
    let floor = player.floor();
    assert_eq!((floor.avatar(), floor.status()), (Point::new(5, 1), Status::Playing));
    assert_eq!(player.keys("D").floor().avatar(), Point::new(6, 1));
}

#[test]
fn a_held_wait_is_not_caught_and_a_held_key_breaks_no_wall() {
    assert_eq!(Player::on_map(&CORRIDOR, 0).hold('.').floor().status(), Status::Playing);
    let mut player = Player::on_map(&["########", "#@*.#..#", "########"], 0);
    assert_eq!(player.hold('D').floor().charges(), 3);
}

#[test]
fn one_click_previews_and_a_second_walks() {
    let mut player = Player::on_map(&["#####", "#@..#", "###.#", "#####"], 0);
    assert_eq!(player.click([3, 2]).wait().marks(MarkKind::Route), [[2, 1], [3, 1], [3, 2]]);
    assert_eq!(player.game().keys(), "");
    assert_eq!(player.click([3, 2]).wait().game().keys(), "DDS");
}

#[test]
fn a_walk_stops_short_of_danger_or_at_a_key() {
    let mut player = Player::on_map(&CORRIDOR, 0);
    assert_eq!(player.click([11, 1]).click([11, 1]).wait().game().keys(), "DDDD");
    let mut player = Player::on_map(&CORRIDOR, 0);
    assert_eq!(player.click([11, 1]).click([11, 1]).keys("P").wait().game().keys(), "DP");
}

#[test]
fn the_steps_that_are_caught_are_marked() {
    let danger = |rows: [&str; 3]| Player::on_map(&rows, 0).marks(MarkKind::Danger);
    assert_eq!(danger(["######", "#.@.P#", "######"]), [[3, 1]]);
    assert_eq!(danger(["#####", "#.@P#", "#####"]), [[2, 1]]);
}

#[test]
fn following_hints_wins_at_par() {
    let mut player = Player::after("C42S");
    while player.game().status() == Status::Playing {
        let hint = player.keys("H").wait().message();
        player.keys(hinted_key(&hint));
    }
    assert!(player.floor().turn() <= player.game().par().unwrap());
    assert!(player.dialog().contains("Assisted"));
}

#[test]
fn a_lost_position_is_announced_until_it_is_undone_but_not_on_load() {
    let mut player = Player::on_map(&["#######", "#P.@k.+", "###.###"], 0);
    assert!(player.keys("S").wait().message().starts_with("No win remains"));
    assert!(!player.keys("~ML").wait().message().starts_with("No win remains"));
    assert!(player.keys("U").wait().message().contains("Take the key"));
}

#[test]
fn a_win_that_needs_digging_is_no_lost_position() {
    let mut player = Player::on_map(&["#########", "#@.*#.k.+", "#########"], 0);
    assert!(!player.keys("D").wait().message().contains("No win"));
    assert!(player.keys("H").wait().message().ends_with("6 more to win, on turn 7."));
}

#[test]
fn the_corner_describes_the_tile_under_the_pointer_or_beside_the_avatar() {
    let mut player = Player::on_map(&LOOP, 2);
    let mut look = |at: Option<[i32; 2]>| {
        text(&player.send(Input::Hover(at.map(Target::Tile))).0.scene().look)
    };
    for (at, name) in
        [([1, 1], "Pursuer"), ([6, 1], "Key"), ([7, 3], "Door. Locked"), ([0, 0], "Wall")]
    {
        assert!(look(Some(at)).starts_with(name));
    }
    assert_eq!(look(None), "Here: Floor. The key is 3 right, 2 up.");
    assert!(text(&player.keys("DDD").0.scene().look).starts_with("Beside you: Door"));
}

#[test]
fn the_dark_gives_nothing_away() {
    let mut player = Player::on_map(&["##############", "#@..........k+", "##############"], 0);
    let board = player.keys("Q").send(Input::Resize { columns: 10, rows: 3 }).board();
    assert_eq!((board.ground_at([2, 1]).glyph, board.ground_at([9, 1]).glyph), ('.', ' '));
    assert!(board.things.is_empty() && board.pointers.is_empty());
    assert_eq!(player.click([9, 1]).marks(MarkKind::Route), [[0; 2]; 0]);
    let pointers = player.keys("Q").board().pointers;
    assert_eq!(pointers.iter().map(|it| it.figure.glyph).collect::<String>(), "k+");
}

#[test]
fn the_board_holds_only_the_window() {
    let mut player = Player::opening("N1S@size=600x600");
    let board = player.send(Input::Resize { columns: 30, rows: 10 }).board();
    assert_eq!((board.size, board.sprites().len(), board.actors.len()), ([30, 10], 300, 1));
}

#[test]
fn the_end_screen_keeps_the_best_and_leads_on() {
    let mut player = Player::after("C42SQ");
    let par = player.game().par().unwrap();
    let dialog = player.solve().dialog();
    assert_shows(&dialog, &["exactly par", "in the dark", "Your best on this floor."]);
    let bests = format!("byow bests 2\nchase 1 normal 42 {par} {par} unassisted dark\n");
    assert_eq!(*player.record(Record::Bests), bests);

    let code = player.code();
    assert_eq!(player.tap("Share code").tap("Copy").0.host().shared, code);
    assert_eq!(player.tap("Copy without my moves").0.host().shared, "C42S");
    player.tap("Back").tap("Retry").keys("H").solve();
    assert_shows(&player.dialog(), &[&format!("is {par} turns")]);
    assert_eq!(*player.record(Record::Bests), bests);
    assert_eq!(player.tap("Next chase").code(), lively_code(43, ""));
    assert_eq!(player.keys("~MB1").code(), "C42S");
}

#[test]
fn damaged_bests_are_reported_and_left() {
    let mut player = Player::after("C42S");
    *player.record(Record::Bests) = "byow bests 1\nnonsense\n".into();
    assert!(player.solve().dialog().contains("damaged at line 2"));
    assert_eq!(player.record(Record::Bests), "byow bests 1\nnonsense\n");
}

#[test]
fn g_walks_to_the_key_and_then_the_door_in_plain_moves() {
    let mut player = Player::on_map(&["######", "#@.k.#", "####.#", "####+#"], 0);
    assert_eq!(player.keys("G").wait().game().keys(), "DD");
    assert_eq!(player.tap("To door").wait().game().keys(), "DDDSS");
}

#[test]
fn g_never_takes_a_step_that_needs_thought() {
    let mut player = Player::on_map(&["##############", "#@.........Pk+", "##############"], 0);
    let keys = player.keys("G").wait().game().keys();
    assert!(player.keys("GG").wait().message().contains("stop short"));
    assert_eq!([keys, player.game().keys()], ["DDD"; 2]);
}

#[test]
fn g_goes_nowhere_in_the_dark_or_without_a_key_or_a_door() {
    let mut player = Player::on_map(&["##############", "#@..........k+", "##############"], 0);
    assert!(player.keys("QG").wait().message().contains("cannot see the key"));
    let mut player = Player::on_map(&["#########", "#@..^..W+", "#########"], 0);
    assert!(player.keys("G").message().contains("No key"));
    let mut player = Player::after("N1SG");
    assert_eq!(player.wait().code(), "N1S");
    assert!(player.0.scene().buttons.iter().all(|button| button.shortcut != "G"));
}

#[test]
fn a_new_chase_says_how_to_move() {
    let mut player = Player::after("C42S");
    assert!(player.message().contains("WASD"));
    let touch = Setup { touch: true, ..Setup::default() };
    assert!(player.restart(touch).keys("C42S").message().contains("swiping"));
}
