//! The size and the shape of a marker.

use super::{Placement, WorldError};
use crate::grid::{Point, Size};

/// How a [`Marker`](super::Marker) lies round its own tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Outline {
    /// The tiles that it covers, as steps from its own, in reading order. Its own is among them.
    pub cells: Vec<Point>,
    /// In degrees clockwise, from 0 to 359.
    pub rotation: u16,
    /// As it was drawn.
    pub shape: Shape,
}

/// What a marker was drawn as.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub enum Shape {
    /// A rectangle, a tile or a glyph.
    #[default]
    Rectangle,
    /// An ellipse.
    Ellipse,
    /// A rectangle with round ends.
    Capsule,
    /// A point.
    Point,
    /// Its corners, from the middle of the marker's tile, in [parts of a tile](Shape::PARTS). They are turned
    /// already.
    Polygon(Vec<Point>),
    /// A line through points, which are as a polygon's.
    Polyline(Vec<Point>),
}

impl Shape {
    /// A shape's points count so many to a tile.
    pub const PARTS: i32 = 1_000;
}

/// One tile, not turned.
impl Default for Outline {
    fn default() -> Outline {
        Outline { cells: vec![Point::default()], rotation: 0, shape: Shape::default() }
    }
}

impl Outline {
    /// The longest side of the box round its cells.
    pub const MAX_SIDE: i32 = 128;

    /// The box round its cells: the step to its top left tile, and its size.
    pub fn bounds(&self) -> (Point, Size) {
        let edge = |pick: fn(i32, i32) -> i32| {
            let both = |a: Point, b: &Point| Point::new(pick(a.x, b.x), pick(a.y, b.y));
            self.cells.iter().fold(Point::default(), both)
        };
        let (low, high) = (edge(i32::min), edge(i32::max));
        (low, Size::new(high.x - low.x + 1, high.y - low.y + 1))
    }

    /// The number of tiles that it covers beyond its own.
    pub(super) fn spread(&self) -> usize {
        self.cells.len() - 1
    }

    /// Fails unless it is as its fields say, and within the limits. `at` is where its marker is.
    pub(super) fn require_sound(&self, at: Point) -> Result<(), WorldError> {
        let within = |steps: &[Point], reach: i32| {
            steps
                .iter()
                .all(|it| (-reach..=reach).contains(&it.x) && (-reach..=reach).contains(&it.y))
        };
        let fits = |Size { width, height }| width.max(height) <= Outline::MAX_SIDE;
        let points = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => &points[..],
            _ => &[],
        };
        if !within(&self.cells, Outline::MAX_SIDE) || !fits(self.bounds().1) {
            Err(WorldError::MarkerTooLarge(at))
        } else if !self.cells.contains(&Point::default()) {
            Err(WorldError::BadOutline(at, "must cover its own tile"))
        } else if self.rotation >= 360 {
            Err(WorldError::BadOutline(at, "is rotated by 0 to 359 degrees"))
        } else if !within(points, Size::MAX_SIDE * Shape::PARTS) {
            Err(WorldError::BadOutline(
                at,
                "has no point farther away than the largest map is wide",
            ))
        } else {
            Ok(())
        }
    }

    /// Mirrors and turns it with its room.
    pub(crate) fn turn(&mut self, placement: Placement) {
        let turn =
            |steps: &mut [Point]| steps.iter_mut().for_each(|it| *it = placement.turned(*it));
        turn(&mut self.cells);
        self.cells.sort_unstable();
        if let Shape::Polygon(points) | Shape::Polyline(points) = &mut self.shape {
            turn(points);
        }
        let rotation = self.rotation % 360;
        let mirrored = if placement.mirror { 360 - rotation } else { rotation };
        self.rotation = (mirrored + 90 * u16::from(placement.turn)) % 360;
    }
}
