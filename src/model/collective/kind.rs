//! The names of the collectives, and what they have in common.

use crate::base::{Error, variant};

/// A collective operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum CollectiveKind {
    /// Every rank gets every rank's share.
    AllGather,
    /// Every rank gets the sum of its own share.
    ReduceScatter,
    /// Every rank gets the sum of the whole buffer.
    AllReduce,
    /// Every rank sends each rank an equal share.
    AllToAll,
    /// Every rank sends each rank any number of bytes.
    AllToAllV,
    /// Every rank gets the root's buffer.
    Broadcast,
    /// The root gets the sum of the whole buffer.
    Reduce,
    /// The root gets every rank's share.
    Gather,
    /// Every rank gets its share of the root's buffer.
    Scatter,
}

/// The shape of one piece's journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// From one rank to all, along a tree.
    Broadcast,
    /// From all ranks into one: a spread on the reversed network, run backwards.
    Reduce,
    /// From all ranks into all.
    AllReduce,
    /// From one rank to one, along a path.
    Unicast,
}

impl CollectiveKind {
    pub(crate) const ALL: [Self; 9] = [
        Self::AllGather,
        Self::ReduceScatter,
        Self::AllReduce,
        Self::AllToAll,
        Self::AllToAllV,
        Self::Broadcast,
        Self::Reduce,
        Self::Gather,
        Self::Scatter,
    ];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn pattern(self) -> Pattern {
        match self {
            Self::AllGather | Self::Broadcast => Pattern::Broadcast,
            Self::ReduceScatter | Self::Reduce => Pattern::Reduce,
            Self::AllReduce => Pattern::AllReduce,
            Self::AllToAll | Self::AllToAllV | Self::Gather | Self::Scatter => Pattern::Unicast,
        }
    }

    pub(crate) fn is_rooted(self) -> bool {
        matches!(self, Self::Broadcast | Self::Reduce | Self::Gather | Self::Scatter)
    }

    /// Whether the size is one share per rank, so that the chunk count is a multiple of the ranks.
    pub(crate) fn has_shares(self) -> bool {
        !matches!(self, Self::AllReduce | Self::Broadcast | Self::Reduce)
    }

    /// Whether a rank's input is only its own share.
    pub(crate) fn gathers(self) -> bool {
        matches!(self, Self::AllGather | Self::Gather)
    }

    /// Whether all ranks play the same part, so that a symmetry of the network carries over.
    pub(crate) fn is_symmetric(self) -> bool {
        !self.is_rooted() && self != Self::AllToAllV
    }

    /// How many times the size that a runtime compares goes into the size that nccl-tests prints.
    pub(crate) fn shares_per_call(self, gpus: usize) -> usize {
        if matches!(self, Self::Gather | Self::Scatter) { gpus } else { 1 }
    }

    /// Whether each rank's send buffer holds pieces of its own.
    pub(crate) fn has_origins(self) -> bool {
        matches!(self, Self::AllToAll | Self::AllToAllV)
    }
}

impl std::str::FromStr for CollectiveKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        variant("collective", text, &Self::ALL, &[])
    }
}
