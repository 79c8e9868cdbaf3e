//! What a map's file holds that its world does not, and that a conversion therefore leaves behind.

use std::collections::BTreeSet;

use super::{flat_layers::FlatLayer, interpreter::Interpretation, inventory::listed, links::Links};
use crate::{
    error::excerpt,
    names::spells,
    tiled::{
        CONSUMED, KEY_FIELDS, SCENERY, TILESET,
        document::{Content, Layer, Object, Properties},
    },
};

#[derive(Default)]
pub(super) struct Unread {
    tilesets: BTreeSet<String>,
    layers: BTreeSet<String>,
    properties: BTreeSet<String>,
    names: BTreeSet<String>,
}

fn note(names: &mut BTreeSet<String>, name: &str) {
    if !names.contains(name) {
        names.insert(name.into());
    }
}

impl Unread {
    pub fn of(flat_layers: &[FlatLayer], links: &Links) -> Unread {
        let mut unread = Unread::default();
        let tilesets = links.sheets.iter().map(|(_, sheet)| &sheet.set.name);
        unread.tilesets.extend(tilesets.filter(|name| *name != TILESET).map(|name| excerpt(name)));
        for FlatLayer { layer, is_scenery, .. } in flat_layers {
            unread.note_properties(&layer.properties, &[SCENERY, CONSUMED]);
            if *is_scenery || matches!(layer.content, Content::Image(_)) {
                unread.note_layer(layer);
            }
        }
        unread
    }

    fn note_properties(&mut self, properties: &Properties, read: &[&str]) {
        let names = properties
            .iter()
            .map(|(name, _)| name)
            .filter(|name| !read.iter().any(|ours| spells(name, ours)));
        names.for_each(|name| note(&mut self.properties, name));
    }

    /// Some or all of it is passed over.
    pub fn note_layer(&mut self, layer: &Layer) {
        note(&mut self.layers, if layer.name.is_empty() { "(no name)" } else { &layer.name });
    }

    /// An object that is ground or a piece.
    pub fn note_thing(&mut self, object: &Object, meant: &Interpretation) {
        let [kind, look, lock_look] = KEY_FIELDS;
        self.note_properties(&object.properties, &[CONSUMED, kind, look, lock_look]);
        if object.name.trim() != meant.label.name {
            note(&mut self.names, &object.name);
        }
    }

    pub fn listing(&self) -> Vec<String> {
        let kinds = [
            (["tileset", "tilesets"], &self.tilesets),
            (["layer", "layers"], &self.layers),
            (["property", "properties"], &self.properties),
            (["object's name", "objects' names"], &self.names),
        ];
        let list = |(nouns, names): ([&str; 2], &BTreeSet<String>)| {
            listed(nouns[usize::from(names.len() > 1)], names.iter().map(String::as_str))
        };
        kinds.into_iter().filter_map(list).collect()
    }
}
