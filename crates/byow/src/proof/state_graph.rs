//! Every position that the avatar and the monsters can reach on a small floor, and the moves between.
//!
//! No move through the door is among them. No monster minds a key, so one graph serves wherever the key is put.

use super::reached::Reached;
use crate::{
    floor::{Floor, Monster, Move, Status, setup::first_facing, state::State},
    grid::Point,
    groups::Groups,
    world::Piece,
};

/// Positions are numbered from 0.
pub(crate) struct StateGraph {
    reached: Reached,
    positions: Vec<Position>,
    /// The positions that lead to each one.
    sources: Groups<u32>,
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
    /// Of a floor with no key, but for one that a warden holds. `None` if it has more positions than `most`, the turn
    /// counting only for how near it brings a monster's rest.
    pub fn new(start: &Floor, most: usize) -> Option<StateGraph> {
        let mut floor = start.clone();
        floor.state.has_key = false;
        let (mut reached, mut positions) = (Reached::new(floor.monsters().len()), Vec::new());
        reached.index_of(&mut floor.state);
        while positions.len() < reached.len() {
            if reached.len() > most {
                return None;
            }
            let state = reached.state(positions.len());
            let (mut next, mut has_moved) = ([None; 5], true);
            for (next, step) in next.iter_mut().zip(Move::ALL) {
                // A refused step changes nothing.
                if has_moved {
                    floor.state.clone_from(&state);
                }
                has_moved = floor.step(step).is_ok();
                if has_moved && floor.status() == Status::Playing {
                    floor.forget_what_cannot_matter(false, None);
                    *next = Some(reached.index_of(&mut floor.state) as u32);
                }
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
        Some(StateGraph { reached, positions, sources })
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The positions with a move that leads to this one.
    pub fn sources(&self, index: usize) -> &[u32] {
        self.sources.get(index)
    }

    /// The avatar, and then the monsters.
    pub fn actors(&self, index: usize) -> Vec<(Point, Piece)> {
        let state = self.reached.state(index);
        let monsters = state.monsters.iter().map(|it| (it.at(), Piece::Monster(it.species())));
        [(state.avatar, Piece::Avatar)].into_iter().chain(monsters).collect()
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
