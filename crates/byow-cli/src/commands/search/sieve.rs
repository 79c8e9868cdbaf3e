//! Tests one seed, and words it if it matches.

use std::fmt::Write;

use anyhow::ensure;
use byow::{Blueprint, Chase, Condition, Measure, Options, Seed};

/// What a line of the result holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Seeds,
    Table,
    Json,
}

pub struct Sieve {
    maker: Maker,
    conditions: Vec<Condition>,
    style: Style,
}

enum Maker {
    Worlds(Blueprint),
    Floors(Options),
}

const SEED_COLUMN: usize = 10;

impl Sieve {
    pub fn new(
        options: Options,
        is_chase: bool,
        mut conditions: Vec<Condition>,
        style: Style,
    ) -> anyhow::Result<Sieve> {
        for measure in conditions.iter().map(Condition::measure) {
            ensure!(
                is_chase || !measure.needs_chase(),
                "only a floor has {}: add --chase",
                measure.name()
            );
        }
        // The others cost next to nothing beside it, and may spare it.
        conditions.sort_by_key(|condition| condition.measure() == Measure::LongestPath);
        let maker = if is_chase {
            Chase::check_options(&options)?;
            Maker::Floors(options)
        } else {
            Maker::Worlds(Blueprint::new(&options)?)
        };
        Ok(Sieve { maker, conditions, style })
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
        match &self.maker {
            Maker::Worlds(blueprint) => {
                let world = blueprint.generate(seed);
                self.judge(seed, |measure| {
                    measure.of_world(&world).expect("refused without --chase")
                })
            }
            Maker::Floors(options) => {
                // The options are sound, so an error means only that this seed has no floor.
                let chase = Chase::deal(seed, options).ok()?;
                self.judge(seed, |measure| measure.of_chase(&chase))
            }
        }
    }

    fn measures(&self) -> impl Iterator<Item = Measure> {
        let is_chase = matches!(self.maker, Maker::Floors(_));
        Measure::ALL.iter().copied().filter(move |measure| is_chase || !measure.needs_chase())
    }

    fn judge(&self, seed: Seed, take: impl Fn(Measure) -> f64) -> Option<String> {
        let mut known = [None; Measure::ALL.len()];
        let mut value =
            |measure: Measure| *known[measure as usize].get_or_insert_with(|| take(measure));
        let matches =
            self.conditions.iter().all(|condition| condition.holds(value(condition.measure())));
        matches.then(|| self.line(seed, value).expect("a string takes every write"))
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
                    let places = if measure == Measure::FloorShare { 4 } else { 0 };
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
