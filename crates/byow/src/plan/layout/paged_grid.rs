//! A value for each tile of a vast area, stored only in the square pages that have been written to.
//! A long, thin level then costs what it covers, and not what the box round it does.
//! Pages take about a quarter more time than a flat grid.

use super::Area;
use crate::grid::Point;

const SIDE: usize = 32;
const PAGE: usize = SIDE * SIDE;

/// How an area is cut into pages.
#[derive(Clone, Copy)]
pub(super) struct Paging {
    low: Point,
    across: usize,
    count: usize,
}

/// Where a tile is kept, in any grid of one [`Paging`].
#[derive(Clone, Copy)]
pub(super) struct Slot {
    page: usize,
    offset: usize,
}

/// So many tiles in a row, all on one page.
pub(super) type Run = (Slot, usize);

pub(super) struct PagedGrid<T> {
    /// For each page, where its cells start. Those that were never written to share the first.
    starts: Vec<u32>,
    cells: Vec<T>,
}

impl Paging {
    pub fn of(area: Area) -> Paging {
        let size = area.size();
        let [across, down] = [size.width, size.height].map(|side| (side as usize).div_ceil(SIDE));
        Paging { low: area.low, across, count: across * down }
    }

    pub fn slot(self, at: Point) -> Slot {
        let (x, y) = ((at.x - self.low.x) as usize, (at.y - self.low.y) as usize);
        Slot { page: y / SIDE * self.across + x / SIDE, offset: y % SIDE * SIDE + x % SIDE }
    }

    /// Each tile of an area is in one.
    pub fn runs(self, area: Area) -> impl Iterator<Item = Run> {
        let mut at = area.low;
        std::iter::from_fn(move || {
            if at.y > area.high.y {
                return None;
            }
            let (slot, left) = (self.slot(at), (area.high.x - at.x + 1) as usize);
            let length = left.min(SIDE - slot.offset % SIDE);
            at = match length == left {
                true => Point::new(area.low.x, at.y + 1),
                false => Point::new(at.x + length as i32, at.y),
            };
            Some((slot, length))
        })
    }
}

impl<T: Copy + Default> PagedGrid<T> {
    /// Every tile has the default.
    pub fn new(paging: Paging) -> PagedGrid<T> {
        PagedGrid { starts: vec![0; paging.count], cells: vec![T::default(); PAGE] }
    }

    /// How many tiles it stores.
    pub fn stored_tiles(&self) -> usize {
        self.cells.len()
    }

    pub fn get(&self, slot: Slot) -> T {
        self.cells[self.index(slot)]
    }

    pub fn get_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.run_mut((slot, 1))[0]
    }

    pub fn run(&self, (slot, length): Run) -> &[T] {
        &self.cells[self.index(slot)..][..length]
    }

    pub fn run_mut(&mut self, (slot, length): Run) -> &mut [T] {
        if self.starts[slot.page] == 0 {
            self.add_page(slot.page);
        }
        let index = self.index(slot);
        &mut self.cells[index..][..length]
    }

    fn index(&self, slot: Slot) -> usize {
        self.starts[slot.page] as usize + slot.offset
    }

    #[inline(never)]
    fn add_page(&mut self, page: usize) {
        self.starts[page] = self.cells.len() as u32;
        self.cells.extend_from_within(..PAGE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Random, Size};

    #[test]
    fn it_holds_what_a_plain_grid_does() {
        let (whole, mut random) =
            (Area::new(Point::new(-40, -7), Size::new(100, 70)), Random::new(1));
        let paging = Paging::of(whole);
        let (mut paged, mut grid) = (PagedGrid::<u16>::new(paging), Grid::new(whole.size(), 0));
        for _ in 0..30 {
            let mut corner =
                || Area::of(whole.low.plus(Point::new(random.next_int(100), random.next_int(70))));
            let area = corner().with(corner());
            paging.runs(area).for_each(|run| paged.run_mut(run).iter_mut().for_each(|it| *it += 1));
            area.points().for_each(|at| grid[at.minus(whole.low)] += 1);
            assert!(
                whole.points().all(|at| paged.get(paging.slot(at)) == grid[at.minus(whole.low)])
            );
        }
    }

    #[test]
    fn it_stores_only_the_pages_that_are_written_to() {
        let paging = Paging::of(Area::new(Point::default(), Size::new(16_000, 16_000)));
        let mut paged = PagedGrid::<u8>::new(paging);
        *paged.get_mut(paging.slot(Point::new(9_000, 9_000))) = 1;
        assert_eq!((paged.get(paging.slot(Point::new(5, 5))), paged.stored_tiles()), (0, 2 * PAGE));
    }
}
