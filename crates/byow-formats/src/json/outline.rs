//! A marker's size, rotation and shape.
//!
//! They are written on the map's own grid, with `anchor` as the step from `corner` to `at`. That is how
//! the reader tells that `at` was edited, and by how much the rest must follow.

use byow::{
    Marker, Point, Size,
    world::{Outline, Shape, WorldError},
};
use serde::{Deserialize, Serialize};

use super::{Position, point, position};
use crate::{error::excerpt, map::widened};

const EXPECTED: &str = "expected `size` as [width, height], `corner` and `anchor` as [x, y], `rotation` as a \
                        number, `shape` as text, and `points` and `cells` as lists of [x, y]";
const PARTS: f64 = Shape::PARTS as f64;

#[derive(Serialize, Deserialize)]
pub(super) struct OutlineEntry {
    size: Option<[i32; 2]>,
    corner: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    anchor: Option<Position>,
    rotation: Option<serde_json::Number>,
    shape: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Vec<[f64; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Position>>,
}

/// The name of its shape, and any points of that in tiles from the map's top left corner.
pub fn shape_of(marker: &Marker) -> (&'static str, Option<Vec<[f64; 2]>>) {
    let at = marker.at;
    let (shape, points) = match &marker.outline.shape {
        Shape::Ellipse => ("ellipse", None),
        Shape::Capsule => ("capsule", None),
        Shape::Point => ("point", None),
        Shape::Polygon(points) => ("polygon", Some(points)),
        Shape::Polyline(points) => ("polyline", Some(points)),
        _ => ("rectangle", None),
    };
    // One division, so that the number is as short as it can be.
    let tiles = |at: i32, parts: i32| ((f64::from(at) + 0.5) * PARTS + f64::from(parts)) / PARTS;
    let on_grid = |it: &Point| [tiles(at.x, it.x), tiles(at.y, it.y)];
    (shape, points.map(|points| points.iter().map(on_grid).collect()))
}

pub(super) fn outline_entry(marker: &Marker) -> OutlineEntry {
    let (at, outline) = (marker.at, &marker.outline);
    let ((low, Size { width, height }), (shape, points)) = (outline.bounds(), shape_of(marker));
    let fills_box = outline.cells.len() == (width * height) as usize;
    OutlineEntry {
        size: Some([width, height]),
        corner: Some([at.x + low.x, at.y + low.y]),
        anchor: (outline.cells.len() > 1).then_some([-low.x, -low.y]),
        rotation: Some(outline.rotation.into()),
        shape: Some(shape.into()),
        points,
        cells: (!fills_box).then(|| marker.cells().map(position).collect()),
    }
}

/// Of the marker whose JSON this is, which is at `at` on a grid of this size. Its cells are taken from
/// `spread_left` before they are made, so that no file costs more than the limit.
pub(super) fn outline_in(
    json: &str,
    at: Point,
    grid: Size,
    spread_left: &mut usize,
) -> Result<Outline, String> {
    let entry: OutlineEntry = serde_json::from_str(json).map_err(|_| EXPECTED)?;
    let (corner, size) = entry.bounds(at)?;
    let anchor = entry.anchor(at, corner, size)?;
    let (first, last) = (minus(at, anchor), minus(at, minus(anchor, last_of(size))));
    if let Some(outside) = [first, last].into_iter().find(|&it| !grid.contains(it)) {
        return Err(WorldError::Outside(outside).to_string());
    }
    // Where `at` was before any edit.
    let home = corner.map_or(at, |corner| minus(corner, Point::new(-anchor.x, -anchor.y)));
    let shape = entry.shape(home)?;
    let count = entry.cells.as_ref().map_or((size.width * size.height) as usize, Vec::len);
    let too_many = || WorldError::MarkersTooLarge.to_string();
    *spread_left = spread_left.checked_sub(count.saturating_sub(1)).ok_or_else(too_many)?;
    let cells = match &entry.cells {
        Some(cells) => cells.iter().map(|&cell| minus(point(cell), home)).collect(),
        None => size.points().map(|cell| minus(cell, anchor)).collect(),
    };
    let degrees = entry.rotation.and_then(|it| it.as_f64()).unwrap_or_default();
    Ok(Outline { cells, rotation: degrees.round().rem_euclid(360.0) as u16, shape })
}

impl OutlineEntry {
    /// The corner of its box, if it says, and the size. `cells` decide both.
    fn bounds(&self, at: Point) -> Result<(Option<Point>, Size), String> {
        let cells = self.cells.iter().flatten().map(|&cell| point(cell));
        let (corner, size) = match cells.fold(None, |span, cell| Some(widened(span, cell))) {
            Some([low, high]) => (Some(low), minus(minus(high, low), Point::new(-1, -1))),
            None => (self.corner.map(point), point(self.size.unwrap_or([1, 1]))),
        };
        if size.x.min(size.y) < 1 {
            Err("each side of `size` is at least 1".into())
        } else if size.x.max(size.y) > Outline::MAX_SIDE {
            Err(WorldError::MarkerTooLarge(at).to_string())
        } else {
            Ok((corner, Size::new(size.x, size.y)))
        }
    }

    /// If it is not given, `at` stays where it is in the box, or else is the middle.
    fn anchor(&self, at: Point, corner: Option<Point>, size: Size) -> Result<Point, String> {
        let in_box = corner.map(|corner| minus(at, corner)).filter(|&it| size.contains(it));
        let middle = Point::new(size.width / 2, size.height / 2);
        let anchor = self.anchor.map(point).or(in_box).unwrap_or(middle);
        if size.contains(anchor) { Ok(anchor) } else { Err("`anchor` is outside its box".into()) }
    }

    fn shape(&self, home: Point) -> Result<Shape, String> {
        let parts =
            |tiles: f64, home: i32| ((tiles - f64::from(home) - 0.5) * PARTS).round() as i32;
        let step = |&[x, y]: &[f64; 2]| Point::new(parts(x, home.x), parts(y, home.y));
        let points = self.points.as_ref().map(|points| points.iter().map(step).collect());
        let points = points.ok_or("a polygon or a polyline needs `points`");
        let name = self.shape.as_deref().unwrap_or("rectangle");
        Ok(match name.to_ascii_lowercase().as_str() {
            "rectangle" => Shape::Rectangle,
            "ellipse" => Shape::Ellipse,
            "capsule" => Shape::Capsule,
            "point" => Shape::Point,
            "polygon" => Shape::Polygon(points?),
            "polyline" => Shape::Polyline(points?),
            _ => {
                return Err(format!(
                    "`shape` is rectangle, ellipse, capsule, point, polygon or polyline, not `{}`",
                    excerpt(name)
                ));
            }
        })
    }
}

fn last_of(size: Size) -> Point {
    Point::new(size.width - 1, size.height - 1)
}

/// What saturates is past every limit, and is refused for that.
fn minus(a: Point, b: Point) -> Point {
    Point::new(a.x.saturating_sub(b.x), a.y.saturating_sub(b.y))
}
