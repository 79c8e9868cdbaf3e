//! The interface, driven as a host drives it.

mod chase;
mod expedition;
mod menu;
mod monkey;
mod player;
mod replay;
mod saving;
