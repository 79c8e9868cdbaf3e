//! A level as a Tiled document.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use byow::{Point, Size, world::WorldError};

use super::{
    budget::Budget,
    file::{AUTO_LAYER, ENTITIES, INT_GRID, LayerDef, LayerInstance, Level, TILES},
    named_layers::art_name,
    project::Shared,
    tile_stack::{self, Drawn},
    tilesets::Tilesets,
};
use crate::{
    error::{ReadError, excerpt},
    tiled::{
        SCENERY,
        document::{
            Content, Document, FLIP_ACROSS, FLIP_DOWN, Image, Layer, Object, Part, Properties, Rgb,
            Tile, Value, Xy,
        },
    },
};

const BACKDROP: &str = "background image";
const POINTS: &str = "points of fields";

/// The cells of the map.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub width: u32,
    pub height: u32,
    /// In pixels.
    pub side: u32,
}

pub(super) struct Conversion<'a> {
    pub shared: &'a Shared,
    level: &'a Level,
    pub grid: Grid,
    pub budget: &'a mut Budget,
    pub tilesets: Tilesets,
    /// The id of each entity's object, by its `iid`.
    pub entity_ids: BTreeMap<&'a str, u32>,
    pub entities_made: u32,
    /// Other objects' ids come after the entities'.
    pub last_id: u32,
    /// What fields point at, if the level is a room. As objects they are turned and moved with it.
    pub points: Option<Vec<Object>>,
}

