//! Where a maker's files are: on a disk, in memory, or wherever a host keeps them.

mod disk;
mod links;

use std::{collections::BTreeMap, io};

pub use disk::Disk;
pub use links::TILED_PROJECT;
#[cfg(feature = "read-tiled")]
pub(crate) use links::is_absolute;
pub(crate) use links::{Open, joined, no_file};

/// The files that a plan or a map may name. Paths are from its own folder, with `/` between their steps.
///
/// A [`Disk`] is one, and so is a [`Folder`] in memory.
pub trait Files {
    /// A file's bytes.
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>>;

    /// The names of the files in a folder. If there is no such folder, the error is of the kind
    /// [`NotFound`](io::ErrorKind::NotFound).
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// The Tiled project of the maps in a folder, or an error as for [`TILED_PROJECT`].
    fn tiled_project(&mut self, folder: &str) -> io::Result<Vec<u8>>;

    /// What messages call a path.
    fn name_of(&self, path: &str) -> String {
        joined("", path)
    }

    /// Opens what the file at a path links to, for [`Map::read_linked`](crate::Map::read_linked) and its like.
    fn opener(&mut self, path: &str) -> impl FnMut(&str) -> io::Result<Vec<u8>>
    where
        Self: Sized,
    {
        let folder = &path[..path.rfind('/').map_or(0, |end| end + 1)];
        move |link| match link {
            TILED_PROJECT => self.tiled_project(folder),
            _ if links::is_absolute(link) => self.read(link),
            // Only the files know where `..` leads, since a folder may be a symbolic link.
            _ => self.read(&format!("{folder}{link}")),
        }
    }
}

/// Files in memory, each with its path.
///
/// ```
/// use byow_formats::{Folder, PlanFile, STARTER};
///
/// let plan = PlanFile::open("dungeon.toml", &mut Folder::from_iter(STARTER.iter().copied()))?;
/// assert!(plan.source(None)?.level(7.into())?.art().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Folder(BTreeMap<String, Vec<u8>>);

impl<Path: AsRef<str>, Bytes: Into<Vec<u8>>> Extend<(Path, Bytes)> for Folder {
    fn extend<All: IntoIterator<Item = (Path, Bytes)>>(&mut self, files: All) {
        self.0.extend(files.into_iter().map(|(path, it)| (joined("", path.as_ref()), it.into())));
    }
}

impl<Path: AsRef<str>, Bytes: Into<Vec<u8>>> FromIterator<(Path, Bytes)> for Folder {
    fn from_iter<All: IntoIterator<Item = (Path, Bytes)>>(files: All) -> Folder {
        let mut folder = Folder::default();
        folder.extend(files);
        folder
    }
}

impl Folder {
    fn missing(&self, what: &str) -> io::Error {
        let such = self.0.keys().next().map(|it| crate::error::excerpt_of_path(it));
        let problem = match such {
            Some(such) => format!("no such {what} was given; the paths are such as `{such}`"),
            None => "no files were given".into(),
        };
        io::Error::new(io::ErrorKind::NotFound, problem)
    }
}

impl Files for Folder {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        self.0.get(&joined("", path)).cloned().ok_or_else(|| self.missing("file"))
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let folder = joined("", folder);
        let start = if folder == "." { String::new() } else { format!("{folder}/") };
        let within = self.0.range(start.clone()..).map_while(|it| it.0.strip_prefix(&start));
        let mut within = within.peekable();
        within.peek().ok_or_else(|| self.missing("folder"))?;
        Ok(within.filter(|name| !name.contains('/')).map(String::from).collect())
    }

    fn tiled_project(&mut self, folder: &str) -> io::Result<Vec<u8>> {
        let highest = self.0.keys().map(|path| path.matches("../").count()).max().unwrap_or(0);
        let mut folder = joined("", folder);
        while folder.matches("..").count() <= highest {
            let names = self.list(&folder).unwrap_or_default();
            if let Some(name) = only_project(names, |name| joined(&folder, name))? {
                return self.read(&joined(&folder, &name));
            }
            folder = joined(&folder, "..");
        }
        Err(io::ErrorKind::NotFound.into())
    }
}

/// The Tiled project among a folder's files, if it has one.
fn only_project(
    mut names: Vec<String>,
    name_of: impl Fn(&str) -> String,
) -> io::Result<Option<String>> {
    names.retain(|name| name.ends_with(&TILED_PROJECT[1..]) && !name.starts_with("._"));
    names.sort_unstable();
    let [first, second, ..] = &names[..] else { return Ok(names.pop()) };
    let (first, second) = (name_of(first), name_of(second));
    let problem = format!("it may be {first} or {second}; move one, or name one with --project");
    Err(io::Error::new(io::ErrorKind::InvalidData, problem))
}

/// A project that is there and cannot be read must not be taken for none.
pub(crate) fn unreadable_project(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("{name}: {error}"))
}
