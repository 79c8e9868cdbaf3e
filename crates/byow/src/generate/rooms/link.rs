//! Choosing which rooms to join.

use super::nearest::RoomIndex;
use crate::{generate::disjoint_sets::DisjointSets, grid::Size, random::Random, world::Room};

/// Pairs of ids: a spanning tree, and then up to `loops` more.
pub(super) fn link(
    size: Size,
    rooms: &[Room],
    loops: usize,
    random: &mut Random,
) -> Vec<(u32, u32)> {
    let index = RoomIndex::new(size, rooms);
    let mut graph = Graph::new(rooms.len(), rooms.len() + loops);

    let mut joined = DisjointSets::new(rooms.len());
    while joined.components() > 1 {
        let source = random.index(rooms.len());
        let component = joined.root(source as u32);
        let nearest = index.nearest(rooms[source].centre(), |id| joined.root(id) != component);
        let destination = nearest.expect("there is another component");
        joined.join(component, destination);
        graph.add(source as u32, destination);
    }

    // Holds `source` for the rooms that it is already linked to. Stale entries are still true.
    let mut linked_to = vec![u32::MAX; rooms.len()];
    for _ in 0..loops {
        let source = random.index(rooms.len()) as u32;
        for id in graph.neighbours(source).chain([source]) {
            linked_to[id as usize] = source;
        }
        let from = rooms[source as usize].centre();
        if let Some(destination) = index.nearest(from, |id| linked_to[id as usize] != source) {
            graph.add(source, destination);
        }
    }
    graph.links
}

/// Links, with each room's threaded into a list.
struct Graph {
    links: Vec<(u32, u32)>,
    /// For each room, the index of its latest link.
    latest: Vec<u32>,
    /// For each link, the one before it at its source and at its destination.
    earlier: Vec<(u32, u32)>,
}

impl Graph {
    /// Past the end of any list of links.
    const NO_LINK: u32 = u32::MAX;

    fn new(rooms: usize, links: usize) -> Graph {
        let latest = vec![Graph::NO_LINK; rooms];
        Graph { links: Vec::with_capacity(links), latest, earlier: Vec::with_capacity(links) }
    }

    fn add(&mut self, source: u32, destination: u32) {
        let link = self.links.len() as u32;
        let mut thread = |room: u32| std::mem::replace(&mut self.latest[room as usize], link);
        self.earlier.push((thread(source), thread(destination)));
        self.links.push((source, destination));
    }

    fn neighbours(&self, room: u32) -> impl Iterator<Item = u32> {
        let mut link = self.latest[room as usize];
        std::iter::from_fn(move || {
            let &(source, destination) = self.links.get(link as usize)?;
            let earlier = self.earlier[link as usize];
            link = if source == room { earlier.0 } else { earlier.1 };
            Some(if source == room { destination } else { source })
        })
    }
}
