//! The whole interface: which screen is up, and where each input goes.

mod keys;
mod menu;
mod pages;
mod travel;

use std::time::Duration;

use byow::{Game, KeyReader, Options, Prompt, Size, Status};
use byow_formats::Save;

use self::{pages::Page, travel::Destination};
use crate::{
    host::{Host, Stored},
    input::Input,
    play::{Play, ending},
    replay::Replay,
    saves,
    scene::{Dialog, Scene, Span, Tone},
    title::Title,
    view::{expedition, status::capitalized},
};

/// How a host wants the game to behave.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// For games started from the menu.
    pub options: Options,
    /// Saves after every action. Otherwise on leaving, at the end, and between an expedition's floors.
    pub autosave: bool,
    /// Whether there is anywhere to quit to. If not, `:Q` leads to the menu.
    pub can_quit: bool,
}

/// Every screen of the game. A host sends it [`Input`] and paints its [`Scene`].
pub struct App<H> {
    host: H,
    setup: Setup,
    title: Title,
    /// Covers the title.
    play: Option<Play>,
    /// Covers both.
    replay: Option<Replay>,
    /// A dialog over any of them.
    page: Option<Page>,
    reader: KeyReader,
    /// The keys typed since the menu, refused ones too, in case an `@` makes a game code of them.
    typed: String,
    /// The button that the arrow keys have picked.
    focus: Option<usize>,
    /// Replaces the message until the next key or click.
    notice: Option<Span>,
    viewport: Size,
    zoom_swapped: bool,
    has_quit: bool,
}

impl<H: Host> App<H> {
    /// At the menu.
    pub fn new(host: H, setup: Setup) -> App<H> {
        App {
            host,
            setup,
            title: Title::new(),
            play: None,
            replay: None,
            page: None,
            reader: KeyReader::new(),
            typed: String::new(),
            focus: None,
            notice: None,
            viewport: Size::new(80, 20),
            zoom_swapped: false,
            has_quit: false,
        }
    }

    /// Hands the player a game, which continues `stored` if it was loaded.
    pub fn play(&mut self, game: Game, stored: Option<Stored>) {
        self.depart(Destination::Play(Play::new(game, stored).into()));
        self.settle();
    }

    /// Plays a game back from its start.
    pub fn watch(&mut self, game: &Game) {
        (self.replay, self.page) = (Some(Replay::new(game, game.log().to_vec())), None);
        self.reader = if self.play.is_some() { KeyReader::in_game() } else { KeyReader::new() };
        self.settle();
    }

    pub fn handle(&mut self, input: Input) {
        if !matches!(input, Input::Hover(_) | Input::Resize { .. } | Input::Tick | Input::Repeat(_))
        {
            self.notice = None;
        }
        let is_in_game = self.replay.is_none() && self.dialog().is_none();
        match (input, &mut self.play, &mut self.replay) {
            (Input::Key(key), ..) => self.key(key),
            (Input::Typed(typed), ..) => self.typed(typed),
            (Input::Repeat(key), ..) => self.repeat(key),
            (Input::Press(keys), ..) => self.press(&keys),
            (Input::Paste(text), ..) => self.paste(&text),
            (Input::Edit(text), ..) => self.edit(&text),
            (Input::Open(text), ..) => self.open(&text),
            (Input::Resume(name), ..) => self.load(Some(&name)),
            (Input::Interrupt, ..) => self.interrupt(),
            (Input::Resize { columns, rows }, ..) => {
                self.viewport = Size::new(columns.into(), rows.into())
            }
            (Input::Seek(position), _, Some(replay)) => replay.seek(position),
            (Input::Tick, _, Some(replay)) => replay.tick(),
            (Input::Tick, Some(play), None) => play.tick(),
            (Input::Tick, None, None) => self.title.tick(),
            (Input::Hover(over), Some(play), None) => play.hover(over.filter(|_| is_in_game)),
            (Input::Click(on), Some(play), None) if is_in_game => play.click(on),
            (Input::Seek(_) | Input::Hover(_) | Input::Click(_), ..) => {}
        }
        self.settle();
    }

