//! The main menu, under the title's picture. It is always at the bottom of the stack.

use std::time::Duration;

use byow::{Mode, Options};
use byow_formats::Save;

use super::{
    entry::Entry,
    help::Help,
    picker,
    saves::{SaveList, name_of},
    screen::{Context, Next, Outcome, Request, Screen},
    seed::SeedPrompt,
};
use crate::{
    command::Command,
    daily::{Day, Results},
    help,
    input::{Input, Key},
    lessons::{LESSONS, Progress},
    play::Play,
    saves,
    scene::{Button, Dialog, Scene, Tone},
    title::Title,
};

/// A key, its command, a label and a detail. The key of a seed's prompt is the letter of its codes.
type Item = (char, Command, &'static str, &'static str);

const FIRST: [Item; 9] = [
    ('T', Command::Learn, "Learn", "Tiny lessons. Start here"),
    ('D', Command::Daily, "Daily puzzle", "The same one for everyone today"),
    ('P', Command::AskSeed(Mode::Puzzle), "Puzzle", "A small floor that takes thought"),
    ('L', Command::Load, "Load", "Continue your latest game"),
    ('C', Command::AskSeed(Mode::Chase), "Chase", "A dungeon, and a pursuer to outwit"),
    ('X', Command::AskRunSeed, "Expedition", "A run of puzzles, shops and relics"),
    ('M', Command::More, "More", ""),
    ('?', Command::Help, "Help", ""),
    ('Q', Command::Quit, "Quit", ""),
];

/// Their keys work on the first menu too.
const MORE: [Item; 9] = [
    ('A', Command::ListDays, "Past dailies", ""),
    ('I', Command::ListLessons, "All lessons", ""),
    ('Y', Command::DailyChase, "Daily chase", ""),
    ('E', Command::AskSeed(Mode::Expedition), "Long expedition", ""),
    ('N', Command::AskSeed(Mode::Explore), "New world", ""),
    ('O', Command::ListSaves, "Other saves", ""),
    ('R', Command::ListReplays, "Replay", ""),
    ('G', Command::AskCode, "Game code", ""),
    ('B', Command::ListBests, "Best results", ""),
];

const NOTHING_TO_LOAD: &str = "No game is under way";

pub(crate) struct Menu {
    title: Title,
    /// What is said of the lessons, the daily puzzle and the saves, in place of their details.
    news: Vec<(Command, String)>,
    /// Whether the player has done with the lessons, or has gone past them to the daily.
    is_regular: bool,
    can_load: bool,
}

struct More;

impl Menu {
    pub fn new() -> Menu {
        Menu { title: Title::new(), news: Vec::new(), is_regular: false, can_load: true }
    }

    /// A record that cannot be read is reported where it is needed, and not here.
    pub fn catch_up(&mut self, context: &mut Context) {
        let progress = Progress::read(context).unwrap_or_default();
        let lessons = match progress.next() {
            Some(next) if next.number() == 1 => None,
            Some(next) => {
                Some(format!("Lesson {} of {}: {}", next.number(), LESSONS.len(), next.title))
            }
            None => Some("Every lesson is won".into()),
        };
        let (today, results) =
            (Day::today(&mut context.host).ok(), Results::read(context).unwrap_or_default());
        let streak = today.map_or(0, |today| results.streak(today));
        let daily = today.map(|today| {
            let state = match results.get(today).map(|outcome| outcome.win) {
                Some(Some(_)) => "solved",
                Some(None) => "not yet solved",
                None => today.options().difficulty.name(),
            };
            let streak = if streak > 0 { format!(". Streak {streak}") } else { String::new() };
            format!("#{}, {state}{streak}", today.number())
        });
        let latest = saves::to_continue(context);
        self.can_load = latest != Ok(None);
        let latest = latest.ok().and_then(|latest| match latest {
            Some(stored) => {
                Some(format!("Go on with {}", name_of(&stored.text.parse::<Save>().ok()?)))
            }
            None => Some(NOTHING_TO_LOAD.into()),
        });
        let news = [(Command::Learn, lessons), (Command::Daily, daily), (Command::Load, latest)];
        self.news = news.into_iter().filter_map(|(command, text)| Some((command, text?))).collect();
        self.is_regular = progress.next().is_none() || streak > 0;
    }
}

fn items() -> impl Iterator<Item = &'static Item> {
    FIRST.iter().chain(&MORE)
}

fn command_of(key: Key) -> Option<Command> {
    items().find(|item| Key::Char(item.0) == key).map(|item| item.1)
}

impl Screen for Menu {
    fn fills_window(&self) -> bool {
        true
    }

    fn scene(&self, _: &Context) -> Scene {
        Scene { stage: self.title.stage(), ..Scene::default() }
    }

    fn dialog(&self, context: &Context) -> Option<Dialog> {
        let offered = FIRST.iter().filter(|it| it.1 != Command::Quit || context.setup.can_quit);
        let button = |&(key, command, label, detail): &Item| {
            let news = self.news.iter().find(|(about, _)| *about == command);
            let detail = Tone::Dim.of(news.map_or(detail, |(_, news)| news));
            Button::new(key, Tone::Strong.of(label), command)
                .detail(detail)
                .enabled(self.can_load || command != Command::Load)
        };
        let focus = Some(self.is_regular.into());
        Some(Dialog { buttons: offered.map(button).collect(), focus, ..Dialog::default() })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        command_of(key)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        let Some(&(key, _, title, _)) = items().find(|it| it.1 == command) else {
            return Ok(Next::Pass(command));
        };
        Ok(match command {
            Command::AskSeed(_) | Command::AskRunSeed => {
                Next::open(SeedPrompt::new(title, key, context))
            }
            Command::Learn => match Progress::read(context).unwrap_or_default().next() {
                Some(lesson) => Next::play(Play::lesson(lesson)),
                None => picker::lessons(context)?,
            },
            Command::Daily => picker::resume(Day::today(&mut context.host)?, context),
            Command::DailyChase => {
                let seed = Day::at(context.host.unix_time())?.seed();
                Next::Fetch(Request::Deal(Mode::Chase, seed, Options::default()))
            }
            Command::More => Next::open(More),
            Command::ListDays => picker::archive(context)?,
            Command::ListLessons => picker::lessons(context)?,
            Command::Load => match saves::to_continue(context)? {
                Some(stored) => Next::Fetch(Request::Load(stored.name)),
                None => Next::Say(Tone::Dim.of(format!("{NOTHING_TO_LOAD}."))),
            },
            Command::ListSaves => SaveList::open(false, context)?,
            Command::ListReplays => SaveList::open(true, context)?,
            Command::ListBests => picker::bests(context)?,
            Command::AskCode => Next::open(Entry(String::new())),
            Command::Help => Next::open(Help::new(help::pages(None, true, context.setup.touch))),
            _ => Next::Pass(command),
        })
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        (*input == Input::Tick).then(|| self.title.tick()).map(|()| Ok(Next::Stay))
    }

    fn next_tick(&self) -> Option<Duration> {
        self.title.next_tick()
    }
}

impl Screen for More {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        let buttons = MORE.iter().map(|&(key, command, label, _)| Button::new(key, label, command));
        let buttons = buttons.chain([Button::back("Back")]).collect();
        Some(Dialog { buttons, ..Dialog::titled("More") })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        if key == Key::Escape { Some(Command::Back) } else { command_of(key) }
    }
}
