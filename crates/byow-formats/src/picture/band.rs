//! Some whole lines of a picture, and how colours are laid over them.

use std::ops::Range;

use super::sprite::{Sprite, Stamp};

pub(super) const LINES: usize = 64;

/// Red, green and blue that are multiplied by the alpha that follows them.
pub(super) type Premultiplied = [u8; 4];

/// So many 255ths of a value.
#[inline]
pub(super) fn share(value: u8, of: u8) -> u8 {
    ((u32::from(value) * u32::from(of) + 127) / 255) as u8
}

pub(super) fn overlap(a: &Range<i32>, b: &Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// What a channel becomes, given what is under it and what is over it.
type Blend = fn(u8, u8) -> u8;

/// How a layer changes its colours, and mixes them with those under it.
#[derive(Clone, Copy, Default)]
pub(super) struct Ink {
    shade: Option<Premultiplied>,
    blend: Option<Blend>,
}

impl Ink {
    /// `shade` is as [`Layer::shade`](crate::tiled::document::Layer::shade), and `mode` is Tiled's name.
    pub fn new([red, green, blue, alpha]: [f64; 4], mode: Option<&str>) -> Ink {
        let shade = [red, green, blue, 1.0].map(|it| (255.0 * it * alpha).round() as u8);
        let blend: Option<Blend> = match mode {
            Some("add") => Some(u8::saturating_add),
            Some("multiply") => Some(share),
            Some("screen") => Some(|under, over| !share(!under, !over)),
            Some("overlay") => Some(|under, over| match under {
                ..128 => share(2 * under, over),
                _ => !share(2 * !under, !over),
            }),
            Some("darken") => Some(u8::min),
            Some("lighten") => Some(u8::max),
            _ => None,
        };
        Ink { shade: Some(shade).filter(|&it| it != [u8::MAX; 4]), blend }
    }

    /// What is under it is opaque.
    #[inline]
    pub fn lay(self, mut over: Premultiplied, under: &mut Premultiplied) {
        if let Some(shade) = self.shade {
            over = std::array::from_fn(|channel| share(over[channel], shade[channel]));
        }
        match (over[3], self.blend) {
            (0, _) => {}
            (u8::MAX, None) => *under = over,
            (alpha, blend) => {
                for (under, over) in under[..3].iter_mut().zip(over) {
                    let pure = || (u32::from(over) * 255 / u32::from(alpha)).min(255) as u8;
                    let over = blend.map_or(over, |blend| share(blend(*under, pure()), alpha));
                    *under = over.saturating_add(share(*under, !alpha));
                }
            }
        }
    }
}

pub(super) struct Band {
    top: i32,
    width: usize,
    pixels: Vec<Premultiplied>,
}

impl Band {
    pub fn new(width: usize) -> Band {
        Band { top: 0, width, pixels: vec![[0; 4]; width * LINES] }
    }

    pub fn start_at(&mut self, top: usize, background: Premultiplied) {
        self.top = top as i32;
        self.pixels.fill(background);
    }

    pub fn lines(&self) -> Range<i32> {
        self.top..self.top + LINES as i32
    }

    pub fn line(&mut self, y: i32) -> &mut [Premultiplied] {
        &mut self.pixels[(y - self.top) as usize * self.width..][..self.width]
    }

    pub fn draw(&mut self, sprite: &Sprite, ink: Ink) {
        let columns = overlap(&sprite.columns, &(0..self.width as i32));
        for y in overlap(&sprite.lines, &self.lines()) {
            let line = self.line(y);
            columns.clone().for_each(|x| ink.lay(sprite.pixel(x, y), &mut line[x as usize]));
        }
    }

    pub fn stamp(&mut self, stamp: &Stamp, [x, y]: [i32; 2], ink: Ink) {
        let columns = overlap(&stamp.columns, &(-x..self.width as i32 - x));
        if columns.is_empty() {
            return;
        }
        let is_copy = stamp.is_opaque && ink.shade.is_none() && ink.blend.is_none();
        let (lines, skipped) = (self.lines(), (columns.start - stamp.columns.start) as usize);
        for line in overlap(&stamp.lines, &(lines.start - y..lines.end - y)) {
            let first = (line - stamp.lines.start) as usize * stamp.columns.len() + skipped;
            let over = &stamp.pixels[first..][..columns.len()];
            let under = &mut self.line(y + line)[(x + columns.start) as usize..][..columns.len()];
            if is_copy {
                under.copy_from_slice(over);
            } else {
                under.iter_mut().zip(over).for_each(|(under, &over)| ink.lay(over, under));
            }
        }
    }
}
