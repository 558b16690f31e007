//! The graph itself.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::DeviceNames;
use super::inventory::Inventory;
use super::runtime::RuntimeCosts;
use crate::base::{Bandwidth, DeviceId, LinkId, Micros, Rank};

/// One direction of a connection between two devices.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub from: DeviceId,
    pub to: DeviceId,
    pub bandwidth: Bandwidth,
    pub latency: Micros,
    /// A name such as `nvlink`, for reports and calibration.
    pub class: Option<Arc<str>>,
    /// The physical links that it is the sum of, where the file says.
    pub count: Option<u32>,
}

/// One link of a class that has been calibrated. The others were scaled alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Calibrated {
    pub wire: Bandwidth,
    pub measured: Bandwidth,
}

/// Which GPUs share a machine.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Machines {
    /// The ranks of each machine: a partition of all ranks, or empty if there are no machines.
    pub ranks: Vec<Vec<Rank>>,
    /// Whether they were worked out from the link speeds rather than stated.
    pub inferred: bool,
}

/// How far the file that a topology was loaded from vouches for it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    /// Nodes that the file doesn't describe, and that are copies of its usual one.
    pub unseen_nodes: usize,
    /// Whether it is a dump that shows a fault.
    pub is_damaged: bool,
}

/// A network of GPUs, switches and directed links.
#[derive(Clone, Debug)]
pub struct Topology {
    pub(crate) name: String,
    pub(crate) description: Option<String>,
    /// What looks like a mistake in its file.
    pub(crate) warnings: Vec<String>,
    pub(crate) origin: Origin,
    pub(crate) machines: Machines,
    pub(crate) inventory: Arc<Inventory>,
    /// Thread blocks that can run at once on a GPU.
    pub(crate) max_thread_blocks: usize,
    /// What one sending thread block can move.
    pub(crate) block_bandwidth: Bandwidth,
    /// Where it states these, the predicted time of the XML decides among schedules.
    pub(crate) runtime: Option<RuntimeCosts>,
    /// By class of link, where its rates are measured ones.
    pub(crate) calibrated: BTreeMap<String, Calibrated>,
    gpus: usize,
    switches: Vec<String>,
    links: Vec<Link>,
    outgoing: Vec<Vec<LinkId>>,
    incoming: Vec<Vec<LinkId>>,
    by_ends: FxHashMap<(DeviceId, DeviceId), LinkId>,
}

impl Topology {
    pub(crate) const DEFAULT_THREAD_BLOCKS: usize = 80;
    pub(crate) const DEFAULT_BLOCK_BANDWIDTH: Bandwidth = Bandwidth::from_gb_per_s(20.0);

    /// Indexes `links`, which join existing devices and list each ordered pair once.
    pub(crate) fn from_links(name: String, gpus: usize, switches: Vec<String>, links: Vec<Link>) -> Self {
        let mut outgoing = vec![Vec::new(); gpus + switches.len()];
        let mut incoming = outgoing.clone();
        let mut by_ends = FxHashMap::default();
        for (index, link) in links.iter().enumerate() {
            outgoing[link.from.index()].push(LinkId::new(index));
            incoming[link.to.index()].push(LinkId::new(index));
            by_ends.insert((link.from, link.to), LinkId::new(index));
        }
        Self {
            name,
            description: None,
            warnings: Vec::new(),
            origin: Origin::default(),
            machines: Machines::default(),
            inventory: Arc::default(),
            max_thread_blocks: Self::DEFAULT_THREAD_BLOCKS,
            block_bandwidth: Self::DEFAULT_BLOCK_BANDWIDTH,
            runtime: None,
            calibrated: BTreeMap::new(),
            gpus,
            switches,
            links,
            outgoing,
            incoming,
            by_ends,
        }
    }

    /// The same devices and settings with other links.
    pub(crate) fn with_links(&self, links: Vec<Link>) -> Self {
        Self::from_links(self.name.clone(), self.gpus, self.switches.clone(), links).with_settings_of(
            self,
            self.machines.clone(),
            self.inventory.clone(),
        )
    }

    pub(super) fn with_settings_of(
        self,
        other: &Self,
        machines: Machines,
        inventory: Arc<Inventory>,
    ) -> Self {
        let Self { max_thread_blocks, block_bandwidth, .. } = *other;
        Self {
            machines,
            inventory,
            max_thread_blocks,
            block_bandwidth,
            runtime: other.runtime.clone(),
            calibrated: other.calibrated.clone(),
            ..self
        }
    }

    /// Every link turned round, under its old id.
    pub(crate) fn reversed(&self) -> Self {
        self.with_links(
            self.links.iter().map(|link| Link { from: link.to, to: link.from, ..link.clone() }).collect(),
        )
    }

    /// The name that its file gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of GPUs.
    pub fn gpus(&self) -> usize {
        self.gpus
    }

    /// The number of GPUs and switches.
    pub(crate) fn devices(&self) -> usize {
        self.outgoing.len()
    }

    pub(crate) fn switches(&self) -> &[String] {
        &self.switches
    }

    /// All zero if there are no nodes.
    pub(crate) fn node_of_each_gpu(&self) -> Vec<usize> {
        let mut nodes = vec![0; self.gpus];
        for (node, ranks) in self.machines.ranks.iter().enumerate() {
            ranks.iter().for_each(|rank| nodes[rank.index()] = node);
        }
        nodes
    }

    /// `None` for a switch.
    pub(crate) fn rank(&self, device: DeviceId) -> Option<Rank> {
        (device.index() < self.gpus).then_some(Rank(device.0))
    }

    pub(crate) fn device_name(&self, device: DeviceId) -> String {
        match self.rank(device) {
            Some(rank) => rank.to_string(),
            None => self.switches[device.index() - self.gpus].clone(),
        }
    }

    /// A table that finds devices by name.
    pub(crate) fn device_names(&self) -> DeviceNames<'_> {
        DeviceNames::new(self.gpus, &self.switches)
    }

    pub(crate) fn links(&self) -> &[Link] {
        &self.links
    }

    pub(crate) fn link(&self, id: LinkId) -> &Link {
        &self.links[id.index()]
    }

    pub(crate) fn link_between(&self, from: DeviceId, to: DeviceId) -> Option<LinkId> {
        self.by_ends.get(&(from, to)).copied()
    }

    pub(crate) fn link_back(&self, id: LinkId) -> Option<LinkId> {
        self.link_between(self.link(id).to, self.link(id).from)
    }

    /// Whether every link has one of the same bandwidth that goes back.
    pub(crate) fn is_duplex(&self) -> bool {
        let back = |link: &Link| self.link_between(link.to, link.from).map(|id| self.link(id).bandwidth);
        self.links.iter().all(|link| back(link) == Some(link.bandwidth))
    }

    pub(crate) fn outgoing(&self, device: DeviceId) -> &[LinkId] {
        &self.outgoing[device.index()]
    }

    pub(crate) fn incoming(&self, device: DeviceId) -> &[LinkId] {
        &self.incoming[device.index()]
    }
}
