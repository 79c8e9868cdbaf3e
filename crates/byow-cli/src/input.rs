//! The source that a command's arguments name, and the name that messages give it.

use anyhow::{Error, Result};
use byow::{Mode, Options, Seed, generate::Kind};
use byow_formats::{Level, LevelError, Source};

use crate::{
    flags::{self, OptionFlags},
    map_file::{MapFlags, Need},
    overlap::Used,
    plan_file::PlanFlag,
};

pub struct Input {
    pub source: Source,
    /// Of its map or its plan.
    pub file: Option<String>,
    /// Nothing is asked of a maker's own map, whatever options its file names.
    pub asked: Options,
}

impl Input {
    /// That of `--map` or `--plan`, if one was given. It fails if one of `outputs` is among its files.
    pub fn of_file(
        map: &MapFlags,
        plan: &PlanFlag,
        need: Need,
        options: &OptionFlags,
        outputs: &[&Used],
    ) -> Result<Option<Input>> {
        let file = match map.read(need, options, outputs)? {
            Some(file) => Some((file.name, file.map.into())),
            None => plan.load(options, outputs)?.map(|plan| (plan.name, plan.source)),
        };
        Ok(file.map(|(name, source)| Input { source, file: Some(name), asked: Options::default() }))
    }

    pub fn of_seeds(options: &OptionFlags, mode: Mode) -> Result<Input> {
        let (source, asked) = (options.source(mode)?, options.overlay(Options::default())?);
        Ok(Input { source, file: None, asked })
    }

    /// With no seed it draws a fresh one, unless it is a map.
    pub fn level(&self, seed: Option<Seed>) -> Result<Level> {
        let any = (self.source.kind() == Kind::Map).then_some(Seed::from(0));
        self.source.level(flags::seed_or_fresh(seed.or(any))?).map_err(|error| self.blame(error))
    }

    /// Puts its file's name before an error.
    pub fn blame(&self, error: LevelError) -> Error {
        match &self.file {
            Some(file) => Error::new(error).context(file.clone()),
            None => error.into(),
        }
    }
}
