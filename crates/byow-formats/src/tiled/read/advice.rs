//! A guess at a map's legend, and what is amiss with the one that it was given.

use byow::Tile;

use super::{doubts::Doubt, facts::folded, inventory::Inventory, survey::Stratum, world::Reader};
use crate::{
    error::excerpt,
    legend::{MOST_RULES, Ours, Rule, Selector},
    names::Meaning,
    read::Purpose,
    tiled::is_our_type,
};

const SOLID: [&str; 6] = ["wall", "colli", "solid", "block", "obstacle", "platform"];
const START: [&str; 4] = ["spawn", "start", "player", "hero"];
const EXIT: [&str; 2] = ["exit", "goal"];

/// An entry of a suggested legend.
pub(super) struct Guess {
    pub theirs: String,
    pub ours: String,
    /// Whether some name speaks for it. The others are there only to make the legend whole.
    #[cfg_attr(not(feature = "unstable-maker"), expect(dead_code, reason = "only the page asks"))]
    pub is_likely: bool,
}

fn suggests(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase();
    words.iter().any(|word| name.contains(word))
}

pub(super) fn sounds_solid(name: &str) -> bool {
    suggests(name, &SOLID)
}

/// The likeliest meaning of what has this name and might be anything.
pub(super) fn likeliest(name: &str) -> &'static str {
    [(&START[..], "avatar"), (&EXIT, "door")]
        .into_iter()
        .find(|(words, _)| suggests(name, words))
        .map_or("wall", |(_, ours)| ours)
}

/// Whether a legend can have it as it is, between quotes in a shell.
pub(super) fn is_plain(name: &str) -> bool {
    !name.trim().is_empty() && excerpt(name) == name && !name.contains('=')
}

fn guess(by: &str, name: &str, ours: &str, is_likely: bool) -> Guess {
    let theirs = if name.is_empty() { by.into() } else { format!("{by}:{name}") };
    Guess { theirs, ours: ours.into(), is_likely }
}

impl Inventory {
    /// It names all that the map has: floors first, then what is ignored, then walls, and pieces last.
    pub fn suggestion(&self) -> Vec<Guess> {
        let layers = || self.layers.iter().filter(|layer| is_plain(&layer.name));
        let tiled = || layers().filter(|layer| layer.has_tiles).map(|layer| layer.name.as_str());
        let lowest = tiled().next();
        let is_floor = |name: &&str| {
            !sounds_solid(name) && (Some(*name) == lowest || suggests(name, &["floor"]))
        };
        let mut all = Vec::from_iter(
            tiled().filter(is_floor).map(|name| guess("layer", name, "floor", true)),
        );
        all.extend(all.is_empty().then(|| guess("empty", "", "floor", true)));

        let solid = layers().filter(|layer| sounds_solid(&layer.name));
        let mut walls =
            Vec::from_iter(solid.map(|layer| guess("layer", &layer.name, "wall", true)));
        let is_solid = |name: &&str| is_plain(name) && sounds_solid(name);
        let solid_value =
            |it: &&str| is_plain(it) && it.rsplit(':').next().is_some_and(sounds_solid);
        let property =
            self.properties.iter().find(is_solid).or(self.values.iter().find(solid_value));
        walls.extend(property.map(|name| guess("property", name, "wall", true)));
        walls.extend(
            self.terrains.iter().find(is_solid).map(|it| guess("terrain", it, "wall", true)),
        );
        walls.extend(self.has_collision.then(|| guess("collision", "", "wall", true)));
        if walls.is_empty() {
            let layer = tiled().find(|name| !is_floor(name)).map(|name| ("layer", name));
            let terrain =
                self.terrains.iter().find(|name| is_plain(name)).map(|it| ("terrain", it));
            let (by, name) = layer.or(terrain).unwrap_or(("tile", "0"));
            walls.push(guess(by, name, "wall", false));
        }

        let is_new = |new: &Guess, old: &[Guess]| {
            !old.iter().any(|it| folded(&it.theirs) == folded(&new.theirs))
        };
        for layer in layers().filter(|layer| layer.has_untyped) {
            let ignored = guess("layer", &layer.name, "ignore", false);
            all.extend((is_new(&ignored, &all) && is_new(&ignored, &walls)).then_some(ignored));
            if all.len() > MOST_RULES {
                break;
            }
        }
        // A marker's entry would undo a later wall of the same object.
        let (markers, pieces) = self.guesses_of_types();
        all.extend(markers.into_iter().chain(walls).chain(pieces));
        let unplain = self.layers.iter().map(|it| it.name.as_str()).chain(self.object_types.iter());
        let is_odd = |name: &str| {
            !is_plain(name) || name.contains(',') && self.object_types.iter().any(|it| it == name)
        };
        if all.len() >= MOST_RULES || unplain.into_iter().any(is_odd) {
            all.truncate(MOST_RULES - 1);
            all.push(guess("others", "", "ignore", false));
        }
        all
    }

