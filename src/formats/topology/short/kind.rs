//! A kind of node, checked and ready to be copied.

use std::sync::Arc;

use crate::base::{Bandwidth, DeviceId};
use crate::model::{DeviceNames, Link, Nic, NodeKind, Topology};

/// The devices of a node that send into the fabric and receive from it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Port {
    pub sender: DeviceId,
    pub receiver: DeviceId,
}

/// Its devices are numbered from zero, GPUs first.
#[derive(Clone, Debug)]
pub(in crate::formats::topology) struct Kind {
    pub(super) gpus: usize,
    pub(super) switches: Vec<String>,
    pub(super) links: Vec<Link>,
    pub(super) reducing: Vec<DeviceId>,
    pub(super) max_thread_blocks: Option<usize>,
    pub(super) identity: Arc<NodeKind>,
    /// Where each of `nics` is.
    pub(super) ports: Vec<Port>,
    /// The NICs that it lists, or else one for each of the fabric's ports.
    pub(super) nics: Vec<Nic>,
}

impl Kind {
    /// The whole of a topology of one node.
    pub fn of(topology: &Topology) -> Self {
        let own = topology.inventory.hardware.first().filter(|_| topology.node_count() == 1);
        let names = topology.device_names();
        let local = |name: &String| {
            let prefix = ["node0.", "domain0."].into_iter().find_map(|prefix| name.strip_prefix(prefix));
            prefix.filter(|rest| names.get(rest).is_none()).unwrap_or(name).to_owned()
        };
        let identity = own.map(|own| own.kind.clone()).unwrap_or_default();
        let ports = own.iter().flat_map(|own| &own.ports);
        Self {
            gpus: topology.gpus(),
            switches: topology.switches().iter().map(local).collect(),
            links: topology.links().to_vec(),
            reducing: topology.inventory.reducing_switches.clone(),
            max_thread_blocks: Some(topology.max_thread_blocks),
            ports: ports.map(|port| Port { sender: port.at, receiver: port.at }).collect(),
            nics: identity.nics.clone(),
            identity,
        }
    }

    pub fn or_named(mut self, name: &str) -> Self {
        Arc::make_mut(&mut self.identity).name.get_or_insert_with(|| name.to_owned());
        self
    }

    pub(super) fn names(&self) -> DeviceNames<'_> {
        DeviceNames::new(self.gpus, &self.switches)
    }

    /// Shares `total` evenly among the NICs.
    pub(super) fn spread(&mut self, total: Bandwidth) {
        let each = Bandwidth(total.0 / self.nics.len() as f64);
        self.nics.iter_mut().for_each(|nic| nic.bandwidth = Some(each));
    }

    /// Makes the NICs, at the rates that they have now, part of its identity.
    pub(super) fn list_nics(&mut self) {
        Arc::make_mut(&mut self.identity).nics.clone_from(&self.nics);
    }
}
