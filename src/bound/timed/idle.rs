//! A link stands idle for the least latency of any way across it from one GPU to another.
//!
//! So by a time `T` it carries no more than a link without latency whose bandwidth is less by that part of
//! `T`. A schedule ends after `T`, or after any bound of the network of such links.

use crate::base::{Bandwidth, DeviceId, Micros, ShortestPaths, Stop, Ties};
use crate::bound::LowerBound;
use crate::model::{Collective, Link, Quotient, Topology};

/// Each trial bounds a whole network, so they are made up to this many links times sources.
const MAX_WORK: usize = 200_000;
const MAX_TRIALS: usize = 8;
const PRECISION: f64 = 2e-3;
/// What is left of a link that is too slow to be used, so that the network stays connected.
const TRICKLE: f64 = 1e-9;

pub(super) fn raise(
    best: &mut LowerBound,
    network: &Quotient,
    collective: &Collective,
    finish: f64,
    stop: &Stop,
) {
    let topology = &network.topology;
    if network.action.orbits() * topology.links().len() > MAX_WORK {
        return;
    }
    let [before, after] = [false, true].map(|is_reversed| from_any_gpu(topology, is_reversed));
    let idle = |link: &Link| before[link.from.index()] + link.latency.0 + after[link.to.index()];
    if topology.links().iter().all(|link| idle(link) <= PRECISION * best.time.0) {
        return;
    }
    let (mut time, mut above) = (best.time.0 * (1.0 + PRECISION), finish);
    for _ in 0..MAX_TRIALS {
        if above <= best.time.0 * (1.0 + 2.0 * PRECISION) || stop.is_due() {
            return;
        }
        let narrowed = topology.links().iter().map(|link| Link {
            bandwidth: Bandwidth(link.bandwidth.0 * (1.0 - idle(link) / time).max(TRICKLE)),
            latency: Micros(0.0),
            ..link.clone()
        });
        let narrowed =
            Quotient::new(&topology.with_links(narrowed.collect()).into(), network.symmetry.clone());
        let needed = LowerBound::on_any_path(&narrowed, collective, stop).time.0;
        best.raise(needed.min(time), || {
            "the links can't carry it all sooner, since each stands idle for the latency across it".to_owned()
        });
        above = above.min(needed.max(time));
        time = (best.time.0 * above).sqrt();
    }
}

/// By device, the least latency from a GPU or, with `is_reversed`, to one.
fn from_any_gpu(topology: &Topology, is_reversed: bool) -> Vec<f64> {
    let gpus = (0..topology.gpus()).map(|gpu| (gpu, 0.0));
    let paths = ShortestPaths::search(topology.devices(), gpus, Ties::LowestVertex, |device, here, paths| {
        let device = DeviceId::new(device);
        for &id in if is_reversed { topology.incoming(device) } else { topology.outgoing(device) } {
            let link = topology.link(id);
            paths.relax(if is_reversed { link.from } else { link.to }.index(), here + link.latency.0, ());
        }
    });
    paths.lengths
}
