//! Choosing which rooms to join.

use crate::{random::Random, world::Room};

pub(super) fn link(rooms: &[Room], loops: usize, random: &mut Random) -> Vec<(u32, u32)> {
    let nearest = |from: usize, eligible: &dyn Fn(usize) -> bool| {
        (0..rooms.len())
            .filter(|&id| eligible(id))
            .min_by_key(|&id| rooms[id].squared_distance(rooms[from]))
    };
    let mut component: Vec<usize> = (0..rooms.len()).collect();
    let mut links = Vec::new();
    for _ in 1..rooms.len() {
        let a = random.index(rooms.len());
        let b = nearest(a, &|id| component[id] != component[a]).expect("another component");
        let (keep, drop) = (component[a], component[b]);
        component.iter_mut().filter(|c| **c == drop).for_each(|c| *c = keep);
        links.push((a as u32, b as u32));
    }
    for _ in 0..loops {
        let a = random.index(rooms.len()) as u32;
        let joined = |b| a == b || links.contains(&(a, b)) || links.contains(&(b, a));
        let b = nearest(a as usize, &|id| !joined(id as u32));
        links.extend(b.map(|b| (a, b as u32)));
    }
    links
}
