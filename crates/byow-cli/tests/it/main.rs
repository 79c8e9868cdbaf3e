//! The real binary, run as a user runs it.

mod arguments;
mod generate;
mod home;
#[cfg(unix)]
mod play;
mod prove;
mod run;
mod saves;
mod search;
mod shell;
#[cfg(unix)]
mod trials;
