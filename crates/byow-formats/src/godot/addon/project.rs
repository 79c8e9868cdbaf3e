//! A plan and its rooms, as they are in a Godot project.

use std::{collections::BTreeMap, io};

use byow::{Size, plan::PlanPart};
use strum::IntoStaticStr;

use super::{
    scene_room::{Scene, SceneFile},
    scene_tiles::SceneTiles,
};
use crate::{
    Files, Map, PlanFile, ReadError, Source,
    error::excerpt_of_path,
    files::{joined, no_file},
    plan::{Counting, Whence},
};

/// What the add-on is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Question {
    /// A file's bytes.
    File,
    /// The names of a folder's files, one to a line.
    Folder,
    /// What a room's scene has, as JSON.
    Scene,
    /// The Tiled project that a folder is in, or no bytes.
    TiledProject,
}

/// Answers a question about a path from the plan's folder, or says why it cannot.
pub type Ask<'a> = &'a mut dyn FnMut(Question, &str) -> Result<Vec<u8>, String>;

#[derive(Debug)]
pub(super) struct Project {
    pub file: PlanFile,
    pub source: Source,
    /// By the name of their template.
    pub scenes: BTreeMap<String, Scene>,
    pub tiles: SceneTiles,
}

/// The project's files, as the add-on answers for them.
struct Asked<'a>(Ask<'a>);

impl Files for Asked<'_> {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        self.0(Question::File, &joined("", path)).map_err(io::Error::other)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let names = self.0(Question::Folder, &joined("", folder));
        let names = names.map_err(|error| io::Error::new(io::ErrorKind::NotFound, error))?;
        Ok(String::from_utf8_lossy(&names).lines().map(String::from).collect())
    }

    fn tiled_project(&mut self, folder: &str) -> io::Result<Vec<u8>> {
        match self.0(Question::TiledProject, &joined("", folder)) {
            Ok(bytes) if bytes.is_empty() => Err(io::ErrorKind::NotFound.into()),
            found => found.map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error)),
        }
    }
}

struct Reader<'a> {
    files: Asked<'a>,
    file: PlanFile,
    scenes: BTreeMap<String, Scene>,
    tiles: SceneTiles,
    /// Those of the scenes.
    warnings: Vec<String>,
}

impl Project {
    pub fn read(name: &str, size: Option<Size>, ask: Ask) -> Result<Project, ReadError> {
        let file = PlanFile::read(&ask(Question::File, name).map_err(ReadError::new)?)?;
        let (scenes, tiles, warnings) = Default::default();
        let mut reader = Reader { files: Asked(ask), file, scenes, tiles, warnings };
        reader.load()?;
        let Reader { file, scenes, tiles, warnings, .. } = reader;
        Ok(Project { source: file.source(size)?.with_warnings(warnings), file, scenes, tiles })
    }
}

impl Reader<'_> {
    /// As [`PlanFile::load`], with the scenes.
    fn load(&mut self) -> Result<(), ReadError> {
        let rooms = self.file.room_files(&mut self.files)?;
        if let Some(folder) = self.file.templates_folder().filter(|_| rooms.is_empty()) {
            let problem = "has no room; save a scene there, or a Tiled, LDtk or text file";
            let problem = format!("`{}` {problem}", excerpt_of_path(folder));
            return Err(self.file.fault(&PlanPart::Field("templates"), problem));
        }
        for room in rooms {
            let path = joined("", &room.path);
            match PlanFile::is_scene(&path) {
                true => self.add_scene(&room.name, &path).map_err(|it| it.in_file(&path))?,
                false => self.file.load_template(&room, &mut self.files)?,
            }
        }
        match self.file.corridors_file().map(|it| joined("", it)) {
            Some(path) if PlanFile::is_scene(&path) => {
                self.set_sample(&path).map_err(|error| error.in_file(&path))
            }
            _ => self.file.load_corridors(&mut self.files),
        }
    }

    fn scene(&mut self, path: &str) -> Result<(Scene, Map), ReadError> {
        if self.file.plan.version == 1 {
            return Err(ReadError::new("a room that is a scene needs `version = 2` in its plan"));
        }
        let json = self.files.0(Question::Scene, path).map_err(ReadError::new)?;
        let file: SceneFile = serde_json::from_slice(&json).map_err(ReadError::new)?;
        file.into_template(path, &self.file.legend, &mut self.tiles).map_err(ReadError::new)
    }

    fn add_scene(&mut self, file_name: &str, path: &str) -> Result<(), ReadError> {
        let (name, _) = file_name.rsplit_once('.').expect("it has an extension");
        if !self.file.leaves_out(name, path) {
            let ((scene, map), heading) =
                (self.scene(path)?, format!("{}: ", excerpt_of_path(path)));
            let counting = Counting::Cells(scene.corner);
            let file = Whence { path: path.into(), heading: heading.clone(), counting };
            let warnings = self.file.add_room(name, file, "", map, &mut no_file)?;
            self.warnings.extend(warnings.iter().map(|it| format!("{heading}{it}")));
            self.scenes.insert(name.into(), scene);
        }
        Ok(())
    }

    fn set_sample(&mut self, path: &str) -> Result<(), ReadError> {
        let template = self.scene(path)?.1.template.unwrap_or_default();
        self.file.set_sample(*template, "", &mut no_file)
    }
}
