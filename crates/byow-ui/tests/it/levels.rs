//! Walking a level: its keys, locks, one-way doors and stairs.

use std::io::ErrorKind::NotFound;

use byow::{Game, Status};
use byow_formats::Map;
use byow_ui::{
    Input,
    scene::{MarkKind, Role},
};

use crate::player::{Player, text};

fn on_level(row: &str) -> Player {
    let legend = "r=key:red,R=lock:red,s=key:small,S=lock:small,x=marker:altar".parse().unwrap();
    let walls = "#".repeat(row.len());
    let (rows, no_links) = ([&walls, row, &walls].join("\n"), |_: &str| Err(NotFound.into()));
    let mut builder =
        Map::read_linked(rows.as_bytes(), &legend, no_links).unwrap().world.into_builder();
    builder.consume("small").unwrap();
    let mut player = Player::after("");
    player.0.play(Game::on_map(builder.build(), 0).unwrap(), None);
    player
}

fn stat(player: &Player, name: &str) -> Option<String> {
    player.0.scene().status.into_iter().find(|stat| stat.label == name).map(|stat| stat.value.text)
}

#[test]
fn each_step_of_a_level_is_told() {
    let mut player = on_level("#r@R)>#<x+");
    assert_eq!(player.heading(), "Level");
    assert_eq!(player.keys("d").message(), "It is locked. Find the red key.");
    assert!(player.keys("a").message().starts_with("You take the red key"));
    assert_eq!(stat(&player, "Keys").unwrap(), "red");
    assert!(text(&player.keys("d").0.scene().look).contains("Red lock. You have its key"));
    assert_eq!(player.keys("d").message(), "The red lock opens.");
    assert_eq!(player.keys("dd").message(), "You go down the stairs.");
    assert!(text(&player.keys("d").0.scene().look).starts_with("Here: Altar"));
    assert!(player.keys("d").dialog().contains("You escaped!"));
}

#[test]
fn a_key_has_the_colour_of_its_locks_and_an_open_lock_is_gone() {
    let mut player = on_level("#s.@rRS+");
    let badges = |player: &Player, role| {
        let things = player.board().things.into_iter().filter(|thing| thing.figure.role == role);
        Vec::from_iter(things.map(|thing| thing.figure.badge.unwrap()))
    };
    let (keys, locks) = (badges(&player, Role::Key), badges(&player, Role::Lock));
    assert!(keys[0] == locks[1] && keys[1] == locks[0] && keys[0].colour != keys[1].colour);
    assert_eq!(badges(player.keys("dd"), Role::Lock), [keys[0]]);
}

#[test]
fn a_held_key_spends_no_key_and_a_wasted_one_is_announced() {
    let mut player = on_level("#.S..s@S+");
    assert!(player.hold('a').message().starts_with("This lock will use up a key"));
    assert!(player.keys("a").wait().message().starts_with("No win remains"));
}

#[test]
fn a_wide_lock_opens_as_one_and_is_shown_gone() {
    let map: Map = "########\n#@!!&&.+\n########\nconsumed: \"\"\nlocks: wide".parse().unwrap();
    let mut player = Player::after("");
    player.0.play(Game::on_map(map.world, 0).unwrap(), None);
    assert_eq!(player.keys("ddd").message(), "The lock opens, and keeps the key.");
    assert!(player.board().things.iter().all(|thing| thing.figure.role != Role::Lock));
    assert_eq!(stat(player.keys("d"), "Keys").unwrap(), "plain");
}

#[test]
fn a_quest_has_rooms_hints_help_and_a_code() {
    let mut player = Player::after("");
    player.send(Input::Paste("N7S@generator=quest".into())).wait();
    assert_eq!(player.heading(), "Quest 7  gate");
    assert!(player.keys("?").dialog().contains("Help 1/3: Level"));
    assert_eq!(player.keys("~h").wait().marks(MarkKind::Hint).len(), 6);
    assert_eq!(player.solve().game().status(), Status::Won);
    assert_eq!(Game::from_code(&player.code()).unwrap().check(), player.game().check());
}

#[test]
fn a_map_from_a_link_gets_its_par_between_keys() {
    let mut player = Player::opening(crate::monkey::LEVEL);
    assert_eq!(stat(player.keys(".").wait(), "Par").unwrap(), "5");
    assert!(player.keys("DDDDD").dialog().contains("1 over the par of 5"));
}
