//! Any text is refused, or gives a game whose own code leads back to it.

#![no_main]

use byow::{Code, Game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let code = match text.parse::<Code>() {
        Ok(code) => code,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    // Large worlds are slow to make, and find nothing that small ones do not.
    let size = code.options().size;
    if size.width.max(size.height) > 80 {
        return;
    }
    if let Ok(game) = Game::from_code(text) {
        let again = Game::from_code(&game.code()).unwrap();
        assert_eq!((again.code(), again.check()), (game.code(), game.check()));
    }
});
