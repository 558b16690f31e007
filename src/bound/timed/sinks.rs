//! Which flows over time to try. Any set of sources gives a bound, for all that a sink needs of them.

use super::View;
use super::flow::{Quickest, TimedFlow};
use crate::base::{Bandwidth, Bytes, Rank, Stop, ranks};
use crate::bound::LowerBound;
use crate::model::{CollectiveKind, Distances};

/// Links visited by all flows, which takes a few hundredths of a second.
const BUDGET: usize = 8_000_000;

struct Trials<'a> {
    view: &'a View<'a>,
    flow: TimedFlow<'a>,
    best: &'a mut LowerBound,
    known: f64,
    stop: &'a Stop,
}

/// Raises `best`, but only past `known`.
pub(super) fn raise(best: &mut LowerBound, view: &View, sinks: &[Rank], known: f64, stop: &Stop) {
    let topology = view.topology;
    let most = (BUDGET / 8 / (1 + topology.links().len())).max(1);
    let is_rooted_in = matches!(view.collective.kind, CollectiveKind::Gather | CollectiveKind::Scatter);
    let sinks = if is_rooted_in { &[view.collective.root] } else { sinks };
    let sample = sinks.iter().step_by(sinks.len().div_ceil(most).max(1)).take_while(|_| !stop.is_due());
    let mut sinks = Vec::from_iter(sample.filter_map(|&sink| Sink::new(view, sink)));
    sinks.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let mut trials = Trials { view, flow: TimedFlow::new(topology, BUDGET), best, known, stop };
    // The sources of an allreduce are summed on the way, so they count only one at a time.
    let add_up = view.collective.kind != CollectiveKind::AllReduce;
    for sink in sinks.iter().filter(|_| add_up) {
        let mut count = 0;
        for equally_far in sink.sources.chunk_by(|a, b| a.1 - b.1 < 1e-9) {
            count += equally_far.len();
            trials.try_set(sink.gpu, &sink.sources[..count], true);
        }
    }
    for place in 0..topology.gpus() {
        if trials.is_over() {
            return;
        }
        for sink in &sinks {
            sink.sources.get(place).and_then(|&source| trials.try_set(sink.gpu, &[source], true));
        }
    }
    sinks.into_iter().filter(|_| add_up).for_each(|sink| trials.peel(sink));
}

struct Sink {
    gpu: Rank,
    /// With their latencies, farthest first.
    sources: Vec<(Rank, f64)>,
    /// A guess at its bound, since the work may not last for all.
    promise: f64,
}

impl Sink {
    fn new(view: &View, gpu: Rank) -> Option<Self> {
        let topology = view.topology;
        let lengths = Distances::to(topology, gpu.into(), |link| topology.link(link).latency.0).lengths;
        let sources = ranks(topology.gpus()).filter(|&source| view.bytes(source, gpu) > 0.0);
        let mut sources = Vec::from_iter(sources.map(|source| (source, lengths[source.index()])));
        sources.sort_by(|a, b| b.1.total_cmp(&a.1));
        let rate: f64 = topology.incoming(gpu.into()).iter().map(|&id| topology.link(id).bandwidth.0).sum();
        let farthest = sources.first()?;
        Some(Self { gpu, promise: farthest.1 + view.bytes(farthest.0, gpu) / rate, sources })
    }
}

impl Trials<'_> {
    fn is_over(&self) -> bool {
        self.flow.work_left == 0 || self.stop.is_due()
    }

    /// With `is_hasty`, there is a result only if it raises the bound.
    fn try_set(&mut self, sink: Rank, sources: &[(Rank, f64)], is_hasty: bool) -> Option<Quickest> {
        if self.is_over() {
            return None;
        }
        let mut is_source = vec![false; self.view.topology.gpus()];
        sources.iter().for_each(|source| is_source[source.0.index()] = true);
        let bytes: f64 = sources.iter().map(|source| self.view.bytes(source.0, sink)).sum();
        let floor = if is_hasty { self.known.max(self.best.time.0) * (1.0 + 1e-9) } else { 0.0 };
        let found = self.flow.quickest(&is_source, sink, bytes, floor)?;
        if found.time.0 > self.known * (1.0 + 1e-9) {
            self.best.raise(found.time.0, || describe(self.view, sink, sources, bytes, &found));
        }
        Some(found)
    }

    /// A source that sends more than it has only helps the others, so those are left out one after another.
    fn peel(&mut self, Sink { gpu, mut sources, .. }: Sink) {
        while let Some(found) = self.try_set(gpu, &sources, false) {
            let mut sent = vec![0.0; self.view.topology.gpus()];
            for path in &found.paths {
                sent[path.source.index()] += path.rate.0 * (found.time.0 - path.latency.0);
            }
            let excess =
                |place: usize| sent[sources[place].0.index()] / self.view.bytes(sources[place].0, gpu);
            match (0..sources.len()).max_by(|&a, &b| excess(a).total_cmp(&excess(b))) {
                Some(place) if sources.len() > 2 => sources.remove(place),
                _ => return,
            };
        }
    }
}

fn describe(view: &View, sink: Rank, sources: &[(Rank, f64)], bytes: f64, found: &Quickest) -> String {
    let others = match sources {
        [only] => only.0.to_string(),
        _ => format!("{} GPUs", sources.len()),
    };
    let (from, to) = if view.is_reversed { (sink.to_string(), others) } else { (others, sink.to_string()) };
    let latencies = [found.paths.first(), found.paths.last()].into_iter().flatten().map(|path| path.latency);
    let mut latencies = Vec::from_iter(latencies.map(|latency| latency.to_string()));
    latencies.dedup();
    let (bytes, rate) =
        (Bytes(bytes.round() as u64), Bandwidth(found.paths.iter().map(|path| path.rate.0).sum()));
    format!(
        "{bytes} must pass from {from} to {to}, at {rate} over paths with {} of latency",
        latencies.join(" to ")
    )
}
