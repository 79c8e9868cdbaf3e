//! The screens, one to a file. Each imports only those listed before it.

mod screen;
pub(crate) use screen::{Destination, Next, Outcome, Request, Screen, problem};

mod entry;
mod help;
mod pack;
mod pause;
mod question;
mod seed;
mod share;
mod unsaved;
mod waiting;
pub(crate) use {unsaved::Unsaved, waiting::Waiting};

mod delete;
mod list;

mod picker;
mod saves;

mod game;
mod invitation;
mod menu;
mod replay;
pub(crate) use {
    invitation::{Invitation, Spoiler},
    menu::Menu,
};
