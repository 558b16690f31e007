//! Which GPUs reach each other's memory, as the executor sees it.

use petgraph::unionfind::UnionFind;

use crate::base::Rank;
use crate::model::Topology;
use crate::predict::Platform;

/// Equal runs of consecutive ranks, each of which is a node or an NVLink domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Domains {
    pub ranks_each: usize,
    /// Whether the topology's own groups are such runs. If not, these are the longest that lie inside them.
    pub are_whole: bool,
}

impl Domains {
    pub fn of(topology: &Topology) -> Self {
        let (gpus, nodes) = (topology.gpus(), &topology.machines.ranks);
        let has_network = topology.links().iter().any(|link| Platform::is_network(link.class.as_deref()));
        if nodes.is_empty() && !has_network {
            return Self { ranks_each: gpus, are_whole: true };
        }
        let mut joined = UnionFind::new(topology.devices());
        for link in topology.links().iter().filter(|link| Platform::is_gpu_link(link.class.as_deref())) {
            joined.union(link.from.index(), link.to.index());
        }
        for pair in nodes.iter().flat_map(|node| node.windows(2)) {
            joined.union(pair[0].index(), pair[1].index());
        }
        let mut groups = Vec::from_iter((0..gpus).map(|rank| joined.find_mut(rank)));
        let fits = |&length: &usize| {
            gpus.is_multiple_of(length)
                && groups.chunks(length).all(|run| run.iter().all(|&own| own == run[0]))
        };
        let ranks_each = (1..=gpus).rev().find(fits).unwrap_or(1);
        groups.sort_unstable();
        groups.dedup();
        Self { ranks_each, are_whole: groups.len() * ranks_each == gpus }
    }

    pub fn joins(self, a: Rank, b: Rank) -> bool {
        a.index() / self.ranks_each == b.index() / self.ranks_each
    }
}
