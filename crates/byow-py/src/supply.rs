//! What levels come from.

use std::path::{Path, PathBuf};

use byow::generate::Kind;
use byow_formats::{
    Disk, Files, PlanFile,
    bindings::{self, Fault, Given},
};
use pyo3::prelude::*;

use crate::{
    convert::{Pairs, raised},
    level::Level,
    patience::{aside, here},
};

/// A plain world of more tiles than this takes a noticeable time, in which it tells no watch.
const QUICK_TILES: i64 = 1 << 22;

#[pyclass(frozen, module = "byow_dungeon._native")]
pub struct Supply {
    supply: bindings::Supply,
    /// Those that it was read from.
    #[pyo3(get)]
    files: Vec<PathBuf>,
    /// Those of its templates.
    #[pyo3(get)]
    folders: Vec<PathBuf>,
}

impl From<bindings::Supply> for Supply {
    fn from(supply: bindings::Supply) -> Supply {
        Supply { supply, files: Vec::new(), folders: Vec::new() }
    }
}

impl Supply {
    fn read(
        py: Python,
        folder: PathBuf,
        read: impl FnOnce(&mut Disk) -> Result<bindings::Supply, Fault> + Send + 'static,
    ) -> PyResult<Supply> {
        aside(py, move |_| {
            let mut disk = Disk::new(folder);
            let supply = read(&mut disk)?;
            let (files, folders) =
                (disk.files().map(Path::to_owned), disk.folders().map(Path::to_owned));
            Ok(Supply { supply, files: files.collect(), folders: folders.collect() })
        })
    }
}

#[pymethods]
impl Supply {
    #[staticmethod]
    fn dealt(options: Pairs) -> PyResult<Supply> {
        Ok(bindings::Supply::dealt(Given(options)).map_err(raised)?.into())
    }

    #[staticmethod]
    fn plan_file(py: Python, folder: PathBuf, name: String, options: Pairs) -> PyResult<Supply> {
        Supply::read(py, folder, move |disk| {
            let plan = PlanFile::open(&name, disk);
            bindings::Supply::planned(plan, Some(&disk.name_of(&name)), Given(options))
        })
    }

    #[staticmethod]
    fn plan_json(py: Python, folder: PathBuf, json: String, options: Pairs) -> PyResult<Supply> {
        Supply::read(py, folder, move |disk| {
            let plan = PlanFile::from_json(&json).and_then(|it| it.load(disk));
            bindings::Supply::planned(plan, None, Given(options))
        })
    }

    #[staticmethod]
    fn map_file(py: Python, folder: PathBuf, name: String, options: Pairs) -> PyResult<Supply> {
        Supply::read(py, folder, move |disk| {
            let file = disk.name_of(&name);
            let unread = |error| Fault {
                file: Some(file.clone()),
                ..Fault::new(format!("{file}: {error}"))
            };
            let bytes = disk.read(&name).map_err(unread)?;
            bindings::Supply::of_map(&bytes, Some(&file), disk, Given(options))
        })
    }

    #[staticmethod]
    fn map_text(py: Python, text: String, options: Pairs) -> PyResult<Supply> {
        Supply::read(py, PathBuf::new(), move |disk| {
            *disk = Disk::default().without_project();
            bindings::Supply::of_map(text.as_bytes(), None, disk, Given(options))
        })
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.supply.warnings()
    }

    #[getter]
    fn floors(&self) -> Option<u32> {
        self.supply.source().planner()?.floors()
    }

    fn on_floor(&self, py: Python, floor: u32) -> PyResult<Supply> {
        let supply = self.supply.clone();
        Ok(aside(py, move |_| supply.on_floor(floor))?.into())
    }

    fn level(&self, py: Python, seed: &str) -> PyResult<Level> {
        let source = self.supply.source();
        let tiles =
            source.largest_size().map_or(0, |it| i64::from(it.width) * i64::from(it.height));
        if source.kind() == Kind::World && tiles > QUICK_TILES {
            let (supply, seed) = (self.supply.clone(), seed.to_owned());
            return aside(py, move |watch| supply.level(&seed, watch)).map(Level);
        }
        here(py, |watch| self.supply.level(seed, watch)).map(Level)
    }

    fn report(&self, py: Python, options: Pairs) -> PyResult<String> {
        let supply = self.supply.clone();
        aside(py, move |watch| supply.report(Given(options), watch))
    }
}
