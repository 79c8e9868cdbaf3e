//! What `byow check` says of a plan.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result};
use byow::{Plan, plan::PlanPart, words::counted};
use byow_formats::{Share, Survey};
use serde::Serialize;

use crate::{
    job,
    output::PlainFormat,
    overlap::Used,
    plan_file::{LoadedPlan, floor_number},
    report::inert,
};

/// Levels are made of each floor until there are so many, or so many rooms.
const USUAL_LEVELS: u32 = 200;
const USUAL_ROOMS: u32 = 8_000;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct SurveyFlags {
    /// How many levels of a plan to make, from seed 0 on [default: 200, or fewer of a large one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,

    /// The one floor of a plan to look at [default: each that it states]
    #[arg(long, value_name = "N", value_parser = floor_number)]
    floor: Option<u32>,
}

impl SurveyFlags {
    pub fn is_given(&self) -> bool {
        self.count.is_some() || self.floor.is_some()
    }

    pub fn write(
        &self,
        path: &Path,
        format: PlainFormat,
        output: &Used,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        let loaded = LoadedPlan::read(path, None, &[output])?;
        let planner = loaded.source.planner().expect("it is a plan's");
        let (first, last) = self.floor.map_or((1, planner.floors().unwrap_or(1)), |it| (it, it));
        let survey = |floor, count| {
            let survey = loaded.on_floor(floor)?.survey(count, &mut job::progress_line());
            survey.with_context(|| loaded.name.clone())
        };
        let usual = || {
            Ok::<_, anyhow::Error>((USUAL_ROOMS / survey(last, 1)?.rooms.most).min(USUAL_LEVELS))
        };
        let count = self.count.map_or_else(usual, Ok)?;
        let floors = (first..=last)
            .map(|floor| Ok((floor, survey(floor, count)?)))
            .collect::<Result<_>>()?;
        let report = Report { loaded: &loaded, plan: planner.plan(), floors, count };
        match format {
            PlainFormat::Text => report.write_text(out)?,
            PlainFormat::Json => serde_json::to_writer(&mut *out, &report.summary())?,
        }
        Ok(writeln!(out)?)
    }
}

struct Report<'a> {
    loaded: &'a LoadedPlan,
    plan: &'a Plan,
    floors: Vec<(u32, Survey)>,
    /// The levels of each.
    count: u32,
}

fn range(Share { least, most, .. }: Share) -> String {
    if least == most { most.to_string() } else { format!("{least}-{most}") }
}

