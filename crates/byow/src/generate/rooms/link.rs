//! Choosing which rooms to join.

use super::nearest::{FEW_ROOMS, RoomIndex, Site};
use crate::{generate::disjoint_sets::DisjointSets, grid::Size, random::Random, world::Room};

/// Pairs of ids: a spanning tree, and then up to `loops` more.
pub(super) fn link(
    size: Size,
    rooms: &[Room],
    loops: usize,
    random: &mut Random,
) -> Vec<(u32, u32)> {
    let (index, sites) = RoomIndex::of_rooms(size, rooms);
    let mut graph = Graph::new(rooms.len(), rooms.len() + loops);
    span(size, &sites, &index, &mut graph, random);
    add_loops(loops, &sites, &index, &mut graph, random);
    graph.links
}

/// Joins a random room to the nearest room of another component, until there is only one.
fn span(size: Size, sites: &[Site], everyone: &RoomIndex, graph: &mut Graph, random: &mut Random) {
    let mut joined = DisjointSets::new(sites.len());
    // One component comes to hold most rooms, and a search from it would wade through its own.
    // So each time the components halve, the rooms outside the largest get an index to themselves.
    let mut outside: Option<(u32, RoomIndex)> = None;
    let mut reindex_at = if sites.len() > FEW_ROOMS { sites.len() / 4 } else { 0 };
    while joined.components() > 1 {
        if joined.components() == reindex_at {
            let largest = joined.largest();
            let others = everyone.filtered(size, |site| joined.root(site.slot) != largest);
            outside = Some((largest, others));
            reindex_at /= 2;
        }
        let source = sites[random.index(sites.len())];
        let component = joined.root(source.slot);
        let index = match &outside {
            Some((largest, others)) if joined.root(*largest) == component => others,
            _ => everyone,
        };
        let nearest = index.nearest(source, |site| joined.root(site.slot) != component);
        let destination = nearest.expect("there is another component");
        joined.join(component, sites[destination as usize].slot);
        graph.add(source.id, destination);
    }
}

/// Joins a random room to the nearest that it has no link to. A draw that finds none is spent.
fn add_loops(
    loops: usize,
    sites: &[Site],
    index: &RoomIndex,
    graph: &mut Graph,
    random: &mut Random,
) {
    // Holds the source's id for the rooms that it is already linked to. Stale entries are still true.
    let mut linked_to = vec![u32::MAX; sites.len()];
    for _ in 0..loops {
        let source = sites[random.index(sites.len())];
        for id in graph.neighbours(source.id).chain([source.id]) {
            linked_to[sites[id as usize].slot as usize] = source.id;
        }
        if let Some(destination) =
            index.nearest(source, |site| linked_to[site.slot as usize] != source.id)
        {
            graph.add(source.id, destination);
        }
    }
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
