//! Which peers each GPU sends to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rayon::prelude::*;

use super::Width;
use crate::base::ids::{Rank, ranks};
use crate::model::topology::routes::RoutesFrom;
use crate::model::topology::symmetry::Quotient;

/// A GPU with no more peers than this, on its widest routes or on its own links, sends to all of them.
const MOST_NEAR: usize = 16;
/// Peers that each other kind of route gets before the rest go to whoever is farthest.
const PER_KIND: usize = 2;
/// Without symmetry a large network has too many pairs to keep, so each kind of route keeps a sample.
const MOST_CANDIDATES: usize = 4_000_000;
/// Arcs visited by one round of searches for the farthest peer. Past it, peers are drawn at random.
const SEARCH_BUDGET: usize = 3_000_000;

/// A peer, and the latency to it plus a little for the hop.
type Peer = (Rank, f64);

/// By orbit, its representative's peers and the first far one. Every GPU can reach every other through them.
pub(super) fn choose(network: &Quotient, width: Width) -> Vec<(Vec<Rank>, Option<Rank>)> {
    let sources: Vec<Rank> = network.action.representatives().collect();
    let most = (MOST_CANDIDATES / sources.len() / 4).max(64);
    let kinds = sources.par_iter().map(|&source| kinds_of_route(network, source, most)).collect();
    let (chosen, fans) = (vec![Vec::new(); sources.len()], vec![0; sources.len()]);
    let mut choice = Choice { network, sources, kinds, chosen, fans };
    choice.take_near(width);
    let near: Vec<usize> = choice.chosen.iter().map(Vec::len).collect();
    let wanted: Vec<usize> = (choice.chosen.iter())
        .map(|near| match width {
            Width::Far(far) => near.len() + far,
            Width::Total(total) => total,
            Width::All => 0,
        })
        .collect();
    let usual = match width {
        Width::Far(far) | Width::Total(far) => far,
        Width::All => 0,
    };
    choice.add_round(None, &wanted, 2 * usual);
    if usual > PER_KIND {
        let unlimited = vec![usize::MAX; wanted.len()];
        let count = choice.kinds.iter().map(Vec::len).max().unwrap_or(0).min(usual);
        for kind in (0..count).flat_map(|kind| [kind; PER_KIND]) {
            choice.add_round(
                Some(kind),
                if let Width::Far(_) = width { &unlimited } else { &wanted },
                2 * usual,
            );
        }
    }
    while choice.add_round(None, &wanted, 2 * usual) {}
    choice.connect();
    let listed = |(peers, near): (Vec<Peer>, usize)| {
        (peers.iter().map(|peer| peer.0).collect(), peers.get(near).map(|peer| peer.0))
    };
    choice.chosen.into_iter().zip(near).map(listed).collect()
}

/// The peers of `source` by the figures of their routes, own links and then wide routes first.
fn kinds_of_route(network: &Quotient, source: Rank, most: usize) -> Vec<Vec<Peer>> {
    let routes = RoutesFrom::new(&network.topology, source);
    let mut kinds = BTreeMap::<_, Vec<Peer>>::new();
    for &peer in routes.peers() {
        let Some((hops, bandwidth, latency)) = routes.figures(peer) else { continue };
        let kind = if hops == 1 { None } else { Some((Reverse(bandwidth.0.to_bits()), hops)) };
        kinds.entry(kind).or_default().push((peer, latency.0 + 0.01));
    }
    let mut rng = fastrand::Rng::with_seed(source.0.into());
    let sample = |mut peers: Vec<Peer>| {
        rng.shuffle(&mut peers);
        peers.truncate(most);
        peers.shrink_to_fit();
        peers
    };
    kinds.into_values().map(sample).collect()
}

struct Choice<'a> {
    network: &'a Quotient,
    sources: Vec<Rank>,
    /// By orbit, the peers not chosen yet.
    kinds: Vec<Vec<Vec<Peer>>>,
    chosen: Vec<Vec<Peer>>,
    /// By orbit, the far peers that send to one of its GPUs.
    fans: Vec<usize>,
}

