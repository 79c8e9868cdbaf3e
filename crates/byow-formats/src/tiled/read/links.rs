//! A map's tilesets and templates, whether they are in its file or in files of their own.

use std::{collections::BTreeMap, rc::Rc};

use serde::de::DeserializeOwned;

use super::document::{Object, Template, TileEntry, Tileset, parse};
use crate::{
    encoding::decode,
    error::{ReadError, excerpt_of_path},
    map::MAX_FILE_BYTES,
    open::Open,
};

const MOST_FILES: usize = 4_096;
/// The top four bits of an id flip and turn its tile.
pub(super) const ID_BITS: u32 = u32::MAX >> 4;

/// A tileset, ready to be asked about a tile.
pub(super) struct Sheet {
    pub set: Tileset,
    /// For each tile, the terrains that cover half of it or more, in lower case.
    terrains: BTreeMap<u32, Vec<Rc<str>>>,
}

#[derive(Clone)]
pub(super) struct TileRef {
    pub sheet: Rc<Sheet>,
    pub id: u32,
}

pub(super) struct Links<'a> {
    open: Open<'a>,
    bytes_left: usize,
    /// The map's own, each with its first id, in order.
    pub sheets: Vec<(u32, Rc<Sheet>)>,
    sheet_files: BTreeMap<String, Rc<Sheet>>,
    templates: BTreeMap<String, (Object, Option<TileRef>)>,
}

impl Sheet {
    pub fn new(mut set: Tileset) -> Sheet {
        for (id, properties) in std::mem::take(&mut set.tileproperties) {
            set.tiles.0.entry(id).or_default().properties = properties;
        }
        let mut terrains = BTreeMap::<u32, Vec<Rc<str>>>::new();
        for group in &set.wangsets {
            let names: Vec<Rc<str>> =
                group.colors.iter().map(|it| it.name.trim().to_lowercase().into()).collect();
            for tile in &group.wangtiles {
                let marks: Vec<u64> =
                    tile.wangid.iter().copied().take(8).filter(|&mark| mark > 0).collect();
                let is_most = |mark: &&u64| {
                    2 * marks.iter().filter(|other| other == mark).count() >= marks.len()
                };
                let most = marks
                    .iter()
                    .filter(is_most)
                    .filter_map(|&mark| names.get(usize::try_from(mark - 1).ok()?));
                terrains.entry(tile.tileid).or_default().extend(most.cloned());
            }
        }
        Sheet { set, terrains }
    }
}

impl TileRef {
    pub fn entry(&self) -> Option<&TileEntry> {
        self.sheet.set.tiles.0.get(&self.id)
    }

    pub fn kind(&self) -> &str {
        self.entry().map_or("", TileEntry::kind)
    }

    pub fn has_terrain(&self, name: &str) -> bool {
        self.sheet
            .terrains
            .get(&self.id)
            .is_some_and(|names| names.iter().any(|its| **its == *name))
    }
}

impl<'a> Links<'a> {
    pub fn new(tilesets: Vec<Tileset>, open: Open<'a>) -> Result<Links<'a>, ReadError> {
        let (sheet_files, templates) = (BTreeMap::new(), BTreeMap::new());
        let mut links =
            Links { open, bytes_left: MAX_FILE_BYTES, sheets: Vec::new(), sheet_files, templates };
        for set in tilesets {
            let (first, sheet) = (set.firstgid, links.sheet(set, "")?);
            links.sheets.push((first, sheet));
        }
        links.sheets.sort_by_key(|&(first, _)| first);
        Ok(links)
    }

    pub fn tile(&self, gid: u32) -> Option<TileRef> {
        let gid = Some(gid & ID_BITS).filter(|&gid| gid > 0)?;
        let (first, sheet) = self.sheets[..self.sheets.partition_point(|it| it.0 <= gid)].last()?;
        Some(TileRef { sheet: sheet.clone(), id: gid - first })
    }

    /// An object with all that its template gives it, and the tile that it shows.
    pub fn resolve(&mut self, object: &Object) -> Result<(Object, Option<TileRef>), ReadError> {
        let own_tile = object.gid.and_then(|gid| self.tile(gid));
        let Some(path) = &object.template else { return Ok((object.clone(), own_tile)) };
        if !self.templates.contains_key(path) {
            let Template { tileset, object } = self.file(path, "template")?;
            let tile = tileset.zip(object.gid).map(|(set, gid)| {
                let id = (gid & ID_BITS).saturating_sub(set.firstgid);
                self.sheet(set, path).map(|sheet| TileRef { sheet, id })
            });
            self.templates.insert(path.clone(), (object, tile.transpose()?));
        }
        let (base, tile) = &self.templates[path];
        Ok((object.over(base), own_tile.or(tile.clone())))
    }

    /// The objects of the templates that have been used.
    pub fn templates(&self) -> impl Iterator<Item = &Object> {
        self.templates.values().map(|(object, _)| object)
    }

    /// `from` is the path of the file that names it.
    fn sheet(&mut self, set: Tileset, from: &str) -> Result<Rc<Sheet>, ReadError> {
        let Some(source) = &set.source else { return Ok(Sheet::new(set).into()) };
        let is_absolute = source.starts_with(['/', '\\']) || source.get(1..2) == Some(":");
        let folder =
            from.rfind(['/', '\\']).filter(|_| !is_absolute).map_or("", |end| &from[..=end]);
        let path = format!("{folder}{source}");
        if !self.sheet_files.contains_key(&path) {
            let sheet = Sheet::new(self.file(&path, "tileset")?);
            self.sheet_files.insert(path.clone(), sheet.into());
        }
        Ok(self.sheet_files[&path].clone())
    }

    fn file<T: DeserializeOwned>(&mut self, path: &str, root: &str) -> Result<T, ReadError> {
        let fault = |problem: String| {
            ReadError::new(format!("its {root} `{}`: {problem}", excerpt_of_path(path)))
        };
        let bytes =
            (self.open)(&path.replace('\\', "/")).map_err(|error| fault(error.to_string()))?;
        let is_last = self.sheet_files.len() + self.templates.len() >= MOST_FILES;
        let left = self.bytes_left.checked_sub(bytes.len()).filter(|_| !is_last);
        self.bytes_left = left.ok_or_else(|| {
            fault(format!("a map links to at most {MOST_FILES} files, of 128 MiB in all"))
        })?;
        decode(&bytes).and_then(|text| parse(&text, root)).map_err(|error| fault(error.to_string()))
    }
}
