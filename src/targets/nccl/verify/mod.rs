//! Whether a text is safe as `NCCL_GRAPH_FILE`, which NCCL hardly checks, and what it sustains.
//!
//! It shares only the machines' links and paths with the packing, and nothing with the reader of dumps.

mod elements;
mod rules;

use serde::Serialize;

use self::rules::{CLASSES, Listed, Route, Stop};
use super::stock::{Cpu, Machine, Medium, Path};
use crate::base::Bandwidth;
use crate::targets::msccl::{Fault, FaultKind};

pub(crate) const MAX_BYTES: usize = 1 << 20;

/// A file without faults. Its bandwidths are at NCCL's ratings, on the weakest node.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Soundness {
    pub channels: usize,
    pub gpus_per_node: usize,
    pub several_nodes: bool,
    /// Known only with the machines.
    pub ring_busbw_gb_per_s: Option<f64>,
    /// Likewise, and only on one node.
    pub tree_allreduce_busbw_gb_per_s: Option<f64>,
    #[serde(skip)]
    pub warnings: Vec<String>,
}

pub(crate) fn is_graph_file(bytes: &[u8]) -> bool {
    let find = |tag: &[u8]| memchr::memmem::find(bytes, tag).unwrap_or(usize::MAX);
    find(b"<graphs") < find(b"<algo")
}

/// `machines` has one for each kind of node, or none if they are unknown.
pub(crate) fn verify(bytes: &[u8], machines: &[&Machine]) -> Result<Soundness, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::new(FaultKind::Limit, "it is over the limit of 1 MiB for a graph file"));
    }
    let (text, mut warnings) = (String::from_utf8_lossy(bytes), Vec::new());
    let (rings, chains) = rules::graphs(&elements::parse(&text)?, &mut warnings)?;
    let channels = chains.as_ref().map_or(usize::MAX, |own| own.routes.len()).min(rings.routes.len());
    let (gpus, several_nodes) = (rings.routes[0].gpus.len(), rings.routes[0].nics.is_some());
    let is_alone = machines.iter().any(|machine| machine.nics.is_empty());
    let least = |graph: &Listed| {
        let mut rates = machines.iter().map(|machine| sustained(machine, graph, channels));
        rates.try_fold(None, |least: Option<f64>, rate| {
            rate.map(|rate| Some(least.map_or(rate, |own| own.min(rate))))
        })
    };
    let (ring_rate, chain_rate) = (least(&rings)?, chains.as_ref().map_or(Ok(None), least)?);
    if is_alone && several_nodes {
        warnings.push("it is for several nodes, but the topology has one; check --nodes".to_owned());
    }
    if ring_rate.is_some_and(|rate| channels as f64 * rings.speed > 1.01 * rate) {
        warnings
            .push("the rings declare more than the links sustain, which misleads NCCL's choice".to_owned());
    }
    let factor = 2.0 * (gpus - 1) as f64 / gpus as f64;
    Ok(Soundness {
        channels,
        gpus_per_node: gpus,
        several_nodes,
        ring_busbw_gb_per_s: ring_rate,
        tree_allreduce_busbw_gb_per_s: chain_rate.filter(|_| is_alone).map(|rate| factor * rate),
        warnings,
    })
}

/// The GB/s of the graph's first `count` channels. All of them have to fit the machine.
fn sustained(machine: &Machine, graph: &Listed, count: usize) -> Result<f64, Fault> {
    let mut loads = vec![0.0; machine.links.len()];
    for (index, route) in graph.routes.iter().enumerate() {
        let fault =
            |message: String| Fault { line: Some(route.line), ..Fault::new(FaultKind::Connection, message) };
        fits(machine, route).map_err(fault)?;
        for (from, to) in route.hops(graph.pattern, machine.nics.is_empty()) {
            let path =
                path(machine, from, to).ok_or_else(|| fault(format!("no path leads from {from} to {to}")))?;
            let joins_gpus = matches!((from, to), (Stop::Gpu(_), Stop::Gpu(_)));
            let (key, declared) =
                if joins_gpus { ("typeintra", graph.intra) } else { ("typeinter", graph.inter) };
            let class = path.class.to_string();
            if CLASSES.iter().any(|&(name, reach)| name == class && reach > declared.1) {
                return Err(fault(format!(
                    "`{key}` is {}, but the path from {from} to {to} is {class}; NCCL would take it all the same, \
                     slowly, and perhaps with a protocol that is unsafe there",
                    declared.0
                )));
            }
            if index < count {
                load(machine, path, matches!(from, Stop::Nic(_)), &mut loads);
            }
        }
    }
    let rates = machine.links.iter().zip(loads).map(|(link, load)| count as f64 * link.rating.0 / load);
    Ok(Bandwidth(rates.fold(Bandwidth::MAX.0, f64::min)).gb_per_s())
}

fn fits(machine: &Machine, route: &Route) -> Result<(), String> {
    let mut stops = route.gpus.iter().chain(route.nics.iter().flatten().filter(|_| !machine.nics.is_empty()));
    if let Some(unknown) = stops.find(|&&stop| place(machine, stop).is_none()) {
        return Err(format!(
            "a node has no {unknown} in this communicator (`dev` is hexadecimal), so NCCL fails"
        ));
    }
    if route.gpus.len() != machine.gpus.len() {
        let (listed, own) = (route.gpus.len(), machine.gpus.len());
        let remedy =
            if listed < own { "; if the job has only some of them, name those with --ranks" } else { "" };
        return Err(format!(
            "the channel lists {listed} GPUs, but a node has {own}, so NCCL fails to start{remedy}"
        ));
    }
    if route.nics.is_none() && !machine.nics.is_empty() {
        return Err(
            "the channel has no `net` elements, so on several nodes everything would use NIC 0".to_owned()
        );
    }
    Ok(())
}

fn place(machine: &Machine, stop: Stop) -> Option<usize> {
    let id = |host: usize, number: usize| (host as u64) << 56 | number as u64;
    match stop {
        Stop::Gpu(dev) => machine.gpus.iter().position(|gpu| id(gpu.host, gpu.number) == dev),
        Stop::Nic(dev) => machine.nics.iter().position(|nic| id(nic.address.host, nic.address.number) == dev),
    }
}

fn path(machine: &Machine, from: Stop, to: Stop) -> Option<&Path> {
    let table = match (from, to) {
        (Stop::Nic(_), _) => &machine.paths.from_nics,
        (_, Stop::Nic(_)) => &machine.paths.to_nics,
        _ => &machine.paths.between_gpus,
    };
    table[place(machine, from)?][place(machine, to)?].as_ref()
}

/// A GPU pays a fifth more through an Intel CPU. Before Ampere it also answers a NIC with an eighth.
fn load(machine: &Machine, path: &Path, is_from_nic: bool, loads: &mut [f64]) {
    let is_dear = !is_from_nic && machine.cpu == Cpu::Intel && path.class.to_string() == "PHB";
    for &link in &path.links {
        loads[link] += if is_dear && machine.links[link].medium == Medium::Pcie { 1.2 } else { 1.0 };
    }
    let answers = is_from_nic && !machine.is_amd() && machine.capability < 80;
    if let Some(back) = path.links.last().filter(|_| answers).and_then(|&link| machine.opposite(link)) {
        loads[back] += 1.0 / 8.0;
    }
}
