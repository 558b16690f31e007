//! How long a round takes on each track. The estimate only deals lanes and orders steps.

use super::tracks::Track;
use crate::model::{Route, Schedule};
use crate::predict::{Costs, Platform, Protocol};
use crate::targets::msccl::Runtime;

/// A round of the quickest track has this many ticks, and one of any other at most the square.
const TICKS: f64 = 8.0;

pub(super) struct Pace<'a> {
    schedule: &'a Schedule,
    costs: Costs<'a>,
    /// Of one piece. The order matters most for large calls, so it is made for Simple.
    bytes: f64,
}

impl<'a> Pace<'a> {
    pub fn new(schedule: &'a Schedule, costs: Costs<'a>, chunks: usize, runtime: Runtime) -> Self {
        let chunk = schedule.collective.size.0 as f64 / chunks as f64;
        Self { schedule, costs, bytes: chunk.min(Protocol::Simple.piece_bytes(runtime) as f64) }
    }

    /// With the links to itself.
    pub fn alone(&self, track: &Track) -> f64 {
        self.mean(track, |route| self.hop(route))
    }

    /// By track, the ticks of a round when each has its `lanes`.
    pub fn periods(&self, tracks: &[Track], lanes: &[usize]) -> Vec<usize> {
        let topology = &self.schedule.topology;
        let mut users = vec![0; topology.links().len()];
        for (track, &lanes) in tracks.iter().zip(lanes) {
            self.routes(track).flat_map(|route| &route.links).for_each(|link| users[link.index()] += lanes);
        }
        let shared = |route: &Route| {
            let times = route.links.iter().map(|&id| {
                let link = topology.link(id);
                let rate = link.bandwidth.0 * self.costs.efficiency(link.class.as_deref());
                self.bytes * users[id.index()] as f64 / rate
            });
            times.fold(self.hop(route), f64::max)
        };
        let times = Vec::from_iter(tracks.iter().map(|track| self.mean(track, shared)));
        let least = times.iter().copied().fold(f64::INFINITY, f64::min);
        times.iter().map(|time| ((TICKS * (time / least).min(TICKS)).ceil() as usize).max(1)).collect()
    }

    fn routes(&self, track: &Track) -> impl Iterator<Item = &Route> {
        track.stops.values().filter_map(|stop| Some(&self.schedule.routes[stop.route?.index()]))
    }

    fn mean(&self, track: &Track, time: impl Fn(&Route) -> f64) -> f64 {
        self.routes(track).map(time).sum::<f64>() / self.routes(track).count().max(1) as f64
    }

    fn hop(&self, route: &Route) -> f64 {
        let (topology, costs, protocol) = (&self.schedule.topology, &self.costs, Protocol::Simple);
        let crosses = route.links.iter().any(|&id| Platform::is_network(topology.link(id).class.as_deref()));
        let hosts = if crosses { costs.network_gap(protocol) + costs.network_delay(protocol) } else { 0.0 };
        costs.step(protocol) + hosts + route.latency(topology).0 + self.bytes / costs.block_rate(protocol)
    }
}
