//! What a check says of locks, one-way doors and stairs.

use super::{FindingKind, Findings};
use crate::{
    floor::Floor,
    grid::{Direction, Point},
    proof::{
        FloorGraph,
        lock_graph::{Spent, Spot},
    },
    world::Piece,
};

/// What is proven of a map's locks, one-way doors and stairs. It takes no notice of monsters and
/// breaks no wall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockReport {
    /// Whether an exit can be reached. `None` if the budget ran out first.
    pub reachable: Option<bool>,
    /// Where the keys of one way to the exit lie, in the order that it takes them.
    pub keys: Vec<Point>,
    /// Whether some choice of doors ends all hope of an exit that could be reached. `None` if the
    /// budget ran out first.
    pub softlock: Option<bool>,
    /// The locks that can be walked around, in reading order. A wide one is given by its first tile.
    pub bypassed: Vec<Point>,
}

impl Findings {
    pub(super) fn check_locks(&mut self, floor: &Floor, max_states: u64) {
        let world = floor.world();
        let has_stairs = world.places_of(Piece::StairsDown).next().is_some();
        if !has_stairs && !world.tiles().cells().iter().any(|tile| tile.is_inner_door()) {
            return;
        }
        let mut report = LockReport::default();
        if self.prove_locks(floor, max_states, &mut report).is_err() {
            self.add(floor.avatar(), FindingKind::LocksUndecided);
        }
        self.locks = Some(report);
    }

    fn prove_locks(
        &mut self,
        floor: &Floor,
        max_states: u64,
        report: &mut LockReport,
    ) -> Result<(), Spent> {
        let (world, places) = (floor.world(), FloorGraph::of(floor, max_states)?);
        let (lock_graph, name) = (&places.lock_graph, |at| world.name(at).to_string());
        let hoped = lock_graph.within_hope()?;
        let is_sealed =
            |&spot: &usize| matches!(lock_graph.spots[spot], Spot::Lock(_)) && !hoped[spot];
        let sealed = (0..lock_graph.spots.len()).filter(is_sealed).map(|spot| places.of_spot(spot));
        self.add_all(sealed.map(|at| (at, FindingKind::Sealed(name(at)))));

        // Each question has a budget of its own, so that a hard one hides no other's answer.
        let bypassed = lock_graph.bypassed();
        let is_a_door = |at: &Point| {
            let is_open = |way: Direction| {
                let mut beside =
                    floor.wide_locks().whole(at).iter().map(|it| world.tile(it.step(way)));
                beside.any(|tile| tile.is_walkable() && !tile.is_lock())
            };
            Direction::ALL.into_iter().filter(|&way| is_open(way)).count() > 1
        };
        let locks = bypassed.iter().flatten().map(|&lock| places.of_spot(lock));
        report.bypassed = locks.filter(is_a_door).collect();
        report.bypassed.sort_unstable();
        self.add_all(report.bypassed.iter().map(|&at| (at, FindingKind::Bypassed(name(at)))));

        lock_graph.allow(max_states);
        let mut search = lock_graph.search()?;
        let stops = search.win()?;
        report.reachable = Some(stops.is_some());
        let Some(stops) = stops else {
            report.softlock = Some(false);
            return bypassed.map(drop);
        };
        let keys = lock_graph.without_spare_keys(stops).keys;
        report.keys = keys.into_iter().filter_map(|key| places.entry(key)).collect();
        let label = |&at: &Point| (world.piece(at) == Some(Piece::LockKey)).then(|| name(at));
        let names = report.keys.iter().map(label).collect();
        self.add(floor.avatar(), FindingKind::KeyOrder { keys: report.keys.clone(), names });

        lock_graph.allow(max_states);
        let softlocks = search.softlocks()?;
        report.softlock = Some(!softlocks.is_empty());
        self.add_all(softlocks.into_iter().map(|softlock| {
            let doors: Vec<Point> =
                softlock.doors.iter().map(|&step| places.of_step(floor, step)).collect();
            let last = doors[doors.len() - 1];
            let lock = world.tile(last).is_lock().then(|| name(last));
            (last, FindingKind::Softlock { doors, lock, leaves_key: softlock.leaves_key })
        }));
        bypassed.map(drop)
    }
}
