//! Sorting items into groups, in the order of their keys.

use std::collections::BTreeMap;

pub(crate) fn grouped<K: Ord, V>(entries: impl Iterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    entries.for_each(|(key, value)| groups.entry(key).or_default().push(value));
    groups
}

pub(crate) fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// Of equally common items, the greatest.
pub(crate) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    tally(items).into_iter().max_by_key(|(_, count)| *count).map(|(item, _)| item)
}
