//! The flat form: every device and link, one by one.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::limits::declared;
use super::settings::{RuntimeTable, Settings};
use super::wiring::{Cable, Wiring};
use crate::base::{Bandwidth, Micros, Rank, rank_below};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::{Scalar, Version};
use crate::model::topology::machines;
use crate::model::{Link, Machines, Topology, cut_off};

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
    max_thread_blocks: Option<Scalar<usize>>,
    block_bandwidth: Option<Scalar<Bandwidth>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runtime: Option<RuntimeTable>,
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
}

impl Flat {
    /// Checks it. An error names the key, and the caller adds the file.
    pub fn build(self) -> Checked<Topology> {
        let (wiring, warning) = self.wire()?;
        let Self { name, description, max_thread_blocks, block_bandwidth, runtime, .. } = self;
        let settings = Settings { name, description, max_thread_blocks, block_bandwidth, runtime };
        let mut topology = settings.apply(self.gpus.0, self.switches, wiring)?;
        if let Some(cut) = cut_off(&topology) {
            return Err(BadValue::new("links", format!("{cut}; add a link, or check `gpus` and `duplex`")));
        }
        topology.machines = match self.nodes {
            Some(nodes) => stated_machines(&nodes, topology.gpus())?,
            None => machines::infer(&topology),
        };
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
                wiring.connect(from, to, &cable)?;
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
            });
        }
        let nodes =
            topology.machines.ranks.iter().map(|node| node.iter().map(|rank| Scalar(rank.index())).collect());
        Self {
            format: Some(Scalar(Version)),
            name: Some(topology.name.clone()),
            description: topology.description.clone(),
            gpus: Scalar(topology.gpus()),
            switches: topology.switches().to_vec(),
            nodes: (!topology.machines.inferred).then(|| nodes.collect()),
            max_thread_blocks: Some(Scalar(topology.max_thread_blocks)),
            block_bandwidth: Some(Scalar(topology.block_bandwidth)),
            runtime: topology.runtime.as_ref().map(RuntimeTable::from),
            links,
        }
    }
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
