//! What a verdict takes for granted, in words.

use byow_formats::Level;

/// A clause to end a verdict with. It is empty if no monster on the level ever rests.
pub fn rest(level: &Level) -> String {
    match level.rest() {
        _ if !level.world().rest_matters() => String::new(),
        0 => ", when pursuers never rest".into(),
        rest => format!(", when pursuers rest 1 turn in {rest}"),
    }
}
