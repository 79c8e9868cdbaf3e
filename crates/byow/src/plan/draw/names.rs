//! A name of its own for each room of a sketch, such as `hall.3`.

use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
pub(super) struct Names {
    taken: FxHashSet<String>,
    /// For each name that has been numbered, the last number that it had.
    numbers: FxHashMap<String, u32>,
}

impl Names {
    /// Gives whether it was free.
    pub fn take(&mut self, name: &str) -> bool {
        self.taken.insert(name.into())
    }

    /// The name itself if it is free, and otherwise with a number from 2.
    pub fn fresh(&mut self, called: &str) -> String {
        if self.take(called) {
            return called.into();
        }
        let number = self.numbers.entry(called.into()).or_insert(1);
        loop {
            *number += 1;
            let name = format!("{called}.{number}");
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }

    /// For the room that has the bare name, whose entry others of that name would share.
    pub fn numbered(&mut self, called: &str) -> String {
        Some(format!("{called}.1"))
            .filter(|first| self.take(first))
            .unwrap_or_else(|| self.fresh(called))
    }
}
