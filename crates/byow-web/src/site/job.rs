//! Both ends of a job that a worker runs. Games cross between them as parcels.

use std::ops::ControlFlow;

use byow::{Game, Progress};
use byow_ui::{Job, JobState, Origin, Running};
use wasm_bindgen::prelude::*;

const REPORT_EVERY_MS: f64 = 100.0;
const BAD_PARCEL: &str = "the game was damaged on its way from the worker; reload the page";

#[wasm_bindgen]
extern "C" {
    /// See `site/game/jobs.ts`.
    pub type Ticket;

    #[wasm_bindgen(method, getter)]
    fn progress(ticket: &Ticket) -> String;

    #[wasm_bindgen(method, getter)]
    fn parcel(ticket: &Ticket) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, getter)]
    fn error(ticket: &Ticket) -> Option<String>;

    #[wasm_bindgen(method)]
    fn cancel(ticket: &Ticket);

    /// See `site/game/worker.ts`.
    pub type Reporter;

    #[wasm_bindgen(method)]
    fn report(reporter: &Reporter, progress: &str);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds() -> f64;
}

struct Held(Ticket);

impl Held {
    fn state(&self) -> JobState {
        match (self.0.parcel(), self.0.error()) {
            (Some(parcel), _) => {
                JobState::Done(Game::from_parcel(&parcel).ok_or(BAD_PARCEL.into()))
            }
            (None, Some(error)) => JobState::Done(Err(error)),
            (None, None) => JobState::Working(self.0.progress()),
        }
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// `post` takes the arguments of [`run_job`] to the worker.
pub fn start(
    job: Job,
    post: impl FnOnce(String, bool, Option<Vec<u8>>, String) -> Ticket,
) -> Running {
    let held = Held(match job.origin {
        Origin::Text(text) => post(text, false, None, job.keys),
        Origin::Search(code) => post(code, true, None, job.keys),
        Origin::Game(game) => post(String::new(), false, Some(game.to_parcel()), job.keys),
    });
    Box::new(move || held.state())
}

/// Plays `keys` in the game of `parcel`, or else of `text`. It gives a parcel, or throws a message.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(
    text: String,
    is_search: bool,
    parcel: Option<Vec<u8>>,
    keys: String,
    reporter: &Reporter,
) -> Result<Vec<u8>, String> {
    let origin = match parcel {
        Some(parcel) => Origin::Game(Game::from_parcel(&parcel).ok_or(BAD_PARCEL)?.into()),
        None if is_search => Origin::Search(text),
        None => Origin::Text(text),
    };
    let mut due = 0.0;
    let mut watch = |progress: Progress| {
        if milliseconds() >= due {
            reporter.report(&progress.to_string());
            due = milliseconds() + REPORT_EVERY_MS;
        }
        ControlFlow::Continue(())
    };
    Ok(Job { origin, keys }.run(&mut watch)?.to_parcel())
}
