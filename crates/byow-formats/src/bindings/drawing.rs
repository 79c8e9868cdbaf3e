//! A level's layers for a game that has no reader of Tiled maps: every tile as a piece of an image, and where it goes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, LazyLock},
};

use byow::{Point, World};
use serde_json::{Value, json};

use super::{
    Fault, Made,
    fault::without_flags,
    layers::{Posture, rounded, tell_layers_apart},
};
use crate::{
    art::{Origins, Painting},
    json::entries,
    pixels::{Pixels, image_fault},
    tiled::{
        ACTORS, Look,
        document::{Content, Document, Layer, Object, Pose, Tileset, Xy, rgba_of_hex, tile_of},
    },
    tileset,
};

/// What draws a level: in its rooms' art if it has any, and else in byow's tiles.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// It has `tile_size`, `background`, `tiles` by their ids, and `layers` from the bottom up. The last three are
    /// byow's actors, rooms and markers.
    pub json: String,
    /// For each layer, its ids in reading order. A layer of objects has none.
    pub ids: Vec<Vec<u32>>,
    /// By the names that the JSON gives them.
    pub images: BTreeMap<String, Arc<[u8]>>,
}

/// A layer, with what its groups add.
struct Flat<'a> {
    layer: &'a Layer,
    name: String,
    offset: Xy,
    shade: [f64; 4],
    is_visible: bool,
}

fn flatten<'a>(layers: &'a [Layer], group: Option<&Flat>, all: &mut Vec<Flat<'a>>) {
    for layer in layers {
        let (own, offset) = (layer.shade(), Xy { x: layer.offsetx, y: layer.offsety });
        let flat = Flat {
            layer,
            name: group.map_or(layer.name.clone(), |it| format!("{}/{}", it.name, layer.name)),
            offset: group.map_or(offset, |it| it.offset + offset),
            shade: group.map_or(own, |it| std::array::from_fn(|part| it.shade[part] * own[part])),
            is_visible: layer.visible && group.is_none_or(|it| it.is_visible),
        };
        match layer.layers() {
            [] => all.push(flat),
            inner => flatten(inner, Some(&flat), all),
        }
    }
}

fn sprite(document: &Document, gid: u32, pose_of: impl Fn(&Tileset, Xy) -> Pose) -> Option<Value> {
    let (set, id) = tile_of(&document.tilesets, gid)?;
    let cutting = |id| {
        let (image, part) = (set.image_of(id)?, set.part_of(id)?);
        Some((image, [part.x, part.y, part.width, part.height]))
    };
    let ((image, area), tile) = (cutting(set.first_frame(id))?, set.tiles.get(&id));
    let size = Xy { x: area[2].into(), y: area[3].into() };
    let pose = pose_of(set, size);
    let Posture { is_flipped, size, angle } = Posture::of(pose, size);
    let frames = tile.iter().flat_map(|it| &it.animation).filter_map(|frame| {
        let (image, area) = cutting(frame.tileid)?;
        Some(json!([image.source, area, frame.duration]))
    });
    Some(json!({
        "image": image.source,
        "area": area,
        "center": [rounded(pose.middle.x), rounded(pose.middle.y)],
        "size": [size.x, size.y],
        "flipped": is_flipped,
        "angle": angle,
        "kind": tile.map_or("", |it| &it.kind),
        "properties": entries(&tile.map(|it| it.properties.plain()).unwrap_or_default()),
        "frames": Value::from_iter(frames),
    }))
}

fn layer_entry(document: &Document, flat: &Flat, origins: &Origins) -> Value {
    let objects = flat.layer.objects_as_drawn().into_iter().filter(|it| it.visible != Some(false));
    let sprites = objects.filter_map(|object| {
        let pose = |set: &Tileset, size| set.pose_of(object, size).moved(flat.offset);
        let mut entry = sprite(document, object.gid?, pose)?;
        let own = origins.markers.get(&object.id).or(origins.places.get(&object.id)).copied();
        let cell = own.or(cell_of(&document.tilesets, object, document.cell()))?;
        entry["cell"] = json!([cell.x, cell.y]);
        entry["opacity"] = object.opacity.unwrap_or(1.0).clamp(0.0, 1.0).into();
        entry["name"] = object.name.as_str().into();
        if !object.kind.is_empty() {
            entry["kind"] = object.kind.as_str().into();
        }
        for (name, value) in entries(&object.properties.plain()) {
            entry["properties"][name] = json!(value);
        }
        Some(entry)
    });
    json!({
        "name": flat.name,
        "visible": flat.is_visible,
        "offset": [flat.offset.x, flat.offset.y],
        "color": flat.shade,
        "properties": entries(&flat.layer.properties.plain()),
        "sprites": Value::from_iter(sprites),
    })
}

