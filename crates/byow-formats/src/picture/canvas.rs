//! What is seen of a Tiled document, made ready to draw a band at a time. Every fault is found before
//! the first line is drawn.

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
    ops::Range,
};

use byow::Point;

use super::{
    band::{Band, Ink, Premultiplied, overlap, share},
    gallery::Gallery,
    painter::{ROUTE, route_span},
    sprite::{Cutting, Sprite, Stamp},
};
use crate::{
    error::{WriteError, excerpt},
    map::place_below,
    tiled::document::{Content, Document, ID_BITS, Layer, Pose, Tileset, Xy, rgba_of_hex, tile_of},
    tileset::{BACKGROUND, palette},
};

/// Large tiles and objects can overlap without end.
const MOST_WORK: u64 = 1 << 32;

pub(super) struct Canvas<'a> {
    document: &'a Document,
    gallery: Gallery<'a>,
    /// The size of a cell in the picture, and that over its size in the art.
    cell: [i32; 2],
    zoom: Xy,
    /// By id, with its flips.
    stamps: BTreeMap<u32, Stamp>,
    /// From the bottom up.
    passes: Vec<Pass<'a>>,
    work: u64,
}

enum Pass<'a> {
    Tiles(TilePass<'a>),
    Sprite(Sprite<'a>, Ink),
    Route(BTreeMap<Point, [bool; 4]>),
}

struct TilePass<'a> {
    ids: &'a [u32],
    offset: [i32; 2],
    /// The lines that its tiles take, from the top of their cells.
    reach: Range<i32>,
    ink: Ink,
}

/// What a layer has of itself and of its groups.
#[derive(Clone, Copy)]
struct Setting<'a> {
    offset: Xy,
    shade: [f64; 4],
    mode: Option<&'a str>,
}

impl Setting<'_> {
    fn ink(self, opacity: f64) -> Ink {
        let [red, green, blue, alpha] = self.shade;
        Ink::new([red, green, blue, alpha * opacity.clamp(0.0, 1.0)], self.mode)
    }
}

fn area(columns: &Range<i32>, lines: &Range<i32>) -> u64 {
    columns.len() as u64 * lines.len() as u64
}

