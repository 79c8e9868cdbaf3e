//! Every position that the avatar and the monsters can reach on a small floor, and the moves between.
//!
//! No move through the door is among them. No monster minds a key, so one graph serves wherever the key is put.

use super::reached::Reached;
use crate::{
    floor::{Floor, Monster, Move, Status, setup::first_facing, state::State},
    grid::{Point, Size},
    groups::Groups,
    world::{Piece, Tile},
};

const UNTRIED: u32 = u32::MAX;
const NOWHERE: u32 = u32::MAX - 1;
/// Past this many, all are forgotten. Older ones are seldom met again, and would be most of the memory.
const MOST_SETTINGS: usize = 192;

/// Positions are numbered from 0.
pub(crate) struct StateGraph {
    reached: Reached,
    positions: Vec<Position>,
    /// The positions that lead to each one.
    sources: Groups<u32>,
    /// The positions with the avatar on each tile, in reading order.
    by_tile: Groups<u32>,
    size: Size,
}

pub(crate) struct Position {
    pub avatar: Point,
    /// Where each of [`Move::ALL`] leads, unless it is refused or caught.
    pub next: [Option<u32>; 5],
    /// How many times a monster has fallen.
    pub falls: u8,
    /// Whether a floor that is set up with its actors in these places is in this very position.
    pub could_be_start: bool,
}

impl StateGraph {
    /// Of a walled floor with no relics or power-ups, no doors but its exit, and no key but one that a warden holds.
    /// `None` if it has more positions than `most`, the turn counting only for how near it brings a monster's rest.
    pub fn new(start: &Floor, most: usize) -> Option<StateGraph> {
        let mut floor = start.clone();
        floor.state.has_key = false;
        let (mut reached, mut positions) =
            (Reached::new(floor.monsters().len()), Vec::with_capacity(256));
        reached.index_of(&mut floor.state);
        let size = start.size();
        let mut arrivals = Arrivals::new(floor.monsters().len(), size.area());
        while positions.len() < reached.len() {
            if reached.len() > most {
                return None;
            }
            let state = reached.state(positions.len());
            let mut known = match state.monsters.iter().any(Monster::heeds_heading) {
                true => None,
                false => Some(arrivals.in_setting_of(&reached, positions.len())),
            };
            let mut next = [None; 5];
            for (next, step) in next.iter_mut().zip(Move::ALL) {
                let to = step.direction().map_or(state.avatar, |way| state.avatar.step(way));
                if start.world().tile(to) == Tile::Wall {
                    continue;
                }
                let untried = &mut { UNTRIED };
                let arrival = known.as_mut().map_or(untried, |it| &mut it[size.offset(to)]);
                if *arrival == UNTRIED {
                    floor.state.clone_from(&state);
                    *arrival = NOWHERE;
                    if floor.step(step).is_ok() && floor.status() == Status::Playing {
                        floor.forget_what_cannot_matter(false, None);
                        *arrival = reached.index_of(&mut floor.state) as u32;
                    }
                }
                *next = Some(*arrival).filter(|&it| it != NOWHERE);
            }
            let lives = |monsters: &[Monster]| monsters.iter().map(Monster::lives).sum::<u32>();
            let falls = (lives(start.monsters()) - lives(&state.monsters)) as u8;
            let could_be_start = falls == 0 && is_fresh(start, &state);
            positions.push(Position { avatar: state.avatar, next, falls, could_be_start });
        }
        let moves = positions.iter().enumerate().flat_map(|(from, position)| {
            position.next.iter().flatten().map(move |&to| (to as usize, from as u32))
        });
        let sources = Groups::new(positions.len(), moves.rev());
        let tile = |(index, it): (usize, &Position)| (size.offset(it.avatar), index as u32);
        let by_tile = Groups::new(size.area(), positions.iter().enumerate().map(tile));
        Some(StateGraph { reached, positions, sources, by_tile, size })
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The positions with a move that leads to this one.
    pub fn sources(&self, index: usize) -> &[u32] {
        self.sources.get(index)
    }

    pub fn with_avatar_at(&self, at: Point) -> &[u32] {
        self.by_tile.get(self.size.offset(at))
    }

    /// The avatar, and then the monsters.
    pub fn actors(&self, index: usize) -> Vec<(Point, Piece)> {
        let state = self.reached.state(index);
        let monsters = state.monsters.iter().map(|it| (it.at(), Piece::Monster(it.species())));
        [(state.avatar, Piece::Avatar)].into_iter().chain(monsters).collect()
    }
}

/// Where a move onto each tile leads. Unless a monster heeds the avatar's heading, that is the same from every side.
struct Arrivals {
    /// A setting is a position but for the avatar.
    settings: Reached,
    /// For each setting, one for each tile.
    positions: Vec<u32>,
    tiles: usize,
}

impl Arrivals {
    fn new(monsters: usize, tiles: usize) -> Arrivals {
        Arrivals { settings: Reached::new(monsters), positions: Vec::new(), tiles }
    }

    fn in_setting_of(&mut self, reached: &Reached, position: usize) -> &mut [u32] {
        if self.settings.len() == MOST_SETTINGS {
            self.settings.clear();
            self.positions.clear();
        }
        let setting = self.settings.index_but_for_avatar(reached, position);
        self.positions.resize(self.settings.len() * self.tiles, UNTRIED);
        &mut self.positions[setting * self.tiles..][..self.tiles]
    }
}

fn is_fresh(start: &Floor, state: &State) -> bool {
    let is_calm = |monster: &Monster| {
        !monster.alert
            && monster.facing == first_facing(start.world(), monster.species(), monster.at())
    };
    state.turn == 0
        && state.monsters.is_sorted_by_key(Monster::at)
        && state.monsters.iter().all(is_calm)
}
