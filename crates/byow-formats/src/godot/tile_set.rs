//! All of a map's tilesets as the sources of one `TileSet`.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    io::{self, Write},
};

use byow::Point;

use super::{
    textures::{Textures, material},
    variant::{dictionary, quoted, rectangle},
};
use crate::{
    error::{WriteError, excerpt},
    map::place_below,
    output::Capped,
    tiled::{
        COLLIDES,
        document::{
            Document, FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, ID_BITS, Image, Layer, Part, Tileset,
            Value, Xy, tile_of,
        },
    },
};

/// A cell names its source, and its tile's column and row, in 16 bits each.
const MOST_NUMBER: u32 = i16::MAX as u32;
const FLIPS: [(u32, &str); 3] =
    [(FLIP_ACROSS, "flip_h"), (FLIP_DOWN, "flip_v"), (FLIP_DIAGONAL, "transpose")];

pub(super) struct TileSet<'a> {
    document: &'a Document,
    sources: Vec<Source<'a>>,
    /// For each id in a layer, with its flips: its source, its column, its row and its alternative.
    cells: BTreeMap<u32, [u16; 4]>,
}

/// A tileset's whole image, or one tile. That is a tile of a collection, or one that is animated, since
/// Godot's frames cannot be tiles as well.
struct Source<'a> {
    set: &'a Tileset,
    image: &'a Image,
    /// Of its first tile.
    part: Part,
    only: Option<u32>,
}

/// Each way of flipping a tile is an alternative, since each may need an origin of its own.
fn alternative(gid: u32) -> u32 {
    gid >> FLIP_DIAGONAL.trailing_zeros()
}

/// The columns of an animation and the gaps between its frames, if they are evenly spaced in reading order.
fn frame_grid(set: &Tileset, id: u32) -> Option<(u32, [u32; 2])> {
    let frames = &set.tiles.get(&id).filter(|_| set.image.is_some())?.animation;
    let parts: Vec<Part> = frames.iter().map(|it| set.part_of(it.tileid)).collect::<Option<_>>()?;
    let first = *parts.first()?;
    let columns = parts.iter().take_while(|part| part.y == first.y).count();
    let across =
        parts[..columns].get(1).map_or(Some(first.width), |it| it.x.checked_sub(first.x))?;
    let down = parts.get(columns).map_or(Some(first.height), |it| it.y.checked_sub(first.y))?;
    let is_in_place = |(index, part): (usize, &Part)| {
        let along =
            |first: u32, step: u32, index: usize| u64::from(first) + u64::from(step) * index as u64;
        u64::from(part.x) == along(first.x, across, index % columns)
            && u64::from(part.y) == along(first.y, down, index / columns)
    };
    let gaps = [across.checked_sub(first.width)?, down.checked_sub(first.height)?];
    parts.iter().enumerate().all(is_in_place).then_some((columns as u32, gaps))
}

impl Source<'_> {
    fn place(&self, id: u32) -> Option<[u32; 2]> {
        if self.only.is_some() {
            return Some([0, 0]);
        }
        let (Part { x, y, width, height }, set) = (self.set.part_of(id)?, self.set);
        let index =
            |at: u32, side: u32| (at - set.margin).checked_div(side.saturating_add(set.spacing));
        Some([index(x, width)?, index(y, height)?]).filter(|it| it[0].max(it[1]) <= MOST_NUMBER)
    }
}

