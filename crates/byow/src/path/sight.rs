//! Field of view, by symmetric shadowcasting.

use crate::{
    grid::{Point, Size},
    world::World,
};

/// Calls `visit` once for each position that can be seen from `origin`, in no set order.
///
/// Walls, doors and nothing block sight, and are seen themselves. Sight is symmetric: of two floor
/// tiles, each sees the other or neither does. It reaches the tiles whose centres are within
/// `radius` and a half; pass `u32::MAX` for no limit. Nothing is seen from outside the grid.
///
/// ```
/// use byow::{Point, World, field_of_view};
///
/// let world = World::from_rows(&["..#.."])?;
/// let mut seen = Vec::new();
/// field_of_view(&world, Point::new(0, 0), 8, |at| seen.push(at.x));
/// seen.sort();
/// assert_eq!(seen, [0, 1, 2]);
/// # Ok::<(), byow::world::WorldError>(())
/// ```
pub fn field_of_view(world: &World, origin: Point, radius: u32, visit: impl FnMut(Point)) {
    let is_opaque = |at| world.tile(at).is_opaque();
    field_of_view_with(world.size(), origin, radius, is_opaque, visit);
}

/// As [`field_of_view`], on a grid of your own. `is_opaque` is asked only about positions inside it.
/// Sight reaches at most 16,384 tiles.
///
/// ```
/// use byow::{Grid, Point, Size, field_of_view_with};
///
/// let smoke = Point::new(2, 0);
/// let mut seen = Grid::new(Size::new(4, 1), false);
/// field_of_view_with(seen.size(), Point::new(0, 0), 8, |at| at == smoke, |at| seen[at] = true);
/// assert_eq!(seen.cells(), [true, true, true, false]);
/// ```
pub fn field_of_view_with(
    size: Size,
    origin: Point,
    radius: u32,
    is_opaque: impl Fn(Point) -> bool,
    mut visit: impl FnMut(Point),
) {
    if !size.contains(origin) {
        return;
    }
    visit(origin);
    let radius = radius.min(2 * Size::MAX_SIDE as u32) as i32;
    let mut caster = Caster { radius, is_opaque, visit, pending: Vec::new() };
    let Point { x, y } = origin;
    let (right, below) = (size.width - 1 - x, size.height - 1 - y);
    caster.quadrant::<true>(y, (-x, right), |depth, column| Point::new(x + column, y - depth));
    caster.quadrant::<true>(below, (-x, right), |depth, column| Point::new(x + column, y + depth));
    caster.quadrant::<false>(x, (-y, below), |depth, column| Point::new(x - depth, y + column));
    caster.quadrant::<false>(right, (-y, below), |depth, column| Point::new(x + depth, y + column));
}

/// Columns across for each row of depth, as an exact fraction.
#[derive(Clone, Copy)]
struct Slope {
    columns: i32,
    rows: i32,
}

impl Slope {
    /// Through the near edge of a tile.
    fn before(depth: i32, column: i32) -> Slope {
        Slope { columns: 2 * column - 1, rows: 2 * depth }
    }
}

/// The light that reaches one row of a quadrant between two slopes.
#[derive(Clone, Copy)]
struct Beam {
    depth: i32,
    start: Slope,
    end: Slope,
}

impl Beam {
    /// The first and last columns that it touches; a tie rounds toward the inside.
    fn columns(self) -> (i32, i32) {
        let Beam { depth, start, end } = self;
        let first = (2 * depth * start.columns + start.rows).div_euclid(2 * start.rows);
        let last = -(end.rows - 2 * depth * end.columns).div_euclid(2 * end.rows);
        (first, last)
    }

    /// Floor is seen only if its centre is lit, which is what makes sight symmetric.
    fn lights_centre(self, column: i32) -> bool {
        column * self.start.rows >= self.depth * self.start.columns
            && column * self.end.rows <= self.depth * self.end.columns
    }
}

struct Caster<O, V> {
    radius: i32,
    is_opaque: O,
    visit: V,
    pending: Vec<Beam>,
}

impl<O: Fn(Point) -> bool, V: FnMut(Point)> Caster<O, V> {
    /// Two quadrants share each diagonal and agree about it, so only one of them reports it.
    fn quadrant<const DIAGONALS: bool>(
        &mut self,
        rows: i32,
        (min_column, max_column): (i32, i32),
        position: impl Fn(i32, i32) -> Point,
    ) {
        let (rows, reach) = (rows.min(self.radius), self.radius * (self.radius + 1));
        let (start, end) = (Slope { columns: -1, rows: 1 }, Slope { columns: 1, rows: 1 });
        self.pending.push(Beam { depth: 1, start, end });
        while let Some(mut beam) = self.pending.pop() {
            let depth = beam.depth;
            if depth > rows {
                continue;
            }
            let (first, last) = beam.columns();
            let mut was_opaque = None;
            for column in first.max(min_column)..last.min(max_column) + 1 {
                let at = position(depth, column);
                let opaque = (self.is_opaque)(at);
                if (opaque || beam.lights_centre(column))
                    && (DIAGONALS || column.abs() != depth)
                    && depth * depth + column * column <= reach
                {
                    (self.visit)(at);
                }
                if was_opaque == Some(!opaque) {
                    let edge = Slope::before(depth, column);
                    if opaque {
                        self.pending.push(Beam { depth: depth + 1, end: edge, ..beam });
                    } else {
                        beam.start = edge;
                    }
                }
                was_opaque = Some(opaque);
            }
            if was_opaque == Some(false) {
                self.pending.push(Beam { depth: depth + 1, ..beam });
            }
        }
    }
}
