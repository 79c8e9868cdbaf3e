//! What a map becomes in Tiled.

use byow::{
    Point, Size, Tile,
    world::{Properties, Property},
};

use super::{
    HALLWAY, KIND, MARKER, MARKERS, REST, ROOM, SCENERY, Skin,
    document::{Content, Data, Document, Layer, Object, Rgb, Shape, Tiles, Xy},
    is_our_type, room_fields,
    tile_layers::{self, Thing, TileLayers},
};
use crate::{error::WriteError, map::Map, output, tileset};

/// Every tile takes a digit and a comma.
pub(crate) fn least_bytes(size: Size) -> u64 {
    2 * u64::from(size.width.unsigned_abs()) * u64::from(size.height.unsigned_abs())
}

fn named<const N: usize>(entries: [(&str, Option<Property>); N]) -> Properties {
    entries.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
}

impl Map {
    /// `image` is the path of byow's own tiles.
    pub(super) fn tiled_document(
        &self,
        image: &str,
        skin: Option<&Skin>,
    ) -> Result<Document, WriteError> {
        let (tile_layers, size) = (TileLayers { world: &self.world, skin }, self.world.size());
        tile_layers.require_room()?;
        let mut layers =
            Vec::from_iter(tile_layers.layers().iter().map(|&it| tile_layers.tile_layer(it)));
        let mut next_id = 1;
        let mut group = |name, objects: &mut dyn Iterator<Item = Object>| {
            let objects =
                Vec::from_iter(objects.zip(next_id..).map(|(it, id)| Object { id, ..it }));
            next_id += objects.len() as u32;
            Layer::new(0, name, Content::Objects { draworder: "topdown".into(), objects })
        };
        layers.push(group("actors", &mut tile_layers.actors().map(|it| tile_layers.sprite(it))));
        // The rooms start hidden, so that the map looks as its picture does.
        let rooms = group("rooms", &mut tile_layers.rooms().chain(tile_layers.hallways()));
        layers.push(Layer { visible: false, ..rooms });
        if !self.world.markers().is_empty() {
            let mut markers = tile_layers.markers().map(|it| tile_layers.sprite(unmistakable(it)));
            layers.push(group(MARKERS, &mut markers));
        }
        layers.iter_mut().zip(1..).for_each(|(layer, id)| layer.id = id);

        let options = Some(self.options.to_string()).filter(|options| !options.is_empty());
        let properties = named([
            ("options", options.map(Into::into)),
            (REST, self.rest.map(Into::into)),
            ("seed", self.seed.map(|seed| seed.to_string().into())),
        ]);
        Ok(Document {
            orientation: Some("orthogonal".into()),
            width: size.width as u32,
            height: size.height as u32,
            tilewidth: tile_layers.tile().width as u32,
            tileheight: tile_layers.tile().height as u32,
            backgroundcolor: Some(format!("#{}", Rgb(tileset::BACKGROUND).hex())),
            nextlayerid: layers.len() as u32 + 1,
            nextobjectid: next_id,
            properties: properties.into(),
            tilesets: tile_layers.tilesets(image),
            layers,
            ..Document::default()
        })
    }
}

