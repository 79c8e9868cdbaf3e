//! All that a layout knows of a room: a box, and the places on its rim where a corridor may end.

use super::Area;
use crate::grid::{Direction, Point, Size};

/// The side of the square that draws a corridor. One of an even side reaches farther right and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brush(pub i32);

#[derive(Clone, Debug)]
pub(crate) struct Port {
    /// On the rim, from the box's top left.
    pub at: Point,
    /// Out of the box.
    pub way: Direction,
    /// From the door to `at`, which is the door unless the room's wall lies deeper in the box.
    pub lead: Vec<Point>,
}

#[derive(Clone, Debug)]
pub(crate) struct RoomShape {
    pub size: Size,
    /// Clockwise from the top left corner.
    pub ports: Vec<Port>,
    /// For each port, how many on is the first that can be used with it, clockwise and back.
    clearances: Vec<[usize; 2]>,
    /// As many ports as can all be used together, in order.
    pub spaced: Vec<usize>,
}

impl Brush {
    pub fn at(self, centre: Point) -> Area {
        let back = (self.0 - 1) / 2;
        Area::new(centre.minus(Point::new(back, back)), Size::new(self.0, self.0))
    }

    /// The centres from which it would touch an area.
    pub fn touching(self, area: Area) -> Area {
        let Area { low, high } = self.at(Point::default()).grown(1);
        Area { low: area.low.minus(high), high: area.high.minus(low) }
    }

    /// The steps from a port to the centre of the brush that lies just outside it.
    pub fn reach(self, way: Direction) -> i32 {
        1 + match way {
            Direction::Up | Direction::Left => self.0 / 2,
            Direction::Down | Direction::Right => (self.0 - 1) / 2,
        }
    }
}

impl Port {
    pub fn outside(&self, brush: Brush) -> Point {
        self.at.ahead(self.way, brush.reach(self.way))
    }
}

impl RoomShape {
    pub fn new(size: Size, mut ports: Vec<Port>, brush: Brush) -> RoomShape {
        ports.sort_by_key(|port| match port.way {
            Direction::Up => (0, port.at.x),
            Direction::Right => (1, port.at.y),
            Direction::Down => (2, -port.at.x),
            Direction::Left => (3, -port.at.y),
        });
        let count = ports.len();
        let are_apart = |a: &Port, b: &Port| {
            a.at.chebyshev(b.at) > 1 && a.outside(brush).chebyshev(b.outside(brush)) > brush.0
        };
        let clearance = |from: usize, stride: usize| {
            let is_clear =
                |&on: &usize| are_apart(&ports[from], &ports[(from + on * stride) % count]);
            (1..count).find(is_clear).unwrap_or(count)
        };
        let clearances: Vec<[usize; 2]> =
            (0..count).map(|port| [clearance(port, 1), clearance(port, count - 1)]).collect();
        let spaced_from = |first: usize| {
            let last = first + count - clearances[first][1];
            let next = |&at: &usize| Some(at + clearances[at % count][0]).filter(|&at| at <= last);
            std::iter::successors(Some(first), next).map(|at| at % count).collect::<Vec<_>>()
        };
        let mut spaced =
            (0..count.min(8)).map(spaced_from).max_by_key(Vec::len).unwrap_or_default();
        spaced.sort_unstable();
        RoomShape { size, ports, clearances, spaced }
    }

    /// How many ports on from one, clockwise or else back, leaves room for so many doors between.
    pub fn clearance(&self, from: usize, between: usize, clockwise: bool) -> usize {
        let count = self.ports.len();
        (0..=between).fold(0, |on, _| match clockwise {
            true => on + self.clearances[(from + on) % count][0],
            false => on + self.clearances[(from + count - on % count) % count][1],
        })
    }

    /// How far a port is from the middle of its side, in half tiles.
    pub fn off_centre(&self, port: &Port) -> i32 {
        match port.way {
            Direction::Up | Direction::Down => (2 * port.at.x + 1 - self.size.width).abs(),
            Direction::Left | Direction::Right => (2 * port.at.y + 1 - self.size.height).abs(),
        }
    }
}
