//! The images that a scene refers to.

use std::collections::{BTreeMap, BTreeSet};

use super::variant::{Fields, Resource, Variant, fields};
use crate::tiled::document::{Content, Document, Image, Layer, Rgb, Tileset};

#[derive(Default)]
pub(super) struct Textures<'a> {
    /// By path.
    numbers: BTreeMap<&'a str, usize>,
    /// Godot's images have no colour that is not drawn, so a shader leaves each of these out.
    keys: BTreeSet<Rgb>,
}

/// What has a node or a tile leave out its image's key, if that has one.
pub(super) fn material(image: &Image) -> Fields {
    let keyed =
        |key: Rgb| fields!["material" => Variant::SubResource(format!("keyed_{}", key.hex()))];
    image.trans.map_or(Fields::new(), keyed)
}

impl<'a> Textures<'a> {
    pub fn of(document: &'a Document) -> Textures<'a> {
        let of_tiles = document.tilesets.iter().flat_map(Tileset::images);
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
    pub fn resource(&self, image: &Image) -> Variant {
        self.numbers.get(image.source.as_str()).map(|&it| Variant::ExtResource(id_of(it))).into()
    }

    /// The id and the path of each.
    pub fn files(&self) -> impl Iterator<Item = (String, &str)> {
        self.numbers.iter().map(|(&path, &number)| (id_of(number), path))
    }

    pub fn materials(&self) -> impl Iterator<Item = Resource> {
        self.keys.iter().flat_map(|key @ Rgb([red, green, blue])| {
            let code = format!(
                "shader_type canvas_item; void fragment() {{ if (distance(texture(TEXTURE, UV).rgb * 255.0, \
                 vec3({red}.0, {green}.0, {blue}.0)) < 0.5) {{ discard; }} }}"
            );
            let (shader, id) = (format!("key_{}", key.hex()), format!("keyed_{}", key.hex()));
            let fields = fields!["shader" => Variant::SubResource(shader.clone())];
            [
                Resource { class: "Shader", id: shader, fields: fields!["code" => code] },
                Resource { class: "ShaderMaterial", id, fields },
            ]
        })
    }
}

fn id_of(number: usize) -> String {
    format!("image_{number}")
}
