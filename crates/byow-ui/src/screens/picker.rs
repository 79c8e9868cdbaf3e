//! Lists whose rows lead to a game: the lessons, the daily puzzles so far, and the best results.

use byow::{Mode, words::counted};

use super::{
    list::List,
    screen::{Context, Next, Outcome, Request, Screen},
};
use crate::{
    bests::{Best, Bests, Course, Feat},
    command::Command,
    daily::{Day, Results},
    input::Key,
    lessons::{LESSONS, Lesson, Progress},
    play::{Play, ending::manner},
    saves,
    scene::{Button, Dialog},
    view::status::name,
};

pub(super) struct Picker<Item> {
    title: String,
    /// Each with its label and its detail.
    list: List<(Item, (String, String))>,
    lead: fn(Item, &mut Context) -> Next,
    /// The name of a list that can take this one's place, and what makes it.
    other: Option<(&'static str, Maker<Item>)>,
}

type Maker<Item> = fn(&mut Context) -> Result<Picker<Item>, String>;

pub(super) fn lessons(context: &mut Context) -> Outcome {
    let progress = Progress::read(context)?;
    let row = |lesson: &'static Lesson| {
        let state = if progress.has_won(lesson) { "won" } else { "not yet won" };
        (lesson, (lesson.title.into(), format!("Lesson {}, {state}", lesson.number())))
    };
    let list = List::new(LESSONS.iter().map(row).collect());
    let lead = |lesson, _: &mut Context| Next::play(Play::lesson(lesson));
    Ok(Next::open(Picker { title: "Lessons".into(), list, lead, other: None }))
}

pub(super) fn archive(context: &mut Context) -> Outcome {
    let (today, results) = (Day::today(&mut context.host)?, Results::read(context)?);
    let row = |day: Day| {
        let state = results.get(day).map_or("not tried".into(), |outcome| outcome.summary());
        let late = if results.get(day).is_some_and(|it| it.is_late()) { ", late" } else { "" };
        (day, (day.name(), format!("{}: {state}{late}", day.date())))
    };
    let title = format!("Daily puzzles: a streak of {}", counted(results.streak(today), "day"));
    let list = List::new(today.and_earlier().map(row).collect());
    Ok(Next::open(Picker { title, list, lead: resume, other: None }))
}

/// At the first of its lists that is not empty.
pub(super) fn bests(context: &mut Context) -> Outcome {
    for mode in [Mode::Puzzle, Mode::Chase, Mode::Expedition] {
        let picker = bests_of(mode, context)?;
        if !picker.list.items.is_empty() {
            return Ok(Next::open(picker));
        }
    }
    Err("no chase or puzzle has been won yet, and no expedition has ended".into())
}

fn bests_of(mode: Mode, context: &mut Context) -> Result<Picker<Course>, String> {
    let row = |Best { course, feat, assisted }| {
        let how = match feat {
            _ if assisted => "Assisted.",
            Feat::Escape { dark, .. } => manner(false, dark),
            Feat::Run { .. } => "",
        };
        let detail = format!("{feat}. {how}").trim_end().into();
        (course, (name(mode, Some(course.seed), &course.options(), false), detail))
    };
    Ok(Picker {
        title: format!("Best results: {}s", mode.name()),
        list: List::new(Bests::of_mode(context, mode)?.into_iter().map(row).collect()),
        lead: |course, _| Next::Fetch(Request::Deal(course.mode, course.seed, course.options())),
        other: Some(match mode {
            Mode::Puzzle => ("Chases", |context| bests_of(Mode::Chase, context)),
            Mode::Chase => ("Expeditions", |context| bests_of(Mode::Expedition, context)),
            _ => ("Puzzles", |context| bests_of(Mode::Puzzle, context)),
        }),
    })
}

/// Goes on with a day's puzzle, or else starts it.
pub(super) fn resume(day: Day, context: &mut Context) -> Next {
    Next::Fetch(match saves::of_day(context, day) {
        Some(name) => Request::Load(name),
        None => Request::Deal(Mode::Puzzle, day.seed(), day.options()),
    })
}

impl<Item: Copy + 'static> Screen for Picker<Item> {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        let rows = self.list.shown().iter().map(|(_, row)| row.clone());
        let switch = self.other.map(|(name, _)| Button::new("X", name, Command::Switch));
        let lines = Vec::from_iter(self.list.items.is_empty().then(|| vec!["None yet.".into()]));
        Some(Dialog { lines, ..self.list.dialog(&self.title, rows, switch) })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        let switches = key == Key::Char('X') && self.other.is_some();
        if switches { Some(Command::Switch) } else { self.list.command(key) }
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        Ok(match command {
            Command::Pick(index) => (self.lead)(self.list.shown()[usize::from(index)].0, context),
            Command::Switch if let Some((_, make)) = self.other => {
                *self = make(context)?;
                Next::Stay
            }
            Command::NextPage => {
                self.list.turn_to(self.list.page + 1);
                Next::Stay
            }
            _ => Next::Pass(command),
        })
    }

    fn offer(&self) -> usize {
        self.list.page
    }
}
