//! Choosing which rooms to join.

use std::hint::black_box;

use super::nearest::{RoomIndex, Site};
use crate::{disjoint_sets::DisjointSets, grid::Size, random::Random, world::Room};

const LOOKAHEAD: usize = 32;
/// The tables of so many rooms stay in the processor's cache.
const CACHED_ROOMS: usize = 16_000;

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
    let mut reindex_at = sites.len() / 4;
    while joined.components() > 1 {
        if joined.components() == reindex_at {
            let largest = joined.largest();
            let others = everyone.filtered(size, |site| joined.root(site.slot) != largest);
            outside = Some((largest, others));
            reindex_at /= 2;
        }
        if graph.links.len().is_multiple_of(LOOKAHEAD) {
            warm(sites, everyone, random, |slot| joined.root(slot) ^ graph.latest[slot as usize]);
        }
        let source = sites[random.index(sites.len())];
        let component = joined.root(source.slot);
        let index = match &outside {
            Some((largest, others)) if joined.root(*largest) == component => others,
            _ => everyone,
        };
        let nearest = index.nearest(source, |site| joined.root(site.slot) != component);
        let destination = nearest.expect("there is another component");
        joined.join(component, destination.slot);
        graph.add(source, destination);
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
    for draw in 0..loops {
        if draw.is_multiple_of(LOOKAHEAD) {
            warm(sites, index, random, |slot| {
                linked_to[slot as usize] ^ graph.latest[slot as usize]
            });
        }
        let source = sites[random.index(sites.len())];
        for slot in graph.neighbours(source).chain([source.slot]) {
            linked_to[slot as usize] = source.id;
        }
        if let Some(destination) =
            index.nearest(source, |site| linked_to[site.slot as usize] != source.id)
        {
            graph.add(source, destination);
        }
    }
}

/// Reads what the next draws will need. Among many rooms each would wait on memory, and here the waits overlap.
fn warm(sites: &[Site], index: &RoomIndex, random: &Random, mut read: impl FnMut(u32) -> u32) {
    if sites.len() > CACHED_ROOMS {
        let mut ahead = random.clone();
        let sources = [(); LOOKAHEAD].map(|()| sites[ahead.index(sites.len())]);
        let slots = sources.map(|source| index.first_slots(source));
        black_box(slots.as_flattened().iter().fold(0, |all, &slot| all ^ read(slot)));
    }
}

/// Links, with each room's threaded into a list.
struct Graph {
    links: Vec<(u32, u32)>,
    /// For each slot, the index of its latest end.
    latest: Vec<u32>,
    /// Two for each link: the slot that it leads to, and the end before it at the same room.
    ends: Vec<(u32, u32)>,
}

impl Graph {
    /// Past the last of any list of ends.
    const NO_END: u32 = u32::MAX;

    fn new(rooms: usize, links: usize) -> Graph {
        let latest = vec![Graph::NO_END; rooms];
        Graph { links: Vec::with_capacity(links), latest, ends: Vec::with_capacity(2 * links) }
    }

    fn add(&mut self, source: Site, destination: Site) {
        for (from, to) in [(source, destination), (destination, source)] {
            let end = self.ends.len() as u32;
            self.ends.push((to.slot, std::mem::replace(&mut self.latest[from.slot as usize], end)));
        }
        self.links.push((source.id, destination.id));
    }

    /// The slots that a room is linked to.
    fn neighbours(&self, room: Site) -> impl Iterator<Item = u32> {
        let end = |index: u32| self.ends.get(index as usize);
        let latest = end(self.latest[room.slot as usize]);
        std::iter::successors(latest, move |&&(_, earlier)| end(earlier)).map(|&(slot, _)| slot)
    }
}
