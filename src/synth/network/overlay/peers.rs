//! Which peers each GPU sends to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::PeerLimit;
use crate::base::{Rank, Result, ShortestPaths, Stop, Ties, ranks};
use crate::model::{Quotient, RoutesFrom};
use crate::synth::settings::Peers;

/// A peer, and the latency to it plus a little for the hop.
type Peer = (Rank, f64);

/// By orbit, its representative's peers and the first far one. Every GPU can reach every other through them.
pub(super) fn choose(
    network: &Quotient,
    limit: PeerLimit,
    settings: &Peers,
    stop: &Stop,
) -> Result<Vec<(Vec<Rank>, Option<Rank>)>> {
    let sources: Vec<Rank> = network.action.representatives().collect();
    let most = (settings.candidates / sources.len()).max(64);
    let kinds = sources
        .par_iter()
        .map(|&source| stop.check().map(|()| kinds_of_route(network, source, most)))
        .collect::<Result<_>>()?;
    let (chosen, fans) = (vec![Vec::new(); sources.len()], vec![0; sources.len()]);
    let mut choice = Choice { network, settings, stop, sources, kinds, chosen, fans };
    choice.take_near(limit);
    let near: Vec<usize> = choice.chosen.iter().map(Vec::len).collect();
    let wanted: Vec<usize> = (choice.chosen.iter())
        .map(|near| match limit {
            PeerLimit::Far(far) => near.len() + far,
            PeerLimit::Total(total) => total,
            PeerLimit::All => 0,
        })
        .collect();
    let usual = match limit {
        PeerLimit::Far(far) | PeerLimit::Total(far) => far,
        PeerLimit::All => 0,
    };
    choice.add_round(None, &wanted, 2 * usual);
    if usual > settings.per_kind {
        let unlimited = vec![usize::MAX; wanted.len()];
        let count = choice.kinds.iter().map(Vec::len).max().unwrap_or(0).min(usual);
        for kind in (0..count).flat_map(|kind| std::iter::repeat_n(kind, settings.per_kind)) {
            choice.add_round(
                Some(kind),
                if let PeerLimit::Far(_) = limit { &unlimited } else { &wanted },
                2 * usual,
            );
        }
    }
    while choice.add_round(None, &wanted, 2 * usual) {}
    choice.connect()?;
    let listed = |(peers, near): (Vec<Peer>, usize)| {
        (peers.iter().map(|peer| peer.0).collect(), peers.get(near).map(|peer| peer.0))
    };
    Ok(choice.chosen.into_iter().zip(near).map(listed).collect())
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
    settings: &'a Peers,
    stop: &'a Stop,
    sources: Vec<Rank>,
    /// By orbit, the peers not chosen yet.
    kinds: Vec<Vec<Vec<Peer>>>,
    chosen: Vec<Vec<Peer>>,
    /// By orbit, the far peers that send to one of its GPUs.
    fans: Vec<usize>,
}

impl Choice<'_> {
    fn take_near(&mut self, limit: PeerLimit) {
        let most = match limit {
            PeerLimit::All => usize::MAX,
            PeerLimit::Total(total) => total,
            PeerLimit::Far(_) => self.settings.near,
        };
        for ((kinds, chosen), &source) in self.kinds.iter_mut().zip(&mut self.chosen).zip(&self.sources) {
            let is_linked =
                |peer: &Peer| self.network.topology.link_between(source.into(), peer.0.into()).is_some();
            let few =
                kinds.iter().map(Vec::len).sum::<usize>() <= most && !matches!(limit, PeerLimit::Far(_));
            let near = match kinds.first() {
                _ if few => kinds.len(),
                Some(first) if first.len() <= most => 1,
                Some(first) if first.iter().all(is_linked) && limit == PeerLimit::Far(self.settings.far) => 1,
                _ => 0,
            };
            chosen.extend(kinds.drain(..near).flatten());
            chosen.sort_by_key(|peer| peer.0);
        }
    }

    /// Gives each orbit one more peer: of the least sent to, the one that is farthest so far.
    fn add_round(&mut self, kind: Option<usize>, wanted: &[usize], most_fans: usize) -> bool {
        let arcs = self.chosen.iter().map(Vec::len).sum::<usize>() * self.network.action.order();
        let is_searched = self.sources.len() == 1 || self.sources.len() * arcs <= self.settings.search_budget;
        let mut has_grown = false;
        for (orbit, &wanted) in wanted.iter().enumerate() {
            let kinds = kind.map_or(0..usize::MAX, |kind| kind..kind + 1);
            let mut open = self.kinds[orbit].iter().enumerate().filter(|(kind, _)| kinds.contains(kind));
            if self.chosen[orbit].len() >= wanted
                || self.stop.is_due()
                || open.clone().all(|(_, peers)| peers.is_empty())
            {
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
        let gpus = self.network.topology.gpus();
        let search =
            ShortestPaths::search(gpus, [(source.index(), 0.0)], Ties::LowestVertex, |gpu, here, paths| {
                self.peers_of(Rank::new(gpu))
                    .for_each(|(peer, latency)| paths.relax(peer.index(), here + latency, ()));
            });
        search.lengths
    }

    /// Gives each strong component that nothing leaves an edge out, until there is only one.
    fn connect(&mut self) -> Result<()> {
        let action = &self.network.action;
        loop {
            self.stop.check()?;
            let mut graph = petgraph::graph::DiGraph::<(), ()>::new();
            for _ in ranks(self.network.topology.gpus()) {
                graph.add_node(());
            }
            for gpu in ranks(graph.node_count()) {
                graph.extend_with_edges(self.peers_of(gpu).map(|peer| (gpu.0, peer.0.0)));
            }
            // The first component is one that nothing leaves.
            let components = petgraph::algo::kosaraju_scc(&graph);
            let [closed, _, ..] = &components[..] else { return Ok(()) };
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
                return Ok(());
            };
            self.fans[action.place(peer).orbit] += 1;
            self.chosen[orbit].push((peer, latency));
        }
    }
}
