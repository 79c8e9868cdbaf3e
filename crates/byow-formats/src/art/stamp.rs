//! Mirrors, turns and moves a room's tiles and objects, so that Tiled draws them as it does in the room's file.

use byow::{Point, Size, world::Placement};

use super::RoomObject;
use crate::tiled::document::{
    FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, ID_BITS, Object, Shape, Tileset, Xy,
};

/// A room's placement, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub placement: Placement,
    /// In cells.
    pub file: Size,
    pub cell: Xy,
}

/// A tile's id with the flips that show it mirrored and turned.
pub(super) fn flipped(gid: u32, placement: Placement) -> u32 {
    let turned = |gid: u32, _| {
        let flip = |is_set: bool, flip: u32| if is_set { flip } else { 0 };
        gid & ID_BITS
            | flip(gid & FLIP_DOWN == 0, FLIP_ACROSS)
            | flip(gid & FLIP_ACROSS != 0, FLIP_DOWN)
            | flip(gid & FLIP_DIAGONAL == 0, FLIP_DIAGONAL)
    };
    (0..placement.turn).fold(if placement.mirror { gid ^ FLIP_ACROSS } else { gid }, turned)
}

fn xy(x: i32, y: i32) -> Xy {
    Xy { x: x.into(), y: y.into() }
}

/// So that no machine's last bit shows in a file. It is never negative zero.
fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

impl Stamp {
    fn place(self, Xy { x, y }: Xy) -> Xy {
        let (Placement { mirror, turn, origin }, size) =
            (self.placement, xy(self.file.width, self.file.height) * self.cell);
        let x = if mirror { size.x - x } else { x };
        xy(origin.x, origin.y) * self.cell
            + match turn {
                0 => Xy { x, y },
                1 => Xy { x: size.y - y, y: x },
                2 => Xy { x: size.x - x, y: size.y - y },
                _ => Xy { x: y, y: size.x - x },
            }
    }

    /// The cell of a level of this size for a tile of a layer, and how much more than `offset` its layer must
    /// be offset. A tile stands on the bottom left of its cell, so a large one moves to another when it is turned.
    pub fn tile(
        self,
        at: Point,
        (set, id): (&Tileset, u32),
        offset: Xy,
        level: Size,
    ) -> (Point, Xy) {
        let own = set
            .part_of(id & ID_BITS)
            .filter(|_| set.tilerendersize != "grid")
            .map_or(self.cell, |it| it.size());
        if own == self.cell && offset + set.tileoffset == Xy::default() {
            return (self.placement.place(at, self.file), Xy::default());
        }
        let size = if id & FLIP_DIAGONAL == 0 { own } else { Xy { x: own.y, y: own.x } };
        let foot = xy(at.x, at.y + 1) * self.cell + offset + set.tileoffset;
        let [a, b] = [foot, foot + Xy { x: size.x, y: -size.y }].map(|corner| self.place(corner));
        let foot = Xy { x: a.x.min(b.x), y: a.y.max(b.y) } - offset - set.tileoffset;
        let index = |pixels: f64, side: f64, count: i32| {
            ((pixels / side).round() as i32).clamp(0, count - 1)
        };
        let cell = Point::new(
            index(foot.x, self.cell.x, level.width),
            index(foot.y - self.cell.y, self.cell.y, level.height),
        );
        let rest = foot - xy(cell.x, cell.y + 1) * self.cell;
        (cell, Xy { x: rounded(rest.x), y: rounded(rest.y) })
    }

    /// `gid` is that of the tile that it shows. Text is moved and turned, but never mirrored.
    pub fn object(self, drawn: &RoomObject, gid: Option<u32>) -> Object {
        let (mut object, Placement { mirror, turn, .. }) = (drawn.object.clone(), self.placement);
        let mut rotation = object.rotation.unwrap_or(0.0);
        if mirror {
            object.at = object.at - Xy { x: drawn.mirror_shift, y: 0.0 }.turned(rotation);
            rotation = -rotation;
            if let Shape::Polygon(points) | Shape::Polyline(points) = &mut object.shape {
                points.iter_mut().for_each(|point| point.x = rounded(-point.x));
            }
        }
        if mirror || turn > 0 {
            object.rotation = Some(rounded((rotation + 90.0 * f64::from(turn)).rem_euclid(360.0)));
        }
        let at = self.place(object.at);
        let gid = gid.map(|gid| if mirror { gid ^ FLIP_ACROSS } else { gid });
        Object { at: Xy { x: rounded(at.x), y: rounded(at.y) }, gid, ..object }
    }
}
