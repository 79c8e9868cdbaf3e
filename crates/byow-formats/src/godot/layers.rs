//! A node for each layer.

use std::io::{self, Write};

use base64::{prelude::BASE64_STANDARD, write::EncoderWriter};

use super::{
    Scene,
    textures::material,
    tree::Branch,
    variant::{colour, dictionary, numbers, quoted, vector},
};
use crate::{
    output::Capped,
    tiled::{
        ROOMS,
        document::{Content, Effects, Image, Layer, Xy},
        is_named,
    },
};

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
        self.looks(out, branch)?;
        match &layer.content {
            Content::Tiles(_) => self.cells(out, branch),
            Content::Image(image) => self.image(out, layer, image),
            Content::Objects { .. } | Content::Group { .. } => {
                branch.objects.iter().try_for_each(|(name, it)| self.thing(out, branch, name, it))
            }
        }
    }

    fn looks(&self, out: &mut Capped, &Branch { layer, ref path, .. }: &Branch) -> io::Result<()> {
        if !layer.visible {
            writeln!(out, "visible = false")?;
        }
        if layer.shade() != [1.0; 4] {
            writeln!(out, "modulate = {}", colour(layer.shade()))?;
        }
        let offset = Xy { x: layer.offsetx, y: layer.offsety };
        if offset != Xy::default() {
            writeln!(out, "position = {}", vector(offset))?;
        }
        let Effects { parallaxx, parallaxy, mode, .. } = &layer.effects;
        if parallaxx.or(*parallaxy).is_some() {
            let parallax = Xy { x: parallaxx.unwrap_or(1.0), y: parallaxy.unwrap_or(1.0) };
            writeln!(out, "metadata/parallax = {}", vector(parallax))?;
        }
        if let Some(mode) = mode {
            writeln!(out, "metadata/blend_mode = {}", quoted(mode))?;
        }
        if !layer.class.is_empty() {
            writeln!(out, "metadata/kind = {}", quoted(&layer.class))?;
        }
        let properties = dictionary(&layer.properties, &|id| self.tree.path_to(path, id));
        writeln!(out, "metadata/properties = {properties}")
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
        write!(out, "tile_map_data = PackedByteArray(\"")?;
        let mut packed = EncoderWriter::new(&mut *out, &BASE64_STANDARD);
        // The version of the data, and then each cell.
        packed.write_all(&[0; 2])?;
        for (at, &gid) in self.world.size().points().zip(ids) {
            if let Some([source, column, row, alternative]) = self.tile_set.cell(gid) {
                let cell = [at.x as u16, at.y as u16, source, column, row, alternative];
                packed.write_all(cell.map(u16::to_le_bytes).as_flattened())?;
            }
        }
        writeln!(packed.finish()?, "\")\ntile_set = SubResource(\"tiles\")")
    }

    fn image(&self, out: &mut Capped, layer: &Layer, image: &Image) -> io::Result<()> {
        material(image).map_or(Ok(()), |line| writeln!(out, "{line}"))?;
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
        writeln!(out, "texture_repeat = 2\noffset = {}", vector(Xy { x, y }))?;
        writeln!(
            out,
            "region_enabled = true\nregion_rect = Rect2({})",
            numbers([x, y, width, height])
        )
    }
}