impl TileLayers<'_> {
    /// Refuses at once a world that would take seconds to prove too large by writing it.
    fn require_room(self) -> Result<(), WriteError> {
        // Less than any room, hallway or actor takes, in either syntax.
        const ROOM_BYTES: usize = 140;
        const ACTOR_BYTES: usize = 64;
        let world = self.world;
        let two_digits = world.tiles().cells().iter().filter(|&&tile| tile == Tile::Wall).count();
        let objects = ROOM_BYTES * (world.rooms().len() + world.hallways().len())
            + ACTOR_BYTES * self.ground_apart().count();
        let tiles = self.layers().len() as u64 * least_bytes(world.size());
        output::require_room(tiles + two_digits as u64 + objects as u64)
    }

    fn tile_layer(self, of: tile_layers::Layer) -> Layer {
        let size = self.world.size();
        let mut ids = Vec::with_capacity(self.world.tiles().cells().len());
        ids.extend(size.points().map(|at| self.gid(of, at)));
        let tiles = Tiles {
            width: Some(size.width as u32),
            height: Some(size.height as u32),
            data: Some(Data::Ids(ids)),
            chunks: Vec::new(),
        };
        let mut layer = Layer::new(0, of.name(), Content::Tiles(tiles));
        layer.visible = of != tile_layers::Layer::Collision;
        if of == tile_layers::Layer::Corners {
            let Size { width, height } = self.tile();
            (layer.offsetx, layer.offsety) = ((width / 2).into(), (height / 2).into());
            layer.properties = named([(SCENERY, Some(true.into()))]).into();
        }
        layer
    }

    fn pixels(self, tiles: Point) -> Xy {
        let Size { width, height } = self.tile();
        Xy { x: f64::from(tiles.x) * f64::from(width), y: f64::from(tiles.y) * f64::from(height) }
    }

    /// Its position and size are in tiles.
    fn object(self, kind: &str, name: &str, at: Point, size: Size, own: Properties) -> Object {
        let Xy { x: width, y: height } = self.pixels(Point::new(size.width, size.height));
        let (kind, name, at, properties) = (kind.into(), name.into(), self.pixels(at), own.into());
        Object { kind, name, at, width, height, properties, ..Object::default() }
    }

    /// A tile that is an object stands on its position.
    fn sprite(self, Thing { at, kind, name, gid, properties }: Thing) -> Object {
        let (foot, offset, shift) = (Point::new(at.x, at.y + 1), self.offset(gid), self.shift(gid));
        let mut object = self.object(&kind, &name, foot, Size::new(1, 1), properties);
        object.at.x += f64::from(shift.x - offset.x);
        object.at.y += f64::from(shift.y - offset.y);
        Object { gid: Some(gid), ..object }
    }

    fn rooms(self) -> impl Iterator<Item = Object> {
        self.world.rooms().iter().enumerate().map(move |(id, room)| {
            let (role, mut own) =
                (self.world.room_role(id), self.world.room_properties(id).clone());
            let own_name = own.get("name").and_then(Property::as_text).map(String::from);
            let own_name = own_name.filter(|it| role.is_none() && !it.is_empty());
            own.retain(|name, _| name != "name" || own_name.is_none());
            let mut properties = named([
                (ROOM, Some((id as u32).into())),
                (room_fields::TEMPLATE, role.map(|it| it.template.as_str().into())),
                (room_fields::DEPTH, role.map(|it| it.depth.into())),
                (room_fields::LEVEL, role.map(|it| it.level.into())),
                (room_fields::INSIDE_X, role.map(|it| (it.inside.x - room.x).into())),
                (room_fields::INSIDE_Y, role.map(|it| (it.inside.y - room.y).into())),
            ]);
            properties
                .extend(own.into_iter().map(|(name, value)| (room_fields::escaped(&name), value)));
            let name = role.map(|it| it.name.as_str()).or(own_name.as_deref()).unwrap_or_default();
            let (at, size) = (Point::new(room.x, room.y), Size::new(room.width, room.height));
            self.object(ROOM, name, at, size, properties)
        })
    }

    fn hallways(self) -> impl Iterator<Item = Object> {
        self.world.hallways().iter().map(move |hallway| {
            let ([start, ..], Size { width, height }) = (hallway.corners(), self.tile());
            let end = |room: usize| Some((room as u32).into());
            let ends =
                [("source", end(hallway.source())), ("destination", end(hallway.destination()))];
            let mut object = self.object(HALLWAY, "", start, Size::new(0, 0), named(ends));
            object.at.x += f64::from(width / 2);
            object.at.y += f64::from(height / 2);
            let offset = |at: Point| self.pixels(Point::new(at.x - start.x, at.y - start.y));
            object.shape = Shape::Polyline(hallway.corners().map(offset).into());
            object
        })
    }
}

/// A marker of a kind such as `minotaur` or `room` must not be read back as one.
fn unmistakable(mut marker: Thing) -> Thing {
    let kind = marker.kind.as_str();
    if is_our_type(kind) || kind.is_empty() || kind != kind.trim() {
        marker
            .properties
            .insert(KIND.into(), std::mem::replace(&mut marker.kind, MARKER.into()).into());
    }
    marker
}
