//! Rooms, and the hallways that join them.

use crate::grid::Point;

/// A rectangle, walls included. A room's id is its index in [`World::rooms`](crate::World::rooms).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Room {
    /// The column of its left wall.
    pub x: i32,
    /// The row of its top wall.
    pub y: i32,
    /// Its width, both walls included.
    pub width: i32,
    /// Its height, both walls included.
    pub height: i32,
}

impl Room {
    /// The middle tile; of two, the right or lower one.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Whether the position is in the room or in its walls.
    pub const fn contains(self, at: Point) -> bool {
        at.x >= self.x
            && at.y >= self.y
            && at.x < self.x + self.width
            && at.y < self.y + self.height
    }

    /// Whether the position is within its walls.
    pub(super) const fn encloses(self, at: Point) -> bool {
        let (x, y) = (self.x + 1, self.y + 1);
        Room { x, y, width: self.width - 2, height: self.height - 2 }.contains(at)
    }

    pub(super) const fn area(self) -> i32 {
        self.width * self.height
    }

    /// Whether the rooms share a tile or have fewer than `gap` tiles between their walls.
    pub const fn overlaps(self, other: Room, gap: i32) -> bool {
        self.x < other.x + other.width + gap
            && other.x < self.x + self.width + gap
            && self.y < other.y + other.height + gap
            && other.y < self.y + self.height + gap
    }
}

/// A way between two rooms: straight, L-shaped, or a single opening in a shared wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Hallway {
    source: u32,
    destination: u32,
    corners: [Point; 3],
}

impl Hallway {
    /// A hallway between the rooms with these ids, along `corners`: its start, bend and end.
    pub const fn new(source: u32, destination: u32, corners: [Point; 3]) -> Hallway {
        Hallway { source, destination, corners }
    }

    /// The id of the room that it starts from.
    pub const fn source(self) -> usize {
        self.source as usize
    }

    /// The id of the room that it leads to.
    pub const fn destination(self) -> usize {
        self.destination as usize
    }

    /// Its start, bend and end, which may coincide.
    pub const fn corners(self) -> [Point; 3] {
        self.corners
    }

    /// Its floor tiles from start to end, each once.
    pub fn tiles(self) -> impl Iterator<Item = Point> {
        let [start, bend, end] = self.corners;
        std::iter::once(start).chain(leg(start, bend)).chain(leg(bend, end))
    }
}

/// The tiles after `from`, up to and including `to`.
fn leg(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    (1..=from.manhattan(to) as i32).map(move |n| Point::new(from.x + n * dx, from.y + n * dy))
}
