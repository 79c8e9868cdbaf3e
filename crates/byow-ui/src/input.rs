//! What a host tells the game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// A key went down. A swipe is an arrow key.
    Key(Key),
    /// A key is being held, and repeats.
    Repeat(Key),
    /// A character that came faster than fingers type, as part of a key string.
    Typed(char),
    /// The button with these keys was pressed.
    Press(Vec<Key>),
    /// Pasted text: a seed, keys or a game code.
    Paste(String),
    /// The whole new text of the dialog's field.
    Edit(String),
    /// A link's game code, or the text of a save file. It starts a game of its own, after saving
    /// the one in progress; a finished game plays back as a replay.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// `[x, y]` in the world.
    Tile([i32; 2]),
    /// The stop of the run map with this id.
    Stop(usize),
}

impl Key {
    pub(crate) fn name(self) -> String {
        match self {
            Key::Char(' ') => "Space".into(),
            Key::Char(typed) => typed.into(),
            Key::Escape => "Esc".into(),
            named => format!("{named:?}"),
        }
    }
}
