//! TopoOpt's method: rings with coprime strides for the groups, and matchings for the other traffic.

use std::collections::BTreeMap;

use ordered_float::OrderedFloat;
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use crate::base::Stop;
use crate::design::traffic::{Group, Traffic};
use crate::design::{Fabric, Graph, TOPOOPT};

/// A matching looks only at each server's heaviest partners.
const MAX_PARTNERS: usize = 12;
const MAX_SPLITS: usize = 8;

/// One for each split of the ports between rings and matchings.
pub(super) fn all(fabric: &Fabric, traffic: &Traffic, stop: &Stop) -> Vec<(String, Graph)> {
    let (degree, per_ring) = (fabric.optical_ports(), 1 + usize::from(fabric.duplex && fabric.servers > 2));
    let splits = (per_ring.min(degree)..=degree).rev().step_by(degree.div_ceil(MAX_SPLITS).max(per_ring));
    let splits = splits.take(if traffic.pairs.is_empty() { 1 } else { usize::MAX });
    let build = |ring_ports: usize| {
        let mut graph = wire(fabric, traffic, ring_ports, false, stop);
        // Without a ring through every server the rest may not join them, so then one is taken back.
        if fabric.electrical == 0 && graph.hops().is_none() {
            graph = wire(fabric, traffic, ring_ports, true, stop);
        }
        (format!("{TOPOOPT}, {ring_ports} of {degree} ports for rings"), graph)
    };
    splits.take_while(|_| !stop.is_due()).map(build).collect()
}

fn wire(fabric: &Fabric, traffic: &Traffic, ring_ports: usize, has_global_ring: bool, stop: &Stop) -> Graph {
    let (servers, duplex) = (fabric.servers, fabric.duplex);
    let everyone = Group { servers: (0..servers).collect(), bytes: 0.0 };
    let mut totals = vec![0.0; servers];
    for group in &traffic.groups {
        group.servers.iter().for_each(|&server| totals[server] += group.bytes);
    }
    let (mut used, mut links) = (vec![0; servers], Vec::new());
    let global = (has_global_ring || traffic.groups.is_empty()).then_some(&everyone);
    for group in global.into_iter().chain(&traffic.groups) {
        let members = &group.servers;
        let cost = 1 + usize::from(duplex && members.len() > 2);
        let total = members.iter().map(|&server| totals[server]).fold(0.0, f64::max);
        let share = (ring_ports as f64 * group.bytes / total / cost as f64).ceil().max(1.0);
        let wanted = if total > 0.0 { share as usize } else { ring_ports };
        let left = members.iter().map(|&server| ring_ports.saturating_sub(used[server])).min().unwrap_or(0);
        for stride in select_strides(members.len(), wanted.min(left / cost), duplex) {
            let count = if duplex && members.len() == 2 { 1 } else { members.len() };
            links.extend((0..count).map(|index| (members[index], members[(index + stride) % members.len()])));
            members.iter().for_each(|&server| used[server] += cost);
        }
    }
    let mut served = BTreeMap::<(usize, usize), i32>::new();
    for _ in 0..fabric.optical_ports() {
        let degrees = Graph::new(servers, links.iter().copied(), duplex).degrees();
        let is_open =
            |(from, to): (usize, usize)| degrees[from][0].max(degrees[to][1]) < fabric.optical_ports();
        let mut weights = BTreeMap::<_, f64>::new();
        let open = traffic.pairs.iter().filter(|(ends, _)| is_open(**ends));
        for (&(from, to), bytes) in open.take_while(|_| !stop.is_due()) {
            let ends = if duplex { (from.min(to), from.max(to)) } else { (from, to) };
            // Each link that a pair has halves its demand.
            *weights.entry(ends).or_default() += bytes * 0.5f64.powi(served.get(&ends).copied().unwrap_or(0));
        }
        if stop.is_due() {
            break;
        }
        for ends in matching(servers, &weights, duplex) {
            *served.entry(ends).or_default() += 1;
            links.push(ends);
        }
    }
    Graph::new(servers, links, duplex)
}

/// `count` strides coprime to `size`, near a geometric series. They repeat once they run out.
pub(in crate::design) fn select_strides(size: usize, count: usize, duplex: bool) -> Vec<usize> {
    let is_coprime = |stride: &usize| {
        (2..=*stride).all(|factor| !stride.is_multiple_of(factor) || !size.is_multiple_of(factor))
    };
    let mut open: Vec<usize> = (1..=if duplex { size / 2 } else { size - 1 }).filter(is_coprime).collect();
    let ratio = (size as f64).powf(1.0 / count as f64);
    let mut strides: Vec<usize> = Vec::new();
    while strides.len() < count {
        let aim = strides.last().map_or(1.0, |&last| last as f64 * ratio);
        let nearest = (0..open.len()).min_by_key(|&at| OrderedFloat((open[at] as f64 - aim).abs()));
        let Some(nearest) = nearest else { break };
        strides.push(open.remove(nearest));
    }
    strides.into_iter().cycle().take(count).collect()
}

/// Of the greatest weight. For one-way fibres, senders and receivers are two sides: an assignment.
fn matching(servers: usize, weights: &BTreeMap<(usize, usize), f64>, duplex: bool) -> Vec<(usize, usize)> {
    let heaviest = weights.values().copied().fold(0.0, f64::max);
    let mut pairs: Vec<(usize, usize, i128)> =
        weights.iter().map(|(&(a, b), weight)| (a, b, 1 + (1e9 * weight / heaviest) as i128)).collect();
    pairs.sort_by_key(|&(a, b, weight)| {
        (a, -weight, fastrand::Rng::with_seed(((b + servers - a) % servers) as u64).u32(..))
    });
    let offset = if duplex { 0 } else { servers };
    let kept = pairs.chunk_by(|a, b| a.0 == b.0).flat_map(|partners| partners.iter().take(MAX_PARTNERS));
    let graph =
        UnGraph::<(), i128>::from_edges(kept.map(|&(a, b, weight)| (a as u32, (b + offset) as u32, weight)));
    let Ok(matched) =
        max_weight_matching(&graph, false, |edge| Ok::<_, std::convert::Infallible>(*edge.weight()), false);
    let mut matched = Vec::from_iter(matched.into_iter().map(|(a, b)| (a.min(b), a.max(b) - offset)));
    matched.sort_unstable();
    matched
}
