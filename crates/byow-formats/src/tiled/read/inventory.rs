//! What a map has that a legend could name.

use std::{collections::BTreeSet, rc::Rc};

use super::{
    budget::Budget,
    flat_layers::FlatLayer,
    links::{Links, Sheet},
    property_lookup::folded,
    value_guess::VALUES,
};
use crate::{
    error::excerpt,
    tiled::document::{Content, Properties, Property, Value},
};

const MOST_LISTED: usize = 12;
/// Of each kind. Nobody looks through more.
const MOST_KEPT: usize = 2_000;
const LONGEST: usize = 256;

#[derive(Default)]
pub(super) struct Inventory {
    /// From the bottom up, without those that are empty or scenery.
    pub layers: Vec<LayerEntry>,
    /// Those and the groups.
    pub all_layers: Names,
    pub types: Names,
    pub object_types: Names,
    pub object_names: Names,
    pub properties: Names,
    /// Those that are text, as `name:value`.
    pub values: Names,
    pub terrains: Names,
    pub has_collision: bool,
    /// The tilesets of LDtk's IntGrids.
    pub int_grids: Vec<Rc<Sheet>>,
}

pub(super) struct LayerEntry {
    pub name: String,
    pub has_tiles: bool,
    /// Whether entries for types cannot name all that is in it.
    pub has_untyped: bool,
}

#[derive(Default)]
pub(super) struct Names(BTreeSet<String>);

impl Names {
    fn add(&mut self, name: &str) {
        if (1..=LONGEST).contains(&name.len()) && self.0.len() < MOST_KEPT && !self.0.contains(name)
        {
            self.0.insert(name.into());
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }
}

impl Inventory {
    /// What cannot be read is left out, since reading the map says why.
    pub fn of(flat_layers: &[FlatLayer], links: &mut Links) -> Inventory {
        let mut inventory = Inventory::default();
        links.budget = Budget::new();
        for FlatLayer { layer, labels, is_scenery, .. } in flat_layers {
            inventory.all_layers.add(&layer.name);
            if *is_scenery {
                continue;
            }
            inventory.note(&layer.properties, (&layer.class, "layer"), links);
            let has_tiles = matches!(&layer.content, Content::Tiles(it) if it.data.is_some() || !it.chunks.is_empty());
            let mut has_untyped = has_tiles;
            for own in layer.objects() {
                let Ok((object, tile)) = links.resolve(own) else { break };
                let kind = Some(object.kind.trim()).filter(|kind| !kind.is_empty());
                let kind = kind.or(tile.as_ref().map(|tile| tile.kind())).unwrap_or_default();
                has_untyped |= kind.is_empty();
                inventory.types.add(kind);
                inventory.object_types.add(kind);
                inventory.object_names.add(&object.name);
                object.properties.iter().for_each(|(name, it)| inventory.note_property(name, it));
            }
            // LDtk's stacked tiles are in a group that has the name of the layer just below.
            let below = inventory.layers.last().map(|it| folded(&it.name));
            let is_stacked = labels.get(1).is_some_and(|group| {
                Some(&group.name) == below.as_ref() && labels[0].name.starts_with(&group.name)
            });
            let is_listed = (has_tiles || !layer.objects().is_empty()) && !is_stacked;
            if is_listed && inventory.layers.len() < MOST_KEPT {
                inventory.layers.push(LayerEntry {
                    name: layer.name.clone(),
                    has_tiles,
                    has_untyped,
                });
            }
        }
        let mut seen = BTreeSet::new();
        for (_, sheet) in links.sheets.clone().iter().filter(|it| seen.insert(Rc::as_ptr(&it.1))) {
            for tile in sheet.set.tiles.values() {
                inventory.note(&tile.properties, (tile.kind.trim(), "tile"), links);
                inventory.has_collision |= tile.has_collision();
            }
            inventory.int_grids.extend((sheet.set.class == VALUES).then(|| sheet.clone()));
            let terrains = sheet.set.wangsets.iter().flat_map(|set| &set.colors);
            terrains.for_each(|terrain| inventory.terrains.add(&terrain.name));
        }
        inventory
    }

    fn note(&mut self, own: &Properties, class: (&str, &str), links: &mut Links) {
        self.types.add(class.0);
        let all = links.project.complete(own, class, &mut links.budget).unwrap_or_default();
        all.iter().for_each(|(name, property)| self.note_property(name, property));
    }

    fn note_property(&mut self, name: &str, property: &Property) {
        match &property.value {
            _ if name.len() > LONGEST => {}
            Value::Class(members) => members
                .iter()
                .for_each(|(member, it)| self.note_property(&format!("{name}.{member}"), it)),
            Value::List(items) => items.iter().for_each(|item| self.note_property(name, item)),
            Value::Text(text) => {
                self.properties.add(name);
                self.values.add(&format!("{name}:{text}"));
            }
            _ => self.properties.add(name),
        }
    }

    /// Such as ``it has the layers `Ground`, `Walls` ``.
    pub fn listing(&self) -> String {
        let layers = self.layers.iter().map(|layer| layer.name.as_str());
        let lists = [
            listed("layers", layers),
            listed("properties", self.properties.iter()),
            listed("types", self.types.iter()),
            listed("terrains", self.terrains.iter()),
        ];
        match Vec::from_iter(lists.into_iter().flatten()).join("; ") {
            lists if lists.is_empty() => "it names no layer, property or type".into(),
            lists => format!("it has {lists}"),
        }
    }
}

/// Such as ``the layers `Ground`, `Walls` and 3 more``, or `None` if there are none.
pub(super) fn listed<'a>(noun: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut names = names.filter(|name| !name.is_empty());
    let quoted = names.by_ref().take(MOST_LISTED).map(|name| format!("`{}`", excerpt(name)));
    let list = Vec::from_iter(quoted).join(", ");
    let more = Some(names.count()).filter(|&more| more > 0).map(|it| format!(" and {it} more"));
    (!list.is_empty()).then(|| format!("the {noun} {list}{}", more.unwrap_or_default()))
}
