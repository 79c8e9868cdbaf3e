//! A TMJ for loaders such as Phaser's, which know less than Tiled does. It looks the same, but every tileset
//! is one image, every tile of a layer fills its cell, and every object stands on its bottom left corner.

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::Size;

use super::layers::{Posture, tell_layers_apart};
use crate::{
    error::excerpt,
    raster,
    tiled::document::{
        Content, Data, Document, FLIP_ACROSS, ID_BITS, Image, Layer, Object, Pose, Tile, Tiles,
        Tileset, Xy, tile_of,
    },
    tileset::{self, SPRITE_SIZE, palette::CLEAR},
};

/// Of an image that is made here.
const MOST_PIXELS: u64 = 1 << 24;

/// It gives a warning for what such a loader will draw wrongly all the same.
pub(super) fn simplify(document: &mut Document) -> Vec<String> {
    let (cell, tile) =
        (document.cell(), Size::new(document.tilewidth as i32, document.tileheight as i32));
    if let Some((own, theirs)) = document.tilesets.split_last_mut() {
        fit_own_sheet(own, tile);
        theirs.iter_mut().for_each(give_blank_image);
    }
    let tilesets = std::mem::take(&mut document.tilesets);
    let mut arranger = Arranger {
        tilesets: &tilesets,
        cell,
        columns: document.width as usize,
        next_object_id: &mut document.nextobjectid,
        next_layer_id: &mut document.nextlayerid,
    };
    arranger.arrange(&mut document.layers);
    tell_layers_apart(&mut document.layers);
    let warnings = tilesets.iter().filter_map(warning).collect();
    document.tilesets = tilesets.into_iter().flat_map(sheets).collect();
    crate::tiled::tell_apart(&mut document.tilesets);
    warnings
}

fn image_in_place(png: &[u8], [width, height]: [u32; 2]) -> Option<Image> {
    let source = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    Some(Image { source, width, height, trans: None })
}

/// A loader takes the size of what collides from the tileset, and not from the map.
fn fit_own_sheet(set: &mut Tileset, cell: Size) {
    let fitted = [cell.width, cell.height].map(i32::unsigned_abs);
    let is_small =
        u64::from(fitted[0]) * u64::from(fitted[1]) * u64::from(tileset::COUNT) <= MOST_PIXELS;
    let [width, height] = if is_small { fitted } else { [SPRITE_SIZE; 2] };
    let whole = [tileset::COLUMNS * width, tileset::COUNT.div_ceil(tileset::COLUMNS) * height];
    set.image = image_in_place(&tileset::stretched_png(whole), whole);
    (set.tilewidth, set.tileheight) = (width, height);
    for shapes in set.tiles.values_mut().filter_map(|tile| tile.objectgroup.as_mut()) {
        if let Content::Objects { objects, .. } = &mut shapes.content {
            objects.iter_mut().for_each(|it| (it.width, it.height) = (width.into(), height.into()));
        }
    }
}

/// Such as LDtk's IntGrid, whose values a game may want.
fn give_blank_image(set: &mut Tileset) {
    let count = set.id_limit();
    let pixels =
        u64::from(count).saturating_mul(u64::from(set.tilewidth) * u64::from(set.tileheight));
    if set.image.is_none()
        && set.tiles.values().all(|it| it.image.is_none())
        && (1..=MOST_PIXELS).contains(&pixels)
    {
        let size = [count * set.tilewidth, set.tileheight];
        let blank = raster::encode(size[0] as usize, size[1] as usize, |emit| {
            emit(&vec![CLEAR; pixels as usize])
        });
        (set.image, set.columns, set.tilecount) = (image_in_place(&blank, size), count, count);
        (set.margin, set.spacing) = (0, 0);
    }
}

fn warning(set: &Tileset) -> Option<String> {
    let own = set.tiles.values().filter_map(|tile| Some((tile.image.as_ref()?, tile.part)));
    let mut images = own.chain(set.image.as_ref().map(|image| (image, None)));
    let problem = images.find_map(|(image, part)| match part {
        _ if image.trans.is_some() => {
            Some("a transparent colour, which Phaser draws; erase it in the image")
        }
        Some(part) if (part.x, part.y) != (0, 0) => {
            Some("a tile that is part of an image, which Phaser cuts from that image's corner")
        }
        _ => None,
    })?;
    Some(format!("the tileset `{}` has {problem}", excerpt(&set.name)))
}

