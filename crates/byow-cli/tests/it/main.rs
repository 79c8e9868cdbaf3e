//! The real binary, run as a user runs it.

mod arguments;
mod command_reference;
mod generate;
mod home;
#[cfg(target_os = "linux")]
mod interrupts;
mod linked;
mod new;
#[cfg(unix)]
mod overwriting;
mod plans;
#[cfg(unix)]
mod play;
mod prove;
#[cfg(unix)]
mod pty;
mod run;
mod saves;
mod search;
#[cfg(unix)]
mod suspend;
#[cfg(unix)]
mod trials;
mod varied_plans;
