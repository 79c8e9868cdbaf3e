//! The order in which rooms are fitted: each block of loops whole, before what hangs from it.

use std::{cmp::Reverse, collections::VecDeque};

use crate::{
    plan::layout::{Brief, Dart, block::blocks, darts_by_room, order::middle, room_of},
    random::Random,
};

pub(super) enum Step {
    First(usize),
    /// A dart to a new room.
    Branch(Dart),
    /// Darts in a row, from one placed room through new ones to another.
    Ear(Vec<Dart>),
}

pub(super) struct Steps {
    pub steps: Vec<Step>,
    /// For each step, the last that places a room which it joins.
    pub parents: Vec<usize>,
    /// For each room, how many rooms can be reached only through it.
    pub burdens: Vec<usize>,
}

struct Walk<'a> {
    links: &'a [[usize; 2]],
    darts: Vec<Vec<Dart>>,
    /// For each room, the step that places it.
    placings: Vec<Option<usize>>,
    is_built: Vec<bool>,
}

impl Steps {
    pub fn new(brief: &Brief, random: &mut Random) -> Steps {
        let (links, darts) = (&brief.links[..], darts_by_room(brief.rooms.len(), &brief.links));
        let first = middle(links, &darts, random);
        let (mut blocks, burdens) = blocks(links, &darts, first);
        random.shuffle(&mut blocks);
        blocks.sort_by_key(|block| Reverse((block.links.len(), block.weight)));
        let mut hanging = vec![Vec::new(); darts.len()];
        blocks.iter().for_each(|block| hanging[block.rooms[0]].push(block));

        let (placings, is_built) = (vec![None; darts.len()], vec![false; links.len()]);
        let mut walk = Walk { links, darts, placings, is_built };
        let mut all = Steps { steps: vec![Step::First(first)], parents: vec![0], burdens };
        walk.placings[first] = Some(0);
        let mut stems = vec![first];
        while let Some(stem) = stems.pop() {
            let known = stems.len();
            for block in &hanging[stem] {
                while let Some(darts) = walk.next_darts(&block.links) {
                    let ends = [darts[0], darts[darts.len() - 1] ^ 1];
                    let placings = ends.map(|dart| walk.placings[room_of(links, dart)]);
                    all.parents.extend(placings[0].max(placings[1]));
                    for &dart in &darts {
                        walk.is_built[dart / 2] = true;
                        walk.placings[room_of(links, dart ^ 1)].get_or_insert(all.steps.len());
                    }
                    all.steps
                        .push(placings[1].map_or(Step::Branch(darts[0]), |_| Step::Ear(darts)));
                }
                stems.extend(block.rooms.iter().skip(1));
            }
            // The heaviest goes on first, while there is most space.
            stems[known..].sort_by_key(|&room| all.burdens[room]);
        }
        all
    }
}

impl Walk<'_> {
    /// The shortest ear of a block. If that ends where it starts, or there is none, it is only the first dart.
    fn next_darts(&self, links: &[usize]) -> Option<Vec<Dart>> {
        let open = links.iter().filter(|&&link| !self.is_built[link]);
        let darts = open.flat_map(|&link| [2 * link, 2 * link + 1]);
        let starts = darts.filter(|&dart| self.placings[room_of(self.links, dart)].is_some());
        let ear = |dart| if links.len() == 1 { vec![dart] } else { self.shortest_ear(dart) };
        let mut ear = starts.map(ear).min_by_key(Vec::len)?;
        if room_of(self.links, ear[0]) == room_of(self.links, ear[ear.len() - 1] ^ 1) {
            ear.truncate(1);
        }
        Some(ear)
    }

    fn shortest_ear(&self, first: Dart) -> Vec<Dart> {
        let (mut entries, mut pending) = (vec![None; self.darts.len()], VecDeque::from([first]));
        loop {
            let dart = pending.pop_front().expect("each link of a block is on a loop");
            let room = room_of(self.links, dart ^ 1);
            if self.placings[room].is_some() {
                let before = |&dart: &Dart| entries[room_of(self.links, dart)];
                let mut ear = Vec::from_iter(std::iter::successors(Some(dart), before));
                ear.reverse();
                return ear;
            } else if entries[room].is_none() {
                entries[room] = Some(dart);
                pending.extend(self.darts[room].iter().filter(|&&onward| onward != dart ^ 1));
            }
        }
    }
}
