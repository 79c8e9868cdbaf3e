//! From the stops of a win to the keys that it needs, and to every spot on its way.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{LockGraph, Spent, Spot};

/// One way to a goal.
pub(crate) struct Win {
    /// In the order that they are taken.
    pub keys: Vec<usize>,
    stops: Vec<usize>,
}

/// What a player on a tour has done.
struct Pack {
    /// For each spot.
    is_visited: Vec<bool>,
    /// For each name, the keys that it still takes before its locks can be opened without a thought.
    lacking: Vec<usize>,
}

impl Pack {
    fn visit(&mut self, graph: &LockGraph, spot: usize) {
        if let (Spot::Key(name), false) = (graph.spots[spot], self.is_visited[spot]) {
            self.lacking[name] = self.lacking[name].saturating_sub(1);
        }
        self.is_visited[spot] = true;
    }
}

impl LockGraph {
    /// The keys among a win's stops, in the order that they are taken.
    fn keys_among(&self, stops: &[usize]) -> Vec<usize> {
        let keys = stops.iter().copied().filter(|&spot| matches!(self.spots[spot], Spot::Key(_)));
        keys.collect::<IndexSet<_>>().into_iter().collect()
    }

    /// From a win, one that needs all its keys, as far as the budget goes.
    pub fn without_spare_keys(&self, stops: Vec<usize>) -> Win {
        let mut win = Win { keys: self.keys_among(&stops), stops };
        // Each trial is a graph of its own, since a step that was safe with a key may be final without.
        let mut trial = self.clone();
        for spare in win.keys.clone().into_iter().rev() {
            let unless_key = |&spot| if matches!(spot, Spot::Key(_)) { Spot::Open } else { spot };
            trial.spots = self.spots.iter().map(unless_key).collect();
            let kept = win.keys.iter().filter(|&&key| key != spare);
            kept.for_each(|&key| trial.spots[key] = self.spots[key]);
            match trial.spend(self.spots.len()).and_then(|()| trial.search()?.win()) {
                Ok(Some(stops)) => win = Win { keys: trial.keys_among(&stops), stops },
                Ok(None) => {}
                Err(Spent) => break,
            }
        }
        win
    }

    /// Every spot from the start to a goal, by way of a win's stops. It draws on no budget, so that
    /// whatever has been proven can be shown.
    pub fn tour(&self, win: &Win) -> Option<Vec<usize>> {
        let mut lacking: Vec<usize> = self.consumed.iter().map(|&it| usize::from(!it)).collect();
        self.locks().filter(|it| self.consumed[it.0]).for_each(|(name, _)| lacking[name] += 1);
        let mut pack = Pack { is_visited: vec![false; self.spots.len()], lacking };
        let mut tour = vec![self.start];
        pack.visit(self, self.start);
        for stop in win.stops.iter().copied().map(Some).chain([None]) {
            let way = self.way_on(tour[tour.len() - 1], stop, &pack)?;
            way.iter().for_each(|&spot| pack.visit(self, spot));
            tour.extend(way);
        }
        Some(tour)
    }

    /// The spots after `from` on a way to a stop, or with none to a goal, that wastes no key.
    fn way_on(&self, from: usize, stop: Option<usize>, pack: &Pack) -> Option<Vec<usize>> {
        let lets_in = |spot: usize| match self.spots[spot] {
            _ if Some(spot) == stop || pack.is_visited[spot] => true,
            Spot::Lock(name) | Spot::Goal(Some(name)) => pack.lacking[name] == 0,
            Spot::Open | Spot::Key(_) | Spot::Goal(None) => true,
        };
        let is_end = |spot| stop.map_or(matches!(self.spots[spot], Spot::Goal(_)), |it| it == spot);
        let mut came_from = FxHashMap::from_iter([(from, from)]);
        let mut pending = VecDeque::from([from]);
        let end = loop {
            let spot = pending.pop_front()?;
            if is_end(spot) {
                break spot;
            }
            for &next in self.next[spot].iter().filter(|&&next| lets_in(next)) {
                came_from.entry(next).or_insert_with(|| {
                    pending.push_back(next);
                    spot
                });
            }
        };
        let back = std::iter::successors(Some(end), |spot| Some(came_from[spot]));
        let mut way: Vec<usize> = back.take_while(|&spot| spot != from).collect();
        way.reverse();
        Some(way)
    }
}
