//! What a schedule costs. A compact schedule is summed orbit by orbit, never expanded.

use std::collections::BTreeMap;

use ndarray::Array2;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::base::{Bandwidth, LinkId, Rank, Result};
use crate::model::collective::{Collective, CollectiveKind};
use crate::model::schedule::orbits::{GpuOrbits, LinkOrbits};
use crate::model::schedule::{Schedule, SwitchRoute};
use crate::model::topology::routes::Route;
use crate::model::topology::{Link, Place, Topology};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Metrics {
    pub finish_us: f64,
    /// `None` where nothing has to move.
    pub algbw_gb_per_s: Option<f64>,
    pub busbw_gb_per_s: Option<f64>,
    /// With the slices of all passes.
    pub chunks: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes: Option<usize>,
    pub transfers: u64,
    /// Summed over GPU-to-GPU transfers.
    pub bytes_sent: f64,
    /// `None` without nodes.
    pub bytes_between_nodes: Option<f64>,
    /// Summed over links, so that a transfer counts once for each hop. Largest first.
    pub bytes_by_link_class: Vec<ClassLoad>,
    pub busiest_gpu: Option<GpuLoad>,
    pub busiest_link: Option<LinkLoad>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ClassLoad {
    pub class: String,
    pub bytes: f64,
}

/// The GPU that sends the most.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct GpuLoad {
    pub rank: u32,
    /// As in `gpu-17:gpu3`, where hosts are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    pub bytes: f64,
}

/// The link that is busy for longest.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct LinkLoad {
    pub from: String,
    pub to: String,
    /// As in `gpu-17:mlx5_3`, where hosts or NICs are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    pub bytes: f64,
    pub busy_us: f64,
}

impl Schedule {
    /// What each run of `per_cell` ranks (row) sends to each (column), in a schedule as it is [drawn](Self::drawn).
    pub(crate) fn bytes_by_pair(&self, per_cell: usize) -> Array2<f64> {
        let cells = self.collective.gpus.div_ceil(per_cell);
        let mut bytes = Array2::<f64>::zeros((cells, cells));
        let mut add = |from: Rank, to: Rank, transfer, runs: usize| {
            bytes[[from.index() / per_cell, to.index() / per_cell]] += self.bytes(transfer) * runs as f64;
        };
        for (transfer, runs) in self.unicasts() {
            add(self.route(transfer).from, self.route(transfer).to, transfer, runs);
        }
        for (transfer, route) in self.in_switch.routed() {
            route.pairs().for_each(|(from, to)| add(from, to, transfer, self.runs(transfer)));
        }
        bytes
    }
}

impl Metrics {
    /// Fails only on a symmetry that the checker rejects.
    pub fn new(schedule: &Schedule) -> Result<Self> {
        let topology = &*schedule.topology;
        let gpus = GpuOrbits::new(topology, &schedule.symmetry)?;
        let links = LinkOrbits::new(topology, &schedule.symmetry)?;
        let (used, switched) = (route_bytes(schedule), switch_bytes(schedule));
        let unicast = used.iter().fold(0.0, |sum, used| sum + used.1) * schedule.symmetry.order() as f64;
        let mut by_gpu = vec![0.0; gpus.count()];
        used.iter().for_each(|(route, bytes)| by_gpu[gpus.orbit(route.from)] += bytes);
        let (nodes, mut bytes_sent) = (topology.node_of_each_gpu(), unicast);
        let mut between_nodes = (unicast - bytes_within_nodes(topology, &gpus, &used)).max(0.0);
        for (route, bytes) in &switched {
            for from in &route.from {
                let leaves = route.to.iter().any(|to| nodes[to.index()] != nodes[from.index()]);
                between_nodes += f64::from(leaves) * bytes;
                by_gpu[gpus.orbit(*from)] += bytes;
                bytes_sent += bytes;
            }
        }
        let mut by_link = link_bytes(topology, &links, &used, &switched);
        if let Some(tables) = &schedule.composition {
            by_link = bytes_by_link(schedule)?;
            for (link, bytes) in topology.links().iter().zip(&by_link) {
                topology.rank(link.from).inspect(|&gpu| by_gpu[gpus.orbit(gpu)] += bytes);
            }
            bytes_sent = by_gpu.iter().sum();
            between_nodes = tables.transfers_between_nodes(topology) as f64 * schedule.pair_bytes();
        }
        let finish_us = schedule.finish().0;
        let algbw =
            (finish_us > 0.0).then(|| Bandwidth(schedule.collective.size.0 as f64 / finish_us).gb_per_s());
        let has_nodes = topology.machines.ranks.len() > 1;
        Ok(Self {
            finish_us,
            algbw_gb_per_s: algbw,
            busbw_gb_per_s: algbw.map(|algbw| algbw * bus_factor(&schedule.collective)),
            chunks: schedule.chunks(),
            passes: schedule.is_pipelined().then_some(schedule.passes.count),
            transfers: schedule.transfer_count(),
            bytes_sent,
            bytes_between_nodes: has_nodes.then_some(between_nodes),
            bytes_by_link_class: class_loads(topology, &by_link),
            busiest_gpu: busiest_gpu(topology, &gpus, &by_gpu),
            busiest_link: busiest_link(topology, &by_link),
        })
    }
}

