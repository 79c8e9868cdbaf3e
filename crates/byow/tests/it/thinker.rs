//! A player for expeditions of puzzles, of any strength. It has no part in dealing them.
//!
//! It plans a few turns at a time, heeds what the game says for free, and never makes one slip twice.
//! Nothing in it is random on a floor, so two runs differ only by what was chosen between floors.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use byow::{floor::Monster, game::Choice, rules::Relic, *};

use crate::{
    bots::{Judge, open_choices, run},
    referee::after,
    solver,
};

/// The turns that the weak, the middling and the strong player look ahead.
pub const HORIZONS: [usize; 3] = [4, 8, 12];
/// With no progress for this many turns, it wants an item or a hint.
const PATIENCE: u32 = 12;
const HINT_MOVES: usize = 3;
const GIVE_UP_AFTER: u32 = 80;
const WON: i32 = 1_000_000;

#[derive(Clone)]
pub struct Thinker {
    pub game: Game,
    horizon: usize,
}

/// What it has learnt of one floor.
struct Memory {
    judge: Judge,
    lost: HashSet<u64>,
    visits: HashMap<u64, i32>,
}

impl Thinker {
    pub fn new(game: &Game, horizon: usize) -> Thinker {
        Thinker { game: game.restarted(), horizon }
    }

    pub fn finish(mut self) -> Thinker {
        while self.game.status() == Status::Playing {
            self.advance();
        }
        self
    }

    /// Plays a floor to its end, or makes one choice.
    pub fn advance(&mut self) {
        if self.game.floor().is_some() {
            return self.play_floor();
        }
        // A whim for each choice, so that one which cannot be afforded changes no other.
        let (seed, depth) = (self.game.seed().unwrap().get(), run(&self.game).map().route().len());
        let whim = |choice: &Choice| {
            let parts = [seed, depth as u64, self.horizon as u64, choice.number.into()];
            parts.into_iter().fold(0, |mixed: u64, it| {
                (mixed.rotate_right(29) ^ it).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            })
        };
        let choice = open_choices(&self.game).into_iter().max_by_key(whim);
        self.act(Action::Choose(choice.unwrap().number));
    }

    pub fn act(&mut self, action: Action) {
        self.game.submit(action).unwrap();
    }

    fn play_floor(&mut self) {
        let judge = Judge::new(self.game.floor().unwrap().world());
        let mut memory = Memory { judge, lost: HashSet::new(), visits: HashMap::new() };
        let (mut plan, mut closest, mut stalled) = (Vec::new(), i32::MIN, 0);
        while let Some(floor) = self.game.floor().cloned() {
            let progress = memory.judge.progress(&floor);
            stalled = if progress > closest { 0 } else { stalled + 1 };
            closest = closest.max(progress);
            *memory.visits.entry(position(&floor)).or_default() += 1;

            let way = win_from(&floor);
            if (way.is_none() || stalled >= PATIENCE) && self.use_an_item(&memory) {
                (plan, stalled) = (Vec::new(), 0);
            } else if way.is_none() || floor.turn() >= GIVE_UP_AFTER {
                memory.lost.extend(way.is_none().then(|| position(&floor)));
                self.take_back(way.is_none());
                (plan, closest) = (Vec::new(), i32::MIN);
            } else if stalled >= PATIENCE && self.game.submit(Action::Hint).is_ok() {
                (plan, stalled) = (way.unwrap().into_iter().take(HINT_MOVES).collect(), 0);
            } else {
                if plan.is_empty() {
                    plan = memory.plan(&floor, self.horizon).1;
                }
                self.act(Action::Move(plan.remove(0)));
            }
        }
    }

    /// Uses the one that brings it nearest to the goal, if that is nearer than it can get with none.
    fn use_an_item(&mut self, memory: &Memory) -> bool {
        let value = |game: &Game| game.floor().map_or(WON, |it| memory.plan(it, self.horizon).0);
        let value_with = |slot| {
            let mut game = self.game.clone();
            game.submit(Action::UseItem(slot)).ok().map(|()| (value(&game), slot))
        };
        let best = (1..=4).filter_map(value_with).max().filter(|it| it.0 > value(&self.game));
        best.map(|(_, slot)| self.act(Action::UseItem(slot))).is_some()
    }

    /// Undoes a slip if it can, and else pays a heart. Then, as the game offers, it goes back to the slip.
    fn take_back(&mut self, is_slip: bool) {
        if is_slip && self.game.submit(Action::Undo).is_ok() {
            return;
        }
        let (start, moves) = self.game.history().map(|it| (it.0, it.1.to_vec())).unwrap();
        self.act(Action::Choose(9));
        if is_slip && self.game.floor().is_some_and(|floor| position(floor) == position(&start)) {
            moves.iter().rev().skip(1).rev().for_each(|&step| self.act(Action::Move(step)));
        }
    }
}

impl Memory {
    /// The value of the best line of so many turns, and as much of it as is worth making before
    /// thinking again.
    fn plan(&self, floor: &Floor, horizon: usize) -> (i32, Vec<Move>) {
        let (mut lines, mut best) = (vec![(floor.clone(), Vec::new(), 0)], (i32::MIN, Vec::new()));
        for _ in 0..horizon {
            let (mut longer, mut seen) = (Vec::new(), HashSet::new());
            for (floor, moves, worth) in &lines {
                for step in Move::ALL {
                    let Some(next) = after(floor, step) else { continue };
                    let (moves, at) = ([&moves[..], &[step]].concat(), position(&next));
                    if next.status() == Status::Won {
                        return (WON - moves.len() as i32, moves);
                    } else if !self.lost.contains(&at) && seen.insert(at) {
                        let boredom = 15 * self.visits.get(&at).unwrap_or(&0);
                        longer.push((next, moves, worth - boredom));
                    }
                }
            }
            let value = |it: &(Floor, _, i32)| self.judge.progress(&it.0) + it.2;
            longer.sort_by_cached_key(|it| -value(it));
            let Some(line) = longer.first() else { break };
            best = (value(line), line.1.clone());
            lines = longer;
        }
        best.1.truncate(horizon / 4);
        best
    }
}

/// What the game tells for free is only whether there is one. A hint shows its first moves.
fn win_from(floor: &Floor) -> Option<Vec<Move>> {
    let options = solver::options(true, SolveOptions::default().max_states);
    Some(floor.solve(options).into_solution()?.moves().to_vec())
}

fn position(floor: &Floor) -> u64 {
    let beat = floor.monsters().iter().any(Monster::rests).then(|| floor.turns_until_rest());
    let gear = (floor.charges(), [Relic::Aegis, Relic::Gauntlet].map(|it| floor.is_ready(it)));
    let mut hasher = DefaultHasher::new();
    (floor.avatar(), floor.has_key(), floor.monsters(), beat, gear).hash(&mut hasher);
    hasher.finish()
}
