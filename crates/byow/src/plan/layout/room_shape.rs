//! All that a layout knows of a room: a box, and the places on its rim where a corridor may end.

use std::ops::Range;

use super::{Area, Brush};
use crate::{
    grid::{Direction, Point, Size},
    order_by::OrderBy,
};

/// The bits of a port that takes every end with no type.
const PLAIN: u64 = 0b11;

/// Positions are from the box's top left.
#[derive(Clone, Debug)]
pub(crate) struct Port {
    /// On the rim.
    pub at: Point,
    /// Out of the box.
    pub way: Direction,
    /// The tiles from the door to `at`. It is 1 unless the room's wall lies deeper in the box.
    pub depth: usize,
    /// Of its door, up to that of the widest corridor.
    pub width: usize,
    /// The part of the rim that it opens.
    pub mouth: Area,
    /// The part of the rim that its door lies behind, and any margin between the two.
    pub span: Area,
    /// How far it is from the middle of that, in half tiles.
    pub off_door: u32,
    /// A link can end here if its end has one of these bits.
    pub takes: u64,
    /// The room's own number for its door.
    pub door: usize,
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
    /// Whether it matters which link has which port.
    pub has_special_ports: bool,
    /// Whether ports can clash where their corridors do not.
    pub has_wide_doors: bool,
    /// The least depth of a port.
    pub least_depth: usize,
    /// In the order of [`Direction::ALL`].
    pub sides: [Side; 4],
}

/// The ports that lead one way.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub ports: Range<usize>,
    /// How many can be used together.
    pub doors: i32,
    /// The least [lead](RoomShape::lead) of any.
    pub lead: i32,
    /// The bits that any takes.
    pub takes: u64,
}

/// What one of a room's links has, or needs.
#[derive(Clone, Copy)]
pub(crate) enum Seat {
    Port(usize),
    Bits(u64),
}

impl Port {
    pub fn outside(&self, brush: Brush) -> Point {
        self.at.ahead(self.way, brush.reach(self.way))
    }

    /// Its mouth, from its own tile.
    pub fn own_mouth(&self) -> Area {
        self.mouth.shifted(Point::default().minus(self.at))
    }

    pub fn is_apart_from(&self, other: &Port, brush: Brush) -> bool {
        let areas = |port: &Port| [port.mouth.with(port.span), brush.at(port.outside(brush))];
        areas(self)
            .iter()
            .all(|ours| areas(other).iter().all(|&theirs| ours.grown(1).gap(theirs) > 0))
    }
}

