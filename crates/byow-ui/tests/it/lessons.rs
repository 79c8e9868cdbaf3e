//! The lessons, and the progress through them.

use byow_ui::{Input, Record, Setup};

use crate::player::Player;

#[test]
fn one_press_reaches_the_first_and_each_win_leads_on_to_a_puzzle() {
    let mut player = Player::after("\n");
    assert!(player.message().contains("WASD"));
    for number in 1..=12 {
        assert!(player.heading().starts_with(&format!("Lesson {number}/12: ")));
        assert!(player.solve().dialog().contains("exactly par"));
        player.keys("\n");
    }
    assert_eq!(player.code(), "P777S@difficulty=easy");
    assert!(player.0.host().saves.is_empty());
    assert!(player.keys("~M").choices().contains("Every lesson is won"));
    assert_eq!(player.0.scene().dialog.unwrap().focus, Some(1));
    assert!(player.keys("T").dialog().starts_with("Lessons"));
}

#[test]
fn progress_is_kept_with_whatever_else_its_record_holds() {
    let mut player = Player::after("");
    *player.record(Record::Lessons) = "\u{feff}round\r\nof-a-later-release\r\n".into();
    assert!(player.keys("T").heading().starts_with("Lesson 2/"));
    player.solve().restart(Setup::default());
    assert!(player.record(Record::Lessons).ends_with("of-a-later-release\nrest\n"));
    assert!(player.choices().contains("Lesson 3 of 12"));
    assert!(player.keys("I").choices().contains("The rest beat: Lesson 2, won"));
    assert!(player.keys("\t3").heading().starts_with("Lesson 12/"));
}

#[test]
fn a_lesson_stays_one_through_a_retry_a_catch_and_a_paste() {
    let mut player = Player::after("TAR..");
    assert!(player.wait().dialog().starts_with("Caught"));
    player.keys("R").send(Input::Paste("AS".into()));
    assert!(player.heading().starts_with("Lesson 1/") && player.floor().turn() == 2);
    assert!(player.keys(":Q").0.has_quit() && player.0.host().saves.is_empty());
}
