//! A saved game: its origin, its keys and a check value, as text.

mod error;
mod read;

use std::{fmt, ops::ControlFlow};

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::{Code, Game, Mode, Options, Progress, Rules, Seed, Status, World};

pub use self::error::SaveError;
use self::error::damaged;
use crate::json;

const HEADING: &str = "byow save";
const LATEST_VERSION: u32 = 2;
const KEYS_PER_LINE: usize = 72;

/// A save file. `Display` writes it; `FromStr` reads it, or a bare key string, a game code or the link
/// to a drawn floor.
///
/// ```
/// use byow::Game;
/// use byow_formats::Save;
///
/// let game = Game::from_code("N12345SWWAAD")?;
/// let text = Save::of(&game).to_string();
/// assert_eq!(text.parse::<Save>()?.restore()?.code(), game.code());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Save {
    origin: Origin,
    options: Options,
    keys: String,
    note: String,
    /// A bare code has none.
    check: Option<u64>,
}

#[derive(Clone, Debug)]
enum Origin {
    Seed(Mode, Seed),
    Map { world: Box<World>, rest: u32 },
}

impl Save {
    /// The save of a game as it stands.
    pub fn of(game: &Game) -> Save {
        let origin = match (game.seed(), game.floor()) {
            (Some(seed), _) => Origin::Seed(game.mode(), seed),
            (None, Some(floor)) => {
                Origin::Map { world: floor.world().clone().into(), rest: floor.rest() }
            }
            (None, None) => unreachable!("a game without a seed is on a map"),
        };
        let (options, keys) = (game.options().clone(), game.keys());
        Save { origin, options, keys, note: note(game), check: Some(game.check()) }
    }

    /// Makes the world again, replays the keys and compares the check value.
    pub fn restore(&self) -> Result<Game, SaveError> {
        Ok(self.restore_watched(&mut |_| ControlFlow::Continue(()))?.expect("nothing stops it"))
    }

    /// As [`Save::restore`], for a game that may take long. `watch` is called as by
    /// [`Game::new_watched`] and [`Game::apply_watched`]; if it breaks, the result is `None`.
    pub fn restore_watched(
        &self,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Game>, SaveError> {
        let (game, code) = match &self.origin {
            Origin::Seed(mode, seed) => {
                let game = Game::new_watched(*mode, *seed, &self.options, watch);
                let game = game.map_err(|error| match self.check {
                    Some(_) => damaged(error),
                    None => SaveError::NotASave(error.into()),
                });
                (game?, self.keys.parse())
            }
            Origin::Map { world, rest } => {
                let game = Game::on_map_with_rules(World::clone(world), *rest, self.options.rules);
                (Some(game.map_err(damaged)?), Code::parse_moves(&self.keys))
            }
        };
        let Some(mut game) = game else { return Ok(None) };
        if game.apply_watched(&code.map_err(damaged)?, watch).map_err(damaged)?.is_break() {
            return Ok(None);
        }
        match self.check {
            Some(check) if check != game.check() => Err(SaveError::CheckDiffers),
            _ => Ok(Some(game)),
        }
    }

    /// Which kind of game it is.
    pub fn mode(&self) -> Mode {
        match self.origin {
            Origin::Seed(mode, _) => mode,
            Origin::Map { .. } => Mode::Chase,
        }
    }

    /// `None` on a user's map.
    pub fn seed(&self) -> Option<Seed> {
        match self.origin {
            Origin::Seed(_, seed) => Some(seed),
            Origin::Map { .. } => None,
        }
    }

    /// The user's map or level that it holds, if it has no seed.
    pub fn world(&self) -> Option<&World> {
        let Origin::Map { world, .. } = &self.origin else { return None };
        Some(world)
    }

    /// The options that the game was started with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// A few words on how far the game has come, for a list of saves. They are not checked.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The same save with another [`note`](Save::note): up to 72 characters, on one line and with
    /// no colon. The rest is dropped.
    #[must_use]
    pub fn with_note(self, note: &str) -> Save {
        let kept = note.chars().filter(|&it| it != ':' && !it.is_control()).take(KEYS_PER_LINE);
        Save { note: kept.collect::<String>().trim().into(), ..self }
    }

    /// Its keys as they are written, which may be with white space. Those of a bare game code end in
    /// its options.
    pub fn keys(&self) -> &str {
        &self.keys
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(check) = self.check else { return writeln!(f, "{}", self.keys) };
        // The least that can hold it, so that an older byow refuses only what it would play wrongly.
        let version = self.world().map_or(1, json::version_of);
        writeln!(f, "{HEADING} {version}\nrules: {}", self.options.rules.version())?;
        // The rules have a field of their own.
        let mut options = self.options.clone();
        options.rules = Rules::default();
        writeln!(f, "{}\nnote: {}", format!("options: {options}").trim_end(), self.note)?;
        if let Origin::Map { world, rest } = &self.origin {
            writeln!(f, "rest: {rest}\nmap:")?;
            // The bars keep an editor from trimming a row.
            world.to_string().lines().try_for_each(|row| writeln!(f, "|{row}|"))?;
            if let Some(extras) = json::extras(world) {
                writeln!(f, "level:")?;
                write_wrapped(f, &BASE64_STANDARD.encode(extras))?;
            }
        }
        writeln!(f, "keys:")?;
        write_wrapped(f, &self.keys)?;
        // Last, so that a file that is cut short anywhere is known to be.
        writeln!(f, "check: {check:016x}")
    }
}

fn write_wrapped(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    let mut lines = text.lines().flat_map(|line| line.as_bytes().chunks(KEYS_PER_LINE));
    lines.try_for_each(|line| writeln!(f, "{}", String::from_utf8_lossy(line)))
}

fn note(game: &Game) -> String {
    let progress = match (game.expedition(), game.floor()) {
        (Some(run), _) => format!("score {}, hearts {}", run.score(), run.hearts()),
        (None, floor) => format!("turn {}", floor.map_or(0, |floor| floor.turn())),
    };
    match game.status() {
        Status::Playing => progress,
        over => format!("{}, {progress}", over.name()),
    }
}
