//! What a maker most likely meant, where a plan is not TOML or not of a plan's shape.

use super::from_json::Written;
use crate::{encoding::outside_fence, error::ReadError};

/// Names the likely cause, where the parser's words would not lead to it.
pub(super) fn explain(text: &str, written: Written, error: &toml::de::Error) -> ReadError {
    if let (Written::AsText(above), Some((place, problem))) = (written, outside_fence(text)) {
        return ReadError::at(place, problem).below(above);
    }
    let offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let line = text[..offset].rsplit('\n').next().unwrap_or_default().to_string()
        + text[offset..].lines().next().unwrap_or_default();
    let message: String = error.message().chars().take(500).filter(|it| !it.is_control()).collect();
    // The other spellings are read, but not offered.
    let message = ["widest_door", "one_way", "lock_look"]
        .iter()
        .fold(message, |all, it| all.replace(&format!(", `{it}`"), ""));
    let message = message
        .replace("expected u32", "expected a whole number from 0")
        .replace("expected i32", "expected a whole number");
    let advice = match message.strip_prefix("missing field ") {
        Some(field @ ("`start`" | "`goal`" | "`links`"))
            if written == Written::AsObject && offset == 0 =>
        {
            return ReadError::new(format!("the plan has no {field}"));
        }
        _ if written == Written::AsObject => "",
        Some(field @ ("`start`" | "`goal`" | "`links`")) => {
            return ReadError::new(format!(
                "the plan has no {field}; it goes above the first [table]"
            ));
        }
        _ if line.contains(['“', '”', '‘', '’']) => "; use plain quotes, not curly ones",
        _ if line.contains(|it: char| it.is_whitespace() && !it.is_ascii()) => {
            "; this line has what only looks like a space"
        }
        _ if message.starts_with("invalid date") => "; put a range in quotes, as in \"2-4\"",
        _ if line.contains('\0') => "; save it as UTF-8",
        _ if line.contains('\\') => "; write a folder with / in place of \\",
        _ if line.trim().starts_with("[templates") => {
            "; the table is [template], and `templates` is a folder"
        }
        _ if line.trim().starts_with("[spawn") && !line.contains("spawns") => {
            "; tables are [spawns.NAME], and `spawn` names one"
        }
        _ if message.strip_prefix("unknown field `").is_some_and(is_number)
            || is_numbered(&line) =>
        {
            "; put a name with a number in quotes, as in \"hall.2\""
        }
        _ if line.trim().starts_with("[part") => {
            "; each variant of a part starts with [[part.NAME]]"
        }
        _ if message.contains("expected a room") && !line.contains('{')
            || is_below_a_table(&line, &text[..offset]) =>
        {
            "; a field of the whole plan goes above the first [table]"
        }
        _ if text.trim_start().starts_with('{') => "; a plan is TOML, not JSON",
        _ => "",
    };
    written.fault(text, offset, format!("{message}{advice}"))
}

/// Whether it sets a field of the whole plan, after a table has begun.
fn is_below_a_table(line: &str, before: &str) -> bool {
    let own =
        ["version", "start", "goal", "add", "total", "consumed", "brought", "templates", "legend"];
    line.split_once('=').is_some_and(|(key, _)| own.contains(&key.trim()))
        && before.lines().any(|it| it.trim_start().starts_with('['))
}

fn is_number(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
}

/// Whether its key is such as `hall.2`, which TOML takes for a table.
fn is_numbered(line: &str) -> bool {
    let key = line.split_once('=').and_then(|(key, _)| key.rsplit_once('.'));
    key.is_some_and(|(_, last)| last.trim().parse::<u32>().is_ok())
}
