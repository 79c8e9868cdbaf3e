//! `byow new`.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use byow_formats::STARTER;

use crate::{
    interrupt::{self, Response},
    report::{self, Outcome},
};

const NEXT_COMMANDS: &str = concat!(
    "  byow generate 7 --plan dungeon.toml -o level.png\n",
    "  byow generate 7 --plan dungeon.toml -o level.tmx\n",
    "  byow play 7 --plan dungeon.toml\n",
);

/// Start a folder with a plan and painted rooms, to change into your own
///
/// It writes dungeon.toml, and the Tiled rooms and their tilesets in rooms/. If the folder has any of
/// those files already, nothing is written.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  byow new        Start the folder `dungeon`
  byow new crypt  Start the folder `crypt`
  byow new .      Add the files to this folder")]
pub struct Args {
    /// The folder, which is made if it is missing
    #[arg(default_value = "dungeon")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> anyhow::Result<Outcome> {
    for path in STARTER.iter().map(|(name, _)| folder.join(name)) {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} is there already, so nothing was written; name another folder",
            path.display()
        );
    }
    write_whole(&folder)?;
    let advice = format!(
        "Made a plan and its rooms. Draw a level, export it for Tiled, or walk it:\n{}{NEXT_COMMANDS}",
        way_into(&folder)?
    );
    io::stdout().write_all(report::inert(&advice).as_bytes())?;
    Ok(Outcome::Done)
}

/// A draft would replace a file that appeared meanwhile, and cannot take back a folder.
fn write_whole(folder: &Path) -> anyhow::Result<()> {
    interrupt::respond(Response::Die)?;
    let _signals_wait = interrupt::drafts();
    let mut made = Made::default();
    let written = STARTER.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        made.file(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
    });
    written.inspect_err(|_| made.remove())
}

/// The line that takes a POSIX shell to the folder.
fn way_into(folder: &Path) -> anyhow::Result<String> {
    if folder == Path::new(".") {
        return Ok(String::new());
    }
    let name = folder.to_string_lossy();
    let flag_guard = if name.starts_with('-') { "./" } else { "" };
    Ok(format!("  cd {flag_guard}{}\n", shlex::try_quote(&name)?))
}

/// What was not there before, oldest first.
#[derive(Default)]
struct Made {
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
}

impl Made {
    fn file(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let folders = Vec::from_iter(path.ancestors().skip(1));
        for folder in folders.into_iter().rev() {
            if !folder.as_os_str().is_empty() && !folder.exists() {
                fs::create_dir(folder)?;
                self.folders.push(folder.into());
            }
        }
        let mut file = File::create_new(path)?;
        self.files.push(path.into());
        file.write_all(bytes)
    }

    fn remove(&self) {
        for file in &self.files {
            fs::remove_file(file).ok();
        }
        for folder in self.folders.iter().rev() {
            fs::remove_dir(folder).ok();
        }
    }
}
