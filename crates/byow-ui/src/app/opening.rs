//! From a seed, a save or a code to a job, and from the job's game to a screen.

use byow::{Code, Game, Mode, Opening, Options, Seed, Status};
use byow_formats::{Save, SaveError};

use super::{App, prefetch};
use crate::{
    daily::Day,
    host::{Host, Stored},
    job::{Job, Origin},
    lessons::Lesson,
    play::Play,
    replay::Replay,
    run_result,
    saves::{self, Marks},
    screens::{Next, Outcome, Request, Unsaved, Waiting},
};

/// What a job's game is for.
#[derive(Default)]
pub(super) struct JobPurpose {
    aim: Aim,
    /// The save that it continues.
    stored: Option<Stored>,
    /// The text that it comes from, which tells whose moves it has.
    source: Option<String>,
    lesson: Option<&'static Lesson>,
    /// Its seed was typed, so an `@` may yet follow its keys.
    is_typed: bool,
    /// It takes the place of the game in progress, which is not saved.
    replaces: bool,
    /// Its keys end in `:Q`.
    quits: bool,
    /// A link or a code has led to it.
    is_linked: bool,
}

#[derive(Clone, Copy, Default)]
enum Aim {
    #[default]
    Play,
    Watch,
    /// Play, unless it is finished. In a save, a catch that can be undone is no finish.
    Either {
        is_save: bool,
    },
}

impl<H: Host> App<H> {
    pub(super) fn fetch(&mut self, request: Request) -> Result<(), String> {
        let plain = JobPurpose::default();
        match request {
            Request::Seed(mode, seed, options) => {
                self.deal(mode, seed, &options, JobPurpose { is_typed: true, ..plain });
            }
            Request::Deal(mode, seed, options) => self.deal(mode, seed, &options, plain),
            Request::AnyChase(seed, options) => match prefetch::lively(seed, &options) {
                Some(code) => self.start(Origin::Search(code), String::new(), plain),
                None => self.deal(Mode::Chase, seed, &options, plain),
            },
            Request::Load(name) => self.load(Some(name), String::new(), plain)?,
            Request::Replay(name) => {
                self.load(Some(name), String::new(), JobPurpose { aim: Aim::Watch, ..plain })?;
            }
            Request::Code(text) => self.enter(text.trim())?,
            Request::Keys(code) => self.go_on(&code)?,
        }
        Ok(())
    }

    /// A link's game code, or the text of a file.
    pub(super) fn open(&mut self, text: String) -> Outcome {
        self.restore(text, JobPurpose::default()).map(|()| Next::Stay)
    }

    /// Once a job is done, hands over its game and then the keys that came meanwhile.
    pub(super) fn collect_job(&mut self) {
        let waiting = self.stack.find_mut::<Waiting<JobPurpose>>();
        let Some(result) = waiting.and_then(Waiting::poll) else { return };
        let Some(waiting) = self.stack.remove::<Waiting<JobPurpose>>() else { return };
        let Waiting { purpose, held, .. } = *waiting;
        let game = match (result, &purpose.stored) {
            (Ok(game), _) => game,
            (Err(error), Some(stored)) if !purpose.replaces => {
                return self.conclude(Err(format!("{}: {error}", stored.name)));
            }
            (Err(error), _) => return self.conclude(Err(error)),
        };
        if purpose.replaces {
            self.stack.remove::<Play>();
        }
        let quits = purpose.quits;
        let day = Day::of_game(&game).filter(|_| purpose.is_linked && !purpose.replaces);
        let next = match (purpose.deliver(game), day) {
            (Next::Watch(replay), Some(day)) => self.screen_replay(day, replay),
            (next, _) => next,
        };
        let is_played = matches!(next, Next::Leave(_));
        self.conclude(Ok(next));
        // Keys for a game that has not begun must not answer the question in its way.
        if self.stack.find::<Unsaved>().is_some() {
            return;
        }
        if quits {
            let next = self.quit();
            self.conclude(Ok(next));
        } else if let Some(day) = day.filter(|_| is_played && held.is_empty()) {
            let next = self.greet(day);
            self.conclude(Ok(next));
        }
        for input in held {
            if !self.has_quit {
                self.take(input);
            }
        }
    }

    fn deal(&mut self, mode: Mode, seed: Seed, options: &Options, purpose: JobPurpose) {
        self.start(Origin::Text(opening(mode, seed, options)), String::new(), purpose);
    }

