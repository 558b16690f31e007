//! The routes that the fabric takes: the fewest hops through switches only, and among those the widest.

use super::Topology;
use crate::base::{Bandwidth, DeviceId, LinkId, Micros, Rank};

/// Bandwidths this close count as a tie.
const WIDTH_TOLERANCE: f64 = 1e-10;
const UNREACHED: u32 = u32::MAX;

/// The links from one GPU to another, through switches only.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    pub from: Rank,
    pub to: Rank,
    pub links: Vec<LinkId>,
}

impl Route {
    pub fn latency(&self, topology: &Topology) -> Micros {
        Micros(self.links.iter().map(|&link| topology.link(link).latency.0).sum())
    }

    /// The bandwidth of its narrowest link.
    pub fn bandwidth(&self, topology: &Topology) -> Bandwidth {
        let widths = self.links.iter().map(|&link| topology.link(link).bandwidth.0);
        Bandwidth(widths.fold(f64::INFINITY, f64::min))
    }
}

/// The routes worth sparing: those between nodes or, without nodes, all but the widest.
#[derive(Clone, Debug)]
pub(crate) enum SlowRoutes {
    /// By rank, its node.
    BetweenNodes(Vec<usize>),
    NarrowerThan(Bandwidth),
}

impl SlowRoutes {
    pub fn new(topology: &Topology) -> Self {
        if topology.machines.ranks.len() > 1 {
            return Self::BetweenNodes(topology.node_of_each_gpu());
        }
        let of_gpus = topology.links().iter().filter(|link| topology.rank(link.from).is_some());
        Self::NarrowerThan(Bandwidth(of_gpus.map(|link| link.bandwidth.0).fold(0.0, f64::max)))
    }

    pub fn contains(&self, topology: &Topology, route: &Route) -> bool {
        match self {
            Self::BetweenNodes(nodes) => nodes[route.from.index()] != nodes[route.to.index()],
            Self::NarrowerThan(widest) => route.bandwidth(topology) < *widest,
        }
    }
}

#[derive(Clone, Copy)]
struct Label {
    hops: u32,
    width: f64,
    latency: f64,
}

/// Every route out of one GPU.
pub(crate) struct RoutesFrom<'a> {
    topology: &'a Topology,
    source: Rank,
    labels: Vec<Label>,
    /// For each switch, the links that end a fewest-hop path to it.
    entries: Vec<Vec<LinkId>>,
    peers: Vec<Rank>,
}

impl<'a> RoutesFrom<'a> {
    pub fn new(topology: &'a Topology, source: Rank) -> Self {
        Self::nearest(topology, source, usize::MAX)
    }

    /// Only the routes of up to as many hops as it takes to reach `enough` GPUs.
    pub fn nearest(topology: &'a Topology, source: Rank, enough: usize) -> Self {
        let mut labels = vec![Label { hops: UNREACHED, width: 0.0, latency: 0.0 }; topology.devices()];
        labels[source.index()] = Label { hops: 0, width: f64::INFINITY, latency: 0.0 };
        let mut entries = vec![Vec::new(); topology.switches().len()];
        let (mut peers, mut level) = (Vec::new(), 0);
        let mut queue = std::collections::VecDeque::from([DeviceId::from(source)]);
        while let Some(tail) = queue.pop_front() {
            let here = labels[tail.index()];
            if std::mem::replace(&mut level, here.hops) < here.hops && peers.len() >= enough {
                break;
            }
            for &id in topology.outgoing(tail) {
                let link = topology.link(id);
                let offer = Label {
                    hops: here.hops + 1,
                    width: here.width.min(link.bandwidth.0),
                    latency: here.latency + link.latency.0,
                };
                let known = &mut labels[link.to.index()];
                if known.hops < offer.hops {
                    continue;
                }
                if known.hops == UNREACHED {
                    match topology.rank(link.to) {
                        Some(peer) => peers.push(peer),
                        None => queue.push_back(link.to),
                    }
                }
                if (offer.width, -offer.latency) > (known.width, -known.latency) {
                    *known = offer;
                }
                if let Some(switch) = link.to.index().checked_sub(topology.gpus()) {
                    entries[switch].push(id);
                }
            }
        }
        Self { topology, source, labels, entries, peers }
    }

