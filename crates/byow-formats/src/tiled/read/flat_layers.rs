//! Where a map's layers and their tiles lie, and how large that makes its grid.

use std::{cell::Cell, rc::Rc};

use byow::{Point, Size, world::WorldError};

use super::{
    budget::Budget,
    footprint::PixelGrid,
    links::Links,
    property_lookup::{PropertyLookup, folded},
};
use crate::{
    error::{ReadError, excerpt},
    map::widened,
    tiled::{
        SCENERY,
        document::{Data, Document, ID_BITS, Layer, Xy},
    },
};

/// A layer, out of the groups that it is in.
#[derive(Clone)]
pub(super) struct FlatLayer<'a> {
    pub layer: &'a Layer,
    /// From the outermost.
    pub groups: Vec<&'a Layer>,
    /// Its own first, and then its groups'.
    pub labels: Vec<Rc<LayerLabels>>,
    pub offset: Xy,
    pub is_scenery: bool,
}

/// What a legend can name a layer or a group by, in lower case.
pub(super) struct LayerLabels {
    pub name: String,
    pub class: String,
    pub lookup: PropertyLookup,
}

/// Each layer and group, from the bottom up.
pub(super) fn flatten<'a>(
    layers: &'a [Layer],
    group: Option<&FlatLayer<'a>>,
    links: &mut Links,
) -> Result<Vec<FlatLayer<'a>>, ReadError> {
    let mut all = Vec::new();
    for layer in layers {
        let Links { project, budget, .. } = links;
        let properties = project.complete(&layer.properties, (&layer.class, "layer"), budget)?;
        let lookup = PropertyLookup::of(&properties, project);
        let is_scenery = lookup.flag(SCENERY).map_err(|error| {
            ReadError::new(format!("the layer `{}`: {error}", excerpt(&layer.name)))
        })?;
        let labels = LayerLabels { name: folded(&layer.name), class: folded(&layer.class), lookup };
        let outer = group.map(|group| group.offset).unwrap_or_default();
        let flat = FlatLayer {
            layer,
            groups: group.map_or(Vec::new(), |it| [&it.groups[..], &[it.layer]].concat()),
            labels: [&[labels.into()][..], group.map_or(&[][..], |it| &it.labels)].concat(),
            offset: Xy { x: outer.x + layer.offsetx, y: outer.y + layer.offsety },
            is_scenery: is_scenery.unwrap_or(group.is_some_and(|group| group.is_scenery)),
        };
        let inner = flatten(layer.layers(), Some(&flat), links)?;
        all.push(flat);
        all.extend(inner);
    }
    Ok(all)
}

impl FlatLayer<'_> {
    /// The rectangles of ids that it has: the first cell, the width, the count and the ids of each.
    fn blocks(&self, map: Size) -> impl Iterator<Item = ([i32; 2], u32, u64, &Data)> {
        let block = |first, width: u32, height: u32, data| {
            (first, width, u64::from(width) * u64::from(height), data)
        };
        self.layer.tiles().into_iter().flat_map(move |tiles| {
            let width = tiles.width.unwrap_or(map.width as u32);
            let height = tiles.height.unwrap_or(map.height as u32);
            let whole = tiles.data.iter().map(move |data| block([0, 0], width, height, data));
            let chunks = tiles.chunks.iter();
            whole.chain(chunks.map(move |it| block([it.x, it.y], it.width, it.height, &it.data)))
        })
    }

    /// Visits each tile that is not empty, with the cell that its middle is in.
    pub fn each_tile(
        &self,
        grid: PixelGrid,
        mut visit: impl FnMut(Point, u32) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.each_tile_with_flips(grid, |at, gid| visit(at, gid & ID_BITS))
    }

    pub fn each_tile_with_flips(
        &self,
        grid: PixelGrid,
        visit: impl FnMut(Point, u32) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.each_tile_of(grid, |_| true, visit)
    }

    /// Counts its cells against a budget, on a map of this size.
    pub fn cover(&self, map: Size, budget: &mut Budget) -> Result<(), ReadError> {
        self.blocks(map).try_for_each(|(_, _, count, _)| budget.cover(count))
    }

    /// As [`FlatLayer::each_tile_with_flips`], for the blocks that are wanted by their first and last cell.
    fn each_tile_of(
        &self,
        grid: PixelGrid,
        is_wanted: impl Fn([Point; 2]) -> bool,
        mut visit: impl FnMut(Point, u32) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let FlatLayer { layer, offset, .. } = *self;
        for ([x, y], width, count, data) in self.blocks(grid.size) {
            let middle = |first: i32, more: i32, side: f64| {
                (f64::from(first) + f64::from(more) + 0.5) * side
            };
            let first = grid.cell(Xy {
                x: offset.x + middle(x, layer.x, grid.tile.x),
                y: offset.y + middle(y, layer.y, grid.tile.y),
            });
            let height = count.checked_div(width.into()).unwrap_or(0);
            if !is_wanted([
                first,
                Point::new(
                    first.x.saturating_add_unsigned(width) - 1,
                    first.y.saturating_add_unsigned(height as u32) - 1,
                ),
            ]) {
                continue;
            }
            let mut at = first;
            data.each(&layer.name, count, |gid| {
                let here = at;
                at = if at.x + 1 - first.x == width as i32 {
                    Point::new(first.x, at.y + 1)
                } else {
                    Point::new(at.x + 1, at.y)
                };
                if gid & ID_BITS == 0 { Ok(()) } else { visit(here, gid) }
            })?;
        }
        Ok(())
    }
}

