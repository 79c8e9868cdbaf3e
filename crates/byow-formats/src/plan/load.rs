//! Finds the files that a plan names, and adds them to it.

use std::io;

use byow::plan::PlanPart;

use super::PlanFile;
use crate::{
    error::{ReadError, excerpt_of_path},
    files::Files,
};

/// A room in the folder of templates.
pub(crate) struct RoomFile {
    /// From that folder, such as `boss/pit.tmx`.
    pub name: String,
    /// From the plan's.
    pub path: String,
}

impl PlanFile {
    /// Reads the plan of this name among `files`, with all that it names. An error says [which file](ReadError::origin) it is in.
    pub fn open(name: &str, files: &mut impl Files) -> Result<PlanFile, ReadError> {
        let plan = files.read(name).map_err(ReadError::new).and_then(|it| PlanFile::read(&it));
        plan.and_then(|it| it.load(files)).map_err(|error| error.in_file(&files.name_of(name)))
    }

    /// Adds its templates, their tilesets and images, and the file of its corridors.
    pub fn load(mut self, files: &mut impl Files) -> Result<PlanFile, ReadError> {
        let mut folders_of_scenes = Vec::new();
        for room in self.room_files(files)? {
            match room.path.rsplit_once('/').filter(|_| PlanFile::is_scene(&room.name)) {
                Some((folder, _)) => folders_of_scenes.push(files.name_of(folder)),
                None => self.load_template(&room, files)?,
            }
        }
        folders_of_scenes.dedup();
        self.templates.warnings.extend(folders_of_scenes.iter().map(|folder| {
            let cause = "has scenes, which only the add-on for Godot reads; here they are left out";
            format!("{} {cause}", excerpt_of_path(folder))
        }));
        self.load_corridors(files)?;
        Ok(self)
    }

    /// With any scenes among them.
    pub(crate) fn room_files(&self, files: &mut impl Files) -> Result<Vec<RoomFile>, ReadError> {
        let Some(root) = self.templates_folder() else { return Ok(Vec::new()) };
        let (root, mut rooms) = (root.replace('\\', "/"), Vec::new());
        let root = root.strip_suffix('/').unwrap_or(&root);
        for inner in [None].into_iter().chain(self.inner_folders().into_iter().map(Some)) {
            let folder = inner.map_or(root.into(), |it| format!("{root}/{it}"));
            let mut names = match files.list(&folder) {
                // Most such names are of templates, and so of no folder.
                Err(error) if inner.is_some() && error.kind() == io::ErrorKind::NotFound => {
                    continue;
                }
                names => names.map_err(|error| {
                    let folder = excerpt_of_path(&files.name_of(&folder));
                    let problem = format!("cannot read its templates in {folder}: {error}");
                    self.fault(&PlanPart::Field("templates"), problem)
                })?,
            };
            names.retain(|name| PlanFile::is_template(name) || PlanFile::is_scene(name));
            names.sort_unstable();
            rooms.extend(names.into_iter().map(|name| RoomFile {
                path: format!("{folder}/{name}"),
                name: inner.map_or(name.clone(), |it| format!("{it}/{name}")),
            }));
        }
        Ok(rooms)
    }

    pub(crate) fn load_template(
        &mut self,
        RoomFile { name, path }: &RoomFile,
        files: &mut impl Files,
    ) -> Result<(), ReadError> {
        let bytes = files.read(path).map_err(ReadError::new);
        let added = bytes.and_then(|it| self.add_linked_template(name, &it, files.opener(path)));
        added.map(drop).map_err(|error| error.in_file(&files.name_of(path)))
    }

    pub(crate) fn load_corridors(&mut self, files: &mut impl Files) -> Result<(), ReadError> {
        let Some(path) = self.corridors_file().map(|it| it.replace('\\', "/")) else {
            return Ok(());
        };
        let name = files.name_of(&path);
        let bytes = files.read(&path).map_err(|error| {
            let problem =
                format!("cannot read its `corridors`, {}: {error}", excerpt_of_path(&name));
            self.fault(&PlanPart::Field("corridors"), problem)
        })?;
        self.set_corridors(&bytes, files.opener(&path)).map_err(|error| error.in_file(&name))
    }
}
