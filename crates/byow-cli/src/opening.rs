//! The arguments that `play`, `run` and `replay` share, and the game that they lead to.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result, bail, ensure};
use byow::{Code, Game, Mode, Opening, Options, Seed, generate::Kind};
use byow_ui::{Stored, saves};

use crate::{
    files,
    flags::OptionFlags,
    input::Input,
    job,
    map_file::{MapFlags, Need},
    overlap::{self, Used},
    plan_file::PlanFlag,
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
    map: MapFlags,

    #[command(flatten)]
    plan: PlanFlag,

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

    /// Whether they name a game without any keys.
    pub fn has_file(&self) -> bool {
        self.file().is_some()
    }

    fn file(&self) -> Option<&Path> {
        self.map.map.as_deref().or(self.plan.plan.as_deref())
    }

    /// Fails if the game came through standard input, in the place of the keyboard.
    pub fn require_keyboard(&self, keys: &str) -> Result<()> {
        let has_dash = keys == "-" || self.file().is_some_and(files::is_dash);
        ensure!(
            !has_dash || io::stdin().is_terminal(),
            "the game needs standard input for the keyboard, so it cannot also read `-` from there; \
             name a file or give the keys as an argument, or use `byow run`"
        );
        Ok(())
    }

    /// The files that these arguments name.
    pub fn used(&self, keys: &str) -> Vec<Used> {
        self.inputs(keys).into_iter().chain(self.save_used()).collect()
    }

    fn inputs(&self, keys: &str) -> Vec<Used> {
        let keys = (keys == "-").then(|| Used::at("the keys", Path::new(keys)));
        self.map.used().into_iter().chain(keys).collect()
    }

    fn save_used(&self) -> Option<Used> {
        self.save.as_deref().map(|path| Used::at("the save", path))
    }

    /// Fails if `output` is a file that the store names: the save that was loaded, or one that
    /// saving may make.
    pub fn spare_saves(&self, opened: &Opened, store: &Store, output: &Used) -> Result<()> {
        if let Some(stored) = &opened.stored {
            output.spare([&Used::at("the save", &store.path(&stored.name)?)])?;
        }
        let Some(path) = output.future_path().filter(|_| opened.quits) else { return Ok(()) };
        let may_be_taken = match &self.save {
            Some(save) => {
                let backup = overlap::resolve(&save.with_added_extension("old"));
                path.to_string_lossy().starts_with(&*backup.to_string_lossy())
            }
            None => {
                path.extension().is_some_and(|extension| extension == "byow")
                    && path.parent() == Some(&overlap::resolve(&store.path("")?))
            }
        };
        ensure!(!may_be_taken, "a save may be kept as {}; write to another file", path.display());
        Ok(())
    }

    /// `keys` is a key string or a game code, or `-` for standard input. `output` is where the result
    /// will be written, if anywhere.
    pub fn open(&self, keys: &str, store: &mut Store, output: Option<&Used>) -> Result<Opened> {
        let save = self.save_used();
        save.as_ref().map_or(Ok(()), |save| save.spare(&self.inputs(keys)))?;
        let (bytes, text);
        let keys = if keys == "-" {
            ensure!(
                !self.file().is_some_and(files::is_dash),
                "standard input can give the keys or a file, but not both"
            );
            bytes = files::read(Path::new(keys))?;
            text = byow_formats::decode(&bytes).context("cannot read the keys")?;
            byow_formats::unfenced(&text)
        } else {
            keys
        };
        let outputs = Vec::from_iter(save.iter().chain(output));
        let input = Input::of_file(&self.map, &self.plan, Need::Whole, &self.options, &outputs)?;
        let (seed, code) = match input.as_ref().map(|input| input.source.kind()) {
            Some(Kind::Planned) => seed_and_moves(keys)?,
            Some(_) => (None, Code::parse_moves(keys)?),
            None => (None, keys.parse()?),
        };
        let has_options = *code.options() != Options::default();
        let watch = &mut job::progress_line();
        let (mut game, stored) = match (input, code.opening()) {
            (Some(input), _) => {
                ensure!(!has_options, "options after @ have no effect with --map or --plan");
                (input.level(seed)?.play().map_err(|error| input.blame(error))?, None)
            }
            (None, Opening::New(mode, seed)) => {
                let options = self.options.overlay(code.options().clone())?;
                (Game::new_watched(mode, seed, &options, watch)?.expect("nothing stops it"), None)
            }
            (None, _) => {
                const SITUATION: &str = "on a saved game, which has its own options";
                ensure!(!has_options, "options after @ have no effect {SITUATION}");
                self.options.refuse_world(SITUATION)?;
                self.options.chase.refuse(SITUATION)?;
                let (game, stored) = saves::load_latest(store, watch).map_err(Error::msg)?;
                (game, Some(stored))
            }
        };
        let _ = game.apply_watched(&code, watch)?;
        Ok(Opened { game, stored, quits: code.quits() })
    }
}

/// For a plan's level, the keys are nothing, a seed, or `N`, a seed, `S` and moves.
fn seed_and_moves(keys: &str) -> Result<(Option<Seed>, Code)> {
    let seed = keys.trim().parse().ok();
    if seed.is_some() || keys.trim().is_empty() {
        return Ok((seed, Code::parse_moves("")?));
    }
    let code: Code =
        keys.parse().context("with --plan, the keys are a seed, or start as N7S does")?;
    let Opening::New(Mode::Explore, seed) = code.opening() else {
        bail!("with --plan, the keys are a seed, or start as N7S does; a save needs no plan");
    };
    Ok((Some(seed), code))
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