impl Choice<'_> {
    fn take_near(&mut self, width: Width) {
        let most = match width {
            Width::All => usize::MAX,
            Width::Total(total) => total,
            Width::Far(_) => MOST_NEAR,
        };
        for ((kinds, chosen), &source) in self.kinds.iter_mut().zip(&mut self.chosen).zip(&self.sources) {
            let is_linked =
                |peer: &Peer| self.network.topology.link_between(source.into(), peer.0.into()).is_some();
            let few = kinds.iter().map(Vec::len).sum::<usize>() <= most
                && !matches!(width, Width::Far(_))
                && !matches!(width, Width::Far(..=PER_KIND));
            let near = match kinds.first() {
                _ if few => kinds.len(),
                Some(first) if first.len() <= most => 1,
                Some(first) if first.iter().all(is_linked) && width == Width::USUAL => 1,
                _ => 0,
            };
            chosen.extend(kinds.drain(..near).flatten());
            chosen.sort_by_key(|peer| peer.0);
        }
    }

    /// Gives each orbit one more peer: of the least sent to, the one that is farthest so far.
    fn add_round(&mut self, kind: Option<usize>, wanted: &[usize], most_fans: usize) -> bool {
        let arcs = self.chosen.iter().map(Vec::len).sum::<usize>() * self.network.action.order();
        let is_searched = self.sources.len() == 1 || self.sources.len() * arcs <= SEARCH_BUDGET;
        let mut has_grown = false;
        for (orbit, &wanted) in wanted.iter().enumerate() {
            let kinds = kind.map_or(0..usize::MAX, |kind| kind..kind + 1);
            let mut open = self.kinds[orbit].iter().enumerate().filter(|(kind, _)| kinds.contains(kind));
            if self.chosen[orbit].len() >= wanted || open.clone().all(|(_, peers)| peers.is_empty()) {
                continue;
            }
            let distances = is_searched.then(|| self.distances(self.sources[orbit]));
            let fans = |peer: Rank| self.fans[self.network.action.place(peer).orbit];
            let places =
                open.by_ref().flat_map(|(kind, peers)| (0..peers.len()).map(move |index| (kind, index)));
            let best = places.min_by_key(|&(kind, index)| {
                let peer = self.kinds[orbit][kind][index].0;
                (fans(peer), Reverse(distances.as_ref().map_or(0, |all| all[peer.index()].to_bits())), index)
            });
            if let Some(place) =
                best.filter(|&(kind, index)| fans(self.kinds[orbit][kind][index].0) < most_fans)
            {
                self.take(orbit, place);
                has_grown = true;
            }
        }
        has_grown
    }

    fn take(&mut self, orbit: usize, (kind, index): (usize, usize)) {
        let peer = self.kinds[orbit][kind].swap_remove(index);
        self.fans[self.network.action.place(peer.0).orbit] += 1;
        self.chosen[orbit].push(peer);
    }

    fn peers_of(&self, gpu: Rank) -> impl Iterator<Item = Peer> {
        let place = self.network.action.place(gpu);
        self.chosen[place.orbit]
            .iter()
            .map(move |&(peer, latency)| (self.network.action.gpu(peer, place.shift), latency))
    }

    fn distances(&self, source: Rank) -> Vec<f64> {
        let mut distances = vec![f64::INFINITY; self.network.topology.gpus()];
        distances[source.index()] = 0.0;
        let mut heap = BinaryHeap::from([Reverse((0u64, source))]);
        while let Some(Reverse((bits, gpu))) = heap.pop() {
            if bits == distances[gpu.index()].to_bits() {
                for (peer, latency) in self.peers_of(gpu) {
                    let there = f64::from_bits(bits) + latency;
                    if there < distances[peer.index()] {
                        distances[peer.index()] = there;
                        heap.push(Reverse((there.to_bits(), peer)));
                    }
                }
            }
        }
        distances
    }

    /// Gives each strong component that nothing leaves an edge out, until there is only one.
    fn connect(&mut self) {
        let action = &self.network.action;
        loop {
            let mut graph = petgraph::graph::DiGraph::<(), ()>::new();
            for _ in ranks(self.network.topology.gpus()) {
                graph.add_node(());
            }
            for gpu in ranks(graph.node_count()) {
                graph.extend_with_edges(self.peers_of(gpu).map(|peer| (gpu.0, peer.0.0)));
            }
            // The first component is one that nothing leaves.
            let components = petgraph::algo::kosaraju_scc(&graph);
            let [closed, _, ..] = &components[..] else { return };
            let mut is_inside = vec![false; graph.node_count()];
            closed.iter().for_each(|gpu| is_inside[gpu.index()] = true);
            let exits = closed.iter().filter_map(|gpu| {
                let place = action.place(Rank::new(gpu.index()));
                let leaves = |peer: &&Rank| !is_inside[action.gpu(**peer, place.shift).index()];
                let routes = RoutesFrom::new(&self.network.topology, self.sources[place.orbit]);
                let peer = *routes
                    .peers()
                    .iter()
                    .filter(leaves)
                    .min_by_key(|&&peer| self.fans[action.place(peer).orbit])?;
                Some((place.orbit, peer, routes.figures(peer)?.2.0))
            });
            let Some((orbit, peer, latency)) = exits.take(64).min_by_key(|exit| self.chosen[exit.0].len())
            else {
                return;
            };
            self.fans[action.place(peer).orbit] += 1;
            self.chosen[orbit].push((peer, latency));
        }
    }
}
