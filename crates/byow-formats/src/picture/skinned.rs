//! A picture in a maker's own tiles, as Tiled would draw the map.

use byow::{Point, Size};

use super::{
    MAX_SIDE, image_size,
    painter::{ROUTE, route_links, route_span},
};
use crate::{
    error::WriteError,
    map::Map,
    raster,
    tiled::{
        Skin,
        document::{FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, ID_BITS},
        tile_layers::{Layer, TileLayers},
    },
    tileset::{self, palette},
};

/// Where the pixels of some tiles are.
struct Sheet<'a> {
    pixels: &'a [[u8; 4]],
    width: usize,
    columns: usize,
    tile: [usize; 2],
    margin: usize,
    spacing: usize,
}

impl Sheet<'_> {
    /// Draws line `y` of a tile, which has its flips and is stretched to `size`, over a line of the
    /// picture from `left` on.
    fn draw(&self, id: u32, y: usize, size: [usize; 2], left: i32, line: &mut [[u8; 3]]) {
        let index = (id & ID_BITS) as usize;
        let start = [(index % self.columns, 0), (index / self.columns, 1)]
            .map(|(index, axis)| self.margin + index * (self.tile[axis] + self.spacing));
        let source = |target: usize, axis: usize, flip: u32| {
            let target = if id & flip == 0 { target } else { size[axis] - 1 - target };
            (2 * target + 1) * self.tile[axis] / (2 * size[axis])
        };
        let down = source(y, 1, FLIP_DOWN);
        let onto = line.get_mut(left.max(0) as usize..).unwrap_or_default();
        for (x, under) in ((-left).max(0) as usize..size[0]).zip(onto) {
            let across = source(x, 0, FLIP_ACROSS);
            let [x, y] = if id & FLIP_DIAGONAL == 0 { [across, down] } else { [down, across] };
            let [colour @ .., alpha] =
                self.pixels[(start[1] + y) * self.width + start[0] + x].map(u32::from);
            *under = [0, 1, 2].map(|it| {
                ((colour[it] * alpha + u32::from(under[it]) * (255 - alpha) + 127) / 255) as u8
            });
        }
    }
}

impl Map {
    pub(crate) fn skinned_picture(&self, skin: &Skin) -> Result<Vec<u8>, WriteError> {
        let (tile_layers, size) =
            (TileLayers { world: &self.world, skin: Some(skin) }, self.world.size());
        let Size { width: across, height: down } = skin.tile;
        let (width, height) = image_size(1, MAX_SIDE, |_| {
            (size.width as u64 * across as u64, size.height as u64 * down as u64)
        })?;
        let (tile, set) = ([across as usize, down as usize], &skin.tileset);
        let [columns, margin, spacing] =
            [set.columns, set.margin, set.spacing].map(|it| it as usize);
        let own = Sheet {
            pixels: &skin.image.pixels,
            width: skin.image.width,
            columns,
            tile,
            margin,
            spacing,
        };
        let (sprites, columns, side) =
            (tileset::rgba(), tileset::COLUMNS as usize, tileset::SPRITE_SIZE as usize);
        let ours = Sheet {
            pixels: sprites.as_chunks().0,
            width: columns * side,
            columns,
            tile: [side; 2],
            margin: 0,
            spacing: 0,
        };
        let draw = |gid: u32, y: i32, left, line: &mut [[u8; 3]]| match gid & ID_BITS {
            0 => {}
            id if id < tile_layers.first_sprite() => {
                own.draw(gid - 1, y as usize, tile, left, line)
            }
            id => ours.draw(id - tile_layers.first_sprite(), y as usize, tile, left, line),
        };
        let corner = |at: Point, by: Point| Point::new(at.x * across + by.x, at.y * down + by.y);
        let things = tile_layers.actors().chain(tile_layers.markers());
        let mut things =
            Vec::from_iter(things.map(|it| (corner(it.at, tile_layers.shift(it.gid)), it.gid)));
        things.sort_by_key(|&(corner, _)| corner);
        let (route, offset) = (route_links(self), tile_layers.offset(1));

        Ok(raster::encode_true_colour(width, height, |y, line| {
            line.fill(tileset::BACKGROUND);
            let y = y as i32;
            for &layer in tile_layers.layers().iter().filter(|&&layer| layer != Layer::Collision) {
                let half = |side: i32| if layer == Layer::Corners { side / 2 } else { 0 };
                let (left, y) = (offset.x + half(across), y - offset.y - half(down));
                let row = (0..size.width).map(|x| Point::new(x, y.div_euclid(down)));
                for at in row.filter(|&at| size.contains(at)) {
                    let gid = tile_layers.gid(layer, at);
                    draw(gid, y.rem_euclid(down), left + at.x * across, line);
                }
            }
            let row = y / down;
            for (at, &links) in route.range(Point::new(0, row)..Point::new(0, row + 1)) {
                line[at.x as usize * tile[0]..][route_span(links, (y % down) as usize, tile)]
                    .fill(palette::rgb(ROUTE));
            }
            let reaching = &things[things.partition_point(|it| it.0.y + down <= y)..];
            for &(corner, gid) in reaching.iter().take_while(|it| it.0.y <= y) {
                draw(gid, y - corner.y, corner.x, line);
            }
        }))
    }
}
