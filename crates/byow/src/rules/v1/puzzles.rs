//! The standards of version 1's puzzles.
//!
//! The ambusher is left out, since a player cannot work its moves out in their head. So are
//! teleporters, which on so small a floor only add a rule. A lone hound gets many walls: in the open
//! it is dodged by its order of ties, which is no idea at all.

use crate::{
    rules::tables::{Cast, PuzzleTables, Standard},
    world::Species::{self, Boar, Hound, Minotaur, Sentry, Shade},
};

pub(super) const PUZZLES: PuzzleTables = PuzzleTables {
    easy: Standard {
        casts: &[
            cast(&[Boar, Sentry], 7, 6, 60),
            cast(&[Boar], 7, 6, 300),
            cast(&[Hound], 8, 12, 500),
            cast(&[Minotaur], 9, 12, 2500),
            cast(&[Minotaur], 10, 17, 1800),
            with_pit(cast(&[Minotaur, Boar], 8, 8, 1000)),
            cast(&[Minotaur, Shade], 7, 6, 3500),
        ],
        par: 12..=20,
        detour: 4..=8,
        decisions: 3..=4,
        runs: 1..=2,
        traps: 1..=2,
        most_tail_percent: 30,
        most_par_lines: 6,
        most_waits: 1,
    },
    normal: Standard {
        casts: &[
            cast(&[Minotaur, Shade], 8, 10, 900),
            cast(&[Hound], 8, 11, 400),
            cast(&[Minotaur, Boar], 9, 12, 300),
            cast(&[Minotaur], 11, 20, 1100),
            cast(&[Boar, Boar], 8, 10, 130),
            cast(&[Minotaur], 10, 16, 2000),
            with_pit(cast(&[Minotaur, Boar], 9, 12, 450)),
            cast(&[Minotaur, Hound], 9, 12, 450),
            cast(&[Minotaur, Sentry], 9, 12, 400),
        ],
        par: 16..=26,
        detour: 8..=14,
        decisions: 5..=7,
        runs: 1..=3,
        traps: 2..=4,
        most_tail_percent: 30,
        most_par_lines: 6,
        most_waits: 1,
    },
    hard: Standard {
        casts: &[
            cast(&[Minotaur, Boar], 10, 16, 400),
            cast(&[Minotaur, Shade], 9, 12, 170),
            cast(&[Hound], 8, 9, 200),
            cast(&[Minotaur], 11, 20, 1100),
            with_pit(cast(&[Minotaur, Boar], 9, 11, 350)),
            cast(&[Minotaur, Hound], 10, 16, 220),
            cast(&[Minotaur, Sentry], 10, 16, 260),
        ],
        par: 24..=34,
        detour: 16..=30,
        decisions: 8..=20,
        runs: 2..=4,
        traps: 3..=20,
        most_tail_percent: 30,
        most_par_lines: 8,
        most_waits: 2,
    },
    rest: 3,
    attempts: 1000,
    varied_attempts: 3,
    quick_casts: 2,
    most_positions: 2500,
    head_start: 2,
};

const fn cast(monsters: &'static [Species], side: i32, walls: usize, layouts: u32) -> Cast {
    Cast { monsters, pits: 0, side, walls, layouts }
}

const fn with_pit(cast: Cast) -> Cast {
    Cast { pits: 1, ..cast }
}
