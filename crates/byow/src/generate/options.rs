//! The options of a world or a game, and their names in game codes.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::RangeInclusive,
    str::FromStr,
};

use strum::{VariantArray, VariantNames};

use crate::{
    grid::Size,
    rules::{Difficulty, Rules},
    words::excerpt,
};

const USUAL_SIZE: Size = Size::new(80, 30);

/// A way to lay out a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum Generator {
    /// Scattered rooms joined by L-shaped hallways.
    Rooms,
    /// A grid cut into rooms, with a maze through them.
    Split,
    /// Caverns grown by a cellular automaton, joined by tunnels.
    Caves,
    /// A level with keys, locks and an exit, laid out from a [`Plan`](crate::Plan) that it writes.
    Quest,
}

impl Generator {
    /// Every generator.
    pub const ALL: &[Generator] = <Generator as VariantArray>::VARIANTS;

    /// Its name in game codes and on the command line.
    pub const fn name(self) -> &'static str {
        <Generator as VariantNames>::VARIANTS[self as usize]
    }
}

/// Everything but the seed that decides a world or a floor.
///
/// Start from the default and set fields, or parse the form that game codes use.
/// `Display` writes that form, naming only what is not at its default.
///
/// ```
/// use byow::{Difficulty, Options, Size};
///
/// let mut options = Options::default();
/// options.difficulty = Difficulty::Hard;
/// options.size = Size::new(60, 20);
/// assert_eq!(options.to_string(), "difficulty=hard,size=60x20");
/// assert_eq!(options, "size=60x20, difficulty=hard".parse()?);
/// # Ok::<(), byow::generate::OptionError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Options {
    /// `size`: 80x30 by default. A quest's grid fits its level, unless this is another size or was
    /// given to [`Options::set`].
    pub size: Size,
    /// `generator`: by default `rooms` for a world and `split` for a chase.
    pub generator: Option<Generator>,
    /// `loops`: hallways beyond those that connect the rooms. By default it grows with the rooms.
    pub loops: Option<u32>,
    /// `rooms`: how many rooms `rooms` or `quest` tries for. By default one for every 160 to 80 tiles,
    /// and in a quest 14 to 20.
    pub rooms: Option<RangeInclusive<u32>>,
    /// `room-width`: walls included, 5-12 by default.
    pub room_width: RangeInclusive<u32>,
    /// `room-height`: walls included, 5-9 by default.
    pub room_height: RangeInclusive<u32>,
    /// `gap`: the fewest tiles between two rooms' walls, 1 by default.
    pub gap: u32,
    /// `attempts`: places tried for each room, 50 by default.
    pub attempts: u32,
    /// `margin`: the fewest tiles between a room's wall and the grid's edge, 0 by default.
    /// A room's size includes its walls, so its floor is off the border even then.
    pub margin: u32,
    /// `difficulty`: normal by default.
    pub difficulty: Difficulty,
    /// `rest`: overrides the difficulty's.
    pub rest: Option<u32>,
    /// `rules`: version 1 by default.
    pub rules: Rules,
    /// `locks`: how many a quest has. By default one for every six rooms, up to eight.
    pub locks: Option<u32>,
    pub(crate) is_size_given: bool,
}

/// Options are equal if they have the same text, so it counts only for a quest whether 80x30 was given.
impl PartialEq for Options {
    fn eq(&self, other: &Options) -> bool {
        self.values() == other.values()
    }
}

impl Eq for Options {}

impl Hash for Options {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.values().hash(state);
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            size: USUAL_SIZE,
            generator: None,
            loops: None,
            rooms: None,
            room_width: 5..=12,
            room_height: 5..=9,
            gap: 1,
            attempts: 50,
            margin: 0,
            difficulty: Difficulty::Normal,
            rest: None,
            rules: Rules::V1,
            locks: None,
            is_size_given: false,
        }
    }
}

/// An option is unknown, malformed or impossible. The message names it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("option `{option}`: {problem}")]
pub struct OptionError {
    option: String,
    problem: String,
    is_unknown: bool,
}

impl OptionError {
    pub(crate) fn new(option: &str, problem: impl Into<String>) -> OptionError {
        OptionError { option: excerpt(option), problem: problem.into(), is_unknown: false }
    }

    fn unknown(self) -> OptionError {
        OptionError { is_unknown: true, ..self }
    }

    /// The name of the option at fault.
    pub fn option(&self) -> &str {
        &self.option
    }

    /// What is wrong with it, for a form that has a label of its own for the option.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// Whether the option, or the name or version given as its value, is one that this release does
    /// not have and a later one might.
    pub fn is_unknown(&self) -> bool {
        self.is_unknown
    }
}

