//! Where a key goes. Those of the key language go through the engine's reader.

use byow::{Action, Command, Direction, KeyFault, KeyReader, Mode, Move, Prompt, Seed, Status};

use super::{
    App,
    pages::{GIVE_UP, Page},
    travel::Destination,
};
use crate::{help, host::Host, input::Key, replay::Replay};

/// Far more than anyone types by hand before an `@`.
const LONGEST_TYPED: usize = 1 << 20;

impl<H: Host> App<H> {
    /// A key of the keyboard, which may pick or press a dialog's button.
    pub(super) fn key(&mut self, key: Key) {
        let Some(dialog) =
            self.dialog().filter(|dialog| dialog.field.is_none() && !self.reader.after_colon())
        else {
            return self.press(&[key]);
        };
        let count = dialog.buttons.len();
        let is_button = dialog.buttons.iter().any(|button| button.keys == [key]);
        match (key, dialog.focus) {
            _ if is_button => self.press(&[key]),
            (Key::Enter, Some(focus)) => self.press(&dialog.buttons[focus].keys),
            (Key::Down | Key::Right | Key::Tab, focus) => {
                self.focus = Some(focus.map_or(0, |at| (at + 1) % count))
            }
            (Key::Up | Key::Left, focus) => {
                self.focus = Some((focus.unwrap_or(0) + count - 1) % count)
            }
            _ => self.press(&[key]),
        }
    }

    /// A key of a key string, which does not wait for a report to be read or a question answered.
    pub(super) fn typed(&mut self, typed: char) {
        if let (Some(play), None) = (&mut self.play, &self.page) {
            play.view.reporting &=
                action(Key::Char(typed)).is_none() && !typed.eq_ignore_ascii_case(&'I');
        }
        self.key(Key::Char(typed));
        if matches!(self.page, Some(Page::GiveUp)) {
            self.press(&[GIVE_UP]);
        }
    }

    pub(super) fn repeat(&mut self, key: Key) {
        let dialog = self.dialog();
        let is_entry = dialog.as_ref().is_some_and(|dialog| dialog.field.is_some());
        match (&mut self.play, key) {
            (_, Key::Enter | Key::Escape | Key::Char(' ')) => {}
            _ if is_entry || self.replay.is_some() => self.key(key),
            (Some(play), _)
                if self.page.is_none()
                    && (dialog.is_none() || action(key) == Some(Action::Undo)) =>
            {
                if let Some(action) = action(key).filter(|_| !self.reader.after_colon()) {
                    play.repeat(action);
                    self.remember(&action.to_string());
                }
            }
            (play, Key::Up | Key::Down) if play.is_none() || self.page.is_some() => self.key(key),
            _ => {}
        }
    }

    /// Keys for what they are, whichever button has the focus.
    pub(super) fn press(&mut self, keys: &[Key]) {
        let title = |app: &App<H>| app.dialog().map(|dialog| dialog.title);
        let before = title(self);
        if keys.len() > 1 && self.play.is_some() {
            self.reader = KeyReader::in_game();
        }
        for &key in keys {
            let capital = if let Key::Char(typed) = key {
                Key::Char(typed.to_ascii_uppercase())
            } else {
                key
            };
            match self.page.take() {
                Some(Page::Entry(text)) => self.entry_key(text, key),
                // `:Q` saves and quits from any page.
                Some(_) if key == Key::Char(':') => self.feed(':'),
                Some(page) => self.page_key(page, capital),
                None if self.reader.after_colon() => {
                    self.feed(if let Key::Char(typed) = key { typed } else { '?' })
                }
                None if self.replay.is_some() => self.replay_key(capital),
                None if self.play.is_some() => self.game_key(capital),
                None => self.menu_key(capital),
            }
        }
        if title(self) != before {
            self.focus = None;
        }
    }

    pub(super) fn feed(&mut self, typed: char) {
        if self.reader.prompt() == Prompt::Menu {
            self.typed.clear();
        }
        self.remember(typed.encode_utf8(&mut [0; 4]));
        match self.reader.feed(typed) {
            Ok(Some(Command::Start(mode, seed))) => {
                self.start(mode, seed, &mode.relevant(&self.setup.options));
                self.typed = format!("{}{seed}S", mode.key());
            }
            Ok(Some(Command::Load)) => self.load(None),
            Ok(Some(Command::SaveAndQuit)) => self.depart(Destination::Quit),
            Ok(Some(Command::Act(action))) => {
                self.play.iter_mut().for_each(|play| play.act(action))
            }
            Err(fault @ (KeyFault::OversizedSeed(_) | KeyFault::MissingSeed)) => {
                self.complain(&fault.to_string())
            }
            Err(_) => drop(self.typed.pop()),
            Ok(_) => {}
        }
        if self.play.is_none() && self.reader.prompt() == Prompt::Game {
            self.reader = KeyReader::new();
        }
    }

