//! The whole interface: a stack of screens, and what lies between them.

mod daily_link;
mod double_press;
mod keys;
mod navigation;
mod opening;
mod prefetch;
mod stack;

use std::time::Duration;

use byow::Game;

use self::{double_press::DoublePressGuard, opening::JobPurpose, prefetch::Prefetch, stack::Stack};
use crate::{
    command::Command,
    context::Context,
    host::{Host, Setup, Stored},
    input::Input,
    play::Play,
    replay::Replay,
    saves::{self, Marks},
    scene::{Dialog, Scene, Span, Tone},
    screens::{Next, Outcome, Waiting, problem},
};

/// Every screen of the game. A host sends it [`Input`] and paints its [`Scene`].
pub struct App<H> {
    context: Context<H>,
    stack: Stack,
    double_press: DoublePressGuard,
    prefetch: Option<Prefetch>,
    /// The button that the arrow keys have picked.
    focus: Option<usize>,
    /// Replaces the message until the next key or click.
    notice: Option<Span>,
    /// The last key was the `:` of `:Q`, which works on every screen.
    after_colon: bool,
    zoom_swapped: bool,
    has_quit: bool,
}

impl<H: Host> App<H> {
    /// At the menu.
    pub fn new(host: H, setup: Setup) -> App<H> {
        let mut app = App {
            context: Context::new(host, setup),
            stack: Stack::new(),
            double_press: DoublePressGuard::default(),
            prefetch: None,
            focus: None,
            notice: None,
            after_colon: false,
            zoom_swapped: false,
            has_quit: false,
        };
        app.refresh_menu();
        app
    }

    /// Hands the player a game, which continues `stored` if it was loaded.
    pub fn play(&mut self, game: Game, stored: Option<Stored>) {
        let marks = Marks::of(&game, stored.as_ref().map(|it| it.text.as_str()));
        self.conclude(Ok(Next::play(Play::new(None, game, stored, marks))));
    }

    /// Plays a game back from its start. `stored` is its save, if it was loaded.
    pub fn watch(&mut self, game: Game, stored: Option<Stored>) {
        let marks = Marks::of(&game, stored.as_ref().map(|it| it.text.as_str()));
        self.conclude(Ok(Next::Watch(Replay::new(game, marks.is_helped).into())));
    }

    pub fn handle(&mut self, input: Input) {
        let (command, now) = (self.meaning(&input), self.context.host.uptime());
        if !self.double_press.admits(&input, command, now) {
            return;
        }
        let (changes, offer) = (self.stack.changes, self.stack.top().offer());
        self.take(input);
        self.look_ahead();
        let is_same_screen = self.stack.changes == changes;
        if !is_same_screen {
            self.refresh_menu();
        }
        if !is_same_screen || self.stack.top().offer() != offer {
            self.double_press.choices_changed(self.context.host.uptime(), is_same_screen);
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.stack.scene(&self.context);
        scene.set_zoom(self.zoom_swapped);
        scene.dialog = self.dialog();
        scene.steerable &= scene.dialog.is_none();
        let can_quit = self.context.setup.can_quit;
        scene.buttons.retain(|button| can_quit || button.command != Some(Command::Quit));
        if !self.stack.top().fills_window() {
            scene.buttons.iter_mut().for_each(|button| button.enabled = false);
        }
        if scene.dialog.is_some() {
            let buttons = scene.panels.iter_mut().flat_map(|panel| &mut panel.buttons);
            buttons.for_each(|button| button.enabled = false);
        }
        if let Some(notice) = &self.notice {
            scene.message = vec![notice.clone()];
        } else if self.after_colon {
            scene.message = vec![
                Tone::Strong.of(":"),
                Tone::Dim.of("  Q saves and quits; any other key goes back."),
            ];
        }
        scene
    }

    /// How long to wait before sending [`Input::Tick`]. `None` while nothing moves by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        self.stack.top().next_tick()
    }

