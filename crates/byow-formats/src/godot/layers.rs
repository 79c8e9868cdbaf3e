//! A node for each layer.

use std::io::{self, Write};

use super::{
    Scene,
    textures::material,
    tile_set::TILES,
    tree::Branch,
    variant::{Fields, PathTo, Variant, dictionary, fields, quoted, vector, write_fields},
};
use crate::{
    output::Capped,
    tiled::{
        ROOMS,
        document::{Content, Effects, Image, Layer, Xy},
        is_named,
    },
};

pub(super) fn looks(layer: &Layer, path_to: PathTo) -> Fields {
    let mut all = Fields::new();
    if !layer.visible {
        all.extend(fields!["visible" => false]);
    }
    if layer.shade() != [1.0; 4] {
        all.extend(fields!["modulate" => Variant::Color(layer.shade())]);
    }
    let offset = Xy { x: layer.offsetx, y: layer.offsety };
    if offset != Xy::default() {
        all.extend(fields!["position" => offset]);
    }
    let Effects { parallaxx, parallaxy, mode, .. } = &layer.effects;
    if parallaxx.or(*parallaxy).is_some() {
        let parallax = Xy { x: parallaxx.unwrap_or(1.0), y: parallaxy.unwrap_or(1.0) };
        all.extend(fields!["metadata/parallax" => parallax]);
    }
    if let Some(mode) = mode {
        all.extend(fields!["metadata/blend_mode" => mode.as_str()]);
    }
    if !layer.class.is_empty() {
        all.extend(fields!["metadata/kind" => layer.class.as_str()]);
    }
    all.extend(fields!["metadata/properties" => dictionary(&layer.properties, path_to)]);
    all
}

impl Scene<'_> {
    pub(super) fn layer(&self, out: &mut Capped, branch: &Branch) -> io::Result<()> {
        let layer = branch.layer;
        let kind = match layer.content {
            Content::Tiles(_) => "TileMapLayer",
            Content::Image(_) => "Sprite2D",
            Content::Objects { .. } | Content::Group { .. } => "Node2D",
        };
        let (name, parent) = (quoted(&branch.name), quoted(&branch.parent));
        writeln!(out, "\n[node name={name} type=\"{kind}\" parent={parent}]")?;
        if !branch.is_scenery && is_named(&layer.name, ROOMS) {
            return self.rooms(out, &branch.path);
        }
        write_fields(out, &looks(layer, &|id| self.tree.path_to(&branch.path, id)))?;
        match &layer.content {
            Content::Tiles(_) => self.cells(out, branch),
            Content::Image(image) => self.image(out, layer, image),
            Content::Objects { .. } | Content::Group { .. } => {
                branch.objects.iter().try_for_each(|(name, it)| self.thing(out, branch, name, it))
            }
        }
    }

    fn cells(&self, out: &mut Capped, branch: &Branch) -> io::Result<()> {
        let ids = branch.layer.ids();
        if branch.is_scenery {
            writeln!(out, "collision_enabled = false")?;
        }
        // Otherwise Godot draws them a square at a time, and a tree may cover the one in front of it.
        if self.tile_set.any_overhang(ids) {
            writeln!(out, "y_sort_enabled = true")?;
        }
        // The version of the data, and then each cell.
        let mut data = vec![0; 2];
        for (at, &gid) in self.world.size().points().zip(ids) {
            if let Some([source, column, row, alternative]) = self.tile_set.cell(gid) {
                let cell = [at.x as u16, at.y as u16, source, column, row, alternative];
                data.extend(cell.map(u16::to_le_bytes).as_flattened());
            }
        }
        let (data, tiles) = (Variant::PackedByteArray(data), Variant::SubResource(TILES.into()));
        write_fields(out, &fields!["tile_map_data" => data, "tile_set" => tiles])
    }

    fn image(&self, out: &mut Capped, layer: &Layer, image: &Image) -> io::Result<()> {
        write_fields(out, &material(image))?;
        writeln!(out, "texture = {}\ncentered = false", self.textures.resource(image))?;
        let Effects { repeatx, repeaty, .. } = layer.effects;
        if !(repeatx || repeaty) || image.width.min(image.height) == 0 {
            return Ok(());
        }
        let span = |repeats, offset: f64, cells: u32, side: u32, own: u32| match repeats {
            true => (-offset, f64::from(cells) * f64::from(side)),
            false => (0.0, own.into()),
        };
        let map = self.document;
        let (x, width) = span(repeatx, layer.offsetx, map.width, map.tilewidth, image.width);
        let (y, height) = span(repeaty, layer.offsety, map.height, map.tileheight, image.height);
        let region = Variant::Rect2([x, y, width, height]);
        writeln!(out, "texture_repeat = 2\noffset = {}", vector(Xy { x, y }))?;
        writeln!(out, "region_enabled = true\nregion_rect = {region}")
    }
}
