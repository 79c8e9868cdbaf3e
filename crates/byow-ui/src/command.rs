//! What the player can ask for, by a key or by a button.

use byow::{Action, Code, Direction, Mode, Move};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A host only hands back those that it was given in a [`Button`](crate::scene::Button).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string | object"))]
#[serde(rename_all = "snake_case")]
pub enum Command {
    // On any screen.
    Back,
    Menu,
    Quit,
    Zoom,
    Help,

    // On the menu.
    #[serde(serialize_with = "mode_name", deserialize_with = "named_mode")]
    AskSeed(Mode),
    /// For an expedition of puzzles.
    AskRunSeed,
    Learn,
    Daily,
    DailyChase,
    More,
    ListDays,
    ListLessons,
    Load,
    ListSaves,
    ListReplays,
    ListBests,
    AskCode,

    // In a field, a list or a question.
    Type(char),
    Erase,
    Harder,
    Easier,
    Confirm,
    /// The row with this index on the page.
    Pick(u8),
    NextPage,
    /// To the next of several lists, or of the generators.
    Switch,
    Delete,
    Discard,
    CopyCode,
    CopyFloor,
    CopyResult,

    // In a game.
    #[serde(serialize_with = "action_keys", deserialize_with = "keyed_action")]
    Act(Action),
    /// Unlike the action, it does not pay twice for one position.
    Hint,
    /// Unlike the action, it is not repeated by a double tap.
    BuyUndo,
    /// A move that the player has seen the cost of.
    #[serde(skip)]
    Insist(Move),
    Peek,
    Walk,
    Halt,
    Pack,
    GiveUp,
    Pause,
    GoOn,
    #[serde(skip)]
    PickStop(Direction),
    EnterStop,
    Retry,
    /// Retry, with no question.
    Restart,
    /// To the move that lost a floor, or first cost turns.
    GoBack,
    /// The next seed or lesson.
    Next,
    WatchPar,
    WatchGame,
    Share,

    // In a replay.
    StepBack,
    StepOn,
    Slower,
    Faster,
    SeekTenths(u8),
}

fn mode_name<S: Serializer>(mode: &Mode, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(mode.name())
}

fn named_mode<'de, D: Deserializer<'de>>(from: D) -> Result<Mode, D::Error> {
    let name = String::deserialize(from)?;
    let mode = Mode::ALL.iter().find(|mode| mode.name() == name);
    mode.copied().ok_or_else(|| Error::custom("no mode has that name"))
}

fn action_keys<S: Serializer>(action: &Action, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(action)
}

fn keyed_action<'de, D: Deserializer<'de>>(from: D) -> Result<Action, D::Error> {
    let code = Code::parse_moves(&String::deserialize(from)?).map_err(Error::custom)?;
    code.actions().first().copied().ok_or_else(|| Error::custom("an action needs a key"))
}
