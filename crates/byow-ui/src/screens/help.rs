//! The pages of `?`.

use super::screen::{Context, Next, Outcome, Screen};
use crate::{
    command::Command,
    help::Page,
    input::Key,
    scene::{Button, Dialog, Tone},
};

pub(super) struct Help {
    pages: Vec<Page>,
    open: usize,
}

impl Help {
    pub fn new(pages: Vec<Page>) -> Help {
        Help { pages, open: 0 }
    }

    fn next(&self) -> usize {
        (self.open + 1) % self.pages.len()
    }
}

impl Screen for Help {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        let Page { title, summary, table } = &self.pages[self.open];
        let next = format!("Next: {}", self.pages[self.next()].title);
        Some(Dialog {
            title: Tone::Strong.of(format!("Help {}/{}: {title}", self.open + 1, self.pages.len())),
            lines: vec![vec![(*summary).into()], Vec::new()],
            table: table.clone(),
            buttons: vec![Button::back("Close"), Button::new("Tab", next, Command::NextPage)],
            ..Dialog::default()
        })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        match key {
            Key::Escape | Key::Enter | Key::Char('?' | ' ') => Some(Command::Back),
            Key::Tab => Some(Command::NextPage),
            _ => None,
        }
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::NextPage => self.open = self.next(),
            _ => return Ok(Next::Pass(command)),
        }
        Ok(Next::Stay)
    }

    fn offer(&self) -> usize {
        self.open
    }
}
