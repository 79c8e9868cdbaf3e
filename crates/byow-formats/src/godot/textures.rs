//! The images that a scene refers to.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use super::variant::quoted;
use crate::{
    output::Capped,
    tiled::document::{Content, Document, Image, Layer, Rgb},
};

#[derive(Default)]
pub(super) struct Textures<'a> {
    /// By path.
    numbers: BTreeMap<&'a str, usize>,
    /// Godot's images have no colour that is not drawn, so a shader leaves each of these out.
    keys: BTreeSet<Rgb>,
}

/// The line that has a node or a tile leave out its image's key, if that has one.
pub(super) fn material(image: &Image) -> Option<String> {
    image.trans.map(|key| format!("material = SubResource(\"keyed_{}\")", key.hex()))
}

impl<'a> Textures<'a> {
    pub fn of(document: &'a Document) -> Textures<'a> {
        let of_tiles = document.tilesets.iter().flat_map(|set| {
            set.image.iter().chain(set.tiles.values().filter_map(|tile| tile.image.as_ref()))
        });
        let of_layers = document.layers.iter().flat_map(Layer::and_inner).filter_map(|layer| {
            if let Content::Image(image) = &layer.content { Some(image) } else { None }
        });
        let mut textures = Textures::default();
        for image in of_tiles.chain(of_layers).filter(|image| !image.source.is_empty()) {
            let next = textures.numbers.len();
            textures.numbers.entry(&image.source).or_insert(next);
            textures.keys.extend(image.trans);
        }
        textures
    }

    /// The value that refers to an image.
    pub fn resource(&self, image: &Image) -> String {
        let number = self.numbers.get(image.source.as_str());
        number.map_or("null".into(), |number| format!("ExtResource(\"image_{number}\")"))
    }

    pub fn write(&self, out: &mut Capped) -> io::Result<()> {
        for (path, number) in &self.numbers {
            let path = quoted(path);
            writeln!(out, "[ext_resource type=\"Texture2D\" path={path} id=\"image_{number}\"]")?;
        }
        for key @ Rgb([red, green, blue]) in &self.keys {
            let code = quoted(&format!(
                "shader_type canvas_item; void fragment() {{ if (distance(texture(TEXTURE, UV).rgb * 255.0, \
                 vec3({red}.0, {green}.0, {blue}.0)) < 0.5) {{ discard; }} }}"
            ));
            let hex = key.hex();
            writeln!(out, "\n[sub_resource type=\"Shader\" id=\"key_{hex}\"]\ncode = {code}")?;
            writeln!(out, "\n[sub_resource type=\"ShaderMaterial\" id=\"keyed_{hex}\"]")?;
            writeln!(out, "shader = SubResource(\"key_{hex}\")")?;
        }
        Ok(())
    }
}
