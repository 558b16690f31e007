//! A topology reduced to the few rates and latencies on which the library's time depends.

use std::sync::Arc;

use super::stock::{Algorithm, Library, Machine, Stock, Sustained as Rates};
use crate::base::{Bandwidth, Error, Micros, Rank, Result, Stop, ranks};
use crate::model::{NetworkKind, RoutesFrom, Topology};
use crate::predict::{Generation, Platform, Protocol};
use crate::synth::{Baselines, Options};

/// RCCL runs each ring of a mesh on this many thread blocks.
const RCCL_BLOCKS_PER_RING: usize = 8;

/// Rates are those of the weakest node, as the topology states them. An edited copy tries out a fault.
#[derive(Clone, Debug)]
pub(crate) struct Cluster {
    pub ranks: usize,
    /// An NVLink domain of several hosts is one.
    pub nodes: usize,
    pub gpu: Generation,
    pub network: Option<NetworkKind>,
    pub ring: Rates,
    pub tree: Rates,
    pub nvls: Option<Rates>,
    /// When all GPUs send to all: out of one GPU to those of its node, and out of one node.
    /// Neither is known if some pair has no route.
    pub direct: Rates,
    pub ll128: bool,
    pub rings: usize,
    /// Of a large call.
    pub blocks: usize,
    /// The links' latency from a GPU to the next in its node, and to another node.
    pub hop: Micros,
    pub crossing: Micros,
}

