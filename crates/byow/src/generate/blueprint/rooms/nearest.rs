//! Finding the nearest room that passes a test, without looking at them all.

use std::hint::select_unpredictable;

use crate::{
    grid::{Point, Size},
    groups::Groups,
    world::Room,
};

/// Up to this many rooms, looking at all of them is quickest, so they share one cell.
const FEW_ROOMS: usize = 64;
const ROOMS_PER_CELL: usize = 3;

/// What a search needs to know of a room.
#[derive(Clone, Copy, Default)]
pub(super) struct Site {
    x: i16,
    y: i16,
    pub(super) id: u32,
    /// A second number, by place. Tables that use it keep nearby rooms close in memory.
    pub(super) slot: u32,
}

/// Sites sorted into square cells.
pub(super) struct RoomIndex {
    cell_side: i32,
    cells: Size,
    sites: Groups<Site>,
}

impl RoomIndex {
    /// The index of all the rooms, and their sites by id.
    pub(super) fn of_rooms(size: Size, rooms: &[Room]) -> (RoomIndex, Vec<Site>) {
        let site = |(room, id): (&Room, u32)| Site {
            x: room.centre().x as i16,
            y: room.centre().y as i16,
            id,
            slot: 0,
        };
        let mut sites: Vec<_> = rooms.iter().zip(0..).map(site).collect();
        let mut index = RoomIndex::new(size, &sites);
        for (slot, site) in (0..).zip(index.sites.items_mut()) {
            site.slot = slot;
            sites[site.id as usize].slot = slot;
        }
        (index, sites)
    }

    /// An index of some of its sites.
    pub(super) fn filtered(&self, size: Size, keep: impl FnMut(&Site) -> bool) -> RoomIndex {
        let sites = self.sites.span(0..self.cells.area()).iter().copied().filter(keep);
        RoomIndex::new(size, &sites.collect::<Vec<_>>())
    }

    fn new(size: Size, sites: &[Site]) -> RoomIndex {
        let cell_side = match sites.len() {
            ..=FEW_ROOMS => Size::MAX_SIDE,
            count => (size.area() * ROOMS_PER_CELL / count).isqrt() as i32,
        };
        let cells = Size::new((size.width - 1) / cell_side + 1, (size.height - 1) / cell_side + 1);
        let entries = sites.iter().map(|&site| (cells.offset(site.cell(cell_side)), site));
        RoomIndex { cell_side, cells, sites: Groups::new(cells.area(), entries) }
    }

    /// The slots at which a search from here starts each of its three rows.
    #[inline]
    pub(super) fn first_slots(&self, from: Site) -> [u32; 3] {
        let (home, area) = (from.cell(self.cell_side), self.cells.area());
        [-1, 0, 1].map(|dy| {
            let y = (home.y + dy).clamp(0, self.cells.height - 1);
            let first = self.cells.offset(Point::new((home.x - 1).max(0), y));
            self.sites.span(first..area).first().map_or(0, |site| site.slot)
        })
    }

    /// The nearest eligible room, by the distance between centres. Ties go to the lower id.
    #[inline]
    pub(super) fn nearest(
        &self,
        from: Site,
        mut eligible: impl FnMut(Site) -> bool,
    ) -> Option<Site> {
        let (home, last) =
            (from.cell(self.cell_side), Point::new(self.cells.width - 1, self.cells.height - 1));
        // Searches a square of cells, twice as wide each time, until nothing beyond can be nearer.
        let mut reach = 1;
        loop {
            let (left, right) = ((home.x - reach).max(0), (home.x + reach).min(last.x));
            let (top, bottom) = ((home.y - reach).max(0), (home.y + reach).min(last.y));
            // The squared distance is in the high half and the id in the low, so the least wins.
            let (mut best, mut nearest) = (u64::MAX, &from);
            for y in top..bottom + 1 {
                let cell = |x| self.cells.offset(Point::new(x, y));
                for site in self.sites.span(cell(left)..cell(right) + 1) {
                    let (dx, dy) = (i32::from(site.x - from.x), i32::from(site.y - from.y));
                    let rank = ((dx * dx + dy * dy) as u64) << 32 | u64::from(site.id);
                    let rank = select_unpredictable(eligible(*site), rank, u64::MAX);
                    nearest = select_unpredictable(rank < best, site, nearest);
                    best = best.min(rank);
                }
            }
            let saw_all = (left, top, right, bottom) == (0, 0, last.x, last.y);
            if saw_all || best >> 32 <= ((reach * self.cell_side) as u64).pow(2) {
                return (best != u64::MAX).then_some(*nearest);
            }
            reach *= 2;
        }
    }
}

impl Site {
    fn cell(self, side: i32) -> Point {
        Point::new(i32::from(self.x) / side, i32::from(self.y) / side)
    }
}
