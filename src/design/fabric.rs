//! Servers and their ports, and the topology that a wiring makes of them.

use serde::{Deserialize, Serialize};

use super::graph::{Graph, moore_bound};
use crate::base::error::{Error, Result};
use crate::base::ids::{DeviceId, Rank, ranks};
use crate::base::units::{Bandwidth, Micros};
use crate::model::topology::{Link, Machines, Topology};

pub(crate) const MAX_SERVERS: usize = 2048;
pub(crate) const MAX_DEGREE: usize = 32;
const MAX_GPUS: usize = 2048;

#[derive(Clone, Debug)]
pub(crate) struct Fabric {
    pub servers: usize,
    pub degree: usize,
    /// Of those ports, the ones on an electrical switch.
    pub electrical: usize,
    pub bandwidth: Bandwidth,
    pub latency: Micros,
    pub duplex: bool,
    pub panel_ports: Option<usize>,
    /// One server, unless it is a single GPU.
    pub node: Option<Topology>,
}

/// A connection through the panel, from a server and port to another. With duplex links it runs both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fibre {
    pub from: [usize; 2],
    pub to: [usize; 2],
}

impl Fabric {
    pub fn optical_ports(&self) -> usize {
        self.degree - self.electrical
    }

    pub fn gpus_per_server(&self) -> usize {
        self.node.as_ref().map_or(1, Topology::gpus)
    }

    pub fn gpus(&self) -> usize {
        self.servers * self.gpus_per_server()
    }

    pub fn moore_bound(&self) -> usize {
        moore_bound(self.servers, self.optical_ports(), self.duplex)
    }

    /// A fibre takes one panel port at each end, and so does a duplex pair.
    pub fn panel_ports_needed(&self) -> usize {
        self.servers * self.optical_ports() * if self.duplex { 1 } else { 2 }
    }

    pub fn check(&self) -> Result<()> {
        if !(2..=MAX_SERVERS).contains(&self.servers)
            || !(1..=MAX_DEGREE).contains(&self.degree)
            || self.gpus() > MAX_GPUS
        {
            return Err(Error::input(format!(
                "give 2 to {MAX_SERVERS} servers with up to {MAX_GPUS} GPUs in all, and a degree of 1 to {MAX_DEGREE}"
            )));
        }
        if self.electrical > self.degree {
            return Err(Error::unmet(format!(
                "ports are short: {} are to be electrical, and a server has {}",
                self.electrical, self.degree
            )));
        }
        if self.duplex && self.degree == 1 && self.electrical == 0 && self.servers > 2 {
            return Err(Error::unmet(
                "ports are short: with one duplex port each, servers can only pair off; give a degree of 2 or more",
            ));
        }
        match self.panel_ports.filter(|&ports| ports < self.panel_ports_needed()) {
            Some(ports) => Err(Error::unmet(format!(
                "panel ports are short: the servers need {}, and the panel has {ports}",
                self.panel_ports_needed()
            ))),
            None => Ok(()),
        }
    }

    /// Gives each link the next free port at both ends.
    pub fn fibres(&self, graph: &Graph) -> Vec<Fibre> {
        let mut used = vec![[0; 2]; graph.servers];
        let mut next = |server: usize, side: usize| {
            used[server][side] += 1;
            [server, used[server][side] - 1]
        };
        let fibres = graph
            .links(self.duplex)
            .map(|(from, to)| Fibre { from: next(from, 0), to: next(to, usize::from(!self.duplex)) });
        fibres.collect()
    }

    /// Every port on one switch that never blocks, with `bandwidth` for each server.
    pub fn fat_tree(&self, bandwidth: Bandwidth) -> Result<Topology> {
        Self {
            electrical: self.degree,
            bandwidth: Bandwidth(bandwidth.0 / self.degree as f64),
            ..self.clone()
        }
        .topology(&[])
    }

    /// Fails unless every GPU reaches every other. A server's ports are spread evenly over its GPUs.
    pub fn topology(&self, fibres: &[Fibre]) -> Result<Topology> {
        let (each, gpus) = (self.gpus_per_server(), self.gpus());
        let inner = self.node.as_ref().map_or(&[][..], Topology::switches);
        let mut switches: Vec<String> = (0..self.servers)
            .flat_map(|server| inner.iter().map(move |name| format!("server{server}.{name}")))
            .collect();
        let mut links = std::collections::BTreeMap::<(DeviceId, DeviceId), Link>::new();
        let mut add = |link: Link| {
            links
                .entry((link.from, link.to))
                .and_modify(|known| known.bandwidth.0 += link.bandwidth.0)
                .or_insert(link);
        };
        let gpu_of = |[server, port]: [usize; 2]| DeviceId::new(server * each + port * each / self.degree);
        let cable = |from, to, latency, class: &str| Link {
            from,
            to,
            bandwidth: self.bandwidth,
            latency: Micros(latency),
            class: Some(class.into()),
        };
        for (server, link) in (0..self.servers)
            .flat_map(|server| self.node.iter().flat_map(Topology::links).map(move |link| (server, link)))
        {
            let own = |device: DeviceId| match device.index().checked_sub(each) {
                None => DeviceId::new(server * each + device.index()),
                Some(switch) => DeviceId::new(gpus + server * inner.len() + switch),
            };
            add(Link { from: own(link.from), to: own(link.to), ..link.clone() });
        }
        for (from, to) in fibres.iter().flat_map(|fibre| {
            [(fibre.from, fibre.to), (fibre.to, fibre.from)].into_iter().take(1 + usize::from(self.duplex))
        }) {
            add(cable(gpu_of(from), gpu_of(to), self.latency.0, "optical"));
        }
        let switch = DeviceId::new(gpus + switches.len());
        switches.extend((self.electrical > 0).then(|| "electrical".to_owned()));
        for gpu in (0..self.servers)
            .flat_map(|server| (self.optical_ports()..self.degree).map(move |port| gpu_of([server, port])))
        {
            add(cable(gpu, switch, self.latency.0, "electrical"));
            add(cable(switch, gpu, self.latency.0, "electrical"));
        }
        let mut topology =
            Topology::from_links("design".to_owned(), gpus, switches, links.into_values().collect());
        let members = |server: usize| (server * each..(server + 1) * each).map(Rank::new).collect();
        topology.machines = Machines {
            ranks: (0..if each > 1 { self.servers } else { 0 }).map(members).collect(),
            inferred: false,
        };
        if let Some(node) = &self.node {
            (topology.max_thread_blocks, topology.block_bandwidth) =
                (node.max_thread_blocks, node.block_bandwidth);
        }
        topology.check_joined(&ranks(gpus).collect::<Vec<_>>()).map(|()| topology)
    }
}
