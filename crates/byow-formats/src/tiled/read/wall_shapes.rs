//! Which tiles of a terrain draw each shape of wall.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    property_lookup::folded,
    terrain::{CORNERS, SIDES, are_thin, bits_of, marks},
};
use crate::{
    error::{ReadError, excerpt},
    tiled::{
        document::{FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, TerrainSet, Tileset, Transformations},
        skin::Choice,
    },
    tileset::wall::Shape,
};

/// A terrain, by its number in a set.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a>(&'a TerrainSet, u8);

/// What a terrain makes of a tileset.
pub(super) struct WallShapes {
    pub is_of_corners: bool,
    /// For each way that a wall's neighbours can be walls.
    pub walls: Vec<Choice>,
    pub floors: Choice,
    pub in_walls: BTreeSet<u32>,
    /// How many shapes get the nearest in place of their own.
    pub lacking: usize,
}

impl<'a> Terrain<'a> {
    /// Those that may be meant as the walls, the likeliest first. `wanted` is the name of a terrain, of a
    /// set, or of both with a colon between.
    pub fn candidates(
        set: &'a Tileset,
        wanted: Option<&str>,
    ) -> Result<Vec<Terrain<'a>>, ReadError> {
        let of_set = |it: &'a TerrainSet| {
            (1..=u8::MAX).take(it.colors.len()).map(move |number| Terrain(it, number))
        };
        let all = Vec::from_iter(set.wangsets.iter().flat_map(of_set));
        let those = |among: &[Terrain<'a>], fits: &dyn Fn(Terrain) -> bool| {
            Vec::from_iter(among.iter().copied().filter(|&it| fits(it)))
        };
        let among = match wanted.map(folded) {
            None => all.clone(),
            Some(wanted) => {
                let parts = Vec::from_iter(wanted.split(':').map(str::trim)).join(":");
                let named = those(&all, &|it| {
                    folded(it.name()) == wanted || folded(&it.full_name()) == parts
                });
                if !named.is_empty() {
                    return Ok(named);
                }
                those(&all, &|it| folded(&it.0.name) == wanted)
            }
        };
        let walls = if among.len() == 1 {
            among.clone()
        } else {
            those(&among, &|it| folded(it.name()).contains("wall"))
        };
        match wanted {
            _ if !walls.is_empty() => Ok(walls),
            _ if all.is_empty() => Err(ReadError::new(
                "it has no terrain set; in Tiled, add one and mark the walls' edges or corners",
            )),
            Some(wanted) if among.is_empty() => Err(ReadError::new(format!(
                "no terrain is `{}`: it has {}",
                excerpt(wanted),
                listing(set)
            ))),
            _ => Err(ReadError::new(format!(
                "it has {}; say which terrain is the walls",
                listing(set)
            ))
            .advising(", with --walls")),
        }
    }

    pub fn name(self) -> &'a str {
        self.0.colors[usize::from(self.1) - 1].name.trim()
    }

    fn full_name(self) -> String {
        format!("{}:{}", self.0.name.trim(), self.name())
    }

    /// The tiles that have no third terrain, each with the sides and corners where it is wall.
    fn tiles(self) -> impl Iterator<Item = (u32, u8)> {
        let Terrain(set, wall) = self;
        let marked = || set.wangtiles.iter().map(|tile| (tile.tileid, marks(set, tile)));
        let mut beside = BTreeMap::<u8, usize>::new();
        let others = marked().map(|it| it.1).filter(|marks| marks.contains(&wall)).flatten();
        others
            .filter(|&it| it != wall && it != 0)
            .for_each(|it| *beside.entry(it).or_default() += 1);
        let floor = beside.into_iter().max_by_key(|it| it.1).map_or(0, |it| it.0);
        marked()
            .filter(move |(_, marks)| {
                *marks != [0; 8] && marks.iter().all(|it| [0, wall, floor].contains(it))
            })
            .map(move |(id, marks)| (id, bits_of(wall, marks)))
    }

    pub fn shapes(self, set: &Tileset) -> Result<WallShapes, &'static str> {
        // Art with no thin wall can draw one only between the cells.
        let is_of_corners = !are_thin(self.0)[usize::from(self.1)];
        let counted = if is_of_corners { CORNERS } else { u8::MAX };
        let tiles = self.tiles().filter(|&(id, _)| id < set.tilecount);
        let tiles = Vec::from_iter(tiles.map(|(id, joins)| (id, joins & counted)));
        let of_type = |kind| {
            let is_it = move |it: &(&u32, &crate::tiled::document::Tile)| {
                it.1.kind.trim().eq_ignore_ascii_case(kind)
            };
            set.tiles.range(..set.tilecount).filter(is_it).map(|(&id, _)| id)
        };
        let mut joined = Vec::from_iter(tiles.iter().copied().filter(|&(_, joins)| joins != 0));
        let mut in_walls = BTreeSet::from_iter(joined.iter().map(|&(id, _)| id));
        // Tiled cannot mark a wall that joins nothing, so that one is known by its type.
        let pillars = of_type("wall").filter(|id| !is_of_corners && !in_walls.contains(id));
        joined.extend(pillars.take(16).map(|id| (id, 0)));
        in_walls.extend(joined.iter().map(|&(id, _)| id));
        // A tile means one thing, or the map would not read back. The terrain counts before a type.
        let mut floors = Vec::from_iter(of_type("floor").filter(|id| !in_walls.contains(id)));
        if floors.is_empty() {
            floors.extend(tiles.iter().map(|&(id, _)| id).filter(|id| !in_walls.contains(id)));
        }
        if joined.is_empty() {
            return Err("no tile of the image has that terrain");
        } else if floors.is_empty() {
            return Err("it has no floor; give a tile the type `floor`");
        }

        let shapes = with_flips(set, &joined);
        let is_of_sides = tiles.iter().all(|&(_, joins)| joins & CORNERS == 0);
        let wanted = |bits: u8| match (is_of_corners, is_of_sides) {
            (true, _) => bits & CORNERS,
            (_, true) => bits & SIDES,
            _ => Shape::new(bits).bits(),
        };
        let nearest = |bits: u8| {
            let unlike =
                |other: u8| ((other ^ bits) & SIDES).count_ones() * 8 + (other ^ bits).count_ones();
            shapes
                .iter()
                .min_by_key(|(other, _)| unlike(**other))
                .expect("there are some")
                .1
                .clone()
        };
        Ok(WallShapes {
            is_of_corners,
            walls: (0..=u8::MAX).map(wanted).map(nearest).collect(),
            floors: Choice(floors.into_iter().map(|id| (id, weight(set, id))).collect()),
            in_walls,
            lacking: (1..=u8::MAX)
                .filter(|bits| wanted(*bits) == *bits && !shapes.contains_key(bits))
                .count(),
        })
    }
}

