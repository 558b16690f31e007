//! Topologies in words, and as Graphviz graphs.

use std::collections::BTreeMap;
use std::fmt;

use super::counted;
use super::table::table;
use crate::api::topology::{Imported, Listing, Shown};
use crate::base::DeviceId;
use crate::model::{Link, Topology};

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
        write!(f, "\n  switches       {}", topology.switches().len())?;
        let (blocks, each) = (topology.max_thread_blocks, topology.block_bandwidth);
        write!(f, "\n  thread blocks  up to {blocks} per GPU, each sending up to {each}")?;
        let mut kinds = BTreeMap::<_, (&Link, u64)>::new();
        for link in topology.links() {
            let key = (!link.bandwidth.0.to_bits(), link.latency.0.to_bits(), &link.class);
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
    format!("{}, {}{class}", link.bandwidth, link.latency)
}

/// The DOT text of a topology. Devices are numbered, so that names appear only as labels.
pub(crate) struct Graphviz<'a>(pub &'a Topology);

impl fmt::Display for Graphviz<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let topology = self.0;
        writeln!(f, "digraph {{\n  label={};", dot_string(&topology.name))?;
        for device in (0..topology.devices()).map(DeviceId::new) {
            let shape = if topology.rank(device).is_some() { "ellipse" } else { "box" };
            let label = dot_string(&topology.device_name(device));
            writeln!(f, "  d{} [label={label}, shape={shape}];", device.0)?;
        }
        for (node, ranks) in topology.machines.ranks.iter().enumerate() {
            let members: String = ranks.iter().map(|rank| format!(" d{};", rank.0)).collect();
            writeln!(f, "  subgraph cluster_{node} {{ label=\"node {node}\";{members} }}")?;
        }
        for link in topology.links() {
            let mirror = Link { from: link.to, to: link.from, ..link.clone() };
            let is_duplex =
                topology.link_between(link.to, link.from).is_some_and(|id| *topology.link(id) == mirror);
            if !is_duplex || link.from < link.to {
                let (label, arrows) = (dot_string(&figures(link)), if is_duplex { ", dir=both" } else { "" });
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
