//! Servers and their ports, and the topology that a wiring makes of them.

use serde::{Deserialize, Serialize};

use super::file::counts;
use super::graph::{Graph, moore_bound};
use crate::base::{Bandwidth, DeviceId, Error, Micros, Rank, Result, ranks};
use crate::model::{Link, Machines, Topology};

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
    #[serde(deserialize_with = "counts")]
    pub from: [usize; 2],
    #[serde(deserialize_with = "counts")]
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
            let (wanted, ports) = (self.electrical, self.degree);
            let fault = format!("ports are short: {wanted} are to be electrical, and a server has {ports}");
            return Err(Error::unmet(fault));
        }
        if self.duplex && self.degree == 1 && self.electrical == 0 && self.servers > 2 {
            return Err(Error::unmet(
                "ports are short: with one duplex port each, servers can only pair off; give a degree of 2 or more",
            ));
        }
        let (needed, ports) = (self.panel_ports_needed(), self.panel_ports.unwrap_or(usize::MAX));
        let fault = format!("panel ports are short: the servers need {needed}, and the panel has {ports}");
        if ports < needed { Err(Error::unmet(fault)) } else { Ok(()) }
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
        let bandwidth = Bandwidth(bandwidth.0 / self.degree as f64);
        Self { electrical: self.degree, bandwidth, ..self.clone() }.topology(&[])
    }

    pub fn wired(&self, graph: &Graph) -> Result<Topology> {
        self.topology(&self.fibres(graph))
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
            let known = links.entry((link.from, link.to));
            known.and_modify(|known| known.bandwidth.0 += link.bandwidth.0).or_insert(link);
        };
        let gpu_of = |[server, port]: [usize; 2]| DeviceId::new(server * each + port * each / self.degree);
        let Self { bandwidth, latency, .. } = *self;
        let cable = |from, to, class: &str| Link {
            from,
            to,
            bandwidth,
            latency,
            class: Some(class.into()),
            count: None,
        };
        let electrical = DeviceId::new(gpus + switches.len());
        switches.extend((self.electrical > 0).then(|| "electrical".to_owned()));
        for server in 0..self.servers {
            let own = |device: DeviceId| match device.index().checked_sub(each) {
                None => DeviceId::new(server * each + device.index()),
                Some(switch) => DeviceId::new(gpus + server * inner.len() + switch),
            };
            for link in self.node.iter().flat_map(Topology::links) {
                add(Link { from: own(link.from), to: own(link.to), ..link.clone() });
            }
            for gpu in (self.optical_ports()..self.degree).map(|port| gpu_of([server, port])) {
                add(cable(gpu, electrical, "electrical"));
                add(cable(electrical, gpu, "electrical"));
            }
        }
        for &Fibre { from, to } in fibres {
            add(cable(gpu_of(from), gpu_of(to), "optical"));
            if self.duplex {
                add(cable(gpu_of(to), gpu_of(from), "optical"));
            }
        }
        let mut topology =
            Topology::from_links("design".to_owned(), gpus, switches, links.into_values().collect());
        let members = |server: usize| (server * each..(server + 1) * each).map(Rank::new).collect();
        let nodes = (0..if each > 1 { self.servers } else { 0 }).map(members).collect();
        topology.machines = Machines { ranks: nodes, inferred: false };
        if let Some(node) = &self.node {
            (topology.max_thread_blocks, topology.block_bandwidth) =
                (node.max_thread_blocks, node.block_bandwidth);
        }
        topology.check_joined(&ranks(gpus).collect::<Vec<_>>()).map(|()| topology)
    }
}
