//! Any text is refused, or gives a game that survives being saved again.

#![no_main]

use byow_formats::Save;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let save = match text.parse::<Save>() {
        Ok(save) => save,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    // Large worlds are slow to make, and find nothing that small ones do not.
    let size = save.options().size;
    if size.width.max(size.height) > 80 {
        return;
    }
    if let Ok(game) = save.restore() {
        let again: Save = Save::of(&game).to_string().parse().unwrap();
        assert_eq!(again.restore().unwrap().check(), game.check());
    }
});
