//! The symbolic values of one piece: a rank's share, or the sum of two earlier values.
//!
//! A set of ranks for each value would take GPUs² bits for each piece. Here a sum is one entry, and
//! only the sums that nothing was added to are spelled out: if they count no share twice, nor do
//! their parts.

use rustc_hash::FxHashMap;

use crate::base::Rank;

/// Below the GPU count, that rank's share. From there on, an entry of `sums`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Value(u32);

impl Value {
    pub fn share(rank: Rank) -> Self {
        Self(rank.0)
    }
}

struct Sum {
    parts: [Value; 2],
    shares: u32,
    /// The first transfer that made it.
    transfer: u32,
    is_part: bool,
}

pub(super) struct Values {
    sums: Vec<Sum>,
    /// Ranks that add the same values get the same entry, which is then spelled out once.
    known: FxHashMap<[Value; 2], Value>,
    /// By rank, the last walk that met its share.
    met: Vec<u64>,
    walk: u64,
}

impl Values {
    pub fn new(gpus: usize) -> Self {
        Self { sums: Vec::new(), known: FxHashMap::default(), met: vec![0; gpus], walk: 0 }
    }

    pub fn clear(&mut self) {
        self.sums.clear();
        self.known.clear();
    }

    fn entry(&self, value: Value) -> Option<usize> {
        (value.0 as usize).checked_sub(self.met.len())
    }

    /// The number of shares summed into `value`.
    pub fn shares(&self, value: Value) -> u32 {
        self.entry(value).map_or(1, |entry| self.sums[entry].shares)
    }

    pub fn add(&mut self, a: Value, b: Value, transfer: u32) -> Value {
        let parts = [a.min(b), a.max(b)];
        let fresh = Value((self.met.len() + self.sums.len()) as u32);
        let sum = *self.known.entry(parts).or_insert(fresh);
        if sum == fresh {
            for entry in parts.map(|part| self.entry(part)).into_iter().flatten() {
                self.sums[entry].is_part = true;
            }
            let shares = self.shares(a).saturating_add(self.shares(b));
            self.sums.push(Sum { parts, shares, transfer, is_part: false });
        }
        sum
    }

    /// A transfer whose sum counts a share twice, and whose share that is.
    pub fn doubled_share(&mut self) -> Option<(u32, Rank)> {
        let mut pending = Vec::new();
        for whole in self.sums.iter().filter(|sum| !sum.is_part) {
            self.walk += 1;
            pending.extend(whole.parts);
            while let Some(value) = pending.pop() {
                if let Some(entry) = self.entry(value) {
                    pending.extend(self.sums[entry].parts);
                } else if std::mem::replace(&mut self.met[value.0 as usize], self.walk) == self.walk {
                    return Some((whole.transfer, Rank(value.0)));
                }
            }
        }
        None
    }
}
