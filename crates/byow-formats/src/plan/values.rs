//! The values in a plan's file that can be written in more than one way.

use std::{collections::BTreeMap, ops::RangeInclusive};

use byow::{
    plan::Amount,
    world::{Properties, Property},
};
use serde::Deserialize;
use toml::Value;

#[derive(Default, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Names(pub Vec<String>);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Chance(pub u32);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Range(pub RangeInclusive<u32>);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Plain(pub Property);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Growing(pub Amount);

/// Each with the floors that it is brought to, unless that is all.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct BroughtKeys(pub Vec<(String, Option<Range>)>);

pub(super) type Plains = BTreeMap<String, Plain>;

impl TryFrom<Value> for Names {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Names, Self::Error> {
        let names: Option<_> =
            listed(&value).iter().map(|name| name.as_str().map(String::from)).collect();
        names.map(Names).ok_or("expected a name in quotes, or a list of them")
    }
}

impl TryFrom<Value> for Chance {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Chance, Self::Error> {
        match value {
            Value::Boolean(is_optional) => Ok(Chance(if is_optional { 50 } else { 100 })),
            Value::Integer(percent @ 0..=100) => Ok(Chance(percent as u32)),
            _ => {
                Err("expected true, or the percentage of levels that have the room, from 0 to 100")
            }
        }
    }
}

impl TryFrom<Value> for Range {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Range, Self::Error> {
        let range = text_of(&value).and_then(|text| range_in(&text));
        range.map(Range).ok_or("expected a whole number, or a range in quotes such as \"2-4\"")
    }
}

impl TryFrom<Value> for Growing {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Growing, Self::Error> {
        text_of(&value).and_then(|text| amount_in(&text.to_lowercase())).map(Growing).ok_or(
            "expected a whole number, or a range in quotes such as \"2-4\" or \"2-4 + 0.5 per floor\"",
        )
    }
}

impl TryFrom<Value> for BroughtKeys {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<BroughtKeys, Self::Error> {
        let key = |value: &Value| match value {
            Value::String(name) => Some((name.clone(), None)),
            Value::Table(fields) if fields.keys().all(|it| it == "key" || it == "floors") => {
                let floors =
                    fields.get("floors").map(|it| Range::try_from(it.clone())).transpose().ok()?;
                Some((fields.get("key")?.as_str()?.into(), floors))
            }
            _ => None,
        };
        let keys: Option<_> = listed(&value).iter().map(key).collect();
        keys.map(BroughtKeys)
            .ok_or("expected a list such as [\"lamp\", { key = \"hook\", floors = \"3-\" }]")
    }
}

impl TryFrom<Value> for Plain {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Plain, Self::Error> {
        Ok(Plain(match value {
            Value::String(text) => text.into(),
            Value::Integer(number) => number.into(),
            Value::Float(number) => number.into(),
            Value::Boolean(flag) => flag.into(),
            _ => return Err("a property is text, a number, true or false"),
        }))
    }
}

pub(super) fn properties(entries: Plains) -> Properties {
    entries.into_iter().map(|(name, Plain(value))| (name, value)).collect()
}

/// A lone value stands for a list of one.
fn listed(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn text_of(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or(value.as_integer().map(|it| it.to_string()))
}

fn range_in(text: &str) -> Option<RangeInclusive<u32>> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let high = if high.trim().is_empty() { u32::MAX } else { high.trim().parse().ok()? };
    Some(low.trim().parse().ok()?..=high)
}

fn amount_in(text: &str) -> Option<Amount> {
    // A whole number may start with a plus sign.
    let mut terms = text.trim_start().trim_start_matches('+').split('+');
    let mut amount = Amount::from(range_in(terms.next()?)?);
    for term in terms {
        let (number, unit) = term.split_once("per")?;
        let rate = match unit.trim() {
            "floor" => &mut amount.per_floor,
            "depth" => &mut amount.per_depth,
            _ => return None,
        };
        *rate = hundredths_in(number.trim()).filter(|_| *rate == 0)?;
    }
    Some(amount)
}

/// Of a number with at most two decimals.
fn hundredths_in(number: &str) -> Option<u32> {
    let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
    format!("{whole}{decimals:0<2}")
        .parse()
        .ok()
        .filter(|_| decimals.len() <= 2 && !number.is_empty())
}
