//! Goes through JSON a field or an entry at a time, so that no list is held whole and a fault ends
//! the work at once.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::{
    error::{Place, ReadError},
    names::spells,
};

/// It is given a field's name, or for an entry nothing, and the JSON of its value.
type Visit<'v, 'a> = &'v mut dyn FnMut(&str, &'a str) -> Result<(), ReadError>;

struct Walker<'v, 'a> {
    json: &'a str,
    visit: Visit<'v, 'a>,
    fault: Option<ReadError>,
}

impl<'a> Walker<'_, 'a> {
    fn step<E: Error>(&mut self, name: &str, value: &'a str) -> Result<(), E> {
        self.fault = (self.visit)(name, value).err();
        if self.fault.is_some() { Err(E::custom("")) } else { Ok(()) }
    }
}

impl<'a> Visitor<'a> for &mut Walker<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(entry) = list.next_element::<&RawValue>()? {
            self.step("", entry.get())?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut fields: A) -> Result<(), A::Error> {
        // A `RawValue` is gone through twice, so a value is taken from between the names instead.
        let (json, mut next) = (self.json, fields.next_key::<&RawValue>()?);
        let last = json.rfind('}').unwrap_or(json.len());
        while let Some(name) = next.map(RawValue::get) {
            fields.next_value::<IgnoredAny>()?;
            next = fields.next_key()?;
            let end = next.map_or(last, |next| offset_in(json, next.get()));
            let value = &json[offset_in(json, name) + name.len()..end];
            self.step(&as_text(name), value.trim_matches([':', ',', ' ', '\t', '\r', '\n']))?;
        }
        Ok(())
    }
}

fn walk<'a>(json: &'a str, is_list: bool, visit: Visit<'_, 'a>) -> Result<(), ReadError> {
    let (mut walker, mut reader) =
        (Walker { json, visit, fault: None }, serde_json::Deserializer::from_str(json));
    let walked = match is_list {
        true => reader.deserialize_seq(&mut walker),
        false => reader.deserialize_map(&mut walker),
    };
    walked
        .and_then(|()| reader.end())
        .map_err(|it| walker.fault.unwrap_or_else(|| explain(json, &it)))
}

/// Visits each entry of a list that is [known to be one](is_list).
pub(super) fn each<'a>(
    list: &'a str,
    visit: &mut dyn FnMut(&'a str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    walk(list, true, &mut |_, entry| visit(entry))
}

pub(super) fn is_list(json: &str) -> bool {
    json.starts_with('[')
}

/// The JSON of the fields of an object that have these names, unless it is null. The first `loose` of
/// the names may be typed in any case.
pub(super) fn fields<'a, const N: usize>(
    object: &'a str,
    names: [&str; N],
    loose: usize,
) -> Result<[Option<&'a str>; N], ReadError> {
    let mut values = [None; N];
    walk(object, false, &mut |typed, value| {
        let is_its = |&index: &usize| match index < loose {
            true => spells(typed, names[index]),
            false => names[index] == typed,
        };
        match (0..N).find(is_its).filter(|_| value != "null") {
            Some(index) if values[index].replace(value).is_some_and(|earlier| earlier != value) => {
                let problem = format!("`{}` is given twice; keep one", names[index]);
                Err(fault_in(object, value, &problem))
            }
            _ => Ok(()),
        }
    })?;
    Ok(values)
}

/// A string's text, or any other value as it is written.
pub(super) fn as_text(json: &str) -> Cow<'_, str> {
    match json.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => plain.into(),
        Some(_) => serde_json::from_str::<String>(json).map_or(json.into(), Cow::Owned),
        None => json.into(),
    }
}

/// A fault at `part`, which is a slice of `whole`.
pub(super) fn fault_in(whole: &str, part: &str, problem: &str) -> ReadError {
    ReadError::at_offset(whole, offset_in(whole, part), problem)
}

fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// As [`parse`], for a slice of `whole`.
pub(super) fn parse_in<'a, T: Deserialize<'a>>(whole: &str, part: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(part).map_err(|error| fault_in(whole, part, &problem(&error)))
}

/// Any JSON, with a fault's place in characters as everywhere else.
pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| explain(text, &error))
}

fn explain(text: &str, error: &serde_json::Error) -> ReadError {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count();
    ReadError::at(Place { line: error.line(), column: column.max(1) }, problem(error))
}

fn problem(error: &serde_json::Error) -> String {
    let message = error.to_string();
    match message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem) {
        "trailing characters" => "more follows the first JSON value; a file holds one map".into(),
        problem => format!("bad JSON: {}", problem.chars().take(200).collect::<String>()),
    }
}
