//! Cutting a topology into NCCL's nodes, and finding those that are alike.

use ordered_float::OrderedFloat;
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::machine::{Address, Medium, label};
use crate::base::{DeviceId, Error, LinkId, Result};
use crate::model::{Link, NetworkKind, Topology};

/// What the topology says of one node. Its devices are numbered from zero, GPUs first.
#[derive(Default, PartialEq, Eq, Hash)]
pub(super) struct Outline<'a> {
    pub gpu_model: Option<&'a str>,
    pub cpu_vendor: Option<&'a str>,
    pub gpus: Vec<Address>,
    /// For each switch, whether it is named as a CPU.
    pub is_socket: Vec<bool>,
    pub reduces: bool,
    pub cables: Vec<Cable>,
    pub ports: Vec<Port<'a>>,
}

/// In MB/s: the topology's figure, and the same before any calibration.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Rate {
    pub wire: OrderedFloat<f64>,
    pub nominal: OrderedFloat<f64>,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Cable {
    pub from: usize,
    pub to: usize,
    pub medium: Option<Medium>,
    pub rate: Rate,
    pub count: Option<u32>,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Port<'a> {
    pub at: usize,
    pub address: Address,
    pub name: Option<&'a str>,
    pub rate: Rate,
}

/// Equal nodes, each as the topology's nodes that it is made of.
pub(super) type Alike<'a> = (Outline<'a>, Vec<Vec<usize>>);

/// In the order of their first nodes.
pub(super) fn distinct_nodes<'a>(topology: &'a Topology, unused_nics: &[String]) -> Result<Vec<Alike<'a>>> {
    let mut survey = Survey::new(topology);
    let nodes = survey.nodes();
    survey.check_switched(nodes.len())?;
    let (is_alone, mut kinds) = (nodes.len() == 1, FxHashMap::<Outline, Vec<Vec<usize>>>::default());
    for hosts in nodes {
        let mut outline = survey.outline(&hosts, is_alone);
        outline.ports.retain(|port| !unused_nics.contains(&label(port.name, port.address)));
        if !is_alone && outline.ports.is_empty() {
            let host = topology.host(hosts[0]);
            return Err(Error::unmet(format!(
                "{host} has no NIC that both sends and receives, as NCCL needs"
            )));
        }
        kinds.entry(outline).or_default().push(hosts);
    }
    let mut kinds: Vec<Alike> = kinds.into_iter().collect();
    kinds.sort_by_key(|(_, nodes)| nodes[0][0]);
    Ok(kinds)
}

fn medium(link: &Link) -> Option<Medium> {
    Some(match link.class.as_deref()? {
        "nvlink" | "xgmi" => Medium::NvLink,
        "c2c" => Medium::C2c,
        "pcie" => Medium::Pcie,
        "socket" => Medium::BetweenSockets,
        _ => return None,
    })
}

struct Survey<'a> {
    topology: &'a Topology,
    /// By device, one that stands for all those of its node.
    groups: Vec<usize>,
    /// By device, its number in its node.
    places: Vec<Option<usize>>,
}

impl<'a> Survey<'a> {
    fn new(topology: &'a Topology) -> Self {
        let (homes, mut sets) = (topology.node_of_each_device(), UnionFind::new(topology.devices()));
        for ranks in &topology.machines.ranks {
            ranks.iter().for_each(|rank| _ = sets.union(ranks[0].index(), rank.index()));
        }
        for link in topology.links() {
            let [from, to] = [link.from, link.to].map(|end| homes[end.index()]);
            let is_network = |node: usize| {
                let ports = topology.inventory.hardware.get(node).map_or(&[][..], |own| &own.ports);
                ports.iter().any(|port| port.carries(link.from, link.to))
                    || link.class.as_deref().is_some_and(|class| class.parse::<NetworkKind>().is_ok())
            };
            if medium(link).is_some() || (from == to && from.is_some_and(|node| !is_network(node))) {
                sets.union(link.from.index(), link.to.index());
            }
        }
        Self { topology, groups: sets.into_labeling(), places: vec![None; topology.devices()] }
    }

    /// Hosts that NVLink joins are one node.
    fn nodes(&self) -> Vec<Vec<usize>> {
        let (mut nodes, mut numbers) = (Vec::<Vec<usize>>::new(), FxHashMap::default());
        for host in 0..self.topology.node_count() {
            let first = self.topology.machines.ranks.get(host).map_or(host, |ranks| ranks[0].index());
            let node = *numbers.entry(self.groups[first]).or_insert(nodes.len());
            nodes.resize(nodes.len().max(node + 1), Vec::new());
            nodes[node].push(host);
        }
        nodes
    }

    fn crosses(&self, link: &Link) -> bool {
        self.groups[link.from.index()] != self.groups[link.to.index()]
    }

