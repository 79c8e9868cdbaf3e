//! What a screen is, and what it can ask of the app.

use std::{any::Any, time::Duration};

use byow::{Mode, Options, Seed, words::capitalized};

pub(super) use crate::context::Context;
use crate::{
    command::Command,
    input::{Input, Key},
    play::Play,
    replay::Replay,
    scene::{Dialog, Scene, Span, Tone},
};

/// One of a stack. The top one gets the input.
pub(crate) trait Screen: Any {
    /// If not, it is only a dialog over a screen that does.
    fn fills_window(&self) -> bool {
        false
    }

    /// All but the dialog, for a screen that fills the window.
    fn scene(&self, _: &Context) -> Scene {
        Scene::default()
    }

    fn dialog(&self, _: &Context) -> Option<Dialog> {
        None
    }

    /// What a key means here: by default, what the dialog's buttons say. A letter comes as a capital.
    fn command(&self, key: Key, context: &Context) -> Option<Command> {
        self.dialog(context)?.command(key)
    }

    /// Whether a held key counts as pressed again and again.
    fn repeats(&self, key: Key) -> bool {
        matches!(key, Key::Up | Key::Down)
    }

    /// Carries out the command of a key or a button.
    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        Ok(Next::Pass(command))
    }

    /// Has the first look at any input, and gives `None` for what it leaves to the app.
    fn input(&mut self, _: &Input, _: &mut Context) -> Option<Outcome> {
        None
    }

    /// How long to wait before [`Input::Tick`]. `None` while nothing moves by itself.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// The [`Request::AnyChase`] that it is likely to make.
    fn likely_chase(&self, _: &Context) -> Option<(Seed, Options)> {
        None
    }

    /// Changes whenever new choices take the place of the old.
    fn offer(&self) -> usize {
        0
    }
}

/// An error is shown to the player, and the screen stays.
pub(crate) type Outcome = Result<Next, String>;

pub(crate) enum Next {
    Stay,
    /// Stays, with this in place of the message.
    Say(Span),
    Open(Box<dyn Screen>),
    /// Closes a dialog, and gives the command to the screen under it.
    Pass(Command),
    /// Makes a game, which may take a while.
    Fetch(Request),
    Watch(Box<Replay>),
    /// Saves the game in progress and goes. If saving fails, it asks what to do.
    Leave(Destination),
    /// Goes without saving.
    Abandon(Destination),
}

impl Next {
    pub fn open(screen: impl Screen) -> Next {
        Next::Open(Box::new(screen))
    }

    pub fn play(play: Play) -> Next {
        Next::Leave(Destination::Play(play.into()))
    }
}

pub(crate) enum Request {
    /// From a seed that was typed, with these options until an `@` gives others.
    Seed(Mode, Seed, Options),
    Deal(Mode, Seed, Options),
    /// A chase that is worth playing, of this seed or a later one. Options other than its rules
    /// and difficulty ask for a floor of the player's own design, and so for this very seed.
    AnyChase(Seed, Options),
    /// Continues the save with this name.
    Load(String),
    /// Plays back the save with this name.
    Replay(String),
    /// Anything that may be entered as a code: also a link, a save, or keys that start with `L`.
    Code(String),
    /// More keys for the game in progress.
    Keys(byow::Code),
}

pub(crate) enum Destination {
    Menu,
    Quit,
    Play(Box<Play>),
}

/// An error, as a sentence in red.
pub(crate) fn problem(error: &str) -> Span {
    // A message may start with a file's name, which must keep its case.
    let starts_with_word =
        error.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    Tone::Danger.of(if starts_with_word { capitalized(error) } else { error.into() })
}
