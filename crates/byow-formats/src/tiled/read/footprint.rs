//! Where Tiled draws an object, and which cells that covers.

use byow::{
    Point, Size, Template,
    world::{self, Outline},
};

use super::links::TileRef;
use crate::tiled::document::{HAIR, Object, Shape, Xy};

/// The map's cells, in pixels.
#[derive(Clone, Copy)]
pub(super) struct PixelGrid {
    pub size: Size,
    pub tile: Xy,
}

pub(super) struct Footprint {
    origin: Xy,
    sin_cos: (f64, f64),
    /// Round it, from its origin and before it is turned.
    low: Xy,
    extent: Xy,
    shape: Shape,
    has_own_points: bool,
}

impl PixelGrid {
    pub fn cell(self, at: Xy) -> Point {
        at.cell(self.tile)
    }

    /// In cells. What is on the map's right or bottom edge is just inside it, as it is on the other two.
    fn inside(self, at: Xy) -> Xy {
        let along = |at: f64, side: f64, limit: i32| match at / side {
            cells if (cells - f64::from(limit)).abs() < HAIR => cells - 4.0 * HAIR,
            cells => cells,
        };
        Xy {
            x: along(at.x, self.tile.x, self.size.width),
            y: along(at.y, self.tile.y, self.size.height),
        }
    }

    /// As [`PixelGrid::cell`], for a point of an object.
    pub fn cell_at(self, at: Xy) -> Point {
        let Xy { x, y } = self.inside(at);
        self.cell(Xy { x: x * self.tile.x, y: y * self.tile.y })
    }

    fn middle(self, cell: Point) -> Xy {
        Xy {
            x: (f64::from(cell.x) + 0.5 - HAIR) * self.tile.x,
            y: (f64::from(cell.y) + 0.5 - HAIR) * self.tile.y,
        }
    }
}

fn bounds(points: impl Iterator<Item = Xy> + Clone) -> [Xy; 2] {
    let edge = |pick: fn(f64, f64) -> f64| {
        points.clone().reduce(|a, b| Xy { x: pick(a.x, b.x), y: pick(a.y, b.y) })
    };
    [edge(f64::min), edge(f64::max)].map(Option::unwrap_or_default)
}

/// The box of a tile that is an object. It has the tile's size unless it has its own.
fn tile_box(tile: &TileRef, size: Xy) -> (Xy, Xy) {
    let (set, entry) = (&tile.sheet.set, tile.entry());
    let part = entry.and_then(|it| it.part).map(|it| [it.width, it.height]);
    let image = entry.and_then(|it| it.image.as_ref()).map(|it| [it.width, it.height]);
    let own = part.or(image).filter(|it| *it != [0, 0]).unwrap_or([set.tilewidth, set.tileheight]);
    let own = Xy { x: own[0].max(1).into(), y: own[1].max(1).into() };
    let size = Xy {
        x: if size.x == 0.0 { own.x } else { size.x },
        y: if size.y == 0.0 { own.y } else { size.y },
    };
    let Xy { x: across, y: down } = set.anchor();
    let offset = set.tileoffset;
    (Xy { x: size.x * (offset.x / own.x - across), y: size.y * (offset.y / own.y - down) }, size)
}

impl Footprint {
    pub fn of(object: &Object, tile: Option<&TileRef>, offset: Xy) -> Footprint {
        let size = Xy { x: object.width, y: object.height };
        let shape = if tile.is_some() { Shape::Rectangle } else { object.shape.clone() };
        let (low, extent) = match (tile, shape.points()) {
            (Some(tile), _) => tile_box(tile, size),
            (None, Some(points)) => {
                let [low, high] = bounds(points.iter().copied());
                (low, Xy { x: high.x - low.x, y: high.y - low.y })
            }
            (None, None) if shape == Shape::Point => (Xy::default(), Xy::default()),
            (None, None) => (Xy::default(), size),
        };
        let has_own_points = shape.points().is_some();
        // A rectangle with no width, or no height, is a line.
        let shape = match shape {
            Shape::Rectangle if (extent.x == 0.0) != (extent.y == 0.0) => {
                Shape::Polyline(vec![low, extent])
            }
            other => other,
        };
        let origin = Xy { x: object.at.x + offset.x, y: object.at.y + offset.y };
        let sin_cos = object.rotation.unwrap_or(0.0).to_radians().sin_cos();
        Footprint { origin, sin_cos, low, extent, shape, has_own_points }
    }

    fn on_map(&self, Xy { x, y }: Xy) -> Xy {
        let (sin, cos) = self.sin_cos;
        Xy { x: self.origin.x + x * cos - y * sin, y: self.origin.y + x * sin + y * cos }
    }