    /// `None` unless a job is running, and then whether it has taken long enough to be shown.
    pub fn job_is_shown(&self) -> Option<bool> {
        self.stack.find::<Waiting<JobPurpose>>().map(Waiting::is_shown)
    }

    /// How many times Esc can close something that lies over a game or the menu.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// Before the game in progress is left: sees that the store holds it, if it has moves, and gives
    /// the name of its save.
    pub fn save(&mut self) -> Result<Option<String>, String> {
        Context::write_backlog(&mut self.context);
        self.save_by(Play::save)
    }

    /// As [`App::save`], but it trusts that a save is still as it was written.
    pub fn save_changes(&mut self) -> Result<Option<String>, String> {
        self.save_by(Play::save_changes)
    }

    /// The start of a file name, and the text, of a save of the game on screen.
    pub fn save_text(&self) -> Option<(String, String)> {
        let marks = |replay: &Replay| Marks { is_helped: replay.helped, is_read: false };
        let replayed = self.stack.find::<Replay>().map(|replay| (&replay.whole, marks(replay)));
        let played = self.stack.find::<Play>().map(|play| (&play.game, play.marks()));
        replayed.or(played).map(|(game, marks)| (saves::stem(game), saves::text(game, marks)))
    }

    /// The game in progress.
    pub fn game(&self) -> Option<&Game> {
        self.stack.find::<Play>().map(|play| &play.game)
    }

    /// The columns and rows of the last [`Input::Resize`].
    pub fn viewport(&self) -> (u16, u16) {
        (self.context.viewport.width as u16, self.context.viewport.height as u16)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn host(&mut self) -> &mut H {
        &mut self.context.host
    }

    fn save_by(
        &mut self,
        save: fn(&mut Play, &mut dyn Host) -> Result<(), String>,
    ) -> Result<Option<String>, String> {
        let Some(play) = self.stack.find_mut::<Play>() else { return Ok(None) };
        save(play, &mut self.context.host)?;
        Ok(play.stored.as_ref().map(|stored| stored.name.clone()))
    }

    /// Catches up with the store and the date. No signal warns of every end: a closed window on
    /// Windows gives none in time.
    fn rest(&mut self) -> Outcome {
        Context::write_backlog(&mut self.context);
        self.refresh_menu();
        self.save_changes().map_err(|error| format!("not saved: {error}"))?;
        Ok(Next::Stay)
    }

    fn refresh_menu(&mut self) {
        if let Some(menu) = self.stack.bare_menu() {
            menu.catch_up(&mut self.context);
        }
    }

    fn dialog(&self) -> Option<Dialog> {
        let mut dialog = self.stack.dialog(&self.context)?;
        dialog.focus = self.focus.filter(|&focus| focus < dialog.buttons.len()).or(dialog.focus);
        Some(dialog)
    }

    fn take(&mut self, input: Input) {
        use Input::{Hover, Idle, Repeat, Resize, Tick};
        if !matches!(input, Hover(_) | Resize { .. } | Tick | Idle | Repeat(_)) {
            self.notice = None;
        }
        let title = |app: &App<H>| app.focus.and_then(|_| Some(app.dialog()?.title));
        let before = title(self);
        let outcome = self.route(input);
        self.conclude(outcome);
        self.collect_job();
        if before.is_some() && title(self) != before {
            self.focus = None;
        }
    }

    /// Goes where an input leads, and then sees to the camera, best results and saving.
    fn conclude(&mut self, outcome: Outcome) {
        let followed = outcome.and_then(|next| self.follow(next));
        if let Some(replay) = self.stack.find_mut::<Replay>() {
            replay.view.follow(&replay.game, self.context.viewport);
        }
        let settled = self.stack.find_mut::<Play>().map_or(Ok(()), |play| {
            play.view.follow(&play.game, self.context.viewport);
            play.settle(&mut self.context)
        });
        if let Err(error) = followed.and(settled) {
            self.notice = Some(problem(&error));
        }
    }
}
