//! What identifies the parts of a network: hosts, GPU device numbers and NICs.

use std::sync::Arc;

use strum::VariantArray;

use super::Topology;
use crate::base::{Bandwidth, DeviceId, Error, Micros, Rank, Result, variant};

/// Each list is empty where the file says nothing. Without machines, each GPU is a node.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Inventory {
    /// By node.
    pub hosts: Vec<String>,
    /// By node.
    pub hardware: Vec<Hardware>,
    pub network: Option<NetworkKind>,
    /// Switches that can add and multicast, in ascending order.
    pub reducing_switches: Vec<DeviceId>,
}

/// One node.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hardware {
    pub kind: Arc<NodeKind>,
    /// One for each NIC of the kind.
    pub ports: Vec<Port>,
}

/// What equal nodes share.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodeKind {
    pub name: Option<String>,
    pub gpu_model: Option<String>,
    pub cpu_vendor: Option<String>,
    /// The GPUs' device numbers in rank order. Empty for 0, 1, 2 and so on.
    pub devices: Vec<usize>,
    pub nics: Vec<Nic>,
    pub guessed: Vec<Guess>,
}

/// A part of a node that its import could not read or model, and that NCCL may well see otherwise.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, serde::Serialize, serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Guess {
    /// Which GPUs have NVLink or xGMI between them.
    Wiring,
    /// The rate of some PCIe link.
    Pcie,
    /// The rate between the CPU sockets.
    Sockets,
    /// That the NICs reach the GPUs' memory.
    GpuDirect,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Nic {
    pub name: Option<String>,
    pub number: usize,
    pub rail: usize,
    /// Unknown only on a node that is on no fabric.
    pub bandwidth: Option<Bandwidth>,
}

/// Where a NIC is: it carries its share of the links between `at`, in its node, and each of `to`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Port {
    pub at: DeviceId,
    pub to: Vec<DeviceId>,
}

/// The technology of the fabric between the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum NetworkKind {
    Infiniband,
    Roce,
    Efa,
    Slingshot,
    Tcpx,
    Tcp,
}

impl NetworkKind {
    /// From a NIC to its switch: half of a crossing. `docs/topologies.md` gives the sources.
    pub fn latency(self) -> Micros {
        Micros(match self {
            Self::Infiniband | Self::Slingshot => 1.3,
            Self::Roce => 2.0,
            Self::Efa | Self::Tcpx => 17.5,
            Self::Tcp => 37.5,
        })
    }
}

impl std::str::FromStr for NetworkKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        variant("network", text, Self::VARIANTS, &[("ib", Self::Infiniband)])
    }
}

impl NodeKind {
    /// The device number of the GPU at `place` in the node's ranks.
    pub fn device(&self, place: usize) -> usize {
        self.devices.get(place).copied().unwrap_or(place)
    }
}

impl Nic {
    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| format!("nic{}", self.number))
    }
}

impl Hardware {
    pub fn nics(&self) -> impl Iterator<Item = (&Nic, &Port)> {
        self.kind.nics.iter().zip(&self.ports)
    }
}

impl Port {
    /// Whether the NIC is part of the link between `a` and `b`, in either direction.
    pub fn carries(&self, a: DeviceId, b: DeviceId) -> bool {
        (self.at == a && self.to.contains(&b)) || (self.at == b && self.to.contains(&a))
    }
}

impl Topology {
    /// The number of nodes, where each GPU is one if there are no machines.
    pub(crate) fn node_count(&self) -> usize {
        if self.machines.ranks.is_empty() { self.gpus() } else { self.machines.ranks.len() }
    }

    pub(crate) fn node_ranks(&self, node: usize) -> Vec<Rank> {
        self.machines.ranks.get(node).cloned().unwrap_or_else(|| vec![Rank::new(node)])
    }

    /// Each GPU of `node` with its device number.
    pub(crate) fn node_gpus(&self, node: usize) -> impl Iterator<Item = (Rank, usize)> {
        let hardware = self.inventory.hardware.get(node);
        let numbered = move |(place, rank)| (rank, hardware.map_or(place, |own| own.kind.device(place)));
        self.node_ranks(node).into_iter().enumerate().map(numbered)
    }

    /// The node's host name, or else as in `node2`.
    pub(crate) fn host(&self, node: usize) -> String {
        self.inventory.hosts.get(node).cloned().unwrap_or_else(|| format!("node{node}"))
    }

    /// The inventory of a part that has some of `nodes`. `renamed` gives a device's id there, if it is kept.
    pub(super) fn inventory_of(
        &self,
        nodes: &[usize],
        renamed: impl Fn(DeviceId) -> Option<DeviceId>,
    ) -> (Vec<String>, Vec<Hardware>) {
        let Inventory { hosts, hardware, .. } = &*self.inventory;
        if hosts.is_empty() && hardware.is_empty() {
            return Default::default();
        }
        let kept = |&node: &usize| {
            let own = hardware.get(node);
            let mut gpus: Vec<(DeviceId, usize)> = (self.node_gpus(node))
                .filter_map(|(rank, number)| Some((renamed(rank.into())?, number)))
                .collect();
            gpus.sort_unstable();
            let mut devices: Vec<usize> = gpus.into_iter().map(|gpu| gpu.1).collect();
            if devices.iter().copied().eq(0..devices.len()) {
                devices.clear();
            }
            let moved = |(nic, port): (&Nic, &Port)| {
                let to = port.to.iter().filter_map(|&peer| renamed(peer)).collect();
                Some((nic.clone(), Port { at: renamed(port.at)?, to }))
            };
            let (nics, ports) = own.into_iter().flat_map(Hardware::nics).filter_map(moved).unzip();
            let whole = own.map(|own| own.kind.clone()).unwrap_or_default();
            let is_whole = whole.devices == devices && whole.nics == nics;
            let kind =
                if is_whole { whole } else { Arc::new(NodeKind { devices, nics, ..(*whole).clone() }) };
            Hardware { kind, ports }
        };
        // Nodes that are numbered anew keep their old names, so that a NIC is still found on the right one.
        let has_names = |&node: &usize| {
            hardware.get(node).is_some_and(|own| own.kind.nics.iter().any(|nic| nic.name.is_some()))
        };
        let is_named =
            !hosts.is_empty() || (!nodes.iter().copied().eq(0..nodes.len()) && nodes.iter().any(has_names));
        let names = nodes.iter().filter(|_| is_named).map(|&node| self.host(node));
        (names.collect(), nodes.iter().map(kept).collect())
    }
}
