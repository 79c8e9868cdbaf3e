//! What a map has that a legend could name, and a guess at one.

use std::collections::BTreeSet;

use super::{
    document::{Layer, Properties},
    links::Links,
};
use crate::error::excerpt;

const MOST_LISTED: usize = 12;
const SOLID: [&str; 6] = ["wall", "colli", "solid", "block", "obstacle", "platform"];
const START: [&str; 4] = ["spawn", "start", "player", "hero"];
const EXIT: [&str; 2] = ["exit", "goal"];

#[derive(Default)]
pub(super) struct Inventory<'a> {
    /// From the bottom up, each with whether it has tiles.
    pub layers: Vec<(&'a str, bool)>,
    pub types: BTreeSet<&'a str>,
    pub properties: BTreeSet<&'a str>,
    pub terrains: BTreeSet<&'a str>,
    pub has_collision: bool,
}

fn suggests(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| name.to_lowercase().contains(word))
}

/// Whether a legend can have it as it is.
fn is_plain(name: &&str) -> bool {
    !name.trim().is_empty() && excerpt(name) == **name && !name.contains('=')
}

impl<'a> Inventory<'a> {
    pub fn of(layers: &'a [Layer], links: &'a Links) -> Inventory<'a> {
        let mut inventory = Inventory::default();
        inventory.add(layers);
        links.templates().for_each(|object| inventory.note(object.kind(), &object.properties));
        for (_, sheet) in &links.sheets {
            for tile in sheet.set.tiles.0.values() {
                inventory.note(tile.kind(), &tile.properties);
                inventory.has_collision |= tile.has_collision();
            }
            inventory.terrains.extend(
                sheet.set.wangsets.iter().flat_map(|it| &it.colors).map(|it| it.name.as_str()),
            );
        }
        inventory
    }

    fn add(&mut self, layers: &'a [Layer]) {
        for layer in layers {
            let has_tiles = layer.data.is_some() || !layer.chunks.is_empty();
            self.layers.extend(
                (has_tiles || !layer.objects.is_empty())
                    .then_some((layer.name.as_str(), has_tiles)),
            );
            self.note(&layer.class, &layer.properties);
            layer.objects.iter().for_each(|object| self.note(object.kind(), &object.properties));
            self.add(&layer.layers);
        }
    }

    fn note(&mut self, kind: &'a str, properties: &'a Properties) {
        self.types.insert(kind);
        self.properties.extend(properties.0.keys().map(String::as_str));
    }

    /// Such as ``it has the layers `Ground`, `Walls` ``.
    pub fn listing(&self) -> String {
        let list = |(noun, names): (&str, Vec<&str>)| {
            let mut names = names
                .into_iter()
                .filter(|name| !name.is_empty())
                .map(|name| format!("`{}`", excerpt(name)));
            let listed = names.by_ref().take(MOST_LISTED).collect::<Vec<_>>().join(", ");
            let more = Some(names.count())
                .filter(|&more| more > 0)
                .map_or(String::new(), |it| format!(" and {it} more"));
            (!listed.is_empty()).then(|| format!("the {noun} {listed}{more}"))
        };
        let all = |names: &BTreeSet<&'a str>| names.iter().copied().collect();
        let kinds = [
            ("layers", self.layers.iter().map(|layer| layer.0).collect()),
            ("properties", all(&self.properties)),
            ("types", all(&self.types)),
            ("terrains", all(&self.terrains)),
        ];
        let lists: Vec<String> = kinds.into_iter().filter_map(list).collect();
        if lists.is_empty() {
            "it names no layer, property or type".into()
        } else {
            format!("it has {}", lists.join("; "))
        }
    }

    /// The two sides of each entry.
    pub fn suggestion(&self) -> Vec<(String, &'static str)> {
        let first = |kind: &str,
                     names: &mut dyn Iterator<Item = &'a str>,
                     words: &[&str],
                     ours: &'static str| {
            names
                .filter(is_plain)
                .find(|name| suggests(name, words))
                .map(|name| (format!("{kind}:{name}"), ours))
        };
        let layers = || self.layers.iter().map(|layer| layer.0);
        let mut tiled =
            self.layers.iter().filter(|layer| layer.1).map(|layer| layer.0).filter(is_plain);
        let ground = tiled.next().filter(|name| !suggests(name, &SOLID));
        let mut walls = Vec::from_iter(first("layer", &mut layers(), &SOLID, "wall"));
        walls.extend(first("property", &mut self.properties.iter().copied(), &SOLID, "wall"));
        walls.extend(first("terrain", &mut self.terrains.iter().copied(), &SOLID, "wall"));
        walls.extend(self.has_collision.then(|| ("collision".into(), "wall")));
        if walls.is_empty() {
            let guess =
                tiled.next().or(layers().filter(is_plain).find(|&name| Some(name) != ground));
            let terrain = first("terrain", &mut self.terrains.iter().copied(), &[""], "wall");
            let guess = guess.map(|name| (format!("layer:{name}"), "wall")).or(terrain);
            walls.push(guess.unwrap_or(("tile:0".into(), "wall")));
        }
        let floor = (ground.map_or("empty".into(), |name| format!("layer:{name}")), "floor");
        let pieces = [(&START[..], "avatar"), (&EXIT, "door")];
        let pieces = pieces.into_iter().filter_map(|(words, ours)| {
            first("type", &mut self.types.iter().copied(), words, ours)
        });
        [floor].into_iter().chain(walls).chain(pieces).collect()
    }
}
