//! A world's ground as layers of tiles, in byow's tileset or in a skin.

use std::collections::BTreeMap;

use byow::{Point, Size, Tile, World};

use super::{
    COLLIDES, Look, Skin, TILES, TILESET,
    document::{
        self, Content, Image, Layer, Object, Terrain, TerrainKind, TerrainSet, TerrainTile,
        Tileset, Value,
    },
    scenery::make_scenery,
};
use crate::tileset::{self, Subject, wall::around};

pub(super) const SPRITE: Size = Size::new(tileset::SPRITE_SIZE as i32, tileset::SPRITE_SIZE as i32);

/// Has a tile of this size collide: as a whole, unless it has shapes of its own.
pub(super) fn make_solid(tile: &mut document::Tile, size: Size) {
    let collides = document::Properties::from_iter([(COLLIDES, Value::Bool(true).into())]);
    tile.properties = collides.over(&tile.properties);
    if !tile.has_collision() {
        let (width, height) = (size.width.into(), size.height.into());
        let objects = vec![Object { id: 1, width, height, ..Object::default() }];
        let shapes = Content::Objects { draworder: "index".into(), objects };
        tile.objectgroup = Some(Layer::new(1, "", shapes).into());
    }
}

/// From the bottom up. `first_sprite` is the id that byow's tileset starts at.
pub(super) fn ground(world: &World, look: Look, first_sprite: u32) -> Vec<Layer> {
    if let Look::Skin(skin) = look {
        return in_skin(world, skin);
    }
    // A lock is an object, since a tile cannot have a name.
    let ground = |at| Some(world.tile(at)).filter(|&it| !it.is_lock()).unwrap_or(Tile::Floor);
    let sprite = |at| Some(first_sprite + tileset::tile_sprite(at, ground)?);
    let tiles = layer(&look.layer_name(TILES), world.size(), sprite);
    vec![Layer { visible: look.painting().is_none(), ..tiles }]
}

fn layer(name: &str, size: Size, gid: impl Fn(Point) -> Option<u32>) -> Layer {
    let mut ids = Vec::with_capacity(size.width as usize * size.height as usize);
    for y in 0..size.height {
        ids.extend((0..size.width).map(|x| gid(Point::new(x, y)).unwrap_or(0)));
    }
    Layer::new(0, name, Content::of_ids(size.width as u32, size.height as u32, ids))
}

fn in_skin(world: &World, skin: &Skin) -> Vec<Layer> {
    let (size, is_wall) = (world.size(), |at| world.tile(at) == Tile::Wall);
    let wall = |joins: u8, at| 1 + skin.walls[usize::from(joins)].at(at);
    let floor = layer("floor", size, |at| {
        // No tile of corners reaches the outer half of the first row and column.
        let is_rim = skin.is_of_corners && is_wall(at) && at.x.min(at.y) == 0;
        (world.tile(at) != Tile::Nothing && !is_rim).then(|| 1 + skin.floors.at(at))
    });
    if !skin.is_of_corners {
        let walls = layer("walls", size, |at| is_wall(at).then(|| wall(around(at, is_wall), at)));
        return vec![floor, walls];
    }
    let mut walls = layer("walls", size, |at| {
        let corners = [(1, 0), (1, 1), (0, 1), (0, 0)]
            .map(|(x, y)| world.tile(Point::new(at.x + x, at.y + y)));
        let is_solid = |tile| matches!(tile, Tile::Wall | Tile::Nothing);
        let joins =
            corners.iter().rev().fold(0, |bits, &tile| bits << 2 | u8::from(is_solid(tile)) << 1);
        corners.contains(&Tile::Wall).then(|| wall(joins, at))
    });
    // Tiles of corners lie between the cells, so another layer has the walls cell by cell.
    (walls.offsetx, walls.offsety) = ((skin.tile.width / 2).into(), (skin.tile.height / 2).into());
    make_scenery(&mut walls);
    let collision = layer("collision", size, |at| is_wall(at).then(|| wall(u8::MAX, at)));
    vec![floor, walls, Layer { visible: false, ..collision }]
}

/// A tile's type is what gives it a meaning when it is read back.
pub(super) fn sprite_sheet(firstgid: u32, image: &str, cell: Size) -> Tileset {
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
        tilerendersize: if cell == SPRITE { "" } else { "grid" }.into(),
        tiles,
        wangsets: vec![walls],
        ..Tileset::default()
    }
}
