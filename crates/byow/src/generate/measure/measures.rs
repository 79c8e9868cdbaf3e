//! Many measures of one world or floor.

use std::cell::OnceCell;

use super::{Measure, share};
use crate::{
    generate::chase::Chase,
    proof::{Grade, SolveOptions, Verdict},
    world::World,
};

const MAX_STATES: u64 = 5_000_000;

/// The measures of one world or floor. It grades the floor at most once for all of them.
#[derive(Debug)]
pub struct Measures<'a> {
    world: &'a World,
    chase: Option<&'a Chase>,
    grade: OnceCell<Option<Grade>>,
}

impl<'a> Measures<'a> {
    /// Does no work yet.
    pub fn of_world(world: &'a World) -> Measures<'a> {
        Measures { world, chase: None, grade: OnceCell::new() }
    }

    /// Does no work yet.
    pub fn of_chase(chase: &'a Chase) -> Measures<'a> {
        Measures { chase: Some(chase), ..Measures::of_world(chase.world()) }
    }

    /// `None` if only a chase floor or a puzzle has it, and this is neither. One that takes a grade or a
    /// search with digging is NaN if that passes five million states. NaN meets no
    /// [`Condition`](super::Condition).
    pub fn get(&self, measure: Measure) -> Option<f64> {
        let Some(chase) = self.chase else { return measure.of_world(self.world) };
        let graded = |value: fn(&Grade) -> f64| {
            let grade = self.grade.get_or_init(|| chase.floor().grade(MAX_STATES));
            grade.as_ref().map_or(f64::NAN, value)
        };
        Some(match measure {
            Measure::Par => chase.par().into(),
            Measure::Detour => (chase.par() - chase.bare_distance()).into(),
            Measure::Decisions => graded(|it| it.decisions().len() as f64),
            Measure::Traps => graded(|it| it.traps().len() as f64),
            Measure::Bursts => graded(|it| it.bursts().into()),
            Measure::TailShare => graded(|it| share(it.tail().into(), it.par().into())),
            Measure::DigSaving => dig_saving(chase),
            Measure::IdleMonsters => graded(|it| it.idle_monsters().len() as f64),
            _ => return measure.of_world(self.world),
        })
    }
}

fn dig_saving(chase: &Chase) -> f64 {
    match chase.floor().solve(SolveOptions { dig: true, max_states: MAX_STATES }) {
        Verdict::Winnable(dug) => share((chase.par() - dug.turns()).into(), chase.par().into()),
        Verdict::Unwinnable | Verdict::Unknown => f64::NAN,
    }
}

#[cfg(test)]
mod tests {
    use super::{Measure::*, *};
    use crate::floor::Floor;

    fn take<const N: usize>(rows: &[&str], rest: u32, measures: [Measure; N]) -> [f64; N] {
        let floor = Floor::new(World::from_rows(rows).unwrap(), rest).unwrap();
        let chase = Chase::of(floor, 20).unwrap();
        let known = Measures::of_chase(&chase);
        measures.map(|measure| known.get(measure).unwrap())
    }

    #[test]
    fn a_floor_with_no_decision_is_all_tail_and_its_monsters_are_idle() {
        let rows = ["#######", "#P.@.k+", "#######", "#P#####", "#######"];
        assert_eq!(take(&rows, 0, [Bursts, TailShare, IdleMonsters]), [0.0, 1.0, 2.0]);
    }

    #[test]
    fn digging_saves_turns_only_with_a_power_up() {
        let saving = |row| {
            take(&["#########", row, "#.#.#.###", "#.#...###", "#########"], 0, [Par, DigSaving])
        };
        assert_eq!(saving("#@*.#.k.+"), [11.0, 0.3636]);
        assert_eq!(saving("#@..#.k.+"), [11.0, 0.0]);
    }

    #[test]
    fn a_pursuer_that_is_passed_twice_makes_two_bursts() {
        // The decisions are turns 9 to 11, on the way to the key, and turn 25, on the way back.
        let rows = [
            "#################",
            "#.kP............#",
            "#....1.#........#",
            "#......#........+",
            "#......#........#",
            "##.#########.####",
            "#......#.....@..#",
            "#.1....#...#....#",
            "#......###.#.####",
            "#......#........#",
            "#################",
        ];
        let measures = [Par, Decisions, Bursts, TailShare, IdleMonsters];
        assert_eq!(take(&rows, 3, measures), [40.0, 4.0, 2.0, 0.375, 0.0]);
    }
}
