//! A whole key string or game code, read strictly.

use std::str::FromStr;

use super::{Action, Command, KeyFault, KeyReader, Prompt};
use crate::{
    generate::{Mode, OptionError, Options},
    rules::Rules,
    seed::Seed,
};

/// Which game the keys are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A new one.
    New(Mode, Seed),
    /// `L`: the latest save.
    Load,
    /// One that the caller has already; see [`Code::parse_moves`].
    Given,
}

/// Why a key string or game code cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KeyError {
    /// A key is wrong or missing.
    #[error("keys, position {position}: {fault}")]
    Key {
        /// Counts characters from 1, white space included.
        position: usize,
        /// What is wrong there.
        fault: KeyFault,
    },
    /// Something after the `@` is wrong.
    #[error(transparent)]
    Option(#[from] OptionError),
}

/// A key string, or a game code: keys, then `@` and options.
///
/// ```
/// use byow::{Code, Difficulty, Mode, Opening, Seed};
///
/// let code: Code = "C42SWWD@difficulty=hard".parse()?;
/// assert_eq!(code.opening(), Opening::New(Mode::Chase, Seed::from(42)));
/// assert_eq!(code.actions().len(), 3);
/// assert_eq!(code.options().difficulty, Difficulty::Hard);
/// # Ok::<(), byow::game::KeyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    opening: Opening,
    actions: Vec<Action>,
    quits: bool,
    options: Options,
    /// After `L`, only the save can tell whether this key is an error.
    first_expedition_key: Option<usize>,
    /// The position of the last key.
    end: usize,
}

impl Code {
    /// The most keys in a key string, and in a game.
    pub const MAX_KEYS: usize = 10_000_000;

    /// Reads keys for a game that has already started, such as one on a user's map.
    pub fn parse_moves(text: &str) -> Result<Code, KeyError> {
        Code::read(text, KeyReader::in_game())
    }

    /// Which game the keys are for.
    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// What the keys ask of it, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Whether it ends in `:Q`.
    pub fn quits(&self) -> bool {
        self.quits
    }

    /// What follows the `@`, and the rules that an `X` names.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Whether the keys can continue a game of this mode that has room for so many more.
    pub(crate) fn fits(&self, mode: Mode, room: usize) -> Result<(), KeyError> {
        if let Some(position) = self.first_expedition_key.filter(|_| mode != Mode::Expedition) {
            return Err(KeyError::Key { position, fault: KeyFault::OnlyInExpedition });
        }
        if self.actions.iter().map(|action| action.key_count()).sum::<usize>() > room {
            return Err(KeyError::Key { position: self.end, fault: KeyFault::TooMany });
        }
        Ok(())
    }

    fn read(text: &str, mut reader: KeyReader) -> Result<Code, KeyError> {
        let (keys, options) = split_options(text);
        let mut code = Code {
            opening: Opening::Given,
            actions: Vec::new(),
            quits: false,
            options: Options::default(),
            first_expedition_key: None,
            end: 0,
        };
        let keys = (1..).zip(keys.chars()).filter(|(_, key)| !key.is_whitespace());
        let mut count = 0;
        for (position, key) in keys {
            code.end = position;
            // `:Q` is not part of the game, so a game at the limit can still end with it.
            count += usize::from(key != ':' && !reader.after_colon());
            let read = match count {
                ..=Code::MAX_KEYS => code.add(key, &mut reader),
                _ => Err(KeyFault::TooMany),
            };
            read.map_err(|fault| KeyError::Key { position, fault })?;
        }
        finished(&reader).map_err(|fault| KeyError::Key { position: code.end + 1, fault })?;
        if let Opening::New(mode, _) = code.opening {
            code.fits(mode, Code::MAX_KEYS)?;
        }
        let rules = code.options.rules;
        code.options = options.parse()?;
        if rules != Rules::default() {
            if options.to_ascii_lowercase().contains("rules") && code.options.rules != rules {
                let problem = "X is version 2; start with E to give another";
                return Err(OptionError::new("rules", problem).into());
            }
            code.options.rules = rules;
        }
        Ok(code)
    }

    fn add(&mut self, key: char, reader: &mut KeyReader) -> Result<(), KeyFault> {
        if self.quits {
            return Err(KeyFault::AfterQuit);
        }
        let command = reader.feed(key)?;
        let acts_in_expedition = matches!(command, Some(Command::Act(a)) if a.is_expedition_only());
        if acts_in_expedition || reader.prompt() == Prompt::Item {
            self.first_expedition_key.get_or_insert(self.end);
        }
        match command {
            Some(Command::Start(mode, seed)) => self.opening = Opening::New(mode, seed),
            Some(Command::StartUnder(mode, seed, rules)) => {
                (self.opening, self.options.rules) = (Opening::New(mode, seed), rules)
            }
            Some(Command::Load) => self.opening = Opening::Load,
            Some(Command::Act(action)) => self.actions.push(action),
            Some(Command::SaveAndQuit) => self.quits = true,
            None => {}
        }
        Ok(())
    }
}

/// `:` drops any key after it, even an `@`, unless that `@` plainly begins `name=value`.
fn split_options(text: &str) -> (&str, &str) {
    match text.rsplit_once('@') {
        Some((keys, options)) if options.contains('=') || !keys.trim_end().ends_with(':') => {
            (keys, options)
        }
        _ => (text, ""),
    }
}

fn finished(reader: &KeyReader) -> Result<(), KeyFault> {
    match reader.prompt() {
        Prompt::Game => Ok(()),
        Prompt::Menu => Err(KeyFault::NoGame),
        Prompt::Seed(_) if reader.digits().is_empty() => Err(KeyFault::MissingSeed),
        Prompt::Seed(_) => Err(KeyFault::MissingS),
        Prompt::Item => Err(KeyFault::MissingSlot),
    }
}

impl FromStr for Code {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Code, KeyError> {
        Code::read(text, KeyReader::new())
    }
}
