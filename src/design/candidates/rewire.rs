//! Local search: two links swap their far ends, and the swap stays unless it is worse.

use crate::base::Stop;
use crate::design::traffic::Traffic;
use crate::design::{Fabric, Graph};

/// Arcs visited by all estimates.
const BUDGET: usize = 150_000_000;
const MAX_SWAPS: usize = 20_000;
/// A swap breaks any symmetry, so the whole search has to gain this much.
const MIN_GAIN: f64 = 0.005;

pub(crate) fn rewired(graph: &Graph, fabric: &Fabric, traffic: &Traffic, stop: &Stop) -> Option<Graph> {
    let mut links: Vec<(usize, usize)> = graph.links(fabric.duplex).collect();
    let build = |links: &[(usize, usize)]| Graph::new(graph.servers, links.iter().copied(), fabric.duplex);
    let first = traffic.estimate(graph, fabric).time;
    let (mut best, mut rng) = (first, fastrand::Rng::with_seed(1));
    let cost = graph.servers * (graph.arcs.len() + 4 * graph.servers) + 8 * traffic.pairs.len();
    let swaps = (BUDGET / cost).min(MAX_SWAPS).min(links.len() * links.len() * 4);
    for _ in (0..swaps).take_while(|_| !stop.is_due()) {
        let (one, other) = (rng.usize(..links.len()), rng.usize(..links.len()));
        let ((a, b), (c, d)) = (links[one], links[other]);
        let swapped = if fabric.duplex && rng.bool() { [(a, c), (b, d)] } else { [(a, d), (c, b)] };
        if one == other || swapped.iter().any(|link| link.0 == link.1) {
            continue;
        }
        [links[one], links[other]] = swapped;
        let trial = build(&links);
        let time = traffic.estimate(&trial, fabric).time;
        if time <= best && (fabric.electrical > 0 || trial.hops().is_some()) {
            best = time;
        } else {
            (links[one], links[other]) = ((a, b), (c, d));
        }
    }
    (best < first * (1.0 - MIN_GAIN)).then(|| build(&links))
}
