//! Whether a graph can be drawn with no crossing, and in what order its links then leave each room.
//!
//! This is the left-right test of de Fraysseix and Rosenstiehl, as Brandes sets it out in "The
//! Left-Right Planarity Test". It takes linear time, and here uses no recursion.

use super::{Dart, darts_by_room, room_of};
use crate::order_by::OrderBy;

const UNSEEN: usize = usize::MAX;

#[derive(Clone, Copy)]
enum Visit {
    Down(Dart),
    Up(Dart),
    /// To a room that is higher in the tree.
    Back(Dart),
}

/// A depth-first forest. Each link is directed by the dart that the search took.
pub(super) struct Forest<'a> {
    links: &'a [[usize; 2]],
    roots: Vec<usize>,
    height: Vec<usize>,
    parent: Vec<Option<Dart>>,
    out: Vec<Vec<Dart>>,
    /// By dart: the two least heights that it leads back to.
    low: Vec<[usize; 2]>,
}

/// The first and last of some back links that must lie on one side.
#[derive(Clone, Copy, Default)]
struct Interval {
    low: Option<Dart>,
    high: Option<Dart>,
}

struct Sides<'a> {
    forest: &'a Forest<'a>,
    /// Pairs of intervals that must lie on opposite sides: left and right.
    conflicts: Vec<[Interval; 2]>,
    /// By dart, from here on.
    stack_bottom: Vec<usize>,
    lowest_return: Vec<Dart>,
    /// The dart whose side decides this one's.
    follows: Vec<Option<Dart>>,
    is_flipped: Vec<bool>,
}

pub(crate) fn is_planar(rooms: usize, links: &[[usize; 2]]) -> bool {
    Forest::new(links, &darts_by_room(rooms, links), 0).embed().is_some()
}

/// The indices of some links that cannot be drawn together, though any fewer of them can. The graph
/// must not be planar.
pub(crate) fn tangle(rooms: usize, links: &[[usize; 2]]) -> Vec<usize> {
    let mut kept: Vec<usize> = (0..links.len()).collect();
    let mut stride = kept.len();
    while stride > 1 {
        stride = stride.div_ceil(2);
        let mut start = 0;
        while start < kept.len() {
            let fewer = [&kept[..start], &kept[kept.len().min(start + stride)..]].concat();
            if is_planar(rooms, &fewer.iter().map(|&link| links[link]).collect::<Vec<_>>()) {
                start += stride;
            } else {
                kept = fewer;
            }
        }
    }
    kept
}

