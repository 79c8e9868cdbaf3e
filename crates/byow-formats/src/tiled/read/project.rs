//! The classes and enums of a maker's Tiled project. A map saves only what differs from their defaults.

use std::{borrow::Cow, collections::BTreeMap, io};

use serde::Deserialize;

use super::{budget::Budget, parse};
use crate::{
    encoding::decode,
    error::{ReadError, excerpt},
    files::{Open, TILED_PROJECT},
    tiled::{
        document::{Properties, Property, Value},
        is_our_type,
    },
};

#[derive(Default)]
pub(super) struct Project {
    /// Whether the host had the map's project.
    pub is_known: bool,
    types: BTreeMap<String, Vec<CustomType>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct File {
    property_types: Vec<CustomType>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CustomType {
    name: String,
    members: Properties,
    use_as: Option<Vec<String>>,
    values: Vec<String>,
    values_as_flags: bool,
}

impl Project {
    pub fn open(open: Open) -> Result<Project, ReadError> {
        let fault = |problem: String| ReadError::new(format!("its Tiled project: {problem}"));
        let bytes = match open(TILED_PROJECT) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                return Err(fault(error.to_string()));
            }
            Err(_) => return Ok(Project::default()),
        };
        let mut project = Project { is_known: true, ..Project::default() };
        let file = decode(&bytes).and_then(|text| parse::project::<File>(&text));
        for custom in file.map_err(|error| fault(error.to_string()))?.property_types {
            project.types.entry(custom.name.clone()).or_default().push(custom);
        }
        Ok(project)
    }

    /// `usage` is what has the type: a `property`, a `map`, a `layer`, an `object` or a `tile`.
    fn find(&self, name: &str, usage: &str) -> Option<&CustomType> {
        let fits = |it: &&CustomType| match &it.use_as {
            Some(usages) => usages.iter().take(16).any(|its| its == usage),
            None => usage == "property",
        };
        self.types.get(name)?.iter().take(16).find(fits)
    }

    pub fn has(&self, name: &str) -> bool {
        self.types.contains_key(name)
    }

    /// Whether this is a class of the maker's own, whose defaults would be in a project that is not at hand.
    pub fn may_define(&self, class: &str) -> bool {
        !self.is_known && !class.is_empty() && !is_our_type(class)
    }

    /// These properties, with all the defaults that their classes give, and that of their owner.
    pub fn complete<'a>(
        &self,
        own: &'a Properties,
        (class, usage): (&str, &str),
        budget: &mut Budget,
    ) -> Result<Cow<'a, Properties>, ReadError> {
        let is_nested = |it: &Property| matches!(it.value, Value::Class(_) | Value::List(_));
        match self.find(class, usage) {
            None if !own.iter().any(|(_, it)| is_nested(it)) => Ok(Cow::Borrowed(own)),
            class => self.with_defaults(own, class, 0, budget).map(Cow::Owned),
        }
    }

    fn with_defaults(
        &self,
        own: &Properties,
        class: Option<&CustomType>,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<Properties, ReadError> {
        let none = Properties::default();
        let defaults = class.map_or(&none, |class| &class.members);
        budget.inherit(defaults.weight())?;
        let all = own.over(defaults);
        let completed = all.iter().map(|(name, property)| {
            // JSON leaves the types of a class's members to the project.
            let declared = defaults.get(name).filter(|_| property.propertytype.is_empty());
            let propertytype = &declared.unwrap_or(property).propertytype;
            Ok((name, self.completed(&property.value, propertytype, depth, budget)?))
        });
        completed.collect()
    }

    fn completed(
        &self,
        value: &Value,
        propertytype: &str,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<Property, ReadError> {
        let value = match value {
            Value::Class(_) | Value::List(_) if depth == byow::world::Property::MAX_DEPTH => {
                let (most, class) = (byow::world::Property::MAX_DEPTH, excerpt(propertytype));
                return Err(ReadError::new(format!(
                    "a property has classes or lists more than {most} deep, down to `{class}`"
                )));
            }
            Value::Class(own) => {
                let class = self.find(propertytype, "property");
                Value::Class(self.with_defaults(own, class, depth + 1, budget)?)
            }
            Value::List(items) => {
                let item =
                    |it: &Property| self.completed(&it.value, &it.propertytype, depth + 1, budget);
                Value::List(items.iter().map(item).collect::<Result<_, _>>()?)
            }
            plain => plain.clone(),
        };
        Ok(Property { value, propertytype: propertytype.into() })
    }

    /// What Tiled shows for an enum that is saved as a number.
    pub fn names_in(&self, propertytype: &str, number: i64) -> Vec<&str> {
        let Some(CustomType { values, values_as_flags, .. }) = self.find(propertytype, "property")
        else {
            return Vec::new();
        };
        let name = |index: i64| values.get(usize::try_from(index).ok()?).map(String::as_str);
        match values_as_flags {
            true => (0..32).filter(|bit| number >> bit & 1 == 1).filter_map(name).collect(),
            false => Vec::from_iter(name(number)),
        }
    }
}