    fn at_share(&self, across: f64, down: f64) -> Xy {
        Xy { x: self.low.x + across * self.extent.x, y: self.low.y + down * self.extent.y }
    }

    /// Its middle or, of a line, where it starts.
    pub fn spot(&self) -> Xy {
        self.line().next().unwrap_or(self.on_map(self.at_share(0.5, 0.5)))
    }

    /// How far along itself its position must move, for it to lie as its mirror image does. The points of a
    /// polygon or a line are mirrored themselves.
    pub fn mirror_shift(&self) -> f64 {
        if self.has_own_points { 0.0 } else { -(2.0 * self.low.x + self.extent.x) }
    }

    /// As a marker's, round the cell `at`. One that is too large for a marker has only that cell.
    pub fn outline(&self, at: Point, grid: PixelGrid, rotation: f64) -> Outline {
        let is_small = Size::new(Template::MAX_SIDE, Template::MAX_SIDE).contains(self.reach(grid));
        let covered = is_small.then(|| self.cells(grid)).into_iter().flatten();
        let mut cells = Vec::from_iter(covered.chain([at]).map(|it| it.minus(at)));
        cells.sort_unstable();
        cells.dedup();
        let parts = |pixels: f64, side: f64, cell: i32| {
            ((pixels / side - f64::from(cell) - 0.5) * f64::from(world::Shape::PARTS)).round()
                as i32
        };
        let points = |points: &[Xy]| {
            let on_map = points.iter().map(|&it| self.on_map(it));
            on_map
                .map(|it| {
                    Point::new(parts(it.x, grid.tile.x, at.x), parts(it.y, grid.tile.y, at.y))
                })
                .collect()
        };
        let shape = match &self.shape {
            Shape::Ellipse => world::Shape::Ellipse,
            Shape::Capsule => world::Shape::Capsule,
            Shape::Point => world::Shape::Point,
            Shape::Polygon(own) if is_small => world::Shape::Polygon(points(own)),
            Shape::Polyline(own) if is_small && self.has_own_points => {
                world::Shape::Polyline(points(own))
            }
            _ => world::Shape::Rectangle,
        };
        Outline { cells, rotation: (rotation.round().rem_euclid(360.0) as u16) % 360, shape }
    }

    /// From the first cell of its bounds to the last.
    fn reach(&self, grid: PixelGrid) -> Point {
        let [low, high] = self.bounds().map(|at| grid.cell(at));
        Point::new(high.x.saturating_sub(low.x), high.y.saturating_sub(low.y))
    }

    pub fn line(&self) -> impl Iterator<Item = Xy> {
        let points = if let Shape::Polyline(points) = &self.shape { &points[..] } else { &[] };
        points.iter().map(|&at| self.on_map(at))
    }

    /// The top left and the bottom right of what it takes up on the map.
    pub fn bounds(&self) -> [Xy; 2] {
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];
        bounds(corners.into_iter().map(|(across, down)| self.on_map(self.at_share(across, down))))
    }

    /// The first of the cells of the map that it may cover, and how far they reach.
    fn candidates(&self, grid: PixelGrid) -> (Point, Size) {
        let [low, high] = self.bounds().map(|at| grid.cell(at));
        let first = Point::new((low.x - 1).max(0), (low.y - 1).max(0));
        let side = |last: i32, first: i32, limit: i32| ((last + 2).min(limit) - first).max(0);
        let Size { width, height } = grid.size;
        (first, Size::new(side(high.x, first.x, width), side(high.y, first.y, height)))
    }

    pub fn touches(&self, grid: PixelGrid) -> bool {
        let [low, high] = self.bounds().map(|at| grid.cell_at(at));
        high.x.min(high.y) >= 0 && low.x < grid.size.width && low.y < grid.size.height
    }

    /// The work of finding its cells, as so many tiles of a layer.
    pub fn work(&self, grid: PixelGrid) -> u64 {
        let points = self.shape.points().map_or(0, <[Xy]>::len) as u64;
        let (_, Size { width, height }) = self.candidates(grid);
        4 * (1 + points) * width as u64 * height as u64
    }

    /// The cells of the map that it covers, or else the one that it is in.
    pub fn cells(&self, grid: PixelGrid) -> impl Iterator<Item = Point> {
        let (first, size) = self.candidates(grid);
        let line = Vec::from_iter(self.line().map(|at| grid.inside(at)));
        let covers = move |&cell: &Point| match self.shape {
            Shape::Polyline(_) => crosses(&line, cell),
            _ => self.covers(cell, grid),
        };
        let cells = size.points().map(move |by| Point::new(first.x + by.x, first.y + by.y));
        let mut cells = cells.filter(covers).peekable();
        let spot = Some(grid.cell_at(self.spot())).filter(|_| cells.peek().is_none());
        cells.chain(spot.filter(|&at| grid.size.contains(at)))
    }

    /// Whether the middle of a cell is inside it. What is thinner than a cell counts as that thick.
    fn covers(&self, cell: Point, grid: PixelGrid) -> bool {
        let (middle, (sin, cos), tile) = (grid.middle(cell), self.sin_cos, grid.tile);
        let (x, y) = (middle.x - self.origin.x, middle.y - self.origin.y);
        let at = Xy { x: x * cos + y * sin, y: y * cos - x * sin };
        // A quarter turn lays its width along the cell's height.
        let tile = if sin.abs() > cos.abs() { swapped(tile) } else { tile };
        let centre = self.at_share(0.5, 0.5);
        let off = Xy { x: (at.x - centre.x).abs(), y: (at.y - centre.y).abs() };
        let half = Xy {
            x: self.extent.x.abs().max(tile.x) / 2.0,
            y: self.extent.y.abs().max(tile.y) / 2.0,
        };
        match &self.shape {
            Shape::Polygon(corners) => {
                fills(corners, |it| it, at, tile)
                    || fills(corners, swapped, swapped(at), swapped(tile))
            }
            Shape::Ellipse => (off.x / half.x).hypot(off.y / half.y) <= 1.0,
            Shape::Capsule => {
                let radius = half.x.min(half.y);
                (off.x - half.x + radius).max(0.0).hypot((off.y - half.y + radius).max(0.0))
                    <= radius
            }
            _ => off.x <= half.x && off.y <= half.y,
        }
    }
}

