//! The best result of each chase and puzzle that has been won, and of each expedition that has ended.

use std::fmt;

use byow::{Difficulty, Game, Mode, Options, Rules, Seed, Size, Status, game::Expedition};

use crate::{
    context::Context,
    host::Record,
    record::{HELP, Table, is_second},
};

const TABLE: Table = Table { heading: "byow bests", version: 2, name: "best results" };
const MODES: [Mode; 3] = [Mode::Chase, Mode::Puzzle, Mode::Expedition];
const LIGHT: [&str; 2] = ["lit", "dark"];
const FATE: [&str; 2] = ["fell", "out"];

/// A floor or a run with no option but its rules, difficulty and size. Only those have a best result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub mode: Mode,
    pub rules: Rules,
    pub seed: Seed,
    pub difficulty: Difficulty,
    /// Of a chase, if it is not the usual one.
    pub size: Option<Size>,
}

impl Course {
    pub fn of(game: &Game) -> Option<Course> {
        let (rules, difficulty) = (game.rules(), game.options().difficulty);
        let size = Some(game.options().size).filter(|&size| size != Options::default().size);
        let course = Course { mode: game.mode(), rules, seed: game.seed()?, difficulty, size };
        (MODES.contains(&course.mode) && course.options() == *game.options()).then_some(course)
    }

    pub fn options(self) -> Options {
        let mut options = Options::default();
        (options.rules, options.difficulty) = (self.rules, self.difficulty);
        options.size = self.size.unwrap_or(options.size);
        options
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub course: Course,
    pub feat: Feat,
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// A win on one floor.
    Escape { turns: u32, par: u32, dark: bool },
    /// An expedition, however it ended.
    Run { score: u32, depth: u32, is_out: bool },
}

impl Feat {
    /// Of a game that is over. A floor that was lost is none.
    pub fn of(game: &Game) -> Option<Feat> {
        if let Some(run) = game.expedition() {
            return Some(Feat::of_run(run));
        }
        let turns = game.floor().filter(|floor| floor.status() == Status::Won)?.turn();
        Some(Feat::Escape { turns, par: game.par()?, dark: game.played_in_dark() })
    }

    pub fn of_run(run: &Expedition) -> Feat {
        let depth = run.map().route().len() as u32 - 1;
        Feat::Run { score: run.score(), depth, is_out: run.status() == Status::Won }
    }
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Feat::Escape { turns: 1, par, .. } => write!(f, "1 turn, par {par}"),
            Feat::Escape { turns, par, .. } => write!(f, "{turns} turns, par {par}"),
            Feat::Run { score, is_out: true, .. } => write!(f, "{score} points, and out alive"),
            Feat::Run { score, depth, .. } => write!(f, "{score} points, fell at depth {depth}"),
        }
    }
}

impl Best {
    /// By one that had no help.
    pub fn is_beaten_by(self, feat: Feat) -> bool {
        Best { feat, assisted: false, ..self }.rank() < self.rank()
    }

    /// The least is the best.
    fn rank(&self) -> (bool, i64, bool) {
        match self.feat {
            Feat::Escape { turns, dark, .. } => (self.assisted, turns.into(), !dark),
            Feat::Run { score, is_out, .. } => (self.assisted, -i64::from(score), !is_out),
        }
    }

    fn parse(line: &str) -> Option<Best> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (&[mode, rules, difficulty, seed, first, second, help, last], more) =
            words.split_first_chunk()?;
        let mode = MODES.into_iter().find(|known| known.name() == mode)?;
        let size = match more {
            [] => None,
            [size] => Some(format!("size={size}").parse::<Options>().ok()?.size),
            _ => return None,
        };
        let course = Course {
            mode,
            rules: Rules::new(rules.parse().ok()?)?,
            seed: seed.parse().ok()?,
            difficulty: *Difficulty::ALL.iter().find(|known| known.name() == difficulty)?,
            size,
        };
        let (first, second) = (first.parse().ok()?, second.parse().ok()?);
        let feat = match mode {
            Mode::Expedition => {
                Feat::Run { score: first, depth: second, is_out: is_second(last, FATE)? }
            }
            _ => Feat::Escape { turns: first, par: second, dark: is_second(last, LIGHT)? },
        };
        Some(Best { course, feat, assisted: is_second(help, HELP)? })
    }
}

/// One [`Best`] for each course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Entry {
    Known(Best),
    /// A line under rules that only a later release has. It is kept as it is.
    Later(String),
}

impl Entry {
    fn parse(line: &str) -> Option<Entry> {
        match line.split_whitespace().nth(1)?.parse().ok()? {
            rules @ 1.. if Rules::new(rules).is_none() => Some(Entry::Later(line.into())),
            _ => Best::parse(line).map(Entry::Known),
        }
    }
}

/// Format 1 has a record for each mode, and no mode in its lines.
fn format_1(name: &'static str) -> Table {
    Table { version: 1, name, ..TABLE }
}

fn is_format_1(text: &str) -> bool {
    format_1(TABLE.name).parse(text, |_| Some(())).is_ok()
}

fn entries_of_format_1(text: &str, mode: Mode, name: &'static str) -> Result<Vec<Entry>, String> {
    format_1(name).parse(text, |line| Entry::parse(&format!("{} {line}", mode.name())))
}

impl Bests {
    /// Latest first.
    pub fn of_mode(context: &mut Context, mode: Mode) -> Result<Vec<Best>, String> {
        Ok(Bests::read(context)?.all().rev().filter(|best| best.course.mode == mode).collect())
    }

    pub fn of_course(context: &mut Context, course: Course) -> Result<Option<Best>, String> {
        Ok(Bests::read(context)?.get(course))
    }

