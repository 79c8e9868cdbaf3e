//! Text to a save.

use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::{
    Code, Command, Game, KeyReader, Opening, Options, Rules, World, game::GameError,
    world::WorldError,
};

use super::{
    HEADING, KEYS_PER_LINE, LATEST_VERSION, Origin, Save,
    error::{SaveError, damaged},
};
use crate::{
    encoding::{NOT_TEXT, outside_fence, unfenced},
    error::excerpt,
    json, link,
};

const FIELDS: [&str; 8] = ["rules", "options", "note", "rest", "map", "level", "keys", "check"];

impl Save {
    fn from_code(text: &str) -> Result<Save, GameError> {
        // Options hold no white space, so any that is there came from wrapping.
        let (keys, options) = text.split_at(text.rfind('@').unwrap_or(text.len()));
        let keys = keys.to_string() + &options.replace(char::is_whitespace, "");
        let code: Code = keys.parse()?;
        let Opening::New(mode, seed) = code.opening() else { return Err(GameError::NeedsSave) };
        let (origin, options) = (Origin::Seed(mode, seed), code.options().clone());
        Ok(Save { origin, options, keys, note: String::new(), check: None })
    }

    fn from_link(packed: &str) -> Result<Save, SaveError> {
        let map = link::read(packed).map_err(|error| SaveError::Link(error.to_string()))?;
        let rest = map.chase_rest();
        let game = Game::on_map(map.world, rest).map_err(|error| {
            SaveError::Link(format!("the link's floor cannot be played: {error}"))
        })?;
        Ok(Save::of(&game))
    }

    fn from_fields(body: &str) -> Result<Save, SaveError> {
        // First, since later rules may bring fields, options and keys of their own.
        let rules = rules_version(body).map(|version| match Rules::new(version) {
            None if version > Rules::LATEST.version() => Err(SaveError::NewerRules(version)),
            known => Ok(known),
        });
        let rules = rules.transpose()?.flatten();
        let [_, options, note, rest, map, level, keys, check] = fields(body)?;
        check.ok_or_else(|| damaged("it is cut short, before its check value"))?;
        let rules = rules.ok_or_else(|| damaged("it has no rules version"))?;
        if let Some((_, after)) = check.and_then(|check| check.split_once(['\n', '\r'])) {
            return Err(damaged(format!("`{}` follows its check value", excerpt(after.trim()))));
        }
        let check =
            check.filter(|check| check.len() == 16).and_then(|it| u64::from_str_radix(it, 16).ok());
        let check =
            check.ok_or_else(|| damaged("it does not end in a check value of 16 digits"))?;
        let keys = keys.ok_or_else(|| damaged("it has no keys"))?.to_string();
        let options = options.unwrap_or("").replace(char::is_whitespace, "");
        let mut options = options.parse::<Options>().map_err(|error| match error.is_unknown() {
            true => SaveError::NewerFeature(format!("the option `{}` as given", error.option())),
            false => damaged(error),
        })?;
        options.rules = rules;
        let origin = match map {
            Some(map) => Origin::Map {
                world: with_level(world(map)?, level)?.into(),
                rest: number(rest.unwrap_or(""), "rest")?,
            },
            None => opening(&keys)?,
        };
        let note = note.unwrap_or("").chars().take(KEYS_PER_LINE).collect();
        Ok(Save { origin, options, keys, note, check: Some(check) })
    }
}

impl FromStr for Save {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Save, SaveError> {
        let text = unfenced(text).trim();
        let Some(rest) = text.strip_prefix(HEADING) else {
            return match text {
                "" => Err(damaged("it is empty")),
                _ if let Some(packed) = link::packed_in(text) => Save::from_link(packed),
                _ if text.contains(['\0', char::REPLACEMENT_CHARACTER]) => Err(damaged(NOT_TEXT)),
                _ if HEADING.starts_with(text) => {
                    Err(damaged("it is cut short, in its first line"))
                }
                _ if let Some((_, problem)) = outside_fence(text) => Err(damaged(problem)),
                _ if text.contains("check:") => Err(damaged(format!(
                    "it does not start with `{HEADING}`, but with `{}`",
                    excerpt(text.lines().next().unwrap_or(text))
                ))),
                _ => Save::from_code(text).map_err(SaveError::NotASave),
            };
        };
        let (version, body) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
        match number(version.trim(), "the format version")? {
            1..=LATEST_VERSION => Save::from_fields(body),
            0 => Err(damaged("format versions count from 1")),
            newer => Err(SaveError::NewerFormat(newer)),
        }
    }
}

