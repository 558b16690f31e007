//! The switches that a job's traffic can cross, each with its uplinks.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::{Fabric, Notes, some_of};
use crate::base::commonest;

/// Switches that still differ after this many steps outwards are left apart.
const MAX_REFINEMENTS: usize = 16;
const FAR: usize = usize::MAX;

#[derive(Debug, Default)]
pub(super) struct Switch {
    pub name: String,
    /// The job's nodes that are cabled to it.
    pub nodes: Vec<usize>,
    /// By the switch above, Mb/s where the file has rates.
    pub uplinks: BTreeMap<usize, Option<u64>>,
}

/// By a switch's place in the fabric.
pub(super) type Tree = BTreeMap<usize, Switch>;

/// By switch, the Mb/s to each neighbour.
type Cables = Vec<Vec<(usize, u64)>>;

/// `hosts` has each node's leaves.
pub(super) fn of_job(fabric: &Fabric, hosts: &[Vec<usize>], notes: &mut Notes) -> Tree {
    let mut tree = Tree::new();
    for (node, leaves) in hosts.iter().enumerate() {
        for &leaf in BTreeSet::from_iter(leaves) {
            tree.entry(leaf).or_default().nodes.push(node);
        }
    }
    let leaves = tree.len();
    let mut merged = 0;
    match fabric.has_cables() {
        true => merged = add_cabled(fabric, &mut tree, notes),
        false => add_ancestors(fabric, &mut tree),
    }
    tree.iter_mut().for_each(|(&place, switch)| switch.name.clone_from(&fabric.switches[place]));
    let mut used = format!("the job's hosts are under {leaves} of the leaves");
    if tree.len() > leaves {
        used += &format!(", with {} of the other switches between them", tree.len() - leaves + merged);
    }
    if merged > 0 {
        used += &format!(", written as {} because equal ones add up", tree.len() - leaves);
    }
    notes.read.push(used);
    join_roots(&mut tree, hosts.len(), fabric.switches.len(), notes);
    tree
}

/// Adds Slurm's switches above the leaves, up to those that join two others.
fn add_ancestors(fabric: &Fabric, tree: &mut Tree) {
    let mut parents = vec![Vec::new(); fabric.switches.len()];
    fabric.trunks.iter().for_each(|trunk| parents[trunk.ends[0]].push(trunk.ends[1]));
    let mut children = vec![Vec::new(); fabric.switches.len()];
    let mut pending: Vec<usize> = tree.keys().copied().collect();
    while let Some(child) = pending.pop() {
        for &parent in &parents[child] {
            if children[parent].is_empty() {
                pending.push(parent);
            }
            children[parent].push(child);
            tree.entry(parent).or_default();
            tree.entry(child).or_default().uplinks.insert(parent, None);
        }
    }
    let mut pending: Vec<usize> = tree.keys().copied().collect();
    while let Some(root) = pending.pop() {
        if let [child] = children[root][..]
            && tree.get(&root).is_some_and(|switch| switch.uplinks.is_empty())
        {
            tree.remove(&root);
            tree.entry(child).or_default().uplinks.remove(&root);
            pending.push(child);
        }
    }
}

/// Adds the switches on shortest paths between the leaves, and returns how many were merged into others.
fn add_cabled(fabric: &Fabric, tree: &mut Tree, notes: &mut Notes) -> usize {
    let leaves: Vec<usize> = tree.keys().copied().collect();
    let is_used = on_shortest_paths(&cables(fabric, |_| true), &leaves);
    warn_of_slow_trunks(fabric, &is_used, notes);
    let cables = cables(fabric, |switch| is_used[switch]);
    let (stand_in, height) = (stand_ins(&cables, &leaves), distances(&cables, &leaves).0);
    for (low, &(high, rate)) in
        cables.iter().enumerate().flat_map(|(low, ends)| ends.iter().map(move |end| (low, end)))
    {
        let (low, high) = (stand_in[low], stand_in[high]);
        if (height[low], low) < (height[high], high) {
            tree.entry(high).or_default();
            *tree.entry(low).or_default().uplinks.entry(high).or_default().get_or_insert(0) += rate;
        }
    }
    is_used.iter().filter(|&&is_used| is_used).count() - tree.len()
}

fn cables(fabric: &Fabric, is_kept: impl Fn(usize) -> bool) -> Cables {
    let mut sums = vec![BTreeMap::<usize, u64>::new(); fabric.switches.len()];
    for trunk in fabric.trunks.iter().filter(|trunk| trunk.ends.into_iter().all(&is_kept)) {
        let ([a, b], rate) = (trunk.ends, trunk.rate.map_or(0, |rate| rate.mbit_per_s));
        *sums[a].entry(b).or_default() += rate;
        *sums[b].entry(a).or_default() += rate;
    }
    sums.into_iter().map(Vec::from_iter).collect()
}

