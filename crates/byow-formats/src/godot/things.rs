//! A node for each object, with a sprite if it shows a tile.

use std::io::{self, Write};

use super::{
    Scene,
    textures::{Textures, material},
    tree::{Branch, shown},
    variant::{Fields, Variant, dictionary, fields, numbers, points, quoted, vector, write_fields},
};
use crate::{
    output::Capped,
    tiled::document::{Document, Image, Object, Part, Pose, Shape, Xy, tile_of},
};

impl Scene<'_> {
    pub(super) fn thing(
        &self,
        out: &mut Capped,
        branch: &Branch,
        name: &str,
        object: &Object,
    ) -> io::Result<()> {
        let (art, degrees) = (art_of(self.document, object), object.rotation.unwrap_or(0.0));
        let size = match (art, &object.shape) {
            (Some((_, part, _)), _) => object.size_or(part.size()),
            (None, Shape::Point | Shape::Polygon(_) | Shape::Polyline(_)) => Xy::default(),
            (None, _) => object.size_or(Xy::default()),
        };
        let middle = art.map_or(object.at + size.times(0.5).turned(degrees), |it| it.2.middle);
        let side = self.document.cell();
        let cell = middle.cell(side);
        // An actor or a marker is at the middle of its cell, however its tile is drawn.
        let of_cell = Xy { x: f64::from(cell.x) + 0.5, y: f64::from(cell.y) + 0.5 } * side;
        let position = if branch.is_scenery { middle } else { of_cell };

        let (kind, path) =
            (branch.kind_of(self.document, object), format!("{}/{name}", branch.path));
        let group =
            if kind.is_empty() { String::new() } else { format!(" groups=[{}]", quoted(kind)) };
        let (node, parent) = (quoted(name), quoted(&branch.path));
        writeln!(out, "\n[node name={node} type=\"Marker2D\" parent={parent}{group}]")?;
        writeln!(out, "position = {}", vector(position))?;
        if degrees != 0.0 {
            writeln!(out, "rotation = {}", numbers([degrees.to_radians()]))?;
        }
        if object.visible == Some(false) {
            writeln!(out, "visible = false")?;
        }
        if let Some(opacity) = object.opacity {
            writeln!(out, "modulate = {}", Variant::Color([1.0, 1.0, 1.0, opacity]))?;
        }
        writeln!(out, "metadata/kind = {}", quoted(kind))?;
        writeln!(out, "metadata/name = {}", quoted(&object.name))?;
        writeln!(out, "metadata/cell = Vector2i({}, {})", cell.x, cell.y)?;
        writeln!(out, "metadata/size = {}", vector(size))?;
        writeln!(out, "metadata/shape = \"{}\"", <&str>::from(&object.shape))?;
        if let Some(corners) = object.shape.points() {
            writeln!(out, "metadata/points = {}", points(corners))?;
        }
        if let Shape::Text(it) = &object.shape {
            writeln!(out, "metadata/text = {}", quoted(&it.text))?;
        }
        let tile = shown(self.document, object).filter(|_| branch.is_scenery);
        let inherited = tile.map(|tile| object.properties.over(&tile.properties));
        let properties = inherited.as_ref().unwrap_or(&object.properties);
        let properties = dictionary(properties, &|id| self.tree.path_to(&path, id));
        writeln!(out, "metadata/properties = {properties}")?;

        let Some((image, part, pose)) = art else { return Ok(()) };
        let pose = pose.moved(position.times(-1.0)).mapped(|it| it.turned(-degrees));
        writeln!(out, "\n[node name=\"sprite\" type=\"Sprite2D\" parent={}]", quoted(&path))?;
        write_fields(out, &sprite(&self.textures, image, part, pose))
    }
}

/// What an object shows at first, and how that lies in its layer.
pub(super) fn art_of<'a>(
    document: &'a Document,
    object: &Object,
) -> Option<(&'a Image, Part, Pose)> {
    let (set, id) = tile_of(&document.tilesets, object.gid?)?;
    let id = set.first_frame(id);
    let part = set.part_of(id)?;
    Some((set.image_of(id)?, part, set.pose_of(object, part.size())))
}

/// Those of a `Sprite2D`.
pub(super) fn sprite(textures: &Textures, image: &Image, part: Part, pose: Pose) -> Fields {
    let (Part { x, y, width, height }, Pose { middle, across, down }) = (part, pose);
    let mut all = material(image);
    all.extend(fields![
        "transform" => Variant::Transform2D([across.x, across.y, down.x, down.y, middle.x, middle.y]),
        "texture" => textures.resource(image),
        "region_enabled" => true,
        "region_rect" => Variant::Rect2([x, y, width, height].map(f64::from)),
    ]);
    all
}