    /// NCCL takes for granted that a NIC reaches every other node.
    fn check_switched(&self, nodes: usize) -> Result<()> {
        let mut has_gpus = vec![false; self.groups.len()];
        self.groups[..self.topology.gpus()].iter().for_each(|&group| has_gpus[group] = true);
        let in_node = |device: DeviceId| has_gpus[self.groups[device.index()]];
        let is_direct =
            |link: &&Link| nodes > 2 && self.crosses(link) && in_node(link.from) && in_node(link.to);
        self.topology.links().iter().find(is_direct).map_or(Ok(()), |link| {
            let [from, to] = [link.from, link.to].map(|end| self.topology.device_name(end));
            Err(Error::unmet(format!(
                "NCCL's search is for machines on a switched network, but {from} is cabled straight to {to}"
            )))
        })
    }

    fn rate(&self, link: &Link) -> Rate {
        let calibrated = link.class.as_deref().and_then(|class| self.topology.calibrated.get(class));
        let scale = calibrated.map_or(1.0, |class| class.wire.0 / class.measured.0);
        Rate { wire: link.bandwidth.0.into(), nominal: (link.bandwidth.0 * scale).into() }
    }

    fn outline(&mut self, hosts: &[usize], is_alone: bool) -> Outline<'a> {
        let topology = self.topology;
        let kind = topology.inventory.hardware.get(hosts[0]).map(|own| &*own.kind);
        let mut gpus: Vec<(Address, DeviceId)> = Vec::new();
        for (host, &node) in hosts.iter().enumerate() {
            gpus.extend(
                topology.node_gpus(node).map(|(rank, number)| (Address { host, number }, rank.into())),
            );
        }
        gpus.sort_unstable();
        let mut outline = Outline {
            gpu_model: kind.and_then(|kind| kind.gpu_model.as_deref()),
            cpu_vendor: kind.and_then(|kind| kind.cpu_vendor.as_deref()),
            gpus: gpus.iter().map(|gpu| gpu.0).collect(),
            ..Outline::default()
        };
        // Each with the host that it was reached from.
        let mut devices: Vec<(DeviceId, usize)> = gpus.iter().map(|gpu| (gpu.1, gpu.0.host)).collect();
        devices.iter().enumerate().for_each(|(place, device)| self.places[device.0.index()] = Some(place));
        let mut from = 0;
        while let Some(&(device, host)) = devices.get(from) {
            for link in topology.outgoing(device).iter().map(|&id| topology.link(id)) {
                if self.crosses(link) {
                    continue;
                }
                let to = *self.places[link.to.index()].get_or_insert_with(|| {
                    let name = &topology.switches()[link.to.index() - topology.gpus()];
                    outline.is_socket.push(name.rsplit('.').next().is_some_and(|own| own.starts_with("cpu")));
                    outline.reduces |= topology.inventory.reducing_switches.binary_search(&link.to).is_ok();
                    devices.push((link.to, host));
                    devices.len() - 1
                });
                let (medium, rate) = (medium(link), self.rate(link));
                outline.cables.push(Cable { from, to, medium, rate, count: link.count });
            }
            from += 1;
        }
        devices.sort_unstable();
        for (host, &node) in hosts.iter().enumerate().filter(|_| !is_alone) {
            let own = devices.iter().filter(|device| device.1 == host).map(|device| device.0);
            self.add_ports(node, host, own, &mut outline.ports);
        }
        outline.ports.sort_by_key(|port| port.address);
        outline
    }

    /// What `device` can both send to the network and receive from it.
    fn to_network(&self, device: DeviceId) -> Option<Rate> {
        let sum = |ids: &[LinkId]| {
            let links = ids.iter().map(|&id| self.topology.link(id)).filter(|link| self.crosses(link));
            links.map(|link| self.rate(link)).fold(Rate::default(), |sum, own| Rate {
                wire: sum.wire + own.wire,
                nominal: sum.nominal + own.nominal,
            })
        };
        let ways = [sum(self.topology.outgoing(device)), sum(self.topology.incoming(device))];
        ways.into_iter().min_by_key(|rate| rate.wire).filter(|rate| rate.wire.0 > 0.0)
    }

    /// The NICs at one GPU are one, as a network plugin fuses them. So are those that aren't listed.
    fn add_ports(
        &self,
        node: usize,
        host: usize,
        own: impl Iterator<Item = DeviceId>,
        ports: &mut Vec<Port<'a>>,
    ) {
        let hardware = self.topology.inventory.hardware.get(node);
        let seats =
            own.filter_map(|device| Some((device, self.places[device.index()]?, self.to_network(device)?)));
        for (number, (device, at, rate)) in seats.enumerate() {
            let listed = hardware.into_iter().flat_map(|own| own.nics());
            let nics: Vec<_> =
                listed.filter(|nic| nic.1.at == device && !nic.1.to.is_empty()).map(|n| n.0).collect();
            if nics.is_empty() || (nics.len() > 1 && self.topology.rank(device).is_some()) {
                ports.push(Port { at, address: Address { host, number }, name: None, rate });
                continue;
            }
            let weight = |nic: &&crate::model::Nic| nic.bandwidth.map_or(1.0, |own| own.0);
            let all: f64 = nics.iter().map(weight).sum();
            ports.extend(nics.iter().map(|nic| Port {
                at,
                address: Address { host, number: nic.number },
                name: nic.name.as_deref(),
                rate: Rate {
                    wire: rate.wire * (weight(nic) / all),
                    nominal: rate.nominal * (weight(nic) / all),
                },
            }));
        }
    }
}