    /// The GPUs that a route leads to, nearest first.
    pub fn peers(&self) -> &[Rank] {
        &self.peers
    }

    /// The hops, bandwidth and latency of a route to `peer`.
    pub fn figures(&self, peer: Rank) -> Option<(u32, Bandwidth, Micros)> {
        let Label { hops, width, latency } = self.labels[peer.index()];
        (hops != UNREACHED && peer != self.source).then_some((hops, Bandwidth(width), Micros(latency)))
    }

    /// A route to `peer`. Where the fabric has a choice, the links of least `cost` are preferred.
    pub fn route(&self, peer: Rank, cost: impl Fn(LinkId) -> f64) -> Option<Route> {
        let (_, width, _) = self.figures(peer)?;
        let floor = width.0 * (1.0 - WIDTH_TOLERANCE);
        let mut links = Vec::new();
        let mut head = DeviceId::from(peer);
        while head != self.source.into() {
            // Looking one link further back sees both sides of a spine.
            let with_next = |&id: &LinkId| {
                let before = self.last_links(self.topology.link(id).from, floor).map(&cost).reduce(f64::min);
                (cost(id) + before.unwrap_or(0.0), id)
            };
            let choices: Vec<LinkId> = self.last_links(head, floor).collect();
            let best = match choices[..] {
                [only] => only,
                _ => choices.iter().map(with_next).min_by(|a, b| a.0.total_cmp(&b.0))?.1,
            };
            links.push(best);
            head = self.topology.link(best).from;
        }
        links.reverse();
        Some(Route { from: self.source, to: peer, links })
    }

    /// Every route to `peer`, unless there are more than `most`.
    pub fn all(&self, peer: Rank, most: usize) -> Option<Vec<Route>> {
        let (hops, width, _) = self.figures(peer)?;
        let mut tails = vec![Vec::<LinkId>::new()];
        for _ in 0..hops {
            let longer = |tail: &Vec<LinkId>| {
                let head = tail.first().map_or(peer.into(), |&link| self.topology.link(link).from);
                let links = self.last_links(head, width.0 * (1.0 - WIDTH_TOLERANCE));
                links.map(|link| [&[link], &tail[..]].concat()).collect::<Vec<_>>()
            };
            tails = Some(tails.iter().flat_map(longer).collect::<Vec<_>>())
                .filter(|tails| tails.len() <= most)?;
        }
        Some(tails.into_iter().map(|links| Route { from: self.source, to: peer, links }).collect())
    }

    /// The links of every route to `peer`, from its end backwards.
    pub fn links_to(&self, peer: Rank) -> Vec<LinkId> {
        let Some((_, width, _)) = self.figures(peer) else { return Vec::new() };
        let floor = width.0 * (1.0 - WIDTH_TOLERANCE);
        let (mut heads, mut links, mut next) = (vec![DeviceId::from(peer)], Vec::new(), 0);
        while let Some(&head) = heads.get(next) {
            for link in self.last_links(head, floor) {
                let tail = self.topology.link(link).from;
                heads.extend((self.topology.rank(tail).is_none() && !heads.contains(&tail)).then_some(tail));
                links.push(link);
            }
            next += 1;
        }
        links
    }

    /// The links that can end a fewest-hop path to `head` that is at least `floor` wide.
    fn last_links(&self, head: DeviceId, floor: f64) -> impl Iterator<Item = LinkId> {
        let candidates = match head.index().checked_sub(self.topology.gpus()) {
            Some(switch) => &self.entries[switch][..],
            None => self.topology.incoming(head),
        };
        let hops = self.labels[head.index()].hops;
        candidates.iter().copied().filter(move |&id| {
            let link = self.topology.link(id);
            let tail = self.labels[link.from.index()];
            let forwards = self.topology.rank(link.from).is_none_or(|rank| rank == self.source);
            forwards && tail.hops.checked_add(1) == Some(hops) && tail.width.min(link.bandwidth.0) >= floor
        })
    }
}
