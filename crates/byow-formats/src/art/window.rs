//! The cells round a cell that decide how it is painted.

use byow::{Point, plan::Thickness};

/// A bit for each cell of a window that is floor. The lowest is the cell's own, and the next eight are its
/// [surroundings](Point::surroundings).
pub(super) type Key = u128;

/// A cell and its surroundings.
const NEAR: usize = 9;
/// That of a floor with floor all round it.
pub(super) const MIDDLE_OF_A_FLOOR: Key = (1 << NEAR) - 1;

#[derive(Debug)]
pub(super) struct Window {
    /// The nearest first.
    cells: Vec<Cell>,
}

#[derive(Debug)]
struct Cell {
    step: Point,
    /// The cells that are just before it. If one is floor, that is what a wall goes by, so this counts as floor too.
    behind: Key,
    weight: u32,
}

impl Window {
    /// A wall goes by the floors that it is part of the wall of.
    pub fn of(Thickness { top, side, bottom }: Thickness) -> Window {
        let (side, mut steps) = (side as i32, vec![Point::default()]);
        steps.extend(Point::default().surroundings());
        let all = (-(bottom as i32)..=top as i32)
            .flat_map(|y| (-side..=side).map(move |x| Point::new(x, y)));
        let mut far = Vec::from_iter(all.filter(|step| !steps.contains(step)));
        far.sort_by_key(|step| step.manhattan(Point::default()));
        steps.extend(far);
        let cell = |&step: &Point| {
            let nearer = [
                Point::new(step.x - step.x.signum(), step.y),
                Point::new(step.x, step.y - step.y.signum()),
            ];
            let nearer =
                nearer.into_iter().zip([step.x, step.y]).filter(|(_, along)| along.abs() > 1);
            let behind = nearer
                .filter_map(|(at, _)| steps.iter().position(|&it| it == at))
                .map(|bit| 1 << bit)
                .sum();
            // A floor straight ahead decides more than one at an angle, and a near one more than a far one.
            let distance = step.x.abs().max(step.y.abs()).max(1) as u32;
            Cell { step, behind, weight: if step.x * step.y == 0 { 96 } else { 24 } / distance }
        };
        Window { cells: steps.iter().map(cell).collect() }
    }

    /// The steps from a cell to those whose keys it is part of.
    pub fn reach(&self) -> impl Iterator<Item = Point> {
        self.cells.iter().map(|cell| Point::default().minus(cell.step))
    }

    /// A floor goes by its surroundings, and by whether a tall wall below it is so thin that its top lies over it.
    pub fn key(&self, is_open: impl Fn(Point) -> bool, at: Point) -> Key {
        let is_floor = is_open(at);
        self.cells.iter().enumerate().fold(0, |key, (bit, cell)| {
            let (is_behind, is_open) = (key & cell.behind != 0, || is_open(at.plus(cell.step)));
            let is_set = match is_floor && bit >= NEAR {
                true => cell.step == Point::new(0, 2) && !is_behind && is_open(),
                false => is_behind || is_open(),
            };
            key | Key::from(is_set) << bit
        })
    }

    pub fn difference(&self, a: Key, b: Key) -> u32 {
        let differs = |&(bit, _): &(usize, &Cell)| (a ^ b) >> bit & 1 == 1;
        self.cells.iter().enumerate().filter(differs).map(|(_, cell)| cell.weight).sum()
    }
}

pub(super) fn is_floor(key: Key) -> bool {
    key & 1 == 1
}
