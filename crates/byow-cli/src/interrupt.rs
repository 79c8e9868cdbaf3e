//! What a signal does to a command: it ends at once, and leaves no draft behind.

use std::{
    ffi::c_int,
    fs, io,
    path::PathBuf,
    process,
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, Thread},
    time::Duration,
};

use signal_hook::{consts::*, low_level};

use crate::report::Outcome;

/// How long a command may take to wind up, when it is held up by a reader and has no draft to keep.
const GRACE: Duration = Duration::from_secs(2);

static RESPONSE: OnceLock<Response> = OnceLock::new();
static RAISED: AtomicBool = AtomicBool::new(false);
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, PartialEq)]
pub enum Response {
    /// The signal ends the program, as it would any other.
    Die,
    /// The program exits with the status of [`Outcome::Interrupted`].
    Exit,
    /// The command is unparked, sees [`is_raised`], and keeps what it has. A second signal ends it.
    WindUp,
    /// The game has handlers of its own, which save and quit.
    LeaveToGame,
}

/// Chooses the response, unless one has been chosen. The first draft chooses [`Response::Die`].
pub fn respond(response: Response) -> io::Result<()> {
    if RESPONSE.set(response).is_err() || response == Response::LeaveToGame {
        return Ok(());
    }
    let command = thread::current();
    listen(response, move |signal| react(signal, response, &command))
}

pub fn is_raised() -> bool {
    RAISED.load(Ordering::Relaxed)
}

/// The files that a signal removes. None takes effect while this is held.
pub fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    let mut drafts = DRAFTS.lock().unwrap_or_else(PoisonError::into_inner);
    drafts.retain(|draft| draft.exists());
    drafts
}

fn react(signal: c_int, response: Response, command: &Thread) {
    match response {
        Response::WindUp if !RAISED.swap(true, Ordering::Relaxed) => {
            command.unpark();
            thread::spawn(|| {
                thread::sleep(GRACE);
                if drafts().is_empty() {
                    end(None);
                }
            });
        }
        Response::Exit => end(None),
        _ => end(Some(signal)),
    }
}

fn end(signal: Option<c_int>) -> ! {
    let drafts = drafts();
    for draft in drafts.iter() {
        fs::remove_file(draft).ok();
    }
    signal.map(low_level::emulate_default_handler);
    process::exit(Outcome::Interrupted as i32)
}

/// A signal that the parent has had ignored, as `nohup` does, stays so. Only Linux tells which those
/// are without unsafe code, so elsewhere a hang-up is left alone.
#[cfg(unix)]
fn listen(response: Response, react: impl Fn(c_int) + Send + 'static) -> io::Result<()> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    let is_ignored = |signal| ignored.map_or(signal == SIGHUP, |it| it >> (signal - 1) & 1 == 1);
    // A script's background jobs ignore SIGINT, yet it is how a script stops a long command.
    let is_heeded = |&it: &c_int| !is_ignored(it) || (it == SIGINT && response != Response::Die);
    let heeded = [SIGINT, SIGTERM, SIGQUIT, SIGHUP].into_iter().filter(is_heeded);
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    // Caught, it turns into an error of the write that went past the limit.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
    thread::Builder::new().spawn(move || signals.forever().for_each(react)).map(drop)
}

#[cfg(windows)]
fn listen(_: Response, react: impl Fn(c_int) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || react(SIGINT)).map_err(io::Error::other)
}
