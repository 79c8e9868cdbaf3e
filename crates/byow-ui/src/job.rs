//! Dealing and replaying, which can take minutes, and so are left to the host to run.

use std::ops::ControlFlow;

use byow::{Chase, Code, Game, Mode, Progress, Seed, game::GameError};
use byow_formats::{Save, SaveError};

/// A game to make, and more keys to play in it.
pub struct Job {
    pub origin: Origin,
    /// Without an opening or options.
    pub keys: String,
}

pub enum Origin {
    /// A save or a game code.
    Text(String),
    /// The code of a chase, from whose seed on the first lively one is sought.
    Search(String),
    Game(Box<Game>),
}

/// Asks how a job stands, without waiting for it. Dropping it cancels the job.
pub type Running = Box<dyn FnMut() -> JobState>;

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum JobState {
    /// With its latest progress in words, if there has been any.
    Working(String),
    Done(Result<Game, String>),
}

impl Job {
    /// Does the whole job, unless `watch` stops it.
    pub fn run(self, watch: &mut dyn FnMut(Progress) -> ControlFlow<()>) -> Result<Game, String> {
        let stopped = || String::from("cancelled");
        let mut game = match self.origin {
            Origin::Game(game) => *game,
            Origin::Search(code) => search(&code, watch).map_err(explain)?.ok_or_else(stopped)?,
            Origin::Text(text) => {
                let restored = text.parse::<Save>().and_then(|save| save.restore_watched(watch));
                restored.map_err(explain)?.ok_or_else(stopped)?
            }
        };
        let applied = Code::parse_moves(&self.keys).and_then(|it| game.apply_watched(&it, watch));
        applied.map_err(|error| error.to_string())?.continue_value().ok_or_else(stopped)?;
        Ok(game)
    }
}

fn search(
    code: &str,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Option<Game>, SaveError> {
    let first: Save = code.parse()?;
    let (from, options) = (first.seed().unwrap_or(Seed::from(0)), first.options());
    let found = Chase::find_lively(from, options, watch).and_then(|seed| match seed {
        Some(seed) => Game::new_watched(Mode::Chase, seed, options, watch),
        None => Ok(None),
    });
    found.map_err(|error| SaveError::NotASave(error.into()))
}

fn explain(error: SaveError) -> String {
    match error {
        SaveError::NotASave(GameError::Option(error)) => error.to_string(),
        error => error.to_string(),
    }
}
