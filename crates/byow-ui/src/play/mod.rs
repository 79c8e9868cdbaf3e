//! A game in the player's hands.

mod adviser;
mod caution;
pub(crate) mod ending;
mod scene;

use std::{collections::VecDeque, time::Duration};

use byow::{Action, Code, Direction, Game, Mode, Move, NodeId, Point, Refusal, Status};

use self::adviser::Adviser;
use crate::{
    host::Stored,
    input::Target,
    scene::{Effect, Line, Tone},
    view::{
        View,
        board::{Sight, point, position, target},
        route,
    },
};

const WALKING_PACE: Duration = Duration::from_millis(45);
const STOPPED: &str = "You stop short of danger.";

pub(crate) struct Play {
    pub game: Game,
    pub view: View,
    pub stored: Option<Stored>,
    pub unsaved: bool,
    /// Set with `unsaved`, and cleared once autosave has seen it.
    pub just_changed: bool,
    /// How a win compares with the best result. `None` until that has been looked up.
    pub standing: Option<Line>,
    /// Whether the last turn was taken here, and not before a load.
    pub is_fresh: bool,
    adviser: Adviser,
    route: Option<Route>,
    /// A held key has stopped, and stays so until it is pressed anew.
    halted: bool,
    /// Why the last input did nothing.
    remark: Option<String>,
}

/// The way to a tile that was clicked.
struct Route {
    goal: Point,
    steps: VecDeque<Direction>,
    walking: bool,
}

impl Play {
    pub fn new(game: Game, stored: Option<Stored>) -> Play {
        let mut view = View::new(&game);
        view.update(&game, None);
        Play {
            game,
            view,
            stored,
            unsaved: true,
            just_changed: true,
            standing: None,
            is_fresh: false,
            adviser: Adviser::default(),
            route: None,
            halted: false,
            remark: None,
        }
    }

    /// An action that the player chose.
    pub fn act(&mut self, action: Action) {
        self.route = None;
        self.halted = false;
        self.submit(action);
    }

    /// An action of a key that is held. Only moves and free undos repeat.
    pub fn repeat(&mut self, action: Action) {
        let Some(floor) = self.game.floor().filter(|_| !self.halted && !self.view.reporting) else {
            return;
        };
        match action {
            Action::Move(step) if caution::needs_thought(floor, step) => {
                self.halted = true;
                self.remark = Some(format!("{STOPPED} Press again to go on."));
            }
            Action::Move(_) => self.act(action),
            Action::Undo if self.game.expedition().is_none() => self.act(action),
            _ => {}
        }
    }

    /// Pasted keys.
    pub fn apply(&mut self, code: &Code) -> Result<(), byow::KeyError> {
        self.game.apply(code)?;
        *self = Play::new(self.game.clone(), self.stored.take());
        Ok(())
    }

    pub fn close_report(&mut self) {
        self.view.reporting = false;
        self.view.show(Vec::new());
        self.halted = true;
    }

    pub fn stop_walking(&mut self) {
        self.route = None;
    }

    pub fn hover(&mut self, over: Option<Target>) {
        (self.view.tile, self.view.stop) = match over {
            Some(Target::Tile(at)) => (Some(point(at)).filter(|&at| self.has_tile(at)), None),
            Some(Target::Stop(id)) => (None, u32::try_from(id).ok().map(NodeId::new)),
            None => (None, None),
        };
    }

    /// The first click on something shows what a second would do.
    pub fn click(&mut self, on: Target) {
        let was_focused = self.view.stop;
        self.hover(Some(on));
        if let Some(at) = self.view.tile {
            self.click_tile(at);
        } else if self.view.stop == was_focused {
            self.enter_stop();
        }
    }

    pub fn pick_stop(&mut self, way: Direction) {
        self.view.stop =
            self.game.expedition().and_then(|run| route::beside(run.map(), self.view.stop, way));
    }

    /// Enters the focused stop, or the only one that there is.
    pub fn enter_stop(&mut self) {
        let choices = self.game.expedition().map(|run| run.choices()).unwrap_or_default();
        let is_meant = |node| self.view.stop.map_or(choices.len() == 1, |focus| focus == node);
        match choices.iter().find(|choice| choice.node.is_some_and(is_meant)) {
            Some(choice) => self.act(Action::Choose(choice.number)),
            None if self.view.stop.is_none() => self.pick_stop(Direction::Down),
            None => {}
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        match &self.route {
            Some(route) if route.walking => Some(WALKING_PACE),
            _ => self.adviser.is_busy().then_some(Duration::ZERO),
        }
    }

    pub fn tick(&mut self) {
        match self.game.floor() {
            _ if self.route.as_ref().is_some_and(|route| route.walking) => self.walk(false),
            Some(floor) => self.adviser.work(floor),
            None => {}
        }
    }

    fn has_tile(&self, at: Point) -> bool {
        self.view.floor(&self.game).is_some_and(|floor| floor.size().contains(at))
    }

    fn click_tile(&mut self, goal: Point) {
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
        self.remark = steps.is_none().then(|| "You see no way to walk there.".into());
        let steps = steps.filter(|steps| !steps.is_empty());
        self.route = steps.map(|steps| Route { goal, steps: steps.into(), walking: false });
    }

    /// The first step is the player's own choice, so only a catch stops it.
    fn walk(&mut self, is_first: bool) {
        let (Some(mut route), Some(floor)) = (self.route.take(), self.game.floor()) else { return };
        let Some(step) = route.steps.pop_front().map(Move::Go) else { return };
        if caution::is_caught(floor, step) || (!is_first && caution::needs_thought(floor, step)) {
            self.remark = Some(STOPPED.into());
        } else if self.submit(Action::Move(step)) && !route.steps.is_empty() && !self.view.reporting
        {
            self.route = Some(route).filter(|_| self.game.status() == Status::Playing);
        }
    }

    fn submit(&mut self, action: Action) -> bool {
        let result = self.game.submit(action);
        self.remark = None;
        match (result, action, self.game.floor()) {
            (Ok(()), ..) => self.accept(action),
            (Err(Refusal::NotHere | Refusal::Over), ..) => {}
            (Err(refusal), Action::Move(step), Some(floor)) => {
                self.view.show(vec![Effect::Bump { at: position(target(floor.avatar(), step)) }]);
                self.remark = Some(refusal.to_string()).filter(|_| refusal != Refusal::Wall);
            }
            (Err(refusal), ..) => self.remark = Some(refusal.to_string()),
        }
        result.is_ok()
    }

    fn accept(&mut self, action: Action) {
        (self.unsaved, self.just_changed) = (true, true);
        self.view.update(&self.game, Some(action));
        let is_over = self.game.status() != Status::Playing || self.view.reporting;
        // In an expedition, knowing that a floor is lost is worth gold, so it takes a hint.
        let watch = self.game.mode() == Mode::Chase && self.view.has_door();
        match (action, self.game.floor().filter(|_| !is_over)) {
            (Action::TogglePaths | Action::ToggleLights, _) => return,
            (_, None) => self.adviser = Adviser::default(),
            (Action::Hint, Some(floor)) => self.adviser.ask(floor),
            (Action::Move(step), Some(floor)) => self.adviser.changed(floor, Some(step), watch),
            (_, Some(floor)) => self.adviser.changed(floor, None, watch),
        }
        (self.standing, self.is_fresh) = (None, true);
    }

    fn remark(&self) -> Option<Line> {
        self.remark.as_ref().map(|remark| vec![Tone::Strong.of(remark)])
    }
}
