//! The dialogs that open over a screen, and their keys.

use byow::{Mode, Options};
use byow_formats::Save;

use super::{App, problem, travel::Destination};
use crate::{
    bests::{Best, Bests},
    help,
    host::Host,
    input::Key,
    play::ending::manner,
    saves,
    scene::{Button, Dialog, Field, Tone},
    view::status::{counted, name},
};

/// One for each digit key.
const LIST_LENGTH: usize = 9;
/// More than a screen shows.
const SHOWN_CODE: usize = 4000;

pub(super) const GIVE_UP: Key = Key::Char('9');

pub(super) enum Page {
    GiveUp,
    Help(usize),
    Pause,
    Share,
    /// A game code being typed.
    Entry(String),
    List(List),
    /// Saving failed on the way somewhere.
    Unsaved(String, Destination),
}

/// One page of a longer list.
pub(super) struct List {
    title: &'static str,
    rows: Vec<(Button, Pick)>,
    index: usize,
    pages: usize,
}

enum Pick {
    Load(String),
    Watch(String),
    Beat(Best),
}

impl<H: Host> App<H> {
    pub(super) fn page_dialog(&self, page: &Page) -> Dialog {
        let back = Button::new(Key::Escape, "Back");
        let titled = |title: &str| Dialog {
            title: Tone::Strong.of(title),
            focus: Some(0),
            ..Dialog::default()
        };
        match page {
            Page::Help(page) => help::dialog(*page),
            Page::Pause => Dialog { buttons: self.pause_buttons(), ..titled("Paused") },
            Page::GiveUp => Dialog {
                lines: vec![vec!["It costs a heart, and the floor starts again.".into()]],
                buttons: vec![back, Button::new(GIVE_UP, "Give up")],
                ..titled("Give up this floor?")
            },
            Page::Share => Dialog {
                lines: vec![
                    vec!["This code is the whole game. Paste it on the menu to open it.".into()],
                    Vec::new(),
                    self.shown_code(),
                ],
                buttons: vec![
                    Button::typing("C", if self.setup.can_quit { "Copy" } else { "Copy link" }),
                    Button::typing("F", "Copy without my moves"),
                    back,
                ],
                ..titled("Game code")
            },
            Page::Entry(text) => Dialog {
                lines: vec![vec!["Type or paste a game code.".into()]],
                field: Some(Field {
                    text: text.clone(),
                    placeholder: "C42S@difficulty=hard".into(),
                    keypad: Vec::new(),
                }),
                buttons: vec![Button::new(Key::Enter, "Open"), back],
                focus: None,
                ..titled("Game code")
            },
            Page::List(list) => {
                let more = format!("More ({} of {})", list.index + 1, list.pages);
                let more = (list.pages > 1).then(|| Button::new(Key::Tab, more));
                let rows = list.rows.iter().map(|(button, _)| button.clone());
                Dialog { buttons: rows.chain(more).chain([back]).collect(), ..titled(list.title) }
            }
            Page::Unsaved(error, _) => Dialog {
                title: Tone::Danger.of("The game could not be saved"),
                lines: vec![vec![problem(error)], self.shown_code()],
                buttons: vec![
                    Button::new(Key::Escape, "Keep playing"),
                    Button::typing("T", "Try again"),
                    Button::typing("X", "Leave unsaved"),
                ],
                ..titled("")
            },
        }
    }

    /// The page has been closed; a key that does not close it puts it back.
    pub(super) fn page_key(&mut self, page: Page, key: Key) {
        match (page, key) {
            (_, Key::Escape) | (Page::Help(_), Key::Enter | Key::Char('?' | ' ')) => {}
            (Page::Help(page), Key::Tab) => {
                self.page = Some(Page::Help((page + 1) % help::PAGES.len()))
            }
            (Page::Pause, Key::Char('R' | 'Y' | 'C')) => self.command(key),
            (Page::Pause, Key::Char('M')) => self.depart(Destination::Menu),
            (Page::GiveUp, GIVE_UP) => self.feed('9'),
            (Page::Share, Key::Char('C')) => self.share(true),
            (Page::Share, Key::Char('F')) => self.share(false),
            (Page::Unsaved(_, destination), Key::Char('T')) => self.depart(destination),
            (Page::Unsaved(_, destination), Key::Char('X')) => self.arrive(destination),
            (Page::List(list), _) => self.list_key(list, key),
            (page, _) => self.page = Some(page),
        }
    }

    pub(super) fn entry_key(&mut self, mut text: String, key: Key) {
        match key {
            Key::Escape => return,
            Key::Enter => {
                self.page = Some(Page::Entry(text.clone()));
                return self.enter_code(&text);
            }
            Key::Backspace => drop(text.pop()),
            Key::Char(typed) if !typed.is_control() => text.push(typed),
            _ => {}
        }
        self.page = Some(Page::Entry(text));
    }

