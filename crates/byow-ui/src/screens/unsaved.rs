//! Saving failed on the way somewhere.

use std::mem;

use byow::Game;

use super::{
    screen::{Context, Destination, Next, Outcome, Screen, problem},
    share,
};
use crate::{
    command::Command,
    input::Input,
    scene::{Button, Dialog, Line, Tone},
};

pub(crate) struct Unsaved {
    lines: Vec<Line>,
    destination: Destination,
}

impl Unsaved {
    pub fn new(error: &str, game: &Game, destination: Destination) -> Unsaved {
        let code = game.seed().map(|_| share::shown(&game.short_code()));
        Unsaved { lines: vec![vec![problem(error)], code.unwrap_or_default()], destination }
    }
}

impl Screen for Unsaved {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        Some(Dialog {
            title: Tone::Danger.of("The game could not be saved"),
            lines: self.lines.clone(),
            buttons: vec![
                Button::back("Keep playing"),
                Button::new("T", "Try again", Command::Confirm),
                Button::new("X", "Leave unsaved", Command::Discard),
            ],
            focus: Some(0),
            ..Dialog::default()
        })
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        let mut destination = || mem::replace(&mut self.destination, Destination::Menu);
        Ok(match command {
            Command::Confirm => Next::Leave(destination()),
            Command::Discard => Next::Abandon(destination()),
            _ => Next::Pass(command),
        })
    }

    /// A second interrupt quits even though the game cannot be saved.
    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        let insists = *input == Input::Interrupt && matches!(self.destination, Destination::Quit);
        insists.then_some(Ok(Next::Abandon(Destination::Quit)))
    }
}
