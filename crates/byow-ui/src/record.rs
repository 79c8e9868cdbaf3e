//! The two forms of a [`Record`]: a table under a versioned heading, and a plain set of lines.

use crate::{context::Context, host::Record};

/// The heading and the name of a kind of table.
pub(crate) struct Table {
    pub heading: &'static str,
    pub version: u32,
    /// A plural, for messages.
    pub name: &'static str,
}

impl Table {
    /// Empty text has no rows. One row that cannot be read refuses them all, so that the table is
    /// never written back without it.
    pub fn parse<Row>(
        &self,
        text: &str,
        row: impl Fn(&str) -> Option<Row>,
    ) -> Result<Vec<Row>, String> {
        let damaged =
            |number| format!("the {} are damaged at line {number}; mend or delete it", self.name);
        let lines = (1..).zip(text.lines());
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
        let Some((number, heading)) = lines.next() else { return Ok(Vec::new()) };
        let version = heading.trim().strip_prefix(self.heading);
        match version.and_then(|version| version.trim().parse::<u32>().ok()) {
            Some(version) if version == self.version => {
                lines.map(|(number, line)| row(line).ok_or_else(|| damaged(number))).collect()
            }
            Some(version) if version > self.version => {
                Err(format!("the {} have format {version} and need a newer byow", self.name))
            }
            _ => Err(damaged(number)),
        }
    }

    pub fn text(&self, rows: impl IntoIterator<Item = impl ToString>) -> String {
        let heading = format!("{} {}\n", self.heading, self.version);
        rows.into_iter().fold(heading, |text, row| text + &row.to_string() + "\n")
    }
}

/// Reads a column that holds one of two words, as whether it is the second.
pub(crate) fn is_second(word: &str, pair: [&str; 2]) -> Option<bool> {
    pair.iter().position(|&it| it == word).map(|at| at == 1)
}

pub(crate) const HELP: [&str; 2] = ["unassisted", "assisted"];

pub(crate) fn has_line(text: &str, wanted: &str) -> bool {
    text.split_whitespace().any(|line| line == wanted)
}

pub(crate) fn add_line(context: &mut Context, record: Record, new: String) -> Result<(), String> {
    context.change_record(record, move |text| {
        let lines = text.lines().chain((!has_line(text, &new)).then_some(&*new));
        Ok(lines.flat_map(|line| [line, "\n"]).collect())
    })
}
