//! A world together with what a file says about it.

use byow::{Options, Point, Seed, World};

use crate::error::Place;

/// The largest map file or save file that is read or written: 128 MiB.
pub const MAX_FILE_BYTES: usize = 128 << 20;

/// What a map file holds: a world and, in the formats that can carry them, where it came from
/// and how often its pursuers rest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Map {
    /// The tiles, pieces, rooms and hallways.
    pub world: World,
    /// The seed that it was generated from. It may have been edited since.
    pub seed: Option<Seed>,
    /// The options that it was generated with.
    pub options: Options,
    /// For a chase: pursuers rest on the turns that are multiples of this; 0 means never.
    pub rest: Option<u32>,
    /// Positions that pictures draw a line through, such as a winning route. It is broken between
    /// two that are not neighbours. No file stores it.
    pub route: Vec<Point>,
    /// The blank lines above the first row in a text file.
    pub(crate) lines_skipped: usize,
}

impl Map {
    /// A map of this world, with no seed and no `rest`.
    pub fn new(world: World) -> Map {
        Map {
            world,
            seed: None,
            options: Options::default(),
            rest: None,
            route: Vec::new(),
            lines_skipped: 0,
        }
    }

    /// The line and column of a position: in the file if the map was read from text, and otherwise
    /// in the grid.
    pub fn place(&self, at: Point) -> Place {
        place_below(self.lines_skipped, at)
    }
}

pub(crate) fn place_below(lines_skipped: usize, at: Point) -> Place {
    Place { line: lines_skipped + at.y.max(0) as usize + 1, column: at.x.max(0) as usize + 1 }
}
