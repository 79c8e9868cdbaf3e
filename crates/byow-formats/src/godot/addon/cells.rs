//! What Godot has in each cell of a painted layer.

use byow::Grid;

use super::{
    scene_tiles,
    stage::{Stage, View},
};
use crate::{
    godot::tile_set::TileSet,
    tiled::document::{ID_BITS, Layer, tile_of},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cell {
    /// That of a scene's layer, or `None` for the `TileSet` that is made of Tiled's tilesets and byow's.
    pub look: Option<usize>,
    /// Its source, its column, its row and its alternative.
    pub tile: [i32; 4],
    /// Whether it keeps bodies out of its cell.
    pub blocks: bool,
}

pub(super) fn of(
    stage: &Stage,
    tile_set: &TileSet,
    view: &View,
    layer: &Layer,
) -> Grid<Option<Cell>> {
    let size = stage.world.size();
    let (mut cells, mut own) = (Grid::new(size, None), Grid::new(size, None));
    for (at, &gid) in size.points().zip(layer.ids()) {
        match tile_of(&stage.document.tilesets, gid) {
            Some((set, index)) if scene_tiles::is_ours(set) => {
                own[at] = Some(index | gid & !ID_BITS)
            }
            Some(_) => {
                let cell =
                    |tile: [u16; 4]| Cell { look: None, tile: tile.map(i32::from), blocks: false };
                cells[at] = tile_set.cell(gid).map(cell);
            }
            None => {}
        }
    }
    let Some(tiles) = stage.project.map(|it| &it.tiles) else { return cells };
    if tiles.has_terrains() {
        tiles.match_terrains(&mut own);
    }
    let is_on_the_grid = (layer.offsetx, layer.offsety) == (0.0, 0.0);
    for (at, id) in own.iter().filter_map(|(at, &id)| Some((at, id?))) {
        let blocks = is_on_the_grid && tiles.blocks(id);
        // Such as a barrel before a wall that has become a door.
        if !(blocks && view.world.tile(at).is_walkable()) {
            cells[at] = Some(Cell { look: Some(tiles.get(id).look), tile: tiles.cell(id), blocks });
        }
    }
    cells
}
