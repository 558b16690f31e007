//! Symbolic contents of a cell: the same cell of some ranks' inputs, summed.
//!
//! A sum keeps no list of its terms. It keeps the sum of a 64-bit hash of each term's rank, which
//! differs from that of the wanted ranks unless the hashes collide.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    /// What an earlier call left.
    Stale,
    /// What `step` made of a stale cell.
    FromStale {
        step: u32,
    },
    /// What `step` made by adding different cells of the inputs.
    Mixed {
        step: u32,
    },
    Sum(Terms),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Terms {
    ranks: u64,
    pub count: u32,
    /// The position in the inputs.
    pub cell: u32,
    /// A hash of the tree of additions, in which `a + b` is `b + a`. For one term it is the rank.
    pub order: u32,
}

/// These are summed, so the hash must not be linear.
fn hash(value: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&value.to_le_bytes())
}

impl Terms {
    pub fn input(rank: usize, cell: usize) -> Self {
        Self { ranks: hash(rank as u64), count: 1, cell: cell as u32, order: rank as u32 }
    }

    pub fn plus(self, other: Self) -> Self {
        let (low, high) = (self.order.min(other.order), self.order.max(other.order));
        Self {
            ranks: self.ranks.wrapping_add(other.ranks),
            count: self.count.saturating_add(other.count),
            cell: self.cell,
            order: hash(u64::from(low) << 32 | u64::from(high)) as u32,
        }
    }

    pub fn at(self, cell: usize) -> Self {
        Self { cell: cell as u32, ..self }
    }

    pub fn has_ranks_of(self, other: Self) -> bool {
        (self.ranks, self.count) == (other.ranks, other.count)
    }
}

impl Value {
    /// In any order of addition.
    pub fn is(self, wanted: Terms) -> bool {
        matches!(self, Self::Sum(own) if own.cell == wanted.cell && own.has_ranks_of(wanted))
    }

    pub fn read_by(self, step: u32) -> Self {
        if self == Self::Stale { Self::FromStale { step } } else { self }
    }

    pub fn plus(self, other: Self, step: u32) -> Self {
        match (self, other) {
            (Self::Sum(a), Self::Sum(b)) if a.cell == b.cell => Self::Sum(a.plus(b)),
            (Self::Sum(_), Self::Sum(_)) => Self::Mixed { step },
            (Self::Sum(_), garbage) | (garbage, _) => garbage,
        }
    }
}
