//! What greets someone who opens a link to a daily puzzle.

use super::{
    picker,
    screen::{Context, Next, Outcome, Screen},
};
use crate::{
    command::Command,
    daily::{self, Day},
    input::Key,
    lessons::{LESSONS, Progress},
    play::Play,
    replay::Replay,
    scene::{Button, Dialog, Tone},
};

/// It stands over the unplayed floor.
pub(crate) struct Invitation {
    pub day: Day,
    pub par: u32,
    /// How the player's own tries have gone.
    pub own: Option<daily::Outcome>,
}

/// The link holds a finished game of a daily that the player has yet to solve.
pub(crate) struct Spoiler {
    pub day: Day,
    pub replay: Option<Box<Replay>>,
}

impl Screen for Invitation {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        let task = format!(
            "Take the key to the door without being caught. The monsters move only when you do. \
             It can be done in {} turns. Can you find the way?",
            self.par
        );
        let task = match &self.own {
            Some(own) if own.win.is_some() => format!("You have solved it: {}.", own.summary()),
            _ => task,
        };
        Some(Dialog {
            lines: vec![vec![Tone::Dim.of(self.day.date())], vec![task.into()]],
            buttons: vec![
                Button::new("Enter", "Play", Command::Back),
                Button::new("T", "Learn first", Command::Learn),
            ],
            ..Dialog::titled(&self.day.name())
        })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        match key {
            Key::Escape | Key::Enter => Some(Command::Back),
            Key::Char('T') => Some(Command::Learn),
            _ => key.action().map(Command::Act),
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        Ok(match command {
            Command::Learn => {
                let next = Progress::read(context).unwrap_or_default().next();
                Next::play(Play::lesson(next.unwrap_or(&LESSONS[0])))
            }
            _ => Next::Pass(command),
        })
    }
}

impl Screen for Spoiler {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        let warning = "This link plays back a whole try at a puzzle that you have not solved. \
                       Watching a win makes your own result assisted.";
        Some(Dialog {
            lines: vec![vec![Tone::Dim.of(self.day.date())], vec![warning.into()]],
            buttons: vec![
                Button::new("Enter", "Play it first", Command::Daily),
                Button::new("V", "Watch", Command::WatchGame),
                Button::back("Back"),
            ],
            ..Dialog::titled(&self.day.name())
        })
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        Ok(match command {
            Command::Daily => picker::resume(self.day, context),
            Command::WatchGame if let Some(replay) = self.replay.take() => Next::Watch(replay),
            _ => Next::Pass(command),
        })
    }
}
