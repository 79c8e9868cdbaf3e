//! The real binary, run as a user runs it.

mod home;
#[cfg(unix)]
mod play;
mod run;
mod saves;
#[cfg(unix)]
mod trials;
