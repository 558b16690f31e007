//! Where only GPUs copy, a byte that leaves its source too late for a relay needs a copy for each GPU.
//!
//! Say that a relay takes at least `x` to each of `k` GPUs, and a direct route at least `l`. The source
//! sends new bytes at its whole rate until `x` before the finish, and at `1 / k` of that until `l` before it.
//! Latencies here are those of the routes that the fabric takes, which need not be the shortest.

use super::View;
use crate::base::{Bandwidth, Bytes, DeviceId, Micros, Rank, ShortestPaths, Stop, Ties, ranks};
use crate::bound::LowerBound;
use crate::model::{RoutesFrom, Topology};

/// It looks at the routes of every pair.
const MAX_GPUS: usize = 160;
/// GPUs times links.
const MAX_WORK: usize = 1 << 20;

pub(super) fn raise(best: &mut LowerBound, view: &View, gpus: &[Rank], stop: &Stop) {
    let (topology, count) = (view.topology, view.topology.gpus());
    if count > MAX_GPUS || count * topology.links().len() > MAX_WORK {
        return;
    }
    let direct = ranks(count).map(|gpu| (!stop.is_due()).then(|| route_latencies(topology, gpu)));
    let Some(direct) = direct.collect::<Option<Vec<_>>>() else { return };
    for &source in gpus {
        let sinks = || ranks(count).filter(|&sink| view.bytes(source, sink) > 0.0);
        let Some(bytes) = sinks().next().map(|sink| view.bytes(source, sink)) else { continue };
        let arrivals =
            ShortestPaths::search(count, [(source.index(), 0.0)], Ties::LowestVertex, |gpu, here, paths| {
                direct[gpu]
                    .iter()
                    .enumerate()
                    .for_each(|(peer, latency)| paths.relax(peer, here + latency, ()));
            });
        let relayed = |sink: Rank| {
            let relays = (0..count).filter(|&relay| relay != source.index());
            relays
                .map(|relay| arrivals.lengths[relay] + direct[relay][sink.index()])
                .fold(f64::INFINITY, f64::min)
        };
        let mut sinks =
            Vec::from_iter(sinks().map(|sink| (relayed(sink), direct[source.index()][sink.index()])));
        sinks.sort_by(|a, b| b.0.total_cmp(&a.0));
        let rate: f64 =
            topology.outgoing(source.into()).iter().map(|&id| topology.link(id).bandwidth.0).sum();
        let (once, mut nearest, mut copies) = (bytes / rate, f64::INFINITY, 0.0);
        let verb = if view.is_reversed { "receives" } else { "sends" };
        let crossing = || format!("{source} {verb} {} at {}", Bytes(bytes.round() as u64), Bandwidth(rate));
        for (relayed, direct) in sinks {
            let least = relayed.min(direct);
            best.raise(least + once, || {
                format!("{} of latency on the fabric's routes; and {}", Micros(least), crossing())
            });
            // A GPU that a relay reaches as soon as any route does is no reason for a copy.
            if direct >= relayed {
                continue;
            }
            (nearest, copies) = (nearest.min(direct), copies + 1.0);
            let all_direct = nearest + copies * once;
            let time = if all_direct <= relayed {
                all_direct
            } else {
                relayed + once - (relayed - nearest) / copies
            };
            best.raise(time, || {
                let relay = if relayed.is_finite() {
                    format!(", which takes {}", Micros(relayed))
                } else {
                    String::new()
                };
                format!(
                    "{}, and once for each of {copies} GPUs where there is no time for a relay{relay}",
                    crossing()
                )
            });
        }
    }
}

/// By GPU, no more than the latency of any route to it from `source`. Infinite where there is none.
fn route_latencies(topology: &Topology, source: Rank) -> Vec<f64> {
    let (routes, mut latencies) = (RoutesFrom::new(topology, source), vec![f64::INFINITY; topology.gpus()]);
    let mut left = vec![f64::INFINITY; topology.devices()];
    for &peer in routes.peers() {
        let links = Vec::from_iter(routes.links_to(peer).into_iter().map(|id| topology.link(id)));
        links.iter().for_each(|link| left[link.from.index()] = f64::INFINITY);
        left[DeviceId::from(peer).index()] = 0.0;
        for link in links {
            left[link.from.index()] = left[link.from.index()].min(link.latency.0 + left[link.to.index()]);
        }
        latencies[peer.index()] = left[source.index()];
    }
    latencies
}
