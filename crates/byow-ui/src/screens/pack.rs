//! An expedition's pack, open until an item is picked.

use byow::Action;

use super::screen::{Context, Screen};
use crate::{command::Command, input::Key, scene::Dialog};

pub(super) struct Pack(pub Dialog);

impl Screen for Pack {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        Some(self.0.clone())
    }

    /// As after the `I` of a key string, any key but a slot's closes it.
    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        match (key, key.action()) {
            (Key::Char(':'), _) => None,
            (_, Some(Action::Choose(slot))) => Some(Command::Act(Action::UseItem(slot))),
            _ => Some(Command::Back),
        }
    }
}