fn swapped(Xy { x, y }: Xy) -> Xy {
    Xy { x: y, y: x }
}

/// Whether a polygon has the middle of a cell inside it, or a thin part that runs down through the cell.
fn fills(corners: &[Xy], turned: impl Fn(Xy) -> Xy, middle: Xy, tile: Xy) -> bool {
    let crossings = |y: f64| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let sides =
            sides.map(|(&a, &b)| (turned(a), turned(b))).filter(|(a, b)| (a.y > y) != (b.y > y));
        let mut all =
            Vec::from_iter(sides.map(|(a, b)| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)));
        all.sort_by(f64::total_cmp);
        all
    };
    let is_thin_here = |&[from, to]: &[f64; 2]| {
        to - from < tile.x && ((from + to) / 2.0 - middle.x).abs() <= tile.x / 2.0
    };
    let level = crossings(middle.y);
    let runs = level.as_chunks().0;
    let goes_on = |by: f64| {
        crossings(middle.y + by * tile.y)
            .as_chunks()
            .0
            .iter()
            .any(|&[from, to]| from <= middle.x + tile.x / 2.0 && to >= middle.x - tile.x / 2.0)
    };
    runs.iter().any(|&[from, to]| (from..to).contains(&middle.x))
        || runs.iter().any(is_thin_here) && goes_on(-0.49) && goes_on(0.49)
}

/// Whether a line, whose points are in cells, runs through a cell. To end on its edge is not to, and a
/// line along the grid is in the cells to its right, or below it.
fn crosses(line: &[Xy], cell: Point) -> bool {
    let corner = Xy { x: f64::from(cell.x) - HAIR, y: f64::from(cell.y) - HAIR };
    let runs_through = |&[from, to]: &[Xy; 2]| {
        let span = |from: f64, to: f64, first: f64| {
            let [a, b] = [first, first + 1.0].map(|edge| (edge - from) / (to - from));
            (a.min(b), a.max(b))
        };
        let (across, down) = (span(from.x, to.x, corner.x), span(from.y, to.y, corner.y));
        let share = across.1.min(down.1).min(1.0) - across.0.max(down.0).max(0.0);
        share * (to.x - from.x).hypot(to.y - from.y) > 100.0 * HAIR
    };
    // Two legs along the grid may meet at the corner of a cell that neither runs through.
    let is_square = |a: Xy, b: Xy| (a.x - b.x).abs().min((a.y - b.y).abs()) < HAIR;
    let bends_in = |[before, at, after]: [Xy; 3]| {
        let is_in = [at.x - corner.x, at.y - corner.y].iter().all(|it| (0.0..1.0).contains(it));
        is_in && is_square(before, at) && is_square(at, after) && !is_square(before, after)
    };
    let closing = match *line {
        [first, second, .., before, last] if first == last => Some([before, first, second]),
        _ => None,
    };
    line.array_windows().any(runs_through)
        || line.array_windows().copied().chain(closing).any(bends_in)
}