/// A room may show a piece with an object of its own, and byow's is then hidden. This has the actor look like
/// that object and take its place, so that all that moves or is picked up is in one layer.
fn lift_pieces(document: &mut Document, painting: &Painting, world: &World) {
    let (cell, actors) =
        (document.cell(), Look::Painted { painting, folder: None }.layer_name(ACTORS));
    let (tilesets, mut lifted) = (&document.tilesets, BTreeMap::new());
    let mut edit = |layer: &mut Layer| {
        let Content::Objects { objects, .. } = &mut layer.content else { return };
        if layer.name != actors {
            let place = |it: &Object| {
                let at = painting.origins.places.get(&it.id).copied();
                at.filter(|&at| it.gid.is_some() && world.piece(at).is_some())
            };
            let own = objects.extract_if(.., |it| place(it).is_some());
            return lifted.extend(own.filter_map(|it| Some((place(&it)?, it))));
        }
        for actor in objects.iter_mut().filter(|it| it.visible == Some(false)) {
            let Some(at) = cell_of(tilesets, actor, cell) else { continue };
            if let Some(own) = lifted.remove(&at) {
                let (kind, name) = (actor.kind.clone(), actor.name.clone());
                *actor = Object {
                    kind,
                    name,
                    properties: actor.properties.over(&own.properties),
                    ..own
                };
            } else if world.avatar() == Some(at) {
                // It is painted into a layer of tiles, but a game must have one to move.
                actor.visible = None;
            }
        }
    };
    document.layers.iter_mut().for_each(|layer| layer.edit_all(&mut edit));
}

/// That of its middle.
fn cell_of(tilesets: &[Tileset], object: &Object, cell: Xy) -> Option<Point> {
    let (set, id) = tile_of(tilesets, object.gid?)?;
    Some(set.pose_of(object, set.part_of(id)?.size()).middle.cell(cell))
}

/// A colour that is not drawn is made transparent, so that no game need know of it.
fn images_of(painting: &Painting) -> Result<BTreeMap<String, Arc<[u8]>>, Fault> {
    let opened =
        painting.images.iter().filter_map(|(name, it)| Some((name.clone(), it.clone().ok()?)));
    let mut files = BTreeMap::from_iter(opened);
    let images = painting.tilesets.iter().flat_map(Tileset::images);
    for (path, key) in BTreeSet::from_iter(images.filter_map(|it| Some((&it.source, it.trans?)))) {
        if let Some(file) = files.get_mut(path) {
            *file = Pixels::decode(file, Some(key))
                .map_err(|it| image_fault(path, it))?
                .to_png()?
                .into();
        }
    }
    Ok(files)
}

impl Made {
    /// Secret passages are painted as wall unless they `are_open`. It fails if an image could not be opened.
    pub fn drawing(&self, are_open: bool) -> Result<Drawing, Fault> {
        let (map, art) = (self.level.map(), self.level.art());
        let both =
            art.map(|it| it.require_images().and_then(|()| it.paint_shut_and_open(&map.world)));
        let painting =
            both.transpose()?.map(|(shut, open)| open.filter(|_| are_open).unwrap_or(shut));
        let look = painting
            .as_ref()
            .map_or(Look::Plain, |painting| Look::Painted { painting, folder: None });
        let mut images = painting.as_ref().map(images_of).transpose()?.unwrap_or_default();
        // A maker may have an image of that name, repainted or of an older release.
        let own_sheet = format!("<{}>", tileset::FILE_NAME);
        let mut document = map.document_in(look, &own_sheet)?;
        painting.iter().for_each(|painting| lift_pieces(&mut document, painting, &map.world));
        let origins = painting.map(|it| it.origins).unwrap_or_default();
        images.insert(own_sheet, OWN_SHEET.clone());

        let mut layers = Vec::new();
        tell_layers_apart(&mut document.layers);
        flatten(&document.layers, None, &mut layers);
        let mut used = BTreeSet::new();
        layers
            .iter()
            .flat_map(|it| it.layer.ids().chunk_by(u32::eq))
            .for_each(|run| _ = used.insert(run[0]));
        let in_cell = |gid| {
            let pose = |set: &Tileset, size| set.pose_in_cell(gid, size, document.cell());
            Some(json!([gid, sprite(&document, gid, pose)?]))
        };
        let json = json!({
            "warning": self.level.art_warning().map(|it| without_flags(&it)),
            "tile_size": [document.tilewidth, document.tileheight],
            "background": document.backgroundcolor.as_deref().and_then(rgba_of_hex),
            "tiles": Value::from_iter(used.into_iter().filter_map(in_cell)),
            "layers": Value::from_iter(layers.iter().map(|it| layer_entry(&document, it, &origins))),
        });
        let ids = layers.iter().map(|it| it.layer.ids().into()).collect();
        Ok(Drawing { json: json.to_string(), ids, images })
    }
}

static OWN_SHEET: LazyLock<Arc<[u8]>> = LazyLock::new(|| tileset::png().into());
