//! The states that a search has reached, packed tightly enough to stay in the processor's cache.
//!
//! From one state to the next, usually only the turn and the actors' poses differ. Those take a
//! word each. All the rest, the backdrop, is stored once and named by its index.

use std::hash::Hasher;

use hashbrown::{HashTable, hash_table::Entry};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHasher};

use crate::{
    floor::{
        Floor,
        state::{MAX_MONSTERS, State},
    },
    grid::Point,
};

/// The backdrop, the turn and the avatar.
const HEADER: usize = 3;

pub(super) struct Reached {
    words: Vec<u32>,
    words_per_state: usize,
    indices: HashTable<u32>,
    backdrops: IndexSet<State, FxBuildHasher>,
    latest_backdrop: usize,
}

impl Floor {
    /// Makes states that have the same future equal. What is unchanged since `before`, of which all
    /// such was forgotten already, is not gone through again.
    pub(super) fn forget_what_cannot_matter(&mut self, dig: bool, before: Option<&State>) {
        let anyone_rests = self.monsters().iter().any(|monster| monster.rests());
        let period = if anyone_rests { self.rest().max(1) } else { 1 };
        self.state.turn %= period;
        if !dig {
            self.state.charges = 0;
            if before.is_none_or(|it| it.taken != self.state.taken) {
                self.state.taken = self.taken_for_locks();
            }
            if before.is_none_or(|it| it.opened != self.state.opened) {
                self.shut_what_reopens();
            }
        }
    }
}

impl Reached {
    /// For states with at most this many monsters.
    pub fn new(monsters: usize) -> Reached {
        let words_per_state = HEADER + monsters;
        Reached {
            words: Vec::with_capacity(256 * words_per_state),
            words_per_state,
            indices: HashTable::with_capacity(200),
            backdrops: IndexSet::default(),
            latest_backdrop: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.indices.len()
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.indices.clear();
    }

    /// The state's index, counting from 0 in the order first seen. It leaves `state` a backdrop.
    pub fn index_of(&mut self, state: &mut State) -> usize {
        let mut packed = [0; HEADER + MAX_MONSTERS];
        let avatar = std::mem::take(&mut state.avatar);
        packed[1] = std::mem::take(&mut state.turn);
        packed[2] = (avatar.y << 16 | avatar.x) as u32;
        for (word, monster) in packed[HEADER..].iter_mut().zip(&mut state.monsters) {
            *word = monster.take_pose();
        }
        if self.backdrops.get_index(self.latest_backdrop) != Some(state) {
            self.latest_backdrop = self.backdrops.insert_full(state.clone()).0;
        }
        packed[0] = self.latest_backdrop as u32;
        self.index_of_packed(&packed)
    }

    /// The same for a state of `other`, wherever its avatar is. Such a one cannot be unpacked from here.
    pub fn index_but_for_avatar(&mut self, other: &Reached, index: usize) -> usize {
        let words = &other.words[index * self.words_per_state..][..self.words_per_state];
        let mut packed = std::array::from_fn(|at| words.get(at).copied().unwrap_or(0));
        packed[2] = 0;
        self.index_of_packed(&packed)
    }

    #[inline]
    fn index_of_packed(&mut self, packed: &[u32; HEADER + MAX_MONSTERS]) -> usize {
        let (packed, next) = (&packed[..self.words_per_state], self.len() as u32);
        let stored = |&index: &u32| &self.words[index as usize * packed.len()..][..packed.len()];
        let hash = |words: &[u32]| {
            let mut hasher = FxHasher::default();
            words.iter().for_each(|&word| hasher.write_u32(word));
            hasher.finish()
        };
        let is_same = |index: &u32| stored(index).iter().eq(packed);
        match self.indices.entry(hash(packed), is_same, |index| hash(stored(index))) {
            Entry::Occupied(known) => *known.get() as usize,
            Entry::Vacant(slot) => {
                slot.insert(next);
                self.words.extend_from_slice(packed);
                next as usize
            }
        }
    }

    /// A state to go on from. Those that follow it mostly share its backdrop, which then need not be hashed.
    pub fn resume(&mut self, index: usize) -> State {
        self.latest_backdrop = self.words[index * self.words_per_state] as usize;
        self.state(index)
    }

    pub fn state(&self, index: usize) -> State {
        let packed = &self.words[index * self.words_per_state..][..self.words_per_state];
        let mut state = self.backdrops[packed[0] as usize].clone();
        state.turn = packed[1];
        state.avatar = Point::new(packed[2] as i32 & 0xFFFF, packed[2] as i32 >> 16);
        for (&word, monster) in packed[HEADER..].iter().zip(&mut state.monsters) {
            monster.set_pose(word);
        }
        state
    }
}
