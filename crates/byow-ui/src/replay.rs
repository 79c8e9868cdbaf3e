//! A game played back, with pause, speed and seeking.

use std::time::Duration;

use byow::{Action, Game, Size};

use crate::{
    command::Command,
    scene::{Button, Dialog, Scene, Timeline, Tone},
    view::{View, expedition},
};

/// Actions a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 32, 128];
/// No more ticks than this come in a second; above it, a tick plays several actions.
const FRAME_RATE: u32 = 32;
/// A choice or a report stays in view for this many actions' time.
const READING_TIME: u32 = 10;
const CHECKPOINTS: usize = 16;
/// A long seek goes on for this long between frames.
const SLICE: Duration = Duration::from_millis(20);

pub(crate) struct Replay {
    pub view: View,
    /// As far as it has been played back.
    pub game: Game,
    pub whole: Game,
    /// Whether it has moves that are not the player's own.
    pub helped: bool,
    /// Whether `Q` quits, there being no game to go back to.
    pub can_quit: bool,
    /// The position that it is on its way to.
    sought: usize,
    /// The game at each multiple of `stride` that it has reached, so that seeking back is quick.
    checkpoints: Vec<Game>,
    stride: usize,
    speed: usize,
    playing: bool,
}

impl Replay {
    pub fn new(whole: Game, helped: bool) -> Replay {
        let (game, length) = (whole.restarted(), whole.log().len());
        Replay {
            view: View::new(&game, None),
            checkpoints: vec![game.clone()],
            stride: length.div_ceil(CHECKPOINTS).max(CHECKPOINTS),
            speed: 3,
            playing: length > 0,
            sought: 0,
            can_quit: false,
            game,
            whole,
            helped,
        }
    }

    pub fn length(&self) -> usize {
        self.whole.log().len()
    }

    /// Whether no more than half has been played.
    pub fn is_early(&self) -> bool {
        self.position() * 2 <= self.length()
    }

    /// Pauses or plays. It also stops a long seek.
    pub fn toggle(&mut self) {
        self.playing = !self.playing && !self.is_seeking();
        self.seek(if self.position() == self.length() { 0 } else { self.position() });
    }

    pub fn step(&mut self, by: isize) {
        self.playing = false;
        self.seek(self.sought.saturating_add_signed(by));
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Only sets the goal of [`Replay::work`].
    pub fn seek(&mut self, position: usize) {
        self.sought = position.min(self.length());
    }

    pub fn tick(&mut self) {
        if self.playing && !self.is_seeking() {
            self.seek(self.position() + SPEEDS[self.speed].div_ceil(FRAME_RATE) as usize);
        }
    }

    /// Moves toward the position that is sought, for one slice of time.
    pub fn work(&mut self, clock: &mut dyn FnMut() -> Duration) {
        if !self.is_seeking() {
            return;
        }
        let (from, log, deadline) = (self.position(), self.whole.log(), clock() + SLICE);
        let checkpoint = (self.sought / self.stride).min(self.checkpoints.len() - 1);
        if self.sought < from || checkpoint * self.stride > from {
            self.game = self.checkpoints[checkpoint].clone();
        }
        for &action in &log[self.position()..self.sought] {
            self.game.submit(action).expect("a log holds no refused action");
            if self.position() == self.checkpoints.len() * self.stride {
                self.checkpoints.push(self.game.clone());
            }
            if clock() > deadline {
                break;
            }
        }
        self.view.update(&self.game, (self.position() == from + 1).then(|| log[from]));
        self.playing &= self.position() < log.len();
    }

    pub fn pace(&self) -> Option<Duration> {
        if self.is_seeking() {
            return Some(Duration::ZERO);
        }
        let beats =
            if self.view.reporting || self.game.floor().is_none() { READING_TIME } else { 1 };
        self.playing.then(|| Duration::from_secs(beats.into()) / SPEEDS[self.speed].min(FRAME_RATE))
    }

    pub fn picture(&self, viewport: Size) -> Scene {
        let (position, length) = (self.position(), self.length());
        let mut scene = self.view.scene(&self.game, viewport, Vec::new());
        if let Some(run) = self.game.expedition() {
            // As panels, so that they leave the controls in reach.
            let report = run.report().filter(|_| self.view.reporting).map(expedition::report);
            let report = report.map(|report| Dialog { buttons: Vec::new(), ..report });
            let stall = expedition::stall(run).filter(|_| self.view.floor(&self.game).is_none());
            scene.panels.splice(0..0, report.into_iter().chain(stall).map(Into::into));
        }
        let next = self.whole.log().get(position).map(Action::to_string);
        for button in scene.panels.iter_mut().flat_map(|panel| &mut panel.buttons) {
            if Some(&button.shortcut) == next.as_ref() {
                button.label.tone = Tone::Good;
            }
            (button.command, button.enabled) = (None, true);
        }
        let state = match next {
            _ if self.is_seeking() => format!("Seeking key {}", self.sought),
            None => "The end".into(),
            Some(_) if self.playing => format!("{} a second", SPEEDS[self.speed]),
            Some(next) => format!("Paused before {next}"),
        };
        scene.message = vec![
            Tone::Strong.of("Replay"),
            format!("  Key {position} of {length}  ").into(),
            Tone::Dim.of(state),
        ];
        scene.timeline = Some(Timeline { position, length });
        let toggle = if self.playing || self.is_seeking() { "Pause" } else { "Play" };
        scene.buttons = vec![
            Button::back("Leave"),
            Button::new("Space", toggle, Command::Pause),
            Button::new("A", "Back", Command::StepBack),
            Button::new("D", "Step", Command::StepOn),
            Button::new("Z", "Zoom", Command::Zoom),
            Button::new("-", "Slower", Command::Slower),
            Button::new("+", "Faster", Command::Faster),
            Button::new("R", "Try it", Command::Retry),
            Button::new("?", "Help", Command::Help),
        ];
        scene
    }

    fn position(&self) -> usize {
        self.game.log().len()
    }

    fn is_seeking(&self) -> bool {
        self.sought != self.position()
    }
}