impl<'a> TileSet<'a> {
    pub fn of(document: &'a Document) -> Result<TileSet<'a>, WriteError> {
        let mut sources = Vec::new();
        for set in &document.tilesets {
            let source = |id, only| {
                Some(Source { set, image: set.image_of(id)?, part: set.part_of(id)?, only })
            };
            sources.extend(set.image.as_ref().and_then(|_| source(0, None)));
            let apart =
                set.tiles.iter().filter(|it| set.image.is_none() || !it.1.animation.is_empty());
            sources.extend(apart.filter_map(|(&id, _)| source(set.first_frame(id), Some(id))));
        }
        if sources.len() > MOST_NUMBER as usize {
            return Err(WriteError::Art(format!(
                "Godot takes at most {MOST_NUMBER} tilesets, animated tiles and tiles of collections"
            )));
        }
        let numbers =
            sources.iter().enumerate().map(|(number, it)| ((it.set.firstgid, it.only), number));
        let numbers = BTreeMap::from_iter(numbers);
        let cell_of = |gid| {
            let (set, id) = tile_of(&document.tilesets, gid)?;
            let number =
                *[Some(id), None].iter().find_map(|&only| numbers.get(&(set.firstgid, only)))?;
            let [column, row] = sources[number].place(id)?;
            Some([number as u32, column, row, alternative(gid)].map(|it| it as u16))
        };
        let mut cells = BTreeMap::new();
        for layer in document.layers.iter().flat_map(Layer::and_inner) {
            let unknown = |user: String, gid: u32| {
                let found = tile_of(&document.tilesets, gid);
                let (set, id) = found.map_or(("", gid & ID_BITS), |(set, id)| (&set.name, id));
                let (layer, set) = (excerpt(&layer.name), excerpt(set));
                WriteError::Art(format!(
                    "{user} of the layer `{layer}`: the tileset `{set}` has no tile {id}"
                ))
            };
            let width = document.width as usize;
            for (index, &gid) in layer.ids().iter().enumerate().filter(|it| it.1 & ID_BITS > 0) {
                let at =
                    || place_below(0, Point::new((index % width) as i32, (index / width) as i32));
                if let Entry::Vacant(entry) = cells.entry(gid) {
                    entry.insert(cell_of(gid).ok_or_else(|| unknown(at().to_string(), gid))?);
                }
            }
            for object in layer.objects() {
                if let Some(gid) =
                    object.gid.filter(|&gid| gid & ID_BITS > 0 && cell_of(gid).is_none())
                {
                    return Err(unknown(format!("object {}", object.id), gid));
                }
            }
        }
        Ok(TileSet { document, sources, cells })
    }

    /// What a layer's data says of a cell after its position. `None` if it is empty.
    pub fn cell(&self, gid: u32) -> Option<[u16; 4]> {
        self.cells.get(&gid).copied()
    }

    /// Whether some of these tiles are drawn outside their cells.
    pub fn any_overhang(&self, ids: &[u32]) -> bool {
        let cell = self.document.cell();
        let overhangs = |gid| {
            let source = self.cell(gid).map(|[number, ..]| &self.sources[usize::from(number)]);
            source.is_some_and(|it| it.part.size().x > cell.x || it.part.size().y > cell.y)
        };
        let large = BTreeSet::from_iter(self.cells.keys().copied().filter(|&gid| overhangs(gid)));
        !large.is_empty() && ids.iter().any(|gid| large.contains(gid))
    }

    pub fn write(&self, out: &mut Capped, textures: &Textures) -> io::Result<()> {
        let alternatives = BTreeSet::from_iter(self.cells.values().copied());
        for (number, source @ &Source { set, image, part, only }) in (0..).zip(&self.sources) {
            let grid = only.and_then(|id| frame_grid(set, id));
            let [across, down] = grid.map_or([set.spacing; 2], |(_, gaps)| gaps);
            writeln!(out, "\n[sub_resource type=\"TileSetAtlasSource\" id=\"atlas_{number}\"]")?;
            writeln!(out, "resource_name = {}", quoted(&set.name))?;
            writeln!(out, "texture = {}", textures.resource(image))?;
            writeln!(out, "margins = Vector2i({}, {})", part.x, part.y)?;
            writeln!(out, "separation = Vector2i({across}, {down})")?;
            writeln!(out, "texture_region_size = Vector2i({}, {})", part.width, part.height)?;
            if let Some((id, (columns, _))) = only.zip(grid) {
                writeln!(out, "0:0/animation_columns = {columns}")?;
                for (index, frame) in set.tiles[&id].animation.iter().enumerate() {
                    let seconds = f64::from(frame.duration.max(1)) / 1000.0;
                    writeln!(out, "0:0/animation_frame_{index}/duration = {seconds:?}")?;
                }
            }
            let ids = only.map_or(0..=set.id_limit().saturating_sub(1), |id| id..=id);
            for (id, [x, y]) in ids.map_while(|id| Some((id, source.place(id)?))) {
                let is_used =
                    |&it: &u16| it == 0 || alternatives.contains(&[number, x as u16, y as u16, it]);
                for alternative in (0..8).filter(is_used) {
                    let flips = u32::from(alternative) << FLIP_DIAGONAL.trailing_zeros();
                    writeln!(out, "{x}:{y}/{alternative} = {alternative}")?;
                    for line in self.tile_data(source, id, flips) {
                        writeln!(out, "{x}:{y}/{alternative}/{line}")?;
                    }
                }
            }
        }
        let Document { tilewidth, tileheight, .. } = self.document;
        writeln!(out, "\n[sub_resource type=\"TileSet\" id=\"tiles\"]")?;
        writeln!(out, "tile_size = Vector2i({tilewidth}, {tileheight})")?;
        writeln!(out, "physics_layer_0/collision_layer = 1")?;
        (0..self.sources.len()).try_for_each(|number| {
            writeln!(out, "sources/{number} = SubResource(\"atlas_{number}\")")
        })
    }

    fn tile_data(
        &self,
        &Source { set, image, part, .. }: &Source,
        id: u32,
        flips: u32,
    ) -> Vec<String> {
        let set_flips = FLIPS.into_iter().filter(|(flip, _)| flips & flip != 0);
        let mut lines = Vec::from_iter(set_flips.map(|(_, name)| format!("{name} = true")));
        // Godot puts the middle of a tile at that of its cell.
        let half = self.document.cell().times(0.5);
        let origin = half - set.pose_in_cell(flips, part.size(), self.document.cell()).middle;
        if origin != Xy::default() {
            lines.push(format!(
                "texture_origin = Vector2i({}, {})",
                origin.x as i32, origin.y as i32
            ));
        }
        lines.extend(material(image));
        let Some(tile) = set.tiles.get(&id) else { return lines };
        if tile.properties.get(COLLIDES).is_some_and(|it| it.value == Value::Bool(true)) {
            let whole = rectangle(half.times(-1.0), half);
            lines.push(format!("physics_layer_0/polygon_0/points = {whole}"));
        }
        if !tile.kind.is_empty() {
            lines.push(format!("metadata/kind = {}", quoted(&tile.kind)));
        }
        if !tile.properties.is_empty() {
            lines
                .push(format!("metadata/properties = {}", dictionary(&tile.properties, &|_| None)));
        }
        lines
    }
}
