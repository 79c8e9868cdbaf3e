//! The tiles that each layer of a map uses, for the maker's page to show.

use std::{cmp::Reverse, collections::HashMap, rc::Rc};

use byow::{Point, Size};

use super::{
    flat_layers::FlatLayer,
    footprint::{Footprint, PixelGrid},
    links::{Links, TileRef},
};
use crate::{error::ReadError, tiled::document::Part};

/// Of all layers together. Nobody looks through more.
const MOST_TILES: usize = 2_000;
/// Of one layer. Any more are passed over.
const MOST_COUNTED: usize = 1 << 16;
const SKETCH_SIDE: usize = u32::BITS as usize;

/// A layer, and the tiles that it has or that its objects show.
#[derive(Clone, Debug, PartialEq)]
pub struct UsedLayer {
    /// As the map has it.
    pub name: String,
    /// In the order of their tilesets.
    pub tiles: Vec<UsedTile>,
    /// How many rarer ones are left out.
    pub more: usize,
}

/// One tile of a tileset, as one layer uses it.
#[derive(Clone, Debug, PartialEq)]
pub struct UsedTile {
    /// As a legend writes it.
    pub theirs: String,
    /// How often it comes.
    pub count: u64,
    /// Where it lies on the map, in a square of 32 rows. The lowest bit of a row is its left end.
    pub sketch: [u32; SKETCH_SIDE],
    /// The path of the image that it is in.
    pub image: Option<String>,
    /// Its left, top, width and height there, unless it is all of it.
    pub part: Option<[u32; 4]>,
}

struct Tally {
    tile: TileRef,
    count: u64,
    sketch: [u32; SKETCH_SIDE],
}

/// From the bottom up, without those that are scenery or have no tile.
pub(super) fn layers(
    flat_layers: &[FlatLayer],
    grid: PixelGrid,
    links: &mut Links,
) -> Result<Vec<UsedLayer>, ReadError> {
    let (mut layers, mut room) = (Vec::new(), MOST_TILES);
    for flat in flat_layers.iter().filter(|it| !it.is_scenery) {
        let mut tallies = tallies(flat, grid, links)?;
        let more = tallies.len().saturating_sub(room);
        tallies.sort_by_key(|it| (Reverse(it.count), it.tile.id));
        tallies.truncate(room);
        tallies.sort_by(|a, b| {
            (&a.tile.sheet.set.name, a.tile.id).cmp(&(&b.tile.sheet.set.name, b.tile.id))
        });
        room -= tallies.len();
        if tallies.len() + more > 0 && layers.len() < MOST_TILES {
            let tiles = tallies.iter().map(used).collect();
            layers.push(UsedLayer { name: flat.layer.name.clone(), tiles, more });
        }
    }
    Ok(layers)
}

fn tallies(flat: &FlatLayer, grid: PixelGrid, links: &mut Links) -> Result<Vec<Tally>, ReadError> {
    let (mut tallies, mut indices) = (Vec::new(), HashMap::new());
    let mut note = |tile: TileRef, at: Point| {
        let key = (Rc::as_ptr(&tile.sheet), tile.id);
        let index = indices.get(&key).copied().unwrap_or(tallies.len());
        if index == tallies.len() && index < MOST_COUNTED {
            indices.insert(key, index);
            tallies.push(Tally { tile, count: 0, sketch: [0; SKETCH_SIDE] });
        }
        if let Some(tally) = tallies.get_mut(index) {
            tally.add(at, grid.size);
        }
    };
    flat.each_tile(grid, |at, gid| {
        links.tile(gid).into_iter().for_each(|tile| note(tile, at));
        Ok(())
    })?;
    for own in flat.layer.objects() {
        if let (object, Some(tile)) = links.resolve(own)? {
            let middle = Footprint::of(&object, Some(&tile), flat.offset).spot();
            note(tile, grid.cell_at(middle));
        }
    }
    Ok(tallies)
}

impl Tally {
    fn add(&mut self, at: Point, map: Size) {
        self.count += 1;
        if !map.contains(at) {
            return;
        }
        let longest = map.width.max(map.height) as usize;
        let span = |cell: i32| {
            let [start, end] = [cell, cell + 1].map(|it| it as usize * SKETCH_SIDE / longest);
            start..end.max(start + 1)
        };
        let columns = span(at.x).fold(0, |bits, column| bits | 1 << column);
        self.sketch[span(at.y)].iter_mut().for_each(|row| *row |= columns);
    }
}

fn used(Tally { tile, count, sketch }: &Tally) -> UsedTile {
    let name = tile.sheet.set.name.trim();
    // A legend cannot name such a tileset, so the entry is for that id in any.
    let is_unnamed = name.is_empty() || name.contains('=');
    let set = if is_unnamed { String::new() } else { format!("{name}:") };
    let (image, part) = picture(tile).unzip();
    let theirs = format!("tile:{set}{}", tile.id);
    UsedTile { theirs, count: *count, sketch: *sketch, image, part: part.flatten() }
}

fn picture(tile: &TileRef) -> Option<(String, Option<[u32; 4]>)> {
    let set = &tile.sheet.set;
    let Some(sheet) = &set.image else {
        let own = tile.entry()?;
        let part = own.part.map(|Part { x, y, width, height }| [x, y, width, height]);
        return Some((own.image.as_ref()?.source.clone(), part));
    };
    let step = |side: u32| side.saturating_add(set.spacing);
    let fitting = step(sheet.width.saturating_sub(set.margin)).checked_div(step(set.tilewidth))?;
    let columns = Some(set.columns).filter(|&it| it > 0).unwrap_or(fitting);
    let start = |index: u32, side| index.checked_mul(step(side))?.checked_add(set.margin);
    let left = start(tile.id.checked_rem(columns)?, set.tilewidth)?;
    let top = start(tile.id / columns, set.tileheight)?;
    Some((sheet.source.clone(), Some([left, top, set.tilewidth, set.tileheight])))
}
