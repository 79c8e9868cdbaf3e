//! A user's plan, with the templates in the folder beside it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use byow::Size;
use byow_formats::{PlanFile, ReadError, Source};

use crate::{
    files,
    flags::OptionFlags,
    overlap::{self, Used},
    report::say,
};

/// `--plan` and `--floor`.
#[derive(clap::Args, Default)]
#[command(about = None, long_about = None)]
pub struct PlanFlag {
    /// Lay out a level from this TOML plan of rooms, links and locks; `-` reads standard input
    #[arg(long, value_name = "FILE", conflicts_with = "map")]
    pub plan: Option<PathBuf>,

    /// The floor of a run that the plan's level is for, which scales it [default: 1]
    #[arg(long = "floor", value_name = "N", requires = "plan", value_parser = floor_number)]
    floor_number: Option<u32>,
}

/// A user's plan with all its files, and the name that messages give it.
pub struct LoadedPlan {
    pub name: String,
    pub file: PlanFile,
    pub source: Source,
}

impl PlanFlag {
    /// The plan on the floor that was asked for, if one was named. It fails as [`LoadedPlan::read`] does.
    pub fn load(&self, options: &OptionFlags, outputs: &[&Used]) -> Result<Option<LoadedPlan>> {
        let Some(path) = &self.plan else { return Ok(None) };
        let plan = LoadedPlan::read(path, options.size_alone("with --plan")?, outputs)?;
        Ok(Some(LoadedPlan { source: plan.on_floor(self.floor_number.unwrap_or(1))?, ..plan }))
    }
}

impl LoadedPlan {
    /// It fails if one of `outputs` is the plan or a template, or would become one.
    pub fn read(path: &Path, size: Option<Size>, outputs: &[&Used]) -> Result<LoadedPlan> {
        let name = files::input_name(path);
        outputs.iter().try_for_each(|output| output.spare([&Used::at("the plan", path)]))?;
        let (bytes, mut disk) = (files::read(path)?, files::beside(path));
        let file = PlanFile::read(&bytes).and_then(|file| file.load(&mut disk));
        overlap::spare_all(&disk, outputs)?;
        let file = file.map_err(|error| error.in_file(&name))?;
        let source = file.source(size);
        let warnings = source.as_ref().map_or_else(|_| file.warnings(), |it| it.warnings().into());
        warnings.iter().for_each(|warning| say(format_args!("warning: {name}: {warning}")));
        Ok(LoadedPlan { source: source.map_err(|error| error.in_file(&name))?, name, file })
    }

    fn on_floor(&self, floor: u32) -> Result<Source, ReadError> {
        self.source.on_floor(floor).map_err(|it| self.file.explained(&it).in_file(&self.name))
    }
}

pub fn floor_number(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|&floor| floor > 0).ok_or("floors count from 1")
}
