//! A planar graph to boxes and the corridors between them, none touching what it should not.
//!
//! [`grow`] places box after box, and gives levels that look drawn by hand. Where it gets nowhere
//! within a fixed amount of work, [`sweep`] draws the graph in a way that cannot fail.

mod area;
mod block;
mod canvas;
mod grow;
mod lanes;
mod order;
mod paged_grid;
pub(crate) mod planarity;
mod polish;
mod room_shape;
mod routes;
mod site;
mod spots;
mod spring_layout;
mod stages;
mod sweep;

use std::ops::Range;

pub(crate) use area::Area;
pub(crate) use room_shape::{Brush, Port, RoomShape};

use crate::{
    grid::{Point, Size},
    progress::Watcher,
    random::Random,
};

/// What is to be laid out. The graph is connected and planar, and joins no two rooms twice.
pub(crate) struct Brief<'a> {
    /// For each room, the ways that it may lie. Each has doors enough.
    pub rooms: Vec<Vec<&'a RoomShape>>,
    pub links: Vec<[usize; 2]>,
    /// For each link, the fewest steps between its two ports.
    pub least_gaps: Vec<i32>,
    pub brush: Brush,
    pub bounds: Size,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    /// Which of the ways that it may lie.
    pub shape: usize,
    pub origin: Point,
}

#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// In the order of the link's rooms.
    pub ports: [usize; 2],
    /// From the one port's tile to the other's, which may be the same.
    pub line: Vec<Point>,
    /// The part of the line that has room for the brush.
    pub wide: Range<usize>,
}

pub(crate) struct Layout {
    pub rooms: Vec<Placed>,
    pub routes: Vec<Route>,
    /// Walls included.
    pub extent: Area,
}

/// One end of a link: twice its index, and 1 more at its second room.
type Dart = usize;

fn room_of(links: &[[usize; 2]], dart: Dart) -> usize {
    links[dart / 2][dart % 2]
}

/// For each room, its darts.
fn darts_by_room(rooms: usize, links: &[[usize; 2]]) -> Vec<Vec<Dart>> {
    let mut darts = vec![Vec::new(); rooms];
    (0..2 * links.len()).for_each(|dart| darts[room_of(links, dart)].push(dart));
    darts
}

/// A way to lay out. It gives `None` if the level does not fit the bounds, or if it is stopped.
pub(crate) type Method = fn(&Brief, &mut Random, &mut Watcher) -> Option<Layout>;

pub(crate) fn lay_out(brief: &Brief, random: &mut Random, watcher: &mut Watcher) -> Option<Layout> {
    match grow::grow(brief, stages::OUTWARD_PULL, random, watcher) {
        None if !watcher.has_stopped => sweep::sweep(brief, random),
        grown => grown,
    }
}

/// For a level that [`lay_out`] draws too long. Nothing draws its branches outward, so they curl up.
pub(crate) fn coil(brief: &Brief, random: &mut Random, watcher: &mut Watcher) -> Option<Layout> {
    grow::grow(brief, 0, random, watcher)
}

impl Route {
    /// The squares of a brush that it covers.
    pub fn areas(&self, brush: Brush) -> impl Iterator<Item = Area> {
        let brush_at = move |index| if self.wide.contains(&index) { brush } else { Brush(1) };
        self.line.iter().enumerate().map(move |(index, &at)| brush_at(index).at(at))
    }

    /// With its walls.
    fn extent(&self, brush: Brush) -> Area {
        let walled = self.line[self.wide.clone()].iter().map(|&at| brush.at(at).grown(1));
        walled.fold(Area::of(self.line[0]), Area::with)
    }

    fn reversed(mut self) -> Route {
        let length = self.line.len();
        self.ports.reverse();
        self.line.reverse();
        Route { wide: length - self.wide.end..length - self.wide.start, ..self }
    }
}

/// The tiles after `from`, up to and including `to`: first across, and then up or down.
fn line_to(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let next = move |at: &Point| match (to.x - at.x, to.y - at.y) {
        (0, 0) => None,
        (0, down) => Some(Point::new(at.x, at.y + down.signum())),
        (across, _) => Some(Point::new(at.x + across.signum(), at.y)),
    };
    std::iter::successors(next(&from), next)
}
