//! The order of hosts that keeps a job's rings under their leaves.
//!
//! NCCL joins the nodes of a communicator in the order of their ranks, whatever the fabric is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;

use super::Stock;
use crate::base::{Bandwidth, Rank, grouped};
use crate::model::Topology;

/// The communicators that run at once.
pub(crate) type Groups = [Vec<Rank>];

/// What a job's rings ask of the links above the leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Strain {
    /// The hops from host to host, and those of them that leave a leaf, counted again for each further tier.
    pub hops: usize,
    pub crossings: usize,
    /// What the uplinks let each host send. `None` if no ring uses one.
    pub limit: Option<Bandwidth>,
}

/// Of groups that take turns.
impl std::iter::Sum for Strain {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, own| Self {
            hops: sum.hops + own.hops,
            crossings: sum.crossings + own.crossings,
            limit: sum.limit.into_iter().chain(own.limit).min_by(|a, b| a.0.total_cmp(&b.0)),
        })
    }
}

/// Hosts under one switch, or in one NVLink domain.
struct Branch {
    hosts: Vec<usize>,
    uplink: Option<Bandwidth>,
}

/// A slot is a place in the job's order of hosts, and an order gives each slot's host.
pub(crate) struct Fabric {
    /// Smallest first.
    branches: Vec<Branch>,
    /// By host, the branches that it is in, largest first.
    lineages: Vec<Vec<usize>>,
    /// By rank.
    slots: Vec<usize>,
    /// By host.
    sizes: Vec<usize>,
    /// The job's own.
    pub order: Vec<usize>,
}

impl Fabric {
    pub fn new(topology: &Topology, stock: &Stock) -> Self {
        let hosts = topology.node_count();
        let domains =
            stock.kinds.iter().flat_map(|kind| &kind.nodes).filter(|own| (2..hosts).contains(&own.len()));
        let subtrees = if stock.nodes > 1 { topology.subtrees() } else { Vec::new() };
        let subtrees = subtrees.into_iter().map(|own| Branch { hosts: own.nodes, uplink: Some(own.uplink) });
        let mut branches: Vec<Branch> =
            domains.map(|own| Branch { hosts: own.clone(), uplink: None }).chain(subtrees).collect();
        branches.sort_by_key(|branch| branch.hosts.len());
        let mut lineages = vec![Vec::new(); hosts];
        for (index, branch) in branches.iter().enumerate().rev() {
            branch.hosts.iter().for_each(|&host| lineages[host].push(index));
        }
        let ranks: Vec<Vec<Rank>> = (0..hosts).map(|host| topology.node_ranks(host)).collect();
        let (mut order, mut slots) = (Vec::from_iter(0..hosts), vec![0; topology.gpus()]);
        order.sort_by_key(|&host| ranks[host].iter().min().copied());
        for (slot, &host) in order.iter().enumerate() {
            ranks[host].iter().for_each(|rank| slots[rank.index()] = slot);
        }
        Self { branches, lineages, slots, sizes: ranks.iter().map(Vec::len).collect(), order }
    }

    pub fn strain(&self, order: &[usize], groups: &Groups) -> Strain {
        let (mut loads, mut hops, mut crossings) = (vec![0.0; self.branches.len()], 0, 0);
        for group in groups {
            let slots = grouped(group.iter().map(|rank| (self.slots[rank.index()], ())));
            let next = slots.keys().cycle().skip(1);
            for ((&from, gpus), &to) in slots.iter().zip(next).filter(|_| slots.len() > 1) {
                let stays = &self.lineages[order[to]];
                hops += 1;
                let is_shared_domain =
                    |own: &usize| self.branches[*own].uplink.is_none() && stays.contains(own);
                if self.lineages[order[from]].iter().any(is_shared_domain) {
                    continue;
                }
                for &branch in self.lineages[order[from]].iter().filter(|own| !stays.contains(own)) {
                    loads[branch] += gpus.len() as f64 / self.sizes[self.order[from]] as f64;
                    crossings += 1;
                }
            }
        }
        let used = self.branches.iter().zip(loads).filter(|(_, load)| *load > 0.0);
        let limit = used.filter_map(|(branch, load)| Some(branch.uplink?.0 / load)).reduce(f64::min);
        Strain { hops, crossings, limit: limit.map(Bandwidth) }
    }

    /// The job's own order first, and then one for each of `dimensions`, and one for a ring of all hosts.
    pub fn orders(&self, dimensions: &[&Groups]) -> Vec<Vec<usize>> {
        let mut sorted = self.order.clone();
        let mut firsts = BTreeMap::new();
        for (slot, &host) in self.order.iter().enumerate() {
            self.lineages[host].iter().for_each(|&branch| _ = firsts.entry(branch).or_insert(slot));
        }
        sorted.sort_by_cached_key(|&host| {
            Vec::from_iter(self.lineages[host].iter().map(|branch| firsts[branch]))
        });
        // Hosts of different sizes would take other ranks than their slots have.
        let are_equal = self.sizes.iter().all(|&size| size == self.sizes[0]);
        let fitted = dimensions.iter().filter(|_| are_equal).map(|groups| self.fitted(groups, &sorted));
        [self.order.clone(), sorted.clone()].into_iter().chain(fitted).collect()
    }

    /// Gives each set of slots that `groups` join the fullest of the smallest branches with room for it.
    fn fitted(&self, groups: &Groups, sorted: &[usize]) -> Vec<usize> {
        let mut joined = UnionFind::new(sorted.len());
        for pair in groups.iter().flat_map(|group| group.windows(2)) {
            joined.union(self.slots[pair[0].index()], self.slots[pair[1].index()]);
        }
        let mut sets =
            Vec::from_iter(grouped((0..sorted.len()).map(|slot| (joined.find(slot), slot))).into_values());
        sets.sort_by_key(|slots| (Reverse(slots.len()), slots[0]));
        let mut free: Vec<usize> = self.branches.iter().map(|branch| branch.hosts.len()).collect();
        let (mut order, mut left) = (vec![0; sorted.len()], sorted.to_vec());
        for slots in sets {
            let depth = |branch: usize| {
                self.lineages[self.branches[branch].hosts[0]].iter().rev().position(|&own| own == branch)
            };
            let roomy = (0..free.len()).filter(|&branch| free[branch] >= slots.len());
            let branch = roomy.min_by_key(|&branch| (depth(branch), free[branch]));
            let mut wanted = slots.len();
            let is_taken = |host: &mut usize| {
                let is_taken =
                    wanted > 0 && branch.is_none_or(|branch| self.lineages[*host].contains(&branch));
                wanted -= usize::from(is_taken);
                is_taken
            };
            for (host, slot) in Vec::from_iter(left.extract_if(.., is_taken)).into_iter().zip(slots) {
                order[slot] = host;
                self.lineages[host].iter().for_each(|&branch| free[branch] -= 1);
            }
        }
        order
    }
}

/// Whether the switches between the nodes all reach each other, so that a ring may change NIC.
pub(crate) fn joins_rails(topology: &Topology) -> bool {
    let (homes, mut sets) = (topology.node_of_each_device(), UnionFind::new(topology.devices()));
    for link in topology.links() {
        let ends = [link.from.index(), link.to.index()];
        if ends.iter().all(|&end| homes[end].is_none()) {
            sets.union(ends[0], ends[1]);
        }
    }
    let mut switches =
        (0..homes.len()).filter(|&device| homes[device].is_none()).map(|device| sets.find(device));
    switches.next().is_some_and(|first| switches.all(|other| other == first))
}