fn checked_size(width: u32, height: u32) -> Result<Size, WorldError> {
    match (width.min(height), width.max(height)) {
        (0, _) => Err(WorldError::Empty),
        (_, longest) if longest > Size::MAX_SIDE as u32 => Err(WorldError::TooLarge),
        _ => Ok(Size::new(width as i32, height as i32)),
    }
}

/// With the tile of Tiled's that is its top left. An infinite map is cut to the tiles that it has, and
/// its layers are moved to match.
pub(super) fn grid(
    document: &Document,
    flat_layers: &mut [FlatLayer],
    links: &mut Links,
) -> Result<(PixelGrid, Point), ReadError> {
    if let Some(other) = document.orientation.as_deref().filter(|&it| it != "orthogonal") {
        let other = excerpt(other);
        return Err(ReadError::new(format!("the map's orientation is `{other}`, not orthogonal")));
    } else if document.tilewidth.min(document.tileheight) == 0 {
        return Err(ReadError::new("the map's tiles have no width or no height"));
    }
    let tile = Xy { x: document.tilewidth.into(), y: document.tileheight.into() };
    let size = match document.infinite {
        true => Size::new(0, 0),
        false => checked_size(document.width, document.height)?,
    };
    for flat in &*flat_layers {
        let lacks_data = flat.layer.tiles().is_some() && flat.blocks(size).next().is_none();
        if lacks_data && !document.infinite {
            let name = excerpt(&flat.layer.name);
            return Err(ReadError::new(format!("the layer `{name}` has no data")));
        } else if document.infinite || !flat.is_scenery {
            flat.cover(size, &mut links.budget)?;
        }
    }
    if !document.infinite {
        return Ok((PixelGrid { size, tile }, Point::default()));
    }
    let span = Cell::new(None::<[Point; 2]>);
    let with = |at| widened(span.get(), at);
    let size_of = |[low, high]: [Point; 2]| {
        checked_size(high.x.abs_diff(low.x) + 1, high.y.abs_diff(low.y) + 1)
    };
    let could_widen = |ends: [Point; 2]| ends.iter().any(|&end| Some(with(end)) != span.get());
    for flat in &*flat_layers {
        flat.each_tile_of(PixelGrid { size, tile }, could_widen, |at, _| {
            span.set(Some(with(at)));
            Ok(size_of(with(at)).map(drop)?)
        })?;
    }
    let [corner, last] = span.get().ok_or(WorldError::Empty)?;
    let size = size_of([corner, last])?;
    for FlatLayer { offset, .. } in flat_layers {
        offset.x -= f64::from(corner.x) * tile.x;
        offset.y -= f64::from(corner.y) * tile.y;
    }
    Ok((PixelGrid { size, tile }, corner))
}
