//! Long deals and loads: on a thread under the game, and with a line of progress before it.

use std::{
    ops::ControlFlow,
    sync::{
        Arc, Mutex,
        mpsc::{self, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use byow::Progress;
use byow_ui::{Job, JobState, Running};
use indicatif::ProgressBar;

/// A usual deal is over within this, and is worth waiting for.
const HEAD_START: Duration = Duration::from_millis(30);
const REPORT_EVERY: Duration = Duration::from_millis(250);

/// Nobody waits for a cancelled job. It stops at its next report, which finds no reader.
pub fn spawn(job: Job) -> Running {
    let (sender, results) = mpsc::channel();
    let latest = Arc::new(Mutex::new(None));
    let reader = Arc::downgrade(&latest);
    let work = move || {
        let mut watch = |progress| {
            let Some(latest) = reader.upgrade() else { return ControlFlow::Break(()) };
            *latest.lock().expect("no holder panics") = Some(progress);
            ControlFlow::Continue(())
        };
        sender.send(job.run(&mut watch)).ok();
    };
    let mut result = match thread::Builder::new().spawn(work) {
        Ok(_) => results.recv_timeout(HEAD_START).ok(),
        Err(error) => Some(Err(format!("cannot start a thread: {error}"))),
    };
    Box::new(move || match result.take().map_or_else(|| results.try_recv(), Ok) {
        Ok(result) => JobState::Done(result),
        Err(TryRecvError::Disconnected) => JobState::Done(Err("making the game failed".into())),
        Err(TryRecvError::Empty) => {
            let progress = *latest.lock().expect("no holder panics");
            JobState::Working(progress.map(|it| it.to_string()).unwrap_or_default())
        }
    })
}

/// Shows slow progress on standard error, if that is a terminal, until it is dropped.
pub fn progress_line() -> impl FnMut(Progress) -> ControlFlow<()> {
    let (line, mut shown) = (ProgressBar::new_spinner(), Instant::now());
    let is_seen = !line.is_hidden();
    move |progress| {
        if is_seen && shown.elapsed() > REPORT_EVERY {
            line.set_message(format!("{progress}. Ctrl-C cancels."));
            shown = Instant::now();
        }
        ControlFlow::Continue(())
    }
}
