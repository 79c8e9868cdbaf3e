//! The title screen's picture: a real chase round walls that spell the game's name.

use std::time::Duration;

use byow::{Floor, Move, Point, SolveOptions, Verdict, World};

use crate::{
    scene::Stage,
    view::{
        FloorSummary, Window,
        board::{Sight, effects},
    },
};

const NAME: [&str; 7] = [
    "P..@...........................",
    "...####...#.k.#..#####..#...#..",
    "...#..#...#...#..#...#..#...#..",
    "...#####..#####..#.*.#..#.#.#.+",
    "...#...#....#....#...#..#.#.#..",
    "...#####....#....#####..#####..",
    "...............................",
];
const PACE: Duration = Duration::from_millis(110);

pub(crate) struct Title {
    floor: Floor,
    /// Last first. It stops a step short of the door.
    moves: Vec<Move>,
}

impl Title {
    pub fn new() -> Title {
        let world = World::from_rows(&NAME).expect("the name is a map");
        let floor = Floor::new(world, 2).expect("the name has an avatar");
        let Verdict::Winnable(line) = floor.solve(SolveOptions::default()) else {
            unreachable!("the name can be won")
        };
        Title { floor, moves: line.moves().iter().copied().rev().skip(1).collect() }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        (!self.moves.is_empty()).then_some(PACE)
    }

    pub fn tick(&mut self) {
        if let Some(step) = self.moves.pop() {
            self.floor.step(step).expect("a solution has no refused move");
        }
    }

    pub fn stage(&self) -> Stage {
        let window = Window { origin: Point::default(), size: self.floor.size() };
        let mut board =
            Sight::new(&self.floor, true).board(window, &FloorSummary::default(), Vec::new());
        (board.effects, board.serial) = (effects(&self.floor), self.floor.turn());
        board.actors.iter_mut().for_each(|actor| actor.resting = false);
        Stage::Title {
            tagline: "Something is coming for you. There is always a way out.".into(),
            board,
        }
    }
}
