//! The letter that a code starts with, and which options it takes.

use strum::{VariantArray, VariantNames};

use super::options::{Generator, OptionError, Options};

/// The letter that a code starts with. A [`Kind`](super::Kind) says what a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    /// `N`: a world to walk, with no pursuer.
    Explore,
    /// `C`: one floor with a key, a door and pursuers.
    Chase,
    /// `E`, or `X` under version 2 of the rules: a run across a map of encounters.
    Expedition,
    /// `P`: one small floor that is proven to take thought.
    Puzzle,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Mode] = <Mode as VariantArray>::VARIANTS;

    /// The key that starts it.
    pub const fn key(self) -> char {
        match self {
            Mode::Explore => 'N',
            Mode::Chase => 'C',
            Mode::Expedition => 'E',
            Mode::Puzzle => 'P',
        }
    }

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        <Mode as VariantNames>::VARIANTS[self as usize]
    }

    /// These options, with those that this mode has no use for back at their defaults.
    pub fn relevant(self, options: &Options) -> Options {
        let default = Options::default();
        match self {
            Mode::Explore => {
                Options { difficulty: default.difficulty, rest: default.rest, ..options.clone() }
            }
            Mode::Chase => options.clone(),
            Mode::Expedition => Options { rules: options.rules, ..default },
            Mode::Puzzle => {
                Options { rules: options.rules, difficulty: options.difficulty, ..default }
            }
        }
    }

    /// Fails if an option that this mode has no use for is not at its default.
    pub(crate) fn require_relevant(self, options: &Options) -> Result<(), OptionError> {
        let relevant = self.relevant(options).changed();
        match options.changed().iter().find(|entry| !relevant.contains(entry)) {
            Some((name, _)) => {
                let advice = match self {
                    Mode::Puzzle => "a puzzle has only a difficulty",
                    _ if *name == "difficulty" => "only a chase or a puzzle does",
                    _ if *name == "rest" => "only a chase does",
                    _ => "only a world or a chase does",
                };
                let problem = format!("{} mode has no use for it; {advice}", self.name());
                Err(OptionError::new(name, problem))
            }
            None => Ok(()),
        }
    }

    /// The one spelling of these options: without any that only repeats this mode's default.
    pub(crate) fn canonical(self, options: &Options) -> Options {
        let usual = match self {
            Mode::Explore => Some(Generator::Rooms),
            Mode::Chase => Some(Generator::Split),
            Mode::Expedition | Mode::Puzzle => None,
        };
        Options {
            generator: options.generator.filter(|&generator| Some(generator) != usual),
            rest: options.rest.filter(|&rest| {
                self != Mode::Chase || rest != options.difficulty.pursuit(options.rules).rest
            }),
            ..options.clone()
        }
    }
}
