//! The flat form: every device and link, one by one.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::identity::{HardwareEntry, List, reducing};
use super::limits::declared;
use super::settings::{CalibratedEntry, RuntimeTable, Settings};
use super::wiring::{Cable, Wiring};
use crate::base::{Bandwidth, Micros, Rank, rank_below, ranks};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::{Scalar, Version};
use crate::model::{Hardware, Inventory, Link, Machines, NetworkKind, Topology, cut_off, machines};

/// A topology as files hold it. One that is written reads back with the same figures and link ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a topology with `gpus` and `links`")]
pub(crate) struct Flat {
    format: Option<Scalar<Version<FORMAT>>>,
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    gpus: Scalar<usize>,
    #[serde(default)]
    switches: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<Vec<Vec<Scalar<usize>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hosts: Option<List>,
    #[serde(skip_serializing_if = "Option::is_none")]
    network: Option<Scalar<NetworkKind>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    reducing_switches: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hardware: Vec<HardwareEntry>,
    max_thread_blocks: Option<Scalar<usize>>,
    block_bandwidth: Option<Scalar<Bandwidth>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runtime: Option<RuntimeTable>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    calibrated: BTreeMap<String, CalibratedEntry>,
    #[serde(default)]
    links: Vec<FlatLink>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a link with `from`, `to`, `bandwidth` and `latency`")]
struct FlatLink {
    from: String,
    to: String,
    bandwidth: Scalar<Bandwidth>,
    latency: Scalar<Micros>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duplex: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Scalar<usize>>,
}

impl Flat {
    /// Checks it. An error names the key, and the caller adds the file.
    pub fn build(self) -> Checked<Topology> {
        let (wiring, warning) = self.wire()?;
        let Self { name, description, max_thread_blocks, block_bandwidth, runtime, calibrated, .. } = self;
        let settings =
            Settings { name, description, max_thread_blocks, block_bandwidth, runtime, calibrated };
        let mut topology = settings.apply(self.gpus.0, self.switches, wiring)?;
        if let Some(cut) = cut_off(&topology) {
            return Err(BadValue::new("links", format!("{cut}; add a link, or check `gpus` and `duplex`")));
        }
        topology.machines = match self.nodes {
            Some(nodes) => stated_machines(&nodes, topology.gpus())?,
            None => machines::infer(&topology),
        };
        let hosts = self.hosts.as_ref().map(List::hosts).transpose().map_err(|bad| bad.under("hosts"))?;
        let hosts = hosts.unwrap_or_default();
        fit_nodes(&mut topology, [("hosts", hosts.len()), ("hardware", self.hardware.len())])?;
        let reducing_switches = match &self.reducing_switches[..] {
            [] => Vec::new(),
            listed => reducing(listed, topology.gpus(), &topology.device_names())?,
        };
        let (hardware, network) =
            (hardware(self.hardware, &topology)?, self.network.map(|network| network.0));
        topology.inventory = Arc::new(Inventory { hosts, hardware, network, reducing_switches });
        topology.warnings.extend(warning);
        Ok(topology)
    }

