//! What a host tells the game.

use byow::{Action, Direction, KeyReader, Move};
use serde::Deserialize;

use crate::command::Command;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// A key went down. A swipe is an arrow key.
    Key(Key),
    /// A key is being held, and repeats.
    Repeat(Key),
    /// A character that came faster than fingers type, as part of a key string.
    Typed(char),
    /// A finger or the mouse went down at this `[x, y]` of the window, in pixels. It comes before
    /// whatever the tap does, and tells the second half of a double tap from a tap that was aimed.
    Touch([i32; 2]),
    /// The button with this command was pressed.
    Press(Command),
    /// An arrow picked the dialog's button with this index, in a host that sets them in a grid.
    Focus(usize),
    /// Pasted text: a seed, keys or a game code.
    Paste(String),
    /// The whole new text of the dialog's field.
    Edit(String),
    /// A link's game code, or the text of a save file. It starts a game of its own, after saving
    /// the one in progress; a finished game plays back as a replay,
    /// but for a save whose catch can be undone.
    Open(String),
    /// Continues the save with this name.
    Resume(String),
    /// The pointer moved onto something, or off it.
    Hover(Option<Target>),
    Click(Target),
    /// A position on a replay's timeline.
    Seek(usize),
    /// How many tiles fit on the stage.
    Resize {
        columns: u16,
        rows: u16,
    },
    /// Ctrl-C: save and quit.
    Interrupt,
    /// The wait that [`App::next_tick`](crate::App::next_tick) asked for is over.
    Tick,
    /// No input has come for a while, in which the date or the store may have changed. A host sends
    /// it every few seconds.
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Char(char),
    Up,
    Left,
    Down,
    Right,
    Enter,
    Escape,
    Backspace,
    Tab,
    Home,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// `[x, y]` in the world.
    Tile([i32; 2]),
    /// The stop of the run map with this id.
    Stop(usize),
}

impl Key {
    pub(crate) fn capital(self) -> Key {
        if let Key::Char(typed) = self { Key::Char(typed.to_ascii_uppercase()) } else { self }
    }

    pub(crate) fn arrow(self) -> Option<Direction> {
        match self {
            Key::Up => Some(Direction::Up),
            Key::Left => Some(Direction::Left),
            Key::Down => Some(Direction::Down),
            Key::Right => Some(Direction::Right),
            _ => None,
        }
    }

    /// The action that it stands for in a game, by itself.
    pub(crate) fn action(self) -> Option<Action> {
        match self {
            Key::Char(typed) => match KeyReader::in_game().feed(typed) {
                Ok(Some(byow::Command::Act(action))) => Some(action),
                _ => None,
            },
            _ => self.arrow().map(|way| Action::Move(Move::Go(way))),
        }
    }
}
