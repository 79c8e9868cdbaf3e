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
