//! A project, and the levels that are in it or in files of their own.

use std::collections::BTreeMap;

use super::{
    budget::Budget,
    file::{EntityDef, LayerDef, Level, ProjectFile, TilesetDef},
    level::Conversion,
    level_names::{listing, names},
    named_layers::{NamedLayers, cell_side},
};
use crate::{
    encoding::decode,
    error::{ReadError, excerpt_of_path},
    files::Open,
    json,
    legend::Legend,
    map::{MAX_FILE_BYTES, Map},
    read::Purpose,
    tiled::{self, document::Document, read::MOST_FILES},
};

pub(crate) struct Project<'a> {
    shared: Shared,
    legend: &'a Legend,
    names: Vec<String>,
    levels: Vec<Level>,
    budget: Budget,
    files_left: usize,
    bytes_left: usize,
}

/// What is the same for every level. Definitions are by their `uid`.
pub(super) struct Shared {
    pub layers: BTreeMap<i64, LayerDef>,
    pub entities: BTreeMap<i64, EntityDef>,
    pub tilesets: BTreeMap<i64, TilesetDef>,
    pub named: NamedLayers,
    /// Of a cell of the map, in pixels.
    pub side: u32,
}

impl<'a> Project<'a> {
    pub fn parse(text: &str, legend: &'a Legend) -> Result<Project<'a>, ReadError> {
        let ProjectFile { defs, default_grid_size, mut levels, worlds } = json::parse(text)?;
        let names = names(&levels, &worlds, |level| &level.identifier);
        levels.extend(worlds.into_iter().flat_map(|world| world.levels));
        let sizes = defs.layers.iter().map(|it| it.grid_size).chain(default_grid_size);
        if sizes.chain(defs.tilesets.iter().map(|it| it.tile_grid_size)).any(|size| size == 0) {
            return Err(ReadError::new("a layer or a tileset has a grid size of 0"));
        } else if levels.is_empty() {
            return Err(ReadError::new("the project has no level"));
        }
        let named = NamedLayers::of(legend);
        let side = cell_side(&defs.layers, &named).or(default_grid_size);
        let shared = Shared {
            side: side.ok_or_else(|| ReadError::new("the project has no layer"))?,
            layers: defs.layers.into_iter().map(|it| (it.uid, it)).collect(),
            entities: defs.entities.into_iter().map(|it| (it.uid, it)).collect(),
            tilesets: defs.tilesets.into_iter().map(|it| (it.uid, it)).collect(),
            named,
        };
        let (files_left, bytes_left) = (MOST_FILES, MAX_FILE_BYTES);
        Ok(Project { shared, legend, names, levels, budget: Budget::new(), files_left, bytes_left })
    }

    /// That of its one level.
    pub fn into_document(mut self, open: Open) -> Result<Document, ReadError> {
        if self.levels.len() > 1 {
            let problem =
                format!("the project has {} levels: {}", self.names.len(), listing(&self.names));
            return Err(ReadError::new(problem).advising("; pick one with --level"));
        }
        let level = self.levels.remove(0);
        self.document(level, false, open)
    }

    pub fn into_map(self, purpose: Purpose, open: Open) -> Result<Map, ReadError> {
        let legend = self.legend;
        map_of(self.into_document(open)?, legend, purpose)
    }

    /// Each level, with its name.
    pub fn into_templates(
        mut self,
        purpose: Purpose,
        open: Open,
    ) -> Vec<(String, Result<Map, ReadError>)> {
        let (names, levels) = (std::mem::take(&mut self.names), std::mem::take(&mut self.levels));
        let read = |level| map_of(self.document(level, true, open)?, self.legend, purpose);
        names.into_iter().zip(levels.into_iter().map(read)).collect()
    }

    fn document(&mut self, level: Level, is_room: bool, open: Open) -> Result<Document, ReadError> {
        let level = match (&level.layer_instances, &level.external_rel_path) {
            (Some(_), _) => level,
            (None, Some(path)) => self.open_level(path, open).map_err(|error| {
                ReadError::new(format!("its level `{}`: {error}", excerpt_of_path(path)))
            })?,
            (None, None) => return Err(ReadError::new("the level has no `layerInstances`")),
        };
        Conversion::new(&self.shared, &level, is_room, &mut self.budget)?.into_document()
    }

    fn open_level(&mut self, path: &str, open: Open) -> Result<Level, ReadError> {
        let too_many = || {
            ReadError::new(format!("a map links to at most {MOST_FILES} files, of 128 MiB in all"))
        };
        self.files_left = self.files_left.checked_sub(1).ok_or_else(too_many)?;
        let bytes = open(&path.replace('\\', "/")).map_err(ReadError::new)?;
        let left = self.bytes_left.checked_sub(bytes.len());
        self.files_left = left.map_or(0, |_| self.files_left);
        self.bytes_left = left.ok_or_else(too_many)?;
        // A link may lead to anyone's file, so nothing is quoted from one of another kind.
        let text = decode(&bytes)?;
        let level = text.contains("\"layerInstances\"").then(|| json::parse::<Level>(&text));
        let level = level.transpose()?.filter(|level| level.layer_instances.is_some());
        level.ok_or_else(|| ReadError::new("this is not an LDtk level"))
    }
}

fn map_of(document: Document, legend: &Legend, purpose: Purpose) -> Result<Map, ReadError> {
    tiled::read::of_document(document, legend, purpose, &mut no_classes)
}

/// Answers for the Tiled project, which is all that a level's document links to. LDtk saves every field
/// with its entity, so no default is missing.
pub(crate) fn no_classes(_: &str) -> std::io::Result<Vec<u8>> {
    Ok(br#"{"propertyTypes":[]}"#.into())
}
