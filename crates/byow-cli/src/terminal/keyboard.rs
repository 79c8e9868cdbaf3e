//! Terminal key events as the game's input.

use std::{
    mem,
    time::{Duration, Instant},
};

use byow::{Code, Opening};
use byow_ui::{Input, Key};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Keyboards repeat faster than this, and fingers do not.
const REPEAT: Duration = Duration::from_millis(95);
/// Keys closer than this came in one piece: from a script, a paste or a slow connection.
const BURST: Duration = Duration::from_millis(8);
/// A piece of a few keys goes on after a gap of this long, as a long paste does.
const STUTTER: Duration = Duration::from_millis(50);
/// A slow connection seldom holds back this many keys, unless they are repeats of one or two.
const SHORTEST_PASTE: usize = 8;
const KINDS: usize = 3;

/// Terminals do not say that a key is held, and some do not say that text is pasted, as on Windows.
/// This tells both from the pace.
#[derive(Default)]
pub struct Keyboard {
    last: Option<(Key, Instant)>,
    held: bool,
    /// The keys that have come in one piece so far, and their text.
    piece: Vec<Input>,
    text: String,
    /// The first different characters of the text, up to [`KINDS`].
    kinds: Vec<char>,
}

impl Keyboard {
    /// The input that is complete with this event. Text waits for what may follow it.
    pub fn press(&mut self, event: KeyEvent, now: Instant) -> Vec<Input> {
        let Some(key) = key_of(event) else { return Vec::new() };
        let typed = match key {
            Key::Char(typed) => Some(typed),
            Key::Enter => Some('\n'),
            Key::Tab => Some('\t'),
            _ => None,
        };
        let is_apart = typed.is_none() || self.deadline().is_some_and(|deadline| now > deadline);
        let mut inputs = if is_apart { self.flush() } else { Vec::new() };
        let input = self.paced(key, now);
        if typed.is_some() { &mut self.piece } else { &mut inputs }.push(input);
        self.text.extend(typed);
        self.kinds.extend(typed.filter(|it| !self.is_varied() && !self.kinds.contains(it)));
        inputs
    }

    /// When the text that waits is complete, if no more has come.
    pub fn deadline(&self) -> Option<Instant> {
        let (_, then) = self.last.filter(|_| !self.piece.is_empty())?;
        Some(then + if self.is_varied() { STUTTER } else { BURST })
    }

    /// The text that waits, as a paste or as keys.
    pub fn flush(&mut self) -> Vec<Input> {
        let is_long = self.piece.len() >= SHORTEST_PASTE && self.is_varied();
        self.kinds.clear();
        let (keys, text) = (mem::take(&mut self.piece), mem::take(&mut self.text));
        let is_code =
            || text.parse::<Code>().is_ok_and(|it| matches!(it.opening(), Opening::New(..)));
        match is_long || is_code() {
            true => vec![Input::Paste(text)],
            false => keys,
        }
    }

    fn is_varied(&self) -> bool {
        self.kinds.len() == KINDS
    }

    fn paced(&mut self, key: Key, now: Instant) -> Input {
        let gap = self.last.filter(|&(last, _)| last == key).map(|(_, then)| now - then);
        self.held = gap.is_some_and(|gap| gap < REPEAT && (self.held || gap > BURST));
        let is_burst = self.last.replace((key, now)).is_some_and(|(_, then)| now - then <= BURST);
        match key {
            _ if self.held => Input::Repeat(key),
            Key::Char(typed) if is_burst => Input::Typed(typed),
            _ => Input::Key(key),
        }
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    // Both modifiers at once is AltGr, which types `@` on many layouts.
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|it| event.modifiers.contains(it));
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        _ if is_control(event, 'h') => Key::Backspace,
        _ if is_control(event, 'j') => Key::Enter,
        KeyCode::Char(typed) if control == alt => Key::Char(typed),
        KeyCode::Up => Key::Up,
        KeyCode::Left => Key::Left,
        KeyCode::Down => Key::Down,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

/// Windows gives the letter as a capital under Caps Lock or Shift.
pub fn is_control(event: KeyEvent, letter: char) -> bool {
    event.kind != KeyEventKind::Release
        && event.code.as_char().is_some_and(|it| it.eq_ignore_ascii_case(&letter))
        && event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each event comes so many milliseconds after the start.
    fn inputs(events: impl IntoIterator<Item = (KeyEvent, u64)>) -> Vec<Input> {
        let (mut keyboard, start) = (Keyboard::default(), Instant::now());
        let press = |(event, millis)| keyboard.press(event, start + Duration::from_millis(millis));
        let pressed: Vec<Input> = events.into_iter().flat_map(press).collect();
        [pressed, keyboard.flush()].concat()
    }

    fn repeats(times: &[u64]) -> Vec<bool> {
        let inputs = inputs(times.iter().map(|&millis| (KeyCode::Up.into(), millis)));
        inputs.iter().map(|input| *input == Input::Repeat(Key::Up)).collect()
    }

    fn typed(text: &str, time: impl Fn(u64) -> u64) -> Vec<Input> {
        let code = |typed| if typed == '\n' { KeyCode::Enter } else { KeyCode::Char(typed) };
        inputs(text.chars().zip(0..).map(|(typed, index)| (code(typed).into(), time(index))))
    }

    #[test]
    fn a_code_or_a_long_text_in_one_piece_is_a_paste_even_if_it_stutters() {
        for text in ["X7S", "C42SDSS@difficulty=hard", "byow daily #5: 9 turns\n🟩\n", "WWDDSSAA"]
        {
            assert_eq!(typed(text, |index| index / 5 * 30), [Input::Paste(text.into())]);
        }
    }

    #[test]
    fn fingers_and_a_slow_connection_paste_nothing() {
        for (text, gap) in [("C42SDSSWAD", 20), ("WASD", 0), ("DDDDDDDDDDSSSSSS", 0)] {
            let inputs = typed(text, |index| index * gap);
            assert_eq!(inputs.len(), text.len(), "{inputs:?}");
        }
    }

    #[test]
    fn control_c_is_heard_under_caps_lock_but_not_with_alt_gr() {
        let is_heard = |letter, more| {
            is_control(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL | more), 'c')
        };
        assert!(is_heard('C', KeyModifiers::NONE) && is_heard('C', KeyModifiers::SHIFT));
        assert!(!is_heard('c', KeyModifiers::ALT));
    }

    #[test]
    fn a_steady_quick_pace_is_a_held_key() {
        assert_eq!(repeats(&[0, 400, 430, 460, 461, 800]), [false, false, true, true, true, false]);
    }

    #[test]
    fn a_burst_is_typed() {
        assert_eq!(repeats(&[0, 0, 1, 1]), [false; 4]);
    }

    #[test]
    fn a_release_is_dropped() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(inputs([(release, 0)]), []);
    }
}
