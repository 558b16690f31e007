//! Rings as NCCL looks for them: as many as fit at one speed, each passing through every node once.

use fastrand::Rng;

use crate::base::{Bandwidth, LinkId, Rank, Result, Stop, ranks};
use crate::bound;
use crate::model::Quotient;
use crate::synth::Options;
use crate::synth::network::edge::EdgeId;
use crate::synth::network::route_cache::RouteCache;

const MAX_RINGS: usize = 32;

pub(crate) struct Rings {
    /// At least one. If no ring of direct routes was found, it is the ranks in order, and needs relays.
    pub orders: Vec<Vec<Rank>>,
    /// What each one carries.
    pub speed: Bandwidth,
    /// Packings of fewer and faster rings, which carry less together. The last carries the most.
    pub fewer: Vec<Vec<Vec<Rank>>>,
}

struct Search<'a> {
    routes: RouteCache<'a>,
    nodes: Vec<usize>,
    /// By link, the part of it that is free.
    room: Vec<f64>,
    speed: f64,
    work: usize,
    budget: usize,
    stop: &'a Stop,
    rng: Rng,
}

impl Rings {
    pub(super) fn find(network: &Quotient, options: &Options) -> Result<Self> {
        let settings = &options.settings.classic;
        let topology = &network.topology;
        let mut speeds: Vec<f64> =
            topology.links().iter().flat_map(|link| [link.bandwidth.0, link.bandwidth.0 / 2.0]).collect();
        speeds.sort_by(f64::total_cmp);
        speeds.dedup();
        let slowest = Bandwidth(speeds.get(1).copied().unwrap_or(1.0));
        let mut best = Self { orders: Vec::new(), speed: slowest, fewer: Vec::new() };
        let (routes, nodes) = (RouteCache::new(network), topology.node_of_each_gpu());
        let (budget, stop) = (settings.ring_budget, &options.stop);
        let mut search = Search {
            routes,
            nodes,
            room: Vec::new(),
            speed: 0.0,
            work: 0,
            budget,
            stop,
            rng: Rng::with_seed(1),
        };
        let cut = bound::narrowest_cut(topology, stop);
        for &speed in speeds.iter().take(settings.ring_speeds).rev().filter(|_| topology.gpus() > 1) {
            (search.speed, search.work) = (speed, 0);
            // Every ring crosses every cut.
            let room = |links: &[LinkId]| -> f64 {
                links.iter().map(|&link| (topology.link(link).bandwidth.0 / speed + 1e-9).floor()).sum()
            };
            let most = ranks(topology.gpus())
                .map(|gpu| room(topology.outgoing(gpu.into())))
                .fold(room(&cut), f64::min);
            let gains =
                |rings: f64, best: &Self| rings * speed > 1.01 * best.orders.len() as f64 * best.speed.0;
            for _ in 0..settings.ring_restarts {
                if search.work > budget || !gains(most.min(MAX_RINGS as f64), &best) {
                    break;
                }
                search.room = vec![1.0 + 1e-9; topology.links().len()];
                let orders = search.pack(most as usize);
                stop.check()?;
                if gains(orders.len() as f64, &best) {
                    let before = std::mem::replace(&mut best.orders, orders);
                    best.fewer
                        .extend(Some(before).filter(|before| !before.is_empty() && best.speed.0 > speed));
                    best.speed = Bandwidth(speed);
                }
            }
        }
        if best.orders.is_empty() {
            best.orders.push(ranks(topology.gpus()).collect());
        }
        Ok(best)
    }
}

