//! What draws a corridor.

use super::Area;
use crate::grid::{Direction, Point, Size};

/// The tiles that a corridor takes up round each tile of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brush {
    pub area: Area,
    /// Whether it keeps its width up to a room's rim. Otherwise it is one tile wide where it has no room for
    /// its length.
    pub has_wide_stubs: bool,
}

impl Brush {
    /// One of an even side reaches farther right and down.
    pub fn square(side: i32) -> Brush {
        let back = -((side - 1) / 2);
        Brush {
            area: Area::new(Point::new(back, back), Size::new(side, side)),
            has_wide_stubs: false,
        }
    }

    /// The longer one.
    pub fn side(self) -> i32 {
        self.area.size().width.max(self.area.size().height)
    }

    pub fn at(self, centre: Point) -> Area {
        self.area.shifted(centre)
    }

    /// One row of it, across a way.
    pub fn across(self, centre: Point, way: Direction) -> Area {
        let Area { low, high } = self.at(centre);
        match way {
            Direction::Up | Direction::Down => {
                Area { low: Point { y: centre.y, ..low }, high: Point { y: centre.y, ..high } }
            }
            Direction::Left | Direction::Right => {
                Area { low: Point { x: centre.x, ..low }, high: Point { x: centre.x, ..high } }
            }
        }
    }

    /// What it takes up between a room's rim and the place where it fits whole.
    pub fn stub(self, centre: Point, way: Direction) -> Area {
        if self.has_wide_stubs { self.across(centre, way) } else { Area::of(centre) }
    }

    /// The centres from which it would touch an area.
    pub fn touching(self, area: Area) -> Area {
        let Area { low, high } = self.area.grown(1);
        Area { low: area.low.minus(high), high: area.high.minus(low) }
    }

    /// The steps from a port to the centre of the brush that lies just outside it.
    pub fn reach(self, way: Direction) -> i32 {
        1 + match way {
            Direction::Up => self.area.high.y,
            Direction::Left => self.area.high.x,
            Direction::Down => -self.area.low.y,
            Direction::Right => -self.area.low.x,
        }
    }
}
