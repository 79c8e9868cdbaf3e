//! All of a map's tilesets as the sources of one `TileSet`.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use byow::Point;

use super::{
    textures::{Textures, material},
    variant::{Fields, Resource, Variant, dictionary, fields, rectangle},
};
use crate::{
    error::{WriteError, excerpt},
    map::place_below,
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
/// Each of Tiled's flips, with Godot's name for it and its bit in a cell's alternative.
const FLIPS: [(u32, &str, u32); 3] = [
    (FLIP_ACROSS, "flip_h", 1 << 12),
    (FLIP_DOWN, "flip_v", 1 << 13),
    (FLIP_DIAGONAL, "transpose", 1 << 14),
];
/// The id of its resource.
pub(super) const TILES: &str = "tiles";

pub(super) struct TileSet<'a> {
    document: &'a Document,
    sources: Vec<Source<'a>>,
    /// That of each source, by its tileset's first id and its only tile.
    numbers: BTreeMap<(u32, Option<u32>), usize>,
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

/// The bits of a cell's alternative that flip it as an id says.
pub(super) fn godot_flips(gid: u32) -> u32 {
    FLIPS.iter().filter(|it| gid & it.0 != 0).map(|it| it.2).sum()
}

#[cfg(feature = "unstable-godot")]
pub(super) fn tiled_flips(alternative: u32) -> u32 {
    FLIPS.iter().filter(|it| alternative & it.2 != 0).map(|it| it.0).sum()
}

fn flips_of(alternative: u32) -> u32 {
    alternative << FLIP_DIAGONAL.trailing_zeros()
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
    /// Godot puts the middle of a tile at that of its cell.
    fn origin(&self, flips: u32, cell: Xy) -> Xy {
        cell.times(0.5) - self.set.pose_in_cell(flips, self.part.size(), cell).middle
    }

    /// Whether each way of flipping a tile is an alternative, as it is where those need origins of their own.
    fn has_alternatives(&self, cell: Xy) -> bool {
        [0, FLIP_DIAGONAL].into_iter().any(|flips| self.origin(flips, cell) != Xy::default())
    }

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
    /// It fails if the document shows a tile that no tileset has, other than those that `is_apart`.
    pub fn of(
        document: &'a Document,
        is_apart: impl Fn(u32) -> bool,
    ) -> Result<TileSet<'a>, WriteError> {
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
        let all = TileSet { document, sources, numbers, cells: BTreeMap::new() };
        let is_shown = |gid: u32| gid & ID_BITS > 0 && !is_apart(gid);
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
            for (index, &gid) in layer.ids().iter().enumerate().filter(|it| is_shown(*it.1)) {
                let at =
                    || place_below(0, Point::new((index % width) as i32, (index / width) as i32));
                if let Entry::Vacant(entry) = cells.entry(gid) {
                    entry.insert(all.find(gid).ok_or_else(|| unknown(at().to_string(), gid))?);
                }
            }
            for object in layer.objects() {
                if let Some(gid) =
                    object.gid.filter(|&gid| is_shown(gid) && all.find(gid).is_none())
                {
                    return Err(unknown(format!("object {}", object.id), gid));
                }
            }
        }
        Ok(TileSet { cells, ..all })
    }

    fn find(&self, gid: u32) -> Option<[u16; 4]> {
        let (set, id) = tile_of(&self.document.tilesets, gid)?;
        let number = |&only: &Option<u32>| self.numbers.get(&(set.firstgid, only));
        let number = *[Some(id), None].iter().find_map(number)?;
        let [column, row] = self.sources[number].place(id)?;
        let alternative = match self.sources[number].has_alternatives(self.document.cell()) {
            true => gid >> FLIP_DIAGONAL.trailing_zeros(),
            false => godot_flips(gid),
        };
        Some([number as u32, column, row, alternative].map(|it| it as u16))
    }

    /// What a layer's data says of a cell after its position. `None` if it is empty.
    pub fn cell(&self, gid: u32) -> Option<[u16; 4]> {
        self.cells.get(&gid).copied().or_else(|| self.find(gid))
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

    /// Its sources, and then itself. They are the same for each level of a plan.
    pub fn resources(&self, textures: &Textures) -> impl Iterator<Item = Resource> {
        let id = |number| format!("atlas_{number}");
        let sources = self.sources.iter().enumerate().map(move |(number, source)| Resource {
            class: "TileSetAtlasSource",
            id: id(number),
            fields: self.atlas(source, textures),
        });
        let size = [self.document.tilewidth, self.document.tileheight].map(|it| it as i32);
        let mut fields =
            fields!["tile_size" => Variant::Vector2i(size), "physics_layer_0/collision_layer" => 1];
        fields.extend(
            (0..self.sources.len())
                .map(|it| (format!("sources/{it}").into(), Variant::SubResource(id(it)))),
        );
        sources.chain([Resource { class: "TileSet", id: TILES.into(), fields }])
    }

    fn atlas(&self, source: &Source, textures: &Textures) -> Fields {
        let &Source { set, image, part, only } = source;
        let grid = only.and_then(|id| frame_grid(set, id));
        let pair = |it: [u32; 2]| Variant::Vector2i(it.map(|it| it as i32));
        let mut all = fields![
            "resource_name" => set.name.as_str(),
            "texture" => textures.resource(image),
            "margins" => pair([part.x, part.y]),
            "separation" => pair(grid.map_or([set.spacing; 2], |(_, gaps)| gaps)),
            "texture_region_size" => pair([part.width, part.height]),
        ];
        if let Some((id, (columns, _))) = only.zip(grid) {
            all.extend(fields!["0:0/animation_columns" => columns]);
            for (index, frame) in set.tiles[&id].animation.iter().enumerate() {
                let seconds = f64::from(frame.duration.max(1)) / 1000.0;
                all.extend(fields![format!("0:0/animation_frame_{index}/duration") => seconds]);
            }
        }
        let ids = only.map_or(0..=set.id_limit().saturating_sub(1), |id| id..=id);
        let alternatives = if source.has_alternatives(self.document.cell()) { 8 } else { 1 };
        for (id, [x, y]) in ids.map_while(|id| Some((id, source.place(id)?))) {
            for alternative in 0..alternatives {
                let tile = format!("{x}:{y}/{alternative}");
                let data = self.tile_data(source, id, flips_of(alternative)).into_iter();
                all.extend(fields![tile.clone() => alternative]);
                all.extend(data.map(|(name, it)| (format!("{tile}/{name}").into(), it)));
            }
        }
        all
    }

    fn tile_data(&self, source: &Source, id: u32, flips: u32) -> Fields {
        let set_flips = FLIPS.into_iter().filter(|it| flips & it.0 != 0);
        let mut all = Fields::from_iter(set_flips.map(|it| (it.1.into(), true.into())));
        let origin = source.origin(flips, self.document.cell());
        if origin != Xy::default() {
            all.extend(fields!["texture_origin" => Point::new(origin.x as i32, origin.y as i32)]);
        }
        all.extend(material(source.image));
        let Some(tile) = source.set.tiles.get(&id) else { return all };
        if tile.properties.get(COLLIDES).is_some_and(|it| it.value == Value::Bool(true)) {
            let half = self.document.cell().times(0.5);
            let whole = rectangle(half.times(-1.0), half);
            all.extend(fields!["physics_layer_0/polygon_0/points" => whole]);
        }
        if !tile.kind.is_empty() {
            all.extend(fields!["metadata/kind" => tile.kind.as_str()]);
        }
        if !tile.properties.is_empty() {
            all.extend(fields!["metadata/properties" => dictionary(&tile.properties, &|_| None)]);
        }
        all
    }
}