/// A collection of images becomes a tileset for each, with the ids that they had.
fn sheets(mut set: Tileset) -> Vec<Tileset> {
    (set.objectalignment, set.tilerendersize, set.fillmode, set.tileoffset) = Default::default();
    if set.image.is_some() {
        return vec![set];
    }
    let sheet = |(&id, tile): (&u32, &Tile)| {
        let part = set.part_of(id)?;
        Some(Tileset {
            firstgid: set.firstgid + id,
            name: format!("{}-{id}", set.name),
            tilewidth: part.width,
            tileheight: part.height,
            tilecount: 1,
            columns: 1,
            image: tile.image.clone(),
            tiles: [(0, Tile { image: None, part: None, animation: Vec::new(), ..tile.clone() })]
                .into(),
            ..Tileset::default()
        })
    };
    set.tiles.iter().filter_map(sheet).collect()
}

struct Arranger<'a> {
    tilesets: &'a [Tileset],
    cell: Xy,
    columns: usize,
    next_object_id: &'a mut u32,
    next_layer_id: &'a mut u32,
}

/// An object that shows a tile of this size in a pose.
fn posed(object: Object, pose: Pose, tile: Xy) -> Object {
    let Posture { size, is_flipped, angle } = Posture::of(pose, tile);
    Object {
        gid: object.gid.map(|gid| gid & ID_BITS | if is_flipped { FLIP_ACROSS } else { 0 }),
        at: pose.middle + Xy { x: -size.x / 2.0, y: size.y / 2.0 }.turned(angle),
        width: size.x,
        height: size.y,
        rotation: Some(angle),
        ..object
    }
}

impl<'a> Arranger<'a> {
    /// A tile's tileset and its size, if it has a picture.
    fn shown(&self, gid: u32) -> Option<(&'a Tileset, Xy)> {
        let (set, id) = tile_of(self.tilesets, gid)?;
        Some((set, set.part_of(id)?.size()))
    }

    fn arrange(&mut self, layers: &mut Vec<Layer>) {
        for mut layer in std::mem::take(layers) {
            let mut misfits = Vec::new();
            match &mut layer.content {
                Content::Group { layers } => self.arrange(layers),
                Content::Objects { objects, .. } => {
                    objects.iter_mut().for_each(|it| self.stand(it))
                }
                Content::Tiles(Tiles { data: Some(Data::Ids(ids)), .. }) => {
                    misfits.extend((0..).zip(ids).filter_map(|(index, gid)| self.lift(index, gid)));
                }
                _ => {}
            }
            let apart = (!misfits.is_empty()).then(|| {
                *self.next_layer_id += 1;
                let content = Content::Objects { draworder: "index".into(), objects: misfits };
                Layer { id: *self.next_layer_id - 1, content, ..layer.clone() }
            });
            layers.extend([layer].into_iter().chain(apart));
        }
    }

    fn stand(&self, object: &mut Object) {
        let Some((set, tile)) = object.gid.and_then(|gid| self.shown(gid)) else {
            return object.gid = None;
        };
        let is_usual = set.anchor() == Xy { x: 0.0, y: 1.0 }
            && set.tileoffset == Xy::default()
            && set.fillmode.is_empty();
        if !is_usual {
            *object = posed(object.clone(), set.pose_of(object, tile), tile);
        }
    }

    /// Takes a tile out of its cell, unless it fills just that.
    fn lift(&mut self, index: usize, gid: &mut u32) -> Option<Object> {
        let shown = self.shown(*gid);
        if shown.is_some_and(|(set, tile)| tile == self.cell && set.tileoffset == Xy::default()) {
            return None;
        }
        let (gid, (set, tile)) = (std::mem::take(gid), shown?);
        let corner =
            self.cell * Xy { x: (index % self.columns) as f64, y: (index / self.columns) as f64 };
        *self.next_object_id += 1;
        let object = Object { id: *self.next_object_id - 1, gid: Some(gid), ..Object::default() };
        Some(posed(object, set.pose_in_cell(gid, tile, self.cell).moved(corner), tile))
    }
}