    /// Does [`Bests::record`] in the host's store.
    pub fn store(context: &mut Context, result: Best) -> Result<bool, String> {
        let (text, apart) = Bests::stored(context)?;
        let is_better = Bests::parse(&text, &apart)?.record(result);
        if is_better {
            context.change_record(Record::Bests, move |text| {
                let mut bests = Bests::parse(text, &apart)?;
                bests.record(result);
                Ok(TABLE.text(&bests.0))
            })?;
        }
        Ok(is_better)
    }

    fn read(context: &mut Context) -> Result<Bests, String> {
        Bests::stored(context).and_then(|(text, apart)| Bests::parse(&text, &apart))
    }

    /// The record's text and, until that is first written in format 2, what format 1 kept apart.
    fn stored(context: &mut Context) -> Result<(String, Vec<Entry>), String> {
        let (text, mut apart) = (context.read_record(Record::Bests)?, Vec::new());
        let records = [
            (Record::PuzzleBests, Mode::Puzzle, "best results of puzzles"),
            (Record::ExpeditionBests, Mode::Expedition, "best results of expeditions"),
        ];
        if is_format_1(&text) {
            for (record, mode, name) in records {
                apart.extend(entries_of_format_1(&context.read_record(record)?, mode, name)?);
            }
        }
        Ok((text, apart))
    }

    fn parse(text: &str, apart: &[Entry]) -> Result<Bests, String> {
        if is_format_1(text) {
            let chases = entries_of_format_1(text, Mode::Chase, TABLE.name)?;
            return Ok(Bests([&chases, apart].concat()));
        }
        TABLE.parse(text, Entry::parse).map(Bests)
    }

    fn get(&self, course: Course) -> Option<Best> {
        self.all().find(|best| best.course == course)
    }

    /// Keeps a result if it is the best on its course, and says whether it was.
    ///
    /// Unassisted beats assisted; then fewer turns or more points win; then the dark beats the light.
    fn record(&mut self, result: Best) -> bool {
        let old = self.get(result.course);
        let is_better = old.is_none_or(|old| result.rank() < old.rank());
        if is_better {
            self.0.retain(|entry| Some(entry) != old.map(Entry::Known).as_ref());
            self.0.push(Entry::Known(result));
        }
        is_better
    }

    /// Every result, in the order that they were set.
    fn all(&self) -> impl DoubleEndedIterator<Item = Best> {
        self.0.iter().filter_map(|entry| match entry {
            Entry::Known(best) => Some(*best),
            Entry::Later(_) => None,
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Entry::Later(ref line) => f.write_str(line),
            Entry::Known(Best { course, feat, assisted }) => {
                let (rules, difficulty) = (course.rules.version(), course.difficulty.name());
                let (first, second, last) = match feat {
                    Feat::Escape { turns, par, dark } => (turns, par, LIGHT[usize::from(dark)]),
                    Feat::Run { score, depth, is_out } => (score, depth, FATE[usize::from(is_out)]),
                };
                let help = HELP[usize::from(assisted)];
                let (mode, seed) = (course.mode.name(), course.seed);
                write!(f, "{mode} {rules} {difficulty} {seed} {first} {second} {help} {last}")?;
                course.size.map_or(Ok(()), |size| write!(f, " {size}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COURSE: Course = Course {
        mode: Mode::Chase,
        rules: Rules::V1,
        seed: Seed::MAX,
        difficulty: Difficulty::Hard,
        size: None,
    };

    fn parse(text: &str) -> Result<Bests, String> {
        Bests::parse(text, &[])
    }

    #[test]
    fn a_line_of_later_rules_is_neither_damaged_nor_lost() {
        let later = "byow bests 2\nchase 900 fiendish 1 60 50 a new column\n";
        let mut bests = parse(later).unwrap();
        assert_eq!(bests.all().count(), 0);
        assert_eq!(parse(&later.replace("2\nchase ", "1\n")).as_ref(), Ok(&bests));
        let feat = Feat::Escape { turns: 9, par: 8, dark: false };
        bests.record(Best { course: COURSE, feat, assisted: false });
        assert_eq!(
            TABLE.text(&bests.0),
            format!("{later}chase 1 hard {} 9 8 unassisted lit\n", Seed::MAX)
        );
        assert!(parse(&later.replace("900", "0")).unwrap_err().contains("damaged at line 2"));
    }

    #[test]
    fn unassisted_beats_fewer_turns_which_beat_the_dark() {
        let course = Course { seed: Seed::from(1), ..COURSE };
        let result = |turns, assisted, dark| Best {
            course,
            feat: Feat::Escape { turns, par: 50, dark },
            assisted,
        };
        let rising = [
            result(50, true, true),
            result(70, false, true),
            result(60, false, false),
            result(60, false, true),
        ];
        let mut bests = Bests::default();
        assert!(rising.iter().all(|&best| bests.record(best)));
        assert!(!rising.iter().any(|&best| bests.record(best)));
        let course = Course { difficulty: Difficulty::Easy, ..course };
        assert!(bests.record(Best { course, ..result(99, false, false) }));

        let text = "byow bests 2\nchase 1 hard 1 60 50 unassisted dark\nchase 1 easy 1 99 50 unassisted lit\n";
        assert_eq!(TABLE.text(&bests.0), text);
        assert_eq!(parse(&text.replace('\n', "\r\n")), Ok(bests));
        assert!(parse(&text.replace("bests 2", "bests 3")).unwrap_err().contains("a newer byow"));
        assert!(parse(&text.replace("lit", "")).unwrap_err().contains("damaged at line 3"));
    }
}
