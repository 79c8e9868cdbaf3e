//! Custom properties, with the types that Tiled gives them.

use std::borrow::Cow;

use serde::{Serialize, Serializer, ser::SerializeMap};

/// In the order of their names, each of which is there once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Properties(Box<[(String, Property)]>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Property {
    pub value: Value,
    /// The class or the enum of the maker's project that it is of, if any.
    pub propertytype: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Text(String),
    Int(i64),
    Float(f64),
    Bool(bool),
    Colour(String),
    /// A path from the folder of the file that has it.
    File(String),
    /// The id of an object.
    Object(i64),
    /// Only the members that differ from the class's defaults are saved.
    Class(Properties),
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
        self.0.iter_mut().for_each(|(_, property)| property.rebase(rebased));
    }

    /// As a marker or a room holds them.
    pub fn plain(&self) -> byow::world::Properties {
        self.iter().map(|(name, property)| (name.into(), property.plain())).collect()
    }
}

impl From<byow::world::Properties> for Properties {
    fn from(properties: byow::world::Properties) -> Properties {
        properties.into_iter().map(|(name, property)| (name, property.into())).collect()
    }
}

impl Property {
    fn weight(&self) -> usize {
        let value = match &self.value {
            Value::Text(text) | Value::Colour(text) | Value::File(text) => text.len(),
            Value::Class(members) => members.weight(),
            Value::List(items) => items.iter().map(Property::weight).sum(),
            _ => 0,
        };
        size_of::<Property>() + self.propertytype.len() + value
    }

    fn rebase(&mut self, rebased: &dyn Fn(&str) -> String) {
        match &mut self.value {
            Value::File(path) if !path.is_empty() => *path = rebased(path),
            Value::Class(members) => members.rebase(rebased),
            Value::List(items) => items.iter_mut().for_each(|item| item.rebase(rebased)),
            _ => {}
        }
    }

    fn plain(&self) -> byow::world::Property {
        match &self.value {
            Value::Text(text) | Value::Colour(text) | Value::File(text) => text.as_str().into(),
            &Value::Int(number) | &Value::Object(number) => number.into(),
            &Value::Float(number) => number.into(),
            &Value::Bool(flag) => flag.into(),
            Value::Class(members) => byow::world::Property::Table(members.plain()),
            Value::List(items) => {
                byow::world::Property::List(items.iter().map(Property::plain).collect())
            }
        }
    }

    /// Its name is left out in a list.
    fn serialize_as<S: Serializer>(&self, name: Option<&str>, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_map(None)?;
        name.map_or(Ok(()), |name| fields.serialize_entry("name", name))?;
        if !self.propertytype.is_empty() {
            fields.serialize_entry("propertytype", &self.propertytype)?;
        }
        fields.serialize_entry("type", self.value.kind())?;
        fields.serialize_entry("value", &self.value)?;
        fields.end()
    }
}

impl From<Value> for Property {
    fn from(value: Value) -> Property {
        Property { value, propertytype: String::new() }
    }
}

impl From<byow::world::Property> for Property {
    fn from(property: byow::world::Property) -> Property {
        Property::from(match property {
            byow::world::Property::Text(text) => Value::Text(text),
            // Tiled's integers have 32 bits, so a larger one becomes a float.
            byow::world::Property::Integer(number) if i32::try_from(number).is_ok() => {
                Value::Int(number)
            }
            byow::world::Property::Bool(flag) => Value::Bool(flag),
            byow::world::Property::Table(members) => Value::Class(members.into()),
            byow::world::Property::List(items) => {
                Value::List(items.into_iter().map(Into::into).collect())
            }
            number => Value::Float(number.as_float().unwrap_or_default()),
        })
    }
}

impl Value {
    /// The value of this type that a text stands for. What is no such value stays text.
    pub fn of_text(kind: &str, text: String) -> Value {
        let float = || text.trim().parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Float);
        let whole = |typed: fn(i64) -> Value| text.trim().parse().ok().map(typed).or_else(float);
        let value = match kind {
            "color" => return Value::Colour(text),
            "file" => return Value::File(text),
            "int" => whole(Value::Int),
            "object" => whole(Value::Object),
            "float" => float(),
            "bool" => text.trim().to_ascii_lowercase().parse().ok().map(Value::Bool),
            _ => None,
        };
        value.unwrap_or(Value::Text(text))
    }

    /// Its type, as files name it.
    pub fn kind(&self) -> &'static str {
        match self {
            Value::Text(_) => "string",
            Value::Int(_) => "int",
            Value::Float(_) => "float",
            Value::Bool(_) => "bool",
            Value::Colour(_) => "color",
            Value::File(_) => "file",
            Value::Object(_) => "object",
            Value::Class(_) => "class",
            Value::List(_) => "list",
        }
    }

    /// `None` for a class or a list.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        Some(match self {
            Value::Text(text) | Value::Colour(text) | Value::File(text) => text.into(),
            Value::Int(number) | Value::Object(number) => number.to_string().into(),
            Value::Float(number) => number.to_string().into(),
            Value::Bool(flag) => flag.to_string().into(),
            Value::Class(_) | Value::List(_) => return None,
        })
    }
}

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Named<'a>((&'a str, &'a Property));

        impl Serialize for Named<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (name, property) = self.0;
                property.serialize_as(Some(name), serializer)
            }
        }
        serializer.collect_seq(self.iter().map(Named))
    }
}

impl Serialize for Property {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_as(None, serializer)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Text(text) | Value::Colour(text) | Value::File(text) => to.serialize_str(text),
            &Value::Int(number) | &Value::Object(number) => to.serialize_i64(number),
            &Value::Float(number) => to.serialize_f64(number),
            &Value::Bool(flag) => to.serialize_bool(flag),
            // The members' types are left to the project.
            Value::Class(members) => {
                to.collect_map(members.iter().map(|(its, it)| (its, &it.value)))
            }
            Value::List(items) => items.serialize(to),
        }
    }
}
