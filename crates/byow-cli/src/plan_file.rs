//! A user's plan, with the templates in the folder beside it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result, ensure};
use byow::Size;
use byow_formats::{LevelError, PlanFile, Source};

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
        let read = |role, path: &Path| {
            outputs.iter().try_for_each(|output| output.spare([&Used::at(role, path)]))?;
            files::read(path)
        };
        let mut file = PlanFile::read(&read("the plan", path)?).with_context(|| name.clone())?;
        // A plan that was written on Windows works everywhere.
        let beside = |link: &str| path.with_file_name(link.replace('\\', "/"));
        let mut left_out = Vec::new();
        if let Some(folder) = file.templates_folder().map(beside) {
            let inner = file.inner_folders().into_iter().filter(|it| folder.join(it).is_dir());
            for inner in
                Vec::from_iter([String::new()].into_iter().chain(inner.map(|it| format!("{it}/"))))
            {
                let folder = if inner.is_empty() { folder.clone() } else { folder.join(&inner) };
                outputs.iter().try_for_each(|output| keep_out(output, &folder))?;
                let failure =
                    || format!("{name}: cannot read its templates in {}", folder.display());
                let mut names = templates_in(&folder).with_context(failure)?;
                if names.extract_if(.., |it| PlanFile::is_scene(it)).count() > 0 {
                    let cause =
                        "has scenes, which only the add-on for Godot reads; here they are left out";
                    left_out.push(format!("{} {cause}", folder.display()));
                }
                for file_name in names {
                    let path = folder.join(&file_name);
                    let (bytes, open) =
                        (read("a template", &path)?, overlap::opener(&path, outputs));
                    file.add_linked_template(&format!("{inner}{file_name}"), &bytes, open)
                        .with_context(|| path.display().to_string())?;
                }
            }
        }
        if let Some(path) = file.corridors_file().map(beside) {
            let set = read("the file of the corridors", &path).and_then(|bytes| {
                let set = file.set_corridors(&bytes, overlap::opener(&path, outputs));
                set.with_context(|| path.display().to_string())
            });
            set.with_context(|| format!("{name}: its `corridors`"))?;
        }
        for image in file.images() {
            outputs
                .iter()
                .try_for_each(|output| output.spare([&Used::at("the image", &beside(image))]))?;
        }
        let source = file.source(size).map(|it| it.with_warnings(left_out.clone()));
        let warnings = source
            .as_ref()
            .map_or_else(|_| [file.warnings(), left_out].concat(), |it| it.warnings().into());
        warnings.iter().for_each(|warning| say(format_args!("warning: {name}: {warning}")));
        Ok(LoadedPlan { source: source.with_context(|| name.clone())?, name, file })
    }

    pub fn on_floor(&self, floor: u32) -> Result<Source> {
        let located = |error| match error {
            LevelError::Plan(error) => Error::new(self.file.located(&error)),
            other => other.into(),
        };
        self.source.on_floor(floor).map_err(located).with_context(|| self.name.clone())
    }
}

pub fn floor_number(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|&floor| floor > 0).ok_or("floors count from 1")
}

/// A level among the templates would be one of them from then on, and change every seed's level.
fn keep_out(output: &Used, templates: &Path) -> Result<()> {
    let Some(path) = output.future_path() else { return Ok(()) };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    ensure!(
        !PlanFile::is_template(&name) || path.parent() != Some(&overlap::resolve(templates)),
        "{name} would become one of the plan's templates; write to another folder than {}",
        templates.display()
    );
    Ok(())
}

/// With any scenes among them.
fn templates_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let is_room = PlanFile::is_template(&name) || PlanFile::is_scene(&name);
        if is_room && !files::is_stream(&folder.join(&name)) {
            names.push(name);
        }
    }
    names.sort_unstable();
    Ok(names)
}
