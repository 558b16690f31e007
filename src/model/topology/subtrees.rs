//! The groups of nodes under the leaves and spines of a fabric.

use petgraph::unionfind::UnionFind;

use super::Topology;
use crate::base::{Bandwidth, DeviceId};

/// Nodes that reach each other without going higher, and not all the others.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Subtree {
    /// 1 for leaves.
    pub tier: usize,
    /// In ascending order.
    pub nodes: Vec<usize>,
    /// The sum of its links to the next tier.
    pub uplink: Bandwidth,
}

impl Subtree {
    /// How often a ring through the nodes in order leaves it, among `all` nodes.
    pub fn exits(&self, all: usize) -> usize {
        self.nodes.iter().filter(|&&node| self.nodes.binary_search(&((node + 1) % all)).is_err()).count()
    }
}

impl Topology {
    /// Lowest tier first. The rails of a group of nodes count as one subtree.
    pub(crate) fn subtrees(&self) -> Vec<Subtree> {
        let (homes, nodes) = (self.node_of_each_device(), self.node_count());
        let mut tiers: Vec<Option<usize>> = homes.iter().map(|home| home.map(|_| 0)).collect();
        let mut level: Vec<usize> = (0..self.devices()).filter(|&device| homes[device].is_some()).collect();
        let place = |device: usize| homes[device].unwrap_or(nodes + device);
        let (mut groups, mut subtrees) = (UnionFind::new(nodes + self.devices()), Vec::new());
        for tier in 0.. {
            let (mut above, mut rising) = (Vec::new(), Vec::new());
            for &id in level.iter().flat_map(|&device| self.outgoing(DeviceId::new(device))) {
                let (link, to) = (self.link(id), self.link(id).to.index());
                if tiers[to].is_none() {
                    tiers[to] = Some(tier + 1);
                    above.push(to);
                }
                if tiers[to] > Some(tier) {
                    rising.push(link);
                } else {
                    groups.union(place(link.from.index()), place(to));
                }
            }
            if rising.is_empty() {
                break;
            }
            let mut found = vec![Subtree { tier, nodes: Vec::new(), uplink: Bandwidth(0.0) }; groups.len()];
            (0..nodes).for_each(|node| found[groups.find_mut(node)].nodes.push(node));
            for link in &rising {
                found[groups.find_mut(place(link.from.index()))].uplink.0 += link.bandwidth.0;
            }
            found.retain(|own| tier > 0 && own.uplink.0 > 0.0 && (1..nodes).contains(&own.nodes.len()));
            subtrees.append(&mut found);
            for link in rising {
                groups.union(place(link.from.index()), place(link.to.index()));
            }
            level = above;
        }
        subtrees
    }
}
