//! What another program's glyphs, layers and properties stand for.

use std::{collections::BTreeMap, ops::RangeInclusive, str::FromStr};

use byow::{
    Marker, Point, Tile, World,
    plan::{Socket, Way},
};
use unicode_segmentation::UnicodeSegmentation;

use crate::{error::excerpt, names::Meaning};

/// Says what the parts of a text map or a Tiled map mean. The default changes nothing.
///
/// It is written as `THEIRS=OURS` entries with commas between them. `OURS` is one of our glyphs, or
/// the name of a tile or a piece, such as `wall`, `floor`, `pit`, `avatar` or `minotaur`. It may also be
/// `key:NAME`, `lock:NAME`, `stairs-down:NAME`, `stairs-up:NAME`, `marker:KIND`, or `ignore`.
/// The templates of a plan of version 2 also have `walkable:KIND`, and `socket`, `way-in` and `way-out`, each with
/// any `:TYPE`.
///
/// For text, `THEIRS` is any one grapheme, a space or a comma too. For Tiled it is `layer:NAME`,
/// `type:NAME`, `name:NAME`, `property:NAME`, `property:NAME:VALUE`, `terrain:NAME`, `tile:IDS`,
/// `tile:TILESET:IDS`, `collision` or `empty`. Where those disagree on a tile, the later wins.
/// A Tiled map is refused if it has something that no entry names, unless there is `others=ignore`.
///
/// ```
/// use byow_formats::Map;
///
/// let legend = "█=#,·=floor".parse()?;
/// let map = Map::read_linked("███\n█·█\n███\n".as_bytes(), &legend, |path| std::fs::read(path))?;
/// assert_eq!(map.world.to_string(), "###\n#.#\n###\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    /// By [`bare`] grapheme.
    pub(crate) glyphs: BTreeMap<String, Ours>,
    pub(crate) rules: Vec<Rule>,
}

/// What an entry stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ours {
    /// With its name, which may be empty.
    Thing(Meaning, String),
    /// A [door](Tile::Door), which a template of version 2 knows more of.
    Opening(Opening),
    Marker(MarkerKind),
    Ignored,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Socket(Socket),
    Exit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MarkerKind {
    name: String,
    is_walkable: bool,
}

impl Opening {
    /// The one that a word stands for, in any case. `kind` is a socket's type.
    pub fn named(word: &str, kind: &str) -> Option<Opening> {
        let only = match word.trim().replace([' ', '-', '_'], "").to_ascii_lowercase().as_str() {
            "exit" => return kind.is_empty().then_some(Opening::Exit),
            "socket" => None,
            "wayin" => Some(Way::In),
            "wayout" => Some(Way::Out),
            _ => return None,
        };
        Some(Opening::Socket(Socket::new(kind, only)))
    }
}

impl MarkerKind {
    pub fn at(&self, at: Point) -> Marker {
        let marker = Marker::new(&self.name, at);
        if self.is_walkable { marker.with(Marker::WALKABLE, true) } else { marker }
    }
}

/// An entry for Tiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub written: String,
    pub selector: Selector,
    pub ours: Ours,
}

/// The text of each is in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Selector {
    Layer(String),
    Type(String),
    Name(String),
    Property(String),
    Terrain(String),
    /// Of the tileset of this name, or with none of any.
    Tile(Option<String>, RangeInclusive<u32>),
    Collision,
    Empty,
    /// All that no other entry names.
    Others,
}

/// The text is not a [`Legend`]. The message names the entry at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LegendError(String);

/// Each cell of a map keeps the number of the entry that it is by, in one byte.
pub(crate) const MOST_RULES: usize = 250;

impl Legend {
    pub(crate) fn has(&self, glyph: char) -> bool {
        self.glyphs.contains_key(glyph.encode_utf8(&mut [0; 4]))
    }

    /// Whether it has a word that only a plan of version 2 has a use for.
    pub(crate) fn needs_version_2(&self) -> bool {
        let mut all = self.glyphs.values().chain(self.rules.iter().map(|rule| &rule.ours));
        all.any(|ours| {
            matches!(
                ours,
                Ours::Opening(Opening::Socket(_))
                    | Ours::Marker(MarkerKind { is_walkable: true, .. })
            )
        })
    }