impl Cluster {
    pub(super) fn of(topology: &Topology, platform: &Platform, stock: &Stock) -> Self {
        let rings = stock.ring.channels.len();
        let directs: Vec<Rates> = stock.kinds.iter().map(|kind| all_to_all(&kind.machine)).collect();
        let least = |rate: fn(&Rates) -> Option<Bandwidth>| {
            directs.iter().filter_map(rate).min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let [hop, crossing] = latencies(topology, &homes(topology, Some(stock)));
        let mut cluster = Self {
            ranks: stock.ranks,
            nodes: stock.nodes,
            gpu: platform.gpu,
            network: platform.network,
            ring: stock.sustained(Algorithm::Ring),
            tree: stock.sustained(Algorithm::Tree),
            nvls: stock.nvls.as_ref().map(|_| stock.sustained(Algorithm::Nvls)),
            direct: Rates { inside: least(|own| own.inside), network: least(|own| own.network) },
            ll128: true,
            rings,
            blocks: match stock.library {
                Library::Nccl => stock.blocks(),
                Library::Rccl => RCCL_BLOCKS_PER_RING * rings,
            },
            hop,
            crossing,
        };
        cluster.fit_uplinks(topology);
        cluster
    }

    /// For a network that is not made of machines: one node, with the best rings that a search finds.
    pub(super) fn of_rings(topology: &Topology, platform: &Platform, stop: &Stop) -> Result<Self> {
        let options = Options { stop: stop.clone(), ..Options::default() };
        let baselines = Baselines::new(&Arc::new(topology.clone()), &options);
        let rings = baselines.map_err(|error| error.at("no ring can stand in"))?.rings;
        let order = &rings.orders[0];
        let mut latency = 0.0;
        for (&from, &to) in order.iter().zip(order.iter().cycle().skip(1)) {
            let missing = || Error::unmet("no ring of direct routes joins its GPUs, as NCCL needs");
            latency += RoutesFrom::new(topology, from).figures(to).ok_or_else(missing)?.2.0;
        }
        let inside = |rate: f64| Rates { inside: Some(Bandwidth(rate)), network: None };
        let (ring, count) = (rings.speed.0 * rings.orders.len() as f64, rings.orders.len());
        Ok(Self {
            ranks: topology.gpus(),
            nodes: 1,
            gpu: platform.gpu,
            network: None,
            ring: inside(ring),
            tree: inside(ring / 2.0),
            nvls: None,
            direct: Rates { inside: routed_all_to_all(topology, stop)?, network: None },
            ll128: topology.runtime.as_ref().is_some_and(|costs| costs.ll128),
            rings: count,
            blocks: 2 * count.max((ring / topology.block_bandwidth.0).ceil() as usize).min(32),
            hop: Micros(latency / order.len() as f64),
            crossing: Micros(0.0),
        })
    }

    pub(super) fn allows(&self, (algorithm, protocol): (Algorithm, Protocol)) -> bool {
        (self.ll128 || protocol != Protocol::LL128)
            && (self.nvls.is_some() || !matches!(algorithm, Algorithm::Nvls | Algorithm::NvlsTree))
    }

    /// Lowers the network's rates to what the leaves and spines carry, with the nodes in rank order.
    fn fit_uplinks(&mut self, topology: &Topology) {
        let (hosts, nodes) = (topology.node_count(), self.nodes as f64);
        let lower =
            |rates: &mut Rates, cap: f64| rates.network.iter_mut().for_each(|rate| rate.0 = rate.0.min(cap));
        for subtree in if self.nodes > 1 { topology.subtrees() } else { Vec::new() } {
            // Under one where a leaf holds only part of an NVLink domain.
            let own = subtree.nodes.len() as f64 * nodes / hosts as f64;
            let in_order = subtree.uplink.0 / (subtree.exits(hosts) as f64).min(own);
            [&mut self.ring, &mut self.tree]
                .into_iter()
                .chain(&mut self.nvls)
                .for_each(|rates| lower(rates, in_order));
            lower(&mut self.direct, subtree.uplink.0 / (own * ((nodes - own) / (nodes - 1.0)).min(1.0)));
        }
    }
}

/// By rank, its node as the library sees it.
pub(super) fn homes(topology: &Topology, stock: Option<&Stock>) -> Vec<usize> {
    let mut homes = vec![0; topology.gpus()];
    for (node, hosts) in stock.iter().flat_map(|stock| &stock.kinds).flat_map(|kind| &kind.nodes).enumerate()
    {
        hosts.iter().flat_map(|&host| topology.node_ranks(host)).for_each(|rank| homes[rank.index()] = node);
    }
    homes
}

/// Rings and trees join near neighbours, so each is the least from the first GPU.
fn latencies(topology: &Topology, homes: &[usize]) -> [Micros; 2] {
    let routes = RoutesFrom::new(topology, Rank(0));
    [true, false].map(|is_inside| {
        let peers = routes.peers().iter().filter(|peer| (homes[peer.index()] == homes[0]) == is_inside);
        Micros(peers.filter_map(|&peer| Some(routes.figures(peer)?.2.0)).reduce(f64::min).unwrap_or(0.0))
    })
}

/// Each pair takes NCCL's one path, and each GPU the least used of its nearest NICs.
fn all_to_all(machine: &Machine) -> Rates {
    let gpus = machine.gpus.len();
    let rate = |loads: &[f64], flows: usize| {
        let used = machine.links.iter().zip(loads).filter(|(_, load)| **load > 0.0);
        used.map(|(link, load)| link.wire.0 * flows as f64 / load).reduce(f64::min).map(Bandwidth)
    };
    let mut inside = vec![0.0; machine.links.len()];
    let pairs = machine.paths.between_gpus.iter().flatten().flatten();
    pairs.flat_map(|path| &path.links).for_each(|&link| inside[link] += 1.0);
    let (mut network, mut users) = (vec![0.0; machine.links.len()], vec![0; machine.nics.len()]);
    for paths in &machine.paths.to_nics {
        let ways = paths.iter().enumerate().filter_map(|(nic, path)| Some((nic, path.as_ref()?)));
        if let Some((nic, path)) = ways.min_by_key(|&(nic, path)| (path.class, users[nic])) {
            users[nic] += 1;
            path.links.iter().for_each(|&link| network[link] += 1.0);
        }
    }
    Rates { inside: rate(&inside, gpus - 1), network: rate(&network, gpus) }
}

/// `None` unless every pair has a route.
fn routed_all_to_all(topology: &Topology, stop: &Stop) -> Result<Option<Bandwidth>> {
    let (mut loads, peers) = (vec![0.0; topology.links().len()], topology.gpus() - 1);
    for routes in ranks(topology.gpus()).map(|from| RoutesFrom::new(topology, from)) {
        stop.check()?;
        if routes.peers().len() < peers {
            return Ok(None);
        }
        for &to in routes.peers() {
            let route = routes.route(to, |link| loads[link.index()]);
            route.iter().flat_map(|route| &route.links).for_each(|link| loads[link.index()] += 1.0);
        }
    }
    let rates = topology.links().iter().zip(loads).map(|(link, load)| link.bandwidth.0 * peers as f64 / load);
    Ok(rates.reduce(f64::min).map(Bandwidth))
}
