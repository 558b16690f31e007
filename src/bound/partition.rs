//! An allreduce among `k` groups takes at least `2 (k - 1)` transfers of each chunk between groups.
//!
//! That is the gossip bound for one-way messages: before any group has the whole sum, each of the other
//! `k - 1` must have sent, and afterwards each of them must still receive. A switch that adds
//! breaks it unless the switch lies within one of the groups. Even then, each group must send the
//! whole buffer and receive it.

use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;

use super::LowerBound;
use crate::base::{Bandwidth, Bytes, DeviceId, Stop};
use crate::model::Topology;

const MAX_LEVELS: usize = 16;
const MAX_WEAK_NODES: usize = 8;

/// If only GPUs add, if the topology's reducing switches do too, and if every switch does.
pub(super) fn bounds(topology: &Topology, size: f64, stop: &Stop) -> [LowerBound; 3] {
    let mut bounds = [(); 3].map(|()| LowerBound::none());
    for groups in groupings(topology, stop) {
        raise_by(&mut bounds, topology, size, &groups);
    }
    bounds
}

/// Each device's group: alone, as each speed of link and each tier of switches joins them, and round weak nodes.
/// The first grouping comes even if `stop` is due.
pub(crate) fn groupings(topology: &Topology, stop: &Stop) -> impl Iterator<Item = Vec<usize>> {
    let mut speeds: Vec<f64> = topology.links().iter().map(|link| link.bandwidth.0).collect();
    speeds.sort_by(|a, b| b.total_cmp(a));
    speeds.dedup();
    let tiers = tiers(topology);
    let top = tiers.iter().copied().filter(|&tier| tier != usize::MAX).max().unwrap_or(0);
    let by_speed = speeds.into_iter().take(MAX_LEVELS).flat_map(|speed| [(speed, 1), (speed, usize::MAX)]);
    let rules = by_speed.chain((0..top).map(|tier| (0.0, tier))).take_while(|_| !stop.is_due());
    let levels = [(f64::INFINITY, 0)].into_iter().chain(rules).map(move |(slowest, highest)| {
        let mut sets = UnionFind::new(topology.devices());
        for link in topology.links() {
            if link.bandwidth.0 >= slowest && tiers[link.from.index()].max(tiers[link.to.index()]) <= highest
            {
                sets.union(link.from.index(), link.to.index());
            }
        }
        sets.into_labeling()
    });
    levels.chain(std::iter::once_with(|| weak_nodes(topology)).take_while(|_| !stop.is_due()).flatten())
}

/// For the nodes whose GPUs have less bandwidth than most: that node's devices alone, and all others as one.
fn weak_nodes(topology: &Topology) -> Vec<Vec<usize>> {
    let nodes = topology.node_of_each_device();
    let mut rates = BTreeMap::<usize, (f64, f64)>::new();
    for (gpu, node) in
        nodes[..topology.gpus()].iter().enumerate().filter_map(|(gpu, node)| Some((gpu, (*node)?)))
    {
        let links = topology.outgoing(DeviceId::new(gpu)).iter();
        let (rate, gpus) = rates.entry(node).or_default();
        (*rate, *gpus) = (*rate + links.map(|&id| topology.link(id).bandwidth.0).sum::<f64>(), *gpus + 1.0);
    }
    let mut means = Vec::from_iter(rates.into_iter().map(|(node, (rate, gpus))| (rate / gpus, node)));
    means.sort_by(|a, b| a.0.total_cmp(&b.0));
    let usual = means.get(means.len() / 2).map_or(0.0, |median| median.0);
    let apart = |&(_, weak): &(f64, usize)| {
        let rest = nodes.iter().position(|&node| node != Some(weak)).unwrap_or(0);
        Vec::from_iter(
            nodes.iter().enumerate().map(|(device, &node)| if node == Some(weak) { device } else { rest }),
        )
    };
    means.iter().take(MAX_WEAK_NODES).filter(|mean| mean.0 < usual * (1.0 - 1e-9)).map(apart).collect()
}

/// Each device's hops from the nearest GPU.
fn tiers(topology: &Topology) -> Vec<usize> {
    let mut tiers = vec![usize::MAX; topology.devices()];
    tiers[..topology.gpus()].fill(0);
    for level in 0..MAX_LEVELS {
        for link in topology.links() {
            if tiers[link.from.index()] == level {
                tiers[link.to.index()] = tiers[link.to.index()].min(level + 1);
            }
        }
    }
    tiers
}

fn raise_by(bounds: &mut [LowerBound; 3], topology: &Topology, size: f64, group: &[usize]) {
    let mut has_gpu = vec![false; topology.devices()];
    group[..topology.gpus()].iter().for_each(|&group| has_gpu[group] = true);
    let groups = has_gpu.iter().filter(|&&has| has).count();
    let crossing =
        || topology.links().iter().filter(|link| group[link.from.index()] != group[link.to.index()]);
    if groups < 2 {
        return;
    }
    // By group, out of it and into it.
    let mut edges = vec![[0.0; 2]; topology.devices()];
    for link in crossing() {
        edges[group[link.from.index()]][0] += link.bandwidth.0;
        edges[group[link.to.index()]][1] += link.bandwidth.0;
    }
    let edges = || edges.iter().zip(&has_gpu).filter(|(_, has)| **has).map(|(edge, _)| edge);
    let capacity = edges().map(|edge| edge[0]).sum::<f64>().min(edges().map(|edge| edge[1]).sum());
    let latency = crossing().map(|link| link.latency.0).fold(f64::INFINITY, f64::min);
    let are_within = topology.inventory.reducing_switches.iter().all(|switch| has_gpu[group[switch.index()]]);
    for best in bounds.iter_mut().take(1 + usize::from(are_within)) {
        let bytes = 2.0 * (groups - 1) as f64 * size;
        best.raise(latency + bytes / capacity, || {
            let what = if groups == topology.gpus() { "GPUs" } else { "groups of GPUs" };
            let (bytes, capacity) = (Bytes(bytes as u64), Bandwidth(capacity));
            format!("{bytes} must pass between {groups} {what}, whose links carry {capacity} in all")
        });
    }
    let narrowest = edges().flatten().copied().fold(f64::INFINITY, f64::min);
    bounds[2].raise(latency + size / narrowest, || {
        let what = if groups == topology.gpus() { "GPU" } else { "group of GPUs" };
        format!(
            "{} must leave and enter each {what}, and one has {}",
            Bytes(size as u64),
            Bandwidth(narrowest)
        )
    });
}
