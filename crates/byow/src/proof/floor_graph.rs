//! A floor as it is now, as a [`LockGraph`]: a spot for each stretch of plain floor, one for each lock, and
//! one for each other tile that is more.

use indexmap::IndexSet;

use super::lock_graph::{LockGraph, Spent, Spot, Step};
use crate::{
    floor::Floor,
    grid::{Direction, Grid, Point},
    world::{Mover, Piece, Tile, Toll},
};

/// The most locks, one-way doors and exits that are looked into.
const MOST_DOORS: usize = 100_000;
const NO_SPOT: u32 = u32::MAX;

pub(crate) struct FloorGraph {
    pub lock_graph: LockGraph,
    /// For each spot that is no stretch of floor, the tile that is stepped on to get there, or the first of
    /// a wide lock's. They come first.
    entries: Vec<Point>,
    /// For each tile, the spot that a step onto it leads to.
    ids: Grid<u32>,
}

impl FloorGraph {
    pub fn of(floor: &Floor, max_states: u64) -> Result<FloorGraph, Spent> {
        let world = floor.world();
        let is_door = |tile: Tile| tile.door().is_some();
        let doors = world.tiles().places(is_door).filter(|&at| is_door(floor.tile(at)));
        let mut entries: Vec<Point> = doors.take(MOST_DOORS + 1).collect();
        if entries.len() > MOST_DOORS {
            return Err(Spent);
        }
        let wide_locks = floor.wide_locks();
        entries.retain(|&at| wide_locks.first(at) == at);
        let matters = |&at: &Point| {
            matches!(floor.fixture(at), Some(Piece::Key | Piece::LockKey))
                || floor.twin(at).is_some()
        };
        entries.extend(world.pieces().iter().map(|&(at, _)| at).filter(matters));

        // The exit's key has no name. A warden gives it up, and monsters are left out here.
        let mut names = IndexSet::from([None]);
        let exit = Spot::Goal((!floor.has_key() && !floor.has_warden()).then_some(0));
        let mut spot_at = |at: Point| match (floor.toll(at, Mover::Avatar), world.piece(at)) {
            (Ok(Toll::Exit), _) => exit,
            (Ok(Toll::Key), _) => Spot::Lock(names.insert_full(Some(world.name(at))).0),
            (_, Some(Piece::LockKey)) => Spot::Key(names.insert_full(Some(world.name(at))).0),
            (_, Some(Piece::Key)) => Spot::Key(0),
            _ => Spot::Open,
        };
        let mut spots: Vec<Spot> = entries.iter().map(|&at| spot_at(at)).collect();

        let mut ids = Grid::new(world.size(), NO_SPOT);
        let tiles = || {
            let spots = entries.iter().enumerate();
            spots.flat_map(|(id, at)| wide_locks.whole(at).iter().map(move |&at| (id, at)))
        };
        tiles().for_each(|(id, at)| ids[at] = id as u32);
        let mut id_at = |at: Point| {
            if ids[at] == NO_SPOT {
                fill(floor, &mut ids, at, spots.len() as u32);
                spots.push(Spot::Open);
            }
            ids[at] as usize
        };
        let can_enter = |at, way| {
            floor.crossing(at, way, Mover::Avatar).is_ok_and(|it| it.toll != Toll::Charge)
        };
        let (mut start, mut steps) = (id_at(floor.landing(floor.avatar())), Vec::new());
        for (id, entry) in tiles() {
            for way in Direction::ALL {
                let (before, after) = (entry.step(way.opposite()), floor.landing(entry).step(way));
                if can_enter(after, way) {
                    steps.push(Step { from: id, to: id_at(after) });
                }
                if floor.tile(before) == Tile::Floor && can_enter(entry, way) {
                    let from = id_at(before);
                    steps.extend((from >= entries.len()).then_some(Step { from, to: id }));
                }
            }
        }
        if world.has_wide_locks() {
            // One tile stands for a wide one-way door, so that it is one choice and one finding.
            let is_spare = |&at: &Point| repeats_its_neighbour(floor, &ids, at, can_enter);
            steps.retain(|step| !entries.get(step.to).is_some_and(is_spare));
        }
        // The keys in hand lie in a row before the start, on no tile.
        for (name, count) in floor.keys_held() {
            for _ in 0..count {
                let key = spots.len();
                steps.extend([Step { from: key, to: start }, Step { from: start, to: key }]);
                start = key;
                spots.push(Spot::Key(names.insert_full(Some(name)).0));
            }
        }
        let consumed = names.iter().map(|name| name.is_some_and(|it| world.is_consumed(it)));
        let lock_graph = LockGraph::new(spots, steps, consumed.collect(), start, max_states);
        Ok(FloorGraph { lock_graph, entries, ids })
    }

    /// The tile that is stepped on to get to a spot, unless it is a stretch of floor.
    pub(super) fn entry(&self, spot: usize) -> Option<Point> {
        self.entries.get(spot).copied()
    }

    /// The spot that a step onto a tile leads to.
    pub(super) fn spot_at(&self, at: Point) -> Option<usize> {
        self.ids.get(at).filter(|&id| id != NO_SPOT).map(|id| id as usize)
    }

    /// Where a key or a lock is.
    pub fn of_spot(&self, spot: usize) -> Point {
        self.entries[spot]
    }

    /// The tile that makes a step final.
    pub fn of_step(&self, floor: &Floor, step: Step) -> Point {
        let is_the_cause = |at: &&Point| floor.tile(**at).is_lock() || floor.twin(**at).is_some();
        let [from, to] = [step.from, step.to].map(|spot| self.entries.get(spot));
        *to.filter(is_the_cause).or(from).or(to).expect("two stretches of floor never touch")
    }
}

/// Whether it is a one-way door that leads only from and to where the one before it in its row does.
fn repeats_its_neighbour(
    floor: &Floor,
    ids: &Grid<u32>,
    at: Point,
    can_enter: impl Fn(Point, Direction) -> bool,
) -> bool {
    let Some(way) = floor.tile(at).only_way() else { return false };
    let is_level = matches!(way, Direction::Up | Direction::Down);
    let along = if is_level { Direction::Right } else { Direction::Down };
    let neighbour = at.step(along.opposite());
    let is_shared = |side| {
        ids.get(at.step(side))
            .is_some_and(|id| id != NO_SPOT && ids.get(neighbour.step(side)) == Some(id))
    };
    floor.tile(neighbour) == floor.tile(at)
        && is_shared(way)
        && is_shared(way.opposite())
        && !can_enter(at.step(along), along)
}

fn fill(floor: &Floor, ids: &mut Grid<u32>, first: Point, id: u32) {
    let mut front = std::collections::VecDeque::from([first]);
    ids[first] = id;
    while let Some(at) = front.pop_front() {
        for next in at.neighbours() {
            if floor.tile(next) == Tile::Floor && ids[next] == NO_SPOT {
                ids[next] = id;
                front.push_back(next);
            }
        }
    }
}
