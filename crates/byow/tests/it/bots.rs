//! Players for expeditions, which use nothing but the public interface.

use std::collections::HashMap;

use byow::{
    floor::Monster,
    game::{Choice, Encounter, Expedition, Tally},
    rules::Relic,
    run_map::Node,
    *,
};

/// The turns that the short-sighted player looks ahead.
const HORIZON: u32 = 4;
/// With no progress for this many turns, it reaches for an item.
const PATIENCE: u32 = 12;
const REGRETTED_TURNS: usize = 10;
const GIVE_UP_AFTER: u32 = 200;
const LOST: i32 = -1_000_000;
const WON: i32 = 1_000_000;

pub fn begin(seed: u32, rules: Rules) -> Game {
    Game::from_code(&format!("E{seed}S@rules={}", rules.version())).unwrap()
}

pub fn type_keys(game: &mut Game, keys: &str) {
    game.apply(&Code::parse_moves(keys).unwrap()).unwrap();
}

pub fn run(game: &Game) -> &Expedition {
    game.expedition().unwrap()
}

pub fn open_choices(game: &Game) -> Vec<Choice> {
    run(game).choices().into_iter().filter(|choice| choice.refusal.is_none()).collect()
}

pub fn any<T: Clone>(items: &[T], random: &mut Random) -> T {
    items[random.next_int(items.len() as i32) as usize].clone()
}

/// Chooses at random, and on each floor types the solver's keys.
pub fn follow_the_solver(seed: u32, rules: Rules) -> Game {
    let mut game = begin(seed, rules);
    let mut random = Random::new(seed.into());
    while game.status() == Status::Playing {
        let keys = match game.floor().map(|floor| floor.solve(SolveOptions::default())) {
            Some(Verdict::Winnable(solution)) => {
                assert!(solution.turns() <= game.par().unwrap(), "{}", game.code());
                solution.keys()
            }
            Some(verdict) => panic!("{verdict:?} at {}", game.code()),
            None => any(&open_choices(&game), &mut random).number.to_string(),
        };
        type_keys(&mut game, &keys);
    }
    game
}

/// Looks a few turns ahead, and never undoes or asks for a hint.
#[derive(Clone)]
pub struct ShortSighted {
    pub game: Game,
    /// Each floor's node, and whether the first try won it.
    pub first_tries: Vec<(Node, bool)>,
    /// The tiles that it stood on just before being caught on this floor, and whether with the key.
    regrets: Vec<(Point, bool)>,
}

impl ShortSighted {
    pub fn new(seed: u32) -> ShortSighted {
        ShortSighted { game: begin(seed, Rules::V1), first_tries: Vec::new(), regrets: Vec::new() }
    }

    pub fn finish(mut self) -> ShortSighted {
        while self.game.status() == Status::Playing {
            self.advance();
        }
        self
    }

    /// Plays one try of a floor, or makes one choice.
    pub fn advance(&mut self) {
        let (run, seed) = (run(&self.game), self.game.seed().unwrap().get());
        // Seeded by the place, so that two runs that differ in one purchase stay comparable.
        let place = run.map().route().len() as u64 * 64 + u64::from(run.tally().hearts_lost);
        let mut random = Random::new(Random::new(seed * 4096 + place).next_long() as u64);
        if self.game.floor().is_some() {
            return self.try_floor(&mut random);
        }
        let choices = open_choices(&self.game);
        let draught = choices.iter().find(|choice| choice.label == "Healing draught");
        let choice = match (run.encounter(), draught) {
            (Some(Encounter::Shop), Some(draught)) if run.hearts() <= 2 => draught.clone(),
            _ => any(&choices, &mut random),
        };
        self.game.submit(Action::Choose(choice.number)).unwrap();
    }

    fn try_floor(&mut self, random: &mut Random) {
        let (node, before) = (*run(&self.game).node().unwrap(), run(&self.game).tally());
        let mut judge = Judge::new(self.game.floor().unwrap().world());
        self.regrets.iter().for_each(|&place| *judge.visits.entry(place).or_default() += 4);
        let is_wary = node.kind == NodeKind::Elite || !self.regrets.is_empty();
        let mut trail = Vec::new();
        let (mut closest, mut stalled) = (i32::MIN, 0);
        let is_same_try = |now: Tally| {
            (now.hearts_lost, now.floors_cleared) == (before.hearts_lost, before.floors_cleared)
        };
        while is_same_try(run(&self.game).tally()) {
            let floor = self.game.floor().unwrap();
            let progress = judge.progress(floor);
            stalled = if progress > closest { 0 } else { stalled + 1 };
            closest = closest.max(progress);
            *judge.visits.entry((floor.avatar(), floor.has_key())).or_default() += 1;
            trail.push((floor.avatar(), floor.has_key()));
            let (value, step) = judge.best_move(floor, random);
            let in_trouble =
                value < LOST / 2 || stalled >= PATIENCE || (is_wary && floor.turn() == 0);
            let item = in_trouble.then(|| self.helpful_item(&judge, value)).flatten();
            let action = match item {
                _ if floor.turn() >= GIVE_UP_AFTER => Action::Choose(9),
                Some(slot) => Action::UseItem(slot),
                None => Action::Move(step),
            };
            stalled *= u32::from(item.is_none());
            self.game.submit(action).unwrap();
        }
        let won = run(&self.game).tally().hearts_lost == before.hearts_lost;
        if self.regrets.is_empty() {
            self.first_tries.push((node, won));
        }
        self.regrets.extend(trail.iter().rev().take(REGRETTED_TURNS));
        if won {
            self.regrets.clear();
        }
    }

