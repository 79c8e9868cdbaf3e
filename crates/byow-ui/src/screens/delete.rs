//! The question before a save is deleted.

use super::screen::{Context, Next, Outcome, Screen};
use crate::{
    command::Command,
    input::Key,
    scene::{Button, Dialog, Line},
};

/// Once the save is gone, it passes [`Command::Discard`] to the list.
pub(super) struct Delete {
    pub name: String,
    pub description: Line,
}

impl Screen for Delete {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        let warning = format!("{} cannot be brought back.", self.name);
        Some(Dialog {
            lines: vec![self.description.clone(), vec![warning.into()]],
            buttons: vec![Button::back("Keep it"), Button::new("Y", "Delete", Command::Confirm)],
            ..Dialog::titled("Delete this save?")
        })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        match key {
            Key::Escape | Key::Char('N') => Some(Command::Back),
            Key::Char('Y') => Some(Command::Confirm),
            _ => None,
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        Ok(Next::Pass(match command {
            Command::Confirm => context.host.delete_save(&self.name).map(|()| Command::Discard)?,
            _ => command,
        }))
    }
}
