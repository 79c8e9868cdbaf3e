//! A scene for Godot 4.3 and later: layers of tiles with their collision, and a node for each thing.

mod area;

use std::io::{self, Write};

use base64::{prelude::BASE64_STANDARD, write::EncoderWriter};
use byow::{
    Point, Room, Size,
    world::{Properties, Property},
};

use crate::{
    error::WriteError,
    map::Map,
    output::{self, Capped},
    tiled::{
        COLLIDES, Skin,
        document::{FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, ID_BITS, Rgb, Tileset, Value, Xy},
        tile_layers::{Layer, Thing, TileLayers},
    },
};

/// Rooms that overlap could take any time to look through, so those past this many tiles get no shape.
const MOST_ROOM_TILES: usize = 2 * (Size::MAX_SIDE as usize).pow(2);

struct Scene<'a> {
    out: &'a mut Capped,
    tile_layers: TileLayers<'a>,
    /// The first has every tile of the layers.
    tilesets: &'a [Tileset],
}

impl Map {
    pub(crate) fn tscn(&self, image: &str, skin: Option<&Skin>) -> Result<Vec<u8>, WriteError> {
        let tile_layers = TileLayers { world: &self.world, skin };
        output::capped(|out| {
            let mut scene = Scene { out, tile_layers, tilesets: &tile_layers.tilesets(image) };
            scene.resources()?;
            writeln!(scene.out, "\n[node name=\"Level\" type=\"Node2D\"]\ntexture_filter = 1")?;
            self.seed.map_or(Ok(()), |seed| writeln!(scene.out, "metadata/seed = \"{seed}\""))?;
            tile_layers.layers().iter().try_for_each(|&layer| scene.layer(layer))?;
            scene.rooms()?;
            scene.things("markers", tile_layers.markers())?;
            scene.things("actors", tile_layers.actors())
        })
    }
}

/// The column and the row of a tile in its image.
fn place(set: &Tileset, gid: u32) -> [u32; 2] {
    let id = (gid & ID_BITS) - set.firstgid;
    [id % set.columns, id / set.columns]
}

/// Godot keeps a cell's flips in the number of its alternative tile.
fn alternative(gid: u32) -> u32 {
    let flips = [(FLIP_ACROSS, 1 << 12), (FLIP_DOWN, 1 << 13), (FLIP_DIAGONAL, 1 << 14)];
    flips.into_iter().filter(|(flip, _)| gid & flip != 0).map(|(_, bit)| bit).sum()
}

/// Godot's images have no colour that is not drawn, so a shader leaves it out.
fn colour_key(set: &Tileset) -> Option<Rgb> {
    set.image.as_ref()?.trans
}

fn material(set: &Tileset) -> &'static str {
    colour_key(set).map_or("", |_| "material = SubResource(\"keyed\")\n")
}

fn quoted(text: &str) -> String {
    let escaped = |it: char| match it {
        '"' | '\\' => format!("\\{it}"),
        // A string of Godot's ends at a NUL.
        '\0' => char::REPLACEMENT_CHARACTER.into(),
        _ if it.is_control() => format!("\\u{:04x}", u32::from(it)),
        _ => it.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// Its number makes it the only one of its name, and what Godot forbids in a name is left out.
fn node_name(name: &str, number: usize) -> String {
    let plain: String =
        name.chars().take(64).filter(|&it| it.is_alphanumeric() || "-_ ".contains(it)).collect();
    quoted(&format!("{}_{number}", plain.trim()))
}

fn variant(property: &Property) -> String {
    match property {
        Property::Text(text) => quoted(text),
        Property::Integer(number) => number.to_string(),
        Property::Float(number) => format!("{number:?}"),
        Property::List(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(variant)).join(", "))
        }
        Property::Table(members) => dictionary(members),
        other => other.as_bool().unwrap_or_default().to_string(),
    }
}

fn dictionary(properties: &Properties) -> String {
    let entries = properties.iter().map(|(name, it)| format!("{}: {}", quoted(name), variant(it)));
    format!("{{{}}}", Vec::from_iter(entries).join(", "))
}

fn rectangle([left, top, right, bottom]: [f64; 4]) -> String {
    format!(
        "PackedVector2Array({left}, {top}, {right}, {top}, {right}, {bottom}, {left}, {bottom})"
    )
}

