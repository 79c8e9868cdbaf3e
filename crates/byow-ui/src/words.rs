//! Small pieces of English.

use byow::{Direction, Move};

pub(crate) fn move_name(step: Move) -> &'static str {
    match step {
        Move::Go(Direction::Up) => "up",
        Move::Go(Direction::Left) => "left",
        Move::Go(Direction::Down) => "down",
        Move::Go(Direction::Right) => "right",
        Move::Wait => "wait",
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// `1 turn`, `2 turns`.
pub(crate) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
