//! A map as layers of tiles and as objects, in byow's tileset or in a maker's own. Tiled's files, Godot's
//! and a picture in a maker's tiles are all made of this.

use std::collections::BTreeMap;

use byow::{Piece, Point, Size, Tile, World, world::Properties};

use super::{
    COLLIDES, CONSUMED, Skin, TILESET,
    document::{
        self, Content, ID_BITS, Image, Object, Terrain, TerrainKind, TerrainSet, TerrainTile,
        Tileset, Value,
    },
};
use crate::{
    names::Meaning,
    tileset::{self, Subject, wall::around},
};

const SPRITE: Size = Size::new(tileset::SPRITE_SIZE as i32, tileset::SPRITE_SIZE as i32);

#[derive(Clone, Copy)]
pub(crate) struct TileLayers<'a> {
    pub world: &'a World,
    pub skin: Option<&'a Skin>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    /// All the ground, in byow's tiles.
    Tiles,
    Floor,
    Walls,
    /// In a terrain of corners: half a tile down and to the right, and only for looks.
    Corners,
    /// The walls that go with those, which are not seen.
    Collision,
}

/// What is an object on one cell.
pub(crate) struct Thing {
    pub at: Point,
    pub kind: String,
    pub name: String,
    pub gid: u32,
    pub properties: Properties,
}

impl Layer {
    pub fn name(self) -> &'static str {
        match self {
            Layer::Tiles => "tiles",
            Layer::Floor => "floor",
            Layer::Walls | Layer::Corners => "walls",
            Layer::Collision => "collision",
        }
    }
}

/// Has a tile of this size collide: as a whole, unless it has shapes of its own.
pub(super) fn make_solid(tile: &mut document::Tile, size: Size) {
    let collides = document::Properties::from_iter([(COLLIDES, Value::Bool(true).into())]);
    tile.properties = collides.over(&tile.properties);
    if !tile.has_collision() {
        let (width, height) = (size.width.into(), size.height.into());
        let objects = vec![Object { id: 1, width, height, ..Object::default() }];
        let shapes = Content::Objects { draworder: "index".into(), objects };
        tile.objectgroup = Some(document::Layer::new(1, "", shapes).into());
    }
}

