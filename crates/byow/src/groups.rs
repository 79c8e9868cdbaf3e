//! Many short lists in one allocation.

use std::ops::Range;

/// Items in numbered groups, end to end.
pub(crate) struct Groups<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Groups<T> {
    /// A counting sort of `(group, item)` entries. Within a group they keep their order.
    #[inline]
    pub(crate) fn new(
        groups: usize,
        entries: impl DoubleEndedIterator<Item = (usize, T)> + Clone,
    ) -> Groups<T> {
        let mut starts = vec![0; groups + 1];
        entries.clone().for_each(|(group, _)| starts[group] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut items = vec![T::default(); total as usize];
        entries.rev().for_each(|(group, item)| {
            starts[group] -= 1;
            items[starts[group] as usize] = item;
        });
        Groups { starts, items }
    }

    #[inline]
    pub(crate) fn get(&self, group: usize) -> &[T] {
        self.span(group..group + 1)
    }

    pub(crate) fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    /// The items of several consecutive groups.
    #[inline]
    pub(crate) fn span(&self, groups: Range<usize>) -> &[T] {
        &self.items[self.starts[groups.start] as usize..self.starts[groups.end] as usize]
    }
}
