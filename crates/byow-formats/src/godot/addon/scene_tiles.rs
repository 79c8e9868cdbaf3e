//! The tiles of a maker's own `TileSet`s, which go through painting as those of one Tiled tileset.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use byow::{Grid, Point};
use serde::Deserialize;

use crate::{
    godot::tile_set::{godot_flips, tiled_flips},
    tiled::document::{FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, ID_BITS, Tileset},
};

/// No tileset of Tiled's has it, since XML cannot hold a NUL.
const NAME: &str = "\0scenes";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(super) struct SceneTile {
    /// The add-on's number for its layer's name and `TileSet`.
    pub look: usize,
    /// Its source, its column, its row and its alternative.
    cell: [i32; 4],
    /// The flips that its alternative has of itself, or `None` if it cannot be flipped.
    flips: Option<u32>,
    collides: bool,
    terrain: Option<Terrain>,
}

/// Each of its bits is for one of a cell's [surroundings](Point::surroundings).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
struct Terrain {
    /// Of its set, and of itself in that.
    numbers: [i32; 2],
    /// Where it goes on.
    joins: u8,
    /// Those that its set goes by.
    heeds: u8,
    /// Its probability, in thousandths.
    weight: u32,
}

/// A tile here is its index, with Tiled's flips.
#[derive(Debug, Default)]
pub(super) struct SceneTiles {
    all: Vec<SceneTile>,
    indices: BTreeMap<SceneTile, u32>,
    /// The looks of the layers that are said to be floor. What collides there is no wall, but such as spikes.
    pub floors: BTreeSet<usize>,
    /// By look and terrain, how many tiles at an edge of it are as Godot's brush would have them, and how many not.
    drawn: BTreeMap<(usize, [i32; 2]), [usize; 2]>,
    /// Those that are not, each with where its terrain goes on.
    exceptions: BTreeSet<(SceneTile, u8)>,
}

pub(super) fn tileset() -> Tileset {
    Tileset { name: NAME.into(), ..Tileset::default() }
}

pub(super) fn is_ours(set: &Tileset) -> bool {
    set.name == NAME
}

impl SceneTile {
    fn own_flips(&self) -> u32 {
        tiled_flips(self.flips.unwrap_or(0))
    }
}

impl SceneTiles {
    pub fn index_of(&mut self, tile: SceneTile) -> u32 {
        *self.indices.entry(tile).or_insert_with(|| {
            self.all.push(tile);
            self.all.len() as u32 - 1
        })
    }

    pub fn get(&self, id: u32) -> &SceneTile {
        &self.all[(id & ID_BITS) as usize]
    }

    pub fn blocks(&self, id: u32) -> bool {
        self.get(id).collides && !self.floors.contains(&self.get(id).look)
    }

    /// A tile as it is seen in a cell whose alternative has these flips.
    pub fn flipped(&self, index: u32, flips: u32) -> u32 {
        index | (tiled_flips(flips) ^ self.get(index).own_flips())
    }

    /// Its source, its column, its row, and its alternative with its flips.
    pub fn cell(&self, id: u32) -> [i32; 4] {
        let SceneTile { cell: [source, column, row, alternative], flips, .. } = *self.get(id);
        let flips = flips.map_or(0, |own| godot_flips(id) ^ own);
        [source, column, row, alternative | flips as i32]
    }

    /// Where a cell's terrain goes on, as its tile lies.
    fn joins(&self, layer: &Grid<Option<u32>>, at: Point) -> Option<(&SceneTile, Terrain, u8)> {
        let id = layer.get(at)??;
        let (tile, terrain) = (self.get(id), self.get(id).terrain?);
        let flips = id ^ tile.own_flips();
        let is_same = |x: i32, y: i32| {
            let (x, y) = if flips & FLIP_DIAGONAL == 0 { (x, y) } else { (y, x) };
            let sign = |flip: u32| if flips & flip == 0 { 1 } else { -1 };
            let other = layer.get(at.plus(Point::new(x * sign(FLIP_ACROSS), y * sign(FLIP_DOWN))));
            let other = other.flatten().and_then(|it| self.get(it).terrain);
            other.is_some_and(|it| it.numbers == terrain.numbers)
        };
        let steps = Point::default().surroundings().into_iter().enumerate();
        let joined =
            steps.filter(|&(_, Point { x, y })| is_same(x, 0) && is_same(0, y) && is_same(x, y));
        Some((tile, terrain, joined.map(|(bit, _)| 1 << bit).sum::<u8>() & terrain.heeds))
    }

    /// Notes whether a room's layer keeps to its terrains.
    pub fn learn_from(&mut self, layer: &Grid<Option<u32>>) {
        for at in layer.size().points() {
            if let Some((&tile, terrain, joins)) =
                self.joins(layer, at).filter(|it| it.2 != it.1.heeds)
            {
                let counts = self.drawn.entry((tile.look, terrain.numbers)).or_default();
                counts[usize::from(joins != terrain.joins)] += 1;
                self.exceptions.extend((joins != terrain.joins).then_some((tile, joins)));
            }
        }
    }

    fn is_brushed([kept, broken]: [usize; 2]) -> bool {
        kept > 2 * broken
    }

    pub fn has_terrains(&self) -> bool {
        self.drawn.values().copied().any(SceneTiles::is_brushed)
    }

    /// Gives each cell of a terrain the tile that joins its neighbours best, unless a room has it as it is.
    pub fn match_terrains(&self, layer: &mut Grid<Option<u32>>) {
        let mut known = BTreeMap::new();
        for at in layer.size().points() {
            let Some((tile, own, joins)) = self.joins(layer, at) else { continue };
            let counts = self.drawn.get(&(tile.look, own.numbers)).copied();
            if !counts.is_some_and(SceneTiles::is_brushed)
                || self.exceptions.contains(&(*tile, joins))
            {
                continue;
            }
            let misses = |it: Terrain| (it.joins ^ joins).count_ones();
            let best =
                *known.entry((tile.look, tile.collides, own.numbers, joins)).or_insert_with(|| {
                    // A wall must not come to look like floor, though both are of one terrain.
                    let fellows = self
                        .indices
                        .iter()
                        .filter(|it| (it.0.look, it.0.collides) == (tile.look, tile.collides));
                    let fellows = fellows.filter_map(|(it, &index)| Some((it.terrain?, index)));
                    fellows
                        .filter(|it| it.0.numbers == own.numbers)
                        .min_by_key(|it| (misses(it.0), Reverse(it.0.weight)))
                });
            if let Some((_, index)) = best.filter(|it| misses(it.0) < misses(own)) {
                let flips = layer[at].map(|id| (id & !ID_BITS) ^ tile.own_flips());
                layer[at] = flips.map(|flips| index | (flips ^ self.get(index).own_flips()));
            }
        }
    }
}