impl TileLayers<'_> {
    pub fn tile(self) -> Size {
        self.skin.map_or(SPRITE, Skin::tile_size)
    }

    /// The id of byow's first sprite, which come after the maker's tiles.
    pub fn first_sprite(self) -> u32 {
        1 + self.skin.map_or(0, |skin| skin.tileset.tilecount)
    }

    /// The pixels by which its tileset has a tile drawn off its cell.
    pub fn offset(self, gid: u32) -> Point {
        let skin = self.skin.filter(|_| gid & ID_BITS < self.first_sprite());
        let offset = skin.map(|skin| skin.tileset.tileoffset).unwrap_or_default();
        Point::new(offset.x as i32, offset.y as i32)
    }

    /// As [`TileLayers::offset`], for an object. It is put back by whole cells, so that it is read in its own.
    pub fn shift(self, gid: u32) -> Point {
        let (offset, tile) = (self.offset(gid), self.tile());
        let nearest = |offset: i32, side: i32| (offset + side / 2).rem_euclid(side) - side / 2;
        Point::new(nearest(offset.x, tile.width), nearest(offset.y, tile.height))
    }

    /// `image` is the path of byow's own.
    pub fn tilesets(self, image: &str) -> Vec<Tileset> {
        let own = self.skin.map(|skin| skin.tileset.clone());
        own.into_iter().chain([sprite_sheet(self.first_sprite(), image)]).collect()
    }

    /// From the bottom up.
    pub fn layers(self) -> &'static [Layer] {
        match self.skin {
            None => &[Layer::Tiles],
            Some(skin) if skin.is_of_corners => &[Layer::Floor, Layer::Corners, Layer::Collision],
            Some(_) => &[Layer::Floor, Layer::Walls],
        }
    }

    /// With its flips. 0 is no tile.
    pub fn gid(self, layer: Layer, at: Point) -> u32 {
        let world = self.world;
        let Some(skin) = self.skin else {
            // A lock is an object, since a tile cannot have a name.
            let ground =
                |at| Some(world.tile(at)).filter(|&it| !it.is_lock()).unwrap_or(Tile::Floor);
            return tileset::tile_sprite(at, ground).map_or(0, |sprite| 1 + sprite);
        };
        let (tile, is_wall) = (world.tile(at), |at| world.tile(at) == Tile::Wall);
        // No tile of corners reaches the outer half of the first row and column.
        let is_rim = skin.is_of_corners && tile == Tile::Wall && at.x.min(at.y) == 0;
        let choice = match layer {
            Layer::Floor | Layer::Tiles => {
                Some(&skin.floors).filter(|_| tile != Tile::Nothing && !is_rim)
            }
            Layer::Walls => is_wall(at).then(|| &skin.walls[usize::from(around(at, is_wall))]),
            Layer::Collision => is_wall(at).then(|| &skin.walls[usize::from(u8::MAX)]),
            Layer::Corners => {
                let corners = [(1, 0), (1, 1), (0, 1), (0, 0)]
                    .map(|(x, y)| world.tile(Point::new(at.x + x, at.y + y)));
                let is_solid = |tile| matches!(tile, Tile::Wall | Tile::Nothing);
                let joins = corners
                    .iter()
                    .rev()
                    .fold(0, |bits, &tile| bits << 2 | usize::from(is_solid(tile)) << 1);
                corners.contains(&Tile::Wall).then(|| &skin.walls[joins])
            }
        };
        choice.map_or(0, |choice| 1 + choice.at(at))
    }

    fn gid_of(self, kind: &str, sprite: u32) -> u32 {
        let own = self
            .skin
            .and_then(|skin| skin.typed.get(&kind.to_lowercase()))
            .filter(|_| !kind.is_empty());
        own.map_or(self.first_sprite() + sprite, |id| 1 + id)
    }

    /// The ground that is in no layer.
    pub(super) fn ground_apart(self) -> impl Iterator<Item = (Point, Meaning)> {
        let is_apart = move |tile| match self.skin {
            Some(_) => !matches!(tile, Tile::Floor | Tile::Wall | Tile::Nothing),
            None => tile.is_lock(),
        };
        let ground = self.world.tiles().iter().filter(move |(_, tile)| is_apart(**tile));
        ground.map(|(at, &tile)| (at, Meaning::Ground(tile)))
    }

    /// The pieces, and the ground that is in no layer.
    pub fn actors(self) -> impl Iterator<Item = Thing> {
        let world = self.world;
        let pieces = world.pieces().iter().map(|&(at, piece)| (at, Meaning::Piece(piece)));
        self.ground_apart().chain(pieces).map(move |(at, meaning)| {
            let (kind, name) = (meaning.name(), world.name(at));
            let is_consumed = meaning == Meaning::Piece(Piece::LockKey) && world.is_consumed(name);
            let gid = self.gid_of(&kind, tileset::named_sprite(tileset::sprite_of(meaning), name));
            let properties =
                is_consumed.then(|| (CONSUMED.into(), true.into())).into_iter().collect();
            Thing { at, kind, name: name.into(), gid, properties }
        })
    }

    /// A marker's property `name` is its name.
    pub fn markers(self) -> impl Iterator<Item = Thing> {
        self.world.markers().iter().map(move |marker| {
            let mut properties = marker.properties.clone();
            let name =
                properties.get("name").and_then(|it| it.as_text()).unwrap_or_default().to_string();
            properties.retain(|its, _| its != "name" || name.is_empty());
            let own_type = if Meaning::named(&marker.kind).is_some() { "" } else { &marker.kind };
            let gid = self.gid_of(own_type, tileset::marker_sprite(&marker.kind));
            Thing { at: marker.at, kind: marker.kind.clone(), name, gid, properties }
        })
    }
}

/// A tile's type is what gives it a meaning when it is read back.
fn sprite_sheet(firstgid: u32, image: &str) -> Tileset {
    let (mut tiles, mut wangtiles) = (BTreeMap::new(), Vec::new());
    for (tileid, (subject, _)) in (0..).zip(tileset::sprites()) {
        let mut tile = document::Tile { kind: subject.name(), ..document::Tile::default() };
        if let Subject::Wall(shape) = subject {
            make_solid(&mut tile, SPRITE);
            wangtiles.push(TerrainTile { tileid, wangid: shape.joins().map(u8::from) });
        }
        tiles.insert(tileid, tile);
    }
    let wall = Terrain {
        name: "wall".into(),
        color: "#737ea8".into(),
        tile: -1,
        probability: 1.0,
        ..Terrain::default()
    };
    let walls = TerrainSet {
        name: "walls".into(),
        kind: TerrainKind::Mixed,
        tile: -1,
        colors: vec![wall],
        wangtiles,
        ..TerrainSet::default()
    };
    Tileset {
        firstgid,
        name: TILESET.into(),
        tilewidth: tileset::SPRITE_SIZE,
        tileheight: tileset::SPRITE_SIZE,
        tilecount: tileset::COUNT,
        columns: tileset::COLUMNS,
        image: Some(Image {
            source: image.into(),
            width: tileset::COLUMNS * tileset::SPRITE_SIZE,
            height: tileset::COUNT.div_ceil(tileset::COLUMNS) * tileset::SPRITE_SIZE,
            trans: None,
        }),
        tiles,
        wangsets: vec![walls],
        ..Tileset::default()
    }
}