/// Each switch's hops from the nearest of `sources`, and those that are reached, nearest first.
fn distances(cables: &Cables, sources: &[usize]) -> (Vec<usize>, Vec<usize>) {
    let (mut hops, mut order, mut next) = (vec![FAR; cables.len()], sources.to_vec(), 0);
    sources.iter().for_each(|&source| hops[source] = 0);
    while let Some(&switch) = order.get(next) {
        for &(peer, _) in &cables[switch] {
            if hops[peer] == FAR {
                hops[peer] = hops[switch] + 1;
                order.push(peer);
            }
        }
        next += 1;
    }
    (hops, order)
}

fn on_shortest_paths(cables: &Cables, leaves: &[usize]) -> Vec<bool> {
    let mut is_leaf = vec![false; cables.len()];
    leaves.iter().for_each(|&leaf| is_leaf[leaf] = true);
    let mut is_used = is_leaf.clone();
    // Leaves with the same neighbours have the same paths.
    let mut seen = BTreeSet::<Vec<usize>>::new();
    for &leaf in leaves.iter().filter(|&&leaf| seen.insert(cables[leaf].iter().map(|end| end.0).collect())) {
        let (hops, order) = distances(cables, &[leaf]);
        let mut leads_on = is_leaf.clone();
        for &switch in order.iter().rev() {
            leads_on[switch] |=
                cables[switch].iter().any(|&(peer, _)| hops[peer] > hops[switch] && leads_on[peer]);
            is_used[switch] |= leads_on[switch];
        }
    }
    is_used
}

/// For each switch, the first of those that it can be merged with: switches that have the same bandwidth to
/// each leaf and to each such group. Traffic can spread evenly over a group, so merging adds no capacity.
fn stand_ins(cables: &Cables, leaves: &[usize]) -> Vec<usize> {
    let mut groups = vec![FAR; cables.len()];
    leaves.iter().for_each(|&leaf| groups[leaf] = leaf);
    for _ in 0..MAX_REFINEMENTS {
        let mut firsts = FxHashMap::default();
        let refine = |(switch, ends): (usize, &Vec<(usize, u64)>)| {
            let mut sums = BTreeMap::<usize, u64>::new();
            ends.iter().for_each(|&(peer, rate)| *sums.entry(groups[peer]).or_default() += rate);
            *firsts.entry((groups[switch], sums)).or_insert(switch)
        };
        let refined: Vec<usize> = cables.iter().enumerate().map(refine).collect();
        if refined == groups {
            return groups;
        }
        groups = refined;
    }
    (0..cables.len()).collect()
}

fn warn_of_slow_trunks(fabric: &Fabric, is_used: &[bool], notes: &mut Notes) {
    let used = fabric.trunks.iter().filter(|trunk| trunk.ends.iter().all(|&end| is_used[end]));
    let used = used.filter_map(|trunk| Some((trunk.ends.map(|end| &fabric.switches[end]), trunk.rate?)));
    let Some(usual) = commonest(used.clone().map(|(_, rate)| rate)) else { return };
    let slow = used.filter(|(_, rate)| rate.mbit_per_s < usual.mbit_per_s);
    let slow: Vec<String> = slow.map(|([a, b], rate)| format!("{a} to {b} at {rate}")).collect();
    if !slow.is_empty() {
        notes
            .warnings
            .push(format!("cables between switches are slower than the usual {usual}: {}", some_of(&slow)));
    }
}

/// Puts a switch, at the place `top`, above the roots unless some joined switches reach every node.
fn join_roots(tree: &mut Tree, nodes: usize, top: usize, notes: &mut Notes) {
    let mut parts = UnionFind::new(top);
    for (&low, switch) in tree.iter() {
        for &high in switch.uplinks.keys() {
            parts.union(low, high);
        }
    }
    let mut reached = BTreeMap::<usize, BTreeSet<usize>>::new();
    tree.iter()
        .for_each(|(&place, switch)| reached.entry(parts.find(place)).or_default().extend(&switch.nodes));
    if reached.values().any(|reached| reached.len() == nodes) {
        return;
    }
    let mut roots = Vec::new();
    for switch in tree.values_mut().filter(|switch| switch.uplinks.is_empty()) {
        switch.uplinks.insert(top, None);
        roots.push(switch.name.clone());
    }
    tree.insert(top, Switch { name: "assumed-root".into(), ..Switch::default() });
    notes.assumed.push(format!("one switch above {}, which nothing in the file joins", some_of(&roots)));
}