    fn load(
        &mut self,
        name: Option<String>,
        keys: String,
        purpose: JobPurpose,
    ) -> Result<(), String> {
        let host = &mut self.context.host;
        let stored = match name {
            Some(name) => saves::read(host, &name)?,
            None => saves::latest(host)?,
        };
        let (origin, source) = (Origin::Text(stored.text.clone()), Some(stored.text.clone()));
        self.start(origin, keys, JobPurpose { stored: Some(stored), source, ..purpose });
        Ok(())
    }

    fn enter(&mut self, text: &str) -> Result<(), String> {
        let shared =
            Day::of_shared(text).map(|day| opening(Mode::Puzzle, day.seed(), &day.options()));
        let shared = shared.or_else(|| run_result::code_of_shared(text));
        let text = shared.as_deref().unwrap_or(text);
        let link = text.split_once('#').filter(|(address, _)| address.contains("://"));
        let linked =
            link.map(|(_, code)| percent_encoding::percent_decode_str(code).decode_utf8_lossy());
        let text = linked.as_deref().unwrap_or(text);
        let code = text.parse::<Code>().ok();
        if let Some(code) = code.as_ref().filter(|code| code.opening() == Opening::Load) {
            return self.go_on(code);
        }
        // Keys that options follow have begun a game that nobody meant to keep. A bare `@` may be a slip.
        let unsaved = self.stack.find::<Play>().filter(|play| play.stored.is_none());
        let typed = unsaved.and_then(|play| play.typed.as_ref());
        let options = typed.and_then(|keys| text.strip_prefix(keys)?.strip_prefix('@'));
        let replaces = options.is_some_and(|options| !options.is_empty());
        let quits = code.is_some_and(|code| code.quits());
        self.restore(text.into(), JobPurpose { replaces, quits, ..JobPurpose::default() })
    }

    fn restore(&mut self, text: String, purpose: JobPurpose) -> Result<(), String> {
        let save = text.parse::<Save>().map_err(|error| match error {
            SaveError::NotASave(error) => format!("not a game code: {error}"),
            error => error.to_string(),
        })?;
        let is_save = saves::is_whole(&save);
        let purpose = JobPurpose { is_linked: !is_save, ..purpose };
        if !is_save
            && !purpose.replaces
            && let Some(own) = self.own_daily(&save)
        {
            return self.load(Some(own), String::new(), purpose);
        }
        let aim = if purpose.quits { Aim::Play } else { Aim::Either { is_save } };
        let source = Some(text.clone());
        self.start(Origin::Text(text), String::new(), JobPurpose { aim, source, ..purpose });
        Ok(())
    }

    /// Plays more keys in the game in progress, which is the latest, or else in the latest save.
    fn go_on(&mut self, code: &Code) -> Result<(), String> {
        if *code.options() != Options::default() {
            return Err("a game in progress cannot change its options".into());
        }
        let keys = code.actions().iter().map(ToString::to_string).collect();
        let purpose = JobPurpose { quits: code.quits(), ..JobPurpose::default() };
        let Some(play) = self.stack.find::<Play>() else { return self.load(None, keys, purpose) };
        let (stored, source) = (play.stored.clone(), Some(saves::text(&play.game, play.marks())));
        let origin = Origin::Game(play.game.clone().into());
        let lesson = play.view.lesson;
        self.start(origin, keys, JobPurpose { stored, source, lesson, replaces: true, ..purpose });
        Ok(())
    }

    /// A new job ends the one before.
    fn start(&mut self, origin: Origin, keys: String, purpose: JobPurpose) {
        self.stack.remove::<Waiting<JobPurpose>>();
        self.stack.remove::<Unsaved>();
        self.after_colon = false;
        let started = self.context.host.uptime();
        let waiting = Waiting::new(self.run_job(Job { origin, keys }), started, purpose);
        self.stack.push(Box::new(waiting));
    }
}

pub(super) fn opening(mode: Mode, seed: Seed, options: &Options) -> String {
    format!("{}{seed}S@{options}", mode.key())
}

impl JobPurpose {
    fn deliver(self, game: Game) -> Next {
        let marks = Marks::of(&game, self.source.as_deref());
        let is_watched = match (self.aim, game.status()) {
            (Aim::Watch, _) => true,
            (Aim::Play, _) | (_, Status::Playing) => false,
            (Aim::Either { is_save }, status) => {
                !(is_save && status == Status::Caught && game.expedition().is_none())
            }
        };
        if is_watched {
            return Next::Watch(Replay::new(game, marks.is_helped).into());
        }
        let mut play = Play::new(self.lesson, game, self.stored, marks);
        play.typed = self.is_typed.then(|| play.game.keys());
        Next::play(play)
    }
}
