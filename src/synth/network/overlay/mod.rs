//! The GPU-to-GPU edges that routing may use.
//!
//! Through a switch every GPU reaches every other, but each peer costs thread blocks, and each edge
//! costs search time. So routing works on a few well-spread peers per GPU.

mod local;
mod peers;

use rustc_hash::FxHashMap;

use super::edge::{Direction, Edge, EdgeId};
use crate::base::{Rank, Result, Stop};
use crate::model::{GroupElement, Quotient, Route, RoutesFrom};
use crate::synth::settings::Peers;

/// How many peers a GPU gets besides its nearest ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PeerLimit {
    /// This many.
    Far(usize),
    /// As many as make this number of peers in all.
    Total(usize),
    All,
}

/// An edge, or an image of it, as one of its ends sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neighbor {
    pub peer: Rank,
    pub edge: EdgeId,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Overlay {
    pub edges: Vec<Edge>,
    /// By GPU, its orbit.
    pub orbits: Vec<u32>,
    /// The edges to each GPU's first far peer. No two end at the same GPU, where that can be helped.
    pub matching: Vec<EdgeId>,
    outgoing: Vec<Vec<Neighbor>>,
    incoming: Vec<Vec<Neighbor>>,
    /// Edges out of representatives that are in no GPU's arcs.
    direct: FxHashMap<(Rank, Rank), EdgeId>,
}

impl Overlay {
    /// Chooses peers on `folded`. `network` is the same, or the same topology without the symmetry.
    pub fn new(
        network: &Quotient,
        folded: &Quotient,
        limit: PeerLimit,
        settings: &Peers,
        stop: &Stop,
    ) -> Result<Self> {
        let gpus = network.topology.gpus();
        let has_direct = limit == PeerLimit::All && gpus * gpus > settings.max_relay_pairs;
        let chosen = peers::choose(
            folded,
            if has_direct { PeerLimit::Far(settings.far) } else { limit },
            settings,
            stop,
        )?;
        let mut overlay = Self::empty(network);
        let images = folded.action.order() / network.action.order();
        let mut crossings = vec![0.0; folded.capacities.len()];
        for (source, (peers, first_far)) in folded.action.representatives().zip(chosen) {
            stop.check()?;
            let routes = RoutesFrom::new(&folded.topology, source);
            let mut least_used = |peer: Rank| {
                let route = routes.route(peer, |link| crossings[folded.port(link).index()])?;
                route.links.iter().map(|&link| folded.port(link).index()).for_each(|port| {
                    crossings[port] += 1.0 / folded.capacities[port].0;
                });
                Some(route)
            };
            let mut relays: Vec<Route> = Vec::new();
            for &peer in &peers {
                let first = relays.len();
                while let Some(route) = least_used(peer).filter(|route| !relays[first..].contains(route)) {
                    relays.push(route);
                    if relays.len() - first == settings.alternatives {
                        break;
                    }
                }
            }
            let others = routes.peers().iter().filter(|peer| has_direct && !peers.contains(peer));
            let directs: Vec<Route> = others.filter_map(|&peer| least_used(peer)).collect();
            for shift in (0..images).map(GroupElement::new) {
                for route in &relays {
                    overlay
                        .matching
                        .extend((Some(route.to) == first_far).then_some(EdgeId::new(overlay.edges.len())));
                    overlay.add_arcs(network, folded.shifted(route, shift));
                }
                for route in directs.iter().map(|route| folded.shifted(route, shift)) {
                    overlay.direct.insert((route.from, route.to), EdgeId::new(overlay.edges.len()));
                    overlay.edges.push(Edge::new(network, route));
                }
            }
        }
        Ok(overlay)
    }

    /// An overlay with every route that the fabric may take, unless some pair has very many.
    pub fn with_every_route(network: &Quotient, settings: &Peers) -> Option<Self> {
        let mut overlay = Self::empty(network);
        for source in network.action.representatives() {
            let routes = RoutesFrom::new(&network.topology, source);
            for &peer in routes.peers() {
                routes
                    .all(peer, 2 * settings.alternatives)?
                    .into_iter()
                    .for_each(|route| overlay.add_arcs(network, route));
            }
        }
        Some(overlay)
    }

    fn empty(network: &Quotient) -> Self {
        let gpus = network.topology.gpus();
        Self {
            orbits: crate::base::ranks(gpus).map(|gpu| network.action.place(gpu).orbit as u32).collect(),
            outgoing: vec![Vec::new(); gpus],
            incoming: vec![Vec::new(); gpus],
            ..Self::default()
        }
    }

