//! Cuts with latency: data from a GPU at distance `d` can use a cut for at most the finish time less `d`.

use super::LowerBound;
use super::cut::Cut;
use crate::base::{Bandwidth, DeviceId, LinkId, Micros, Rank, Stop, ranks};
use crate::model::{Distances, Topology};

/// Links visited by all shortest-path searches.
const BUDGET: usize = 4_000_000;

/// What each GPU needs from each other one.
pub(super) struct Needs<'a> {
    pub topology: &'a Topology,
    /// Whether `topology` is the reverse of the user's.
    pub is_reversed: bool,
    /// The bytes from a source (first) to a sink.
    pub bytes: &'a dyn Fn(Rank, Rank) -> f64,
    /// Whether the sources' bytes are summed on the way, so that they count once and not once each.
    pub are_summed: bool,
}

impl Needs<'_> {
    /// Tries the bounds from `cut`, and from the links of each of `sinks` and of its farthest source.
    pub fn raise(&self, best: &mut LowerBound, sinks: &[Rank], cut: Option<&Cut>, stop: &Stop) {
        let most = (BUDGET / (1 + self.topology.links().len())).max(1);
        let sample = |gpus: &[Rank]| {
            gpus.iter().step_by(gpus.len().div_ceil(most).max(1)).copied().collect::<Vec<_>>()
        };
        let mut sinks = sample(sinks);
        sinks.extend(cut.map_or_else(Vec::new, |cut| sample(&cut.inside)).into_iter().take(32));
        sinks.sort_unstable();
        sinks.dedup();
        for sink in sinks {
            if best.is_final(stop) {
                return;
            }
            let latency = |link: LinkId| self.topology.link(link).latency.0;
            let distances = Distances::to(self.topology, DeviceId::from(sink), latency).lengths;
            let sources =
                ranks(self.topology.gpus()).filter(|&gpu| gpu != sink && (self.bytes)(gpu, sink) > 0.0);
            let mut sources: Vec<(Rank, f64)> = sources.map(|gpu| (gpu, distances[gpu.index()])).collect();
            sources.sort_by(|a, b| b.1.total_cmp(&a.1));
            let own = Cut::around(self.topology, sink);
            for cut in cut.filter(|cut| cut.contains(sink)).into_iter().chain([&own]) {
                self.raise_by_cut(best, cut, sink, &sources);
            }
            self.raise_by_senders(best, sink, &sources);
        }
    }

    fn raise_by_cut(&self, best: &mut LowerBound, cut: &Cut, sink: Rank, farthest_first: &[(Rank, f64)]) {
        let mut bytes = 0.0_f64;
        let prefixes =
            farthest_first.iter().filter(|source| !cut.contains(source.0)).map(|&(source, distance)| {
                let more = (self.bytes)(source, sink);
                bytes = if self.are_summed { bytes.max(more) } else { bytes + more };
                (distance + bytes / cut.capacity, source, distance, bytes)
            });
        if let Some((time, source, distance, bytes)) = prefixes.max_by(|a, b| a.0.total_cmp(&b.0)) {
            best.raise(time, || {
                let crossing = cut.describe(self.topology, bytes, self.is_reversed);
                self.describe(crossing, source, sink, distance, time)
            });
        }
    }

    fn raise_by_senders(&self, best: &mut LowerBound, sink: Rank, sources: &[(Rank, f64)]) {
        for &(source, distance) in sources {
            let links = self.topology.outgoing(source.into()).iter();
            let rate: f64 = links.map(|&link| self.topology.link(link).bandwidth.0).sum();
            let time = distance + (self.bytes)(source, sink) / rate;
            best.raise(time, || {
                let verb = if self.is_reversed { "receives" } else { "sends" };
                let crossing = format!("{source} {verb} at most {}", Bandwidth(rate));
                self.describe(crossing, source, sink, distance, time)
            });
        }
    }

    fn describe(&self, crossing: String, source: Rank, sink: Rank, distance: f64, time: f64) -> String {
        if distance < time * 0.01 {
            return crossing;
        }
        let (from, to) = if self.is_reversed { (sink, source) } else { (source, sink) };
        let latency = format!("{} of latency from {from} to {to}", Micros(distance));
        if distance > time / 2.0 {
            format!("{latency}; and {crossing}")
        } else {
            format!("{crossing}; and {latency}")
        }
    }
}