/// Its terrains, each as it can be asked for.
pub(super) fn listing(set: &Tileset) -> String {
    let name = |group: &TerrainSet, name: &str| match set.wangsets.len() {
        1 => format!("`{}`", excerpt(name)),
        _ => format!("`{}:{}`", excerpt(&group.name), excerpt(name)),
    };
    let all = set
        .wangsets
        .iter()
        .flat_map(|group| group.colors.iter().map(move |it| name(group, &it.name)));
    Vec::from_iter(all.take(20)).join(", ")
}

fn weight(set: &Tileset, id: u32) -> u32 {
    (set.tiles.get(&id).and_then(|tile| tile.probability).unwrap_or(1.0) * 1e3).min(1e6) as u32
}

/// By shape, the tiles that have it: as they are, or flipped in a way that the tileset allows.
fn with_flips(set: &Tileset, tiles: &[(u32, u8)]) -> BTreeMap<u8, Choice> {
    const MOST_OF_A_SHAPE: usize = 1024;
    let Transformations { hflip, vflip, rotate, preferuntransformed } = set.transformations;
    // A tile that is not square does not fit its cell after a quarter turn.
    let is_square = set.tilewidth == set.tileheight;
    let is_allowed = |flips: &u32| match (flips & FLIP_DIAGONAL != 0, flips.count_ones() % 2 == 1) {
        (true, _) if !is_square => false,
        (_, is_mirrored) if rotate => !is_mirrored || hflip || vflip,
        (true, _) => false,
        _ => (flips & FLIP_ACROSS == 0 || hflip) && (flips & FLIP_DOWN == 0 || vflip),
    };
    let mut shapes = BTreeMap::<u8, Choice>::new();
    for flips in (0..8).map(|bits| bits * FLIP_DIAGONAL).filter(is_allowed) {
        let had = BTreeSet::from_iter(shapes.keys().copied());
        for &(id, joins) in tiles {
            let joins = flipped(joins, flips);
            let Choice(choice) = shapes.entry(joins).or_default();
            if !(preferuntransformed && had.contains(&joins)) && choice.len() < MOST_OF_A_SHAPE {
                choice.push((id | flips, weight(set, id)));
            }
        }
    }
    shapes
}

fn flipped(joins: u8, flips: u32) -> u8 {
    // Each flip takes the mark of an index to this number less that index.
    let mirrors = [(FLIP_DIAGONAL, 6), (FLIP_ACROSS, 0), (FLIP_DOWN, 4)];
    let mirrors = mirrors.into_iter().filter(|(flip, _)| flips & flip != 0);
    mirrors.fold(joins, |joins, (_, axis)| joins.reverse_bits().rotate_left(axis + 1))
}