    pub fn scene(&self) -> Scene {
        let mut scene = match (&self.replay, &self.play) {
            (Some(replay), _) => replay.scene(self.viewport),
            (None, Some(play)) => play.scene(self.viewport),
            (None, None) => Scene { stage: self.title.stage(), ..Scene::default() },
        };
        scene.zoom_swapped = self.zoom_swapped;
        scene.dialog = self.dialog();
        scene.steerable &= scene.dialog.is_none();
        scene.buttons.retain(|button| self.setup.can_quit || button.shortcut != ":Q");
        if self.page.is_some() {
            scene.buttons.iter_mut().for_each(|button| button.enabled = false);
        }
        if scene.dialog.is_some() {
            let buttons = scene.panels.iter_mut().flat_map(|panel| &mut panel.buttons);
            buttons.for_each(|button| button.enabled = false);
        }
        if let Some(notice) = &self.notice {
            scene.message = vec![notice.clone()];
        } else if self.reader.after_colon() {
            scene.message = vec![
                Tone::Strong.of(":"),
                Tone::Dim.of("  Q saves and quits; any other key goes back."),
            ];
        }
        scene
    }

    /// How long to wait before sending [`Input::Tick`]. `None` while nothing moves by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        match (&self.replay, &self.play) {
            _ if self.page.is_some() => None,
            (Some(replay), _) => replay.next_tick(),
            (None, Some(play)) => play.next_tick(),
            (None, None) => self.title.next_tick(),
        }
    }

    /// Saves the game in progress, if it has changed, and gives the name of its save.
    pub fn save(&mut self) -> Result<Option<String>, String> {
        let Some(play) = &mut self.play else { return Ok(None) };
        if play.unsaved {
            play.stored = Some(saves::save(&mut self.host, &play.game, play.stored.as_ref())?);
            play.unsaved = false;
        }
        Ok(play.stored.as_ref().map(|stored| stored.name.clone()))
    }

    /// The start of a file name, and the text, of a save of the game in progress.
    pub fn save_text(&self) -> Option<(String, String)> {
        self.game().map(|game| (saves::stem(game), Save::of(game).to_string()))
    }

    /// The game in progress.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    /// The columns and rows of the last [`Input::Resize`].
    pub fn viewport(&self) -> (u16, u16) {
        (self.viewport.width as u16, self.viewport.height as u16)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn host(&mut self) -> &mut H {
        &mut self.host
    }

    fn dialog(&self) -> Option<Dialog> {
        let mut dialog = match (&self.page, &self.play, self.reader.prompt()) {
            (Some(page), ..) => self.page_dialog(page),
            _ if self.replay.is_some() => return None,
            (None, Some(play), Prompt::Item) => {
                expedition::pack(play.game.expedition()?, play.game.floor().is_some())
            }
            (None, Some(play), _) => play.dialog()?,
            (None, None, Prompt::Seed(mode)) => self.seed_dialog(mode),
            (None, None, _) => self.main_menu(),
        };
        dialog.focus = self.focus.filter(|&focus| focus < dialog.buttons.len()).or(dialog.focus);
        Some(dialog)
    }

    /// What follows any input: the camera, best results and saving.
    fn settle(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.view.follow(&replay.game, self.viewport);
        }
        let Some(play) = &mut self.play else { return };
        play.view.follow(&play.game, self.viewport);
        let is_over = play.game.status() != Status::Playing;
        if is_over && play.standing.is_none() {
            let standing = ending::standing(play, &mut self.host);
            play.standing = Some(standing.unwrap_or_else(|error| vec![problem(&error)]));
        }
        let is_milestone = play.is_fresh && (is_over || play.view.reporting);
        // Once for each change, so that a store that fails is not tried on every tick.
        let is_due =
            std::mem::take(&mut play.just_changed) && (self.setup.autosave || is_milestone);
        if is_due && let Err(error) = self.save() {
            self.complain(&format!("not saved: {error}"));
        }
    }

    fn complain(&mut self, error: &str) {
        self.notice = Some(problem(error));
    }
}

fn problem(error: &str) -> Span {
    // A message may start with a file's name, which must keep its case.
    let starts_with_word =
        error.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    Tone::Danger.of(if starts_with_word { capitalized(error) } else { error.into() })
}
