//! The room that painted walls need.

use super::layout::{Area, Brush};
use crate::grid::{Direction, Point};

/// How many tiles of wall a maker's art draws round a floor: each from 1 to [`Thickness::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thickness {
    /// Above it, where a tall wall has its face.
    pub top: u32,
    /// To its left, and to its right.
    pub side: u32,
    /// Below it.
    pub bottom: u32,
}

impl Thickness {
    /// The thickest wall.
    pub const MAX: u32 = 4;
    /// One tile all round.
    pub const THIN: Thickness = Thickness { top: 1, side: 1, bottom: 1 };

    /// That of the wall which is this way from a floor.
    pub const fn toward(self, way: Direction) -> u32 {
        match way {
            Direction::Up => self.top,
            Direction::Down => self.bottom,
            Direction::Left | Direction::Right => self.side,
        }
    }

    pub(super) fn most(self) -> u32 {
        self.top.max(self.side).max(self.bottom)
    }

    pub(super) fn around(self, floor: Area) -> Area {
        let [top, side, bottom] = [self.top, self.side, self.bottom].map(|it| it as i32);
        Area {
            low: floor.low.minus(Point::new(side, top)),
            high: floor.high.plus(Point::new(side, bottom)),
        }
    }

    /// A corridor's brush with its walls. The layout keeps a tile between brushes, which is the last of the
    /// wall to the right and below.
    pub(super) fn walled(self, brush: Brush) -> Brush {
        let Area { low, high } = self.around(brush.area);
        Brush { area: Area { low, high: high.minus(Point::new(1, 1)) }, ..brush }
    }
}
