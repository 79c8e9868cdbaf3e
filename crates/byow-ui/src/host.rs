//! What the game asks of the terminal or the browser that it runs in.

use std::{ops::ControlFlow, time::Duration};

use byow::Seed;

use crate::job::{Job, JobState, Running};

/// The store, the clocks, the clipboard and a second thread. An error is a message for the player.
pub trait Host: 'static {
    /// Latest first.
    fn saves(&mut self) -> Result<Vec<Listed>, String>;

    fn read_save(&mut self, name: &str) -> Result<String, String>;

    /// Stores a save as the latest, whole or not at all, and returns its name.
    ///
    /// It replaces `previous` only if the store still holds exactly that. Otherwise it gets an
    /// unused name that starts with `stem`, so that two copies of the game lose nothing.
    fn write_save(
        &mut self,
        text: &str,
        stem: &str,
        previous: Option<&Stored>,
    ) -> Result<String, String>;

    fn delete_save(&mut self, name: &str) -> Result<(), String>;

    /// The text of a record, which is empty at first.
    fn read_record(&mut self, record: Record) -> Result<String, String>;

    /// Replaces the text of a record by what `change` makes of it, as one step.
    fn update_record(
        &mut self,
        record: Record,
        change: &mut dyn FnMut(&str) -> Result<String, String>,
    ) -> Result<(), String>;

    fn fresh_seed(&mut self) -> Result<Seed, String>;

    /// Seconds since the start of 1970, UTC.
    fn unix_time(&mut self) -> i64;

    /// The same on the player's own clock, whose midnight brings the next daily puzzle.
    fn local_time(&mut self) -> i64 {
        self.unix_time()
    }

    /// The time since some fixed moment. It never goes back.
    fn uptime(&mut self) -> Duration;

    /// Offers a game code to the clipboard, right after `words`. A browser makes a link of the code.
    fn share(&mut self, words: &str, code: &str) -> Result<(), String>;

    /// Starts a job away from the interface. By default it is done on the spot, which suits only
    /// a host that nobody is looking at.
    fn start(&mut self, job: Job) -> Running {
        let result = job.run(&mut |_| ControlFlow::Continue(()));
        let mut done = Some(JobState::Done(result));
        Box::new(move || done.take().unwrap_or(JobState::Working(String::new())))
    }
}

/// How a host wants the game to behave.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// For games started from the menu.
    pub options: byow::Options,
    /// Saves after every action. Otherwise at [`Input::Idle`](crate::Input::Idle), on leaving, at the end,
    /// and between an expedition's floors.
    pub autosave: bool,
    /// Whether there is anywhere to quit to. If not, `:Q` leads to the menu.
    pub can_quit: bool,
    /// Whether the player has a touch screen, and perhaps no keys.
    pub touch: bool,
}

/// A save in the store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    /// When it was written, in seconds since the start of 1970 on the player's own clock.
    pub local_time: i64,
}

/// A save as this game last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub name: String,
    pub text: String,
}

/// A text that is kept beside the saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Bests,
    /// These two are only read, to be taken into [`Record::Bests`].
    PuzzleBests,
    ExpeditionBests,
    /// The floors whose solution the player has seen.
    Watched,
    Daily,
    /// The lessons that have been won.
    Lessons,
}

impl Record {
    pub(crate) const WRITTEN: [Record; 4] =
        [Record::Bests, Record::Watched, Record::Daily, Record::Lessons];

    /// What a host keeps it under. It never changes.
    pub fn name(self) -> &'static str {
        match self {
            Record::Bests => "bests",
            Record::PuzzleBests => "puzzle-bests",
            Record::ExpeditionBests => "expedition-bests",
            Record::Watched => "watched",
            Record::Daily => "daily",
            Record::Lessons => "lessons",
        }
    }
}
