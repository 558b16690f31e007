//! A node's channels for one algorithm.

use super::machine::Class;
use crate::base::Bandwidth;

pub(crate) const MAX_CHANNELS: usize = 32;

/// The shape of a channel, with its number in a graph file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::FromRepr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pattern {
    /// A chain whose first two GPUs share its network traffic.
    BalancedTree = 1,
    /// A chain whose second GPU talks to the children.
    SplitTree = 2,
    /// A chain whose first GPU has all its network traffic.
    Tree = 3,
    Ring = 4,
    Nvls = 5,
}

/// Whether a channel may leave by another NIC than it came in by, with its number in a graph file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
pub(crate) enum CrossNic {
    Never = 0,
    Freely = 1,
    /// Rings come in pairs that swap NICs, so that every other node keeps them on their rails.
    InPairs = 2,
}

/// In a [`Graph`], by places in the machine's lists. In a graph file, by addresses.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Channel<Id = usize> {
    /// In order. For NVLS, only the head.
    pub gpus: Vec<Id>,
    /// The NIC that it enters by and the one that it leaves by. `None` on one node.
    pub nics: Option<[Id; 2]>,
}

impl<Id: PartialEq> Channel<Id> {
    pub fn changes_nic(&self) -> bool {
        self.nics.as_ref().is_some_and(|[entry, exit]| entry != exit)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph<Id = usize> {
    pub pattern: Pattern,
    pub cross_nic: CrossNic,
    /// Of one channel, inside the node and to the network.
    pub speed_intra: Bandwidth,
    pub speed_inter: Bandwidth,
    /// The worst that were allowed.
    pub class_intra: Class,
    pub class_inter: Class,
    pub nic_latency: crate::base::Micros,
    /// Whether the search held all channels to one order.
    pub same_channels: bool,
    pub channels: Vec<Channel<Id>>,
}

impl Graph {
    /// Of all channels inside the node, by NCCL's ratings.
    pub fn bandwidth(&self) -> Bandwidth {
        Bandwidth(self.channels.len() as f64 * self.speed_intra.0)
    }

    /// Takes the worse of each figure, separately, and keeps its own first channels.
    pub(super) fn merged(mut self, other: &Self) -> Self {
        self.channels.truncate(other.channels.len());
        Self {
            pattern: self.pattern.max(other.pattern),
            cross_nic: self.cross_nic.max(other.cross_nic),
            speed_intra: Bandwidth(self.speed_intra.0.min(other.speed_intra.0)),
            speed_inter: Bandwidth(self.speed_inter.0.min(other.speed_inter.0)),
            class_intra: self.class_intra.max(other.class_intra),
            class_inter: self.class_inter.max(other.class_inter),
            same_channels: self.same_channels && other.same_channels,
            ..self
        }
    }
}

/// What a node brings to its communicator.
#[derive(Clone, Debug)]
pub(crate) struct Graphs {
    pub ring: Graph,
    pub tree: Graph,
    pub nvls: Option<Graph>,
}
