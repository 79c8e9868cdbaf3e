//! Where a terrain is on each tile of its set.

use std::collections::BTreeMap;

use crate::tiled::document::{TerrainKind, TerrainSet, TerrainTile};

/// Of a tile's marks as bits, which go clockwise from above.
pub(super) const SIDES: u8 = 0b0101_0101;
pub(super) const CORNERS: u8 = !SIDES;

/// Its marks, without those that the type of its set leaves no room for.
pub(super) fn marks(set: &TerrainSet, tile: &TerrainTile) -> [u8; 8] {
    let counted = match set.kind {
        TerrainKind::Corner => CORNERS,
        TerrainKind::Edge => SIDES,
        TerrainKind::Mixed => u8::MAX,
    };
    std::array::from_fn(|index| tile.wangid[index] * (counted >> index & 1))
}

pub(super) fn bits_of(terrain: u8, marks: [u8; 8]) -> u8 {
    marks.iter().rev().fold(0, |bits, &mark| bits << 1 | u8::from(mark == terrain))
}

/// For each terrain's number, whether some tile has it run out through a side with neither corner
/// there, as a fence does. If none has, its corners say all, whatever the type of the set.
pub(super) fn are_thin(set: &TerrainSet) -> [bool; 256] {
    let mut are_thin = [false; 256];
    for marks in set.wangtiles.iter().map(|tile| marks(set, tile)) {
        for side in [0, 2, 4, 6] {
            let terrain = marks[side];
            are_thin[usize::from(terrain)] |=
                marks[side + 1] != terrain && marks[(side + 7) % 8] != terrain;
        }
    }
    are_thin
}

/// For each tile, the numbers of the terrains that are half of it or more.
pub(super) fn main_terrains(set: &TerrainSet) -> BTreeMap<u32, Vec<u8>> {
    let are_thin = are_thin(set);
    let main = |tile: &TerrainTile| {
        let marks = marks(set, tile);
        let is_main = |&terrain: &u8| match are_thin[usize::from(terrain)] {
            // A fence is in the middle of its tile, however few sides it reaches.
            true => 2 * bits_of(terrain, marks).count_ones() >= bits_of(0, marks).count_zeros(),
            false => (bits_of(terrain, marks) & CORNERS).count_ones() >= 2,
        };
        let mut main = Vec::from_iter(marks.into_iter().filter(|&it| it > 0).filter(is_main));
        main.sort_unstable();
        main.dedup();
        (tile.tileid, main)
    };
    set.wangtiles.iter().map(main).collect()
}
