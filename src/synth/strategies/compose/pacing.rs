//! The paces at which all journeys end together, as early as the links allow.

use crate::base::Micros;
use crate::model::{Composition, Outline, Pace, Topology};

/// Enough halvings for every bit of a time.
const HALVINGS: usize = 100;

pub(super) struct Pacing {
    /// By the transfers of a journey, less one: the highest latencies among such journeys.
    outlines: Vec<Outline>,
    /// For links that differ, and then by the same index: how long such journeys keep the link busy.
    busy: Vec<Vec<f64>>,
}

impl Pacing {
    pub fn new(topology: &Topology, tables: &Composition, pair_bytes: f64) -> Self {
        let crossings = tables.crossings(topology);
        let mut outlines = vec![Outline::default(); crossings.len()];
        for outline in tables.shares.iter().map(|share| tables.outline(topology, share)) {
            let known = &mut outlines[outline.transfers - 1];
            known.earlier.0 = known.earlier.0.max(outline.earlier.0);
            known.last.0 = known.last.0.max(outline.last.0);
        }
        let busy = topology.links().iter().enumerate().map(|(index, link)| {
            crossings.iter().map(|counts| counts[index] as f64 * pair_bytes / link.bandwidth.0).collect()
        });
        let mut busy: Vec<Vec<f64>> = busy.collect();
        busy.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
        busy.dedup();
        Self { outlines, busy }
    }

    /// The finish and the paces, with `chunks` for each pair.
    pub fn best(&self, chunks: usize) -> (Micros, Vec<Pace>) {
        let latencies: Vec<f64> =
            (0..).zip(&self.outlines).map(|(relays, o)| f64::from(relays) * o.earlier.0 + o.last.0).collect();
        let latency = latencies.iter().copied().fold(0.0, f64::max);
        // The finish is `latency + time`, so that a tiny time is not rounded away.
        let durations = |time: f64| -> Vec<f64> {
            let each = |(relays, own): (usize, &f64)| (time + (latency - own)) / (chunks + relays) as f64;
            latencies.iter().enumerate().map(each).collect()
        };
        let fits = |time: f64| {
            let durations = durations(time);
            let used =
                |busy: &Vec<f64>| busy.iter().zip(&durations).map(|(busy, each)| busy / each).sum::<f64>();
            self.busy.iter().all(|busy| used(busy) <= chunks as f64)
        };
        let peak = self.busy.iter().map(|busy| busy.iter().sum()).fold(0.0, f64::max);
        let (mut low, mut high) = (0.0, peak * (1 + latencies.len()) as f64);
        for _ in 0..HALVINGS {
            let middle = (low + high) / 2.0;
            if high - low <= high * 1e-12 {
                break;
            }
            *(if fits(middle) { &mut high } else { &mut low }) = middle;
        }
        let pace = |(chunk, outline): (f64, &Outline)| Pace {
            chunk: Micros(chunk),
            step: Micros(chunk) + outline.earlier,
        };
        (Micros(latency + high), durations(high).into_iter().zip(&self.outlines).map(pace).collect())
    }
}
