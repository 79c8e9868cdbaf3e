//! A picture in a maker's own art, as Tiled would draw the map.

use byow::Size;

use super::{
    MAX_SIDE,
    band::{self, Band},
    canvas::Canvas,
    fitted,
    gallery::{Gallery, OWN_SHEET},
    image_size,
    painter::route_links,
};
use crate::{
    error::WriteError,
    map::Map,
    raster,
    tiled::{Look, is_scenery},
};

impl Map {
    /// `tile_size` is the width of a tile in the picture, if not its own.
    pub(crate) fn picture_in(
        &self,
        look: Look,
        tile_size: Option<u32>,
    ) -> Result<Vec<u8>, WriteError> {
        let (size, own) = (self.world.size(), look.tile());
        let (width, height) = scaled_size(size, own, tile_size)?;
        let shown = [width / size.width as usize, height / size.height as usize];
        // It is never drawn larger than its art, but stretched afterwards.
        let cell = [shown[0].min(own.width as usize), shown[1].min(own.height as usize)];

        // Images are found by their paths from the plan's folder.
        let look =
            look.painting().map_or(look, |painting| Look::Painted { painting, folder: None });
        let document = self.document_in(look, OWN_SHEET)?;
        let mut canvas = Canvas::new(&document, Gallery::new(look), cell);
        let actors = document.layers.iter().position(|it| !is_scenery(it) && it.tiles().is_none());
        let (ground, things) = document.layers.split_at(actors.unwrap_or(0));
        canvas.add_layers(ground)?;
        canvas.add_route(route_links(self));
        canvas.add_layers(things)?;

        let nearest = |at: usize, axis: usize| (2 * at + 1) * cell[axis] / (2 * shown[axis]);
        let columns = Vec::from_iter((0..width).map(|x| nearest(x, 0)));
        let mut band = Band::new(size.width as usize * cell[0]);
        canvas.draw(&mut band, 0);
        Ok(raster::encode_true_colour(width, height, |y, line| {
            let y = nearest(y, 1);
            if !band.lines().contains(&(y as i32)) {
                canvas.draw(&mut band, y - y % band::LINES);
            }
            let drawn = band.line(y as i32);
            for (pixel, &x) in line.iter_mut().zip(&columns) {
                let [red, green, blue, _] = drawn[x];
                *pixel = [red, green, blue];
            }
        }))
    }
}

fn scaled_size(
    size: Size,
    tile: Size,
    tile_size: Option<u32>,
) -> Result<(usize, usize), WriteError> {
    let [across, down] = [tile.width, tile.height].map(|side| u64::from(side.unsigned_abs()));
    if across.min(down) == 0 {
        return Err(WriteError::Art("the map's tiles have no width or no height".into()));
    }
    let measure = |width: u64| {
        let height = ((width * down + across / 2) / across).max(1);
        (size.width as u64 * width, size.height as u64 * height)
    };
    match tile_size {
        Some(tile_size) => image_size(tile_size, MAX_SIDE, measure),
        None => fitted(across as u32, MAX_SIDE, measure),
    }
}
