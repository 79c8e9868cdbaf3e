//! The tilesets of a level's document. Each is added when it is first used, and is the same in every level.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    budget::Budget,
    file::{INT_GRID, LayerDef, TilesetDef},
    named_layers::art_name,
    project::Shared,
};
use crate::{
    error::ReadError,
    tiled::{
        document::{ID_BITS, Image, Part, Properties, Property, Tile, Tileset, Value},
        read::VALUES,
    },
};

/// The property that a tile's custom data is kept in.
const CUSTOM_DATA: &str = "data";

/// The left, top, width and height of a part of an image.
pub(super) type Rectangle = [i64; 4];

#[derive(Default)]
pub(super) struct Tilesets {
    pub all: Vec<Tileset>,
    last_id: u32,
    /// By a tileset's `uid`, the index of the whole of it, and of each part that is not one of its tiles.
    indices: BTreeMap<(i64, Option<Rectangle>), usize>,
}

/// A tile of the document.
#[derive(Clone, Copy)]
pub(super) struct Picture {
    pub gid: u32,
    /// In pixels.
    pub size: [u32; 2],
}

/// Where the tiles are in a tileset's image.
struct Cuts {
    margin: u64,
    step: u64,
    /// The columns and rows of whole tiles, as Tiled counts them.
    whole: [u64; 2],
    /// LDtk's ids also count a column that the image's edge cuts short.
    own_columns: u64,
}

impl Cuts {
    fn of(def: &TilesetDef) -> Cuts {
        let [margin, spacing, side] = [def.padding, def.spacing, def.tile_grid_size].map(u64::from);
        let (step, image) = (side + spacing, [def.px_wid, def.px_hei].map(u64::from));
        let whole = image.map(|pixels| (pixels + spacing).saturating_sub(margin) / step);
        let own_columns = image[0].saturating_sub(2 * margin).div_ceil(step).max(1);
        Cuts { margin, step, whole, own_columns }
    }

    /// The column and the row of the tile whose top left this is.
    fn cell(&self, [x, y, ..]: Rectangle) -> Option<[u64; 2]> {
        let index = |at: i64| {
            let inside = u64::try_from(at).ok()?.checked_sub(self.margin)?;
            inside.is_multiple_of(self.step).then_some(inside / self.step)
        };
        Some([index(x)?, index(y)?])
    }

    fn own_cell(&self, own_id: u32) -> [u64; 2] {
        [u64::from(own_id) % self.own_columns, u64::from(own_id) / self.own_columns]
    }

    fn id(&self, [column, row]: [u64; 2]) -> Option<u32> {
        let [columns, rows] = self.whole;
        (column < columns && row < rows).then(|| (row * columns + column).try_into().ok())?
    }
}

impl Tilesets {
    /// It takes up so many ids. Gives its index.
    fn add(&mut self, set: Tileset, ids: u64, budget: &mut Budget) -> Result<usize, ReadError> {
        let path = set.image.iter().chain(set.tiles.values().flat_map(|tile| &tile.image));
        let text = set.name.len() + path.map(|image| image.source.len()).sum::<usize>();
        budget.spend::<[Tileset; 4]>(1, text)?;
        let firstgid = self.last_id + 1;
        let last = u32::try_from(ids).ok().and_then(|ids| self.last_id.checked_add(ids));
        self.last_id = last.filter(|&last| last <= ID_BITS).ok_or_else(|| {
            ReadError::new(format!("its tiles and IntGrid values need more than {ID_BITS} ids"))
        })?;
        self.all.push(Tileset { firstgid, ..set });
        Ok(self.all.len() - 1)
    }

    /// Adds one without an image, whose ids are an IntGrid's values. Gives its first id in the document.
    pub fn add_values(
        &mut self,
        def: &LayerDef,
        used: BTreeSet<u32>,
        side: u32,
        budget: &mut Budget,
    ) -> Result<u32, ReadError> {
        budget.spend::<Tile>((used.len() + def.int_grid_values_groups.len()) as u64, 0)?;
        let groups = def.int_grid_values_groups.iter();
        let groups =
            BTreeMap::from_iter(groups.filter_map(|it| Some((it.uid, it.identifier.as_ref()?))));
        let mut tiles = BTreeMap::from_iter(used.into_iter().map(|id| (id, Tile::default())));
        for (value, place) in def.int_grid_values.iter().zip(1..) {
            let kind = value.identifier.clone().unwrap_or_default();
            let group = value.group_uid.and_then(|uid| groups.get(&uid));
            budget.spend::<Tile>(1, kind.len() + group.map_or(0, |it| it.len()))?;
            let properties =
                group.map(|name| (*name, Value::Bool(true).into())).into_iter().collect();
            tiles
                .insert(value.value.unwrap_or(place), Tile { kind, properties, ..Tile::default() });
        }
        let ids = tiles.last_key_value().map_or(1, |(&last, _)| u64::from(last) + 1);
        let set = Tileset {
            name: def.identifier.clone(),
            class: VALUES.into(),
            tilewidth: side,
            tileheight: side,
            tilecount: tiles.len() as u32,
            tiles,
            ..Tileset::default()
        };
        let index = self.add(set, ids, budget)?;
        Ok(self.all[index].firstgid)
    }

