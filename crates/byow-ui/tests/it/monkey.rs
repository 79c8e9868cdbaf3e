//! Random input. Whatever it does, a game's log must replay to the same state.

use byow::{Game, Random};
use byow_formats::Save;
use byow_ui::{Command, Input, Key, Target};

use crate::player::{Player, enabled_buttons};

const SESSION: u32 = 1000;
/// A corridor with a red key and its lock.
pub const LEVEL: &str = "map=eJyrVsrJT84uVrKKrlZKLAFSJjqGsTpKeYm5qUpWSkWpKUq1QG5BZmpyKpIiI7Ci7My8FKAikAG62amVShjailKLgaqNgYz8cpBuJWUIAKpUdlDUU9PTBrGgYrG1AJG9JpoA";
/// A hound, a minotaur and a pit.
const FLOOR: &str = "map=eNqrVirKLy9WsopWUoYBJR0l5QA9EMgGs_WUIQjM1nPQ04vz1Qax4epjawEEmQ2o";
/// Links, or keys in which `!` wins the floor. A `#` after a code makes a link of its win.
const OPENINGS: [&str; 32] = [
    "",
    "N1S",
    "C42S",
    "X7S",
    "X8S1",
    "E7S",
    "E8S1",
    "C\t3S",
    "N1S.~MOX1",
    "X7S19",
    "D",
    "T",
    "P5S",
    "A",
    "N1S.~MO",
    "N7S@generator=quest,rooms=6\n",
    LEVEL,
    FLOOR,
    "I",
    "M",
    "T!",
    "D!C",
    "GP20280229S@difficulty=easy\n",
    "P5S!V",
    "P5S!MB",
    "N7S@generator=quest,rooms=6\n.!",
    "X7S1!",
    "X7S199\n99\n99\n99\nC",
    "N1S.~Y",
    "TDDD",
    "X7S1.~R",
    "P20280229S@difficulty=easy#",
];
const PASTES: [&str; 11] = [
    "C5S@size=20x12",
    "E1S1",
    "WASD",
    "LD",
    "12",
    "byow save 1",
    "\u{1b}é@=",
    "byow daily #5: 21 turns",
    "byow expedition 3 v2: 9 points",
    LEVEL,
    FLOOR,
];
/// What must get input: a part of the heading, and a part of the dialog or the message.
const SIGHTS: [(&str, &str); 38] = [
    ("", "Best results"),
    ("", "Continue a game"),
    ("", "Daily puzzles"),
    ("", "Delete this save"),
    ("", "Enter a seed"),
    ("", "Help 1/"),
    ("", "Lessons"),
    ("", "Making the game"),
    ("", "More"),
    ("", "you have not solved"),
    ("", "Paused\n"),
    ("", "The game could not be saved"),
    ("", "This code is the whole game"),
    ("", "Type or paste a game code"),
    ("", "shorter way was open"),
    ("", "lost it."),
    ("", "Find a better move"),
    ("Explore", "Replay  Key"),
    ("Chase 42", "before P catches you"),
    ("Chase on a map", "Take the key"),
    ("Puzzle", "Hint: "),
    ("Puzzle", "Enter makes this move"),
    ("Puzzle", "No win remains"),
    ("Puzzle", "Replay  Key"),
    ("Daily", "Can you find the way?"),
    ("Daily", "Take the key k"),
    ("Daily", "Your result gives nothing away"),
    ("Lesson", "Caught!"),
    ("Lesson", "You escaped!"),
    (" v1", "Take the key"),
    (" v2", "Pick a route"),
    (" v2", "Give up this floor?"),
    (" v2", "Start the whole expedition again?"),
    (" v2", "Your pack"),
    (" v2", "Your result gives nothing away"),
    ("Quest", "Find your way"),
    ("Level", "You take the red key"),
    ("Level", "The red lock opens"),
];

#[test]
fn random_input_leaves_a_log_that_replays() {
    assert!(rampage(OPENINGS.len() as u32 * SESSION) > 500);
}

#[test]
#[ignore = "takes minutes: cargo test --release -p byow-ui million -- --ignored --nocapture"]
fn a_million_events() {
    println!("{} actions were logged and replayed", rampage(1_000_000));
}