impl Search<'_> {
    fn pack(&mut self, most: usize) -> Vec<Vec<Rank>> {
        const TRIES: usize = 8;
        let mut orders = Vec::new();
        while orders.len() < most.min(MAX_RINGS) {
            let Some(ring) = (0..TRIES).find_map(|_| self.ring()) else { break };
            let back: Vec<Rank> = ring.iter().rev().copied().collect();
            orders.push(ring);
            if orders.len() < MAX_RINGS && self.book(&[&back[..], &back[..1]].concat()) {
                orders.push(back);
            }
        }
        orders
    }

    /// The least part of a link on the route that would be left with one more ring on it.
    fn spare(&mut self, from: Rank, to: Rank) -> Option<(EdgeId, f64)> {
        self.work += 1;
        let id = self.routes.direct(from, to)?;
        let left = self.routes.edges[id.index()]
            .uses
            .iter()
            .map(|p| self.room[p.port.index()] - self.speed * p.share);
        Some((id, left.fold(1.0, f64::min))).filter(|spare| spare.1 >= 0.0)
    }

    fn take(&mut self, edge: EdgeId, rings: f64) {
        for usage in &self.routes.edges[edge.index()].uses {
            self.room[usage.port.index()] -= rings * self.speed * usage.share;
        }
    }

    /// Books every step of `path`, or none.
    fn book(&mut self, path: &[Rank]) -> bool {
        for (step, pair) in path.windows(2).enumerate() {
            let Some((edge, _)) = self.spare(pair[0], pair[1]) else {
                self.release(&path[..=step]);
                return false;
            };
            self.take(edge, 1.0);
        }
        true
    }

    fn release(&mut self, path: &[Rank]) {
        for pair in path.windows(2) {
            if let Some(edge) = self.routes.direct(pair[0], pair[1]) {
                self.take(edge, -1.0);
            }
        }
    }

    /// Extends a path, and where it is stuck reverses a stretch at its end to get another end.
    fn ring(&mut self) -> Option<Vec<Rank>> {
        let gpus = self.nodes.len();
        let mut path = vec![Rank::new(self.rng.usize(..gpus))];
        let mut is_visited = vec![false; gpus];
        let (mut turns, most_turns) =
            (0, if self.nodes.iter().all(|&node| node == 0) { gpus * gpus / 4 + 8 } else { 30 });
        while turns < most_turns && self.work < 8 * self.budget && !self.stop.is_due() {
            let end = path[path.len() - 1];
            is_visited[end.index()] = true;
            let next = if path.len() == gpus { Some(path[0]) } else { self.next(end, &is_visited) };
            match next.filter(|&next| self.book(&[end, next])) {
                Some(_) if path.len() == gpus => return Some(path),
                Some(next) => {
                    turns = if self.nodes[next.index()] == self.nodes[end.index()] { turns } else { 0 };
                    path.push(next);
                }
                None => {
                    turns += 1;
                    self.turn(&mut path);
                }
            }
        }
        self.release(&path);
        None
    }

    fn next(&mut self, end: Rank, is_visited: &[bool]) -> Option<Rank> {
        const MAX_WEIGHED: usize = 16;
        let node = self.nodes[end.index()];
        let stays = (0..is_visited.len()).any(|gpu| !is_visited[gpu] && self.nodes[gpu] == node);
        let mut peers = self.routes.routes(end).peers().to_vec();
        peers.retain(|peer| !is_visited[peer.index()] && (!stays || self.nodes[peer.index()] == node));
        let mut open = Vec::new();
        for peer in peers {
            if let Some((edge, spare)) = self.spare(end, peer) {
                open.push((
                    self.routes.edges[edge.index()].route.links.len(),
                    self.rng.f64() / (spare + 0.5),
                    peer,
                ));
            }
            if open.len() == MAX_WEIGHED {
                break;
            }
        }
        open.into_iter().min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|best| best.2)
    }

    fn turn(&mut self, path: &mut [Rank]) {
        let end = path[path.len() - 1];
        let within =
            path.iter().rposition(|gpu| self.nodes[gpu.index()] != self.nodes[end.index()]).unwrap_or(0);
        let routes = self.routes.routes(end);
        let pivots: Vec<usize> =
            (within..path.len().saturating_sub(2)).filter(|&at| routes.figures(path[at]).is_some()).collect();
        let Some(pivot) = self.rng.choice(pivots) else { return };
        self.release(&path[pivot..]);
        path[pivot + 1..].reverse();
        if !self.book(&path[pivot..]) {
            path[pivot + 1..].reverse();
            self.book(&path[pivot..]);
        }
    }
}