/// busbw over algbw, as nccl-tests defines it.
pub(crate) fn bus_factor(collective: &Collective) -> f64 {
    let others = (collective.gpus - 1) as f64 / collective.gpus as f64;
    match collective.kind {
        CollectiveKind::AllReduce => 2.0 * others,
        CollectiveKind::Broadcast | CollectiveKind::Reduce => 1.0,
        _ => others,
    }
}

/// What each link of `schedule` carries.
pub(crate) fn bytes_by_link(schedule: &Schedule) -> Result<Vec<f64>> {
    if let Some(tables) = &schedule.composition {
        let (pairs, each) = (tables.pairs_by_link(&schedule.topology), schedule.pair_bytes());
        return Ok(pairs.into_iter().map(|pairs| pairs as f64 * each).collect());
    }
    let links = LinkOrbits::new(&schedule.topology, &schedule.symmetry)?;
    Ok(link_bytes(&schedule.topology, &links, &route_bytes(schedule), &switch_bytes(schedule)))
}

/// The routes in use, with the bytes of all passes.
fn route_bytes(schedule: &Schedule) -> Vec<(&Route, f64)> {
    let mut by_route = vec![0.0; schedule.routes.len()];
    for (transfer, runs) in schedule.unicasts() {
        by_route[transfer.route.index()] += schedule.bytes(transfer) * runs as f64;
    }
    schedule.routes.iter().zip(by_route).filter(|used| used.1 > 0.0).collect()
}

fn switch_bytes(schedule: &Schedule) -> Vec<(&SwitchRoute, f64)> {
    schedule
        .in_switch
        .routed()
        .map(|(t, route)| (route, schedule.bytes(t) * schedule.runs(t) as f64))
        .collect()
}

fn link_bytes(
    topology: &Topology,
    links: &LinkOrbits,
    used: &[(&Route, f64)],
    switched: &[(&SwitchRoute, f64)],
) -> Vec<f64> {
    let mut by_orbit = vec![0.0; links.count()];
    for (route, bytes) in switched {
        route.crossings(topology).for_each(|(link, _)| by_orbit[links.orbit(link)] += bytes);
    }
    for (route, bytes) in used {
        route.links.iter().for_each(|&link| by_orbit[links.orbit(link)] += bytes);
    }
    let orbits = (0..topology.links().len()).map(|link| links.orbit(LinkId::new(link)));
    orbits.map(|orbit| by_orbit[orbit] * links.repeats(orbit)).collect()
}

/// A symmetry need not map nodes to nodes, so each pair inside a node looks up its own orbit.
fn bytes_within_nodes(topology: &Topology, gpus: &GpuOrbits, used: &[(&Route, f64)]) -> f64 {
    let mut by_pair = FxHashMap::<_, f64>::default();
    for (route, bytes) in used {
        *by_pair.entry((gpus.orbit(route.from), gpus.seen_from(route.from, route.to))).or_default() += bytes;
    }
    let nodes = topology.machines.ranks.iter();
    let pairs =
        nodes.flat_map(|node| node.iter().flat_map(move |&from| node.iter().map(move |&to| (from, to))));
    pairs.filter_map(|(from, to)| by_pair.get(&(gpus.orbit(from), gpus.seen_from(from, to)))).sum()
}

fn class_loads(topology: &Topology, by_link: &[f64]) -> Vec<ClassLoad> {
    let mut classes = BTreeMap::<_, (&Link, f64)>::new();
    for (link, &bytes) in topology.links().iter().zip(by_link).filter(|(_, bytes)| **bytes > 0.0) {
        let key = link.class.as_deref().ok_or((link.bandwidth.0.to_bits(), link.latency.0.to_bits()));
        classes.entry(key).or_insert((link, 0.0)).1 += bytes;
    }
    let name = |link: &Link| match &link.class {
        Some(class) => class.to_string(),
        None => format!("{}, {}", link.bandwidth, link.latency),
    };
    let mut loads: Vec<_> =
        classes.into_values().map(|(link, bytes)| ClassLoad { class: name(link), bytes }).collect();
    loads.sort_by(|a, b| b.bytes.total_cmp(&a.bytes));
    loads
}

/// The index of the first of the largest values, unless all are zero.
fn first_largest(values: impl Iterator<Item = f64>) -> Option<usize> {
    let positive = values.enumerate().filter(|(_, value)| *value > 0.0);
    positive.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(index, _)| index)
}

fn busiest_gpu(topology: &Topology, gpus: &GpuOrbits, by_orbit: &[f64]) -> Option<GpuLoad> {
    let orbit = first_largest(by_orbit.iter().copied())?;
    let gpu = gpus.representative(orbit);
    Some(GpuLoad { rank: gpu.0, location: topology.locate(Place::Gpus(&[gpu])), bytes: by_orbit[orbit] })
}

fn busiest_link(topology: &Topology, by_link: &[f64]) -> Option<LinkLoad> {
    let index =
        first_largest(topology.links().iter().zip(by_link).map(|(link, bytes)| bytes / link.bandwidth.0))?;
    let (link, bytes) = (&topology.links()[index], by_link[index]);
    let (from, to) = (topology.device_name(link.from), topology.device_name(link.to));
    let location = topology.locate(Place::Link(LinkId::new(index)));
    Some(LinkLoad { from, to, location, bytes, busy_us: bytes / link.bandwidth.0 })
}
