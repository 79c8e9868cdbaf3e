//! Games into and out of a host's store.

use byow::Game;
use byow_formats::{Save, SaveError};

use crate::host::{Host, Stored};

/// The game of the latest save.
pub fn load_latest(host: &mut impl Host) -> Result<(Game, Stored), String> {
    let latest = host.saves()?.into_iter().next();
    load(host, &latest.ok_or("the save is missing: no game has been saved yet")?)
}

pub(crate) fn load(host: &mut impl Host, name: &str) -> Result<(Game, Stored), String> {
    let text = host.read_save(name)?;
    let game = restore(&text).map_err(|error| format!("{name}: {error}"))?;
    Ok((game, Stored { name: name.into(), text }))
}

pub(crate) fn restore(text: &str) -> Result<Game, SaveError> {
    text.parse::<Save>()?.restore()
}

/// Saves a game as the latest, in the place of its `previous` save.
pub fn save(
    host: &mut impl Host,
    game: &Game,
    previous: Option<&Stored>,
) -> Result<Stored, String> {
    let text = Save::of(game).to_string();
    Ok(Stored { name: host.write_save(&text, &stem(game), previous)?, text })
}

/// The start of a save's name, such as `chase-42`.
pub(crate) fn stem(game: &Game) -> String {
    format!("{}-{}", game.mode().name(), game.seed().map_or("map".into(), |seed| seed.to_string()))
}
