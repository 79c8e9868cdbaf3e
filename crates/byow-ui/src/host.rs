//! What the game asks of the terminal or the browser that it runs in.

use byow::Seed;

/// The store, the calendar and the clipboard. An error is a message for the player.
pub trait Host {
    /// The names of the saves, latest first.
    fn saves(&mut self) -> Result<Vec<String>, String>;

    fn read_save(&mut self, name: &str) -> Result<String, String>;

    /// Stores a save as the latest, whole or not at all, and returns its name.
    ///
    /// It replaces `previous` only if the store still holds exactly that. Otherwise it gets an
    /// unused name that starts with `stem`, so that two copies of the game lose nothing.
    fn write_save(
        &mut self,
        text: &str,
        stem: &str,
        previous: Option<&Stored>,
    ) -> Result<String, String>;

    /// The text of the best results, which is empty at first.
    fn read_bests(&mut self) -> Result<String, String>;

    /// Replaces the text of the best results by what `change` makes of it, as one step.
    fn update_bests(
        &mut self,
        change: &mut dyn FnMut(&str) -> Result<String, String>,
    ) -> Result<(), String>;

    fn fresh_seed(&mut self) -> Result<Seed, String>;

    /// Seconds since the start of 1970, UTC.
    fn unix_time(&mut self) -> i64;

    /// Offers a game code to the clipboard; a browser makes a link of it.
    fn share(&mut self, code: &str) -> Result<(), String>;
}

/// A save as this game last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub name: String,
    pub text: String,
}
