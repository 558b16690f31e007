//! Items grouped by a small key, by a counting sort.

pub(super) struct Buckets<T> {
    /// Where each bucket starts in `items`, and where the last one ends.
    starts: Vec<usize>,
    items: Vec<T>,
}

impl<T: Copy + Default> Buckets<T> {
    /// `entries` is called twice. Each bucket keeps its items in the order given.
    pub fn new<I: Iterator<Item = (usize, T)>>(keys: usize, entries: impl Fn() -> I) -> Self {
        let mut starts = vec![0; keys + 1];
        entries().for_each(|(key, _)| starts[key + 1] += 1);
        for key in 0..keys {
            starts[key + 1] += starts[key];
        }
        let mut next = starts.clone();
        let mut items = vec![T::default(); starts[keys]];
        entries().for_each(|(key, item)| {
            items[next[key]] = item;
            next[key] += 1;
        });
        Self { starts, items }
    }

    pub fn get(&self, key: usize) -> &[T] {
        &self.items[self.starts[key]..self.starts[key + 1]]
    }

    /// The keys that have items.
    pub fn keys(&self) -> impl Iterator<Item = usize> {
        (0..self.starts.len() - 1).filter(|&key| self.starts[key] < self.starts[key + 1])
    }
}
