//! The menu of a game in progress.

use byow::Action;

use super::screen::{Context, Screen};
use crate::{
    command::Command,
    scene::{Button, Dialog, Tone},
};

pub(super) struct Pause {
    /// A game on a user's map has none.
    pub has_code: bool,
    pub is_unplayed: bool,
    pub is_lesson: bool,
    /// Whether its switch is here, for want of room on the bar.
    pub has_lights: bool,
}

impl Screen for Pause {
    fn dialog(&self, context: &Context) -> Option<Dialog> {
        let button = |shortcut, label: &str, command, detail| {
            Button::new(shortcut, label, command).detail(Tone::Dim.of(detail))
        };
        let (saving, quitting) = match self.is_unplayed {
            _ if self.is_lesson => ("The lessons that you have won are kept", ""),
            true => ("There are no moves to save", "Saves first"),
            false => ("Saves first", "Saves first"),
        };
        let mut buttons = vec![
            Button::back("Resume"),
            button("R", "Retry", Command::Retry, "From the very start"),
            button("Y", "Replay", Command::WatchGame, "Watch the game so far"),
            button("C", "Share code", Command::Share, "For a friend to open")
                .enabled(self.has_code),
            button("M", "Menu", Command::Menu, saving),
        ];
        // A lesson has no code, and a replay's Try it would lead to its bare map.
        let is_of_code =
            |it: &Button| matches!(it.command, Some(Command::WatchGame | Command::Share));
        buttons.retain(|button| !(self.is_lesson && is_of_code(button)));
        let lights = button("Q", "Lights", Command::Act(Action::ToggleLights), "Off, or on again");
        buttons.extend(self.has_lights.then_some(lights));
        let quit = button(":Q", "Quit", Command::Quit, quitting);
        buttons.extend(context.setup.can_quit.then_some(quit));
        Some(Dialog { buttons, ..Dialog::titled("Paused") })
    }
}
