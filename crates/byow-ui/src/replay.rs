//! A game played back, with pause, speed and seeking.

use std::time::Duration;

use byow::{Action, Game, Size};

use crate::{
    input::Key,
    scene::{Button, Scene, Timeline, Tone},
    view::{View, expedition},
};

/// Actions a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 32, 128];
/// No more ticks than this come in a second; above it, a tick plays several actions.
const FRAME_RATE: u32 = 32;
/// A choice or a report stays in view for this many actions' time.
const READING_TIME: u32 = 10;
const CHECKPOINTS: usize = 16;

pub(crate) struct Replay {
    pub view: View,
    pub game: Game,
    log: Vec<Action>,
    /// The game at each multiple of `stride` that it has reached, so that seeking back is quick.
    checkpoints: Vec<Game>,
    stride: usize,
    speed: usize,
    playing: bool,
}

impl Replay {
    /// Plays `log` from the start of `game`. None of its actions may be refused.
    pub fn new(game: &Game, log: Vec<Action>) -> Replay {
        let game = game.restarted();
        Replay {
            view: View::new(&game),
            checkpoints: vec![game.clone()],
            stride: log.len().div_ceil(CHECKPOINTS).max(CHECKPOINTS),
            speed: 3,
            playing: !log.is_empty(),
            game,
            log,
        }
    }

    pub fn key(&mut self, key: Key) {
        let (position, length) = (self.position(), self.log.len());
        match key {
            Key::Char(' ') | Key::Enter => {
                self.playing = !self.playing;
                if position == length {
                    self.seek(0);
                }
            }
            Key::Left | Key::Char('A') => self.step_to(position.saturating_sub(1)),
            Key::Right | Key::Char('D' | '.') => self.step_to(position + 1),
            Key::Up | Key::Char('W' | '+' | '=') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Key::Down | Key::Char('S' | '-') => self.speed = self.speed.saturating_sub(1),
            Key::Home => self.seek(0),
            Key::End => self.seek(length),
            Key::Char(digit @ '0'..='9') => {
                self.seek(length * (digit as usize - '0' as usize) / 10)
            }
            _ => {}
        }
    }

    pub fn seek(&mut self, position: usize) {
        let (from, position) = (self.position(), position.min(self.log.len()));
        let checkpoint = (position / self.stride).min(self.checkpoints.len() - 1);
        if position < from || checkpoint * self.stride > from {
            self.game = self.checkpoints[checkpoint].clone();
        }
        for index in self.position()..position {
            self.game.submit(self.log[index]).expect("a log holds no refused action");
            if index + 1 == self.checkpoints.len() * self.stride {
                self.checkpoints.push(self.game.clone());
            }
        }
        self.view.update(&self.game, (position == from + 1).then(|| self.log[from]));
        self.playing &= position < self.log.len();
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let beats =
            if self.view.reporting || self.game.floor().is_none() { READING_TIME } else { 1 };
        self.playing.then(|| Duration::from_secs(beats.into()) / SPEEDS[self.speed].min(FRAME_RATE))
    }

    pub fn tick(&mut self) {
        if self.playing {
            self.seek(self.position() + SPEEDS[self.speed].div_ceil(FRAME_RATE) as usize);
        }
    }

    pub fn scene(&self, viewport: Size) -> Scene {
        let (position, length) = (self.position(), self.log.len());
        let mut scene = self.view.scene(&self.game, viewport, Vec::new());
        if let Some(run) = self.game.expedition() {
            // As panels, so that they leave the controls in reach.
            let report = run.report().filter(|_| self.view.reporting).map(expedition::report);
            let report =
                report.map(|report| crate::scene::Dialog { buttons: Vec::new(), ..report });
            let dialogs = report
                .into_iter()
                .chain(expedition::stall(run).filter(|_| self.view.floor(&self.game).is_none()));
            scene.panels.splice(0..0, dialogs.map(Into::into));
        }
        let next = self.log.get(position).map(Action::to_string);
        for button in scene.panels.iter_mut().flat_map(|panel| &mut panel.buttons) {
            if Some(&button.shortcut) == next.as_ref() {
                button.label.tone = Tone::Good;
            }
            (button.keys, button.enabled) = (Vec::new(), true);
        }
        let state = match next {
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
        scene.buttons = vec![
            Button::new(Key::Escape, "Leave"),
            Button::new(Key::Char(' '), if self.playing { "Pause" } else { "Play" }),
            Button::typing("A", "Back"),
            Button::typing("D", "Step"),
            Button::typing("-", "Slower"),
            Button::typing("+", "Faster"),
            Button::typing("R", "Try it"),
            Button::typing("Z", "Zoom"),
            Button::typing("?", "Help"),
        ];
        scene
    }

    fn position(&self) -> usize {
        self.game.log().len()
    }

    fn step_to(&mut self, position: usize) {
        self.playing = false;
        self.seek(position);
    }
}
