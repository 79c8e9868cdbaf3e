//! Tests one seed, and words it if it matches.

use std::fmt::Write;

use anyhow::ensure;
use byow::{Condition, Measure, Seed, generate::Kind};
use byow_formats::Source;

/// What a line of the result holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Seeds,
    Table,
    Json,
}

pub struct Sieve {
    source: Source,
    conditions: Vec<Condition>,
    style: Style,
}

const SEED_COLUMN: usize = 10;

impl Sieve {
    pub fn new(
        source: Source,
        mut conditions: Vec<Condition>,
        style: Style,
    ) -> anyhow::Result<Sieve> {
        for measure in conditions.iter().map(Condition::measure) {
            ensure!(
                has(&source, measure),
                "only a floor has {}: add --chase or --puzzle",
                measure.name()
            );
        }
        // The cheap ones come first, and may spare the others.
        conditions.sort_by_key(|it| Cost::of(it.measure()));
        Ok(Sieve { source, conditions, style })
    }

    /// What goes above the first match.
    pub fn heading(&self) -> String {
        if self.style != Style::Table {
            return String::new();
        }
        let names: Vec<String> =
            self.measures().map(|measure| format!("  {:>5}", measure.name())).collect();
        format!("{:>SEED_COLUMN$}{}\n", "seed", names.concat())
    }

    /// The seed's line, if it matches.
    pub fn test(&self, seed: Seed) -> Option<String> {
        // The options are sound, so an error means only that this seed has no floor.
        let level = self.source.level(seed).ok()?;
        let (measures, mut known) = (level.measures(), [None; Measure::ALL.len()]);
        let mut value = |measure: Measure| {
            let take = || measures.get(measure).expect("refused without --chase");
            *known[measure as usize].get_or_insert_with(take)
        };
        let matches =
            self.conditions.iter().all(|condition| condition.holds(value(condition.measure())));
        matches.then(|| self.line(seed, value).expect("a string takes every write"))
    }

    fn measures(&self) -> impl Iterator<Item = Measure> {
        // Searching a chase takes far longer than dealing it, so it is done only for a condition.
        let is_wanted = |measure| {
            // A table of them all would be too wide for a terminal.
            let fits = self.style != Style::Table
                || matches!(measure, Measure::Decisions | Measure::Traps);
            Cost::of(measure) < Cost::Grade
                || self.source.kind() == Kind::Puzzle && fits
                || self.conditions.iter().any(|condition| condition.measure() == measure)
        };
        Measure::ALL.iter().copied().filter(move |&it| has(&self.source, it) && is_wanted(it))
    }

    /// Names and numbers only, so the JSON needs no escaping.
    fn line(
        &self,
        seed: Seed,
        mut value: impl FnMut(Measure) -> f64,
    ) -> Result<String, std::fmt::Error> {
        let mut line = String::new();
        match self.style {
            Style::Seeds => write!(line, "{seed}")?,
            Style::Table => {
                write!(line, "{seed:>SEED_COLUMN$}")?;
                for measure in self.measures() {
                    let width = measure.name().len().max(5);
                    let places = if measure.is_share() { 4 } else { 0 };
                    write!(line, "  {:width$.places$}", value(measure))?;
                }
            }
            Style::Json => {
                write!(line, r#"{{"seed":"{seed}""#)?;
                for measure in self.measures() {
                    write!(line, r#","{}":{}"#, measure.name(), value(measure))?;
                }
                line.push('}');
            }
        }
        Ok(line + "\n")
    }
}

fn has(source: &Source, measure: Measure) -> bool {
    source.kind().has_par() || !measure.needs_chase()
}

/// What it takes to measure a level, the least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Slight,
    Floods,
    Grade,
    Digging,
}

impl Cost {
    fn of(measure: Measure) -> Cost {
        match measure {
            Measure::LongestPath => Cost::Floods,
            Measure::Decisions
            | Measure::Traps
            | Measure::Bursts
            | Measure::TailShare
            | Measure::IdleMonsters => Cost::Grade,
            Measure::DigSaving => Cost::Digging,
            _ => Cost::Slight,
        }
    }
}
