//! Tiny floors that teach one idea each, and which of them the player has won.

mod table;

use byow::{Game, World};

pub(crate) use self::table::LESSONS;
use crate::{context::Context, host::Record, record};

/// As in a puzzle.
const REST: u32 = 3;

pub(crate) struct Lesson {
    /// What a win is recorded under. It never changes.
    id: &'static str,
    pub title: &'static str,
    /// With none, the game says how to move and what to do.
    pub text: Option<&'static str>,
    pub par: u32,
    rows: &'static [&'static str],
}

impl Lesson {
    pub fn game(&self) -> Game {
        let world = World::from_rows(self.rows).expect("a lesson is a map");
        Game::on_map(world, REST).expect("a lesson has an avatar")
    }

    /// From 1.
    pub fn number(&self) -> usize {
        LESSONS.iter().take_while(|lesson| lesson.id != self.id).count() + 1
    }

    pub fn heading(&self) -> String {
        format!("Lesson {}/{}: {}", self.number(), LESSONS.len(), self.title)
    }

    pub fn next(&self) -> Option<&'static Lesson> {
        LESSONS.get(self.number())
    }

    pub fn record_win(&self, context: &mut Context) -> Result<(), String> {
        record::add_line(context, Record::Lessons, self.id.into())
    }
}

/// The text of the record: the id of each lesson that has been won.
#[derive(Default)]
pub(crate) struct Progress(String);

impl Progress {
    pub fn read(context: &mut Context) -> Result<Progress, String> {
        context.read_record(Record::Lessons).map(Progress)
    }

    pub fn has_won(&self, lesson: &Lesson) -> bool {
        record::has_line(&self.0, lesson.id)
    }

    /// The first lesson that has not been won.
    pub fn next(&self) -> Option<&'static Lesson> {
        LESSONS.iter().find(|lesson| !self.has_won(lesson))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_lesson_can_be_won_at_its_par_and_not_by_just_walking() {
        for lesson in &LESSONS {
            let floor = lesson.game().floor().unwrap().clone();
            let grade = floor.grade(u64::MAX).expect(lesson.id);
            assert_eq!(grade.par(), lesson.par, "{}", lesson.id);
            // So every line of goalward moves is caught.
            assert!(floor.bare_distance().unwrap() < lesson.par, "{}", lesson.id);
            assert!(grade.idle_monsters().is_empty(), "{}", lesson.id);
        }
        assert_eq!(LESSONS.iter().map(|it| it.id).collect::<HashSet<_>>().len(), LESSONS.len());
    }
}
