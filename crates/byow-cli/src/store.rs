//! Saves and records as files.

use std::{
    env,
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use byow_formats::Save;
use byow_ui::{Record, Stored};

use crate::{draft, files};

const SAVES: &str = "saves";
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
        Store { home: chosen.or_else(standard), file, displaced: Vec::new() }
    }

    /// The file of the save with this name.
    pub fn path(&self, name: &str) -> Result<PathBuf> {
        self.file.clone().map_or_else(|| Ok(self.home()?.join(SAVES).join(name)), Ok)
    }

    /// Each save's time and name, latest first.
    pub fn list(&self) -> Result<Vec<(SystemTime, String)>> {
        if let Some(file) = &self.file {
            let time = fs::metadata(file).and_then(|it| it.modified());
            return Ok(vec![(time.unwrap_or(SystemTime::UNIX_EPOCH), file.display().to_string())]);
        }
        let (folder, mut files) = (self.home()?.join(SAVES), self.files()?);
        files.retain(|(_, name)| is_save(&folder.join(name)));
        Ok(files)
    }

    pub fn read(&self, name: &str) -> Result<String> {
        let path = self.path(name)?;
        if path.try_exists().is_ok_and(|exists| !exists) {
            bail!("the save is missing: there is no file {}", path.display());
        }
        read(&path)
    }

    /// Gives the save's name.
    pub fn write(&mut self, text: &str, stem: &str, previous: Option<&Stored>) -> Result<String> {
        let Some(file) = self.file.clone() else {
            return self.write_to_folder(text, stem, previous);
        };
        self.write_to_file(&file, text, previous).map(|()| file.display().to_string())
    }

    pub fn delete(&self, name: &str) -> Result<()> {
        ensure!(self.file.is_none(), "the file that --save names is yours to delete");
        let (path, _lock) = (self.path(name)?, self.lock_home()?);
        fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()))
    }

    pub fn record(&self, record: Record) -> Result<String> {
        let path = self.record_path(record)?;
        if path.exists() { read(&path) } else { Ok(String::new()) }
    }

    pub fn change_record(
        &self,
        record: Record,
        change: impl FnOnce(&str) -> Result<String>,
    ) -> Result<()> {
        let _lock = self.lock_home()?;
        draft::write(&self.record_path(record)?, change(&self.record(record)?)?.as_bytes())
    }

    fn record_path(&self, record: Record) -> Result<PathBuf> {
        Ok(self.home()?.join(record.name()).with_extension("txt"))
    }

    fn home(&self) -> Result<&Path> {
        self.home.as_deref().context("there is no home folder; set BYOW_HOME or use --save")
    }

    /// The time and name of each file among the saves that is not hidden, latest first.
    fn files(&self) -> Result<Vec<(SystemTime, String)>> {
        let folder = self.home()?.join(SAVES);
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
        };
        let describe = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok().filter(|it| !it.starts_with('.'))?;
            let time =
                fs::metadata(entry.path()).ok().filter(|it| it.is_file())?.modified().ok()?;
            Some((time, name))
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
        let latest = self.files()?.first().map(|(time, _)| *time + Duration::from_millis(1));
        let time = latest.map_or_else(SystemTime::now, |latest| latest.max(SystemTime::now()));
        let path = folder.join(&name);
        draft::write(&path, text.as_bytes())?;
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
            draft::write(&backup, old.as_bytes())?;
            self.displaced.push(backup);
        }
        draft::write(path, text.as_bytes())
    }

    /// Keeps other copies of the game out of the data folder until it is dropped.
    fn lock_home(&self) -> Result<File> {
        let (home, saves) = (self.home()?, self.home()?.join(SAVES));
        let open = || fs::create_dir_all(&saves).and_then(|()| File::create(home.join("lock")));
        lock(open().with_context(|| format!("cannot write in {}", home.display()))?)
    }
}

/// A `.txt` file may be anything, so it must show that it is, or was, a game.
fn is_save(path: &Path) -> bool {
    let has_extension = |name| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(name));
    let is_game = |text: &str| {
        let has_line = |start| text.lines().any(|line| line.trim().starts_with(start));
        let is_heading = |line: &str| {
            let version = line.trim().strip_prefix("byow save");
            version.is_some_and(|it| it.trim().bytes().all(|byte| byte.is_ascii_digit()))
        };
        text.lines().any(is_heading)
            || (has_line("keys:") && has_line("check:"))
            || text.parse::<Save>().is_ok()
    };
    has_extension(EXTENSION)
        || (has_extension("txt") && read(path).is_ok_and(|text| is_game(&text)))
}

fn read(path: &Path) -> Result<String> {
    let bytes = files::read(path)?;
    let text = byow_formats::decode(&bytes);
    Ok(text.with_context(|| format!("{} is damaged", path.display()))?.into_owned())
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
