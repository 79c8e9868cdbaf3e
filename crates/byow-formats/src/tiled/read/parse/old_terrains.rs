//! Terrains as Tiled saved them before 1.5, made into those of today.

use crate::tiled::document::{Terrain, TerrainKind, TerrainSet, TerrainTile};

/// Each tile has the index of a terrain, or -1, for its top left, top right, bottom left and bottom right.
pub(super) fn of_corners(colors: Vec<Terrain>, tiles: &[(u32, [i32; 4])]) -> Option<TerrainSet> {
    let marked = |&(tileid, corners): &(u32, [i32; 4])| {
        let [left, right, under_left, under_right] =
            corners.map(|index| u8::try_from(index.saturating_add(1)).unwrap_or(0));
        TerrainTile { tileid, wangid: [0, right, 0, under_right, 0, under_left, 0, left] }
    };
    (!colors.is_empty()).then(|| TerrainSet {
        name: "Terrains".into(),
        kind: TerrainKind::Corner,
        tile: -1,
        colors,
        wangtiles: tiles.iter().map(marked).collect(),
        ..TerrainSet::default()
    })
}

/// Sides and corners each had terrains of their own, numbered from 1.
pub(super) fn unite(set: &mut TerrainSet, of_sides: Vec<Terrain>, of_corners: Vec<Terrain>) {
    set.kind = match (of_sides.is_empty(), of_corners.is_empty()) {
        (true, true) => return,
        (true, false) => TerrainKind::Corner,
        (false, true) => TerrainKind::Edge,
        (false, false) => TerrainKind::Mixed,
    };
    let before_corners = u8::try_from(of_sides.len()).unwrap_or(u8::MAX);
    for tile in &mut set.wangtiles {
        let corners = tile.wangid.iter_mut().skip(1).step_by(2).filter(|mark| **mark > 0);
        corners.for_each(|mark| *mark = mark.saturating_add(before_corners));
    }
    set.colors = [of_sides, of_corners].concat();
}

/// A tile's marks as one hexadecimal number, whose last digit is the top side.
pub(super) fn marks(hex: &str) -> Option<[u8; 8]> {
    let digits = u32::from_str_radix(hex.trim().trim_start_matches("0x"), 16).ok()?;
    Some(std::array::from_fn(|index| (digits >> (4 * index) & 0xf) as u8))
}

/// An old terrain has neither a colour nor a probability, and today's must.
pub(super) fn terrain(name: String, tile: i32) -> Terrain {
    Terrain { name, color: "#ff0000".into(), tile, probability: 1.0, ..Terrain::default() }
}