    pub(super) fn list_saves(&mut self, index: usize, to_watch: bool) {
        let names = match self.host.saves() {
            Ok(names) if names.is_empty() => return self.complain("no game has been saved yet"),
            Ok(names) => names,
            Err(error) => return self.complain(&error),
        };
        let mut row = |file: &String| {
            let save = self.host.read_save(file).ok().and_then(|text| text.parse::<Save>().ok());
            let (label, detail) = match save {
                Some(save) => {
                    (name(save.mode(), save.seed(), save.options()), save.note().to_string())
                }
                None => (file.chars().take(40).collect(), "cannot be read".into()),
            };
            (
                label,
                detail,
                if to_watch { Pick::Watch(file.clone()) } else { Pick::Load(file.clone()) },
            )
        };
        let list = List::new(
            if to_watch { "Replay a game" } else { "Continue a game" },
            &names,
            index,
            &mut row,
        );
        self.page = Some(Page::List(list));
    }

    pub(super) fn list_bests(&mut self, index: usize) {
        let bests = self
            .host
            .read_bests()
            .and_then(|text| text.parse::<Bests>().map_err(|it| it.to_string()));
        let latest_first: Vec<Best> = match bests {
            Ok(bests) if bests.all().is_empty() => {
                return self.complain("no chase has been won yet");
            }
            Ok(bests) => bests.all().iter().rev().copied().collect(),
            Err(error) => return self.complain(&error),
        };
        let mut row = |&best: &Best| {
            let how = if best.assisted { "Assisted." } else { manner(false, best.dark) };
            let detail = format!("{}, par {}. {how}", counted(best.turns, "turn"), best.par);
            (name(Mode::Chase, Some(best.seed), &options(best)), detail, Pick::Beat(best))
        };
        self.page = Some(Page::List(List::new("Best results", &latest_first, index, &mut row)));
    }

    fn list_key(&mut self, list: List, key: Key) {
        let picked = list.rows.iter().find(|(button, _)| button.keys == [key]);
        let next = list.index + 1;
        match (picked.map(|(_, pick)| pick), &list.rows[0].1) {
            (Some(Pick::Beat(best)), _) => self.start(Mode::Chase, best.seed, &options(*best)),
            (Some(pick @ (Pick::Load(file) | Pick::Watch(file))), _) => {
                match saves::load(&mut self.host, file) {
                    Ok((game, _)) if matches!(pick, Pick::Watch(_)) => self.watch(&game),
                    Ok((game, stored)) => self.play(game, Some(stored)),
                    Err(error) => {
                        self.complain(&error);
                        self.page = Some(Page::List(list));
                    }
                }
            }
            (None, _) if key != Key::Tab => self.page = Some(Page::List(list)),
            (None, Pick::Beat(_)) => self.list_bests(next),
            (None, pick) => self.list_saves(next, matches!(pick, Pick::Watch(_))),
        }
    }

    fn pause_buttons(&self) -> Vec<Button> {
        let button =
            |keys, label: &str, detail| Button::typing(keys, label).detail(Tone::Dim.of(detail));
        let mut buttons = vec![
            Button::new(Key::Escape, "Resume"),
            button("R", "Retry", "From the very start, as a new game"),
            button("Y", "Replay", "Watch the game so far"),
            button("C", "Share code", "For a friend to open")
                .enabled(self.game().and_then(|game| game.seed()).is_some()),
            button("M", "Menu", "Saves first"),
        ];
        buttons.extend(self.setup.can_quit.then(|| button(":Q", "Quit", "Saves first")));
        buttons
    }

    fn shown_code(&self) -> crate::scene::Line {
        match self.game().filter(|game| game.seed().is_some()).map(|game| game.code()) {
            Some(code) if code.len() > SHOWN_CODE => {
                vec![Tone::Dim.of(format!("{}...", &code[..SHOWN_CODE]))]
            }
            code => code.map(|code| Tone::Code.of(code)).into_iter().collect(),
        }
    }

    fn share(&mut self, with_moves: bool) {
        let Some(game) = self.game() else { return };
        let code = if with_moves { game.code() } else { game.restarted().code() };
        match self.host.share(&code) {
            // A browser shows the link itself.
            Ok(()) if !self.setup.can_quit => {}
            Ok(()) => {
                self.notice =
                    Some(Tone::Good.of("Sent to the clipboard, if your terminal allows that."))
            }
            Err(error) => self.complain(&error),
        }
        self.page = Some(Page::Share);
    }
}

impl List {
    /// The page with this index, which wraps round, of some items.
    fn new<T>(
        title: &'static str,
        items: &[T],
        index: usize,
        row: &mut dyn FnMut(&T) -> (String, String, Pick),
    ) -> List {
        let pages = items.len().div_ceil(LIST_LENGTH);
        let index = index % pages;
        let numbered = |(digit, item)| {
            let (label, detail, pick) = row(item);
            (Button::new(Key::Char(digit), label).detail(Tone::Dim.of(detail)), pick)
        };
        List {
            title,
            rows: ('1'..='9').zip(&items[index * LIST_LENGTH..]).map(numbered).collect(),
            index,
            pages,
        }
    }
}

fn options(best: Best) -> Options {
    let mut options = Options::default();
    options.difficulty = best.difficulty;
    options
}
