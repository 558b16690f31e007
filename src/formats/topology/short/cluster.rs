//! The network as it grows.

use super::kind::Kind;
use crate::base::{DeviceId, Rank};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::topology::limits::{MAX_GPUS, MAX_SWITCHES};
use crate::formats::topology::wiring::{Cable, Wiring};
use crate::model::{Hardware, Link, Machines, Port};

/// One of a node's switches that several nodes share.
pub(super) struct Domains<'a> {
    pub switch: &'a str,
    /// By node.
    pub homes: Vec<Option<usize>>,
}

pub(super) struct Cluster<'a> {
    /// By node.
    pub kinds: Vec<&'a Kind>,
    /// By node.
    pub hardware: Vec<Hardware>,
    pub gpus: usize,
    pub switches: Vec<String>,
    pub wiring: Wiring,
    /// Each node's first rank, and where its switches begin in `own_switches`.
    starts: Vec<(usize, usize)>,
    own_switches: Vec<DeviceId>,
}

impl<'a> Cluster<'a> {
    /// The devices, without links.
    pub fn new(kinds: Vec<&'a Kind>, domains: Option<&Domains>) -> Checked<Self> {
        let (nodes, gpus) = (kinds.len(), kinds.iter().map(|kind| kind.gpus).sum());
        if gpus > MAX_GPUS || kinds.iter().map(|kind| kind.switches.len()).sum::<usize>() > MAX_SWITCHES {
            let fault =
                format!("{nodes} nodes are over the limit of {MAX_GPUS} GPUs and {MAX_SWITCHES} switches");
            return Err(BadValue::new("", fault));
        }
        let (hardware, switches, starts, own_switches, wiring) = Default::default();
        let mut cluster = Self { kinds, hardware, gpus, switches, wiring, starts, own_switches };
        let (mut rank, mut shared) = (0, rustc_hash::FxHashMap::default());
        for node in 0..nodes {
            let kind = cluster.kinds[node];
            cluster.starts.push((rank, cluster.own_switches.len()));
            rank += kind.gpus;
            for name in &kind.switches {
                let id = match domains.filter(|domains| domains.switch == name).and_then(|d| d.homes[node]) {
                    Some(domain) => *(shared.entry(domain))
                        .or_insert_with(|| cluster.add_switch(format!("domain{domain}.{name}"))),
                    None => cluster.add_switch(format!("node{node}.{name}")),
                };
                cluster.own_switches.push(id);
            }
        }
        Ok(cluster)
    }

    pub fn nodes(&self) -> usize {
        self.kinds.len()
    }

    /// A node's devices are numbered from zero, GPUs first.
    pub fn device(&self, node: usize, local: DeviceId) -> DeviceId {
        let (rank, switches) = self.starts[node];
        match local.index().checked_sub(self.kinds[node].gpus) {
            None => DeviceId::new(rank + local.index()),
            Some(switch) => self.own_switches[switches + switch],
        }
    }

    pub fn add_switch(&mut self, name: String) -> DeviceId {
        self.switches.push(name);
        DeviceId::new(self.gpus + self.switches.len() - 1)
    }

    /// Adds what is inside each node. With `lists_nics`, the nodes' NICs are kept track of.
    pub fn wire_nodes(&mut self, lists_nics: bool) -> Checked<()> {
        Wiring::check_room(self.kinds.iter().map(|kind| kind.links.len().max(kind.ports.len())).sum())?;
        for node in 0..self.nodes() {
            let kind = self.kinds[node];
            for link in &kind.links {
                let (from, to) = (self.device(node, link.from), self.device(node, link.to));
                self.wiring.add(Link { from, to, ..link.clone() })?;
            }
            let ports = kind.ports.iter().filter(|_| lists_nics);
            let ports = ports.map(|port| Port { at: self.device(node, port.sender), to: Vec::new() });
            self.hardware.push(Hardware { kind: kind.identity.clone(), ports: ports.collect() });
        }
        Ok(())
    }

    /// Cables one NIC of a node to a switch, both ways.
    pub fn plug(&mut self, node: usize, nic: usize, switch: DeviceId, cable: &Cable) -> Checked<()> {
        let (port, one_way) = (self.kinds[node].ports[nic], Cable { duplex: false, ..cable.clone() });
        self.wiring.connect(self.device(node, port.sender), switch, &one_way)?;
        self.wiring.connect(switch, self.device(node, port.receiver), &one_way)?;
        self.note_peer(node, nic, switch);
        Ok(())
    }

    pub fn note_peer(&mut self, node: usize, nic: usize, peer: DeviceId) {
        if let Some(port) = self.hardware[node].ports.get_mut(nic) {
            port.to.push(peer);
        }
    }

    pub fn reducing_switches(&self) -> Vec<DeviceId> {
        let own = |node: usize| self.kinds[node].reducing.iter().map(move |&local| self.device(node, local));
        let mut switches: Vec<DeviceId> = (0..self.nodes()).flat_map(own).collect();
        switches.sort_unstable();
        switches.dedup();
        switches
    }

    /// Nodes of one GPU each make no machines.
    pub fn machines(&self) -> Machines {
        let nodes = self.starts.iter().zip(&self.kinds).filter(|_| self.gpus > self.nodes());
        let ranks = nodes.map(|(&(first, _), kind)| (first..first + kind.gpus).map(Rank::new).collect());
        Machines { ranks: ranks.collect(), inferred: false }
    }
}
