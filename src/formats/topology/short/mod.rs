//! The short form: one node, a count, and the fabric between the nodes.

mod fabric;
mod grid;
mod node;

use serde::Deserialize;

use super::FORMAT;
use super::limits::{MAX_GPUS, MAX_SWITCHES, count};
use super::settings::{RuntimeTable, Settings};
use super::wiring::Wiring;
use crate::base::{Bandwidth, DeviceId, Rank};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::{Scalar, Version};
use crate::model::{Machines, Topology, cut_off};
use fabric::Fabric;
pub(crate) use grid::squarest;
use node::Node;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Short {
    #[serde(rename = "format")]
    _format: Option<Scalar<Version<FORMAT>>>,
    name: Option<String>,
    description: Option<String>,
    nodes: Option<Scalar<usize>>,
    max_thread_blocks: Option<Scalar<usize>>,
    block_bandwidth: Option<Scalar<Bandwidth>>,
    runtime: Option<RuntimeTable>,
    #[serde(default)]
    node: Node,
    fabric: Option<Fabric>,
}

/// A size in place of the file's own.
#[derive(Clone, Debug)]
pub(crate) enum Size {
    Nodes(usize),
    /// The sides of a grid.
    Shape(Vec<usize>),
}

impl Size {
    pub fn nodes(&self) -> usize {
        match self {
            Self::Nodes(nodes) => *nodes,
            Self::Shape(sides) => sides.iter().fold(1, |product, &side| product.saturating_mul(side)),
        }
    }
}

/// The network as it grows. A node's devices are numbered from zero, GPUs first.
struct Cluster {
    nodes: usize,
    node_gpus: usize,
    node_switches: usize,
    switches: Vec<String>,
    wiring: Wiring,
}

impl Cluster {
    fn device(&self, node: usize, local: DeviceId) -> DeviceId {
        DeviceId::new(match local.index().checked_sub(self.node_gpus) {
            None => node * self.node_gpus + local.index(),
            Some(switch) => self.nodes * self.node_gpus + node * self.node_switches + switch,
        })
    }

    fn add_switch(&mut self, name: String) -> DeviceId {
        self.switches.push(name);
        DeviceId::new(self.nodes * self.node_gpus + self.switches.len() - 1)
    }
}

impl Short {
    pub fn build(self, size: Option<Size>) -> Checked<Topology> {
        let size_key = if size.is_some() { "--nodes" } else { "nodes" };
        let size = size.or(self.nodes.map(|nodes| Size::Nodes(nodes.0)));
        let size = size.or(self.fabric.as_ref().and_then(Fabric::shape)).unwrap_or(Size::Nodes(1));
        let mut cluster = self.empty_cluster(size.nodes(), size_key)?;
        self.node.wire(&mut cluster).map_err(|bad| bad.under("node"))?;
        match &self.fabric {
            Some(fabric) => {
                fabric.wire(&self.node, &size, &mut cluster).map_err(|bad| bad.under("fabric"))?
            }
            None if cluster.nodes == 1 => {}
            None => return Err(BadValue::new(size_key, "nothing joins the nodes; add a `fabric`")),
        }
        let Cluster { nodes, node_gpus, switches, wiring, .. } = cluster;
        let Self { name, description, max_thread_blocks, block_bandwidth, runtime, .. } = self;
        let settings = Settings { name, description, max_thread_blocks, block_bandwidth, runtime };
        let mut topology = settings.apply(nodes * node_gpus, switches, wiring)?;
        if let Some(cut) = cut_off(&topology) {
            return Err(BadValue::new("node", format!("{cut}; add a link, or check the fabric's `ports`")));
        }
        let members = |node: usize| (node * node_gpus..(node + 1) * node_gpus).map(Rank::new).collect();
        let machines = if node_gpus > 1 { nodes } else { 0 };
        topology.machines = Machines { ranks: (0..machines).map(members).collect(), inferred: false };
        Ok(topology)
    }

    fn empty_cluster(&self, nodes: usize, size_key: &str) -> Checked<Cluster> {
        let node_gpus = count("node.gpus", self.node.gpus.0, MAX_GPUS)?;
        let node_switches = self.node.switches.len();
        count(size_key, nodes, MAX_GPUS)?;
        if nodes * node_gpus > MAX_GPUS || nodes * node_switches > MAX_SWITCHES {
            let fault =
                format!("{nodes} nodes are over the limit of {MAX_GPUS} GPUs and {MAX_SWITCHES} switches");
            return Err(BadValue::new(size_key, fault));
        }
        let names = |node| self.node.switches.iter().map(move |switch| format!("node{node}.{switch}"));
        let switches = (0..nodes).flat_map(names).collect();
        Ok(Cluster { nodes, node_gpus, node_switches, switches, wiring: Wiring::default() })
    }
}
