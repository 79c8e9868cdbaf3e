//! Where a world's locks are, and which of their tiles are one lock.

use super::World;
use crate::grid::{Grid, Point};

impl World {
    /// Where the tiles of its locks are, in reading order. It looks at every tile.
    pub fn locks(&self) -> impl Iterator<Item = Point> {
        let width = self.size().width as usize;
        let locks = self.tiles.cells().iter().enumerate().filter(|(_, tile)| tile.is_lock());
        locks.map(move |(offset, _)| Point::new((offset % width) as i32, (offset / width) as i32))
    }

    /// Whether locks of one name that touch are one wide lock, which opens as a whole and takes one key.
    pub fn has_wide_locks(&self) -> bool {
        self.names.has_wide_locks
    }

    /// Whether [wide locks](World::has_wide_locks) make a difference to it: some lock has several tiles.
    pub fn has_joined_locks(&self) -> bool {
        self.has_wide_locks() && self.locks().any(|at| self.joined_to(at).next().is_some())
    }

    /// The tiles of each lock, in reading order. Only a [wide](World::has_wide_locks) one has several.
    ///
    /// ```
    /// let mut builder = byow::World::from_rows(&["&&.&"])?.into_builder();
    /// builder.set_wide_locks(true);
    /// assert!(builder.world().whole_locks().map(|tiles| tiles.len()).eq([2, 1]));
    /// # Ok::<(), byow::world::WorldError>(())
    /// ```
    pub fn whole_locks(&self) -> impl Iterator<Item = Vec<Point>> {
        let mut is_listed = self.has_wide_locks().then(|| Grid::new(self.size(), false));
        self.locks().filter_map(move |first| {
            let Some(is_listed) = &mut is_listed else { return Some(vec![first]) };
            let mut is_new = |at: &Point| !std::mem::replace(&mut is_listed[*at], true);
            let (mut tiles, mut next) = (vec![Some(first).filter(&mut is_new)?], 0);
            while let Some(&at) = tiles.get(next) {
                tiles.extend(self.joined_to(at).filter(&mut is_new));
                next += 1;
            }
            tiles.sort_unstable();
            Some(tiles)
        })
    }

    /// The neighbours of a lock that are locks of its name.
    fn joined_to(&self, at: Point) -> impl Iterator<Item = Point> {
        let is_alike = move |&it: &Point| self.tile(it).is_lock() && self.name(it) == self.name(at);
        at.neighbours().into_iter().filter(is_alike)
    }
}
