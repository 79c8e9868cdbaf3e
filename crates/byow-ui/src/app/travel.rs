//! Into a game and out of it. No way out loses it.

use byow::{Code, Game, KeyReader, Mode, Opening, Options, Prompt, Seed, Status};
use byow_formats::SaveError;

use super::{App, pages::Page};
use crate::{host::Host, play::Play, saves};

pub(super) enum Destination {
    Menu,
    Quit,
    Play(Box<Play>),
}

impl<H: Host> App<H> {
    /// Saves the game in progress and leaves it. If saving fails, it stays open.
    pub(super) fn depart(&mut self, destination: Destination) {
        let is_untouched = self.game().is_some_and(|game| game.log().is_empty());
        let saved = match destination {
            Destination::Play(_) if is_untouched => Ok(None),
            _ => self.save(),
        };
        match saved {
            Ok(_) => self.arrive(destination),
            Err(error) => self.page = Some(Page::Unsaved(error, destination)),
        }
    }

    pub(super) fn arrive(&mut self, destination: Destination) {
        (self.page, self.replay, self.focus) = (None, None, None);
        self.typed.clear();
        match destination {
            Destination::Quit if self.setup.can_quit => self.has_quit = true,
            Destination::Quit | Destination::Menu => {
                (self.play, self.reader) = (None, KeyReader::new())
            }
            Destination::Play(play) => {
                (self.play, self.reader) = (Some(*play), KeyReader::in_game())
            }
        }
    }

    /// A second interrupt quits even though the game cannot be saved.
    pub(super) fn interrupt(&mut self) {
        match self.page {
            Some(Page::Unsaved(_, Destination::Quit)) => self.arrive(Destination::Quit),
            _ => self.depart(Destination::Quit),
        }
    }

    pub(super) fn start(&mut self, mode: Mode, seed: Seed, options: &Options) {
        match Game::new(mode, seed, options) {
            Ok(game) => self.play(game, None),
            Err(error) => self.complain(&error.to_string()),
        }
    }

    /// Continues the save with this name, or else the latest.
    pub(super) fn load(&mut self, name: Option<&str>) {
        let host = &mut self.host;
        match if let Some(name) = name { saves::load(host, name) } else { saves::load_latest(host) }
        {
            Ok((game, stored)) => self.play(game, Some(stored)),
            Err(error) => self.complain(&error),
        }
    }

    /// A game code or the text of a save.
    pub(super) fn open(&mut self, text: &str) {
        match saves::restore(text) {
            Ok(game) if game.status() == Status::Playing => self.play(game, None),
            Ok(game) => self.watch(&game),
            Err(SaveError::NotASave(error)) => self.complain(&format!("not a game code: {error}")),
            Err(error) => self.complain(&error.to_string()),
        }
    }

    /// Anything that a player may enter as a code: also a link, a save, or keys that start with `L`.
    pub(super) fn enter_code(&mut self, text: &str) {
        let text = text.trim();
        let link = text.split_once('#').filter(|(address, _)| address.contains("://"));
        let linked =
            link.map(|(_, code)| percent_encoding::percent_decode_str(code).decode_utf8_lossy());
        let text = linked.as_deref().unwrap_or(text);
        let code = text.parse::<Code>();
        match &code {
            Ok(code) if code.opening() == Opening::Load => {
                // The game in progress is the latest, saved or not.
                if self.play.is_none() {
                    self.load(None);
                }
                (self.page, self.replay) = (None, None);
                if self.play.is_some() {
                    self.continue_with(code);
                }
            }
            _ => {
                // The keys before a typed `@` have begun a game that nobody meant to keep.
                let is_stand_in =
                    !self.typed.is_empty() && text.starts_with(&format!("{}@", self.typed));
                let stand_in = self.play.take_if(|play| is_stand_in && play.stored.is_none());
                self.open(text);
                if self.notice.is_some() {
                    self.play = self.play.take().or(stand_in);
                } else if self.replay.is_none() && code.is_ok_and(|code| code.quits()) {
                    self.depart(Destination::Quit);
                }
            }
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        let is_number = text.trim().bytes().all(|byte| byte.is_ascii_digit());
        let starts_with_digit = text.trim().starts_with(|first: char| first.is_ascii_digit());
        match (&self.page, self.reader.prompt()) {
            _ if text.trim().is_empty() => {}
            (Some(Page::Entry(typed)), _) if !text.contains("check:") => {
                self.edit(&format!("{typed}{text}"))
            }
            (None, Prompt::Seed(_)) if is_number => {
                let digits = format!("{}{}", self.reader.digits(), text.trim());
                match digits.parse::<Seed>() {
                    Ok(_) => self.edit(&digits),
                    Err(error) => self.complain(&error.to_string()),
                }
            }
            (None, Prompt::Seed(mode)) if starts_with_digit => {
                self.enter_code(&format!("{}{}{text}", mode.key(), self.reader.digits()));
            }
            (None, Prompt::Game) if self.replay.is_none() => match Code::parse_moves(text) {
                Ok(code) => self.continue_with(&code),
                Err(_) => self.enter_code(text),
            },
            _ => self.enter_code(text),
        }
    }

    pub(super) fn edit(&mut self, text: &str) {
        match (&mut self.page, self.reader.prompt()) {
            (Some(Page::Entry(typed)), _) => *typed = text.replace(char::is_control, ""),
            (None, Prompt::Seed(mode)) => self.respell_seed(mode, text),
            _ => {}
        }
    }

    fn continue_with(&mut self, code: &Code) {
        if *code.options() != Options::default() {
            return self.complain("a game in progress cannot change its options");
        }
        self.typed.clear();
        match self.play.as_mut().map(|play| play.apply(code)) {
            Some(Err(error)) => self.complain(&error.to_string()),
            _ if code.quits() => self.depart(Destination::Quit),
            _ => {}
        }
    }
}
