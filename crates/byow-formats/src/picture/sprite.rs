//! A piece of an image as it lies on a picture: stretched, turned and perhaps repeated.

use std::{borrow::Cow, ops::Range, rc::Rc};

use super::band::{Premultiplied, share};
use crate::{
    pixels::Pixels,
    tiled::document::{Part, Pose, Xy},
};

/// So that an edge through the middle of a pixel falls on the side of it that it does in Tiled.
const HAIR: f64 = 1e-4;
/// Further than any picture reaches, and near enough not to overflow.
const FAR: f64 = (1 << 24) as f64;
const MOST_SAMPLES_A_SIDE: f64 = 16.0;

/// A rectangle that is within an image.
pub(super) struct Cutting<'a> {
    pub path: &'a str,
    pub pixels: Rc<Cow<'a, Pixels>>,
    pub part: Part,
}

pub(super) struct Sprite<'a> {
    cutting: Cutting<'a>,
    /// The picture's origin in the cutting, and what a step of one pixel across and down is there.
    origin: Xy,
    steps: [Xy; 2],
    repeats: [bool; 2],
    /// A pixel is the mean of so many across and down.
    samples: u32,
    pub columns: Range<i32>,
    pub lines: Range<i32>,
}

/// A sprite that is drawn often, worked out once.
pub(super) struct Stamp {
    pub columns: Range<i32>,
    pub lines: Range<i32>,
    pub pixels: Vec<Premultiplied>,
    pub is_opaque: bool,
}

impl<'a> Sprite<'a> {
    /// `pose` is in the art's pixels, and `zoom` takes those to the picture's.
    pub fn new(cutting: Cutting<'a>, pose: Pose, zoom: Xy, repeats: [bool; 2]) -> Sprite<'a> {
        let Pose { middle, across, down } = pose.mapped(|it| it * zoom);
        let half = cutting.part.size().times(0.5);
        let area = across.x * down.y - across.y * down.x;
        let steps = [Xy { x: down.y, y: -across.y }, Xy { x: -down.x, y: across.x }]
            .map(|step| step.times(1.0 / area));
        let span = |middle: f64, across: f64, down: f64, repeats: bool| {
            let reach =
                if repeats { f64::INFINITY } else { across.abs() * half.x + down.abs() * half.y };
            let [first, end] = [(middle - reach + HAIR).floor(), (middle + reach - HAIR).ceil()];
            first.clamp(-FAR, FAR) as i32..end.clamp(-FAR, FAR) as i32
        };
        Sprite {
            cutting,
            origin: half - steps[0].times(middle.x) - steps[1].times(middle.y),
            steps,
            repeats,
            samples: (1.0 / zoom.x.min(zoom.y) - HAIR).ceil().min(MOST_SAMPLES_A_SIDE) as u32,
            columns: span(middle.x, across.x, down.x, repeats[0]),
            lines: span(middle.y, across.y, down.y, repeats[1]),
        }
    }

    /// How many samples a pixel takes.
    pub fn cost(&self) -> u64 {
        self.samples.pow(2).into()
    }

    pub fn pixel(&self, x: i32, y: i32) -> Premultiplied {
        let (count, mut sum) = (self.samples.pow(2), [0; 4]);
        let within = |pixel: i32, index: u32| {
            f64::from(pixel) + (f64::from(index) + 0.5) / f64::from(self.samples) - HAIR
        };
        if count == 1 {
            return self.sample(within(x, 0), within(y, 0));
        }
        for index in 0..count {
            let sample =
                self.sample(within(x, index % self.samples), within(y, index / self.samples));
            sum.iter_mut().zip(sample).for_each(|(sum, part)| *sum += u32::from(part));
        }
        sum.map(|sum| ((sum + count / 2) / count) as u8)
    }

    fn sample(&self, x: f64, y: f64) -> Premultiplied {
        let Cutting { pixels, part, .. } = &self.cutting;
        let at = self.origin + self.steps[0].times(x) + self.steps[1].times(y);
        let index = |at: f64, first: u32, length: u32, repeats: bool| {
            let at = if repeats { at.rem_euclid(length.into()) } else { at };
            (at >= 0.0 && at < length.into()).then(|| first as usize + at as usize)
        };
        let x = index(at.x, part.x, part.width, self.repeats[0]);
        let y = index(at.y, part.y, part.height, self.repeats[1]);
        let [red, green, blue, alpha] =
            x.zip(y).map_or([0; 4], |(x, y)| pixels.pixels[y * pixels.width + x]);
        [share(red, alpha), share(green, alpha), share(blue, alpha), alpha]
    }

    pub fn stamp(&self) -> Stamp {
        let line = |y| self.columns.clone().map(move |x| self.pixel(x, y));
        let pixels = Vec::from_iter(self.lines.clone().flat_map(line));
        let is_opaque = pixels.iter().all(|pixel| pixel[3] == u8::MAX);
        Stamp { columns: self.columns.clone(), lines: self.lines.clone(), pixels, is_opaque }
    }
}