    /// Adds one whose only tile is a part of an image.
    pub fn add_part(
        &mut self,
        name: &str,
        tile: Tile,
        part: Part,
        budget: &mut Budget,
    ) -> Result<usize, ReadError> {
        let Part { x, y, width, height } = part;
        let set = Tileset {
            name: format!("{name} {x},{y} {width}x{height}"),
            tilewidth: width,
            tileheight: height,
            tilecount: 1,
            tiles: [(0, Tile { part: Some(part), ..tile })].into(),
            ..Tileset::default()
        };
        self.add(set, 1, budget)
    }

    /// As much of a part of a tileset as is inside its image, if any is.
    pub fn picture(
        &mut self,
        def: &TilesetDef,
        wanted: Rectangle,
        shared: &Shared,
        budget: &mut Budget,
    ) -> Result<Option<Picture>, ReadError> {
        let [x, y, width, height] = wanted;
        let inside = |start: i64, length: i64, limit: u32| {
            let length = u32::try_from(length.min(i64::from(limit) - start)).ok();
            u32::try_from(start).ok().zip(length.filter(|&length| length > 0))
        };
        let Some(((x, width), (y, height))) =
            inside(x, width, def.px_wid).zip(inside(y, height, def.px_hei))
        else {
            return Ok(None);
        };
        let (cuts, size) = (Cuts::of(def), [width, height]);
        let cell = cuts.cell(wanted);
        let id = cell.filter(|_| size == [def.tile_grid_size; 2]).and_then(|cell| cuts.id(cell));
        let key = (def.uid, id.is_none().then_some(wanted));
        let index = match self.indices.get(&key) {
            Some(&index) => index,
            None if id.is_some() => self.add_sheet(def, &cuts, shared, budget)?,
            None => {
                let is_cut_short = wanted[2..] == [i64::from(def.tile_grid_size); 2];
                let properties = match cell.filter(|_| is_cut_short) {
                    Some(cell) => described(def, &cuts, budget)?.remove(&cell).unwrap_or_default(),
                    None => Properties::default(),
                };
                let tile = Tile { image: image(def), properties, ..Tile::default() };
                self.add_part(&def.identifier, tile, Part { x, y, width, height }, budget)?
            }
        };
        self.indices.insert(key, index);
        Ok(Some(Picture { gid: self.all[index].firstgid + id.unwrap_or(0), size }))
    }

    fn add_sheet(
        &mut self,
        def: &TilesetDef,
        cuts: &Cuts,
        shared: &Shared,
        budget: &mut Budget,
    ) -> Result<usize, ReadError> {
        let tiles = described(def, cuts, budget)?.into_iter().filter_map(|(cell, properties)| {
            Some((cuts.id(cell)?, Tile { properties, ..Tile::default() }))
        });
        budget.spend::<u8>(shared.layers.len() as u64, 0)?;
        let is_namesake = |it: &LayerDef| {
            it.kind == INT_GRID && it.identifier.eq_ignore_ascii_case(&def.identifier)
        };
        let count = cuts.whole[0] * cuts.whole[1];
        let set = Tileset {
            name: match shared.layers.values().any(is_namesake) {
                true => art_name(&def.identifier),
                false => def.identifier.clone(),
            },
            tilewidth: def.tile_grid_size,
            tileheight: def.tile_grid_size,
            margin: def.padding,
            spacing: def.spacing,
            tilecount: count as u32,
            columns: cuts.whole[0] as u32,
            image: image(def),
            tiles: tiles.collect(),
            ..Tileset::default()
        };
        self.add(set, count, budget)
    }

    /// The name of a tile's tileset, and its properties.
    pub fn describe(&self, gid: u32) -> Option<(&str, Option<&Properties>)> {
        let set = self.all[..self.all.partition_point(|set| set.firstgid <= gid)].last()?;
        Some((&set.name, set.tiles.get(&(gid - set.firstgid)).map(|tile| &tile.properties)))
    }
}

fn image(def: &TilesetDef) -> Option<Image> {
    let source = def.rel_path.as_ref()?.replace('\\', "/");
    Some(Image { source, width: def.px_wid, height: def.px_hei, trans: None })
}

/// The tags and the custom data of each tile that has any, by its column and row.
fn described(
    def: &TilesetDef,
    cuts: &Cuts,
    budget: &mut Budget,
) -> Result<BTreeMap<[u64; 2], Properties>, ReadError> {
    let mut all = BTreeMap::<_, Vec<(&str, Property)>>::new();
    for tag in &def.enum_tags {
        budget.spend::<Tile>(tag.tile_ids.len().max(1) as u64, tag.enum_value_id.len())?;
        for &id in &tag.tile_ids {
            let property = (tag.enum_value_id.as_str(), Value::Bool(true).into());
            all.entry(cuts.own_cell(id)).or_default().push(property);
        }
    }
    for custom in &def.custom_data {
        budget.spend::<Tile>(1, custom.data.len())?;
        let property = (CUSTOM_DATA, Value::Text(custom.data.clone()).into());
        all.entry(cuts.own_cell(custom.tile_id)).or_default().push(property);
    }
    Ok(all.into_iter().map(|(cell, properties)| (cell, properties.into_iter().collect())).collect())
}
