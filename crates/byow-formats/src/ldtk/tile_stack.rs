//! Sorts the tiles of one of LDtk's layers into Tiled's, which have one tile to a cell, one offset and one
//! opacity. Tiles that overlap keep their order.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    budget::Budget,
    level::{Grid, object_layer, tile_object},
};
use crate::{
    error::ReadError,
    tiled::document::{Layer, Object},
};

/// Rules that scatter tiles give them more offsets than this, and a layer for each would be too many.
const MOST_OFFSETS: usize = 4;

/// A tile as it is drawn.
pub(super) struct Drawn {
    /// With its flips.
    pub gid: u32,
    /// Of its top left, in pixels.
    pub at: [i32; 2],
    pub size: [u32; 2],
    pub percent_opaque: u8,
}

/// What the tiles of one of Tiled's layers have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Style {
    /// From their cells. With none they are objects.
    offset: Option<[i64; 2]>,
    percent_opaque: u8,
}

const PLAIN: Style = Style { offset: Some([0, 0]), percent_opaque: 100 };

struct Sheet {
    style: Style,
    ids: Vec<u32>,
    objects: Vec<Object>,
}

impl Drawn {
    /// The index of the nearest cell and its offset from that, if it is of a cell's size.
    fn cell(&self, grid: Grid) -> Option<(usize, [i64; 2])> {
        let (side, at) = (i64::from(grid.side), self.at.map(i64::from));
        let [x, y] = at.map(|at| (at + (side - 1) / 2).div_euclid(side));
        let index = grid.index(x, y).filter(|_| self.size == [grid.side; 2])?;
        Some((index, [at[0] - x * side, at[1] - y * side]))
    }

    /// The indices of the cells that it touches.
    fn touched(&self, grid: Grid) -> impl Iterator<Item = usize> + Clone {
        let span = |axis: usize, limit: u32| {
            let (start, side) = (i64::from(self.at[axis]), i64::from(grid.side));
            let last = (start + i64::from(self.size[axis]) - 1).div_euclid(side);
            start.div_euclid(side).max(0)..(last + 1).min(limit.into())
        };
        let (columns, rows) = (span(0, grid.width), span(1, grid.height));
        rows.flat_map(move |y| columns.clone().filter_map(move |x| grid.index(x, y)))
    }
}

/// From the bottom up. The first has the name, and is a plain layer even if that leaves it empty. The name
/// of any other tells its place, offset and opacity, so that layers of one name are alike in every level.
pub(super) fn layers(
    name: &str,
    tiles: &[Drawn],
    grid: Grid,
    budget: &mut Budget,
) -> Result<Vec<Layer>, ReadError> {
    let offsets = BTreeSet::from_iter(tiles.iter().filter_map(|it| it.cell(grid)).map(|it| it.1));
    let is_scattered = offsets.len() > MOST_OFFSETS;
    let mut sheets = vec![Sheet::new(PLAIN, name, grid, budget)?];
    let mut by_style = BTreeMap::from([(PLAIN, vec![0])]);
    // For each cell, the number from 1 of the highest sheet that has a tile on it.
    let mut tops = vec![0_u32; grid.cells()];
    for tile in tiles {
        let touched = tile.touched(grid);
        let Some(top) = touched.clone().map(|cell| tops[cell] as usize).max() else { continue };
        budget.spend::<u32>(touched.clone().count() as u64, 0)?;
        let cell = tile.cell(grid).filter(|it| !is_scattered || it.1 == [0, 0]);
        let style = Style { offset: cell.map(|it| it.1), percent_opaque: tile.percent_opaque };
        // Objects are drawn in their order, so they may overlap in one layer.
        let lowest = if cell.is_some() { top } else { top.saturating_sub(1) };
        let alike = by_style.entry(style).or_default();
        let place = alike.partition_point(|&index| index < lowest);
        if place == alike.len() {
            alike.push(sheets.len());
            sheets.push(Sheet::new(style, name, grid, budget)?);
        }
        let index = alike[place];
        touched.for_each(|cell| tops[cell] = index as u32 + 1);
        match cell {
            Some((cell, _)) => sheets[index].ids[cell] = tile.gid,
            None => {
                budget.spend::<Object>(1, 0)?;
                let object =
                    tile_object(tile.gid, tile.at.map(f64::from), tile.size.map(f64::from));
                sheets[index].objects.push(object);
            }
        }
    }
    Ok(sheets.into_iter().zip(1..).map(|(it, number)| it.into_layer(name, number, grid)).collect())
}

impl Sheet {
    fn new(style: Style, name: &str, grid: Grid, budget: &mut Budget) -> Result<Sheet, ReadError> {
        let cells = style.offset.map_or(0, |_| grid.cells());
        budget.spend::<Layer>(1, name.len() + cells * size_of::<u32>())?;
        Ok(Sheet { style, ids: vec![0; cells], objects: Vec::new() })
    }

    fn into_layer(self, name: &str, number: usize, grid: Grid) -> Layer {
        let Style { offset, percent_opaque } = self.style;
        let notes = [
            (number > 1).then(|| number.to_string()),
            offset.is_none().then(|| "loose".into()),
            offset.filter(|&it| it != [0, 0]).map(|[x, y]| format!("{x:+}{y:+}")),
            (percent_opaque < 100).then(|| format!("{percent_opaque}%")),
        ];
        let name = Vec::from_iter([name.into()].into_iter().chain(notes.into_iter().flatten()));
        let name = name.join(" ");
        let layer = match offset {
            Some(_) => grid.tile_layer(&name, self.ids),
            None => object_layer(&name, self.objects),
        };
        let [offsetx, offsety] = offset.unwrap_or_default().map(|it| it as f64);
        Layer { offsetx, offsety, opacity: f64::from(percent_opaque) / 100.0, ..layer }
    }
}