impl<'a> Canvas<'a> {
    pub fn new(document: &'a Document, gallery: Gallery<'a>, cell: [usize; 2]) -> Canvas<'a> {
        let (cell, own) = (cell.map(|side| side as i32), document.cell());
        let zoom = Xy { x: f64::from(cell[0]) / own.x, y: f64::from(cell[1]) / own.y };
        Canvas {
            document,
            gallery,
            cell,
            zoom,
            stamps: BTreeMap::new(),
            passes: Vec::new(),
            work: 0,
        }
    }

    pub fn add_route(&mut self, links: BTreeMap<Point, [bool; 4]>) {
        self.passes.push(Pass::Route(links));
    }

    pub fn add_layers(&mut self, layers: &'a [Layer]) -> Result<(), WriteError> {
        let plain = Setting { offset: Xy::default(), shade: [1.0; 4], mode: None };
        layers.iter().try_for_each(|layer| self.add_layer(layer, plain))
    }

    fn add_layer(&mut self, layer: &'a Layer, group: Setting<'a>) -> Result<(), WriteError> {
        let own = layer.shade();
        let setting = Setting {
            offset: group.offset + Xy { x: layer.offsetx, y: layer.offsety },
            shade: std::array::from_fn(|channel| group.shade[channel] * own[channel]),
            mode: layer.effects.mode.as_deref().or(group.mode),
        };
        match &layer.content {
            _ if !layer.visible => {}
            Content::Tiles(_) => self.add_tiles(layer, setting)?,
            Content::Objects { .. } => self.add_objects(layer, setting)?,
            Content::Image(image) if image.source.is_empty() => {}
            Content::Image(image) => {
                let cutting = self.gallery.whole(image)?;
                let pose = Pose::upright(setting.offset + cutting.part.size().times(0.5));
                let repeats = [layer.effects.repeatx, layer.effects.repeaty];
                self.add_sprite(Sprite::new(cutting, pose, self.zoom, repeats), setting.ink(1.0));
            }
            Content::Group { layers } => {
                layers.iter().try_for_each(|inner| self.add_layer(inner, setting))?
            }
        }
        if self.work > MOST_WORK {
            return Err(WriteError::Art(format!(
                "with the layer `{}` there are more pixels to draw than the limit of {MOST_WORK}",
                excerpt(&layer.name)
            )));
        }
        Ok(())
    }

    /// The tileset of an id, and what its tile shows at first.
    fn tile(
        &mut self,
        gid: u32,
        user: &dyn Display,
    ) -> Result<(&'a Tileset, Cutting<'a>), WriteError> {
        let unknown = || WriteError::Art(format!("{user}: no tileset has tile {}", gid & ID_BITS));
        let (set, id) = tile_of(&self.document.tilesets, gid).ok_or_else(unknown)?;
        Ok((set, self.gallery.tile(set, set.first_frame(id), user)?))
    }

    fn add_tiles(&mut self, layer: &'a Layer, setting: Setting) -> Result<(), WriteError> {
        let (width, mut reach) = (self.document.width as usize, 0..self.cell[1]);
        for (index, &gid) in layer.ids().iter().enumerate().filter(|(_, gid)| *gid & ID_BITS > 0) {
            if !self.stamps.contains_key(&gid) {
                let place =
                    place_below(0, Point::new((index % width) as i32, (index / width) as i32));
                let user =
                    fmt::from_fn(|f| write!(f, "{place} of the layer `{}`", excerpt(&layer.name)));
                let (set, cutting) = self.tile(gid, &user)?;
                let (path, pose) = (
                    cutting.path,
                    set.pose_in_cell(gid, cutting.part.size(), self.document.cell()),
                );
                let sprite = Sprite::new(cutting, pose, self.zoom, [false; 2]);
                self.gallery.keep(area(&sprite.columns, &sprite.lines), path)?;
                self.stamps.insert(gid, sprite.stamp());
            }
            let Stamp { lines, pixels, .. } = &self.stamps[&gid];
            reach = reach.start.min(lines.start)..reach.end.max(lines.end);
            self.work += pixels.len() as u64;
        }
        let Xy { x, y } = setting.offset * self.zoom;
        let offset = [x, y].map(|it| (it + 0.5).floor().clamp(-1e8, 1e8) as i32);
        self.passes.push(Pass::Tiles(TilePass {
            ids: layer.ids(),
            offset,
            reach,
            ink: setting.ink(1.0),
        }));
        Ok(())
    }

    fn add_objects(&mut self, layer: &'a Layer, setting: Setting) -> Result<(), WriteError> {
        for object in layer.objects_as_drawn().into_iter().filter(|it| it.visible != Some(false)) {
            let Some(gid) = object.gid.filter(|gid| gid & ID_BITS > 0) else { continue };
            let user = fmt::from_fn(|f| {
                write!(f, "object {} of the layer `{}`", object.id, excerpt(&layer.name))
            });
            let (set, cutting) = self.tile(gid, &user)?;
            let pose = set.pose_of(object, cutting.part.size()).moved(setting.offset);
            let ink = setting.ink(object.opacity.unwrap_or(1.0));
            self.add_sprite(Sprite::new(cutting, pose, self.zoom, [false; 2]), ink);
        }
        Ok(())
    }

    fn add_sprite(&mut self, sprite: Sprite<'a>, ink: Ink) {
        let columns = overlap(&sprite.columns, &(0..self.document.width as i32 * self.cell[0]));
        let lines = overlap(&sprite.lines, &(0..self.document.height as i32 * self.cell[1]));
        self.work += area(&columns, &lines) * sprite.cost();
        self.passes.push(Pass::Sprite(sprite, ink));
    }

    fn background(&self) -> Premultiplied {
        let [red, green, blue] = BACKGROUND;
        let mut colour = [red, green, blue, u8::MAX];
        if let Some([own @ .., alpha]) =
            self.document.backgroundcolor.as_deref().and_then(rgba_of_hex)
        {
            let [red, green, blue] = own.map(|channel| share(channel, alpha));
            Ink::default().lay([red, green, blue, alpha], &mut colour);
        }
        colour
    }

    pub fn draw(&self, band: &mut Band, top: usize) {
        band.start_at(top, self.background());
        for pass in &self.passes {
            match pass {
                Pass::Tiles(tiles) => self.draw_tiles(band, tiles),
                Pass::Sprite(sprite, ink) => band.draw(sprite, *ink),
                Pass::Route(links) => self.draw_route(band, links),
            }
        }
    }

    fn draw_tiles(&self, band: &mut Band, &TilePass { ids, offset, ref reach, ink }: &TilePass) {
        let ([across, down], Document { width, height, renderorder, .. }) =
            (self.cell, self.document);
        let row_of = |y: i32| (y - offset[1]).div_euclid(down);
        let rows =
            row_of(band.lines().start - reach.end)..row_of(band.lines().end - reach.start) + 1;
        let in_order = |range: Range<i32>, backward: &str| {
            let is_backward = renderorder.as_ref().is_some_and(|it| it.contains(backward));
            range
                .clone()
                .map(move |at| if is_backward { range.start + range.end - 1 - at } else { at })
        };
        for y in in_order(overlap(&rows, &(0..*height as i32)), "up") {
            let row = &ids[y as usize * *width as usize..];
            for x in in_order(0..*width as i32, "left").filter(|&x| row[x as usize] > 0) {
                if let Some(stamp) = self.stamps.get(&row[x as usize]) {
                    band.stamp(stamp, [offset[0] + x * across, offset[1] + y * down], ink);
                }
            }
        }
    }

    fn draw_route(&self, band: &mut Band, route: &BTreeMap<Point, [bool; 4]>) {
        let ([red, green, blue], cell) = (palette::rgb(ROUTE), self.cell.map(|side| side as usize));
        for y in band.lines() {
            let row = y / self.cell[1];
            let on_row =
                route.range(Point::new(0, row)..Point::new(self.document.width as i32, row));
            for (at, &links) in on_row {
                let span = route_span(links, y as usize % cell[1], cell);
                band.line(y)[at.x as usize * cell[0]..][span].fill([red, green, blue, u8::MAX]);
            }
        }
    }
}
