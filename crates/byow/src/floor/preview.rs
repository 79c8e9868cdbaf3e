//! What a screen shows of a floor beyond its tiles: danger, intentions, routes and light.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{Event, Floor, Monster, Move, Refusal, Status, crossing::Crossing};
use crate::{
    grid::{Direction, Point},
    path::field_of_view_with,
    rules::Relic,
    world::{Species, Toll},
};

/// A click is on a tile in view, so a route that needs more searching than this is no use.
const ROUTE_SEARCH_TILES: usize = 250_000;
const AVATAR_LIGHT: u32 = 5;
const MONSTER_LIGHT: u32 = 2;

impl Floor {
    /// What [`Floor::step`] would lead to.
    pub fn preview(&self, step: Move) -> Result<Status, Refusal> {
        let mut next = self.clone();
        next.step(step).map(|()| next.status())
    }

    /// The tiles that a monster would move through, in order, if the avatar made this move.
    pub fn intent(&self, monster: &Monster, step: Move) -> Vec<Point> {
        let mut next = self.clone();
        // Without this, the step that a relic would stop is not shown.
        next.state.relics.spend(Relic::Aegis);
        let events = if next.step(step).is_ok() { next.events() } else { &[] };
        let moved_to = |event: &Event| match *event {
            Event::MonsterMoved { monster: id, to, .. } if id == monster.id() => Some(to),
            _ => None,
        };
        events.iter().filter_map(moved_to).collect()
    }

    /// The whole way that a monster would come if the avatar stood still. For one that does not
    /// hunt by the shortest path, it is its next move.
    pub fn pursuit(&self, monster: &Monster) -> Vec<Point> {
        match monster.shape() {
            Species::Hound | Species::Ambusher => {}
            Species::Sentry if monster.alert => {}
            _ => return self.intent(monster, Move::Wait),
        }
        let next = |&from: &Point| self.steps_closer(from, self.avatar()).next();
        std::iter::successors(next(&monster.at()), next).collect()
    }

    /// A shortest walk that brings the avatar to a tile, or onto the teleporter there. It uses
    /// teleporters and stairs, breaks no wall, spends no key on the way and takes no notice of
    /// monsters. `None` if there is none within the 250,000 nearest tiles.
    pub fn route_to(&self, goal: Point) -> Option<Vec<Direction>> {
        let is_payable = |toll, at: Point| match toll {
            Toll::Free => true,
            Toll::Key if self.wide_locks().first(at) == self.wide_locks().first(goal) => true,
            Toll::Key => self.can_unlock(at) && !self.world().is_consumed(self.world().name(at)),
            // It ends the floor, so no walk goes through it.
            Toll::Exit => at == goal,
            Toll::Charge => false,
        };
        let is_walkable = self.toll(goal, self.mover()).is_ok_and(|toll| is_payable(toll, goal));
        if goal == self.avatar() || !is_walkable {
            return (goal == self.avatar()).then(Vec::new);
        }
        let mut arrivals = FxHashMap::from_iter([(self.avatar(), None)]);
        let mut queue = VecDeque::from([self.avatar()]);
        while let Some(from) = queue.pop_front().filter(|_| arrivals.len() < ROUTE_SEARCH_TILES) {
            for way in Direction::ALL {
                let to = from.step(way);
                let crossing = self.crossing(to, way, self.mover()).ok();
                let Some(Crossing { landing, .. }) = crossing.filter(|it| is_payable(it.toll, to))
                else {
                    continue;
                };
                if to == goal {
                    let back = std::iter::successors(Some((from, way)), |(at, _)| arrivals[at]);
                    let mut route: Vec<Direction> = back.map(|(_, way)| way).collect();
                    route.reverse();
                    return Some(route);
                }
                arrivals.entry(landing).or_insert_with(|| {
                    queue.push_back(landing);
                    Some((from, way))
                });
            }
        }
        None
    }

    /// The tiles that are lit when the lights are off, in reading order: a pool round the avatar
    /// and a smaller one round each monster.
    pub fn lit(&self) -> Vec<Point> {
        let is_opaque = |at| self.tile(at).is_opaque();
        let monsters = self.monsters().iter().map(|monster| (monster.at(), MONSTER_LIGHT));
        let mut lit = Vec::new();
        for (origin, radius) in monsters.chain([(self.avatar(), AVATAR_LIGHT)]) {
            field_of_view_with(self.size(), origin, radius, is_opaque, |at| lit.push(at));
        }
        lit.sort_unstable();
        lit.dedup();
        lit
    }
}
