//! The name and the path of each layer's node and each object's.

use std::collections::{BTreeMap, BTreeSet};

use super::variant::node_name;
use crate::tiled::{
    document::{Document, Layer, Object, Tile, tile_of},
    is_scenery,
};

#[derive(Default)]
pub(super) struct Tree<'a> {
    /// A group comes before what is in it.
    pub branches: Vec<Branch<'a>>,
    /// By an object's id.
    paths: BTreeMap<u32, String>,
}

pub(super) struct Branch<'a> {
    pub layer: &'a Layer,
    pub name: String,
    pub parent: String,
    pub path: String,
    pub is_scenery: bool,
    /// Each with its node's name.
    pub objects: Vec<(String, &'a Object)>,
}

/// What its tileset says of the tile that an object shows.
pub(super) fn shown<'a>(document: &'a Document, object: &Object) -> Option<&'a Tile> {
    tile_of(&document.tilesets, object.gid?).and_then(|(set, id)| set.tiles.get(&id))
}

impl Branch<'_> {
    /// A maker's object with no type has its tile's, or else goes by its name.
    pub fn kind_of<'a>(&self, document: &'a Document, object: &'a Object) -> &'a str {
        if !self.is_scenery {
            return &object.kind;
        }
        let kinds =
            [&*object.kind, shown(document, object).map_or("", |it| &it.kind), &object.name];
        kinds.into_iter().find(|kind| !kind.is_empty()).unwrap_or_default()
    }
}

impl<'a> Tree<'a> {
    pub fn of(document: &'a Document) -> Tree<'a> {
        let mut tree = Tree::default();
        tree.grow(document, &document.layers, None);
        tree
    }

    /// A group is given as its path, and whether it is scenery.
    fn grow(&mut self, document: &'a Document, layers: &'a [Layer], group: Option<(&str, bool)>) {
        let mut taken = BTreeSet::new();
        for (number, layer) in layers.iter().enumerate() {
            let is_forbidden = |it: char| it.is_control() || ".:@/\"%\\".contains(it);
            let mut name = layer.name.replace(is_forbidden, "_");
            while name.is_empty() || !taken.insert(name.clone()) {
                name += &format!("_{number}");
            }
            let path = group.map_or(name.clone(), |(parent, _)| format!("{parent}/{name}"));
            let is_scenery = group.map_or(is_scenery(layer), |(_, is_scenery)| is_scenery);
            let parent = group.map_or(".", |(parent, _)| parent).into();
            let mut branch =
                Branch { layer, name, parent, path: path.clone(), is_scenery, objects: Vec::new() };
            // byow's own are in the order of the level's JSON.
            let objects = if is_scenery {
                layer.objects_as_drawn()
            } else {
                layer.objects().iter().collect()
            };
            for (number, object) in objects.into_iter().enumerate() {
                let name = node_name(branch.kind_of(document, object), number);
                self.paths.extend(is_scenery.then(|| (object.id, format!("{path}/{name}"))));
                branch.objects.push((name, object));
            }
            self.branches.push(branch);
            self.grow(document, layer.layers(), Some((&path, is_scenery)));
        }
    }

    /// From the node at a path to that of the object with an id.
    pub fn path_to(&self, from: &str, id: i64) -> Option<String> {
        let path = self.paths.get(&id.try_into().ok()?)?;
        Some("../".repeat(from.split('/').count()) + path)
    }
}
