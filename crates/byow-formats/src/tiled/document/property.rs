//! Custom properties, with the types that Tiled gives them.

use std::borrow::Cow;

use byow::world;
use serde::{Serialize, Serializer};
use strum::IntoStaticStr;

/// In the order of their names, each of which is there once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Properties(Box<[(String, Property)]>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Property {
    pub value: Value,
    /// The class or the enum of the maker's project that it is of, if any.
    pub propertytype: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Value {
    #[strum(serialize = "string")]
    Text(String),
    Int(i64),
    Float(f64),
    Bool(bool),
    Color(String),
    /// A path from the folder of the file that has it.
    File(String),
    /// The id of an object.
    Object(i64),
    /// Only the members that differ from the class's defaults are saved.
    Class(#[serde(serialize_with = "members")] Properties),
    List(Vec<Property>),
}

/// Of two with one name, the later counts.
impl<Name: Into<String>> FromIterator<(Name, Property)> for Properties {
    fn from_iter<I: IntoIterator<Item = (Name, Property)>>(entries: I) -> Properties {
        let mut entries = Vec::from_iter(entries.into_iter().map(|(name, it)| (name.into(), it)));
        entries.reverse();
        entries.sort_by(|a: &(String, _), b| a.0.cmp(&b.0));
        entries.dedup_by(|a, b| a.0 == b.0);
        Properties(entries.into())
    }
}

impl Properties {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Property)> {
        self.0.iter().map(|(name, property)| (name.as_str(), property))
    }

    pub fn get(&self, name: &str) -> Option<&Property> {
        let index = self.0.binary_search_by(|(its, _)| its.as_str().cmp(name)).ok()?;
        Some(&self.0[index].1)
    }

    /// These, and those of `base` that have other names.
    pub fn over(&self, base: &Properties) -> Properties {
        base.0.iter().chain(&self.0).cloned().collect()
    }

    /// About the bytes that a copy takes in memory.
    pub fn weight(&self) -> usize {
        self.iter().map(|(name, property)| name.len() + property.weight()).sum()
    }

    /// Changes each path, however deep in classes and lists.
    pub fn rebase(&mut self, rebased: &dyn Fn(&str) -> String) {
        self.edit_values(&|value| match value {
            Value::File(path) if !path.is_empty() => *path = rebased(path),
            _ => {}
        });
    }

    /// Changes the id in each reference to an object, however deep in classes and lists.
    pub fn renumber(&mut self, renumbered: &dyn Fn(i64) -> i64) {
        self.edit_values(&|value| {
            if let Value::Object(id) = value {
                *id = renumbered(*id);
            }
        });
    }

    fn edit_values(&mut self, edit: &dyn Fn(&mut Value)) {
        self.0.iter_mut().for_each(|(_, property)| property.edit_values(edit));
    }

    /// As a marker or a room holds them.
    pub fn plain(&self) -> world::Properties {
        self.iter().map(|(name, property)| (name.into(), property.plain())).collect()
    }
}

impl From<world::Properties> for Properties {
    fn from(properties: world::Properties) -> Properties {
        properties.into_iter().map(|(name, property)| (name, property.into())).collect()
    }
}

impl Property {
    fn weight(&self) -> usize {
        let value = match &self.value {
            Value::Text(text) | Value::Color(text) | Value::File(text) => text.len(),
            Value::Class(members) => members.weight(),
            Value::List(items) => items.iter().map(Property::weight).sum(),
            _ => 0,
        };
        size_of::<Property>() + self.propertytype.len() + value
    }

    fn edit_values(&mut self, edit: &dyn Fn(&mut Value)) {
        match &mut self.value {
            Value::Class(members) => members.edit_values(edit),
            Value::List(items) => items.iter_mut().for_each(|item| item.edit_values(edit)),
            plain => edit(plain),
        }
    }

    fn plain(&self) -> world::Property {
        match &self.value {
            Value::Text(text) | Value::Color(text) | Value::File(text) => text.as_str().into(),
            &Value::Int(number) | &Value::Object(number) => number.into(),
            &Value::Float(number) => number.into(),
            &Value::Bool(flag) => flag.into(),
            Value::Class(members) => world::Property::Table(members.plain()),
            Value::List(items) => {
                world::Property::List(items.iter().map(Property::plain).collect())
            }
        }
    }
}

impl From<Value> for Property {
    fn from(value: Value) -> Property {
        Property { value, propertytype: String::new() }
    }
}

impl From<world::Property> for Property {
    fn from(property: world::Property) -> Property {
        Property::from(match property {
            world::Property::Text(text) => Value::Text(text),
            world::Property::Integer(number) => Value::Int(number),
            world::Property::Bool(flag) => Value::Bool(flag),
            world::Property::Table(members) => Value::Class(members.into()),
            world::Property::List(items) => {
                Value::List(items.into_iter().map(Into::into).collect())
            }
            number => Value::Float(number.as_float().unwrap_or_default()),
        })
    }
}

impl Value {
    /// Its type, as files name that. Tiled's integers have 32 bits, so a larger one is a float.
    pub fn kind(&self) -> &'static str {
        match *self {
            Value::Int(number) if i32::try_from(number).is_err() => "float",
            _ => self.into(),
        }
    }

    /// The value of this type that a text stands for. What is no such value stays text.
    pub fn of_text(kind: &str, text: String) -> Value {
        let float = || text.trim().parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Float);
        let whole = |typed: fn(i64) -> Value| text.trim().parse().ok().map(typed).or_else(float);
        let value = match kind {
            "color" => return Value::Color(text),
            "file" => return Value::File(text),
            "int" => whole(Value::Int),
            "object" => whole(Value::Object),
            "float" => float(),
            "bool" => text.trim().to_ascii_lowercase().parse().ok().map(Value::Bool),
            _ => None,
        };
        value.unwrap_or(Value::Text(text))
    }

    /// `None` for a class or a list.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        Some(match self {
            Value::Text(text) | Value::Color(text) | Value::File(text) => text.into(),
            Value::Int(number) | Value::Object(number) => number.to_string().into(),
            Value::Float(number) => number.to_string().into(),
            Value::Bool(flag) => flag.to_string().into(),
            Value::Class(_) | Value::List(_) => return None,
        })
    }
}

#[derive(Serialize)]
struct Entry<'a> {
    /// An item of a list has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    propertytype: &'a str,
    #[serde(rename = "type")]
    kind: &'static str,
    value: &'a Value,
}

fn entry<'a>(name: Option<&'a str>, Property { value, propertytype }: &'a Property) -> Entry<'a> {
    Entry { name, propertytype, kind: value.kind(), value }
}

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(name, property)| entry(Some(name), property)))
    }
}

impl Serialize for Property {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        entry(None, self).serialize(serializer)
    }
}

/// Their types are left to the project.
fn members<S: Serializer>(members: &Properties, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(members.iter().map(|(name, member)| (name, &member.value)))
}