/// The number after `rules:`, whatever else there is.
fn rules_version(body: &str) -> Option<u32> {
    let mut lines = body.split_inclusive(['\n', '\r']);
    let value = lines.find_map(|line| {
        line.split_once(':').filter(|(name, _)| name.trim().eq_ignore_ascii_case("rules"))
    });
    [value?.1].into_iter().chain(lines).find(|line| !line.trim().is_empty())?.trim().parse().ok()
}

/// The value of each of [`FIELDS`]: from its colon to the next line that has one.
fn fields(body: &str) -> Result<[Option<&str>; FIELDS.len()], SaveError> {
    let mut values = [None; FIELDS.len()];
    let mut rest = body;
    while let Some((before, value)) = rest.rsplit_once(':') {
        let (above, name) = before.rsplit_once(['\n', '\r']).unwrap_or(("", before));
        let index = FIELDS.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
        let index = index.ok_or_else(|| damaged(format!("unknown field `{}`", excerpt(name))))?;
        if values[index].replace(value.trim()).is_some() {
            return Err(damaged(format!("it has `{}` twice", FIELDS[index])));
        }
        rest = above;
    }
    match rest.trim() {
        "" => Ok(values),
        stray => Err(damaged(format!("`{}` belongs to no field", excerpt(stray)))),
    }
}

/// Reads only as far as the seed, since the rest may be millions of keys that a list of saves does
/// not need.
fn opening(keys: &str) -> Result<Origin, SaveError> {
    let mut reader = KeyReader::new();
    match keys.chars().find_map(|key| reader.feed(key).transpose()) {
        Some(Ok(Command::Start(mode, seed))) => Ok(Origin::Seed(mode, seed)),
        _ => Err(match later_mode(keys) {
            Some(key) => SaveError::NewerFeature(format!("the mode `{key}`")),
            None => damaged("its keys do not start with a mode's letter, a seed and S"),
        }),
    }
}

/// The letter, if the keys start as every mode's do: a letter, a seed and `S`.
fn later_mode(keys: &str) -> Option<char> {
    let key = keys.chars().next().filter(char::is_ascii_uppercase)?;
    let after_seed = keys[1..].trim_start_matches(|digit: char| digit.is_ascii_digit());
    let is_taken = KeyReader::new().feed(key).is_ok();
    (!is_taken && after_seed.len() < keys.len() - 1 && after_seed.starts_with('S')).then_some(key)
}

fn world(map: &str) -> Result<World, SaveError> {
    let lines = map.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let rows = lines.take(byow::Size::MAX_SIDE as usize + 1);
    let rows: Option<Vec<_>> = rows.map(|row| row.strip_prefix('|')?.strip_suffix('|')).collect();
    World::from_rows(&rows.ok_or_else(|| damaged("a row of its map is not between bars"))?).map_err(
        |error| match error {
            WorldError::UnknownGlyph(_, glyph) if glyph.is_ascii_graphic() => {
                SaveError::NewerFeature(format!("the glyph {glyph:?}"))
            }
            _ => damaged(error),
        },
    )
}

fn with_level(world: World, level: Option<&str>) -> Result<World, SaveError> {
    let Some(level) = level else { return Ok(world) };
    let bytes = BASE64_STANDARD.decode(level.replace(char::is_whitespace, "")).ok();
    let map =
        bytes.and_then(|bytes| json::read_exactly(str::from_utf8(&bytes).ok()?, Some(world)).ok());
    let whole = map.filter(|map| map.warnings().is_empty()).map(|map| map.world);
    whole.ok_or_else(|| damaged("what it says of its level cannot be read"))
}

fn number(text: &str, name: &str) -> Result<u32, SaveError> {
    text.parse()
        .map_err(|_| damaged(format!("expected a number for {name}, not `{}`", excerpt(text))))
}
