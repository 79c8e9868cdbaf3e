//! Finding the nearest room that passes a test, without looking at them all.

use crate::{
    generate::groups::Groups,
    grid::{Point, Size},
};

/// Up to this many rooms, looking at all of them is quickest, so they share one cell.
pub(super) const FEW_ROOMS: usize = 64;
const ROOMS_PER_CELL: usize = 3;

/// Rooms' centres and ids, sorted into square cells.
pub(super) struct RoomIndex {
    cell_side: i32,
    cells: Size,
    centres: Groups<(Point, u32)>,
}

impl RoomIndex {
    pub(super) fn new(size: Size, centres: &[(Point, u32)]) -> RoomIndex {
        let cell_side = match centres.len() {
            ..=FEW_ROOMS => Size::MAX_SIDE,
            count => (size.area() * ROOMS_PER_CELL / count).isqrt() as i32,
        };
        let cells = Size::new((size.width - 1) / cell_side + 1, (size.height - 1) / cell_side + 1);
        let entries = centres.iter().map(|&(centre, id)| {
            (cells.offset(Point::new(centre.x / cell_side, centre.y / cell_side)), (centre, id))
        });
        RoomIndex { cell_side, cells, centres: Groups::new(cells.area(), entries) }
    }

    /// By the distance between centres. A tie goes to the lower id.
    #[inline]
    pub(super) fn nearest(
        &self,
        from: Point,
        mut eligible: impl FnMut(u32) -> bool,
    ) -> Option<u32> {
        // The squared distance is in the high half and the id in the low, so the least one wins.
        let mut best = u64::MAX;
        let mut search = |best: &mut u64, y: i32, first: i32, last: i32| {
            let cell = |x| self.cells.offset(Point::new(x, y));
            for &(centre, id) in self.centres.span(cell(first)..cell(last) + 1) {
                let (dx, dy) = (centre.x - from.x, centre.y - from.y);
                let rank = ((dx * dx + dy * dy) as u64) << 32 | u64::from(id);
                *best = (*best).min(if eligible(id) { rank } else { u64::MAX });
            }
        };

        let home = Point::new(from.x / self.cell_side, from.y / self.cell_side);
        let last = Point::new(self.cells.width - 1, self.cells.height - 1);
        let outermost_ring = home.x.max(home.y).max(last.x - home.x).max(last.y - home.y);
        search(&mut best, home.y, home.x, home.x);
        for ring in 1..=outermost_ring {
            let closest_possible = ((ring - 1) * self.cell_side + 1) as u64;
            if best >> 32 < closest_possible.pow(2) {
                break;
            }
            let (left, right) = (home.x - ring, home.x + ring);
            for y in (home.y - ring).max(0)..=(home.y + ring).min(last.y) {
                if (y - home.y).abs() == ring {
                    search(&mut best, y, left.max(0), right.min(last.x));
                } else {
                    for x in [left, right].into_iter().filter(|x| (0..=last.x).contains(x)) {
                        search(&mut best, y, x, x);
                    }
                }
            }
        }
        (best != u64::MAX).then_some(best as u32)
    }
}
