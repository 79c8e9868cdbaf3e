//! The entry of a seed.

use byow::{
    Code, Difficulty, Generator, KeyReader, Mode, Opening, Options, Rules, Seed, game::KeyFault,
};

use super::screen::{Context, Next, Outcome, Request, Screen};
use crate::{
    command::Command,
    input::{Input, Key},
    scene::{Button, Dialog, Field, Line, Tone},
};

pub(super) struct SeedPrompt {
    title: &'static str,
    /// What its game's code starts with, which names the mode and the rules.
    letter: char,
    mode: Mode,
    rules: Rules,
    /// Of a world to explore.
    generator: Generator,
    /// For when none is typed. It is drawn at once, so that a chase can be sought meanwhile.
    fresh: Result<Seed, String>,
    /// It reads the digits and the `S` as it would those of a key string.
    reader: KeyReader,
}

impl SeedPrompt {
    pub fn new(title: &'static str, letter: char, context: &mut Context) -> SeedPrompt {
        let code: Code = format!("{letter}0S").parse().expect("a code starts with that letter");
        let Opening::New(mode, _) = code.opening() else { unreachable!("it has a seed") };
        let generator = context.setup.options.generator.unwrap_or(Generator::Rooms);
        let (rules, fresh) = (code.options().rules, context.host.fresh_seed());
        SeedPrompt { title, letter, mode, rules, generator, fresh, reader: reader(mode) }
    }

    fn options(&self, context: &Context) -> Options {
        let mut options = self.mode.relevant(&context.setup.options);
        options.rules = self.rules;
        if self.mode == Mode::Explore {
            options.generator = Some(self.generator);
        }
        options
    }

    fn has_difficulty(&self) -> bool {
        matches!(self.mode, Mode::Chase | Mode::Puzzle)
    }

    fn spell(&mut self, typed: char, context: &Context) -> Outcome {
        // The digits stay, in case the deal fails or is cancelled.
        let mut reader = self.reader.clone();
        match reader.feed(typed) {
            Ok(Some(byow::Command::Start(mode, seed))) => {
                return Ok(Next::Fetch(Request::Seed(mode, seed, self.options(context))));
            }
            Err(fault @ (KeyFault::OversizedSeed(_) | KeyFault::MissingSeed)) => {
                return Err(fault.to_string());
            }
            _ => self.reader = reader,
        }
        Ok(Next::Stay)
    }

    fn replace(&mut self, text: &str, context: &Context) -> Outcome {
        self.reader = reader(self.mode);
        text.chars()
            .filter(char::is_ascii_digit)
            .try_fold(Next::Stay, |_, digit| self.spell(digit, context))
    }

    fn paste(&mut self, pasted: &str, context: &Context) -> Outcome {
        let text = format!("{}{pasted}", self.reader.digits());
        if !pasted.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(Next::Fetch(Request::Code(format!("{}{text}", self.letter))));
        }
        text.parse::<Seed>().map_err(|error| error.to_string())?;
        self.replace(&text, context)
    }
}

impl Screen for SeedPrompt {
    fn dialog(&self, context: &Context) -> Option<Dialog> {
        let mut lines = vec![vec!["Enter a seed. The same seed is always the same game.".into()]];
        if self.mode == Mode::Chase {
            let offer = "With no seed, you get a small floor that is picked for its close calls.";
            lines.push(vec![Tone::Dim.of(offer)]);
        }
        let start = if self.reader.digits().is_empty() { "Enter" } else { "S" };
        let mut buttons = vec![Button::new(start, "Start", Command::Confirm)];
        if self.has_difficulty() {
            lines.push(difficulty(self.mode, context));
            buttons.push(Button::new("Tab", "Difficulty", Command::Harder));
        }
        if self.mode == Mode::Explore {
            lines.push(kind(self.generator));
            buttons.push(Button::new("Tab", "Kind", Command::Switch));
        }
        buttons.push(Button::back("Back"));
        let digits = "1234567890".chars().map(|digit| Button::new(digit, "", Command::Type(digit)));
        let field = Field {
            text: self.reader.digits().into(),
            placeholder: "random".into(),
            keypad: digits.chain([Button::new("Backspace", "", Command::Erase)]).collect(),
        };
        Some(Dialog {
            lines,
            field: Some(field),
            buttons,
            focus: None,
            ..Dialog::titled(self.title)
        })
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        Some(match key {
            Key::Escape => Command::Back,
            Key::Backspace => Command::Erase,
            Key::Enter => Command::Confirm,
            Key::Tab | Key::Right | Key::Down if self.has_difficulty() => Command::Harder,
            Key::Left | Key::Up if self.has_difficulty() => Command::Easier,
            _ if self.mode == Mode::Explore && (key == Key::Tab || key.arrow().is_some()) => {
                Command::Switch
            }
            Key::Char(typed @ ('0'..='9' | 'S')) => Command::Type(typed),
            _ => return None,
        })
    }

