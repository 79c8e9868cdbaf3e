//! The files that a maker has dropped on the page.

use std::{collections::BTreeMap, io, rc::Rc};

use byow_formats::TILED_PROJECT;

use crate::places::{folder_of, is_loose, last_step, path_of, resolved};

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Rc<[u8]>,
}

/// A link finds its file where it leads, or else by its last name, since files may have come without their folders.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    files: Vec<File>,
    /// By last name in lower case, since Windows and macOS let a link differ from its file in case.
    namesakes: BTreeMap<String, Vec<usize>>,
}

impl File {
    pub(crate) fn new(name: impl Into<String>, bytes: impl Into<Rc<[u8]>>) -> File {
        File { name: name.into(), bytes: bytes.into() }
    }
}

impl Shelf {
    pub fn add(&mut self, name: &str, bytes: impl Into<Rc<[u8]>>) {
        self.namesakes.entry(last_step(name).to_lowercase()).or_default().push(self.files.len());
        self.files.push(File::new(name, bytes));
    }

    pub(crate) fn files(&self) -> &[File] {
        &self.files
    }

    /// What a link means in the file of the name `from`.
    pub(crate) fn find(&self, from: &str, link: &str) -> Option<&File> {
        let place = resolved(folder_of(from), link).unwrap_or_default();
        let likeness = |file: &&File| {
            let path = path_of(&file.name);
            let steps = path.rsplit('/').zip(link.rsplit(['/', '\\']));
            let shared = steps.take_while(|(its, linked)| its == linked).count();
            (path == place, path.eq_ignore_ascii_case(&place), is_loose(&file.name), shared)
        };
        let namesakes = self.namesakes.get(&last_step(link).to_lowercase())?;
        namesakes.iter().rev().map(|&index| &self.files[index]).max_by_key(likeness)
    }

    pub(crate) fn get(&self, name: &str) -> io::Result<&[u8]> {
        self.find("", name).map(|file| &*file.bytes).ok_or_else(missing)
    }

    /// As the command opens what the file of the name `from` links to.
    pub(crate) fn opener(&self, from: &str) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
        move |link| match link {
            TILED_PROJECT => self.project_of(from).map(|file| file.bytes.to_vec()),
            _ => self.find(from, link).map(|file| file.bytes.to_vec()).ok_or_else(missing),
        }
    }

    /// The last loose one, or else the one in the nearest folder that has any.
    pub(crate) fn project_of(&self, map: &str) -> io::Result<&File> {
        let projects = Vec::from_iter(self.files.iter().filter(|file| is_project(&file.name)));
        if let Some(loose) = projects.iter().rfind(|file| is_loose(&file.name)) {
            return Ok(loose);
        }
        let above = |folder: &&'_ str| !folder.is_empty();
        let mut folder = Some(folder_of(map));
        while let Some(here) = folder {
            match Vec::from_iter(projects.iter().filter(|it| folder_of(&it.name) == here))[..] {
                [] => folder = folder.filter(above).map(folder_of),
                [only] => return Ok(only),
                [first, second, ..] => {
                    let both = format!("it may be {} or {}; remove one", first.name, second.name);
                    return Err(io::Error::new(io::ErrorKind::InvalidData, both));
                }
            }
        }
        Err(io::ErrorKind::NotFound.into())
    }
}

fn missing() -> io::Error {
    io::Error::other("it is not here; add that file too")
}

pub(crate) fn is_project(name: &str) -> bool {
    name.to_lowercase().ends_with(&TILED_PROJECT[1..])
}
