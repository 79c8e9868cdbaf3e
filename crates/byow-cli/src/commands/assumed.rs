//! What a verdict takes for granted, in words.

use byow::World;
use byow_formats::rest_matters;

/// A clause to end a verdict with. It is empty if no monster on the world ever rests.
pub fn rest(world: &World, rest: u32) -> String {
    match rest {
        _ if !rest_matters(world) => String::new(),
        0 => ", when pursuers never rest".into(),
        _ => format!(", when pursuers rest 1 turn in {rest}"),
    }
}
