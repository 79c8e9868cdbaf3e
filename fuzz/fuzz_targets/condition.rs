//! Any text is refused, or gives a condition that can be tested.

#![no_main]

use byow::Condition;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Condition>() {
        Ok(condition) => assert!(!condition.holds(f64::NAN)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
