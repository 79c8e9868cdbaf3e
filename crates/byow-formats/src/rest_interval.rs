//! The `rest` of a map, as files give it.

use crate::{
    error::{ReadError, excerpt},
    map::Map,
    names::spells,
};

pub(crate) fn parse(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| {
        format!("`rest` is a whole number of turns, or 0 for never, not `{}`", excerpt(text))
    })
}

impl Map {
    /// Where a file has no `rest` of its own, a `rest` or a `difficulty` among its options stands for it.
    pub(crate) fn read_rest_in(&mut self, options: &str) -> Result<(), ReadError> {
        let mut given = None::<byow::Options>;
        for entry in options.split(',') {
            let mut words = entry.split(|it: char| !it.is_ascii_alphabetic());
            let first = words.find(|word| !word.is_empty()).unwrap_or_default();
            if spells(first, "consumed") {
                return Err(ReadError::new("`consumed` is no option; give it outside `options`"));
            } else if ["rest", "difficulty"].iter().any(|name| name.eq_ignore_ascii_case(first)) {
                let (name, value) = entry.split_once('=').unwrap_or((entry, ""));
                if given.get_or_insert_default().set(name, value).is_err() && self.rest.is_none() {
                    return Err(ReadError::new(format!(
                        "the option `{}` is not understood; write such as rest=3 or difficulty=hard",
                        excerpt(entry.trim())
                    )));
                }
            }
        }
        match (self.rest, given) {
            (None, given) => self.rest = given.map(|given| given.chase_rest()),
            (Some(own), Some(given)) if given.rest.is_some_and(|rest| rest != own) => {
                self.warnings.push(format!("`rest` is {own}, whatever the options say"));
            }
            _ => {}
        }
        Ok(())
    }
}
