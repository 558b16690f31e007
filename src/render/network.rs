//! Topologies in words, and as Graphviz graphs.

use std::collections::BTreeMap;
use std::fmt;

use super::counted;
use super::table::table;
use crate::api::import::Imported;
use crate::api::topology::{Listing, Shown};
use crate::base::{DeviceId, hostlist, runs};
use crate::model::{Hardware, Inventory, Link, Nic, NodeKind, Topology};

const MAX_KINDS_SHOWN: usize = 20;

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.0.iter().map(|entry| {
            let description = entry.description.clone().unwrap_or_default();
            vec![entry.name.clone(), description, entry.nodes.to_string(), entry.gpus.to_string()]
        });
        let rows = table(&["name", "what it is", "nodes", "GPUs"], rows, 2);
        write!(f, "{rows}\n\n--nodes N gives any of them another size.")
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Read from {}:", self.source)?;
        self.read.iter().try_for_each(|line| write!(f, "\n  {line}"))?;
        write!(f, "\nAssumed:")?;
        self.assumed.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let topology = &self.topology;
        write!(f, "{}", topology.name)?;
        if let Some(description) = &topology.description {
            write!(f, ": {description}")?;
        }
        write!(f, "\n  GPUs           {}", topology.gpus())?;
        let note = if topology.machines.inferred { " (inferred from the link speeds)" } else { "" };
        if !topology.machines.ranks.is_empty() {
            write!(f, "\n  nodes          {}{note}", topology.machines.ranks.len())?;
        }
        write_inventory(topology, f)?;
        write!(f, "\n  switches       {}", topology.switches().len())?;
        if let reducing @ 1.. = topology.inventory.reducing_switches.len() {
            write!(f, ", of which {reducing} can reduce")?;
        }
        let (blocks, each) = (topology.max_thread_blocks, topology.block_bandwidth);
        write!(f, "\n  thread blocks  up to {blocks} per GPU, each sending up to {each}")?;
        let mut kinds = BTreeMap::<_, (&Link, u64)>::new();
        for link in topology.links() {
            let key = (!link.bandwidth.0.to_bits(), link.latency.0.to_bits(), &link.class, link.count);
            kinds.entry(key).or_insert((link, 0)).1 += 1;
        }
        for (index, (link, count)) in kinds.values().take(MAX_KINDS_SHOWN).enumerate() {
            let label = if index == 0 { "links" } else { "" };
            write!(f, "\n  {label:15}{} of {}", counted(*count, "directed link"), figures(link))?;
        }
        if kinds.len() > MAX_KINDS_SHOWN {
            write!(f, "\n  {:15}and {} more kinds", "", kinds.len() - MAX_KINDS_SHOWN)?;
        }
        Ok(())
    }
}

fn figures(link: &Link) -> String {
    let class = link.class.as_ref().map_or_else(String::new, |class| format!(" ({class})"));
    let count = link
        .count
        .filter(|&count| count > 1)
        .map_or_else(String::new, |count| format!(", {count} links summed"));
    format!("{}, {}{class}{count}", link.bandwidth, link.latency)
}

/// The hosts, and each kind of node with those that are of it, the commonest first.
fn write_inventory(topology: &Topology, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Inventory { hosts, hardware, network, .. } = &*topology.inventory;
    if !hosts.is_empty() {
        write!(f, "\n  hosts          {}", topology.host_list(0..hosts.len()))?;
    }
    let mut kinds = BTreeMap::<Vec<String>, Vec<usize>>::new();
    for (node, own) in hardware.iter().enumerate() {
        kinds.entry(node_lines(own, topology.node_ranks(node).len())).or_default().push(node);
    }
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort_by_key(|(_, nodes)| (std::cmp::Reverse(nodes.len()), nodes[0]));
    for (index, (lines, nodes)) in kinds.iter().take(MAX_KINDS_SHOWN).enumerate() {
        let (label, which) = match (kinds.len(), index) {
            (1, _) => ("each node", String::new()),
            (_, 0) => ("kinds of node", topology.host_list(nodes.clone()) + ": "),
            _ => ("", topology.host_list(nodes.clone()) + ": "),
        };
        write!(f, "\n  {label:15}{which}{}", lines.join(&format!("\n{:19}", "")))?;
    }
    if kinds.len() > MAX_KINDS_SHOWN {
        write!(f, "\n  {:15}and {} more kinds", "", kinds.len() - MAX_KINDS_SHOWN)?;
    }
    network.map_or(Ok(()), |network| write!(f, "\n  network        {network}"))
}

