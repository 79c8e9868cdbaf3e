//! The main menu, and the entry of a seed.

use byow::{Difficulty, KeyReader, Mode, Options, Prompt, Seed};

use super::{App, pages::Page, travel::Destination};
use crate::{
    help,
    host::Host,
    input::Key,
    scene::{Button, Dialog, Field, Tone},
};

const MENU: [(&str, &str, &str); 11] = [
    ("C", "Chase", "Take the key, reach the door, stay ahead"),
    ("E", "Expedition", "A run of floors, monsters, shops and relics"),
    ("D", "Daily chase", "The same floor for everyone today"),
    ("N", "New world", "Wander a dungeon with nothing after you"),
    ("L", "Load", "Continue your latest game"),
    ("O", "Other saves", "Continue any game"),
    ("R", "Replay", "Watch a saved game"),
    ("G", "Game code", "Open a game that was shared with you"),
    ("B", "Best results", ""),
    ("?", "Help", ""),
    ("Q", "Quit", ""),
];

impl<H: Host> App<H> {
    pub(super) fn main_menu(&self) -> Dialog {
        let offered = MENU.iter().filter(|(key, ..)| *key != "Q" || self.setup.can_quit);
        let button = |&(key, label, detail): &(_, &str, &str)| {
            Button::typing(key, Tone::Strong.of(label)).detail(Tone::Dim.of(detail))
        };
        Dialog { buttons: offered.map(button).collect(), focus: Some(0), ..Dialog::default() }
    }

    pub(super) fn seed_dialog(&self, mode: Mode) -> Dialog {
        let title =
            MENU.iter().find(|(key, ..)| key.starts_with(mode.key())).map_or("", |entry| entry.1);
        let mut lines = vec![vec!["Enter a seed. The same seed is always the same game.".into()]];
        let start = if self.reader.digits().is_empty() { "Enter" } else { "S" };
        let mut buttons =
            vec![Button { shortcut: start.into(), ..Button::new(Key::Enter, "Start") }];
        if mode == Mode::Chase {
            let options = &self.setup.options;
            let pursuers =
                if options.difficulty == Difficulty::Hard { "two pursuers" } else { "one pursuer" };
            let pace = match options.chase_rest() {
                0 => "with no rest".into(),
                rest => format!("resting one turn in {rest}"),
            };
            let difficulty = Tone::Goal.of(options.difficulty.name());
            lines.push(vec![
                "Difficulty: ".into(),
                difficulty,
                Tone::Dim.of(format!(" ({pursuers}, {pace})")),
            ]);
            buttons.push(Button::new(Key::Tab, "Difficulty"));
        }
        buttons.push(Button::new(Key::Escape, "Back"));
        let digits = "1234567890".chars().map(|digit| Button::new(Key::Char(digit), ""));
        let field = Field {
            text: self.reader.digits().into(),
            placeholder: "random".into(),
            keypad: digits.chain([Button::new(Key::Backspace, "")]).collect(),
        };
        Dialog {
            title: Tone::Strong.of(title),
            lines,
            field: Some(field),
            buttons,
            ..Dialog::default()
        }
    }

    pub(super) fn menu_key(&mut self, key: Key) {
        if let Prompt::Seed(mode) = self.reader.prompt() {
            return self.seed_key(mode, key);
        }
        match key {
            Key::Char('D') => self.start_daily(),
            Key::Char('O') => self.list_saves(0, false),
            Key::Char('R') => self.list_saves(0, true),
            Key::Char('B') => self.list_bests(0),
            Key::Char('G') => self.page = Some(Page::Entry(String::new())),
            Key::Char('?') => self.page = Some(Page::Help(help::KEYS)),
            Key::Char('Q') => self.depart(Destination::Quit),
            Key::Char(typed) => self.feed(typed),
            _ => {}
        }
    }

    /// Replaces the digits of the seed being entered.
    pub(super) fn respell_seed(&mut self, mode: Mode, text: &str) {
        self.reader = KeyReader::new();
        let digits = text.chars().filter(char::is_ascii_digit);
        [mode.key()].into_iter().chain(digits).for_each(|typed| self.feed(typed));
    }

    fn seed_key(&mut self, mode: Mode, key: Key) {
        match key {
            Key::Escape => self.reader = KeyReader::new(),
            Key::Backspace => self.reader.erase(),
            Key::Enter if self.reader.digits().is_empty() => match self.host.fresh_seed() {
                Ok(seed) => format!("{seed}S").chars().for_each(|typed| self.feed(typed)),
                Err(error) => self.complain(&error),
            },
            Key::Enter => self.feed('S'),
            Key::Tab | Key::Right | Key::Down if mode == Mode::Chase => self.shift_difficulty(1),
            Key::Left | Key::Up if mode == Mode::Chase => {
                self.shift_difficulty(Difficulty::ALL.len() - 1)
            }
            Key::Char(typed) => self.feed(typed),
            _ => {}
        }
    }

    fn shift_difficulty(&mut self, by: usize) {
        let difficulty = &mut self.setup.options.difficulty;
        let index = Difficulty::ALL.iter().position(|known| known == difficulty).unwrap_or(0);
        *difficulty = Difficulty::ALL[(index + by) % Difficulty::ALL.len()];
    }

    /// The seed is the UTC date, written as in 20310412.
    fn start_daily(&mut self) {
        let Ok(now) = time::UtcDateTime::from_unix_timestamp(self.host.unix_time()) else {
            return self.complain("the clock is out of range");
        };
        let (year, month, day) = now.to_calendar_date();
        let seed = year.unsigned_abs() * 10_000 + month as u32 * 100 + u32::from(day);
        self.start(Mode::Chase, Seed::from(seed), &Options::default());
    }
}
