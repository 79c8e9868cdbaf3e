//! What to show, with no word on where or how large. Each host lays it out in its own way.

mod board;
mod figure;
mod route;
mod text;

pub use board::{Actor, Board, Effect, Mark, MarkKind, Pointer, Position, Thing};
pub(crate) use figure::Terrain;
pub use figure::{Badge, Figure, Ground, GroundKind, Role};
pub use route::{Link, LinkState, RouteMap, Stop, StopState};
pub use text::{Line, Span, Tone};

use byow::Action;
use serde::Serialize;

use crate::{command::Command, input::Key};

/// One frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scene {
    /// Which game this is. Empty on the title screen.
    pub heading: Line,
    /// The state of the game, for the upper right corner. The most important comes first.
    pub status: Vec<Stat>,
    /// What is under the pointer, or else beside the avatar. It goes with `status`.
    pub look: Line,
    /// What to do now, or what just happened.
    pub message: Line,
    pub stage: Stage,
    /// Text and buttons that go beside or below the stage.
    pub panels: Vec<Panel>,
    /// The bar of commands. The most important comes first.
    pub buttons: Vec<Button>,
    /// Whether the movement keys and `.` act now, so that swipes and a direction pad are of use.
    pub steerable: bool,
    /// The player asked for the other view: the whole floor where the host would show a part, and
    /// otherwise tiles of another size.
    pub zoom_swapped: bool,
    /// In a replay, how far it has come.
    pub timeline: Option<Timeline>,
    /// Goes over the stage, or below the title.
    pub dialog: Option<Dialog>,
}

/// The large picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Empty,
    /// The game's name, over a small chase that plays itself.
    Title {
        tagline: String,
        board: Board,
    },
    Board(Board),
    Route(RouteMap),
}

/// A labelled value, such as `Turn` `12`. The label may be empty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stat {
    pub label: String,
    pub value: Span,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Panel {
    pub title: String,
    /// Paragraphs, for the host to wrap.
    pub lines: Vec<Line>,
    pub buttons: Vec<Button>,
}

/// A menu, a question or a page of text.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Dialog {
    pub title: Span,
    /// Paragraphs, for the host to wrap.
    pub lines: Vec<Line>,
    /// Terms and what they mean, to be set in two columns after `lines`.
    pub table: Vec<(Span, Line)>,
    pub field: Option<Field>,
    pub buttons: Vec<Button>,
    /// How many of the buttons are the rows of a list. They may scroll, and the rest stay in view.
    pub rows: usize,
    /// The index of the button that Enter presses.
    pub focus: Option<usize>,
}

/// Text being typed. A host with a text box of its own sends [`Input::Edit`](crate::Input::Edit).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Field {
    pub text: String,
    /// Shown while `text` is empty.
    pub placeholder: String,
    /// Keys for those who have no keyboard. Empty if the field takes any text.
    pub keypad: Vec<Button>,
}

/// Pressed by sending [`Input::Press`](crate::Input::Press) with its command. One with none is only shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Button {
    pub command: Option<Command>,
    /// The keys that do the same: `U`, `:Q`, `Esc`.
    pub shortcut: String,
    pub label: Span,
    /// More about what it does. May be empty.
    pub detail: Line,
    pub enabled: bool,
}

/// Sought by sending [`Input::Seek`](crate::Input::Seek) with a position up to `length`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Timeline {
    pub position: usize,
    pub length: usize,
}

impl Scene {
    /// While some of the floor is out of view, the button of the zoom says what it is good for.
    pub(crate) fn set_zoom(&mut self, swapped: bool) {
        self.zoom_swapped = swapped;
        let is_cropped = matches!(&self.stage, Stage::Board(board) if board.size != board.world);
        let zoom = self.buttons.iter_mut().find(|button| button.command == Some(Command::Zoom));
        if let Some(zoom) = zoom.filter(|_| is_cropped && !swapped) {
            zoom.label = Tone::Goal.of("See all");
        }
    }

    /// Every button: the dialog's, the panels' and the bar's.
    pub fn all_buttons(&self) -> impl Iterator<Item = &Button> {
        let dialog = self.dialog.iter().flat_map(|dialog| {
            dialog.buttons.iter().chain(dialog.field.iter().flat_map(|field| &field.keypad))
        });
        dialog.chain(self.panels.iter().flat_map(|panel| &panel.buttons)).chain(&self.buttons)
    }

    pub(crate) fn offers(&self, command: Command) -> bool {
        self.all_buttons().any(|button| button.enabled && button.command == Some(command))
    }
}

impl Stage {
    pub fn board(&self) -> Option<&Board> {
        match self {
            Stage::Board(board) | Stage::Title { board, .. } => Some(board),
            Stage::Empty | Stage::Route(_) => None,
        }
    }
}

impl Stat {
    pub(crate) fn new(label: &str, value: Span) -> Stat {
        Stat { label: label.into(), value }
    }
}

impl Dialog {
    /// With the focus on its first button.
    pub(crate) fn titled(title: &str) -> Dialog {
        Dialog { title: Tone::Strong.of(title), focus: Some(0), ..Dialog::default() }
    }

    /// That of the enabled button which has this key for its shortcut.
    pub(crate) fn command(&self, key: Key) -> Option<Command> {
        let shortcut = match key {
            Key::Char(typed) => typed.to_string(),
            Key::Escape => "Esc".into(),
            _ => return None,
        };
        self.buttons.iter().find(|button| button.enabled && button.shortcut == shortcut)?.command
    }
}

impl Button {
    pub(crate) fn new(shortcut: impl ToString, label: impl Into<Span>, command: Command) -> Button {
        Button {
            command: Some(command),
            shortcut: shortcut.to_string(),
            label: label.into(),
            detail: Line::new(),
            enabled: true,
        }
    }

    pub(crate) fn action(action: Action, label: impl Into<Span>) -> Button {
        Button::new(action, label, Command::Act(action))
    }

    pub(crate) fn back(label: &str) -> Button {
        Button::new("Esc", label, Command::Back)
    }

    pub(crate) fn detail(self, detail: impl Into<Span>) -> Button {
        Button { detail: vec![detail.into()], ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }
}

impl From<Dialog> for Panel {
    fn from(dialog: Dialog) -> Panel {
        Panel { title: dialog.title.text, lines: dialog.lines, buttons: dialog.buttons }
    }
}
