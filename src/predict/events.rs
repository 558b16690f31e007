//! When each thread block next needs attention.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

/// Blocks in step with each other wake together, so they are kept by time and not one by one.
pub(super) struct Events {
    by_time: FxHashMap<u64, Vec<u32>>,
    /// Its keys. Times are not negative, so their bits sort as they do.
    times: BinaryHeap<Reverse<u64>>,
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
        let by_time = FxHashMap::from_iter([(0, (0..blocks as u32).collect())]);
        Self {
            by_time,
            times: [Reverse(0)].into(),
            wakes_at: vec![0.0; blocks],
            due: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// Brings a block's event forward to `time`, unless it is sooner already.
    pub fn wake(&mut self, block: u32, time: f64) {
        if time < self.wakes_at[block as usize] {
            self.wakes_at[block as usize] = time;
            let list = self.by_time.entry(time.to_bits()).or_insert_with(|| {
                self.times.push(Reverse(time.to_bits()));
                self.spare.pop().unwrap_or_default()
            });
            list.push(block);
        }
    }

    pub fn next_time(&self) -> Option<f64> {
        self.times.peek().map(|time| f64::from_bits(time.0))
    }

    /// The next block whose event is at `now`, which is the earliest time.
    pub fn pop(&mut self, now: f64) -> Option<u32> {
        loop {
            let Some(block) = self.due.pop() else {
                self.next_time().filter(|&time| time == now)?;
                let list = self.by_time.remove(&self.times.pop()?.0)?;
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
