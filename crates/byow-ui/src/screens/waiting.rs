//! A job in progress. Closing this screen cancels it.

use std::time::Duration;

use byow::Game;

use super::screen::{Context, Next, Outcome, Screen};
use crate::{
    command::Command,
    input::{Input, Key},
    job::{JobState, Running},
    scene::{Button, Dialog, Tone},
};

/// A job that is over within this shows nothing.
const PATIENCE: Duration = Duration::from_millis(250);
const POLL: Duration = Duration::from_millis(30);

pub(crate) struct Waiting<Purpose> {
    /// What to do with the game.
    pub purpose: Purpose,
    /// Keys that have come meanwhile, which are meant for the game.
    pub held: Vec<Input>,
    running: Running,
    started: Duration,
    elapsed: Duration,
    progress: String,
}

impl<Purpose> Waiting<Purpose> {
    pub fn new(running: Running, started: Duration, purpose: Purpose) -> Waiting<Purpose> {
        let (held, elapsed, progress) = Default::default();
        Waiting { purpose, held, running, started, elapsed, progress }
    }

    /// The job's result, once it has one.
    pub fn poll(&mut self) -> Option<Result<Game, String>> {
        match (self.running)() {
            JobState::Working(progress) => self.progress = progress,
            JobState::Done(result) => return Some(result),
        }
        None
    }

    pub fn is_shown(&self) -> bool {
        self.elapsed >= PATIENCE
    }
}

impl<Purpose: 'static> Screen for Waiting<Purpose> {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        let progress = if self.progress.is_empty() { "Starting" } else { &self.progress };
        let seconds = Tone::Dim.of(format!(" ({} s)", self.elapsed.as_secs()));
        self.is_shown().then(|| Dialog {
            lines: vec![vec![progress.into(), seconds]],
            buttons: vec![Button::back("Cancel")],
            focus: None,
            ..Dialog::titled("Making the game")
        })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        key.action().map(Command::Act)
    }

    fn repeats(&self, _: Key) -> bool {
        false
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Outcome> {
        match input {
            Input::Interrupt => return None,
            Input::Press(Command::Back) if self.is_shown() => return None,
            Input::Key(_) | Input::Repeat(_) | Input::Typed(_) | Input::Paste(_) => {
                self.held.push(input.clone())
            }
            _ => {}
        }
        self.elapsed = context.host.uptime() - self.started;
        // After a job that was too quick to be seen, an Esc is a key like any other.
        let is_cancelled = self.is_shown() && self.held.contains(&Input::Key(Key::Escape));
        Some(Ok(if is_cancelled { Next::Pass(Command::Back) } else { Next::Stay }))
    }

    fn next_tick(&self) -> Option<Duration> {
        Some(POLL)
    }

    fn offer(&self) -> usize {
        self.is_shown().into()
    }
}