    fn repeats(&self, _: Key) -> bool {
        true
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Type(typed) => return self.spell(typed, context),
            Command::Confirm => {
                let options = self.options(context);
                return Ok(Next::Fetch(match (self.reader.digits(), self.mode) {
                    ("", Mode::Chase) => Request::AnyChase(self.fresh.clone()?, options),
                    ("", mode) => Request::Seed(mode, self.fresh.clone()?, options),
                    _ => return self.spell('S', context),
                }));
            }
            Command::Erase => self.reader.erase(),
            Command::Switch => shift(&mut self.generator, Generator::ALL, 1),
            Command::Harder => shift(&mut context.setup.options.difficulty, Difficulty::ALL, 1),
            Command::Easier => {
                let all = Difficulty::ALL;
                shift(&mut context.setup.options.difficulty, all, all.len() - 1)
            }
            _ => return Ok(Next::Pass(command)),
        }
        Ok(Next::Stay)
    }

    fn likely_chase(&self, context: &Context) -> Option<(Seed, Options)> {
        let is_likely = self.mode == Mode::Chase && self.reader.digits().is_empty();
        Some((self.fresh.clone().ok().filter(|_| is_likely)?, self.options(context)))
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Outcome> {
        match input {
            Input::Edit(text) => Some(self.replace(text, context)),
            Input::Paste(text) if text.trim().starts_with(|first: char| first.is_ascii_digit()) => {
                Some(self.paste(text.trim(), context))
            }
            _ => None,
        }
    }
}

fn reader(mode: Mode) -> KeyReader {
    let mut reader = KeyReader::new();
    reader.feed(mode.key()).expect("a mode's key opens a key string");
    reader
}

fn kind(generator: Generator) -> Line {
    let meaning = match generator {
        Generator::Rooms => " (scattered rooms, joined by hallways)",
        Generator::Split => " (a maze of rooms, wall to wall)",
        Generator::Caves => " (caverns, joined by tunnels)",
        _ => " (a level with keys, locks and a way out)",
    };
    vec!["Kind: ".into(), Tone::Goal.of(generator.name()), Tone::Dim.of(meaning)]
}

fn difficulty(mode: Mode, context: &Context) -> Line {
    let options = &context.setup.options;
    let pursuers =
        if options.difficulty == Difficulty::Hard { "two pursuers" } else { "one pursuer" };
    let pace = match options.chase_rest() {
        0 => "with no rest".into(),
        rest => format!("resting one turn in {rest}"),
    };
    let meaning = match options.difficulty {
        _ if mode == Mode::Chase => format!("{pursuers}, {pace}"),
        Difficulty::Easy => "three or four decisions".into(),
        Difficulty::Normal => "five to seven decisions".into(),
        _ => "eight decisions or more".into(),
    };
    let name = Tone::Goal.of(options.difficulty.name());
    vec!["Difficulty: ".into(), name, Tone::Dim.of(format!(" ({meaning})"))]
}

fn shift<Choice: Copy + PartialEq>(choice: &mut Choice, all: &[Choice], by: usize) {
    let index = all.iter().position(|known| known == choice).unwrap_or(0);
    *choice = all[(index + by) % all.len()];
}
