//! A plan that a program gives as an object. It is written as TOML, so that there is one reader.

use serde_json::Value as Json;
use toml::de::{DeTable, DeValue};
use toml_edit::{DocumentMut, InlineTable, Value};

use super::{PlanFile, document, require_small};
use crate::error::{ReadError, excerpt};

impl PlanFile {
    /// Reads a plan from JSON that has the fields of its TOML. A null is left out. It has no lines, so an error
    /// names its field, such as `links[1]`.
    ///
    /// ```
    /// let plan = r#"{"start": "a", "goal": "b", "links": [{"rooms": ["a", "b"], "width": "wide"}]}"#;
    /// let error = byow_formats::PlanFile::from_json(plan).unwrap_err();
    /// assert!(error.to_string().starts_with("`links[0].width`: "));
    /// ```
    pub fn from_json(json: &str) -> Result<PlanFile, ReadError> {
        require_small(json.len())?;
        let Some(Value::InlineTable(table)) =
            toml_of(serde_json::from_str(json).map_err(ReadError::new)?)
        else {
            return Err(ReadError::new("a plan is an object with `start`, `goal` and `links`"));
        };
        let mut document = DocumentMut::new();
        document.extend(table);
        document::read(&document.to_string(), Written::AsObject)
    }
}

/// How a maker gave a plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Written {
    /// With so many lines of its file above it.
    AsText(usize),
    AsObject,
}

impl Written {
    /// For a fault that starts so many bytes into the plan's TOML.
    pub fn fault(self, text: &str, offset: usize, problem: impl std::fmt::Display) -> ReadError {
        match self {
            Written::AsText(above) => ReadError::at_offset(text, offset, problem).below(above),
            Written::AsObject => {
                match DeTable::parse(text).ok().and_then(|it| field_at(it.get_ref(), offset)) {
                    Some(field) => ReadError::new(format!("`{field}`: {problem}")),
                    None => ReadError::new(problem),
                }
            }
        }
    }
}

fn toml_of(json: Json) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(it) => it.into(),
        Json::Number(it) => it.as_i64().map(Value::from).or(it.as_f64().map(Value::from))?,
        Json::String(it) => it.into(),
        Json::Array(all) => all.into_iter().filter_map(toml_of).collect(),
        Json::Object(all) => {
            let fields = all.into_iter().filter_map(|(name, it)| Some((name, toml_of(it)?)));
            InlineTable::from_iter(fields).into()
        }
    })
}

fn field_at(table: &DeTable, offset: usize) -> Option<String> {
    let (name, value) =
        table.iter().find(|(name, it)| (name.span().start..it.span().end).contains(&offset))?;
    Some(excerpt(name.get_ref()) + &within(value.get_ref(), offset).unwrap_or_default())
}

fn within(value: &DeValue, offset: usize) -> Option<String> {
    match value {
        DeValue::Table(table) => Some(format!(".{}", field_at(table, offset)?)),
        DeValue::Array(all) => {
            let index = all.iter().position(|it| it.span().contains(&offset))?;
            Some(format!("[{index}]{}", within(all[index].get_ref(), offset).unwrap_or_default()))
        }
        _ => None,
    }
}
