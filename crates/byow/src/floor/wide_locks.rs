//! The locks that have several tiles. Each goes by its first, so a state holds one position for an open
//! lock of any size.

use super::FloorError;
use crate::{grid::Point, order_by::OrderBy, world::World};

pub(super) const MAX_LOCK_TILES: usize = 100_000;

#[derive(Debug, Default)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct WideLocks {
    /// The tiles of each, in reading order.
    locks: Vec<Vec<Point>>,
    /// Each of those tiles, in reading order, with the index of its lock.
    indices: Vec<(Point, usize)>,
}

impl WideLocks {
    pub(super) fn of(world: &World) -> Result<WideLocks, FloorError> {
        if !world.has_wide_locks() {
            return Ok(WideLocks::default());
        }
        if let Some(at) = world.locks().nth(MAX_LOCK_TILES) {
            return Err(FloorError::TooManyLocks(at));
        }
        let locks: Vec<Vec<Point>> = world.whole_locks().filter(|it| it.len() > 1).collect();
        let tiles = (0..).zip(&locks).flat_map(|(index, it)| it.iter().map(move |&at| (at, index)));
        let mut indices: Vec<(Point, usize)> = tiles.collect();
        indices.order_by(|it| it.0);
        Ok(WideLocks { locks, indices })
    }

    /// The tiles of the wide lock at a position, or else the position alone.
    #[inline]
    pub fn whole<'a>(&'a self, at: &'a Point) -> &'a [Point] {
        match self.indices.binary_search_by_key(at, |it| it.0) {
            Ok(found) => &self.locks[self.indices[found].1],
            Err(_) => std::slice::from_ref(at),
        }
    }

    /// The tile that stands for whatever is at a position.
    #[inline]
    pub fn first(&self, at: Point) -> Point {
        self.whole(&at)[0]
    }
}