    /// The links, and a warning if a duplex one is listed from both ends, which is easily done by mistake.
    fn wire(&self) -> Checked<(Wiring, Option<String>)> {
        let names = declared(self.gpus.0, &self.switches)?;
        let mut wiring = Wiring::default();
        let mut duplex_ends = FxHashSet::default();
        let mut warning = None;
        for (index, link) in self.links.iter().enumerate() {
            let mut add = || {
                let from = names.find(&link.from).map_err(|error| BadValue::new("from", error))?;
                let to = names.find(&link.to).map_err(|error| BadValue::new("to", error))?;
                let duplex = link.duplex.unwrap_or(true);
                let cable =
                    Cable { duplex, ..Cable::new(link.bandwidth, link.latency, link.class.as_deref())? };
                wiring.connect(from, to, &cable.counted(link.count)?)?;
                Ok(duplex && duplex_ends.insert((from, to)) && duplex_ends.contains(&(to, from)))
            };
            let mirrored = add().map_err(|bad: BadValue| bad.under(format_args!("links[{index}]")))?;
            if mirrored && warning.is_none() {
                warning = Some(format!(
                    "links[{index}] joins {} and {} again from the other end, so the bandwidths add up; \
                     if each entry is one direction, set `duplex` to false",
                    link.from.trim(),
                    link.to.trim()
                ));
            }
        }
        Ok((wiring, warning))
    }
}

impl From<&Topology> for Flat {
    fn from(topology: &Topology) -> Self {
        let mut links = Vec::new();
        let mut rest = topology.links().iter().peekable();
        while let Some(link) = rest.next() {
            // Only neighbours are paired, so that the links read back in the same order.
            let mirror = Link { from: link.to, to: link.from, ..link.clone() };
            links.push(FlatLink {
                from: topology.device_name(link.from),
                to: topology.device_name(link.to),
                bandwidth: Scalar(link.bandwidth),
                latency: Scalar(link.latency),
                duplex: rest.next_if_eq(&&mirror).is_none().then_some(false),
                class: link.class.as_deref().map(str::to_owned),
                count: link.count.map(|count| Scalar(count as usize)),
            });
        }
        let nodes =
            topology.machines.ranks.iter().map(|node| node.iter().map(|rank| Scalar(rank.index())).collect());
        let Inventory { hosts, hardware, network, reducing_switches } = &*topology.inventory;
        Self {
            format: Some(Scalar(Version)),
            name: Some(topology.name.clone()),
            description: topology.description.clone(),
            gpus: Scalar(topology.gpus()),
            switches: topology.switches().to_vec(),
            nodes: (!topology.machines.inferred).then(|| nodes.collect()),
            hosts: (!hosts.is_empty()).then(|| List::Items(hosts.clone())),
            network: network.map(Scalar),
            reducing_switches: reducing_switches.iter().map(|&switch| topology.device_name(switch)).collect(),
            hardware: hardware.iter().map(|own| HardwareEntry::new(own, topology)).collect(),
            max_thread_blocks: Some(Scalar(topology.max_thread_blocks)),
            block_bandwidth: Some(Scalar(topology.block_bandwidth)),
            runtime: topology.runtime.as_ref().map(RuntimeTable::from),
            calibrated: topology
                .calibrated
                .iter()
                .map(|(class, rates)| (class.clone(), rates.into()))
                .collect(),
            links,
        }
    }
}

/// Checks the lengths of the keys that have an entry for each node. With those, the nodes count as stated.
fn fit_nodes(topology: &mut Topology, lengths: [(&str, usize); 2]) -> Checked<()> {
    for (key, entries) in lengths.into_iter().filter(|key| key.1 > 0) {
        if topology.machines.inferred && entries == 1 {
            topology.machines.ranks = vec![ranks(topology.gpus()).collect()];
        }
        topology.machines.inferred = false;
        let nodes = topology.node_count();
        if entries != nodes {
            let fault = format!("it has {entries} entries for {nodes} nodes; give one for each of `nodes`");
            return Err(BadValue::new(key, fault));
        }
    }
    Ok(())
}

/// Equal neighbours share their kind.
fn hardware(entries: Vec<HardwareEntry>, topology: &Topology) -> Checked<Vec<Hardware>> {
    if entries.is_empty() {
        return Ok(Vec::new());
    }
    let (names, mut nodes) = (topology.device_names(), Vec::<Hardware>::new());
    for (node, entry) in entries.into_iter().enumerate() {
        let built = entry.build(topology.node_ranks(node).len(), &names);
        let mut own = built.map_err(|bad| bad.under(format_args!("hardware[{node}]")))?;
        if let Some(last) = nodes.last().filter(|last| last.kind == own.kind) {
            own.kind = last.kind.clone();
        }
        nodes.push(own);
    }
    Ok(nodes)
}

/// Checks the `nodes` key: each rank once, or an empty list for no machines.
fn stated_machines(nodes: &[Vec<Scalar<usize>>], gpus: usize) -> Checked<Machines> {
    let mut homes = vec![None; gpus];
    for (index, node) in nodes.iter().enumerate() {
        let bad = |fault: String| BadValue::new(format!("nodes[{index}]"), fault);
        if node.is_empty() {
            return Err(bad("the node has no GPUs; list its ranks, or remove it".to_owned()));
        }
        for &Scalar(rank) in node {
            rank_below(gpus, rank).map_err(|error| bad(error.to_string()))?;
            if let Some(home) = homes[rank].replace(index) {
                return Err(bad(format!("rank {rank} is already in node {home}; list it once")));
            }
        }
    }
    if let Some(rank) = homes.iter().position(Option::is_none).filter(|_| !nodes.is_empty()) {
        return Err(BadValue::new("nodes", format!("rank {rank} is in no node; list every rank once")));
    }
    let ranks = nodes.iter().map(|node| node.iter().map(|rank| Rank::new(rank.0)).collect()).collect();
    Ok(Machines { ranks, inferred: false })
}
