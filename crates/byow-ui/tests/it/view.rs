//! What a floor's picture and its help tell the player.

use byow::{Game, Move, Random, Status};
use byow_ui::{
    Input, Setup,
    scene::{MarkKind, Role},
};

use crate::player::{Player, text};

#[test]
fn monsters_are_explained_wherever_a_floor_holds_more_than_a_chase() {
    let mut plain = Player::on_map(&["#######", "#P..@k+", "#######"], 0);
    assert!(plain.0.scene().panels.is_empty() && plain.marks(MarkKind::Intent).is_empty());
    assert!(text(&plain.click([1, 1]).0.scene().look).starts_with("Pursuer"));

    for (row, name, intent) in [("#M..@k+", "Minotaur", 2), ("#P..@^+", "Hound", 1)] {
        let mut player = Player::on_map(&["#######", row, "#...k.#", "#######"], 0);
        assert!(text(&player.0.scene().panels[0].lines[0]).contains(name));
        assert_eq!(player.marks(MarkKind::Intent).len(), intent);
        assert_eq!(player.board().actors[1].figure.role, Role::Monster);
        assert!(text(&player.click([1, 1]).0.scene().look).starts_with(name));
    }
}

#[test]
fn danger_is_marked_wherever_trying_every_move_finds_it() {
    let mut random = Random::new(1);
    let mut marked = 0;
    for species in byow::world::Species::ALL.iter().cycle().take(140) {
        let long = format!("#{}{}@.k+", species.glyph(), ".".repeat(19));
        let rows = ["#".repeat(25), long, format!("#.1{}1..#", ".".repeat(18)), "#".repeat(25)];
        let mut player = Player::on_map(&rows.each_ref().map(String::as_str), 3);
        for _ in 0..30 {
            let floor = player.floor();
            let caught =
                Move::ALL.into_iter().filter(|&it| floor.preview(it) == Ok(Status::Caught));
            let to = |step: Move| {
                step.direction().map_or(floor.avatar(), |way| floor.avatar().step(way))
            };
            let expected: Vec<_> = caught.map(to).map(|at| [at.x, at.y]).collect();
            assert_eq!(player.marks(MarkKind::Danger), expected, "\n{floor}");
            marked += expected.len();
            if floor.status() != Status::Playing {
                break;
            }
            player.keys(["W", "A", "S", "D", "."][random.next_int(5) as usize]);
        }
    }
    assert!(marked > 100, "{marked}");
}

#[test]
fn the_bar_offers_the_whole_floor_while_some_is_hidden() {
    let label = |player: &Player| {
        let buttons = player.0.scene().buttons;
        buttons.into_iter().find(|it| it.shortcut == "Z").unwrap().label.text
    };
    let mut player = Player::after("C42S");
    assert_eq!(label(player.send(Input::Resize { columns: 80, rows: 30 })), "Zoom");
    assert_eq!(label(player.send(Input::Resize { columns: 80, rows: 20 })), "See all");
    assert!(player.keys("Z").0.scene().zoom_swapped);
    player.0.play(Game::from_code("C43S").unwrap(), None);
    assert!(!player.0.scene().zoom_swapped, "each game opens at the best size");
}

fn all_help(keys: &str, touch: bool) -> String {
    let mut player = Player::with(Setup { touch, ..Setup::default() });
    player.keys(keys).keys("?");
    let page = |_| {
        let dialog = player.0.scene().dialog.unwrap();
        player.pause(1000).send(Input::Press(dialog.buttons[1].command.unwrap()));
        let rows =
            dialog.table.iter().map(|(term, line)| format!("{} {}\n", term.text, text(line)));
        dialog.lines.iter().map(text).chain(rows).collect::<String>()
    };
    (0..4).map(page).collect()
}

#[test]
fn help_fits_the_game_and_the_means_of_input() {
    let (keys, touches) = (all_help("C42S", false), all_help("C42S", true));
    assert!(keys.contains("WASD") && keys.contains("\nG Walk") && !keys.contains("Swipe"));
    assert!(["Swipe", "The pad", "Tap a tile"].iter().all(|it| touches.contains(it)));
    assert!(!["WASD", "Esc", ":Q", "Space", "digit"].iter().any(|it| touches.contains(it)));
    for touch in [false, true] {
        let help = all_help("N1S", touch);
        let of_a_chase = ["the key", "ursuer", "door", "danger"];
        assert!(!of_a_chase.iter().any(|it| help.contains(it)), "{help}");
    }
}