/// What a node is, and then its NICs by rate.
fn node_lines(own: &Hardware, gpus: usize) -> Vec<String> {
    let NodeKind { name, gpu_model, cpu_vendor, devices, nics, .. } = &*own.kind;
    let mut words =
        vec![gpu_model.as_ref().map_or(counted(gpus as u64, "GPU"), |model| format!("{gpus} {model}"))];
    words.extend(
        (!devices.iter().copied().eq(0..devices.len())).then(|| format!("devices {}", runs(devices))),
    );
    words.extend(cpu_vendor.as_ref().map(|vendor| format!("{vendor} CPU")));
    let mut lines =
        vec![words.join(", ") + &name.as_ref().map_or_else(String::new, |name| format!(" ({name})"))];
    let mut rates = BTreeMap::<_, Vec<&Nic>>::new();
    for nic in nics {
        rates.entry(nic.bandwidth.map(|rate| !rate.0.to_bits())).or_default().push(nic);
    }
    for nics in rates.values() {
        let rate = nics[0].bandwidth.map_or_else(String::new, |rate| format!(" of {rate}"));
        let labels: Vec<String> = nics.iter().map(|nic| nic.label()).collect();
        lines.push(format!("{}{rate}: {}", counted(nics.len() as u64, "NIC"), hostlist::compress(&labels)));
    }
    lines
}

/// The DOT text of a topology. Devices are numbered, so that names appear only as labels.
pub(crate) struct Graphviz<'a>(pub &'a Topology);

impl fmt::Display for Graphviz<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let topology = self.0;
        writeln!(f, "digraph {{\n  label={};", dot_string(&topology.name))?;
        let (mut places, mut nics) = (BTreeMap::<DeviceId, String>::new(), BTreeMap::<_, String>::new());
        for (node, host) in topology.inventory.hosts.iter().enumerate() {
            places
                .extend(topology.node_gpus(node).map(|(rank, n)| (rank.into(), format!(" ({host}:gpu{n})"))));
        }
        for (nic, port) in topology.inventory.hardware.iter().flat_map(Hardware::nics) {
            for &peer in port.to.iter().filter(|_| nic.name.is_some()) {
                *nics.entry((peer.min(port.at), peer.max(port.at))).or_default() +=
                    &format!(" {}", nic.label());
            }
        }
        for device in (0..topology.devices()).map(DeviceId::new) {
            let shape = if topology.rank(device).is_some() { "ellipse" } else { "box" };
            let label =
                dot_string(&(topology.device_name(device) + places.get(&device).map_or("", String::as_str)));
            writeln!(f, "  d{} [label={label}, shape={shape}];", device.0)?;
        }
        for (node, ranks) in topology.machines.ranks.iter().enumerate() {
            let members: String = ranks.iter().map(|rank| format!(" d{};", rank.0)).collect();
            let label = dot_string(topology.inventory.hosts.get(node).unwrap_or(&format!("node {node}")));
            writeln!(f, "  subgraph cluster_{node} {{ label={label};{members} }}")?;
        }
        for link in topology.links() {
            let mirror = Link { from: link.to, to: link.from, ..link.clone() };
            let is_duplex =
                topology.link_between(link.to, link.from).is_some_and(|id| *topology.link(id) == mirror);
            if !is_duplex || link.from < link.to {
                let names =
                    nics.get(&(link.from.min(link.to), link.from.max(link.to))).map_or("", String::as_str);
                let (label, arrows) =
                    (dot_string(&(figures(link) + names)), if is_duplex { ", dir=both" } else { "" });
                writeln!(f, "  d{} -> d{} [label={label}{arrows}];", link.from.0, link.to.0)?;
            }
        }
        write!(f, "}}")
    }
}

/// Graphviz reads backslash escapes and HTML entities in labels.
fn dot_string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}