impl Grid {
    pub fn cells(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn index(self, x: i64, y: i64) -> Option<usize> {
        let (width, height) = (i64::from(self.width), i64::from(self.height));
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    pub fn tile_layer(self, name: &str, ids: Vec<u32>) -> Layer {
        Layer::new(0, name, Content::of_ids(self.width, self.height, ids))
    }
}

pub(super) fn object_layer(name: &str, objects: Vec<Object>) -> Layer {
    Layer::new(0, name, Content::Objects { draworder: "index".into(), objects })
}

/// Tiled places it by its bottom left. It has no id yet.
pub(super) fn tile_object(gid: u32, [x, top]: [f64; 2], [width, height]: [f64; 2]) -> Object {
    Object { gid: Some(gid), at: Xy { x, y: top + height }, width, height, ..Object::default() }
}

pub(super) fn scenery(layer: Layer) -> Layer {
    Layer { properties: [(SCENERY, Value::Bool(true).into())].into_iter().collect(), ..layer }
}

/// The place and the size of each copy of a picture that fills an area. Those at the far edges are cut short.
pub(super) fn repeats(
    picture: [u32; 2],
    area: [u32; 2],
    budget: &mut Budget,
) -> Result<impl Iterator<Item = ([u32; 2], [u32; 2])> + use<>, ReadError> {
    let [columns, rows] = [0, 1].map(|axis| area[axis].div_ceil(picture[axis]));
    budget.spend::<Object>(u64::from(columns) * u64::from(rows), 0)?;
    let rows = if columns == 0 { 0 } else { rows };
    let places =
        (0..rows).flat_map(move |y| (0..columns).map(move |x| [x * picture[0], y * picture[1]]));
    Ok(places.map(move |at| (at, [0, 1].map(|axis| picture[axis].min(area[axis] - at[axis])))))
}

fn fault(layer: &LayerInstance, problem: &str) -> String {
    format!("the layer `{}` {problem}", excerpt(&layer.identifier))
}

/// From the bottom up.
fn instances(level: &Level) -> impl Iterator<Item = &LayerInstance> {
    level.layer_instances.iter().flatten().rev()
}

impl<'a> Conversion<'a> {
    pub fn new(
        shared: &'a Shared,
        level: &'a Level,
        is_room: bool,
        budget: &'a mut Budget,
    ) -> Result<Conversion<'a>, ReadError> {
        let [width, height] = [level.px_wid, level.px_hei].map(|it| it.div_ceil(shared.side));
        if width.max(height) > Size::MAX_SIDE as u32 {
            return Err(WorldError::TooLarge.into());
        }
        let grid = Grid { width, height, side: shared.side };
        budget.spend::<u8>(grid.cells() as u64, 0)?;
        let entities = || instances(level).flat_map(|layer| &layer.entity_instances);
        let ids = entities().zip(1..).filter_map(|(it, id)| Some((it.iid.as_deref()?, id)));
        Ok(Conversion {
            shared,
            level,
            grid,
            budget,
            tilesets: Tilesets::default(),
            entity_ids: ids.collect(),
            entities_made: 0,
            last_id: entities().count() as u32,
            points: is_room.then(Vec::new),
        })
    }

    pub fn into_document(mut self) -> Result<Document, ReadError> {
        let mut layers = Vec::from_iter(self.backdrop()?);
        for instance in instances(self.level) {
            layers.extend(self.layers(instance)?);
        }
        let properties = self.fields(&self.level.field_instances, self.grid.side, Xy::default())?;
        let points = self.points.take().filter(|points| !points.is_empty());
        let points = points.map(|it| Layer { visible: false, ..scenery(object_layer(POINTS, it)) });
        layers.extend(points);
        let mut last_layer = 0;
        number(&mut layers, &mut last_layer, &mut self.last_id);
        let colour = self.level.colour.as_deref().and_then(Rgb::of_hex);
        Ok(Document {
            orientation: Some("orthogonal".into()),
            width: self.grid.width,
            height: self.grid.height,
            tilewidth: self.grid.side,
            tileheight: self.grid.side,
            backgroundcolor: colour.map(|colour| format!("#{}", colour.hex())),
            nextlayerid: last_layer + 1,
            nextobjectid: self.last_id + 1,
            properties: properties.into_iter().collect(),
            tilesets: self.tilesets.all,
            layers,
            ..Document::default()
        })
    }

    /// Objects, since Tiled neither scales nor crops the image of a layer.
    fn backdrop(&mut self) -> Result<Option<Layer>, ReadError> {
        let Level { bg_rel_path: Some(path), backdrop: Some(laid), .. } = self.level else {
            return Ok(None);
        };
        let [x, y, width, height] = laid.crop_rect.map(|it| it.round() as u32);
        let (size, is_repeated) =
            ([width, height], self.level.backdrop_mode.as_deref() == Some("Repeat"));
        if size.contains(&0) {
            return Ok(None);
        }
        let area = if is_repeated { [self.level.px_wid, self.level.px_hei] } else { size };
        let (mut gids, mut objects) = (BTreeMap::new(), Vec::new());
        for (at, part) in repeats(size, area, self.budget)? {
            if let Entry::Vacant(entry) = gids.entry(part) {
                // LDtk does not save the image's size.
                let image = Some(Image { source: path.replace('\\', "/"), ..Image::default() });
                let (tile, [width, height]) = (Tile { image, ..Tile::default() }, part);
                let index = self.tilesets.add_part(
                    path,
                    tile,
                    Part { x, y, width, height },
                    self.budget,
                )?;
                entry.insert(self.tilesets.all[index].firstgid);
            }
            objects.push(match is_repeated {
                true => tile_object(gids[&part], at.map(f64::from), part.map(f64::from)),
                false => {
                    let scaled =
                        |axis: usize| (laid.crop_rect[2 + axis] * laid.scale[axis]).round();
                    let size = [0, 1].map(|axis| scaled(axis).clamp(1.0, u32::MAX.into()));
                    tile_object(gids[&part], laid.top_left_px, size)
                }
            });
        }
        Ok(Some(scenery(object_layer(BACKDROP, objects))))
    }

    fn layers(&mut self, instance: &LayerInstance) -> Result<Vec<Layer>, ReadError> {
        let def = self.shared.layers.get(&instance.layer_def_uid);
        let def = def.ok_or_else(|| ReadError::new(fault(instance, "has no definition")))?;
        let mut layers = match def.kind.as_str() {
            INT_GRID if instance.tileset_uid.or(def.tileset()).is_none() => {
                vec![self.values(instance, def)?]
            }
            INT_GRID => {
                let values = self.values(instance, def)?;
                let art = self.tiles(instance, def, &art_name(&def.identifier))?;
                [values].into_iter().chain(art).collect()
            }
            TILES | AUTO_LAYER => self.tiles(instance, def, &def.identifier)?,
            ENTITIES => self.entities(instance, def)?,
            other => {
                let problem =
                    format!("is of the type `{}`, which byow does not know", excerpt(other));
                return Err(ReadError::new(fault(instance, &problem)));
            }
        };
        if def.kind != ENTITIES && !instance.entity_instances.is_empty() {
            return Err(ReadError::new(fault(
                instance,
                "has entities, but is not a layer for them",
            )));
        }
        for layer in &mut layers {
            layer.opacity *= instance.opacity.unwrap_or(1.0).clamp(0.0, 1.0);
            layer.visible &= instance.visible != Some(false);
        }
        Ok(layers)
    }

    /// An IntGrid as a hidden layer. Whatever its grid and its offset, a cell has the value that its middle is in.
    fn values(&mut self, instance: &LayerInstance, def: &LayerDef) -> Result<Layer, ReadError> {
        let (own, grid) = (
            Grid { width: instance.columns, height: instance.rows, side: def.grid_size },
            self.grid,
        );
        let count = u64::from(own.width) * u64::from(own.height);
        let miscounted = |how: &str| {
            ReadError::new(fault(
                instance,
                &format!("has {how} values than the {count} of its size"),
            ))
        };
        let mut unpacked = Vec::new();
        let values = match (&instance.int_grid_csv, &instance.int_grid) {
            (Some(values), _) if values.len() as u64 == count => values,
            (Some(values), _) if values.len() as u64 > count => return Err(miscounted("more")),
            (None, Some(old)) => {
                self.budget.spend::<u32>(count, 0)?;
                unpacked.resize(own.cells(), 0);
                for it in old {
                    let cell = unpacked.get_mut(it.coord_id).ok_or_else(|| miscounted("more"))?;
                    *cell = u32::try_from(it.v).map_or(0, |less| less + 1);
                }
                &unpacked
            }
            _ => return Err(miscounted("fewer")),
        };
        let mut used = BTreeSet::new();
        used.extend(values.iter().filter(|&&value| value > 0));
        let first = self.tilesets.add_values(def, used, grid.side, self.budget)?;
        self.budget.spend::<Layer>(1, def.identifier.len() + grid.cells() * size_of::<u32>())?;
        let own_cell = |cell: u32, offset: f64| {
            let middle = (f64::from(cell) + 0.5) * f64::from(grid.side) - offset;
            (middle / f64::from(own.side)).floor() as i64
        };
        let ids = (0..grid.height).flat_map(|y| {
            let y = own_cell(y, instance.offset_y);
            let index = move |x| own.index(own_cell(x, instance.offset_x), y);
            (0..grid.width).map(move |x| index(x).map_or(0, |index| values[index]))
        });
        let ids = ids.map(|value| if value == 0 { 0 } else { first + value });
        Ok(Layer { visible: false, ..grid.tile_layer(&def.identifier, ids.collect()) })
    }

    /// A layer of this name and, if tiles are stacked, a group of that name with the rest of them.
    fn tiles(
        &mut self,
        instance: &LayerInstance,
        def: &LayerDef,
        name: &str,
    ) -> Result<Vec<Layer>, ReadError> {
        let uid = instance.tileset_uid.or(def.tileset());
        let set = uid.and_then(|uid| self.shared.tilesets.get(&uid));
        let mut has_meaning = def.kind == TILES || self.shared.named.has_layer(name);
        let own = if def.kind == TILES { &instance.grid_tiles } else { &instance.auto_layer_tiles };
        // Whole cells of the offset move the tiles, so that the layer stays on the map.
        let offset = [instance.offset_x, instance.offset_y];
        let [offsetx, offsety] = offset.map(|it| it % f64::from(self.grid.side));
        let moved = [offset[0] - offsetx, offset[1] - offsety];
        let (mut drawn, mut gids) = (Vec::new(), BTreeSet::new());
        for tile in own {
            let side = set.map_or(0, |set| set.tile_grid_size);
            let wanted = [tile.src[0].into(), tile.src[1].into(), side.into(), side.into()];
            let picture =
                set.map(|set| self.tilesets.picture(set, wanted, self.shared, self.budget));
            let Some(picture) = picture.transpose()?.flatten() else {
                if !has_meaning {
                    continue;
                }
                let [x, y] =
                    tile.px.map(|it| (it / f64::from(self.grid.side)).clamp(0.0, 1e9) as i32);
                let problem = fault(instance, "has a tile that is not in its tileset; erase it");
                return Err(ReadError::in_grid(Point::new(x, y), problem));
            };
            let slack = f64::from(def.grid_size) - f64::from(side);
            let at = [tile.px[0] + def.tile_pivot_x * slack, tile.px[1] + def.tile_pivot_y * slack];
            let flip = |bit: u8, flag: u32| if tile.flips & bit == 0 { 0 } else { flag };
            gids.insert(picture.gid);
            drawn.push(Drawn {
                gid: picture.gid | flip(1, FLIP_ACROSS) | flip(2, FLIP_DOWN),
                at: [0, 1].map(|axis| (at[axis] + moved[axis]).round() as i32),
                size: picture.size,
                percent_opaque: (tile.alpha.unwrap_or(1.0).clamp(0.0, 1.0) * 100.0).round() as u8,
            });
        }
        for (set, tags) in gids.into_iter().filter_map(|gid| self.tilesets.describe(gid)) {
            if has_meaning {
                break;
            }
            self.budget.spend::<u8>(1, set.len() + tags.map_or(0, Properties::weight))?;
            has_meaning = self.shared.named.has_tile(set, tags);
        }

        let mut layers = tile_stack::layers(name, &drawn, self.grid, self.budget)?;
        let above = layers.split_off(1);
        if !above.is_empty() {
            layers.push(Layer::new(0, name, Content::Group { layers: above }));
        }
        let visible = set.is_none_or(|set| set.rel_path.is_some());
        let layers = layers.into_iter().map(|layer| Layer { visible, offsetx, offsety, ..layer });
        Ok(layers.map(|layer| if has_meaning { layer } else { scenery(layer) }).collect())
    }
}

/// Gives ids to the layers, and to the objects that have none.
fn number(layers: &mut [Layer], last_layer: &mut u32, last_object: &mut u32) {
    for layer in layers {
        *last_layer += 1;
        layer.id = *last_layer;
        match &mut layer.content {
            Content::Group { layers } => number(layers, last_layer, last_object),
            Content::Objects { objects, .. } => {
                for object in objects.iter_mut().filter(|object| object.id == 0) {
                    *last_object += 1;
                    object.id = *last_object;
                }
            }
            Content::Tiles(_) | Content::Image(_) => {}
        }
    }
}