/// Gives the number of actions that were logged.
fn rampage(events: u32) -> usize {
    let (mut logged, mut unseen) = (0, SIGHTS.to_vec());
    for session in 0..events / SESSION {
        let mut random = Random::new(u64::from(session) * 1_000_003);
        let mut player = opened(OPENINGS[session as usize % OPENINGS.len()]);
        for count in 1..=SESSION {
            let input = any_input(&mut random, &player);
            if !unseen.is_empty() {
                let (heading, words) =
                    (player.heading(), player.dialog() + "\n" + &player.message());
                unseen.retain(|&(name, part)| !(heading.contains(name) && words.contains(part)));
            }
            // Now and then a job takes a while, or the store is full.
            player.0.host().is_full = count % 200 < 40 && count < SESSION;
            player.0.host().is_slow.set(count % 50 < 10);
            player.pause(random.next_int(400) as u64).send(input);
            if let Some(game) = player.0.game().filter(|_| count % 100 == 0) {
                // A game on a map has no code.
                let again = match game.seed() {
                    Some(_) => Game::from_code(&game.code()).ok(),
                    None => Save::of(game).restore().ok(),
                };
                assert_eq!(again.map(|it| it.check()), Some(game.check()), "{}", game.code());
            }
        }
        player.0.save().unwrap();
        for save in &player.0.host().saves {
            logged += save.text.parse::<Save>().unwrap().restore().unwrap().log().len();
        }
    }
    assert!(unseen.is_empty(), "never reached: {unseen:?}");
    logged
}

fn opened(opening: &str) -> Player {
    let mut player = Player::after("");
    if opening.starts_with("map=") {
        player.send(Input::Open(opening.into()));
    } else if let Some(code) = opening.strip_suffix('#') {
        let won = Player::after(&format!("G{code}\n~")).solve().code();
        player.send(Input::Open(won));
    } else if let Some((before, after)) = opening.split_once('!') {
        player.keys(before).solve().wait().keys(after);
    } else {
        player.keys(opening);
    }
    player
}

fn any_input(random: &mut Random, player: &Player) -> Input {
    use Key::*;
    const KEYS: [Key; 10] = [Up, Left, Down, Right, Enter, Escape, Backspace, Tab, Home, End];
    let buttons = enabled_buttons(&player.0);
    let mut below = |bound: usize| random.next_int(bound as i32) as usize;
    let mut letter = |letters: &[u8]| char::from(letters[below(letters.len())]);
    let (step, other) = (letter(b"wasdwasd."), letter(b"0123456789uhpqizrnvycmelobgtxf?:@ +-"));
    let avatar =
        player.0.game().and_then(Game::floor).map(|floor| floor.avatar()).unwrap_or_default();
    let tile = Target::Tile([avatar.x + below(5) as i32 - 2, avatar.y + below(5) as i32 - 2]);
    let target =
        [tile, tile, Target::Stop(below(60)), Target::Tile([i32::MAX, i32::MIN])][below(4)];
    match below(100) {
        0..30 => Input::Key(Char(step)),
        30..38 => Input::Repeat(Char(step)),
        38..46 => Input::Key(Char(other)),
        46..48 => Input::Typed(other),
        48..56 => Input::Key(KEYS[below(KEYS.len())]),
        56..58 => Input::Repeat(KEYS[below(KEYS.len())]),
        58..66 => {
            let button = buttons.get(below(buttons.len().max(1)));
            button.and_then(|it| it.command).map_or(Input::Tick, Input::Press)
        }
        66..80 => Input::Click(target),
        80..84 => Input::Hover(Some(target)),
        84..87 => Input::Resize { columns: below(100) as u16, rows: below(40) as u16 },
        87 => Input::Seek(below(200)),
        88 if below(4) == 0 => Input::Paste(PASTES[below(PASTES.len())].into()),
        89 if below(4) == 0 => Input::Edit(PASTES[below(PASTES.len())].into()),
        90 => Input::Touch([below(99) as i32, below(99) as i32]),
        91 => Input::Focus(below(14)),
        // A command that is not on the screen.
        92 => Input::Press([Command::Pick(8), Command::Confirm, Command::Discard][below(3)]),
        93 if below(8) == 0 => Input::Open(PASTES[below(PASTES.len())].into()),
        94 => Input::Idle,
        _ => Input::Tick,
    }
}