impl RoomShape {
    pub fn new(size: Size, mut ports: Vec<Port>, brush: Brush) -> RoomShape {
        ports.order_by(|port| match port.way {
            Direction::Up => (0, port.at.x),
            Direction::Right => (1, port.at.y),
            Direction::Down => (2, -port.at.x),
            Direction::Left => (3, -port.at.y),
        });
        let count = ports.len();
        let clearance = |from: usize, stride: usize| {
            let is_clear = |&on: &usize| {
                ports[from].is_apart_from(&ports[(from + on * stride) % count], brush)
            };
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
        let has_special_ports = ports.iter().any(|port| port.takes != PLAIN);
        let has_wide_doors = ports.iter().any(|port| !port.mouth.holds(port.span));
        let least_depth = ports.iter().map(|port| port.depth).min().unwrap_or(1);
        let sides = Direction::ALL.map(|way| {
            let own = ports.iter().filter(|port| port.way == way);
            let first = ports.iter().position(|port| port.way == way).unwrap_or(0);
            let doors = spaced.iter().filter(|&&port| ports[port].way == way).count();
            Side {
                ports: first..first + own.clone().count(),
                doors: doors.max(1) as i32,
                lead: own.clone().map(|port| (port.depth - least_depth) as i32).min().unwrap_or(0),
                takes: own.fold(0, |takes, port| takes | port.takes),
            }
        });
        RoomShape {
            size,
            ports,
            clearances,
            spaced,
            has_special_ports,
            has_wide_doors,
            least_depth,
            sides,
        }
    }

    /// How much deeper a port is than the room's shallowest.
    pub fn lead(&self, port: &Port) -> i32 {
        (port.depth - self.least_depth) as i32
    }

    /// The ports that can be used with one.
    pub fn ports_beside(&self, port: usize) -> impl Iterator<Item = usize> {
        let (count, [ahead, behind]) = (self.ports.len(), self.clearances[port]);
        (port + ahead..=port + count - behind).map(move |at| at % count)
    }

    /// How many ports on from one, clockwise or else back, leaves room for so many doors between.
    pub fn clearance(&self, from: usize, between: usize, clockwise: bool) -> usize {
        let count = self.ports.len();
        (0..=between).fold(0, |on, _| match clockwise {
            true => on + self.clearances[(from + on) % count][0],
            false => on + self.clearances[(from + count - on % count) % count][1],
        })
    }

    /// How far a port is from the middle of its side and of its door, in half tiles.
    pub fn off_centre(&self, port: &Port) -> i32 {
        let off_side = match port.way {
            Direction::Up | Direction::Down => (2 * port.at.x + 1 - self.size.width).abs(),
            Direction::Left | Direction::Right => (2 * port.at.y + 1 - self.size.height).abs(),
        };
        off_side + 4 * port.off_door as i32
    }

    /// Whether each of some ends, given by its bits, can have a port of its own.
    pub fn has_ports_for(&self, ends: &[u64]) -> bool {
        self.spaced.len() >= ends.len()
            && match self.has_special_ports {
                true => self.has_spaced_ports_for(ends) || self.has_close_ports_for(ends),
                false => ends.iter().all(|end| end & PLAIN != 0),
            }
    }

    fn has_spaced_ports_for(&self, ends: &[u64]) -> bool {
        let count = self.spaced.len();
        let mut holders = vec![None; count];
        (0..ends.len()).all(|end| self.seat(end, ends, &mut holders, &mut vec![false; count]))
    }

    /// Of two unlike sockets that are close together, only one is among the spaced. This tries the other too, in
    /// each order that up to three ends can have.
    fn has_close_ports_for(&self, ends: &[u64]) -> bool {
        let mut ends = ends.to_vec();
        ends.order_by(|end| self.ports.iter().filter(|port| port.takes & end != 0).count());
        if self.seated(&ends).is_some() {
            return true;
        }
        ends[1..].reverse();
        // Two ends have only one order round a room.
        ends.len() > 2 && self.seated(&ends).is_some()
    }

    /// Finds an end one of the spaced ports, and moves others along if it must.
    fn seat(
        &self,
        end: usize,
        ends: &[u64],
        holders: &mut [Option<usize>],
        asked: &mut [bool],
    ) -> bool {
        let fits = |&index: &usize| self.ports[self.spaced[index]].takes & ends[end] != 0;
        let fitting = (0..self.spaced.len()).filter(fits);
        let free = fitting.clone().find(|&index| holders[index].is_none());
        let mut can_free = |&index: &usize| {
            !std::mem::replace(&mut asked[index], true)
                && holders[index].is_some_and(|other| self.seat(other, ends, holders, asked))
        };
        free.or_else(|| fitting.clone().find(&mut can_free))
            .map(|index| holders[index] = Some(end))
            .is_some()
    }

    /// Ports for some links that follow clockwise the one which has the port `first`, each as early as it can be.
    pub fn seated_after(
        &self,
        first: usize,
        others: impl Iterator<Item = Seat>,
    ) -> Option<Vec<usize>> {
        let count = self.ports.len();
        let (last, mut at) = (first + count - self.clearances[first][1], first);
        let next = |seat: Seat| {
            let fits = |port: usize| match seat {
                Seat::Port(own) => own == port,
                Seat::Bits(bits) => self.ports[port].takes & bits != 0,
            };
            at = (at + self.clearances[at % count][0]..=last).find(|on| fits(on % count))?;
            Some(at % count)
        };
        others.map(next).collect()
    }

    /// Ports for some ends in clockwise order.
    pub fn seated(&self, ends: &[u64]) -> Option<Vec<usize>> {
        let Some((&own, others)) = ends.split_first() else { return Some(Vec::new()) };
        let mut firsts = (0..self.ports.len()).filter(|&port| self.ports[port].takes & own != 0);
        firsts.find_map(|first| {
            Some(
                [vec![first], self.seated_after(first, others.iter().copied().map(Seat::Bits))?]
                    .concat(),
            )
        })
    }
}
