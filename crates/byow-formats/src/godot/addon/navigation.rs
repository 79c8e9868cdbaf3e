//! A mesh of the ground that can be walked on, whose parts under gates can be switched off.
//!
//! Each cell is cut in three each way, at a margin from its edges. A ninth is in the mesh if it touches no obstacle.

use std::collections::{BTreeMap, BTreeSet};

use byow::{Grid, Point, Room, Size};

use super::{
    Fields, Variant,
    stage::{Stage, bounds},
    things::joined,
};
use crate::{
    godot::{
        area::rectangles,
        variant::{array, fields},
    },
    tiled::document::Xy,
};

/// Of a region, so that each is quick to add.
const MOST_POLYGONS: usize = 256;
/// No polygon is larger, in cells. Godot misjudges the way across large ones, and an agent may then dither.
const SQUARE: i32 = 2;

/// `gates` has the things that can shut each cell.
pub(super) fn steps(
    stage: &Stage,
    gates: &BTreeMap<Point, Vec<usize>>,
    obstacles: &BTreeSet<Point>,
) -> Vec<Fields> {
    let (Some(margin), world) = (stage.request.margin, stage.world) else { return Vec::new() };
    let mut is_clear = world.tiles().map(|tile| tile.is_walkable());
    obstacles.iter().for_each(|&at| is_clear[at] = false);
    let mut is_meshed =
        Grid::from_fn(world.size(), |at| is_clear[at] && world.tile(at).only_way().is_none());

    let mut shut_by = BTreeMap::<&[usize], Vec<Point>>::new();
    for (&at, gates) in gates.iter().filter(|it| std::mem::take(&mut is_meshed[*it.0])) {
        shut_by.entry(gates).or_default().push(at);
    }
    let Size { width, height } = world.size();
    let squares = Size::new(width / SQUARE + 1, height / SQUARE + 1).points();
    let squares = squares.map(|at| Room {
        x: at.x * SQUARE,
        y: at.y * SQUARE,
        width: SQUARE,
        height: SQUARE,
    });
    let open = squares.flat_map(|it| ninths(it, &is_clear, |at| is_meshed.get(at) == Some(true)));
    let mut regions = vec![(&[][..], Vec::from_iter(open))];
    for (gates, cells) in shut_by {
        regions.push((gates, ninths(bounds(&cells), &is_clear, |at| cells.contains(&at))));
    }

    let (corners, cell) = (Corners::of(regions.iter().flat_map(|it| &it.1)), stage.document.cell());
    // Godot joins edges whose ends are in the same pixels.
    let pixels = |thirds: i32, side: f64| {
        let margin = (side * margin).round().min(((side - 1.0) / 2.0).floor()).max(1.0);
        f64::from(thirds / 3) * side + [0.0, margin, side - margin][thirds as usize % 3]
    };
    let polygon = |area: &Room| {
        let outline = corners.round(*area).map(|at| [pixels(at.x, cell.x), pixels(at.y, cell.y)]);
        Variant::PackedVector2Array(outline.collect())
    };
    let mut steps = Vec::new();
    for (gates, areas) in &regions {
        for some in areas.chunks(MOST_POLYGONS) {
            let (gates, polygons) = (array(gates.iter().copied()), array(some.iter().map(polygon)));
            steps.push(fields!["step" => "region", "gates" => gates, "polygons" => polygons]);
        }
    }
    for cells in joined(world.tiles(), |tile| tile.only_way().is_some()) {
        let (area, way) = (bounds(&cells), world.tile(cells[0]).only_way().expect("it is one-way"));
        let Point { x, y } = Point::default().step(way);
        let reach = Xy { x: (x * (area.width + 1)).into(), y: (y * (area.height + 1)).into() }
            .times(0.5)
            * cell;
        let (middle, own) =
            (stage.middle(area), cells.iter().filter_map(|at| gates.get(at)).flatten());
        let own = array(BTreeSet::from_iter(own.copied()));
        steps.push(fields!["step" => "link", "gates" => own, "from" => middle - reach, "to" => middle + reach]);
    }
    steps
}

/// The mesh within some cells, in thirds of a cell.
fn ninths(within: Room, is_clear: &Grid<bool>, has: impl Fn(Point) -> bool) -> Vec<Room> {
    let Room { x, y, width, height } = within;
    rectangles(Room { x: 3 * x, y: 3 * y, width: 3 * width, height: 3 * height }, |ninth| {
        let (at, (x, y)) =
            (Point::new(ninth.x / 3, ninth.y / 3), (ninth.x % 3 - 1, ninth.y % 3 - 1));
        has(at)
            && [(x, 0), (0, y), (x, y)]
                .iter()
                .all(|&(x, y)| is_clear.get(at.plus(Point::new(x, y))) == Some(true))
    })
}

/// Polygons are joined only along whole edges, so each has a corner wherever a neighbour has.
struct Corners {
    by_row: BTreeSet<(i32, i32)>,
    by_column: BTreeSet<(i32, i32)>,
}

impl Corners {
    fn of<'a>(areas: impl Iterator<Item = &'a Room>) -> Corners {
        let corners = |&Room { x, y, width, height }: &Room| {
            [(x, y), (x + width, y), (x, y + height), (x + width, y + height)]
        };
        let by_column = BTreeSet::from_iter(areas.flat_map(corners));
        Corners { by_row: by_column.iter().map(|&(x, y)| (y, x)).collect(), by_column }
    }

    /// Clockwise from its top left.
    fn round(&self, Room { x: left, y: top, width, height }: Room) -> impl Iterator<Item = Point> {
        let (right, bottom) = (left + width, top + height);
        let row =
            |y, from, to| self.by_row.range((y, from)..(y, to)).map(|&(y, x)| Point::new(x, y));
        let column =
            |x, from, to| self.by_column.range((x, from)..(x, to)).map(|&(x, y)| Point::new(x, y));
        row(top, left, right)
            .chain(column(right, top, bottom))
            .chain(row(bottom, left + 1, right + 1).rev())
            .chain(column(left, top + 1, bottom + 1).rev())
    }
}