    fn helpful_item(&self, judge: &Judge, value_without: i32) -> Option<u8> {
        let value_with = |slot| {
            let mut game = self.game.clone();
            game.submit(Action::UseItem(slot)).ok()?;
            Some((judge.look_ahead(game.floor()?, HORIZON), slot))
        };
        let (value, slot) = (1..=4).filter_map(value_with).max()?;
        (value > value_without + 30).then_some(slot)
    }
}

/// Rates positions by the walk that is left, as if there were no monsters.
pub struct Judge {
    to_door: DistanceField,
    to_key: Option<(DistanceField, u32)>,
    heaps: Vec<Point>,
    pits: Vec<Point>,
    visits: HashMap<(Point, bool), i32>,
}

impl Judge {
    pub fn new(world: &World) -> Judge {
        let tiles = |tile| world.size().points().filter(move |&at| world.tile(at) == tile);
        let pieces =
            |piece| world.size().points().filter(move |&at| world.piece(at) == Some(piece));
        let mut pathfinder = Pathfinder::new(world);
        let to_door = pathfinder.distances(tiles(Tile::Door).next().unwrap()).clone();
        let key = pieces(Piece::Key).next();
        let to_key = key.map(|key| (pathfinder.distances(key).clone(), to_door.get(key).unwrap()));
        let (heaps, pits) = (pieces(Piece::Gold).collect(), tiles(Tile::Pit).collect());
        Judge { to_door, to_key, heaps, pits, visits: HashMap::new() }
    }

    pub fn progress(&self, floor: &Floor) -> i32 {
        // On a pit or a broken wall, it is one step more than from beside it.
        let walk = |field: &DistanceField| {
            let beside =
                floor.avatar().neighbours().into_iter().filter_map(|at| Some(field.get(at)? + 1));
            field.get(floor.avatar()).or(beside.min()).unwrap_or(50)
        };
        let left = match &self.to_key {
            _ if floor.has_key() => walk(&self.to_door),
            Some((to_key, onward)) => walk(to_key) + onward,
            None => {
                let open = self.pits.iter().filter(|&&pit| floor.tile(pit) == Tile::Pit);
                50 + open.map(|pit| pit.manhattan(floor.monsters()[0].at())).min().unwrap_or(0)
            }
        };
        let lives: u32 = floor.monsters().iter().map(Monster::lives).sum();
        let heaps = self.heaps.iter().filter(|&&at| floor.fixture(at).is_some()).count() as u32;
        let is_shielded = i32::from(floor.is_ready(Relic::Aegis));
        -10 * (left + 15 * lives + 8 * heaps) as i32 + 300 * is_shielded
    }

    fn look_ahead(&self, floor: &Floor, turns: u32) -> i32 {
        let boredom = 4 * self.visits.get(&(floor.avatar(), floor.has_key())).unwrap_or(&0);
        match floor.status() {
            Status::Won => WON + turns as i32 * 1000,
            Status::Caught => LOST - turns as i32,
            Status::Playing if turns == 0 => self.progress(floor) * 2 - boredom,
            Status::Playing => {
                let onward = self.outcomes(floor, turns).map(|(value, _)| value).max().unwrap();
                // Sooner is better, or it would put off every gain until the horizon.
                onward + self.progress(floor) / 4 - boredom
            }
        }
    }

    fn outcomes(&self, floor: &Floor, turns: u32) -> impl Iterator<Item = (i32, Move)> {
        Move::ALL.into_iter().filter_map(move |step| {
            let mut next = floor.clone();
            next.step(step).ok()?;
            Some((self.look_ahead(&next, turns - 1), step))
        })
    }

    fn best_move(&self, floor: &Floor, random: &mut Random) -> (i32, Move) {
        let best =
            self.outcomes(floor, HORIZON).max_by_key(|(value, _)| value + random.next_int(6));
        let (value, step) = best.unwrap();
        (value + self.progress(floor) / 4, step)
    }
}