impl Scene<'_> {
    fn resources(&mut self) -> io::Result<()> {
        let out = &mut *self.out;
        writeln!(out, "[gd_scene format=4]\n")?;
        for (index, set) in self.tilesets.iter().enumerate() {
            let path = quoted(set.image.as_ref().map_or("", |image| &image.source));
            writeln!(out, "[ext_resource type=\"Texture2D\" path={path} id=\"image_{index}\"]")?;
        }
        let set @ &Tileset { tilewidth: width, tileheight: height, margin, spacing, .. } =
            &self.tilesets[0];
        if let Some(Rgb([red, green, blue])) = colour_key(set) {
            let code = format!(
                "shader_type canvas_item; void fragment() {{ if (distance(texture(TEXTURE, UV).rgb * 255.0, \
                 vec3({red}.0, {green}.0, {blue}.0)) < 0.5) {{ discard; }} }}"
            );
            writeln!(out, "\n[sub_resource type=\"Shader\" id=\"key\"]\ncode = {}", quoted(&code))?;
            writeln!(out, "\n[sub_resource type=\"ShaderMaterial\" id=\"keyed\"]")?;
            writeln!(out, "shader = SubResource(\"key\")")?;
        }
        writeln!(out, "\n[sub_resource type=\"TileSetAtlasSource\" id=\"atlas\"]")?;
        writeln!(out, "texture = ExtResource(\"image_0\")")?;
        writeln!(out, "margins = Vector2i({margin}, {margin})")?;
        writeln!(out, "separation = Vector2i({spacing}, {spacing})")?;
        writeln!(out, "texture_region_size = Vector2i({width}, {height})")?;
        let (across, down) = (f64::from(width) / 2.0, f64::from(height) / 2.0);
        let whole = rectangle([-across, -down, across, down]);
        for id in 0..set.tilecount {
            let [x, y] = place(set, set.firstgid + id);
            writeln!(out, "{x}:{y}/0 = 0")?;
            if set.tileoffset != Xy::default() {
                let origin = [set.tileoffset.x, set.tileoffset.y].map(|it| -(it as i32));
                writeln!(out, "{x}:{y}/0/texture_origin = Vector2i({}, {})", origin[0], origin[1])?;
            }
            let collides = set.tiles.get(&id).and_then(|tile| tile.properties.get(COLLIDES));
            if collides.is_some_and(|it| it.value == Value::Bool(true)) {
                writeln!(out, "{x}:{y}/0/physics_layer_0/polygon_0/points = {whole}")?;
            }
        }
        writeln!(out, "\n[sub_resource type=\"TileSet\" id=\"tiles\"]")?;
        writeln!(out, "tile_size = Vector2i({width}, {height})")?;
        writeln!(out, "physics_layer_0/collision_layer = 1\nsources/0 = SubResource(\"atlas\")")
    }

    fn layer(&mut self, layer: Layer) -> io::Result<()> {
        let (out, tile_layers) = (&mut *self.out, self.tile_layers);
        writeln!(out, "\n[node name=\"{}\" type=\"TileMapLayer\" parent=\".\"]", layer.name())?;
        match layer {
            Layer::Collision => writeln!(out, "visible = false")?,
            Layer::Corners => {
                let Size { width, height } = tile_layers.tile();
                writeln!(out, "position = Vector2({}, {})", width / 2, height / 2)?;
                writeln!(out, "collision_enabled = false")?;
            }
            _ => {}
        }
        write!(out, "{}tile_map_data = PackedByteArray(\"", material(&self.tilesets[0]))?;
        let mut packed = EncoderWriter::new(&mut *out, &BASE64_STANDARD);
        // The version of the data; then for each cell its position, its source, its tile and its alternative.
        packed.write_all(&[0; 2])?;
        let cells = tile_layers.world.size().points().map(|at| (at, tile_layers.gid(layer, at)));
        for (at, gid) in cells.filter(|&(_, gid)| gid > 0) {
            let [x, y] = place(&self.tilesets[0], gid);
            let cell = [at.x as u32, at.y as u32, 0, x, y, alternative(gid)];
            packed.write_all(cell.map(|it| (it as u16).to_le_bytes()).as_flattened())?;
        }
        writeln!(packed.finish()?, "\")\ntile_set = SubResource(\"tiles\")")
    }

    /// At the middle of so many tiles from one.
    fn node(&mut self, heading: &str, corner: [i32; 2], tiles: Size) -> io::Result<()> {
        let middle =
            |first: i32, count: i32, side: i32| f64::from((2 * first + count) * side) / 2.0;
        let Size { width, height } = self.tile_layers.tile();
        let (x, y) =
            (middle(corner[0], tiles.width, width), middle(corner[1], tiles.height, height));
        writeln!(self.out, "\n[node {heading}]\nposition = Vector2({x}, {y})")
    }

    fn rooms(&mut self) -> io::Result<()> {
        writeln!(self.out, "\n[node name=\"rooms\" type=\"Node2D\" parent=\".\"]")?;
        let (world, mut tiles_left) = (self.tile_layers.world, MOST_ROOM_TILES);
        for (id, room) in world.rooms().iter().enumerate() {
            let (role, size) = (world.room_role(id), Size::new(room.width, room.height));
            let name = node_name(role.map_or("room", |it| &it.name), id);
            let heading = format!("name={name} type=\"Area2D\" parent=\"rooms\"");
            self.node(&heading, [room.x, room.y], size)?;
            let out = &mut *self.out;
            writeln!(out, "collision_layer = 0\nmetadata/id = {id}")?;
            writeln!(out, "metadata/properties = {}", dictionary(world.room_properties(id)))?;
            if let Some(role) = role {
                writeln!(out, "metadata/name = {}", quoted(&role.name))?;
                writeln!(out, "metadata/template = {}", quoted(&role.template))?;
                writeln!(out, "metadata/depth = {}", role.depth)?;
                writeln!(out, "metadata/level = {}", role.level)?;
            }
            if let Some(left) = tiles_left.checked_sub(size.width as usize * size.height as usize) {
                tiles_left = left;
                self.shapes(&format!("rooms/{}", name.trim_matches('"')), *room)?;
            }
        }
        Ok(())
    }

    fn shapes(&mut self, parent: &str, room: Room) -> io::Result<()> {
        // Godot takes shapes that touch to overlap.
        const CLEARANCE: f64 = 0.25;
        let tile = self.tile_layers.tile();
        let across = |x: i32| f64::from((2 * (x - room.x) - room.width) * tile.width) / 2.0;
        let down = |y: i32| f64::from((2 * (y - room.y) - room.height) * tile.height) / 2.0;
        let parts = area::open_rectangles(self.tile_layers.world, room);
        for (Room { x, y, width, height }, number) in parts.into_iter().zip(1..) {
            let node = if number == 1 { "shape".into() } else { format!("shape_{number}") };
            let [left, top] = [across(x), down(y)].map(|edge| edge + CLEARANCE);
            let [right, bottom] =
                [across(x + width), down(y + height)].map(|edge| edge - CLEARANCE);
            let heading =
                format!("name=\"{node}\" type=\"CollisionPolygon2D\" parent=\"{parent}\"");
            let polygon = rectangle([left, top, right, bottom]);
            writeln!(self.out, "\n[node {heading}]\npolygon = {polygon}")?;
        }
        Ok(())
    }

    fn things(&mut self, parent: &str, things: impl Iterator<Item = Thing>) -> io::Result<()> {
        writeln!(self.out, "\n[node name=\"{parent}\" type=\"Node2D\" parent=\".\"]")?;
        for (number, Thing { at, kind, name, gid, properties }) in things.enumerate() {
            let node = node_name(&kind, number);
            let mut heading = format!("name={node} type=\"Marker2D\" parent=\"{parent}\"");
            if !kind.is_empty() {
                heading += &format!(" groups=[{}]", quoted(&kind));
            }
            self.node(&heading, [at.x, at.y], Size::new(1, 1))?;
            writeln!(self.out, "metadata/kind = {}", quoted(&kind))?;
            writeln!(self.out, "metadata/name = {}", quoted(&name))?;
            writeln!(self.out, "metadata/cell = Vector2i({}, {})", at.x, at.y)?;
            writeln!(self.out, "metadata/properties = {}", dictionary(&properties))?;
            self.sprite(&format!("{parent}/{}", node.trim_matches('"')), gid)?;
        }
        Ok(())
    }

    fn sprite(&mut self, parent: &str, gid: u32) -> io::Result<()> {
        let index = self.tilesets.iter().rposition(|set| set.firstgid <= gid).unwrap_or(0);
        let set @ &Tileset { tilewidth: width, tileheight: height, margin, spacing, .. } =
            &self.tilesets[index];
        let ([column, row], tile) = (place(set, gid), self.tile_layers.tile());
        let (x, y) = (margin + column * (width + spacing), margin + row * (height + spacing));
        let (out, shift) = (&mut *self.out, self.tile_layers.shift(gid));
        writeln!(out, "\n[node name=\"sprite\" type=\"Sprite2D\" parent=\"{parent}\"]")?;
        if shift != Point::default() {
            writeln!(out, "position = Vector2({}, {})", shift.x, shift.y)?;
        }
        let across = f64::from(tile.width) / f64::from(width);
        let down = f64::from(tile.height) / f64::from(height);
        writeln!(out, "{}scale = Vector2({across}, {down})", material(set))?;
        writeln!(out, "texture = ExtResource(\"image_{index}\")\nregion_enabled = true")?;
        writeln!(out, "region_rect = Rect2({x}, {y}, {width}, {height})")
    }
}
