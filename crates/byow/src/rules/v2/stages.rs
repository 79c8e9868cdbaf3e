//! The floors of an expedition under version 2. Each cast is one that is quick to deal for its stage.

use crate::{
    rules::tables::{Act, Cast, Stage, Standard},
    world::Species::{self, Boar, Hound, Minotaur, Sentry, Shade, Warden},
};

/// The map has named the monsters, so no other cast can be drawn in this one's place.
const fn cast(monsters: &'static [Species], side: i32, walls: usize, pits: u8) -> Cast {
    Cast { monsters, pits, side, walls, layouts: u32::MAX }
}

const EASY: Standard = Standard {
    casts: &[
        cast(&[Boar, Sentry], 7, 6, 0),
        cast(&[Boar, Boar], 7, 6, 0),
        cast(&[Hound], 7, 7, 0),
        cast(&[Sentry], 7, 7, 0),
        cast(&[Minotaur, Boar], 7, 5, 1),
        cast(&[Minotaur, Sentry], 7, 6, 0),
        cast(&[Minotaur, Shade], 7, 6, 0),
    ],
    par: 9..=16,
    detour: 2..=8,
    decisions: 2..=3,
    runs: 1..=2,
    traps: 1..=2,
    most_tail_percent: 40,
    most_par_lines: 8,
    most_waits: 1,
};

pub(super) const COMBAT: [Stage; 3] = [
    Stage { to_layer: 3, name: "outer cells", standard: EASY, acts: &[], gold: 3, points: 100 },
    Stage {
        to_layer: 7,
        name: "old galleries",
        standard: Standard {
            casts: &[
                cast(&[Boar], 7, 6, 0),
                cast(&[Boar, Boar], 7, 7, 0),
                cast(&[Boar, Sentry], 7, 6, 0),
                cast(&[Minotaur], 10, 16, 0),
                cast(&[Minotaur, Boar], 8, 8, 1),
                cast(&[Minotaur, Hound], 8, 9, 0),
                cast(&[Minotaur, Shade], 8, 10, 0),
            ],
            par: 12..=20,
            detour: 4..=10,
            decisions: 3..=4,
            traps: 1..=3,
            ..EASY
        },
        acts: &[],
        gold: 4,
        points: 130,
    },
    Stage {
        to_layer: u32::MAX,
        name: "deep vaults",
        standard: Standard {
            casts: &[
                cast(&[Boar, Boar], 7, 6, 0),
                cast(&[Minotaur], 10, 16, 0),
                cast(&[Minotaur, Boar], 8, 9, 0),
                cast(&[Minotaur, Hound], 9, 13, 0),
                cast(&[Minotaur, Sentry], 8, 9, 0),
                cast(&[Minotaur, Shade], 8, 10, 0),
            ],
            par: 14..=22,
            detour: 4..=10,
            decisions: 4..=5,
            runs: 1..=3,
            traps: 2..=4,
            ..EASY
        },
        acts: &[],
        gold: 5,
        points: 160,
    },
];

pub(super) const ELITE: [Stage; 2] = [
    Stage {
        to_layer: 7,
        name: "guardroom",
        standard: Standard {
            casts: &[
                cast(&[Minotaur], 10, 16, 0),
                cast(&[Minotaur, Boar], 9, 12, 0),
                cast(&[Minotaur, Hound], 9, 12, 0),
                cast(&[Minotaur, Shade], 8, 10, 0),
            ],
            par: 15..=23,
            detour: 6..=12,
            decisions: 5..=6,
            runs: 2..=3,
            traps: 2..=8,
            ..EASY
        },
        acts: &[],
        gold: 5,
        points: 250,
    },
    Stage {
        to_layer: u32::MAX,
        name: "inner keep",
        standard: Standard {
            casts: &[
                cast(&[Minotaur, Boar], 9, 12, 0),
                cast(&[Minotaur, Hound], 9, 12, 0),
                cast(&[Minotaur, Shade], 9, 12, 0),
            ],
            par: 17..=25,
            detour: 6..=12,
            decisions: 6..=7,
            runs: 2..=4,
            traps: 2..=8,
            most_waits: 2,
            ..EASY
        },
        acts: &[],
        gold: 6,
        points: 320,
    },
];

const LURE: Act = Act { turns: 4..=16, least_decisions: 2 };
const FLIGHT: Act = Act { least_decisions: 1, ..LURE };

pub(super) const FINAL: [Stage; 1] = [Stage {
    to_layer: u32::MAX,
    name: "the warden",
    standard: Standard {
        casts: &[cast(&[Warden], 7, 5, 3)],
        par: 24..=40,
        detour: 0..=40,
        decisions: 12..=40,
        runs: 1..=20,
        traps: 3..=40,
        most_tail_percent: 40,
        most_par_lines: u16::MAX,
        most_waits: 4,
    },
    acts: &[LURE, LURE, LURE, FLIGHT],
    gold: 0,
    points: 600,
}];
