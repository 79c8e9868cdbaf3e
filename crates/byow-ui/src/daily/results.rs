//! The record of every daily puzzle that has been tried.

use super::{Day, Outcome};
use crate::{context::Context, host::Record, record::Table};

const TABLE: Table = Table { heading: "byow daily", version: 1, name: "daily results" };

/// Earliest first.
#[derive(Default)]
pub(crate) struct Results(Vec<Outcome>);

impl Results {
    pub fn read(context: &mut Context) -> Result<Results, String> {
        Results::parse(&context.read_record(Record::Daily)?)
    }

    /// Changes a day's stored outcome, or else this one.
    pub fn update(
        context: &mut Context,
        first: Outcome,
        change: impl Fn(&mut Outcome) + 'static,
    ) -> Result<(), String> {
        context.change_record(Record::Daily, move |text| {
            let mut results = Results::parse(text)?;
            let mut outcome = results.get(first.day).unwrap_or(&first).clone();
            change(&mut outcome);
            results.put(outcome);
            Ok(TABLE.text(&results.0))
        })
    }

    pub fn get(&self, day: Day) -> Option<&Outcome> {
        self.place(day).ok().map(|index| &self.0[index])
    }

    /// Of one day, or nothing if the record cannot be read.
    pub fn of_day(context: &mut Context, day: Day) -> Option<Outcome> {
        Results::read(context).ok()?.get(day).cloned()
    }

    /// The days in a row that were solved on time. It is not broken until today is over.
    pub fn streak(&self, today: Day) -> u32 {
        let counts =
            |&day: &Day| self.get(day).and_then(|it| it.win).is_some_and(|it| it.is_on_time);
        today.and_earlier().skip(usize::from(!counts(&today))).take_while(counts).count() as u32
    }

    fn parse(text: &str) -> Result<Results, String> {
        let mut results = Results::default();
        TABLE.parse(text, Outcome::parse)?.into_iter().for_each(|outcome| results.put(outcome));
        Ok(results)
    }

    fn put(&mut self, outcome: Outcome) {
        match self.place(outcome.day) {
            Ok(index) => self.0[index] = outcome,
            Err(index) => self.0.insert(index, outcome),
        }
    }

    fn place(&self, day: Day) -> Result<usize, usize> {
        self.0.binary_search_by_key(&day, |outcome| outcome.day)
    }
}
