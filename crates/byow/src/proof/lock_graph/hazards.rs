//! Which steps, keys and locks are real choices. The search branches on those alone.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;

use super::{LockGraph, Spent, Spot, Step};

pub(super) struct Hazards {
    /// The steps after which there may be no way back.
    pub drops: BTreeSet<Step>,
    /// The keys that can be left behind at a drop and be missed after it.
    pub leavable: FixedBitSet,
    /// The locks that use up a key, and have nothing behind them that helps.
    pub barren: FixedBitSet,
    /// The barren locks that have only another such key behind them, and so change nothing.
    pub even: FixedBitSet,
}

/// What a dead end holds.
#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Nothing,
    OneKey(usize),
    /// Only locks that use up keys for nothing.
    Waste,
    More,
}

impl Hazards {
    pub fn of(graph: &LockGraph) -> Result<Hazards, Spent> {
        let (drops, leavable) = drops(graph)?;
        let (barren, even) = (graph.no_spots()?, graph.no_spots()?);
        let mut hazards = Hazards { drops, leavable, barren, even };
        hazards.weigh_dead_ends(graph);
        Ok(hazards)
    }

    /// Strips the graph from its leaves inward.
    fn weigh_dead_ends(&mut self, graph: &LockGraph) {
        let mut contents: Vec<Contents> = (graph.spots.iter().enumerate())
            .map(|(index, spot)| match *spot {
                _ if index == graph.start || self.leavable[index] => Contents::More,
                Spot::Key(name) => Contents::OneKey(name),
                Spot::Goal(_) => Contents::More,
                Spot::Open | Spot::Lock(_) => Contents::Nothing,
            })
            .collect();
        let steps = (0..contents.len()).flat_map(|from| graph.steps_from(from));
        for step in steps.filter(|&step| !graph.is_two_way(step)) {
            (contents[step.from], contents[step.to]) = (Contents::More, Contents::More);
        }
        let mut sides: Vec<usize> = graph.next.iter().map(Vec::len).collect();
        let mut leaves: Vec<usize> = (0..sides.len()).filter(|&spot| sides[spot] == 1).collect();
        while let Some(leaf) = leaves.pop() {
            let stem = graph.next[leaf].iter().copied().find(|&next| sides[next] > 0);
            let Some(stem) = stem.filter(|_| contents[leaf] != Contents::More) else { continue };
            let inside = match (graph.spots[leaf], contents[leaf]) {
                (Spot::Lock(name), Contents::OneKey(key))
                    if graph.consumed[name] && key == name =>
                {
                    self.barren.insert(leaf);
                    self.even.insert(leaf);
                    Contents::Nothing
                }
                (Spot::Lock(_), Contents::OneKey(_)) => Contents::More,
                (Spot::Lock(name), _) if graph.consumed[name] => {
                    self.barren.insert(leaf);
                    Contents::Waste
                }
                (_, inside) => inside,
            };
            contents[stem] = match (contents[stem], inside) {
                (Contents::Nothing, only) | (only, Contents::Nothing) => only,
                (Contents::Waste, Contents::Waste) => Contents::Waste,
                _ => Contents::More,
            };
            (sides[leaf], sides[stem]) = (0, sides[stem] - 1);
            leaves.extend((sides[stem] == 1).then_some(stem));
        }
    }
}

/// A one-way step is no drop if the keys that anyone must hold to take it also lead back.
fn drops(graph: &LockGraph) -> Result<(BTreeSet<Step>, FixedBitSet), Spent> {
    let leads_back = |step: Step, holds: &dyn Fn(usize) -> bool| {
        // A key on the way back would be taken whether or not the player wanted it.
        let is_clear = |onward: Step| match graph.spots[onward.to] {
            _ if onward.to == step.from => true,
            Spot::Key(name) | Spot::Lock(name) => holds(name),
            Spot::Open | Spot::Goal(_) => true,
        };
        Ok(graph.flood(step.to, is_clear)?[step.from])
    };
    let (mut doubtful, hoped) = (Vec::new(), graph.within_hope()?);
    for step in hoped.ones().flat_map(|from| graph.steps_from(from)) {
        let is_plain = graph.is_two_way(step) || matches!(graph.spots[step.to], Spot::Goal(_));
        if !is_plain && !leads_back(step, &|_| false)? {
            doubtful.push(step);
        }
    }
    let (mut drops, mut leavable) = (BTreeSet::new(), graph.no_spots()?);
    if doubtful.is_empty() {
        return Ok((drops, leavable));
    }
    let without = (0..graph.consumed.len())
        .map(|name| graph.hopeful_flood(|spot| graph.spots[spot] != Spot::Key(name)))
        .collect::<Result<Vec<_>, _>>()?;
    let mut missed = vec![false; graph.consumed.len()];
    for step in doubtful {
        let must_hold = |name: usize| !graph.consumed[name] && !without[name][step.from];
        if leads_back(step, &must_hold)? {
            continue;
        }
        drops.insert(step);
        for spot in graph.flood(step.to, |_| true)?.ones() {
            if let Spot::Lock(name) | Spot::Goal(Some(name)) = graph.spots[spot] {
                missed[name] |= !must_hold(name);
            }
        }
    }
    let is_missed = |&spot: &usize| matches!(graph.spots[spot], Spot::Key(name) if missed[name]);
    leavable.extend((0..graph.spots.len()).filter(is_missed));
    Ok((drops, leavable))
}