    /// Reads one entry, and gives the text after it.
    fn add<'a>(&mut self, text: &'a str) -> Result<&'a str, LegendError> {
        let glyph = |text: &'a str| {
            let first = text.graphemes(true).next()?;
            Some((first, text[first.len()..].strip_prefix('=')?))
        };
        let as_glyph = glyph(text).or_else(|| glyph(text.trim_start()));
        let (theirs, after) = as_glyph.or(text.split_once('=')).unwrap_or_default();
        let (ours, remainder) = after.split_once(',').unwrap_or((after, ""));
        if as_glyph.is_some() {
            let ours: Ours = ours.parse()?;
            if self.glyphs.insert(bare(theirs), ours.clone()).is_some_and(|old| old != ours) {
                return Err(LegendError(format!("'{}' is given twice", excerpt(theirs))));
            }
            return Ok(remainder);
        }
        let first = text.split(',').next().unwrap_or_default();
        if !text.contains('=') && Selector::of(first).is_some() {
            let first = excerpt(first.trim());
            return Err(LegendError(format!("`{first}` needs a meaning, as in {first}=wall")));
        }
        let selector = Selector::of(theirs).ok_or_else(|| {
            LegendError(format!(
                "expected an entry such as ·=floor at `{}`; for Tiled, one starts with layer:, type:, \
                 name:, property:, terrain:, tile:, collision, empty or others",
                excerpt(text)
            ))
        })?;
        let (written, ours) = (theirs.trim().into(), ours.parse()?);
        if selector == Selector::Empty && !matches!(ours, Ours::Thing(Meaning::Ground(_), _)) {
            return Err(LegendError("`empty` can only be ground, such as floor or wall".into()));
        } else if selector == Selector::Others && ours != Ours::Ignored {
            return Err(LegendError("`others` can only be ignore".into()));
        } else if self.rules.len() == MOST_RULES {
            return Err(LegendError(format!(
                "more than the limit of {MOST_RULES} entries for Tiled"
            )));
        }
        self.rules.push(Rule { written, selector, ours });
        Ok(remainder)
    }
}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(mut text: &str) -> Result<Legend, LegendError> {
        let mut legend = Legend::default();
        while !text.is_empty() {
            text = legend.add(text)?;
        }
        Ok(legend)
    }
}

/// Without the marks that choose between text and emoji, which nobody sees and keyboards differ on.
pub(crate) fn bare(grapheme: &str) -> String {
    grapheme.replace(['\u{fe0e}', '\u{fe0f}'], "")
}

impl Selector {
    #[cfg(feature = "read-tiled")]
    pub fn name(&self) -> Option<&str> {
        use Selector::*;
        let (Layer(name) | Type(name) | Name(name) | Property(name) | Terrain(name)) = self else {
            return None;
        };
        Some(name)
    }

    fn of(text: &str) -> Option<Selector> {
        let text = text.trim().to_lowercase();
        let (kind, name) = text.split_once(':').unwrap_or((&text, ""));
        let name = name.trim();
        Some(match (kind.trim(), name.is_empty()) {
            ("collision", true) => Selector::Collision,
            ("empty", true) => Selector::Empty,
            ("others", true) => Selector::Others,
            ("layer", false) => Selector::Layer(name.into()),
            ("type" | "class", false) => Selector::Type(name.into()),
            ("name", false) => Selector::Name(name.into()),
            ("property", false) => Selector::Property(name.into()),
            ("terrain", false) => Selector::Terrain(name.into()),
            ("tile", false) => {
                let (set, ids) =
                    name.rsplit_once(':').map_or((None, name), |it| (Some(it.0), it.1));
                let (low, high) = ids.split_once('-').unwrap_or((ids, ids));
                Selector::Tile(
                    set.map(Into::into),
                    low.trim().parse().ok()?..=high.trim().parse().ok()?,
                )
            }
            _ => return None,
        })
    }
}

impl Ours {
    /// In a text map.
    pub fn glyph(&self) -> char {
        match self {
            Ours::Thing(meaning, _) => meaning.glyph(),
            Ours::Opening(_) => Tile::Door.glyph(),
            Ours::Marker(_) => Tile::Floor.glyph(),
            Ours::Ignored => Tile::Nothing.glyph(),
        }
    }
}

impl FromStr for Ours {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Ours, LegendError> {
        let Some((kind, name)) = text.split_once(':') else { return unnamed(text) };
        let (kind, name) = (kind.trim().to_ascii_lowercase(), name.trim().to_string());
        match Meaning::typed(if kind == "key" { "lock-key" } else { &kind }) {
            _ if name.is_empty() => {
                Err(LegendError(format!("`{}` needs a name after its colon", excerpt(text))))
            }
            _ if name.chars().count() > World::MAX_NAME => Err(LegendError(format!(
                "the name in `{}` is longer than the limit of {} characters",
                excerpt(text),
                World::MAX_NAME
            ))),
            _ if kind == "marker" || kind == Marker::WALKABLE => {
                Ok(Ours::Marker(MarkerKind { name, is_walkable: kind != "marker" }))
            }
            _ if let Some(opening) = Opening::named(&kind, &name) => Ok(Ours::Opening(opening)),
            Some(meaning) if meaning.takes_name() => Ok(Ours::Thing(meaning, name)),
            _ => Err(LegendError(format!(
                "`{}` cannot have a name; only key, lock, stairs-down, stairs-up, marker, walkable and the sockets can",
                excerpt(&kind)
            ))),
        }
    }
}

fn unnamed(text: &str) -> Result<Ours, LegendError> {
    let word = if text == " " { text } else { text.trim() };
    let literal = || Meaning::all().find(|meaning| word.parse() == Ok(meaning.glyph()));
    let thing = Meaning::typed(word).or_else(literal).map(|it| Ours::Thing(it, String::new()));
    let thing = Opening::named(word, "").map(Ours::Opening).or(thing);
    thing.or(word.eq_ignore_ascii_case("ignore").then_some(Ours::Ignored)).ok_or_else(|| {
        let names =
            Meaning::all().map(Meaning::name).filter(|name| !name.starts_with("teleporter"));
        let (word, names) = (excerpt(word), names.collect::<Vec<_>>().join(", "));
        LegendError(format!(
            "`{word}` is not one of byow's glyphs, or {names}; a thing of your own is marker:{word}"
        ))
    })
}
