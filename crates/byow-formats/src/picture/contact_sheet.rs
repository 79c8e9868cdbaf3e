//! Many maps in one picture, each under its seed.

use byow::{Seed, Size};

use super::{
    MAX_SIDE, image_size,
    painter::{Painter, Strip, Style},
};
use crate::{
    error::WriteError,
    map::Map,
    raster::{self, Emit},
    tileset::{
        font,
        palette::{Colour, VOID, colour},
    },
};

const PAPER: Colour = colour(b'd');
const INK: Colour = colour(b'W');
const GAP: usize = 12;

/// The layout of a picture of many maps, each labelled with its seed.
///
/// ```
/// use byow::{Blueprint, Options, Seed};
/// use byow_formats::{ContactSheet, Map, WriteError};
///
/// let blueprint = Blueprint::new(&Options::default())?;
/// let png = ContactSheet::new(12, blueprint.size(), 4)?.to_png(|index| {
///     let seed = Seed::from(100 + index);
///     let mut map = Map::new(blueprint.generate(seed));
///     map.seed = Some(seed);
///     Ok::<_, WriteError>(map)
/// })?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ContactSheet {
    count: u32,
    size: Size,
    tile_size: usize,
    columns: u32,
    width: usize,
    height: usize,
    takes_smaller: bool,
}

/// The measurements of one map's place on the sheet, in pixels.
struct Cell {
    font_scale: u64,
    label_height: u64,
    width: u64,
    height: u64,
}

impl Cell {
    fn new(size: Size, tile_size: u64) -> Cell {
        let picture_width = size.width as u64 * tile_size;
        let longest_label = (Seed::MAX.get().ilog10() as u64 + 1) * (font::WIDTH as u64 + 1);
        let font_scale = (picture_width / 160).clamp(1, 8);
        let label_height = (font::HEIGHT as u64 + 2) * font_scale;
        Cell {
            font_scale,
            label_height,
            width: picture_width.max(longest_label) + GAP as u64,
            height: label_height + size.height as u64 * tile_size + GAP as u64,
        }
    }
}

impl ContactSheet {
    /// The pixels to a tile that the command uses, unless it is given a number.
    pub const USUAL_TILE_SIZE: u32 = 4;

    /// Lays out `count` maps, and so fails on a sheet that is too large before any map is made.
    pub fn new(count: u32, size: Size, tile_size: u32) -> Result<ContactSheet, WriteError> {
        if count == 0 || size.width < 1 || size.height < 1 {
            return Err(WriteError::MismatchedSheet);
        }
        // About as wide as it is high.
        let square = (u64::from(count) * size.height as u64).div_ceil(size.width as u64);
        let columns = ((square - 1).isqrt() + 1).min(count.into());
        let rows = u64::from(count).div_ceil(columns);
        let (width, height) = image_size(tile_size, MAX_SIDE, |tile_size| {
            let cell = Cell::new(size, tile_size);
            let side = |cells: u64, each| cells.saturating_mul(each).saturating_add(GAP as u64);
            (side(columns, cell.width), side(rows, cell.height))
        })?;
        let (tile_size, columns) = (tile_size as usize, columns as u32);
        Ok(ContactSheet { count, size, tile_size, columns, width, height, takes_smaller: false })
    }

    /// For maps that differ in size, as levels and puzzles do. Each is centred in a place that would hold any
    /// of `sizes`. It fails at the first size that makes the sheet too large.
    pub fn holding<E: From<WriteError>>(
        count: u32,
        sizes: impl IntoIterator<Item = Result<Size, E>>,
        tile_size: u32,
    ) -> Result<ContactSheet, E> {
        let mut sheet = ContactSheet::new(count, Size::new(1, 1), 1)?;
        for size in sizes {
            let (ours, its) = (sheet.size, size?);
            let both = Size::new(ours.width.max(its.width), ours.height.max(its.height));
            sheet = ContactSheet::new(count, both, tile_size)?;
        }
        Ok(ContactSheet { takes_smaller: true, ..sheet })
    }

    /// Draws the sheet. `map` is asked for the maps in order from 0, and one row is held at a time.
    pub fn to_png<E: From<WriteError>>(
        &self,
        mut map: impl FnMut(u32) -> Result<Map, E>,
    ) -> Result<Vec<u8>, E> {
        let painter = Painter::new(self.tile_size, Style::default());
        raster::try_encode(self.width, self.height, |emit| {
            emit(&vec![PAPER; self.width * GAP]);
            for first in (0..self.count).step_by(self.columns as usize) {
                let shelf = (first..self.count).take(self.columns as usize);
                let maps = shelf.map(&mut map).collect::<Result<Vec<Map>, E>>()?;
                if maps.iter().any(|map| self.margins(map).is_none()) {
                    return Err(WriteError::MismatchedSheet.into());
                }
                self.draw_labels(&maps, emit);
                self.draw_maps(&maps, &painter, emit);
                emit(&vec![PAPER; self.width * GAP]);
            }
            Ok(())
        })
    }

    /// The tiles to the left of a map and above it, unless it is of a size that will not do.
    fn margins(&self, map: &Map) -> Option<[usize; 2]> {
        let (ours, its) = (self.size, map.world.size());
        let margin =
            |spare| usize::try_from(spare).ok().filter(|&it| it == 0 || self.takes_smaller);
        Some([margin(ours.width - its.width)? / 2, margin(ours.height - its.height)? / 2])
    }

    fn cell(&self) -> Cell {
        Cell::new(self.size, self.tile_size as u64)
    }

    fn lefts(&self) -> impl Iterator<Item = usize> {
        (GAP..).step_by(self.cell().width as usize)
    }

    fn draw_labels(&self, maps: &[Map], emit: Emit) {
        let scale = self.cell().font_scale as usize;
        let mut band = vec![PAPER; self.width * self.cell().label_height as usize];
        for (left, map) in self.lefts().zip(maps) {
            let label = map.seed.map(|seed| seed.to_string()).unwrap_or_default();
            for (index, digit) in label.bytes().enumerate() {
                for (x, y) in font::pixels(digit - b'0') {
                    let x = left + (index * (font::WIDTH + 1) + x) * scale;
                    for y in y * scale..(y + 1) * scale {
                        band[y * self.width + x..][..scale].fill(INK);
                    }
                }
            }
        }
        emit(&band);
    }

    fn draw_maps(&self, maps: &[Map], painter: &Painter, emit: Emit) {
        let mut strips: Vec<Strip> = maps.iter().map(|map| Strip::new(painter, map)).collect();
        let mut line = vec![PAPER; self.width];
        for y in 0..self.size.height as usize * self.tile_size {
            for ((left, strip), map) in self.lefts().zip(&mut strips).zip(maps) {
                line[left..][..self.size.width as usize * self.tile_size].fill(VOID);
                let [indent, top] =
                    self.margins(map).unwrap_or_default().map(|tiles| tiles * self.tile_size);
                if (top..top + map.world.size().height as usize * self.tile_size).contains(&y) {
                    let pixels = strip.line(y - top);
                    line[left + indent..][..pixels.len()].copy_from_slice(pixels);
                }
            }
            emit(&line);
        }
    }
}