    fn remember(&mut self, keys: &str) {
        if (1..LONGEST_TYPED).contains(&self.typed.len()) {
            self.typed += keys;
        } else {
            self.typed.clear();
        }
    }

    fn replay_key(&mut self, key: Key) {
        let Some(replay) = &mut self.replay else { return };
        match key {
            Key::Char('Q') if self.play.is_none() && self.setup.can_quit => {
                self.depart(Destination::Quit)
            }
            Key::Escape | Key::Char('Q') => self.replay = None,
            Key::Char(':') => self.feed(':'),
            Key::Char('R') => {
                let game = replay.game.restarted();
                self.play(game, None);
            }
            Key::Char('Z') => self.zoom_swapped ^= true,
            Key::Char('?') => self.page = Some(Page::Help(help::REPLAY)),
            _ => replay.key(key),
        }
    }

    fn game_key(&mut self, key: Key) {
        let Some(play) = &mut self.play else { return };
        play.stop_walking();
        let in_expedition = play.game.mode() == Mode::Expedition;
        let is_over = play.game.status() != Status::Playing;
        let on_map = play.game.floor().is_none();
        match key {
            Key::Char(typed) if self.reader.prompt() == Prompt::Item && !typed.is_whitespace() => {
                self.feed(typed)
            }
            _ if self.reader.prompt() == Prompt::Item => self.feed('?'),
            Key::Enter | Key::Escape | Key::Char(' ') if play.view.reporting => play.close_report(),
            Key::Char('?') => {
                self.page =
                    Some(Page::Help(if in_expedition { help::EXPEDITION } else { help::KEYS }))
            }
            Key::Char(':') => self.feed(':'),
            Key::Char('@') if play.game.seed().is_some() => {
                let keys =
                    if self.typed.is_empty() { play.game.keys() } else { self.typed.clone() };
                self.page = Some(Page::Entry(keys + "@"));
            }
            // Keys meant for the floor that has just ended must not fall on the next.
            _ if play.view.reporting && !(on_map && matches!(key, Key::Char('1'..='9'))) => {}
            Key::Escape | Key::Char('M') if is_over => self.depart(Destination::Menu),
            Key::Char('R' | 'N' | 'V' | 'Y' | 'C') if is_over => self.command(key),

            Key::Escape => self.page = Some(Page::Pause),
            Key::Char('Z') => self.zoom_swapped ^= true,
            GIVE_UP if in_expedition && !on_map => self.page = Some(Page::GiveUp),
            Key::Char('I') if !in_expedition => {}
            Key::Char(typed) => self.feed(typed),
            Key::Enter if on_map => play.enter_stop(),
            Key::Up if on_map => play.pick_stop(Direction::Up),
            Key::Left if on_map => play.pick_stop(Direction::Left),
            Key::Down | Key::Tab if on_map => play.pick_stop(Direction::Down),
            Key::Right if on_map => play.pick_stop(Direction::Right),
            _ => action(key)
                .iter()
                .for_each(|step| step.to_string().chars().for_each(|typed| self.feed(typed))),
        }
    }

    /// A command of the end screen or the pause menu.
    pub(super) fn command(&mut self, key: Key) {
        let Some(game) = self.game() else { return };
        match (key, game.seed(), game.chase()) {
            (Key::Char('R'), ..) => self.play(game.restarted(), None),
            (Key::Char('N'), Some(seed), _) => {
                let next = Seed::new(seed.get() + 1).unwrap_or(Seed::from(0));
                self.start(game.mode(), next, &game.options().clone());
            }
            (Key::Char('V'), _, Some(chase)) => {
                let line = chase.solution().moves().iter().map(|&step| Action::Move(step));
                self.replay = Some(Replay::new(game, line.collect()));
            }
            (Key::Char('Y'), ..) => self.watch(&game.clone()),
            (Key::Char('C'), Some(_), _) => self.page = Some(Page::Share),
            _ => {}
        }
    }
}

/// The action that a key stands for in a game, by itself.
fn action(key: Key) -> Option<Action> {
    let go = |direction| Some(Action::Move(Move::Go(direction)));
    match key {
        Key::Up => go(Direction::Up),
        Key::Left => go(Direction::Left),
        Key::Down => go(Direction::Down),
        Key::Right => go(Direction::Right),
        Key::Char(typed) => match KeyReader::in_game().feed(typed) {
            Ok(Some(Command::Act(action))) => Some(action),
            _ => None,
        },
        _ => None,
    }
}
