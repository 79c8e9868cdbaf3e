//! Where Tiled draws a tile, and which way round.

use std::ops::{Add, Mul, Sub};

use byow::Point;

use super::{FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, Object, Tileset, Xy};

/// In cells. So that what lies exactly on a line falls on one side of it, however it was rounded.
pub(crate) const HAIR: f64 = 1e-6;

/// How a piece of an image lies on a map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    pub middle: Xy,
    /// What a step of one pixel in the image becomes.
    pub across: Xy,
    pub down: Xy,
}

impl Add for Xy {
    type Output = Xy;

    fn add(self, other: Xy) -> Xy {
        Xy { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Xy {
    type Output = Xy;

    fn sub(self, other: Xy) -> Xy {
        Xy { x: self.x - other.x, y: self.y - other.y }
    }
}

/// Each axis apart.
impl Mul for Xy {
    type Output = Xy;

    fn mul(self, other: Xy) -> Xy {
        Xy { x: self.x * other.x, y: self.y * other.y }
    }
}

impl Xy {
    pub fn times(self, factor: f64) -> Xy {
        Xy { x: self.x * factor, y: self.y * factor }
    }

    /// The cell that it is in. That may be off the map, though not so far that a step from it overflows.
    pub fn cell(self, side: Xy) -> Point {
        let index = |at: f64, side: f64| (at / side + HAIR).floor().clamp(-1e9, 1e9) as i32;
        Point::new(index(self.x, side.x), index(self.y, side.y))
    }

    /// Clockwise.
    pub fn turned(self, degrees: f64) -> Xy {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Xy { x: self.x * cos - self.y * sin, y: self.x * sin + self.y * cos }
    }
}

impl Pose {
    /// At its own size, and the right way up.
    pub fn upright(middle: Xy) -> Pose {
        Pose { middle, across: Xy { x: 1.0, y: 0.0 }, down: Xy { x: 0.0, y: 1.0 } }
    }

    pub fn moved(self, by: Xy) -> Pose {
        Pose { middle: self.middle + by, ..self }
    }

    /// After the whole map is stretched or turned about its origin.
    pub fn mapped(self, change: impl Fn(Xy) -> Xy) -> Pose {
        Pose { middle: change(self.middle), across: change(self.across), down: change(self.down) }
    }
}

impl Object {
    /// As a tile, it has the tile's size unless it has its own.
    pub fn size_or(&self, tile: Xy) -> Xy {
        let or_tile = |own: f64, tile: f64| if own == 0.0 { tile } else { own };
        Xy { x: or_tile(self.width, tile.x), y: or_tile(self.height, tile.y) }
    }
}

impl Tileset {
    /// The point of a tile that is at its object's position, as shares of its width and its height.
    pub fn anchor(&self) -> Xy {
        let (x, y) = match self.objectalignment.as_str() {
            "topleft" => (0.0, 0.0),
            "top" => (0.5, 0.0),
            "topright" => (1.0, 0.0),
            "left" => (0.0, 0.5),
            "center" => (0.5, 0.5),
            "right" => (1.0, 0.5),
            "bottom" => (0.5, 1.0),
            "bottomright" => (1.0, 1.0),
            _ => (0.0, 1.0),
        };
        Xy { x, y }
    }

    /// Of a tile of the size `tile` in a layer, from the top left of its cell.
    pub fn pose_in_cell(&self, gid: u32, tile: Xy, cell: Xy) -> Pose {
        let size = if self.tilerendersize == "grid" { cell } else { tile };
        self.pose_in_box(gid, tile, size).moved(Xy { x: 0.0, y: cell.y - size.y })
    }

    /// Of a tile of the size `tile` that an object shows, from the origin of its layer.
    pub fn pose_of(&self, object: &Object, tile: Xy) -> Pose {
        let size = object.size_or(tile);
        let pose = self.pose_in_box(object.gid.unwrap_or(0), tile, size);
        pose.moved(size.times(-1.0) * self.anchor())
            .mapped(|it| it.turned(object.rotation.unwrap_or(0.0)))
            .moved(object.at)
    }

    /// From the top left of a box that it is stretched to fill.
    fn pose_in_box(&self, gid: u32, tile: Xy, size: Xy) -> Pose {
        let mut scale = Xy { x: size.x / tile.x, y: size.y / tile.y };
        if self.fillmode == "preserve-aspect-fit" {
            scale = Xy { x: scale.x.min(scale.y), y: scale.x.min(scale.y) };
        }
        let (is_on_side, sign) =
            (gid & FLIP_DIAGONAL != 0, |flip| if gid & flip == 0 { 1.0 } else { -1.0 });
        let flipped = |Xy { x, y }| {
            let step = if is_on_side { Xy { x: y, y: x } } else { Xy { x, y } };
            step * Xy { x: sign(FLIP_ACROSS), y: sign(FLIP_DOWN) }
        };
        // On its side it keeps its bottom left corner.
        let slide = if is_on_side { (size.y - size.x) / 2.0 } else { 0.0 };
        let middle = size.times(0.5) + self.tileoffset * scale + Xy { x: slide, y: slide };
        Pose::upright(Xy::default()).mapped(|step| flipped(step * scale)).moved(middle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_on_an_edge_is_in_one_cell_however_it_was_turned_there() {
        let side = Xy { x: 16.0, y: 16.0 };
        for (x, y, degrees) in
            [(16.0, 0.0, 0.0), (0.0, -16.0, 90.0), (-16.0, 0.0, 180.0), (0.0, 16.0, 270.0)]
        {
            assert_eq!(Xy { x, y }.turned(degrees).cell(side), Point::new(1, 0), "{degrees}");
        }
    }
}
