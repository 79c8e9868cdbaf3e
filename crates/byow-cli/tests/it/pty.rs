//! A pseudo-terminal with a program in it.

use std::{
    io::{Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser};

use crate::home::{BYOW, Home};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    pub keyboard: Box<dyn Write + Send>,
    pub output: Receiver<Vec<u8>>,
    pub parser: Parser,
    pub game: Process,
    modes_before: String,
}

/// Killed if a test fails before it exits.
pub struct Process(pub Box<dyn Child + Send + Sync>);

impl Process {
    pub fn exit_code(&mut self) -> u32 {
        let start = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(start.elapsed() < PATIENCE, "the game did not exit");
            thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.0.kill().ok();
        }
    }
}

pub fn signal(name: &str, process: u32) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

impl Terminal {
    pub fn open(home: &Home, arguments: &[&str]) -> Terminal {
        Terminal::open_with(home, |command| command.args(arguments))
    }

    pub fn open_with(home: &Home, prepare: impl FnOnce(&mut CommandBuilder)) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(BYOW);
        command.env("BYOW_HOME", home.0.path());
        command.env_remove("NO_COLOR");
        command.cwd(home.0.path());
        prepare(&mut command);
        let game = Process(pair.slave.spawn_command(command).unwrap());
        let (mut screen, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while screen
                .read(&mut bytes)
                .is_ok_and(|read| read > 0 && sender.send(bytes[..read].to_vec()).is_ok())
            {
            }
        });
        let (keyboard, parser) = (pair.master.take_writer().unwrap(), Parser::default());
        Terminal { master: pair.master, keyboard, output, parser, game, modes_before }
    }

    pub fn send(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Terminal {
        signal(name, self.game.0.process_id().unwrap());
        self
    }

    pub fn expect(&mut self, text: &str) -> &mut Terminal {
        self.until(text, true)
    }

    pub fn expect_no(&mut self, text: &str) -> &mut Terminal {
        self.until(text, false)
    }

    pub fn repeat_until(&mut self, keys: &str, is_met: impl Fn() -> bool) {
        let start = Instant::now();
        while !is_met() {
            assert!(start.elapsed() < PATIENCE, "it never came about");
            self.send(keys);
            thread::sleep(Duration::from_millis(10));
        }
    }

    fn until(&mut self, text: &str, is_shown: bool) -> &mut Terminal {
        let start = Instant::now();
        while self.parser.screen().contents().contains(text) != is_shown {
            let bytes = self.output.recv_timeout(PATIENCE.saturating_sub(start.elapsed()));
            let screen = self.parser.screen().contents();
            self.parser.process(&bytes.unwrap_or_else(|_| panic!("{text:?} in:\n{screen}")));
        }
        self
    }

    /// Clicks `right` cells to the right of where this text starts.
    pub fn click(&mut self, text: &str, right: usize) -> &mut Terminal {
        let rows: Vec<String> = self.expect(text).parser.screen().rows(0, 80).collect();
        let y = rows.iter().position(|row| row.contains(text)).unwrap();
        let x = rows[y].split(text).next().unwrap().chars().count() + right;
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    /// Gives the exit code, after checking that the terminal is as it was found.
    pub fn finish(&mut self) -> u32 {
        let start = Instant::now();
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE.saturating_sub(start.elapsed())) {
            self.parser.process(&bytes);
        }
        assert_eq!(self.output.try_recv(), Err(mpsc::TryRecvError::Disconnected), "no exit");
        self.assert_given_back();
        self.game.exit_code()
    }

    pub fn assert_given_back(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes_before);
    }
}
