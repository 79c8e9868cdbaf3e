//! A scene for Godot 4.3 and later: layers of tiles with their collision, and a node for each thing.

#[cfg(feature = "unstable-godot")]
pub mod addon;
mod area;
mod layers;
mod rooms;
#[cfg(all(test, feature = "read-tiled"))]
mod tests;
mod textures;
mod things;
mod tile_set;
mod tree;
mod variant;

use std::io::Write;

use byow::{Tile, World};

use self::{
    textures::Textures,
    tile_set::TileSet,
    tree::Tree,
    variant::{colour_of_hex, plain, quoted},
};
use crate::{
    error::WriteError,
    map::Map,
    output::{self, Capped},
    tiled::{Look, document::Document},
};

/// What a cell of a layer takes, as base64.
const CELL_BYTES: u64 = 16;

struct Scene<'a> {
    world: &'a World,
    document: &'a Document,
    textures: Textures<'a>,
    tile_set: TileSet<'a>,
    tree: Tree<'a>,
}

impl Map {
    pub(crate) fn tscn(&self, look: Look, image: &str) -> Result<Vec<u8>, WriteError> {
        let world = &self.world;
        let cells = world.tiles().cells().iter().filter(|&&tile| tile != Tile::Nothing).count();
        output::require_room(CELL_BYTES * cells as u64)?;
        let document = &self.document_in(look, image)?;
        let (textures, tile_set) = (Textures::of(document), TileSet::of(document, |_| false)?);
        let scene = Scene { world, document, textures, tile_set, tree: Tree::of(document) };
        output::capped(|out: &mut Capped| {
            writeln!(out, "[gd_scene format=4]\n")?;
            for (id, path) in scene.textures.files() {
                let path = quoted(path);
                writeln!(out, "[ext_resource type=\"Texture2D\" path={path} id=\"{id}\"]")?;
            }
            let tiles = scene.tile_set.resources(&scene.textures);
            scene.textures.materials().chain(tiles).try_for_each(|it| it.write(out))?;
            writeln!(out, "\n[node name=\"Level\" type=\"Node2D\"]\ntexture_filter = 1")?;
            self.seed.map_or(Ok(()), |seed| writeln!(out, "metadata/seed = \"{seed}\""))?;
            if let Some(colour) = document.backgroundcolor.as_deref().and_then(colour_of_hex) {
                writeln!(out, "metadata/background = {colour}")?;
            }
            if world.has_wide_locks() {
                writeln!(out, "metadata/wide_locks = true")?;
            }
            if !world.brought().is_empty() {
                let keys = Vec::from_iter(world.brought().iter().map(|name| quoted(name)));
                writeln!(out, "metadata/brought = [{}]", keys.join(", "))?;
            }
            writeln!(out, "metadata/properties = {}", plain(world.properties()))?;
            scene.tree.branches.iter().try_for_each(|branch| scene.layer(out, branch))
        })
    }
}
