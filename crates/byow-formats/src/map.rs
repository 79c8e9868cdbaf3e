//! A world together with what a file says about it.

use byow::{Floor, Move, Options, Point, Seed, World};

use crate::error::{Place, ReadError};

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
    /// The line that pictures draw. It is broken between positions that are not neighbours.
    pub(crate) route: Vec<Point>,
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

    /// Has pictures of this map show the way that the avatar takes when `moves` are played on
    /// `floor`, up to the first that is refused.
    pub fn draw_route(&mut self, floor: &Floor, moves: &[Move]) {
        let mut floor = floor.clone();
        self.route = vec![floor.avatar()];
        for &step in moves {
            let from = floor.avatar();
            if floor.step(step).is_err() {
                break;
            }
            if let Move::Go(direction) = step {
                // These differ after a teleporter.
                self.route.extend([from.step(direction), floor.avatar()]);
            }
        }
    }

    pub(crate) fn with_origin(
        world: World,
        seed: Option<&str>,
        options: Option<&str>,
        rest: Option<u32>,
    ) -> Result<Map, ReadError> {
        let seed = seed.map(|seed| seed.trim().parse()).transpose().map_err(ReadError::new)?;
        let options = options.unwrap_or_default().parse().map_err(ReadError::new)?;
        Ok(Map { seed, options, rest, ..Map::new(world) })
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
