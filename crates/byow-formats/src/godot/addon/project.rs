//! A plan and its rooms, as they are in a Godot project.

use std::{collections::BTreeMap, io};

use byow::{Size, plan::PlanPart};
use strum::IntoStaticStr;

use super::{
    said,
    scene_room::{Scene, SceneFile},
    scene_tiles::SceneTiles,
};
use crate::{
    PlanFile, Source, TILED_PROJECT,
    error::excerpt_of_path,
    linked_files::{joined, no_file},
    plan::Counting,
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

struct Reader<'a> {
    ask: Ask<'a>,
    file: PlanFile,
    scenes: BTreeMap<String, Scene>,
    tiles: SceneTiles,
    /// Those of the scenes.
    warnings: Vec<String>,
}

fn in_file(path: &str, error: impl ToString) -> String {
    format!("{}: {}", excerpt_of_path(path), error.to_string())
}

impl Project {
    pub fn read(name: &str, size: Option<Size>, ask: Ask) -> Result<Project, String> {
        let file = ask(Question::File, name).and_then(|it| PlanFile::read(&it).map_err(said));
        let file = file.map_err(|error| in_file(name, error))?;
        let mut reader = Reader {
            ask,
            file,
            scenes: BTreeMap::new(),
            tiles: SceneTiles::default(),
            warnings: Vec::new(),
        };
        if let Some(folder) = reader.file.templates_folder().map(|it| joined("", it)) {
            let failure = |error| {
                in_file(name, format!("cannot read its templates in {}", in_file(&folder, error)))
            };
            let inner = Vec::from_iter(reader.file.inner_folders().into_iter().map(String::from));
            let mut names = reader.names_in(&folder).map_err(failure)?;
            for inner in inner {
                // Most such names are of templates, and so of no folder.
                let own = reader.names_in(&joined(&folder, &inner)).unwrap_or_default();
                names.extend(own.iter().map(|it| format!("{inner}/{it}")));
            }
            if names.is_empty() {
                let line = reader.file.line_of(&PlanPart::Field("templates")).unwrap_or(1);
                let problem = "has no room; save a scene there, or a Tiled, LDtk or text file";
                return Err(in_file(
                    name,
                    format!("line {line}: `{}` {problem}", excerpt_of_path(&folder)),
                ));
            }
            for name in names {
                let path = joined(&folder, &name);
                reader.add_template(&name, &path).map_err(|error| in_file(&path, error))?;
            }
        }
        if let Some(path) = reader.file.corridors_file().map(|it| joined("", it)) {
            reader.set_corridors(&path).map_err(|error| in_file(&path, error))?;
        }
        let Reader { file, scenes, tiles, warnings, .. } = reader;
        let source =
            file.source(size).map_err(|error| in_file(name, error))?.with_warnings(warnings);
        Ok(Project { file, source, scenes, tiles })
    }
}

/// Opens the files that the one at a path links to.
fn opener(from: &str, ask: Ask) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    let folder = joined(from, "..");
    move |link| match link {
        TILED_PROJECT => match ask(Question::TiledProject, &folder) {
            Ok(bytes) if bytes.is_empty() => Err(io::ErrorKind::NotFound.into()),
            found => found.map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error)),
        },
        _ => ask(Question::File, &joined(&folder, link)).map_err(io::Error::other),
    }
}

impl Reader<'_> {
    /// Those of its templates.
    fn names_in(&mut self, folder: &str) -> Result<Vec<String>, String> {
        let all = String::from_utf8((self.ask)(Question::Folder, folder)?).map_err(said)?;
        let names =
            all.lines().filter(|name| PlanFile::is_template(name) || PlanFile::is_scene(name));
        let mut names = Vec::from_iter(names.map(String::from));
        names.sort_unstable();
        Ok(names)
    }

    fn scene(&mut self, path: &str) -> Result<(Scene, crate::Map), String> {
        if self.file.plan.version == 1 {
            return Err("a room that is a scene needs `version = 2` in its plan".into());
        }
        let file: SceneFile =
            serde_json::from_slice(&(self.ask)(Question::Scene, path)?).map_err(said)?;
        file.into_template(path, &self.file.legend, &mut self.tiles).map_err(said)
    }

    fn add_template(&mut self, file_name: &str, path: &str) -> Result<(), String> {
        if !PlanFile::is_scene(file_name) {
            let bytes = (self.ask)(Question::File, path)?;
            let added = self.file.add_linked_template(file_name, &bytes, opener(path, self.ask));
            return added.map(drop).map_err(said);
        }
        let (name, _) = file_name.rsplit_once('.').expect("it has an extension");
        if !self.file.leaves_out(name, path) {
            let (scene, map) = self.scene(path)?;
            let file = (in_file(path, ""), Counting::Cells(scene.corner));
            let warnings = self.file.add_room(name, file, "", map, &mut no_file).map_err(said)?;
            self.warnings.extend(warnings.iter().map(|it| in_file(path, it)));
            self.scenes.insert(name.into(), scene);
        }
        Ok(())
    }

    fn set_corridors(&mut self, path: &str) -> Result<(), String> {
        if PlanFile::is_scene(path) {
            let template = self.scene(path)?.1.template.unwrap_or_default();
            return self.file.set_sample(*template, "", &mut no_file).map_err(said);
        }
        let bytes = (self.ask)(Question::File, path)?;
        self.file.set_corridors(&bytes, opener(path, self.ask)).map_err(said)
    }
}