impl<'a> Forest<'a> {
    /// The search starts from `first`, and tries each room's darts in the order given.
    pub fn new(links: &'a [[usize; 2]], darts: &[Vec<Dart>], first: usize) -> Forest<'a> {
        let mut forest = Forest {
            links,
            roots: Vec::new(),
            height: vec![UNSEEN; darts.len()],
            parent: vec![None; darts.len()],
            out: vec![Vec::new(); darts.len()],
            low: vec![[UNSEEN; 2]; 2 * links.len()],
        };
        for root in (first..darts.len()).chain(0..first) {
            if forest.height[root] == UNSEEN {
                forest.orient(root, darts);
            }
        }
        forest
    }

    fn orient(&mut self, root: usize, darts: &[Vec<Dart>]) {
        self.roots.push(root);
        self.height[root] = 0;
        let mut trail = vec![(root, darts[root].iter())];
        while let Some((room, untried)) = trail.last_mut() {
            let room = *room;
            let Some(&dart) = untried.find(|&&dart| self.low[dart ^ 1][0] == UNSEEN) else {
                trail.pop();
                self.parent[room].into_iter().for_each(|dart| self.hand_up(dart));
                continue;
            };
            let (to, height) = (self.head(dart), self.height[room]);
            self.out[room].push(dart);
            self.low[dart] = [height.min(self.height[to]), height];
            if self.height[to] == UNSEEN {
                (self.height[to], self.parent[to]) = (height + 1, Some(dart));
                trail.push((to, darts[to].iter()));
            } else {
                self.hand_up(dart);
            }
        }
    }

    fn hand_up(&mut self, dart: Dart) {
        let Some(above) = self.parent[self.tail(dart)] else { return };
        let heights = [self.low[dart], self.low[above]];
        let least = heights[0][0].min(heights[1][0]);
        let next = heights.map(|[first, second]| if first == least { second } else { first });
        self.low[above] = [least, next[0].min(next[1])];
    }

    fn tail(&self, dart: Dart) -> usize {
        room_of(self.links, dart)
    }

    fn head(&self, dart: Dart) -> usize {
        room_of(self.links, dart ^ 1)
    }

    fn returns(&self, dart: Dart) -> bool {
        self.low[dart][0] < self.height[self.tail(dart)]
    }

    fn nesting(&self, dart: Dart) -> isize {
        let has_chord = self.low[dart][1] < self.height[self.tail(dart)];
        2 * self.low[dart][0] as isize + isize::from(has_chord) + 1
    }

    fn tour(&self) -> Vec<Visit> {
        let mut visits = Vec::with_capacity(2 * self.links.len());
        let mut trail: Vec<_> =
            self.roots.iter().map(|&root| (root, self.out[root].iter())).collect();
        while let Some((room, untried)) = trail.last_mut() {
            match untried.next() {
                Some(&dart) if self.parent[self.head(dart)] == Some(dart) => {
                    visits.push(Visit::Down(dart));
                    trail.push((self.head(dart), self.out[self.head(dart)].iter()));
                }
                Some(&dart) => visits.push(Visit::Back(dart)),
                None => {
                    visits.extend(self.parent[*room].map(Visit::Up));
                    trail.pop();
                }
            }
        }
        visits
    }

    /// The links of each part that no one room cuts in two. Each comes with the room that it hangs
    /// from, and after the part that this room is otherwise in.
    pub fn blocks(&self) -> Vec<(usize, Vec<usize>)> {
        let (mut blocks, mut block_of) = (Vec::new(), vec![0; self.links.len()]);
        for visit in self.tour() {
            let (Visit::Down(dart) | Visit::Back(dart)) = visit else { continue };
            block_of[dart / 2] = match self.parent[self.tail(dart)] {
                Some(above) if self.returns(dart) => block_of[above / 2],
                _ => {
                    blocks.push((self.tail(dart), Vec::new()));
                    blocks.len() - 1
                }
            };
            blocks[block_of[dart / 2]].1.push(dart / 2);
        }
        blocks
    }

    /// For each room, its darts in clockwise order. `None` if the graph is not planar.
    pub fn embed(mut self) -> Option<Vec<Vec<Dart>>> {
        self.sort_by(|forest, dart| forest.nesting(dart));
        let is_left = Sides::of(&self)?;
        self.sort_by(|forest, dart| forest.nesting(dart) * if is_left[dart] { -1 } else { 1 });
        let mut rotation = self.out.clone();
        // For each room, the darts that the next back link goes before, or after.
        let mut beside = vec![[0; 2]; rotation.len()];
        for visit in self.tour() {
            match visit {
                Visit::Down(dart) => {
                    rotation[self.head(dart)].insert(0, dart ^ 1);
                    beside[self.tail(dart)] = [dart; 2];
                }
                Visit::Back(dart) => {
                    let (room, side) = (self.head(dart), usize::from(!is_left[dart]));
                    let at = rotation[room].iter().position(|&it| it == beside[room][side]);
                    rotation[room].insert(at.expect("the search came by it") + side, dart ^ 1);
                    if is_left[dart] {
                        beside[room][0] = dart ^ 1;
                    }
                }
                Visit::Up(_) => {}
            }
        }
        Some(rotation)
    }

    fn sort_by(&mut self, key: impl Fn(&Forest, Dart) -> isize) {
        let mut out = std::mem::take(&mut self.out);
        out.iter_mut().for_each(|darts| darts.order_by(|&dart| key(self, dart)));
        self.out = out;
    }
}

impl Sides<'_> {
    /// For each dart, whether it lies on the left.
    fn of(forest: &Forest) -> Option<Vec<bool>> {
        let darts = forest.low.len();
        let mut sides = Sides {
            forest,
            conflicts: Vec::new(),
            stack_bottom: vec![0; darts],
            lowest_return: vec![0; darts],
            follows: vec![None; darts],
            is_flipped: vec![false; darts],
        };
        for visit in forest.tour() {
            match visit {
                Visit::Down(dart) => sides.stack_bottom[dart] = sides.conflicts.len(),
                Visit::Back(dart) => {
                    sides.stack_bottom[dart] = sides.conflicts.len();
                    sides.lowest_return[dart] = dart;
                    let alone = Interval { low: Some(dart), high: Some(dart) };
                    sides.conflicts.push([Interval::default(), alone]);
                    sides.integrate(dart)?;
                }
                Visit::Up(dart) => {
                    sides.trim(dart);
                    sides.integrate(dart)?;
                }
            }
        }
        for dart in 0..darts {
            let chain: Vec<Dart> =
                std::iter::successors(Some(dart), |&it| sides.follows[it]).collect();
            for pair in chain.windows(2).rev() {
                sides.is_flipped[pair[0]] ^= sides.is_flipped[pair[1]];
                sides.follows[pair[0]] = None;
            }
        }
        Some(sides.is_flipped)
    }

    fn height(&self, dart: Option<Dart>) -> Option<usize> {
        dart.map(|dart| self.forest.low[dart][0])
    }

    /// Puts `lower` under `interval`.
    fn extend(&mut self, interval: &mut Interval, lower: Interval) {
        match interval.low {
            _ if lower.low.is_none() => return,
            Some(low) => self.follows[low] = lower.high,
            None => interval.high = lower.high,
        }
        interval.low = lower.low;
    }

