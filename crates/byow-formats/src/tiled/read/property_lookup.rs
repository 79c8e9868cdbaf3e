//! Properties as a legend and byow's own names look them up: in any case, and as people type them.

use std::{collections::BTreeMap, ops::Range};

use super::project::Project;
use crate::{
    error::{ReadError, excerpt},
    names::{spellings, spells},
    tiled::document::{Properties, Property, Value},
};

/// No legend has a longer name or value, and a class's name is copied for each of its members.
const LONGEST: usize = 256;
const YES: [&str; 4] = ["true", "yes", "on", "1"];
const NO: [&str; 5] = ["false", "no", "off", "0", ""];

/// All is in lower case. A member of a class is named as in `info.kind`, and a list has many values.
#[derive(Default)]
pub(super) struct PropertyLookup {
    /// Every name and value. They are in one piece since a million objects may each have a lookup.
    text: String,
    /// In order, each name with each of its values, or with none if it is of a list.
    entries: Vec<(Span, Option<Span>)>,
    /// By name, the class of each property whose defaults are not at hand.
    unknown_classes: BTreeMap<String, String>,
}

type Span = Range<usize>;

pub(super) fn folded(text: &str) -> String {
    text.trim().to_lowercase()
}

impl PropertyLookup {
    pub fn of(properties: &Properties, project: &Project) -> PropertyLookup {
        let count = properties.iter().len();
        let (text, entries) = (String::with_capacity(16 * count), Vec::with_capacity(count));
        let mut lookup = PropertyLookup { text, entries, ..PropertyLookup::default() };
        for (name, property) in properties.iter() {
            let name = lookup.keep(name);
            lookup.add(&name, property, project);
        }
        let mut entries = std::mem::take(&mut lookup.entries);
        entries.sort_unstable_by_key(|it| lookup.spelled(it));
        entries.dedup_by_key(|it| lookup.spelled(it));
        PropertyLookup { entries, ..lookup }
    }

    fn keep(&mut self, text: &str) -> Span {
        let (start, text) = (self.text.len(), text[..text.floor_char_boundary(LONGEST)].trim());
        if text.is_ascii() {
            self.text += text;
            self.text[start..].make_ascii_lowercase();
        } else {
            self.text += &folded(text);
        }
        start..self.text.len()
    }

    fn spelled(&self, (name, value): &(Span, Option<Span>)) -> (&str, Option<&str>) {
        (&self.text[name.clone()], value.clone().map(|value| &self.text[value]))
    }

    fn add(&mut self, name: &Span, Property { value, propertytype }: &Property, project: &Project) {
        let mut note = |value: Option<&str>| {
            let value = value.map(|value| self.keep(value));
            self.entries.push((name.clone(), value));
        };
        note(value.text().as_deref());
        match value {
            Value::Class(members) => {
                note(Some(YES[0]));
                let name = self.text[name.clone()].to_owned();
                for (member, it) in members.iter() {
                    let path = self.keep(&format!("{name}.{}", member.trim()));
                    self.add(&path, it, project);
                }
                if !propertytype.is_empty() && !project.has(propertytype) {
                    self.unknown_classes.insert(name, propertytype.clone());
                }
            }
            Value::List(items) => items.iter().for_each(|item| self.add(name, item, project)),
            &Value::Int(number) => {
                project.names_in(propertytype, number).into_iter().map(Some).for_each(note)
            }
            // An enum of flags.
            Value::Text(flags) if !propertytype.is_empty() => {
                flags.split(',').take(32).map(Some).for_each(note)
            }
            _ => {}
        }
    }

    /// `None` if there is no such property.
    fn values(&self, name: &str) -> Option<impl Iterator<Item = &str>> {
        let first = self.entries.partition_point(|it| self.spelled(it).0 < name);
        let count = self.entries[first..].partition_point(|it| self.spelled(it).0 == name);
        (count > 0)
            .then(|| self.entries[first..][..count].iter().filter_map(|it| self.spelled(it).1))
    }

    /// Whether the property in `wanted` has the value after its colon or, with none, is not false, 0 or
    /// empty. `None` if there is no such property.
    pub fn says(&self, wanted: &str) -> Option<bool> {
        if let Some(mut values) = self.values(wanted) {
            return Some(values.any(|value| !NO.contains(&value)));
        }
        wanted.match_indices(':').find_map(|(colon, _)| {
            let entry = (wanted[..colon].trim(), Some(wanted[colon + 1..].trim()));
            let has_it = self.entries.binary_search_by_key(&entry, |it| self.spelled(it)).is_ok();
            self.values(entry.0).map(|_| has_it)
        })
    }

    /// The class that would say what `wanted` is, if its defaults are not at hand.
    pub fn unknown_class(&self, wanted: &str) -> Option<&str> {
        let mut owners = wanted.match_indices('.').map(|(dot, _)| &wanted[..dot]);
        owners.find_map(|owner| self.unknown_classes.get(owner)).map(String::as_str)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let alike = self.entries.chunk_by(|a, b| self.spelled(a).0 == self.spelled(b).0);
        alike.map(|entries| self.spelled(&entries[0]).0)
    }

    /// A member of a class that is named as this property of byow's is, such as `item.consumed`.
    pub fn member_like(&self, name: &str) -> Option<&str> {
        self.names().find(|its| its.rsplit_once('.').is_some_and(|it| spells(it.1, name)))
    }

    /// The value of a property that byow gives a meaning to.
    pub fn one(&self, name: &str) -> Result<Option<&str>, ReadError> {
        let mut values = spellings(name).find_map(|it| self.values(it)).into_iter().flatten();
        match (values.next(), values.next()) {
            (Some(first), Some(second)) => Err(ReadError::new(format!(
                "the property `{name}` is both `{}` and `{}`; keep one",
                excerpt(first),
                excerpt(second)
            ))),
            (only, _) => Ok(only),
        }
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, ReadError> {
        match self.one(name)? {
            None => Ok(None),
            Some(value) if YES.contains(&value) => Ok(Some(true)),
            Some(value) if NO.contains(&value) => Ok(Some(false)),
            Some(other) => Err(ReadError::new(format!(
                "the property `{name}` is true or false, not `{}`",
                excerpt(other)
            ))),
        }
    }
}
