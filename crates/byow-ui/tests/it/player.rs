//! An app on a host that keeps everything in memory, and ways to play it.

use std::{cell::Cell, collections::HashMap, ops::ControlFlow, rc::Rc, time::Duration};

use byow::{Floor, Game, Move, Random, Seed, SolveOptions, Verdict, World, game::Expedition};
use byow_ui::{
    App, Host, Input, Job, JobState, Key, Listed, Record, Running, Setup, Stored, Target,
    scene::{Board, Button, Line, MarkKind, Position, Stage},
};

/// The last second of 29 February 2028.
const TODAY: i64 = 1_835_481_599;

#[derive(Default)]
pub struct Memory {
    /// Latest first.
    pub saves: Vec<Stored>,
    pub records: HashMap<&'static str, String>,
    /// How many days after the usual one it is.
    pub days: i64,
    /// The seconds that the player's clock is ahead of UTC.
    pub zone: i64,
    pub shared: String,
    pub is_full: bool,
    pub clock: Duration,
    /// How far the clock moves each time that it is read.
    pub drift: Duration,
    /// While it is set, no job finishes. Each running job holds a reference.
    pub is_slow: Rc<Cell<bool>>,
    /// How many jobs have been started.
    pub started: usize,
}

impl Memory {
    fn record(&mut self, record: Record) -> &mut String {
        self.records.entry(record.name()).or_default()
    }
}

impl Host for Memory {
    fn saves(&mut self) -> Result<Vec<Listed>, String> {
        let local_time = self.local_time();
        let listed = |save: &Stored| Listed { name: save.name.clone(), local_time };
        Ok(self.saves.iter().map(listed).collect())
    }

    fn read_save(&mut self, name: &str) -> Result<String, String> {
        let save = self.saves.iter().find(|save| save.name == name);
        Ok(save.ok_or("the save is missing")?.text.clone())
    }

    fn write_save(
        &mut self,
        text: &str,
        stem: &str,
        previous: Option<&Stored>,
    ) -> Result<String, String> {
        if self.is_full {
            return Err("the store is full".into());
        }
        let name = match self.saves.iter().position(|save| Some(save) == previous) {
            Some(index) => self.saves.remove(index).name,
            None => format!("{stem}-{}", self.saves.len()),
        };
        self.saves.insert(0, Stored { name: name.clone(), text: text.into() });
        Ok(name)
    }

    fn delete_save(&mut self, name: &str) -> Result<(), String> {
        self.saves.retain(|save| save.name != name);
        Ok(())
    }

    fn read_record(&mut self, record: Record) -> Result<String, String> {
        Ok(self.record(record).clone())
    }

    fn update_record(
        &mut self,
        record: Record,
        change: &mut dyn FnMut(&str) -> Result<String, String>,
    ) -> Result<(), String> {
        if self.is_full {
            return Err("the store is full".into());
        }
        change(self.record(record)).map(|text| *self.record(record) = text)
    }

    fn fresh_seed(&mut self) -> Result<Seed, String> {
        Ok(Seed::from(777))
    }

    fn unix_time(&mut self) -> i64 {
        TODAY + self.days * 86_400
    }

    fn local_time(&mut self) -> i64 {
        self.unix_time() + self.zone
    }

    fn uptime(&mut self) -> Duration {
        self.clock += self.drift;
        self.clock
    }

    fn start(&mut self, job: Job) -> Running {
        self.started += 1;
        let (mut job, is_slow) = (Some(job), Rc::clone(&self.is_slow));
        Box::new(move || match job.take_if(|_| !is_slow.get()) {
            Some(job) => JobState::Done(job.run(&mut |_| ControlFlow::Continue(()))),
            None => JobState::Working("Trying floor 7".into()),
        })
    }

    fn share(&mut self, words: &str, code: &str) -> Result<(), String> {
        self.shared = [words, code].concat();
        Ok(())
    }
}

pub struct Player(pub App<Memory>);

impl Player {
    pub fn with(setup: Setup) -> Player {
        Player(App::new(Memory::default(), setup))
    }

    pub fn after(keys: &str) -> Player {
        let mut player = Player::with(Setup { can_quit: true, ..Setup::default() });
        player.keys(keys);
        player
    }

    pub fn opening(code: &str) -> Player {
        let mut player = Player::after("");
        player.send(Input::Open(code.into()));
        player
    }

    pub fn on_map(rows: &[&str], rest: u32) -> Player {
        let mut player = Player::after("");
        player.0.play(Game::on_map(World::from_rows(rows).unwrap(), rest).unwrap(), None);
        player
    }

    /// A line feed is Enter, a tab is Tab, `~` is Escape and `<` is Backspace.
    pub fn keys(&mut self, keys: &str) -> &mut Player {
        for typed in keys.chars() {
            self.send(Input::Key(match typed {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '~' => Key::Escape,
                '<' => Key::Backspace,
                _ => Key::Char(typed),
            }));
        }
        self
    }

