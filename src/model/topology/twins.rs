//! Nodes that can be swapped without changing the network: the same insides, cabled alike to the same switches.
//!
//! Unlike a symmetry that moves every GPU, this survives faults and odd counts of nodes. A node with a fault
//! is only left without a twin.

use rustc_hash::FxHashMap;

use super::{Link, Topology};
use crate::base::{DeviceId, LinkId, Rank, id};

id!(
    /// A set of twins.
    pub(crate) ZoneId
);

/// Where a device of a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub zone: ZoneId,
    /// Its node's place in the zone.
    pub member: usize,
    /// Its own place in the node.
    pub position: usize,
}

/// Nodes that are all twins of each other.
pub(crate) struct Zone {
    /// The devices of each node, GPUs first. Those at one position do the same job.
    pub nodes: Vec<Vec<DeviceId>>,
    /// Of one node.
    pub gpus: usize,
}

impl Zone {
    /// Those of its first node.
    pub fn first_gpus(&self) -> impl Iterator<Item = Rank> {
        self.nodes[0][..self.gpus].iter().map(|gpu| Rank(gpu.0))
    }
}

pub(crate) struct Twins {
    pub zones: Vec<Zone>,
    /// By device. `None` for a switch of the fabric.
    seats: Vec<Option<Seat>>,
}

/// A link as a node sees it: each end is a position in the node or else a device, and then its figures.
type Wire = ([Result<usize, DeviceId>; 2], [u64; 2]);

impl Twins {
    /// `None` if some link runs straight from one node to another.
    pub fn find(topology: &Topology) -> Option<Self> {
        let homes = homes(topology)?;
        let mut nodes = Vec::<Vec<DeviceId>>::new();
        for (device, home) in homes.iter().enumerate().filter_map(|(device, home)| Some((device, (*home)?))) {
            nodes.resize(nodes.len().max(home + 1), Vec::new());
            nodes[home].push(DeviceId::new(device));
        }
        let mut twins = Self { zones: Vec::new(), seats: vec![None; topology.devices()] };
        let (mut known, mut positions) = (FxHashMap::default(), vec![0; topology.devices()]);
        for mut node in nodes.into_iter().filter(|node| !node.is_empty()) {
            // By their cables, so that twins need not number their GPUs alike.
            node.sort_by_cached_key(|&device| {
                let heads = topology.outgoing(device).iter().map(|&link| topology.link(link).to);
                let outside = heads.filter(|head| homes[head.index()].is_none()).min();
                (topology.rank(device).is_none(), outside.is_none(), outside)
            });
            node.iter().enumerate().for_each(|(position, device)| positions[device.index()] = position);
            let end =
                |device: DeviceId| homes[device.index()].map(|_| positions[device.index()]).ok_or(device);
            let wire = |link: &Link| -> Wire {
                ([link.from, link.to].map(end), [link.bandwidth.0, link.latency.0].map(f64::to_bits))
            };
            let links = node.iter().flat_map(|&d| topology.outgoing(d).iter().chain(topology.incoming(d)));
            let mut wires: Vec<Wire> = links.map(|&link| wire(topology.link(link))).collect();
            wires.sort_unstable();
            let gpus = node.iter().filter(|&&device| topology.rank(device).is_some()).count();
            let zone = *known.entry((gpus, node.len(), wires)).or_insert_with(|| {
                twins.zones.push(Zone { nodes: Vec::new(), gpus });
                ZoneId::new(twins.zones.len() - 1)
            });
            let member = twins.zone(zone).nodes.len();
            for (position, device) in node.iter().enumerate() {
                twins.seats[device.index()] = Some(Seat { zone, member, position });
            }
            twins.zones[zone.index()].nodes.push(node);
        }
        Some(twins)
    }

    pub fn zone(&self, id: ZoneId) -> &Zone {
        &self.zones[id.index()]
    }

    pub fn seat(&self, device: DeviceId) -> Option<Seat> {
        self.seats[device.index()]
    }

    /// The number of GPUs that differ.
    pub fn kinds_of_gpu(&self) -> usize {
        self.zones.iter().map(|zone| zone.gpus).sum()
    }

    /// Where `link` goes if the node that it touches is swapped with the one that `member` picks in its zone.
    pub fn moved(&self, topology: &Topology, link: LinkId, member: impl Fn(Seat) -> usize) -> LinkId {
        let image = |device: DeviceId| {
            self.seat(device).map_or(device, |seat| self.zone(seat.zone).nodes[member(seat)][seat.position])
        };
        let Link { from, to, .. } = *topology.link(link);
        topology.link_between(image(from), image(to)).unwrap_or(link)
    }

    /// By link, the one that does its job for the first node of its zone. A link of the fabric stands for itself.
    pub fn first_links(&self, topology: &Topology) -> Vec<LinkId> {
        (0..topology.links().len()).map(|link| self.moved(topology, LinkId::new(link), |_| 0)).collect()
    }
}

/// By device, its node. A switch that is linked to another node is the fabric's.
fn homes(topology: &Topology) -> Option<Vec<Option<usize>>> {
    let mut homes = topology.node_of_each_device();
    for link in topology.links() {
        let ends = [link.from, link.to];
        if matches!(ends.map(|end| homes[end.index()]), [Some(from), Some(to)] if from != to) {
            let switch = ends.into_iter().find(|&end| topology.rank(end).is_none())?;
            homes[switch.index()] = None;
        }
    }
    Some(homes)
}