impl Options {
    /// Sets one option from its name and value as text, such as `size` and `60x20`.
    /// A range is `LOW-HIGH` or one number. Case does not matter.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let name = name.trim().to_ascii_lowercase();
        let value = value.trim().to_ascii_lowercase();
        let expected =
            |what| OptionError::new(&name, format!("expected {what}, not `{}`", excerpt(&value)));
        let number = || value.parse().map_err(|_| expected("a whole number from 0 to 4294967295"));
        let range = || parse_range(&value).ok_or_else(|| expected("a range such as 5-12"));
        match name.as_str() {
            "attempts" => self.attempts = number()?,
            "difficulty" => {
                let found = Difficulty::ALL.iter().find(|known| known.name() == value);
                self.difficulty =
                    *found.ok_or_else(|| expected("easy, normal or hard").unknown())?;
            }
            "gap" => self.gap = number()?,
            "generator" => {
                let found = Generator::ALL.iter().find(|known| known.name() == value);
                self.generator =
                    Some(*found.ok_or_else(|| expected("rooms, split, caves or quest").unknown())?);
            }
            "locks" => self.locks = Some(number()?),
            "loops" => self.loops = Some(number()?),
            "margin" => self.margin = number()?,
            "rest" => self.rest = Some(number()?),
            "room-height" => self.room_height = range()?,
            "room-width" => self.room_width = range()?,
            "rooms" => self.rooms = Some(range()?),
            "rules" => self.rules = known_rules(number()?)?,
            "size" => {
                let wanted = "a size from 5x5 to 8192x8192, such as 80x30";
                self.size = parse_size(&value).ok_or_else(|| expected(wanted))?;
                self.is_size_given = true;
            }
            _ => {
                let names = self.values().map(|(name, _)| name).join(", ");
                let problem = format!("unknown; the options are {names}");
                return Err(OptionError::new(&name, problem).unknown());
            }
        }
        Ok(())
    }

    /// The name and value of each option that is not at its default, in alphabetical order.
    pub fn changed(&self) -> Vec<(&'static str, String)> {
        std::iter::zip(self.values(), Options::default().values())
            .filter(|(ours, default)| ours != default)
            .filter_map(|((name, value), _)| Some((name, value?)))
            .collect()
    }

    /// The `rest` that a chase with these options has.
    pub fn chase_rest(&self) -> u32 {
        self.rest.unwrap_or(self.difficulty.pursuit(self.rules).rest)
    }

    /// The size of the grid, or `None` for a quest whose grid fits its level.
    pub(crate) fn fixed_size(&self) -> Option<Size> {
        let is_free = self.generator == Some(Generator::Quest) && !self.is_size_given;
        Some(self.size).filter(|&size| !is_free || size != USUAL_SIZE)
    }

    fn values(&self) -> [(&'static str, Option<String>); 13] {
        let is_told = |&size: &Size| size != USUAL_SIZE || self.generator == Some(Generator::Quest);
        let range = |range: &RangeInclusive<u32>| format!("{}-{}", range.start(), range.end());
        [
            ("attempts", Some(self.attempts.to_string())),
            ("difficulty", Some(self.difficulty.name().into())),
            ("gap", Some(self.gap.to_string())),
            ("generator", self.generator.map(|generator| generator.name().into())),
            ("locks", self.locks.map(|locks| locks.to_string())),
            ("loops", self.loops.map(|loops| loops.to_string())),
            ("margin", Some(self.margin.to_string())),
            ("rest", self.rest.map(|rest| rest.to_string())),
            ("room-height", Some(range(&self.room_height))),
            ("room-width", Some(range(&self.room_width))),
            ("rooms", self.rooms.as_ref().map(range)),
            ("rules", Some(self.rules.version().to_string())),
            ("size", self.fixed_size().filter(is_told).map(|size| size.to_string())),
        ]
    }
}

impl FromStr for Options {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Options, OptionError> {
        let mut options = Options::default();
        let mut seen = Vec::new();
        for entry in text.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let malformed = || OptionError::new(entry, "expected name=value");
            let (name, value) = entry.split_once('=').ok_or_else(malformed)?;
            options.set(name, value)?;
            let name = name.trim().to_ascii_lowercase();
            if seen.contains(&name) {
                return Err(OptionError::new(&name, "given twice"));
            }
            seen.push(name);
        }
        Ok(options)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self.changed().into_iter().map(|(name, value)| format!("{name}={value}"));
        f.write_str(&entries.collect::<Vec<_>>().join(","))
    }
}

fn known_rules(version: u32) -> Result<Rules, OptionError> {
    Rules::new(version).ok_or_else(|| match version {
        0 => OptionError::new("rules", "versions count from 1"),
        _ => {
            let problem = format!(
                "version {version} needs a newer byow; this one has version {}",
                Rules::LATEST.version()
            );
            OptionError::new("rules", problem).unknown()
        }
    })
}

fn parse_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once('x')?;
    Some(Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn parse_range(text: &str) -> Option<RangeInclusive<u32>> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    Some(low.trim().parse().ok()?..=high.trim().parse().ok()?)
}
