//! What a maker's own names suggest. A hint gives no meaning: it flags a risk, or shapes advice.

use std::sync::LazyLock;

use byow::{Piece, Tile, world::Species};

use crate::names::Meaning;

const SOLID: [&str; 8] =
    ["wall", "colli", "solid", "block", "obstacle", "platform", "fence", "barrier"];
const START: [&str; 4] = ["spawn", "start", "player", "hero"];
const EXIT: [&str; 2] = ["exit", "goal"];
/// What else has spawn points.
const NOT_PLAYERS: [&str; 7] = ["enem", "monster", "mob", "npc", "boss", "item", "loot"];
/// A slip in a shorter word is as likely another word, as `rock` is to `lock`.
const SHORTEST_WITH_SLIPS: usize = 6;

pub(super) fn suggests(name: &str, words: &[&str]) -> bool {
    let has =
        |word: &[u8]| name.as_bytes().windows(word.len()).any(|it| it.eq_ignore_ascii_case(word));
    words.iter().map(|word| word.as_bytes()).any(has)
}

pub(crate) fn sounds_solid(name: &str) -> bool {
    suggests(name, &SOLID)
}

pub(super) fn sounds_like_start(name: &str) -> bool {
    suggests(name, &START) && !suggests(name, &NOT_PLAYERS)
}

pub(super) fn sounds_like_exit(name: &str) -> bool {
    suggests(name, &EXIT)
}

/// Whether one could be a slip for the other. Names that differ in a number, as `Key1` and `Key2` do, are not.
pub(super) fn is_slip(a: &str, b: &str) -> bool {
    let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
    let allowed = (a.len().min(b.len()) / 3).min(2);
    a.len().abs_diff(b.len()) <= allowed
        && digits(a) == digits(b)
        && strsim::osa_distance(a, b) <= allowed
}

/// Whether a word is another, its plural or a slip for it. Both are in lower case.
pub(super) fn is_near(word: &str, other: &str) -> bool {
    let is_plural = |one: &str, many: &str| many.strip_suffix('s') == Some(one);
    let may_slip = other.len() >= SHORTEST_WITH_SLIPS && word.get(..1) == other.get(..1);
    word == other
        || is_plural(word, other)
        || is_plural(other, word)
        || may_slip && is_slip(word, other)
}

/// The thing of byow's that a name such as `Pursuers`, `Lock1` or `RedKey` has a word of, if that thing
/// bears on a verdict.
pub(super) fn resembled(name: &str) -> Option<Meaning> {
    static WORDS: LazyLock<Vec<(String, Meaning)>> = LazyLock::new(|| {
        let is_idle = |it: &Meaning| {
            matches!(it, Meaning::Ground(Tile::Floor | Tile::Nothing) | Meaning::Piece(Piece::Gold))
        };
        let others = [
            ("locked", Meaning::Ground(Tile::Lock)),
            ("gate", Meaning::Ground(Tile::Lock)),
            ("hound", Meaning::Piece(Piece::Monster(Species::Hound))),
            ("stairs", Meaning::Piece(Piece::StairsDown)),
            ("teleporter", Meaning::Piece(Piece::Teleporter(1))),
            ("oneway", Meaning::Ground(Tile::OneWayRight)),
        ];
        let own = Meaning::all().filter(|it| !is_idle(it)).map(|it| (it.name(), it));
        let own = own.filter(|(name, _)| !name.contains('-'));
        others.map(|(word, meaning)| (word.into(), meaning)).into_iter().chain(own).collect()
    });
    let name = &name[..name.floor_char_boundary(byow::World::MAX_NAME)];
    let apart =
        name.chars().flat_map(|it| it.is_uppercase().then_some(' ').into_iter().chain([it]));
    let apart = String::from_iter(apart).to_lowercase();
    let whole = apart.replace(|it: char| !it.is_alphabetic(), "");
    let mut words = [&*whole].into_iter().chain(apart.split(|it: char| !it.is_alphabetic()));
    words.find_map(|word| WORDS.iter().find(|(ours, _)| is_near(word, ours)).map(|it| it.1))
}

/// The likeliest meaning of what has these names and might be anything. The first is its own.
pub(super) fn likeliest(names: &[&str]) -> String {
    match names.iter().copied().find_map(resembled) {
        Some(meaning) => meaning.name(),
        None if sounds_like_start(names[0]) => "avatar".into(),
        None if sounds_like_exit(names[0]) => "door".into(),
        None => "wall".into(),
    }
}
