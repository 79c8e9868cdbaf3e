//! A game code being typed.

use super::screen::{Context, Next, Outcome, Request, Screen};
use crate::{
    command::Command,
    input::{Input, Key},
    scene::{Button, Dialog, Field},
};

pub(super) struct Entry(pub String);

impl Screen for Entry {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        Some(Dialog {
            lines: vec![vec!["Type or paste a game code.".into()]],
            field: Some(Field {
                text: self.0.clone(),
                placeholder: "C42S@difficulty=hard".into(),
                keypad: Vec::new(),
            }),
            buttons: vec![Button::new("Enter", "Open", Command::Confirm), Button::back("Back")],
            focus: None,
            ..Dialog::titled("Game code")
        })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        match key {
            Key::Escape => Some(Command::Back),
            Key::Enter => Some(Command::Confirm),
            Key::Backspace => Some(Command::Erase),
            _ => None,
        }
    }

    fn repeats(&self, _: Key) -> bool {
        true
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::Confirm => return Ok(Next::Fetch(Request::Code(self.0.clone()))),
            Command::Erase => self.0.pop(),
            _ => return Ok(Next::Pass(command)),
        };
        Ok(Next::Stay)
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        let text = match input {
            Input::Key(Key::Char(typed)) | Input::Typed(typed) => format!("{}{typed}", self.0),
            // A whole save opens at once.
            Input::Paste(text) if !text.contains("check:") => format!("{}{text}", self.0),
            Input::Edit(text) => text.clone(),
            _ => return None,
        };
        self.0 = text.replace(char::is_control, "");
        Some(Ok(Next::Stay))
    }
}