    /// The edge of `route`, added if need be. `network` may not be folded.
    pub fn include(&mut self, network: &Quotient, route: &Route) -> EdgeId {
        let known = self.outgoing[route.from.index()]
            .iter()
            .find(|arc| arc.peer == route.to && self.edge(arc.edge).route == *route);
        known.map(|arc| arc.edge).unwrap_or_else(|| {
            self.add_arcs(network, route.clone());
            EdgeId::new(self.edges.len() - 1)
        })
    }

    /// Adds the way back of each edge, and returns them by edge. `network` is duplex, and not folded.
    pub fn mirror(&mut self, network: &Quotient) -> Vec<EdgeId> {
        self.direct.clear();
        let mut back = Vec::with_capacity(2 * self.edges.len());
        while let Some(Edge { route, .. }) = self.edges.get(back.len()) {
            let links =
                route.links.iter().rev().filter_map(|&link| network.topology.link_back(link)).collect();
            back.push(self.include(network, &Route { from: route.to, to: route.from, links }));
        }
        back
    }

    fn add_arcs(&mut self, network: &Quotient, route: Route) {
        let edge = EdgeId::new(self.edges.len());
        for shift in (0..network.action.order()).map(GroupElement::new) {
            let (from, to) = (network.action.gpu(route.from, shift), network.action.gpu(route.to, shift));
            self.outgoing[from.index()].push(Neighbor { peer: to, edge });
            self.incoming[to.index()].push(Neighbor { peer: from, edge });
        }
        self.edges.push(Edge::new(network, route));
    }

    /// Adds the GPUs of `other` after its own, with no arc between the two. Neither may be folded.
    pub fn append(&mut self, other: &Self) {
        let (gpus, edges) = (self.gpus() as u32, self.edges.len() as u32);
        let moved = |arcs: &Vec<Neighbor>| {
            arcs.iter()
                .map(|arc| Neighbor { peer: Rank(arc.peer.0 + gpus), edge: EdgeId(arc.edge.0 + edges) })
                .collect()
        };
        self.outgoing.extend(other.outgoing.iter().map(moved));
        self.incoming.extend(other.incoming.iter().map(moved));
        self.orbits.extend(other.orbits.iter().map(|orbit| orbit + gpus));
        self.edges.extend_from_slice(&other.edges);
        let direct = other.direct.iter();
        self.direct
            .extend(direct.map(|(ends, edge)| {
                ((Rank(ends.0.0 + gpus), Rank(ends.1.0 + gpus)), EdgeId(edge.0 + edges))
            }));
    }

    pub fn gpus(&self) -> usize {
        self.orbits.len()
    }

    pub fn arc_count(&self) -> usize {
        self.outgoing.iter().map(Vec::len).sum()
    }

    /// The arcs along which a tree that grows in `direction` goes on from `gpu`.
    #[inline]
    pub fn arcs(&self, gpu: Rank, direction: Direction) -> &[Neighbor] {
        &(if direction == Direction::Forward { &self.outgoing } else { &self.incoming })[gpu.index()]
    }

    #[inline]
    pub fn edge(&self, id: EdgeId) -> &Edge {
        &self.edges[id.index()]
    }

    /// The GPUs by their greatest latency from and to any other, least first. Large networks are sampled.
    pub fn centres(&self, stop: &Stop) -> Result<Vec<Rank>> {
        const MAX_PROBES: usize = 256;
        let mut radii = vec![[0.0_f64; 2]; self.gpus()];
        for probe in crate::base::ranks(self.gpus()).step_by(self.gpus().div_ceil(MAX_PROBES)) {
            stop.check()?;
            for (side, direction) in [Direction::Forward, Direction::Backward].into_iter().enumerate() {
                let paths = crate::synth::routing::PathTree::new(self, probe, direction, |_, edge| {
                    edge.latency + 1e-3
                });
                radii
                    .iter_mut()
                    .zip(paths.lengths)
                    .for_each(|(radius, length)| radius[side] = radius[side].max(length));
            }
        }
        let mut centres: Vec<Rank> = crate::base::ranks(self.gpus()).collect();
        centres.sort_by_key(|gpu| (radii[gpu.index()].iter().sum::<f64>() as f32).to_bits());
        Ok(centres)
    }

    /// The mean number of hops from the first GPU to the others.
    pub fn mean_hops(&self) -> f64 {
        let hops =
            crate::synth::routing::PathTree::new(self, Rank(0), Direction::Forward, |_, _| 1.0).lengths;
        let is_direct = |gpu: Rank| self.direct(Rank(0), gpu).is_some();
        let hops = crate::base::ranks(self.gpus())
            .zip(hops)
            .map(|(gpu, hops)| if is_direct(gpu) { 1.0 } else { hops });
        hops.sum::<f64>() / self.gpus() as f64
    }

    pub fn direct(&self, from: Rank, to: Rank) -> Option<EdgeId> {
        self.direct.get(&(from, to)).copied()
    }
}