    pub fn send(&mut self, input: Input) -> &mut Player {
        self.0.handle(input);
        self
    }

    pub fn hold(&mut self, typed: char) -> &mut Player {
        self.send(Input::Key(Key::Char(typed)));
        (0..50).fold(self, |player, _| player.send(Input::Repeat(Key::Char(typed))))
    }

    pub fn click(&mut self, at: Position) -> &mut Player {
        self.send(Input::Click(Target::Tile(at)))
    }

    /// Presses the enabled button with this label, or else this shortcut.
    pub fn tap(&mut self, label: &str) -> &mut Player {
        let mut buttons = enabled_buttons(&self.0).into_iter();
        let button = buttons.find(|it| it.label.text == label || it.shortcut == label);
        self.send(Input::Press(button.and_then(|it| it.command).expect(label)))
    }

    pub fn pause(&mut self, milliseconds: u64) -> &mut Player {
        self.0.host().clock += Duration::from_millis(milliseconds);
        self
    }

    /// The same store under a new app, as after a reload.
    pub fn restart(&mut self, setup: Setup) -> &mut Player {
        self.0.save().unwrap();
        self.0 = App::new(std::mem::take(self.0.host()), setup);
        self
    }

    /// Lets time pass until nothing moves.
    pub fn wait(&mut self) -> &mut Player {
        while self.0.next_tick().is_some() {
            self.0.handle(Input::Tick);
        }
        self
    }

    pub fn any_move(&mut self, random: &mut Random) -> &mut Player {
        self.send(Input::Key(Key::Char(Move::ALL[random.next_int(5) as usize].key())))
    }

    pub fn solve(&mut self) -> &mut Player {
        self.keys(&self.best_line().unwrap())
    }

    /// The keys of a shortest win from here, if one remains.
    pub fn best_line(&self) -> Option<String> {
        let Verdict::Winnable(line) = self.floor().solve(SolveOptions::default()) else {
            return None;
        };
        Some(line.keys())
    }

    /// The key of an expedition's first choice that would not be refused.
    pub fn open_choice(&self) -> Option<String> {
        let choice = self.run().choices().into_iter().find(|choice| choice.refusal.is_none());
        Some(choice?.number.to_string())
    }

    pub fn record(&mut self, record: Record) -> &mut String {
        self.0.host().record(record)
    }

    /// The first line of the panel of monsters about each.
    pub fn monsters(&self) -> Vec<String> {
        self.0.scene().panels[0].lines.iter().step_by(2).map(text).collect()
    }

    pub fn game(&self) -> &Game {
        self.0.game().unwrap()
    }

    pub fn code(&self) -> String {
        self.game().code()
    }

    pub fn run(&self) -> &Expedition {
        self.game().expedition().unwrap()
    }

    pub fn floor(&self) -> &Floor {
        self.game().floor().unwrap()
    }

    pub fn board(&self) -> Board {
        let Stage::Board(board) = self.0.scene().stage else { panic!("no board") };
        board
    }

    pub fn marks(&self, kind: MarkKind) -> Vec<Position> {
        self.board().marks.iter().filter(|mark| mark.kind == kind).map(|mark| mark.at).collect()
    }

    pub fn heading(&self) -> String {
        text(&self.0.scene().heading)
    }

    pub fn message(&self) -> String {
        text(&self.0.scene().message)
    }

    /// The rows of the dialog's table, and the labels and details of its buttons.
    pub fn choices(&self) -> String {
        let dialog = self.0.scene().dialog.unwrap_or_default();
        let rows = dialog.table.iter().map(|(term, line)| (term, line));
        let buttons = dialog.buttons.iter().map(|button| (&button.label, &button.detail));
        rows.chain(buttons).map(|(term, line)| format!("{}: {}\n", term.text, text(line))).collect()
    }

    /// The title and the lines of the dialog, or nothing.
    pub fn dialog(&self) -> String {
        let dialog = self.0.scene().dialog.unwrap_or_default();
        dialog.lines.iter().fold(dialog.title.text, |all, line| all + "\n" + &text(line))
    }
}

pub fn enabled_buttons(app: &App<Memory>) -> Vec<Button> {
    app.scene().all_buttons().filter(|it| it.enabled).cloned().collect()
}

pub fn in_a_browser() -> Setup {
    Setup { autosave: true, ..Setup::default() }
}

/// The key of the first move that a hint names.
pub fn hinted_key(hint: &str) -> &'static str {
    let first = hint.strip_prefix("Hint: ").unwrap().split([',', '.']).next().unwrap();
    let keys = [("up", "W"), ("left", "A"), ("down", "S"), ("right", "D"), ("wait", ".")];
    keys.iter().find(|(name, _)| *name == first).unwrap().1
}

#[track_caller]
pub fn assert_shows(shown: &str, parts: &[&str]) {
    for part in parts {
        assert!(shown.contains(part), "`{part}` is not in\n{shown}");
    }
}

pub fn text(line: &Line) -> String {
    line.iter().map(|span| span.text.as_str()).collect()
}
