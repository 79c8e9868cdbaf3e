//! The arguments that `play`, `run` and `replay` share, and the game that they lead to.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, ensure};
use byow::{Code, Game, Opening, Options};
use byow_ui::{Stored, saves};

use crate::{
    files,
    flags::{MapFlags, OptionFlags},
    report::say,
    store::Store,
};

#[derive(clap::Args, Default)]
#[command(about = None, long_about = None)]
pub struct GameFlags {
    /// Save to and load from this file [default: one for each game, in the data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    pub map: MapFlags,

    #[command(flatten)]
    pub options: OptionFlags,
}

/// A game, after some keys.
pub struct Opened {
    pub game: Game,
    /// The save that it continues.
    pub stored: Option<Stored>,
    /// Whether the keys end in `:Q`.
    pub quits: bool,
}

impl GameFlags {
    pub fn store(&self) -> Result<Store> {
        ensure!(!self.save.as_deref().is_some_and(files::is_dash), "--save needs a file, not `-`");
        Ok(Store::new(self.save.clone()))
    }

    /// `keys` is a key string or a game code, or `-` for standard input.
    pub fn open(&self, keys: &str, store: &mut Store) -> Result<Opened> {
        let piped;
        let keys = if keys == "-" {
            let both = self.map.map.as_deref().is_some_and(files::is_dash);
            ensure!(!both, "standard input can give the keys or the map, but not both");
            piped = String::from_utf8(files::read(Path::new(keys))?);
            let text = piped.as_deref().map_err(|_| Error::msg("the keys are not UTF-8 text"))?;
            text.trim_start_matches('\u{feff}')
        } else {
            keys
        };
        let map = self.map.load(&self.options)?;
        let code = if map.is_some() { Code::parse_moves(keys)? } else { keys.parse()? };
        let has_options = *code.options() != Options::default();
        let (mut game, stored) = match (map, code.opening()) {
            (Some(file), _) => {
                ensure!(!has_options, "options after @ have no effect with --map");
                let game = Game::on_map(file.map.world.clone(), file.rest());
                (game.map_err(|error| file.error(error.at(), error))?, None)
            }
            (None, Opening::New(mode, seed)) => {
                (Game::new(mode, seed, &self.options.overlay(code.options().clone())?)?, None)
            }
            (None, _) => {
                const SITUATION: &str = "on a saved game, which has its own options";
                ensure!(!has_options, "options after @ have no effect {SITUATION}");
                self.options.refuse_world(SITUATION)?;
                self.options.chase.refuse(SITUATION)?;
                let (game, stored) = saves::load_latest(store).map_err(Error::msg)?;
                (game, Some(stored))
            }
        };
        game.apply(&code)?;
        Ok(Opened { game, stored, quits: code.quits() })
    }
}

impl Opened {
    pub fn save(&self, store: &mut Store) -> Result<()> {
        let saved = saves::save(store, &self.game, self.stored.as_ref());
        report_displaced(store);
        saved.map(drop).map_err(|error| Error::msg(error).context("the game was not saved"))
    }
}

pub fn report_displaced(store: &mut Store) {
    for path in store.displaced.drain(..) {
        say(format_args!("The save that was in that file is kept as {}", path.display()));
    }
}
