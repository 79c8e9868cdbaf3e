//! A game as a scene, for both play and replay. Nothing here changes a game.

pub(crate) mod board;
mod camera;
pub(crate) mod expedition;
mod floor_summary;
pub(crate) mod level;
mod look;
mod monsters;
pub(crate) mod route;
pub(crate) mod status;

use byow::{Action, Floor, Game, Move, Piece, Point, Size, Status, run_map::NodeId};

use self::{board::Sight, camera::Camera};
pub(crate) use self::{camera::Window, floor_summary::FloorSummary};
use crate::{
    lessons::Lesson,
    scene::{Effect, Mark, MarkKind, Scene, Stage, Tone},
};

/// How a game is being looked at.
#[derive(Default)]
pub(crate) struct View {
    camera: Camera,
    /// Of the floor in view.
    pub summary: FloorSummary,
    effects: Vec<Effect>,
    serial: u32,
    /// The tile under the pointer.
    pub tile: Option<Point>,
    /// The stop of the run map that is under the pointer, or picked with keys.
    pub stop: Option<NodeId>,
    /// Whether an expedition's report, and the floor that it is about, are still in view.
    pub reporting: bool,
    /// The lesson whose map the game is on.
    pub lesson: Option<&'static Lesson>,
    /// Of a floor that came without one, once a search has found it.
    pub found_par: Option<u32>,
}

impl View {
    pub fn new(game: &Game, lesson: Option<&'static Lesson>) -> View {
        let mut summary =
            game.floor().map(|floor| FloorSummary::of(game, floor)).unwrap_or_default();
        summary.is_varied |= lesson.is_some();
        summary.is_short |= lesson.is_some();
        View { summary, lesson, ..View::default() }
    }

    /// Catches up with the action that the game has just taken, or else with a jump.
    pub fn update(&mut self, game: &Game, action: Option<Action>) {
        if matches!(action, Some(Action::TogglePaths | Action::ToggleLights)) {
            return;
        }
        self.reporting = game.expedition().is_some_and(|run| run.report().is_some());
        self.stop = None;
        self.tile = None;
        let moved = matches!(action, Some(Action::Move(_) | Action::UseItem(_)));
        self.show(self.floor(game).filter(|_| moved).map(board::effects).unwrap_or_default());
        if game.expedition().is_some() {
            self.summary =
                self.floor(game).map(|floor| FloorSummary::of(game, floor)).unwrap_or_default();
        }
    }

    pub fn show(&mut self, effects: Vec<Effect>) {
        self.effects = effects;
        self.serial = self.serial.wrapping_add(1);
    }

    pub fn follow(&mut self, game: &Game, viewport: Size) {
        if let Some(floor) = self.floor(game) {
            self.camera.follow(floor.avatar(), viewport);
        }
    }

    /// Of the floor in view.
    pub fn par(&self, game: &Game) -> Option<u32> {
        let record = game.expedition().and_then(|run| run.floor_records().last());
        let known = record.map(|record| record.par).or(self.lesson.map(|lesson| lesson.par));
        game.par().or(known).or(self.found_par)
    }

    /// Where the key lies, or with the key the door.
    pub fn goal(&self, floor: &Floor) -> Option<Point> {
        let is_next = |at: &Point| floor.has_key() || floor.fixture(*at) == Some(Piece::Key);
        self.summary.goals(floor).into_iter().map(|goal| goal.at).find(is_next)
    }

    /// The floor in view. After a catch in an expedition it is not the one in play.
    pub fn floor<'a>(&self, game: &'a Game) -> Option<&'a Floor> {
        let report = game.expedition().and_then(|run| run.report()).filter(|_| self.reporting);
        report.and_then(|report| report.floor.as_ref()).or(game.floor())
    }

    /// All but the message, the buttons and the dialog.
    pub fn scene(&self, game: &Game, viewport: Size, extra_marks: Vec<Mark>) -> Scene {
        let mut scene = Scene {
            heading: match self.lesson {
                Some(lesson) => vec![Tone::Strong.of(lesson.heading())],
                None => status::heading(game, self.summary.is_level),
            },
            status: status::stats(game, self.floor(game), self.par(game), self.summary.is_level),
            ..Scene::default()
        };
        if let Some(floor) = self.floor(game) {
            let sight = Sight::new(floor, game.lights_on());
            let window = self.camera.window(floor.size(), viewport);
            let step = self.pointed_move(floor).or(self.summary.is_varied.then_some(Move::Wait));
            let mut marks = threats(game, floor, step);
            marks.extend(extra_marks);
            marks.extend(board::danger(floor));
            marks.extend(self.tile.map(|at| board::mark(MarkKind::Cursor, at, at)));
            let mut board = sight.board(window, &self.summary, marks);
            (board.effects, board.serial) = (self.effects.clone(), self.serial);
            scene.stage = Stage::Board(board);
            scene.look = look::describe(&sight, &self.summary, self.tile);
            if let Some(step) = step.filter(|_| self.summary.is_varied && self.summary.has_monsters)
            {
                scene.panels.push(monsters::panel(floor, step, self.summary.has_pit));
            }
            if let Some(run) = game.expedition() {
                scene.panels.extend(expedition::floor_panels(run, floor));
            }
        } else if let Some(run) = game.expedition() {
            scene.stage = Stage::Route(route::map(run, self.stop));
            scene.look = expedition::carried(run);
            scene.panels = expedition::map_panels(run);
        }
        scene
    }

    /// The move onto the tile under the pointer.
    pub fn pointed_move(&self, floor: &Floor) -> Option<Move> {
        let is_pointed_at = |&step: &Move| Some(board::target(floor.avatar(), step)) == self.tile;
        let step = Move::ALL.into_iter().find(is_pointed_at);
        step.filter(|&step| floor.preview(step).is_ok())
    }
}

/// The monsters' paths if they are asked for, and their answers to a move if one is given.
fn threats(game: &Game, floor: &Floor, step: Option<Move>) -> Vec<Mark> {
    let mut marks = Vec::new();
    let monsters = || floor.monsters().iter().filter(|_| floor.status() == Status::Playing);
    if game.paths_shown() {
        marks.extend(monsters().flat_map(|it| board::track(it, floor.pursuit(it), MarkKind::Path)));
    }
    if let Some(step) = step {
        marks.extend(
            monsters().flat_map(|it| board::track(it, floor.intent(it, step), MarkKind::Intent)),
        );
    }
    marks
}
