//! The floors and runs whose solution the player has seen. No later win on one is unassisted.
//!
//! The record has a line for each: the game code before the first key.

use byow::Game;

use crate::{context::Context, host::Record, record};

pub(crate) fn add(context: &mut Context, game: &Game) {
    if let Some(floor) = floor(game) {
        // It counts at once, and nothing is lost to the player if it is never written.
        record::add_line(context, Record::Watched, floor).ok();
    }
}

pub(crate) fn has(context: &mut Context, game: &Game) -> Result<bool, String> {
    let Some(floor) = floor(game) else { return Ok(false) };
    Ok(record::has_line(&context.read_record(Record::Watched)?, &floor))
}

fn floor(game: &Game) -> Option<String> {
    game.seed().map(|_| game.restarted().code())
}
