//! The best result of each chase that has been won.

use std::{cmp::Reverse, fmt, str::FromStr};

use byow::{Difficulty, RULES_VERSION, Seed};

const HEADING: &str = "byow bests";
const VERSION: u32 = 1;

/// A win on the floor of one seed and difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub seed: Seed,
    pub difficulty: Difficulty,
    pub turns: u32,
    pub par: u32,
    pub assisted: bool,
    pub dark: bool,
}

impl Best {
    fn rank(&self) -> impl Ord + use<> {
        (self.assisted, self.turns, Reverse(self.dark))
    }

    fn parse(line: &str) -> Option<Best> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [rules, difficulty, seed, turns, par, help, light] = words[..] else { return None };
        let is_second =
            |word, pair: [&str; 2]| pair.iter().position(|&it| it == word).map(|at| at == 1);
        (rules.parse() == Ok(RULES_VERSION)).then_some(Best {
            seed: seed.parse().ok()?,
            difficulty: *Difficulty::ALL.iter().find(|known| known.name() == difficulty)?,
            turns: turns.parse().ok()?,
            par: par.parse().ok()?,
            assisted: is_second(help, HELP)?,
            dark: is_second(light, LIGHT)?,
        })
    }
}

const HELP: [&str; 2] = ["unassisted", "assisted"];
const LIGHT: [&str; 2] = ["lit", "dark"];

/// One [`Best`] for each seed and difficulty. `Display` and `FromStr` are its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests(Vec<Best>);

/// Some text is not a file of best results that this release can read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BestsError {
    /// It has this version of the format.
    #[error("the best results have format {0} and need a newer byow")]
    Newer(u32),
    /// The line with this number is wrong.
    #[error("the best results are damaged at line {0}")]
    Damaged(usize),
}

impl Bests {
    /// The best result on a floor.
    pub fn get(&self, seed: Seed, difficulty: Difficulty) -> Option<Best> {
        self.0.iter().copied().find(|best| (best.seed, best.difficulty) == (seed, difficulty))
    }

    /// Keeps a result if it is the best on its floor, and says whether it was.
    ///
    /// Unassisted beats assisted; then fewer turns win; then the dark beats the light.
    pub fn record(&mut self, result: Best) -> bool {
        let old = self.get(result.seed, result.difficulty);
        let is_better = old.is_none_or(|old| result.rank() < old.rank());
        if is_better {
            self.0.retain(|&best| Some(best) != old);
            self.0.push(result);
        }
        is_better
    }

    /// Every result, in the order that they were set.
    pub fn all(&self) -> &[Best] {
        &self.0
    }
}

impl FromStr for Bests {
    type Err = BestsError;

    /// Empty text has no results.
    fn from_str(text: &str) -> Result<Bests, BestsError> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
        let Some((number, heading)) = lines.next() else { return Ok(Bests::default()) };
        match heading.strip_prefix(HEADING).and_then(|version| version.trim().parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(BestsError::Newer(version)),
            _ => return Err(BestsError::Damaged(number)),
        }
        let bests =
            lines.map(|(number, line)| Best::parse(line).ok_or(BestsError::Damaged(number)));
        bests.collect::<Result<_, _>>().map(Bests)
    }
}

impl fmt::Display for Bests {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} {VERSION}")?;
        self.0.iter().try_for_each(|&Best { seed, difficulty, turns, par, assisted, dark }| {
            let (help, light) = (HELP[usize::from(assisted)], LIGHT[usize::from(dark)]);
            writeln!(f, "{RULES_VERSION} {} {seed} {turns} {par} {help} {light}", difficulty.name())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unassisted_beats_fewer_turns_which_beat_the_dark() {
        let (seed, difficulty) = (Seed::from(1), Difficulty::Hard);
        let result =
            |turns, assisted, dark| Best { seed, difficulty, turns, par: 50, assisted, dark };
        let rising = [
            result(50, true, true),
            result(70, false, true),
            result(60, false, false),
            result(60, false, true),
        ];
        let mut bests = Bests::default();
        assert!(rising.iter().all(|&best| bests.record(best)));
        assert!(!rising.iter().any(|&best| bests.record(best)));
        assert!(bests.record(Best { difficulty: Difficulty::Easy, ..result(99, false, false) }));

        let text = "byow bests 1\n1 hard 1 60 50 unassisted dark\n1 easy 1 99 50 unassisted lit\n";
        assert_eq!(bests.to_string(), text);
        assert_eq!(format!("\u{feff}{}", text.replace('\n', "\r\n")).parse(), Ok(bests));
        assert_eq!(text.replace("bests 1", "bests 2").parse::<Bests>(), Err(BestsError::Newer(2)));
        assert_eq!(text.replace("lit", "").parse::<Bests>(), Err(BestsError::Damaged(3)));
    }
}
