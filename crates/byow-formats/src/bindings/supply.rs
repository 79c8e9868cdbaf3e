//! A source, from what a package was given.

use std::{num::NonZeroU32, sync::Arc};

use byow::{Mode, Options, Watch};

use super::{Fault, Given, Made, fault::without_flags};
use crate::{Files, LevelError, Map, PlanFile, ReadError, ReadOptions, Source};

/// A [`Source`], with what its errors need. A clone is cheap, unless it is dealt.
#[derive(Clone, Debug)]
pub struct Supply {
    source: Source,
    plan: Option<Arc<PlanFile>>,
    file: Option<Arc<str>>,
}

impl Supply {
    /// It takes `chase` or `puzzle`, and the engine's options.
    pub fn dealt(mut given: Given) -> Result<Supply, Fault> {
        let mode = match (given.flag("chase")?, given.flag("puzzle")?) {
            (true, true) => return Err(Fault::new("give chase or puzzle, not both")),
            (true, _) => Mode::Chase,
            (_, true) => Mode::Puzzle,
            _ => Mode::Explore,
        };
        let source = Source::dealt(mode, &given.over(Options::default())?)?;
        Ok(Supply { source, plan: None, file: None })
    }

    /// `plan` is loaded, and `file` is its name. It takes `size`.
    pub fn planned(
        plan: Result<PlanFile, ReadError>,
        file: Option<&str>,
        mut given: Given,
    ) -> Result<Supply, Fault> {
        let size = given.split_off(&["size"]);
        given.finish("a plan")?;
        let size = (!size.0.is_empty()).then_some(size.over(Options::default())?.size);
        let plan = plan.map_err(|error| Fault::within(file, error))?;
        let source = plan.source(size).map_err(|error| Fault::within(file, error))?;
        Ok(Supply { source, plan: Some(plan.into()), file: file.map(Arc::from) })
    }

    /// It takes the fields of [`ReadOptions`], and `difficulty` for its `rest`.
    pub fn of_map(
        bytes: &[u8],
        file: Option<&str>,
        files: &mut impl Files,
        mut given: Given,
    ) -> Result<Supply, Fault> {
        let legend = given.text("legend").unwrap_or_default().parse();
        let chase = given.split_off(&["rest", "difficulty"]);
        let options = ReadOptions {
            legend: legend.map_err(|error| Fault::of_option("legend", error))?,
            level: given.text("level"),
            consumed: given.list("consumed"),
            project: given.text("project"),
            rest: (!chase.0.is_empty()).then_some(chase.over(Options::default())?.chase_rest()),
            in_part: given.flag("in-part")?,
        };
        given.finish("a map")?;
        let map = Map::read_with(bytes, &options, files).map_err(|it| Fault::within(file, it))?;
        Ok(Supply { source: map.into(), plan: None, file: file.map(Arc::from) })
    }

    /// What it wraps.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// As [`Source::warnings`].
    pub fn warnings(&self) -> Vec<String> {
        self.source.warnings().iter().map(|it| without_flags(it)).collect()
    }

    fn fault(&self, error: LevelError) -> Fault {
        let explained = self.plan.as_ref().map(|plan| plan.explained(&error));
        Fault::within(self.file.as_deref(), explained.unwrap_or_else(|| ReadError::new(error)))
    }

    /// As [`Source::on_floor`].
    pub fn on_floor(&self, floor: u32) -> Result<Supply, Fault> {
        let source = self.source.on_floor(floor).map_err(|error| self.fault(error))?;
        Ok(Supply { source, plan: self.plan.clone(), file: self.file.clone() })
    }

    /// The level of a seed.
    pub fn level(&self, seed: &str, watch: Watch) -> Result<Made, Fault> {
        let level = self.source.level_watched(seed.trim().parse()?, watch);
        Ok(Made { level: level.map_err(|error| self.fault(error))?, file: self.file.clone() })
    }

    /// The JSON of `byow check` for its plan. It takes `count` and `floor`.
    pub fn report(&self, mut given: Given, watch: Watch) -> Result<String, Fault> {
        let plan = self.plan.as_ref().ok_or(LevelError::NoPlan)?;
        let (floor, count) = (given.number("floor")?, given.count::<NonZeroU32>("count")?);
        given.finish("the check of a plan")?;
        let file = self.file.as_deref();
        let report = plan.report(&self.source, floor, count.map(u32::from), watch);
        Ok(report.map_err(|error| Fault::within(file, error))?.to_json(file))
    }
}
