//! Saves and best results as files, and the rest of what the game asks of this machine.

use std::{
    env,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail};
use byow::Seed;
use byow_formats::Save;
use byow_ui::{Host, Stored};
use crossterm::{clipboard::CopyToClipboard, execute};

use crate::files;

const SAVES: &str = "saves";
const BESTS: &str = "bests.txt";
const EXTENSION: &str = "byow";
const LOCK_TRIES: u32 = 2000;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub struct Store {
    /// `None` for a user with no home folder.
    home: Option<PathBuf>,
    /// `--save`: the one save that there is.
    file: Option<PathBuf>,
    /// Where saves went that stood in the way of `--save`.
    pub displaced: Vec<PathBuf>,
}

impl Store {
    /// In `$BYOW_HOME`, or else the platform's data folder.
    pub fn new(file: Option<PathBuf>) -> Store {
        let chosen = env::var_os("BYOW_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let standard = || Some(directories::ProjectDirs::from("", "", "byow")?.data_dir().into());
        Store::at(chosen.or_else(standard), file)
    }

    pub fn at(home: Option<PathBuf>, file: Option<PathBuf>) -> Store {
        Store { home, file, displaced: Vec::new() }
    }

    /// The file of the save with this name.
    pub fn path(&self, name: &str) -> Result<PathBuf> {
        self.file.clone().map_or_else(|| Ok(self.home()?.join(SAVES).join(name)), Ok)
    }

    fn home(&self) -> Result<&Path> {
        self.home.as_deref().context("there is no home folder; set BYOW_HOME or use --save")
    }

    /// Each save's time and name, latest first.
    fn list(&self) -> Result<Vec<(SystemTime, String)>> {
        let folder = self.home()?.join(SAVES);
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
        };
        let describe = |entry: fs::DirEntry| {
            entry.path().extension().filter(|&it| it == EXTENSION || it == "txt")?;
            let time =
                fs::metadata(entry.path()).ok().filter(|it| it.is_file())?.modified().ok()?;
            Some((time, entry.file_name().into_string().ok()?))
        };
        let mut saves: Vec<_> = entries.flatten().filter_map(describe).collect();
        saves.sort_by(|a, b| b.cmp(a));
        Ok(saves)
    }

    fn write_to_folder(&self, text: &str, stem: &str, previous: Option<&Stored>) -> Result<String> {
        let folder = self.home()?.join(SAVES);
        let _lock = self.lock_home()?;
        let unchanged =
            |old: &&Stored| read(&folder.join(&old.name)).is_ok_and(|it| it == old.text);
        let name = match previous.filter(unchanged) {
            Some(previous) => previous.name.clone(),
            None => unused(&folder, |suffix| format!("{stem}{suffix}.{EXTENSION}")),
        };
        // File times are coarse and clocks get set back, but this save must come out latest.
        let latest = self.list()?.first().map(|(time, _)| *time + Duration::from_millis(1));
        let time = latest.map_or_else(SystemTime::now, |latest| latest.max(SystemTime::now()));
        let path = folder.join(&name);
        files::write(&path, text.as_bytes())?;
        // The save is safe even where times cannot be set.
        File::options().write(true).open(&path).and_then(|file| file.set_modified(time)).ok();
        Ok(name)
    }

    fn write_to_file(&mut self, path: &Path, text: &str, previous: Option<&Stored>) -> Result<()> {
        let folder = files::folder_of(path);
        // Locking the folder itself leaves nothing in it. Not every system can.
        let _lock = File::open(folder).ok().map(lock).transpose()?;
        let old = if path.is_file() { read(path)? } else { String::new() };
        if !old.trim().is_empty() && old != text && previous.is_none_or(|ours| ours.text != old) {
            if let Err(problem) = old.parse::<Save>() {
                bail!("{} is left as it is: {problem}", path.display());
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let backup = folder.join(unused(folder, |suffix| format!("{name}.old{suffix}")));
            files::write(&backup, old.as_bytes())?;
            self.displaced.push(backup);
        }
        files::write(path, text.as_bytes())
    }

    /// Keeps other copies of the game out of the data folder until it is dropped.
    fn lock_home(&self) -> Result<File> {
        let (home, saves) = (self.home()?, self.home()?.join(SAVES));
        let open = || fs::create_dir_all(&saves).and_then(|()| File::create(home.join("lock")));
        let lock = lock(open().with_context(|| format!("cannot write in {}", home.display()))?)?;
        // Nobody else is writing now, so any draft was left by a copy that was killed.
        for entry in fs::read_dir(saves)?.flatten() {
            if entry
                .file_name()
                .to_str()
                .is_some_and(|it| it.starts_with(".byow-") && it.ends_with(".tmp"))
            {
                fs::remove_file(entry.path()).ok();
            }
        }
        Ok(lock)
    }

    fn bests(&self) -> Result<String> {
        let path = self.home()?.join(BESTS);
        if path.exists() { read(&path) } else { Ok(String::new()) }
    }
}

impl Host for Store {
    fn saves(&mut self) -> Result<Vec<String>, String> {
        match &self.file {
            Some(file) => Ok(vec![file.display().to_string()]),
            None => Ok(self.list().map_err(message)?.into_iter().map(|(_, name)| name).collect()),
        }
    }

    fn read_save(&mut self, name: &str) -> Result<String, String> {
        let path = self.path(name).map_err(message)?;
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Err(format!("the save is missing: there is no file {}", path.display()));
        }
        read(&path).map_err(message)
    }

    fn write_save(
        &mut self,
        text: &str,
        stem: &str,
        previous: Option<&Stored>,
    ) -> Result<String, String> {
        let name = match self.file.clone() {
            Some(file) => {
                self.write_to_file(&file, text, previous).map(|()| file.display().to_string())
            }
            None => self.write_to_folder(text, stem, previous),
        };
        name.map_err(message)
    }

    fn read_bests(&mut self) -> Result<String, String> {
        self.bests().map_err(message)
    }

    fn update_bests(
        &mut self,
        change: &mut dyn FnMut(&str) -> Result<String, String>,
    ) -> Result<(), String> {
        let _lock = self.lock_home().map_err(message)?;
        let text = change(&self.read_bests()?)?;
        self.home()
            .and_then(|home| files::write(&home.join(BESTS), text.as_bytes()))
            .map_err(message)
    }

    fn fresh_seed(&mut self) -> Result<Seed, String> {
        Seed::fresh().map_err(|error| format!("cannot draw a seed: {error}"))
    }

    fn unix_time(&mut self) -> i64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
    }

    fn share(&mut self, code: &str) -> Result<(), String> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(code))
            .map_err(|it| it.to_string())
    }
}

/// Bytes that are not UTF-8 become U+FFFD, which the readers report.
fn read(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&files::read(path)?).into_owned())
}

/// The first of `name("")`, `name("-2")` and so on that the folder does not hold.
fn unused(folder: &Path, name: impl Fn(&str) -> String) -> String {
    let mut names =
        std::iter::once(name("")).chain((2u64..).map(|count| name(&format!("-{count}"))));
    names.find(|name| folder.join(name).symlink_metadata().is_err()).expect("names never run out")
}

fn lock(file: File) -> Result<File> {
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            // A file system with no locks is no reason to lose a game.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    bail!("another program has kept the folder of saves locked for 10 seconds")
}

fn message(error: anyhow::Error) -> String {
    format!("{error:#}")
}
