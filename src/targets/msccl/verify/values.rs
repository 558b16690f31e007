//! Symbolic chunk contents: one rank's input chunk, or a sum of such.
//!
//! A sum keeps no list of its terms. It keeps the sum of a 64-bit hash of each term's rank, which
//! differs from that of "every rank once" unless the hashes collide.

use super::layout::Wanted;

/// Below `FIRST_SUM`, a rank and a chunk of its input. From there on, an entry in the table of sums.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Value(u32);

const FIRST_SUM: u32 = 1 << 26;

impl Value {
    pub const NOTHING: Self = Self(u32::MAX);

    /// The load rules keep ranks below 2^10 and chunks below 2^16.
    pub fn input(rank: usize, chunk: usize) -> Self {
        Self((rank << 16 | chunk) as u32)
    }
}

#[derive(Clone, Copy)]
struct Sum {
    ranks: u64,
    /// A hash of the tree of additions, in which `a + b` is `b + a`.
    order: u32,
    chunk: u16,
    terms: u16,
}

pub(super) struct Values {
    sums: Vec<Sum>,
    gpus: usize,
    every_rank: u64,
}

/// These are summed, so the hash must not be linear.
fn hash(value: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&value.to_le_bytes())
}

impl Values {
    pub fn new(gpus: usize) -> Self {
        Self { sums: Vec::new(), gpus, every_rank: (0..gpus as u64).map(hash).fold(0, u64::wrapping_add) }
    }

    /// For any value but `NOTHING`.
    fn sum(&self, Value(value): Value) -> Sum {
        match value.checked_sub(FIRST_SUM) {
            Some(index) => self.sums[index as usize],
            None => {
                Sum { ranks: hash(u64::from(value >> 16)), order: value >> 16, chunk: value as u16, terms: 1 }
            }
        }
    }

    /// Fails, saying why, if the sum can be part of no result.
    pub fn add(&mut self, left: Value, right: Value) -> Result<Value, String> {
        let (a, b) = (self.sum(left), self.sum(right));
        let repeats = a.ranks == b.ranks || usize::from(a.terms + b.terms) > self.gpus;
        if a.chunk != b.chunk || repeats {
            let flaw = if a.chunk == b.chunk { "counts a rank twice" } else { "mixes two chunks" };
            return Err(format!("adds {} to {}, which {flaw}", self.describe(right), self.describe(left)));
        }
        let order = hash(u64::from(a.order.min(b.order)) << 32 | u64::from(a.order.max(b.order))) as u32;
        let (ranks, terms) = (a.ranks.wrapping_add(b.ranks), a.terms + b.terms);
        self.sums.push(Sum { ranks, order, chunk: a.chunk, terms });
        Ok(Value(FIRST_SUM + (self.sums.len() - 1) as u32))
    }

    pub fn is(&self, value: Value, wanted: Wanted) -> bool {
        match wanted {
            Wanted::Copy { rank, chunk } => value == Value::input(rank, chunk),
            Wanted::Sum { .. } if value == Value::NOTHING => false,
            Wanted::Sum { chunk } => {
                let sum = self.sum(value);
                (sum.ranks, usize::from(sum.terms), usize::from(sum.chunk))
                    == (self.every_rank, self.gpus, chunk)
            }
        }
    }

    pub fn same_order(&self, left: Value, right: Value) -> bool {
        left == right || self.sum(left).order == self.sum(right).order
    }

    pub fn describe(&self, value: Value) -> String {
        if value == Value::NOTHING {
            return "nothing".to_owned();
        }
        let Sum { ranks, chunk, terms, .. } = self.sum(value);
        let missing = (0..self.gpus as u64).find(|&rank| ranks.wrapping_add(hash(rank)) == self.every_rank);
        match missing {
            _ if terms == 1 => format!("i[{chunk}] of gpu {}", value.0 >> 16),
            _ if ranks == self.every_rank => format!("the sum of i[{chunk}] over all ranks"),
            Some(rank) => format!("the sum of i[{chunk}] without gpu {rank}"),
            None if usize::from(terms) == self.gpus => {
                format!("a sum of i[{chunk}] that counts a rank twice")
            }
            None => format!("a sum of i[{chunk}] with {terms} of {} terms", self.gpus),
        }
    }
}