    /// Sets the back links under a dart against those under its elder siblings.
    fn integrate(&mut self, dart: Dart) -> Option<()> {
        let (forest, room) = (self.forest, self.forest.tail(dart));
        let Some(above) = forest.parent[room].filter(|_| forest.returns(dart)) else {
            return Some(());
        };
        if forest.out[room][0] == dart {
            self.lowest_return[above] = self.lowest_return[dart];
            return Some(());
        }
        let [mut left, mut right] = [Interval::default(); 2];
        while self.conflicts.len() > self.stack_bottom[dart] {
            let only = match self.conflicts.pop()? {
                [Interval { low: None, .. }, only] | [only, Interval { low: None, .. }] => only,
                _ => return None,
            };
            if self.height(only.low) > self.height(Some(above)) {
                self.extend(&mut right, only);
            } else {
                self.follows[only.low?] = Some(self.lowest_return[above]);
            }
        }
        let clashes = |interval: &Interval| {
            interval.high.is_some_and(|high| forest.low[high][0] > forest.low[dart][0])
        };
        while let Some(pair) = self.conflicts.pop_if(|pair| pair.iter().any(clashes)) {
            let [clashing, calm] = if clashes(&pair[1]) { [pair[1], pair[0]] } else { pair };
            if clashes(&calm) {
                return None;
            }
            self.extend(&mut right, calm);
            self.extend(&mut left, clashing);
        }
        self.conflicts.extend(left.low.or(right.low).map(|_| [left, right]));
        Some(())
    }

    /// Drops the back links that end where a dart starts, once all under it is done.
    fn trim(&mut self, dart: Dart) {
        let (forest, room) = (self.forest, self.forest.tail(dart));
        let is_over = |pair: &mut [Interval; 2]| {
            let lows = pair.iter().filter_map(|interval| Some(forest.low[interval.low?][0]));
            lows.min() == Some(forest.height[room])
        };
        while let Some([left, _]) = self.conflicts.pop_if(is_over) {
            left.low.into_iter().for_each(|low| self.is_flipped[low] = true);
        }
        let Some(mut pair) = self.conflicts.pop() else { return };
        for side in 0..2 {
            while let Some(high) = pair[side].high.filter(|&high| forest.head(high) == room) {
                pair[side].high = self.follows[high];
            }
            if let Interval { low: Some(low), high: None } = pair[side] {
                (self.follows[low], self.is_flipped[low]) = (pair[1 - side].low, true);
                pair[side].low = None;
            }
        }
        self.conflicts.push(pair);
        if forest.returns(dart) {
            let [left, right] = pair.map(|interval| interval.high);
            self.follows[dart] = if self.height(left) > self.height(right) { left } else { right };
        }
    }
}

/// The darts round each face of an embedding.
pub(super) fn faces(rotation: &[Vec<Dart>], links: usize) -> Vec<Vec<Dart>> {
    let mut next = vec![None; 2 * links];
    for darts in rotation {
        for (index, &dart) in darts.iter().enumerate() {
            next[dart ^ 1] = Some(darts[(index + 1) % darts.len()]);
        }
    }
    let mut walk = |first: Dart| {
        let mut dart = first;
        std::iter::from_fn(|| next[dart].take().map(|onward| std::mem::replace(&mut dart, onward)))
            .collect::<Vec<_>>()
    };
    (0..2 * links).map(&mut walk).filter(|face| !face.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// A yes is borne out by Euler's formula, and a no by a tangle that is a stretched K5 or K3,3.
    #[test]
    fn every_answer_comes_with_its_proof() {
        let (mut random, mut planar) = (Random::new(1), 0);
        for _ in 0..3000 {
            let rooms = 5 + random.index(12);
            let mut links: Vec<[usize; 2]> =
                (1..rooms).map(|room| [random.index(room), room]).collect();
            for _ in 0..random.index(2 * rooms) {
                let link = [random.index(rooms), random.index(rooms)];
                let link = [link[0].min(link[1]), link[0].max(link[1])];
                links.extend((link[0] != link[1] && !links.contains(&link)).then_some(link));
            }
            random.shuffle(&mut links);
            let darts = darts_by_room(rooms, &links);
            if let Some(rotation) = Forest::new(&links, &darts, random.index(rooms)).embed() {
                assert_eq!(
                    rooms + faces(&rotation, links.len()).len(),
                    links.len() + 2,
                    "{links:?}"
                );
                planar += 1;
                continue;
            }
            let kept: Vec<_> = tangle(rooms, &links).into_iter().map(|link| links[link]).collect();
            let degrees = darts_by_room(rooms, &kept).into_iter().map(|darts| darts.len());
            let forks: Vec<usize> = degrees.filter(|&degree| degree > 2).collect();
            assert!(forks == [4; 5] || forks == [3; 6], "{links:?}");
        }
        assert!((500..2500).contains(&planar));
    }
}
