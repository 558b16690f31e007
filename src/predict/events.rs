//! When each thread block next needs attention.

use std::collections::BTreeMap;

use ordered_float::OrderedFloat;

/// Blocks in step with each other wake together, so they are kept by time and not one by one.
pub(super) struct Events {
    by_time: BTreeMap<OrderedFloat<f64>, Vec<u32>>,
    /// By block, the time of its one event that counts.
    wakes_at: Vec<f64>,
    /// What is left of the present time's blocks, last first.
    due: Vec<u32>,
    /// Emptied lists, to be used again.
    spare: Vec<Vec<u32>>,
}

impl Events {
    /// With all of `blocks` due at time zero.
    pub fn new(blocks: usize) -> Self {
        let by_time = [(OrderedFloat(0.0), (0..blocks as u32).collect())].into();
        Self { by_time, wakes_at: vec![0.0; blocks], due: Vec::new(), spare: Vec::new() }
    }

    /// Brings a block's event forward to `time`, unless it is sooner already.
    pub fn wake(&mut self, block: u32, time: f64) {
        if time < self.wakes_at[block as usize] {
            self.wakes_at[block as usize] = time;
            let list = self.by_time.entry(OrderedFloat(time));
            list.or_insert_with(|| self.spare.pop().unwrap_or_default()).push(block);
        }
    }

    pub fn next_time(&self) -> Option<f64> {
        self.by_time.first_key_value().map(|(time, _)| time.0)
    }

    /// The next block whose event is at `now`, which is the earliest time.
    pub fn pop(&mut self, now: f64) -> Option<u32> {
        loop {
            let Some(block) = self.due.pop() else {
                let list = self.by_time.first_entry().filter(|first| first.key().0 == now)?.remove();
                self.spare.push(std::mem::replace(&mut self.due, list));
                self.due.sort_unstable_by(|a, b| b.cmp(a));
                continue;
            };
            if self.wakes_at[block as usize] == now {
                self.wakes_at[block as usize] = f64::INFINITY;
                return Some(block);
            }
        }
    }
}
