//! Runs any command in a scratch folder.

use std::fs;

use serde_json::Value;

use crate::home::{BYOW, Home};

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

impl Home {
    /// Runs `byow` with `arguments`, split at spaces, and requires this exit status.
    #[track_caller]
    pub fn byow(&self, status: i32, arguments: &str) -> Ran {
        let ran = finish(self.command(BYOW).args(arguments.split(' ')));
        assert_eq!(ran.status, status, "byow {arguments}: {}", ran.stderr);
        ran
    }

    /// Runs a script in which `$0` is the binary.
    #[cfg(unix)]
    pub fn sh(&self, script: &str) -> Ran {
        finish(self.command("sh").args(["-c", script, BYOW]))
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("")).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn finish(command: &mut std::process::Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().unwrap(),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}