    /// The types of objects that are taken for markers, and the types that are taken for more.
    fn guesses_of_types(&self) -> (Vec<Guess>, Vec<Guess>) {
        let plain = || self.types.iter().filter(|kind| is_plain(kind));
        let has_own = |name| plain().any(|kind| Meaning::typed(kind) == Meaning::named(name));
        let first =
            |words, ours| plain().find(|kind| suggests(kind, words)).filter(|_| !has_own(ours));
        let (start, exit) = (first(&START[..], "avatar"), first(&EXIT, "door"));
        let (mut markers, mut pieces) = (Vec::new(), Vec::new());
        for kind in plain() {
            let is_of_object = self.object_types.iter().any(|its| its == kind);
            match Meaning::typed(kind) {
                Some(own) => pieces.push(guess("type", kind, &own.name(), true)),
                None if Some(kind) == start => {
                    pieces.insert(0, guess("type", kind, "avatar", true))
                }
                None if Some(kind) == exit => pieces.push(guess("type", kind, "door", true)),
                None if sounds_solid(kind) => pieces.push(guess("type", kind, "wall", true)),
                None if is_of_object && !is_our_type(kind) && !kind.contains(',') => {
                    markers.push(guess("type", kind, &format!("marker:{kind}"), false))
                }
                None => {}
            }
        }
        (markers, pieces)
    }

    /// The names that the map has of the kind that a selector asks for, in lower case, and that one's.
    fn alike<'a>(&self, selector: &'a Selector) -> Option<(Vec<String>, &'a str)> {
        let all = |names: &mut dyn Iterator<Item = &str>| names.map(folded).collect();
        Some(match selector {
            Selector::Layer(name) => (all(&mut self.all_layers.iter()), name),
            Selector::Type(name) => (all(&mut self.types.iter()), name),
            Selector::Name(name) => (all(&mut self.object_names.iter()), name),
            Selector::Terrain(name) => (all(&mut self.terrains.iter()), name),
            Selector::Property(name) => {
                (all(&mut self.properties.iter().chain(self.values.iter())), name)
            }
            _ => return None,
        })
    }
}

/// Whether one could be a slip for the other. Names that differ in a number, as `Key1` and `Key2` do, are not.
fn is_slip(a: &str, b: &str) -> bool {
    let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
    let allowed = (a.len().min(b.len()) / 3).min(2);
    a.len().abs_diff(b.len()) <= allowed
        && digits(a) == digits(b)
        && strsim::osa_distance(a, b) <= allowed
}

impl Reader<'_, '_> {
    /// Doubts the entries that seem meant to do more than they did, and warns of the others that did nothing.
    pub(super) fn review_legend(&mut self, strata: &[Stratum]) -> Option<String> {
        let (rules, records) = (self.interpreter.rules, &self.interpreter.records);
        let is_barrier = |rule: &Rule| {
            matches!(rule.ours, Ours::Thing(Meaning::Ground(Tile::Wall | Tile::Pit), _))
        };
        for (index, rule) in rules.iter().enumerate().filter(|(_, rule)| is_barrier(rule)) {
            if (records[index].is_floored || self.canvas.are_floored[index])
                && !self.canvas.shows(index)
            {
                let entry = excerpt(&rule.written);
                let problem = format_args!(
                    "later entries make floor of all that is `{entry}`; put the floor first"
                );
                self.canvas.doubts.add(Doubt::Entry, None, problem);
            }
        }

        let idle =
            Vec::from_iter(rules.iter().zip(records).filter(|it| !it.1.has_matched).map(|it| it.0));
        if idle.is_empty() {
            return None;
        }
        let (inventory, mut absent) = (Inventory::of(strata, &mut self.links), Vec::new());
        let has_walls = self.canvas.has(Tile::Wall);
        for rule in idle {
            let (names, wanted) = inventory.alike(&rule.selector).unwrap_or_default();
            if names.iter().any(|name| name == wanted) {
                continue;
            }
            let is_taken = |name: &str| rules.iter().any(|it| it.selector.name() == Some(name));
            let meant = names.iter().find(|name| is_slip(name, wanted) && !is_taken(name));
            let entry = excerpt(&rule.written);
            // What a tileset says is the same for all its maps, so one that lacks it is no other case.
            let is_of_tileset =
                matches!(rule.selector, Selector::Property(_) | Selector::Terrain(_));
            let may_lack = self.interpreter.ignores_others || self.purpose == Purpose::Template;
            let problem = match meant {
                Some(meant) if rule.ours != Ours::Ignored => {
                    format!(
                        "nothing on the map is `{entry}`, but it has `{}`; correct the entry",
                        excerpt(meant)
                    )
                }
                _ if is_barrier(rule) && (is_of_tileset || !has_walls) && !may_lack => format!(
                    "nothing on the map is `{entry}`; {}; correct the entry, or add `others=ignore` if this map has none",
                    inventory.listing()
                ),
                _ => {
                    absent.push(format!("`{entry}`"));
                    continue;
                }
            };
            self.canvas.doubts.add(Doubt::Entry, None, problem);
        }
        (!absent.is_empty()).then(|| {
            format!("nothing on the map is {}; {}", absent.join(" or "), inventory.listing())
        })
    }
}
