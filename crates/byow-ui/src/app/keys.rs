//! From an input to a command of the top screen.

use byow::Size;

use super::App;
use crate::{
    command::Command,
    host::Host,
    input::{Input, Key},
    screens::{Destination, Next, Outcome, Request},
};

impl<H: Host> App<H> {
    pub(super) fn route(&mut self, input: Input) -> Outcome {
        let input = match input {
            Input::Resize { columns, rows } => {
                self.context.viewport = Size::new(columns.into(), rows.into());
                return Ok(Next::Stay);
            }
            Input::Open(text) => return self.open(text),
            Input::Resume(name) => return Ok(Next::Fetch(Request::Load(name))),
            Input::Idle => return self.rest(),
            Input::Key(key) if self.after_colon => return Ok(self.end_colon(key)),
            Input::Typed(typed) if self.after_colon => return Ok(self.end_colon(Key::Char(typed))),
            Input::Repeat(Key::Enter | Key::Escape | Key::Char(' ')) => return Ok(Next::Stay),
            Input::Repeat(_) if self.after_colon => return Ok(Next::Stay),
            Input::Repeat(key) if self.stack.top().repeats(key) => Input::Key(key),
            input => input,
        };
        if let Some(outcome) = self.stack.top_mut().input(&input, &mut self.context) {
            return outcome;
        }
        match input {
            Input::Key(key) => self.key(key),
            Input::Typed(typed) => self.key(Key::Char(typed)),
            // The scene that a host shows may be a moment old.
            Input::Press(command) if self.scene().offers(command) => self.run(command),
            Input::Focus(index) => {
                self.focus = self.dialog().map(|_| index);
                Ok(Next::Stay)
            }
            Input::Paste(text) if !text.trim().is_empty() => Ok(Next::Fetch(Request::Code(text))),
            Input::Interrupt => Ok(Next::Leave(Destination::Quit)),
            _ => Ok(Next::Stay),
        }
    }

    /// The command of a button, or what a key means to the top screen.
    pub(super) fn meaning(&self, input: &Input) -> Option<Command> {
        match *input {
            Input::Press(command) => Some(command),
            Input::Key(key) => self.stack.top().command(key.capital(), &self.context),
            _ => None,
        }
    }

    /// The arrows and Enter pick and press a dialog's buttons, unless it has a field.
    fn key(&mut self, key: Key) -> Outcome {
        let command = self.meaning(&Input::Key(key));
        let picks = matches!(key, Key::Enter | Key::Tab) || key.arrow().is_some();
        if picks && let Some(dialog) = self.dialog().filter(|dialog| dialog.field.is_none()) {
            let (count, focus) = (dialog.buttons.len(), dialog.focus);
            let picked = match key {
                Key::Enter => {
                    let pressed = focus.map_or(command, |focus| dialog.buttons[focus].command);
                    return pressed.map_or(Ok(Next::Stay), |command| self.run(command));
                }
                Key::Tab if command == Some(Command::NextPage) => {
                    return self.run(Command::NextPage);
                }
                Key::Up | Key::Left => focus.unwrap_or(0) + count - 1,
                _ => focus.map_or(0, |focus| focus + 1),
            };
            self.focus = picked.checked_rem(count);
            return Ok(Next::Stay);
        }
        self.after_colon = key == Key::Char(':');
        command.map_or(Ok(Next::Stay), |command| self.run(command))
    }

    /// As in a key string, `:` drops any key but `Q`, and white space is no key.
    fn end_colon(&mut self, key: Key) -> Next {
        self.after_colon = matches!(key, Key::Char(typed) if typed.is_whitespace());
        if key.capital() == Key::Char('Q') { self.quit() } else { Next::Stay }
    }
}
