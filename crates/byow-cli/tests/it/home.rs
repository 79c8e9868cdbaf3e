//! A scratch data folder, and `byow run` in it.

use std::{fs, path::PathBuf, process::Command};

use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;
use tempfile::TempDir;

pub const BYOW: &str = env!("CARGO_BIN_EXE_byow");

pub struct Home(pub TempDir);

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

    /// `arguments` are split at spaces.
    pub fn byow_run(&self, arguments: &str) -> Command {
        let mut command = self.command(BYOW);
        command.arg("run").args(arguments.split(' '));
        command
    }

    pub fn text(&self, arguments: &str) -> String {
        String::from_utf8(self.byow_run(arguments).assert().success().get_output().stdout.clone())
            .unwrap()
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --format json"))).unwrap()
    }

    pub fn code(&self, arguments: &str) -> String {
        self.json(arguments)["code"].as_str().unwrap().into()
    }

    pub fn error(&self, arguments: &str) -> String {
        let failure = self.byow_run(arguments).assert().code(2).stdout("");
        String::from_utf8(failure.get_output().stderr.clone()).unwrap()
    }

    /// The names in the folder of saves, in order.
    pub fn saves(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("saves")).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
