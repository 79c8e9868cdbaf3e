//! Properties as a legend and byow's own names look them up: in any case, and as people type them.

use std::collections::BTreeMap;

use super::project::Project;
use crate::{
    error::{ReadError, excerpt},
    names::spellings,
    tiled::document::{Properties, Property, Value},
};

/// No legend has a longer name or value, and a class's name is copied for each of its members.
const LONGEST: usize = 256;
const YES: [&str; 4] = ["true", "yes", "on", "1"];
const NO: [&str; 5] = ["false", "no", "off", "0", ""];

/// All is in lower case. A member of a class is named as in `info.kind`, and a list has many values.
#[derive(Default)]
pub(super) struct Facts {
    values: BTreeMap<String, Vec<String>>,
    /// By name, the class of each property whose defaults are not at hand.
    unknown_classes: BTreeMap<String, String>,
}

pub(super) fn folded(text: &str) -> String {
    text.trim().to_lowercase()
}

fn shortened(text: &str) -> String {
    folded(&text[..text.floor_char_boundary(LONGEST)])
}

impl Facts {
    pub fn of(properties: &Properties, project: &Project) -> Facts {
        let mut facts = Facts::default();
        properties.iter().for_each(|(name, it)| facts.add(&shortened(name), it, project));
        // So that a value is found in a long list without going through it.
        for values in facts.values.values_mut() {
            values.sort_unstable();
            values.dedup();
        }
        facts
    }

    fn add(&mut self, name: &str, Property { value, propertytype }: &Property, project: &Project) {
        let values = self.values.entry(name.into()).or_default();
        values.extend(value.text().as_deref().map(shortened));
        match value {
            Value::Class(members) => {
                values.push(YES[0].into());
                if !propertytype.is_empty() && !project.has(propertytype) {
                    self.unknown_classes.insert(name.into(), propertytype.clone());
                }
                for (member, it) in members.iter() {
                    self.add(&shortened(&format!("{name}.{}", member.trim())), it, project);
                }
            }
            Value::List(items) => items.iter().for_each(|item| self.add(name, item, project)),
            &Value::Int(number) => {
                values.extend(project.names_in(propertytype, number).into_iter().map(shortened))
            }
            // An enum of flags.
            Value::Text(flags) if !propertytype.is_empty() => {
                values.extend(flags.split(',').take(32).map(shortened))
            }
            _ => {}
        }
    }

    /// Whether the property in `wanted` has the value after its colon or, with none, is not false, 0 or
    /// empty. `None` if there is no such property.
    pub fn says(&self, wanted: &str) -> Option<bool> {
        if let Some(values) = self.values.get(wanted) {
            return Some(values.iter().any(|value| !NO.contains(&value.as_str())));
        }
        wanted.match_indices(':').find_map(|(colon, _)| {
            let (values, value) =
                (self.values.get(wanted[..colon].trim())?, wanted[colon + 1..].trim());
            Some(values.binary_search_by(|its| its.as_str().cmp(value)).is_ok())
        })
    }

    /// The class that would say what `wanted` is, if its defaults are not at hand.
    pub fn unknown_class(&self, wanted: &str) -> Option<&str> {
        let mut owners = wanted.match_indices('.').map(|(dot, _)| &wanted[..dot]);
        owners.find_map(|owner| self.unknown_classes.get(owner)).map(String::as_str)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    /// The value of a property that byow gives a meaning to.
    pub fn one(&self, name: &str) -> Result<Option<&str>, ReadError> {
        match spellings(name).find_map(|it| self.values.get(it)).map(Vec::as_slice) {
            None | Some([]) => Ok(None),
            Some([value]) => Ok(Some(value)),
            Some([first, second, ..]) => Err(ReadError::new(format!(
                "the property `{name}` is both `{}` and `{}`; keep one",
                excerpt(first),
                excerpt(second)
            ))),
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
