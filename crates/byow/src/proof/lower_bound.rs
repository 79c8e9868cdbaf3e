//! The fewest turns that could win from each tile if there were no monsters.
//!
//! It guides the solver, so it may guess low but never high. With no digging, no warden and no
//! lock it is exact: the bare distance.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque, binary_heap::PeekMut},
};

use crate::{
    floor::{Floor, state::State},
    grid::{Direction, Grid, Point},
    rules::Relic,
    world::{Mover, Piece, Species, Tile, Toll},
};

const NO_WAY: u32 = u32::MAX;
/// Counting digs costs a pass for each, so beyond this many they are taken to be unlimited.
const COUNTED_DIGS: u8 = 6;
const UNLIMITED_DIGS: u8 = u8::MAX - 1;

/// Turns to win from each tile.
struct Legs {
    with_key: Grid<u32>,
    without_key: Grid<u32>,
}

pub(super) struct LowerBound {
    without_charges: Legs,
    with_charges: Option<Legs>,
}

impl LowerBound {
    /// It holds for every state with the same broken tiles as the floor has now, so it counts on
    /// every key and power-up still being in its place.
    pub fn new(floor: &Floor, dig: bool) -> LowerBound {
        let power_ups: Vec<Point> = floor.world().places_of(Piece::PowerUp).collect();
        let digs = digs_to_come(floor, dig);
        let with_charges = (digs > 0).then(|| Legs::new(floor, digs, &[], None));
        LowerBound {
            without_charges: Legs::new(floor, 0, &power_ups, with_charges.as_ref()),
            with_charges,
        }
    }

    /// `None` if no win remains even without the monsters.
    pub fn turns_left(&self, state: &State) -> Option<u32> {
        let legs = match &self.with_charges {
            Some(legs) if state.charges > 0 => legs,
            _ => &self.without_charges,
        };
        let field = if state.has_key { &legs.with_key } else { &legs.without_key };
        Some(field[state.avatar]).filter(|&turns| turns != NO_WAY)
    }

    /// The most tiles that making one visits.
    pub fn visits(floor: &Floor, dig: bool) -> u64 {
        let passes_with_charges = match digs_to_come(floor, dig) {
            0 => 0,
            UNLIMITED_DIGS => 1,
            digs => u64::from(digs) + 1,
        };
        2 * (1 + passes_with_charges) * floor.size().area() as u64
    }
}

fn digs_to_come(floor: &Floor, dig: bool) -> u8 {
    let power_ups = floor.world().places_of(Piece::PowerUp);
    let untaken = power_ups.filter(|&at| !floor.state.taken.contains(at)).count() as u32;
    let digs = if dig { floor.charges() + floor.tables().charges * untaken } else { 0 };
    u8::try_from(digs).ok().filter(|&digs| digs <= COUNTED_DIGS).unwrap_or(UNLIMITED_DIGS)
}

impl Legs {
    /// Each leg may use all the digs, since a wall broken on one is open on the next.
    /// A leg may also end on a power-up, and go on from there by `charged`.
    fn new(floor: &Floor, digs: u8, power_ups: &[Point], charged: Option<&Legs>) -> Legs {
        let via = |places: &[Point], onward: Option<&Grid<u32>>| -> Vec<(u32, Point)> {
            onward.iter().flat_map(|field| places.iter().map(|&at| (field[at], at))).collect()
        };
        let mut goals = via(power_ups, charged.map(|legs| &legs.with_key));
        goals.extend(floor.world().tiles().places(Tile::is_exit).map(|at| (0, at)));
        let with_key = spread(floor, goals, digs);
        let keys = floor.places_that_take_a_key();
        // A warden gives up its key wherever the avatar stands.
        if keys.is_empty() || floor.has_warden() {
            return Legs { without_key: with_key.clone(), with_key };
        }
        let mut goals = via(power_ups, charged.map(|legs| &legs.without_key));
        goals.extend(via(&keys, Some(&with_key)));
        Legs { without_key: spread(floor, goals, digs), with_key }
    }
}

/// Breadth-first, backward from goals that each have their own turns still to go.
/// A tile is visited again whenever it is reached with fewer walls broken.
fn spread(floor: &Floor, goals: Vec<(u32, Point)>, digs: u8) -> Grid<u32> {
    let size = floor.size();
    // A warden fills the pits that it falls into.
    let mover = if floor.has_warden() { Mover::WingedAvatar } else { floor.mover() };
    let dig = (digs > 0).then_some(u8::from(digs != UNLIMITED_DIGS));
    let cost = |at: Point| match floor.toll(at, mover) {
        Ok(Toll::Free | Toll::Key) => Some(0),
        // It ends the floor, so no way leads through it.
        Ok(Toll::Exit) => None,
        Ok(Toll::Charge) => dig,
        // The emptiness beside a broken wall becomes wall.
        Err(_) => dig.filter(|_| floor.tile(at) == Tile::Nothing && size.is_interior(at)),
    };
    let mut turns = Grid::new(size, NO_WAY);
    let mut fewest_digs = Grid::new(size, u8::MAX);
    let reachable = goals.into_iter().filter(|&(to_go, _)| to_go != NO_WAY);
    let mut goals = BinaryHeap::from_iter(reachable.map(Reverse));
    let mut queue: VecDeque<(u32, Point, u8)> = VecDeque::new();
    loop {
        let goal = goals.peek_mut().filter(|it| queue.front().is_none_or(|next| it.0.0 <= next.0));
        let goal = goal.map(PeekMut::pop).map(|Reverse((to_go, at))| (to_go, at, 0));
        let Some((to_go, at, dug)) = goal.or_else(|| queue.pop_front()) else { return turns };
        turns[at] = turns[at].min(to_go);
        let dug = dug + cost(at).unwrap_or(0);
        if dug > digs {
            continue;
        }
        let entered = floor.landing(at);
        for (before, back) in entered.neighbours().into_iter().zip(Direction::ALL) {
            if fewest_digs.get(before).is_some_and(|fewest| dug < fewest)
                && cost(before).is_some()
                && floor.lets_in(entered, back.opposite())
            {
                fewest_digs[before] = dug;
                queue.push_back((to_go + 1, before, dug));
            }
        }
    }
}

impl Floor {
    /// The fewest turns that would win from here with no monsters and no digging, if any would.
    ///
    /// While a warden holds the key, it is the distance to the door. Locks count as open.
    pub fn bare_distance(&self) -> Option<u32> {
        LowerBound::new(self, false).turns_left(&self.state)
    }

    fn places_that_take_a_key(&self) -> Vec<Point> {
        let mut places: Vec<Point> = self.world().places_of(Piece::Key).collect();
        if self.is_ready(Relic::Lodestone) {
            let beside: Vec<Point> = places.iter().flat_map(|at| at.surroundings()).collect();
            places.extend(beside.into_iter().filter(|&at| self.size().contains(at)));
        }
        places
    }

    /// Whether it began with one.
    pub(crate) fn has_warden(&self) -> bool {
        self.world().places_of(Piece::Monster(Species::Warden)).next().is_some()
    }
}
