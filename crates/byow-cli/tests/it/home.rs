//! A scratch data folder, and commands that run in it.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

pub const BYOW: &str = env!("CARGO_BIN_EXE_byow");

pub struct Home(pub TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    fn of(command: &mut Command) -> Ran {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: status.code().unwrap(), stdout, stderr }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// Requires this on standard output.
    #[track_caller]
    pub fn prints(&self, part: &str) {
        assert!(self.stdout.contains(part), "`{part}` is not in\n{}", self.stdout);
    }

    /// Requires this on standard error.
    #[track_caller]
    pub fn says(&self, part: &str) {
        assert!(self.stderr.contains(part), "`{part}` is not in\n{}", self.stderr);
    }
}

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `program`, in this folder and with it as the data folder.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("BYOW_HOME", self.0.path()).current_dir(self.0.path());
        command
    }

    /// Runs `byow` with `arguments`, split at spaces, and requires this exit status.
    #[track_caller]
    pub fn byow(&self, status: i32, arguments: &str) -> Ran {
        self.byow_fed(status, arguments, "")
    }

    /// As [`Home::byow`], with a short `input` in a pipe.
    #[track_caller]
    pub fn byow_fed(&self, status: i32, arguments: &str, input: &str) -> Ran {
        let (pipe, mut feed) = io::pipe().unwrap();
        feed.write_all(input.as_bytes()).unwrap();
        drop(feed);
        let ran = Ran::of(self.command(BYOW).args(arguments.split_terminator(' ')).stdin(pipe));
        assert_eq!(ran.status, status, "byow {arguments}: {}", ran.stderr);
        ran
    }

    /// Runs a script in which `$0` is the binary.
    #[cfg(unix)]
    pub fn sh(&self, script: &str) -> Ran {
        Ran::of(self.command("sh").args(["-c", script, BYOW]))
    }

    /// What `byow run` prints. The next three are of that command too.
    pub fn text(&self, arguments: &str) -> String {
        self.byow(0, &format!("run {arguments}")).stdout
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.byow(0, &format!("run {arguments} --format json")).json()
    }

    pub fn code(&self, arguments: &str) -> String {
        self.json(arguments)["code"].as_str().unwrap().into()
    }

    pub fn error(&self, arguments: &str) -> String {
        let ran = self.byow(2, &format!("run {arguments}"));
        assert_eq!(ran.stdout, "");
        ran.stderr
    }

    pub fn files(&self) -> Vec<String> {
        self.names_in("")
    }

    pub fn saves(&self) -> Vec<String> {
        self.names_in("saves")
    }

    /// In order.
    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
