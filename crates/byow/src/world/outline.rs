//! The size and the shape of a marker.

use super::Placement;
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
    /// The box round its cells: the step to its top left tile, and its size.
    pub fn bounds(&self) -> (Point, Size) {
        let edge = |pick: fn(i32, i32) -> i32| {
            let both = |a: Point, b: &Point| Point::new(pick(a.x, b.x), pick(a.y, b.y));
            self.cells.iter().fold(Point::default(), both)
        };
        let (low, high) = (edge(i32::min), edge(i32::max));
        (low, Size::new(high.x - low.x + 1, high.y - low.y + 1))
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
