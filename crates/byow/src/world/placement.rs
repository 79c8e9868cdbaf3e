//! How a room's template lies in a level.

use crate::grid::{Point, Size};

/// How a room's template lies in a level. Take the template's whole file, mirror it, then turn it, and put
/// its top left cell at the origin.
///
/// ```
/// use byow::{Point, Size, world::Placement};
///
/// let placement = Placement { mirror: false, turn: 1, origin: Point::new(10, 20) };
/// assert_eq!(placement.place(Point::new(0, 0), Size::new(5, 3)), Point::new(12, 20));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    /// Whether it is mirrored left to right.
    pub mirror: bool,
    /// The quarters that it is turned clockwise, from 0 to 3.
    pub turn: u8,
    /// It may be outside the level, if the file has an empty margin.
    pub origin: Point,
}

impl Placement {
    /// Where in the level a cell is, of a file of this size.
    pub fn place(self, cell: Point, file: Size) -> Point {
        let (last_x, last_y) = (file.width - 1, file.height - 1);
        let (x, y) = (if self.mirror { last_x - cell.x } else { cell.x }, cell.y);
        self.origin.plus(match self.turn % 4 {
            0 => Point::new(x, y),
            1 => Point::new(last_y - y, x),
            2 => Point::new(last_x - x, last_y - y),
            _ => Point::new(y, last_x - x),
        })
    }

    /// What becomes of a step across and down in the file.
    pub fn turned(self, step: Point) -> Point {
        Placement { origin: Point::default(), ..self }.place(step, Size::new(1, 1))
    }

    /// The size of a file once it is turned.
    pub fn size(self, file: Size) -> Size {
        if self.turn % 2 == 1 { Size::new(file.height, file.width) } else { file }
    }
}
