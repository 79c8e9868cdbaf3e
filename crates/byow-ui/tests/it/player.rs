//! An app on a host that keeps everything in memory, and ways to play it.

use byow::{Floor, Game, Seed, SolveOptions, Verdict, World};
use byow_ui::{
    App, Host, Input, Key, Setup, Stored, Target,
    scene::{Board, Line, MarkKind, Position, Stage},
};

#[derive(Default)]
pub struct Memory {
    /// Latest first.
    pub saves: Vec<Stored>,
    pub bests: String,
    pub shared: String,
    pub is_full: bool,
}

impl Host for Memory {
    fn saves(&mut self) -> Result<Vec<String>, String> {
        Ok(self.saves.iter().map(|save| save.name.clone()).collect())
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

    fn read_bests(&mut self) -> Result<String, String> {
        Ok(self.bests.clone())
    }

    fn update_bests(
        &mut self,
        change: &mut dyn FnMut(&str) -> Result<String, String>,
    ) -> Result<(), String> {
        change(&self.bests).map(|bests| self.bests = bests)
    }

    fn fresh_seed(&mut self) -> Result<Seed, String> {
        Ok(Seed::from(777))
    }

    /// The last second of 29 February 2028.
    fn unix_time(&mut self) -> i64 {
        1_835_481_599
    }

    fn share(&mut self, code: &str) -> Result<(), String> {
        self.shared = code.into();
        Ok(())
    }
}

pub struct Player(pub App<Memory>);

impl Player {
    pub fn after(keys: &str) -> Player {
        let mut player =
            Player(App::new(Memory::default(), Setup { can_quit: true, ..Setup::default() }));
        player.keys(keys);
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
        let keys = enabled_buttons(&self.0)
            .into_iter()
            .find(|it| it.label.text == label || it.shortcut == label);
        self.send(Input::Press(keys.unwrap_or_else(|| panic!("no button {label}")).keys))
    }

    /// Lets time pass until nothing moves.
    pub fn wait(&mut self) -> &mut Player {
        while self.0.next_tick().is_some() {
            self.0.handle(Input::Tick);
        }
        self
    }

    pub fn solve(&mut self) -> &mut Player {
        let Verdict::Winnable(line) = self.floor().solve(SolveOptions::default()) else { panic!() };
        self.keys(&line.keys())
    }

    pub fn game(&self) -> &Game {
        self.0.game().unwrap()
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

    pub fn message(&self) -> String {
        text(&self.0.scene().message)
    }

    /// The title and the lines of the dialog, or nothing.
    pub fn dialog(&self) -> String {
        let dialog = self.0.scene().dialog.unwrap_or_default();
        dialog.lines.iter().fold(dialog.title.text, |all, line| all + "\n" + &text(line))
    }
}

pub fn enabled_buttons(app: &App<Memory>) -> Vec<byow_ui::scene::Button> {
    let scene = app.scene();
    let dialog = scene.dialog.unwrap_or_default();
    let keypad = dialog.field.into_iter().flat_map(|field| field.keypad);
    let panels = scene.panels.into_iter().flat_map(|panel| panel.buttons);
    dialog
        .buttons
        .into_iter()
        .chain(keypad)
        .chain(panels)
        .chain(scene.buttons)
        .filter(|it| it.enabled)
        .collect()
}

pub fn text(line: &Line) -> String {
    line.iter().map(|span| span.text.as_str()).collect()
}
