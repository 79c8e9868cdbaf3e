//! Counts the holes in a world's floor.

use crate::{disjoint_sets::DisjointSets, world::World};

/// Takes each run of floor along a row as a node, and links the runs that touch. A link between
/// runs that are connected already goes around a piece of wall.
pub(super) fn count(world: &World) -> u32 {
    let (mut runs, mut links) = (0, Vec::new());
    let mut above = vec![None; world.size().width as usize];
    for row in world.tiles().rows() {
        let mut run = None;
        for (&tile, above) in row.iter().zip(&mut above) {
            runs += u32::from(tile.is_indoors() && run.is_none());
            run = tile.is_indoors().then(|| runs - 1);
            let link = run.zip(*above).filter(|link| links.last() != Some(link));
            links.extend(link);
            *above = run;
        }
    }
    let mut parts = DisjointSets::new(runs as usize);
    links.into_iter().filter(|&(lower, upper)| !parts.join(lower, upper)).count() as u32
}
