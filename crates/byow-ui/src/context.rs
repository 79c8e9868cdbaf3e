//! What every screen can reach, and the one way to its records.

use byow::Size;

use crate::host::{Host, Record, Setup};

type Change = Box<dyn Fn(&str) -> Result<String, String>>;

pub(crate) struct Context<H: ?Sized = dyn Host> {
    pub setup: Setup,
    /// How many tiles fit on the stage.
    pub viewport: Size,
    /// The changes that the store has not taken yet, in order.
    backlog: Vec<(Record, Change)>,
    pub host: H,
}

impl<H> Context<H> {
    pub fn new(host: H, setup: Setup) -> Context<H> {
        Context { setup, viewport: Size::new(80, 20), backlog: Vec::new(), host }
    }
}

impl Context {
    /// The text of a record, as it will be once the store has taken every change.
    pub fn read_record(&mut self, record: Record) -> Result<String, String> {
        let stored = match self.host.read_record(record) {
            Err(_) if self.is_behind(record) => String::new(),
            stored => stored?,
        };
        changed(&self.backlog, record, &stored)
    }

    /// A change that the store refuses is kept, and offered to it again.
    pub fn change_record(
        &mut self,
        record: Record,
        change: impl Fn(&str) -> Result<String, String> + 'static,
    ) -> Result<(), String> {
        self.backlog.push((record, Box::new(change)));
        self.write(record)
    }

    /// The player was told of each failure when the change was made.
    pub fn write_backlog(&mut self) {
        for record in Record::WRITTEN {
            if self.is_behind(record) {
                self.write(record).ok();
            }
        }
    }

    fn is_behind(&self, record: Record) -> bool {
        self.backlog.iter().any(|(of, _)| *of == record)
    }

    fn write(&mut self, record: Record) -> Result<(), String> {
        self.host.update_record(record, &mut |text| changed(&self.backlog, record, text))?;
        self.backlog.retain(|(of, _)| *of != record);
        Ok(())
    }
}

/// Every record is read through this, so here it loses any byte-order mark.
fn changed(backlog: &[(Record, Change)], record: Record, text: &str) -> Result<String, String> {
    let mut changes = backlog.iter().filter(|(of, _)| *of == record);
    let text = text.trim_start_matches('\u{feff}');
    changes.try_fold(text.into(), |text: String, (_, change)| change(&text))
}
