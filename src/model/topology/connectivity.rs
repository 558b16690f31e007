//! Whether every GPU can reach every other.

use petgraph::algo::{has_path_connecting, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};

use super::Topology;
use crate::base::{DeviceId, Rank, ranks};

/// A GPU that can't exchange data with the largest group of GPUs that can.
pub(crate) struct CutOff {
    pub rank: Rank,
    /// A member of that group.
    pub peer: Rank,
    /// All of that group, in order.
    pub joined: Vec<Rank>,
    can_send: bool,
    can_receive: bool,
    others: usize,
}

impl std::fmt::Display for CutOff {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { rank, peer, .. } = self;
        match (self.can_send, self.can_receive) {
            (true, _) => write!(f, "{rank} is unreachable from {peer}"),
            (_, true) => write!(f, "{peer} is unreachable from {rank}"),
            _ => write!(f, "{rank} is unreachable: no path joins it to {peer}"),
        }?;
        match self.others {
            0 => Ok(()),
            1 => write!(f, " (1 more GPU is cut off too)"),
            others => write!(f, " ({others} more GPUs are cut off too)"),
        }
    }
}

/// The first GPU that is cut off, even with other GPUs as relays.
pub(crate) fn cut_off(topology: &Topology) -> Option<CutOff> {
    let mut graph = DiGraph::<(), ()>::with_capacity(topology.devices(), topology.links().len());
    for _ in 0..topology.devices() {
        graph.add_node(());
    }
    graph.extend_with_edges(topology.links().iter().map(|link| (link.from.0, link.to.0)));
    let groups = kosaraju_scc(&graph).into_iter().map(|component| {
        let mut group: Vec<Rank> =
            component.iter().filter_map(|node| topology.rank(DeviceId::new(node.index()))).collect();
        group.sort_unstable();
        group
    });
    let largest = groups.max_by_key(|group| (group.len(), std::cmp::Reverse(group.first().copied())))?;
    let rank = ranks(topology.gpus()).find(|rank| largest.binary_search(rank).is_err())?;
    let peer = largest[0];
    let reaches = |from: Rank, to: Rank| {
        has_path_connecting(&graph, NodeIndex::new(from.index()), NodeIndex::new(to.index()), None)
    };
    Some(CutOff {
        rank,
        peer,
        can_send: reaches(rank, peer),
        can_receive: reaches(peer, rank),
        others: topology.gpus() - largest.len() - 1,
        joined: largest,
    })
}