impl Report<'_> {
    /// The name of its part, or of what it adds.
    fn name_of<'a>(&'a self, choice: &'a PlanPart) -> &'a str {
        match choice {
            PlanPart::Variant(part, _) => part,
            PlanPart::Addition(index) => &self.plan.additions[*index].room,
            _ => "",
        }
    }

    /// The percentage of levels that have it, and how many those have unless it is one.
    fn cell(&self, share: Option<&Share>) -> String {
        let Some(&share) = share.filter(|it| it.levels > 0) else { return "never".into() };
        let percent = (100 * u64::from(share.levels) / u64::from(self.count)).max(1);
        format!(
            "{percent}%{}",
            if share.most > 1 { format!(" ×{}", range(share)) } else { String::new() }
        )
    }

    fn row(&self, label: &str, cell: impl Fn(u32, &Survey) -> String) -> Vec<String> {
        let cells = self.floors.iter().map(|(floor, survey)| cell(*floor, survey));
        [inert(label).to_string()].into_iter().chain(cells).collect()
    }

    /// A heading, and a row for each thing that any floor counts.
    fn section<Thing: Ord>(
        &self,
        heading: &str,
        shares: impl Fn(&Survey) -> &BTreeMap<Thing, Share>,
        label: impl Fn(&Thing) -> Option<String>,
    ) -> Vec<Vec<String>> {
        let things = BTreeSet::from_iter(self.floors.iter().flat_map(|it| shares(&it.1).keys()));
        let row = |thing| {
            Some(
                self.row(&format!("  {}", label(thing)?), |_, it| self.cell(shares(it).get(thing))),
            )
        };
        let rows = Vec::from_iter(things.into_iter().filter_map(row));
        let heading =
            [Vec::new(), vec![heading.to_string()]].into_iter().filter(|_| !rows.is_empty());
        Vec::from_iter(heading).into_iter().chain(rows).collect()
    }

    fn write_text(&self, out: &mut Vec<u8>) -> std::io::Result<()> {
        let has_floors = self.floors.len() > 1 || self.floors[0].0 > 1;
        let has_spares = self.floors.iter().any(|it| it.1.spares > 0);
        let at_line = |choice: &PlanPart, is_wanted: bool| {
            let line = self.loaded.file.line_of(choice).filter(|_| is_wanted)?;
            Some(format!("{}, line {line}", self.name_of(choice)))
        };
        let first = [
            has_floors.then(|| self.row("Floor", |floor, _| floor.to_string())),
            Some(self.row("Rooms in a level", |_, it| range(it.rooms))),
            Some(self.row("Different graphs", |_, it| it.graphs.to_string())),
            Some(self.row("Graphs drawn again", |_, it| it.redraws.to_string())),
            has_spares.then(|| {
                self.row("Levels that fell back on the spare", |_, it| it.spares.to_string())
            }),
        ];
        let rows = [
            first.into_iter().flatten().collect(),
            self.section(
                "Parts",
                |it| &it.choices,
                |it| at_line(it, matches!(it, PlanPart::Variant(..))),
            ),
            self.section(
                "Additions",
                |it| &it.choices,
                |it| at_line(it, matches!(it, PlanPart::Addition(_))),
            ),
            self.section("Rooms", |it| &it.names, |it| Some(it.clone())),
            self.section("Templates", |it| &it.templates, |it| Some(it.clone())),
        ]
        .concat();

        let (name, each) = (
            inert(&self.loaded.name).replace('\n', "\\n"),
            if self.floors.len() > 1 { " of each floor" } else { "" },
        );
        writeln!(
            out,
            "{name}: the plan is sound. Here is what {}{each} had.",
            counted(self.count, "level")
        )?;
        writeln!(
            out,
            "A percentage is of the levels that have a thing, and × says how many times."
        )?;
        let width = |column: usize| {
            rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max().unwrap_or(0)
        };
        let widths = Vec::from_iter((0..=self.floors.len()).map(width));
        rows.iter().try_for_each(|row| {
            let line = String::from_iter(
                row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  ")),
            );
            write!(out, "\n{}", line.trim_end())
        })
    }

    fn summary(&self) -> Summary<'_> {
        Summary {
            file: &self.loaded.name,
            levels: self.count,
            floors: self
                .floors
                .iter()
                .map(|(floor, survey)| self.floor_entry(*floor, survey))
                .collect(),
            warnings: self.loaded.source.warnings(),
        }
    }

    fn floor_entry<'a>(&'a self, floor: u32, survey: &'a Survey) -> FloorEntry<'a> {
        let entry = |name, line, &Share { levels, least, most, total, .. }| Entry {
            name,
            line,
            levels,
            least,
            most,
            total,
        };
        let named = |shares: &'a BTreeMap<String, Share>| {
            shares.iter().map(|(name, it)| entry(name, None, it)).collect()
        };
        let choices = |is_part: bool| {
            let own =
                survey.choices.iter().filter(|it| matches!(it.0, PlanPart::Variant(..)) == is_part);
            own.map(|(choice, it)| {
                entry(self.name_of(choice), self.loaded.file.line_of(choice), it)
            })
            .collect()
        };
        FloorEntry {
            floor,
            rooms: [survey.rooms.least, survey.rooms.most],
            graphs: survey.graphs,
            redraws: survey.redraws,
            spares: survey.spares,
            parts: choices(true),
            additions: choices(false),
            names: named(&survey.names),
            templates: named(&survey.templates),
        }
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    file: &'a str,
    levels: u32,
    floors: Vec<FloorEntry<'a>>,
    warnings: &'a [String],
}

#[derive(Serialize)]
struct FloorEntry<'a> {
    floor: u32,
    rooms: [u32; 2],
    graphs: u32,
    redraws: u64,
    spares: u32,
    parts: Vec<Entry<'a>>,
    additions: Vec<Entry<'a>>,
    names: Vec<Entry<'a>>,
    templates: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    levels: u32,
    least: u32,
    most: u32,
    total: u64,
}
