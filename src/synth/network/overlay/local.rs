//! An overlay for a large network without symmetry, where a search from every GPU would take too long.
//!
//! Each GPU looks only as far as its node and its leaf. A sample of gateways looks at the whole fabric.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;

use super::Overlay;
use crate::base::{LinkId, Rank, Result, Stop, ranks};
use crate::model::{Quotient, Route, RoutesFrom, Topology};
use crate::synth::network::edge::Direction;
use crate::synth::routing::PathTree;
use crate::synth::settings::Peers;

impl Overlay {
    /// `None` if its edges leave some GPU out. `network` may not be folded.
    pub fn local(network: &Quotient, settings: &Peers, stop: &Stop) -> Result<Option<Self>> {
        let (topology, gpus) = (&*network.topology, network.topology.gpus());
        let mut is_gateway = Vec::from_iter((0..gpus).map(|place| place < settings.gateways));
        Rng::with_seed(1).shuffle(&mut is_gateway);
        let of_gpu =
            |gpu: Rank| stop.check().map(|()| routes(topology, gpu, is_gateway[gpu.index()], settings));
        let chosen = Vec::from_iter(ranks(gpus)).into_par_iter().map(of_gpu).collect::<Result<Vec<_>>>()?;
        let mut overlay = Self::empty(network);
        chosen.into_iter().flatten().for_each(|route| overlay.add_arcs(network, route));
        if topology.is_duplex() {
            overlay.mirror(network);
        }
        let reaches_all = |direction| {
            PathTree::new(&overlay, Rank(0), direction, |_, _| 1.0)
                .lengths
                .iter()
                .all(|hops| hops.is_finite())
        };
        Ok((reaches_all(Direction::Forward) && reaches_all(Direction::Backward)).then_some(overlay))
    }
}

fn routes(topology: &Topology, source: Rank, is_gateway: bool, settings: &Peers) -> Vec<Route> {
    let near = RoutesFrom::nearest(topology, source, settings.neighbourhood);
    let mut kinds = BTreeMap::<_, Vec<Rank>>::new();
    for (peer, (hops, bandwidth, _)) in
        near.peers().iter().filter_map(|&peer| Some((peer, near.figures(peer)?)))
    {
        kinds.entry((Reverse(bandwidth.0.to_bits()), hops)).or_default().push(peer);
    }
    let mut rng = Rng::with_seed(source.0.into());
    let mut any_route = |routes: &RoutesFrom, peer: Rank| {
        let salt = rng.u32(..);
        routes.route(peer, |link: LinkId| f64::from((link.0 ^ salt).wrapping_mul(0x9E37_79B9)))
    };
    let mut chosen = Vec::new();
    // Its place among its nearest peers keeps the GPUs of a node from all choosing the same far ones.
    let mut place = None;
    for mut peers in kinds.into_values() {
        let own = peers.iter().filter(|&&peer| peer < source).count();
        let own = own + place.unwrap_or(0);
        place.get_or_insert(own);
        if peers.len() > settings.near {
            // The GPUs of one switch all draw the same offsets, so that each is sent to as often as it sends.
            peers.sort_unstable();
            let count = (settings.offsets / topology.gpus()).max(settings.per_kind + 1);
            let mut offsets = Rng::with_seed(peers[0].min(source).0.into());
            let offsets = offsets.choose_multiple(1..peers.len(), count).into_iter().chain([0]);
            peers = offsets.map(|offset| peers[(own + offset) % peers.len()]).collect();
        }
        chosen.extend(peers.into_iter().filter_map(|peer| any_route(&near, peer)));
    }
    if is_gateway {
        let all = RoutesFrom::new(topology, source);
        let far = &all.peers()[near.peers().len().min(all.peers().len())..];
        let count = settings.per_kind * topology.gpus().div_ceil(settings.gateways).min(settings.far);
        let mut draws = Rng::with_seed(!u64::from(source.0));
        chosen.extend((0..count).filter_map(|_| any_route(&all, *draws.choice(far)?)));
    }
    chosen
}
