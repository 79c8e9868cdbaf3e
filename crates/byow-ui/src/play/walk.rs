//! Walks of many steps: to a tile that was clicked, or toward the key and the door.

use std::collections::VecDeque;

use byow::{Action, Direction, Move, Point};

use super::{Play, auto_stop};
use crate::view::board::{Sight, is_caught};

const NO_WAY: &str = "You see no way to walk there.";

pub(super) struct Route {
    goal: Point,
    pub steps: VecDeque<Direction>,
    pub walking: bool,
}

impl Play {
    pub fn stop_walking(&mut self) {
        self.route = None;
    }

    /// On a level, finding the way is the game.
    pub(super) fn has_walk(&self) -> bool {
        self.view.summary.has_door() && !self.view.summary.is_level
    }

    /// The player has not seen this route, so even its first step must be a safe one.
    pub fn walk_to_goal(&mut self) {
        let Some(floor) = self.game.floor().filter(|_| self.has_walk()) else { return };
        let name = if floor.has_key() { "door" } else { "key" };
        let is_seen = |&goal: &Point| Sight::new(floor, self.game.lights_on()).sees(goal);
        let route = match self.view.goal(floor) {
            None => Err("No key lies on this floor.".into()),
            Some(goal) if !is_seen(&goal) => Err(format!("You cannot see the {name} from here.")),
            Some(goal) => floor.route_to(goal).map(|steps| (goal, steps)).ok_or(NO_WAY.into()),
        };
        match route {
            Ok((goal, steps)) => {
                self.route = Some(Route { goal, steps: steps.into(), walking: true });
                self.walk(false);
            }
            Err(remark) => self.remark = Some(remark),
        }
    }

    pub(super) fn click_tile(&mut self, goal: Point) {
        let Some(floor) = self.game.floor() else { return };
        if let Some(route) =
            self.route.as_mut().filter(|route| route.goal == goal && !route.walking)
        {
            route.walking = true;
            return self.walk(true);
        }
        // One step may do what no route does: break a wall, or shove a monster.
        let is_step = |&way: &Direction| {
            floor.avatar().step(way) == goal && floor.preview(Move::Go(way)).is_ok()
        };
        let step = Direction::ALL.into_iter().find(is_step).map(|way| vec![way]);
        let is_seen = Sight::new(floor, self.game.lights_on()).sees(goal);
        let steps = step.or_else(|| floor.route_to(goal)).filter(|_| is_seen);
        self.remark = steps.is_none().then(|| NO_WAY.into());
        let steps = steps.filter(|steps| !steps.is_empty());
        self.route = steps.map(|steps| Route { goal, steps: steps.into(), walking: false });
    }

    /// Only a catch stops a step that is the player's own choice.
    pub(super) fn walk(&mut self, is_chosen: bool) {
        let (Some(mut route), Some(floor)) = (self.route.take(), self.game.floor()) else { return };
        let Some(step) = route.steps.pop_front().map(Move::Go) else { return };
        let is_stopped = !is_chosen || is_caught(floor, step);
        if let Some(reason) = is_stopped.then(|| auto_stop::reason_to_stop(floor, step)).flatten() {
            self.remark = Some(reason.into());
        } else if self.submit(Action::Move(step)) && !route.steps.is_empty() && self.is_open() {
            self.route = Some(route);
        }
    }
}
