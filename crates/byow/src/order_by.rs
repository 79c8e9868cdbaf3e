//! One sort for keys of every type.
//!
//! The standard one is compiled anew for each key, which adds about 2 KiB to the game's download. It is faster,
//! so it is still the one for long lists, for code that the game does not link, and for plain `sort_unstable`,
//! whose few copies are shared.

use std::cmp::Ordering;

pub(crate) trait OrderBy<T> {
    /// As [`slice::sort_by_cached_key`]: items with equal keys keep their order.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys = Vec::from_iter(self.iter().map(key));
            sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
        }
    }
}

/// `compare` takes the places that two items had at first.
#[inline(never)]
fn sort(
    length: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for first in 0..length {
        let mut at = first;
        while sources[at] != first {
            swap(at, sources[at]);
            at = std::mem::replace(&mut sources[at], at);
        }
        sources[at] = at;
    }
}

#[cfg(test)]
mod tests {
    use super::OrderBy;
    use crate::Random;

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        let mut random = Random::new(0);
        for length in 0..100 {
            let mut ours = Vec::from_iter((0..length).map(|place| (random.next_int(9), place)));
            let mut standard = ours.clone();
            ours.order_by(|it| it.0);
            standard.sort_by_key(|it| it.0);
            assert_eq!(ours, standard);
        }
    }
}
